"""What only a database keeps goes on working: history, the post, deadlines, staff and controls."""

from dataclasses import replace

import pytest

from bot.render.custom_ids import Stamp
from bot.store import dreams, servers
from rules.core.actions.night import DeadlinePassed
from tests.kept import playing, seeing
from tests.kept.opening import CAMPAIGNS, Kept, read
from tests.kept.pressing import action_of, press_kept
from tests.kept.seeing import lacks, look, words
from tests.whole.direct import ANN, BO, CY, ELSEWHERE, GM, SPARE, STRANGER, Upload, User, lighten

DAY = 24 * 60 * 60
STARTER_ROLE = 600_000_000_000_000_002
REMOVED_AT = 1_798_000_000
RETIRED = {"RollStandIn"}
"""Actions whose kept controls once worked, and are now refused on purpose.

A stand-in's button was pressed by the GM, and is now only for the player who needs one.
"""


def test_the_last_action_can_be_undone_and_redone(service, folder):
    # These have no play to take back, or another party has since built on it.
    others = "imported", "taken-over", "odds-and-ends"
    for kept in CAMPAIGNS:
        if kept.folder == folder and kept.key not in others:
            gm, party = kept.gm(), kept["parties"][0]
            service.do(gm, "undo")
            service.do(gm, "redo")
            seeing.check_clock_and_stores(service, gm, party)
            for who in party["characters"]:
                seeing.check_character(service, kept, party, who)


def test_undo_and_redo_pass_through_a_new_map_and_a_new_table(service, folder):
    gm = Kept(folder, "second-thoughts").gm()

    def state():
        village = look(service, gm, "map edit", hex="0101")
        tables = look(service, gm, "table list")
        names = "Firstham", "Secondby", "Thirdwick", "Birds", "Beasts"
        return [name for name in names if name in village + tables]

    def after(command):
        service.do(gm, command)
        return state()

    party = look(service, gm, "party show")
    assert [after("redo") for _ in range(3)] == [
        ["Secondby", "Birds", "Beasts"],
        *[["Thirdwick", "Birds", "Beasts"]] * 2,
    ]
    assert look(service, gm, "party show") != party
    service.press(gm, service.do(gm, "undo", steps=3)["Take them back"])
    assert look(service, gm, "party show") == party
    assert [after("undo") for _ in range(3)] == [
        ["Secondby", "Birds"],
        ["Firstham", "Birds"],
        ["Firstham"],
    ]


def test_a_waiting_map_can_still_be_laid(service, folder):
    controls = read(folder / "controls.json")
    control = next(one for one in controls if action_of(one) == "ReplaceMap" and one["worked"])
    press_kept(service, control)
    gm = Kept(folder, "second-thoughts").gm()
    assert "Draftwell" in look(service, gm, "map edit", hex="0101")


@pytest.mark.parametrize("system", ["nowhere-land", "wwn"])
def test_a_queued_dream_comes_again_when_its_night_is_undone(service, folder, system):
    kept = Kept(folder, f"{system}-dreamt")
    service.do(kept.gm(), "undo")
    assert "withdrawn" in look(service, kept.gm(), "dream journal", character="Ann")
    playing.sleep(service, kept.gm())
    latest = look(service, kept.gm(), "dream journal", character="Ann")
    assert "A boat waits on the roof." in latest
    assert "withdrawn" not in latest


@pytest.mark.parametrize("key", ["salt-road", "hexcrawl"])
def test_a_camps_deadline_still_resolves(service, folder, key, monkeypatch):
    kept = Kept(folder, key)
    party = kept["parties"][0]
    assert not servers.overdue(service.db, party["deadline"] - DAY)
    monkeypatch.setattr(service, "now", party["deadline"])
    for party_key in servers.overdue(service.db, party["deadline"]):
        assert not service.send(User(0, 0, 0), DeadlinePassed(), stamp=Stamp(*party_key)).refused
    assert not servers.overdue(service.db, party["deadline"])
    assert f"Day {party['day']}, {party['time']}" not in look(service, kept.gm(), "party show")


def test_a_camp_keeps_its_choices_and_standing_orders(service, folder):
    kept = Kept(folder, "salt-road")
    camp = words(service.press(kept.gm(), service.do(kept.gm(), "party show")["Back to camp"]))
    assert not lacks(camp.casefold(), ["cook", "meditate", "scout", "waiting on edda"])
    orders = look(service, kept.gm(), "party orders").casefold()
    assert not lacks(orders, ["caller: ann", "navigator: bø", "tend wounds", "map the domain"])


def test_a_light_burns_on_and_a_trail_leads_on(service, folder):
    assert "Torch: 6 turns left" in look(service, Kept(folder, "delve").gm(), "dungeon enter")
    controls = [one for one in read(folder / "controls.json") if action_of(one) == "KeepTracking"]
    assert any("rail" in press_kept(service, one).text for one in controls if one["worked"])


@pytest.mark.parametrize("key", ["salt-road", "hexcrawl"])
def test_tables_keep_their_rows_references_and_uses(service, folder, key):
    kept = Kept(folder, key)
    gm, ann, tables = kept.gm(), kept.user(ANN.id), kept["tables"]
    wares = [f"A pedlar of {ware}" for ware in tables["Wares"]]
    for name, rows in (tables | {"Strangers": [*wares, "A pilgrim"]}).items():
        for _ in range(4):
            rolled = look(service, gm, "table roll", name=name)
            assert any(row in rolled for row in rows), rolled
    assert lacks(look(service, ann, "table list"), tables) == ["Strangers", "Wares"]
    assert "From your table" in look(service, kept.gm(kept["parties"][2]), "gm encounter")


@pytest.mark.parametrize(("key", "system"), [("salt-road", "nowhere-land"), ("hexcrawl", "wwn")])
def test_a_kept_pack_can_be_uploaded_again(service, folder, key, system):
    kept, pack = Kept(folder, key), (folder / f"packs/{system}.yaml").read_bytes()
    service.do(kept.gm(), "campaign homebrew", file=Upload("pack.yaml", pack))
    seeing.check_world(service, kept)


DM_CHANNEL = 850_000_000_000_000_001
"""Where the dream that was taken back had arrived, and so is amended."""


def test_waiting_letters_are_delivered(service, folder):
    kept = Kept(folder, "undelivered")
    service.delivers = True
    mail = service.do(kept.gm(), "party show").mail

    def sent_to(address):
        return "".join(words(letter) for to, letter in mail if to == address)

    assert not lacks(sent_to(ANN.id), ["still in the post"])
    assert not lacks(sent_to(DM_CHANNEL), ["withdrawn", "taken back"])
    assert "A dream for the whole party." in sent_to(kept.gm().channel)
    assert not lacks(sent_to(kept["gm_channel"]), ["for the whole party", "still in the post"])


@pytest.mark.parametrize(
    ("key", "news"), [("long-night", ["Towards the bell.", "I knock."]), ("merged", ["the lock"])]
)
def test_unread_news_waits_in_the_inbox(service, folder, key, news):
    kept = Kept(folder, key)
    shown, text = service.do(kept.gm(), "gm inbox"), ""
    while onwards := [one for one in shown.controls if one.kind == "ShowInbox"]:
        text += words(shown)
        shown = service.press(kept.gm(), onwards[0])
    assert not lacks(text, news)


def test_an_old_log_is_recapped_in_one_message(service, folder):
    for kept in CAMPAIGNS:
        if kept.folder == folder:
            (page,) = service.do(kept.gm(), "recap", secrets=True).pages
            assert "**The party**" in page.body
            assert "Page" not in page.footer


def test_journals_hold_every_dream_and_turn(service, folder):
    for key, name in (("long-night", "Ann"), ("long-night", "Bø"), ("full-journal", "Cy")):
        kept = Kept(folder, key)
        text = seeing.journal(service, kept.gm(), character=name)
        for dream in (dream for dream in kept["dreams"] if dream["name"] == name):
            assert not lacks(text, [dream["text"], *dream["turns"]])
    own = seeing.journal(service, kept.user(ANN.id))
    assert not lacks(own, ["Salt, as far as you can see.", "The bell is under the salt."])


def test_a_dream_in_review_can_still_be_sent(service, folder):
    kept = Kept(folder, "long-night")
    waiting = [dream for dream in kept["dreams"] if dream["status"] == "review"][-1]
    service.press(kept.gm(), service.do(kept.gm(), "dream journal", character="Bø")["Send"])
    assert waiting["text"] in [one["text"] for one in seeing.own_data(service, BO.id)["dreams"]]


def test_a_chosen_tone_is_still_heeded(service, folder):
    kept = Kept(folder, "long-night")
    before = look(service, kept.gm(), "dream journal", character="Bø")
    playing.sleep(service, kept.gm())
    assert look(service, kept.gm(), "dream journal", character="Bø") == before
    assert "A ladder with no top rung" in look(service, kept.gm(), "dream journal", character="Cy")


def test_dream_settings_are_kept(service, folder):
    wanted = {
        ANN: ["by dm", "snakes", "teeth"],
        BO: ["behind a button", "swapped", "drowning", "fire"],
        CY: ["nightmares can come", "insects", "clowns"],
    }
    for user, parts in wanted.items():
        assert not lacks(look(service, user.in_dm, "dream limits").casefold(), parts)


def test_a_player_who_chose_dms_still_gets_them(service, folder):
    gm = Kept(folder, "anchors-after-rest").gm()
    service.delivers = True
    mail = service.do(gm, "dream send", character="Ann", text="A new dream.").mail
    assert any(to == ANN.id and "A new dream." in letter.text for to, letter in mail)


def test_a_dreams_dm_can_still_be_found_to_amend(service):
    amendable = {dream.text for dream in dreams.of_user(service.db, ANN.id) if dream.message}
    assert amendable >= {"Salt, as far as you can see.", "A dream that is taken back."}


def test_someone_who_was_only_named_can_find_their_data(service):
    campaigns = seeing.own_data(service, STRANGER.id)["campaigns"]
    assert [campaign["name"] for campaign in campaigns if campaign["gm"]] == ["Salt Road"]


def test_the_same_people_are_gms(service, folder):
    kept = Kept(folder, "salt-road")
    by_role = replace(kept.user(CY.id), roles=(kept["gm_role"],))
    for gm in (*map(kept.user, kept["gms"]), by_role, kept.gm().at(kept["gm_channel"])):
        service.do(gm, "gm parties")
    for player in (ANN, BO, CY):
        assert service(kept.user(player.id), "gm parties").refused


def test_a_takeover_still_seals_earlier_dreams(service, folder):
    kept = Kept(folder, "taken-over")
    assert service(kept.user(GM.id), "gm parties").refused
    text = seeing.journal(service, kept.gm(), character="Ann")
    assert "An open dream of plums." in text
    assert "sealed dream" not in text
    assert b"dream of pears" not in service.do(kept.gm(), "campaign export").file


def test_the_starter_role_is_still_needed(service):
    assert service(CY.at(SPARE), "campaign start", name="Mine").refused
    service.do(replace(CY.at(SPARE), roles=(STARTER_ROLE,)), "campaign start", name="Mine")


def test_a_removed_server_is_still_forgotten_after_thirty_days(service, folder):
    gm = Kept(folder, "removed-server").gm()
    assert gm.server == ELSEWHERE
    service.sweep(REMOVED_AT + 29 * DAY)
    service.do(gm, "party show")
    service.sweep(REMOVED_AT + 30 * DAY)
    assert service(gm, "party show").refused


def test_every_kept_control_works_or_is_refused_with_a_sentence(service, folder, monkeypatch):
    lighten(monkeypatch)
    for control in read(folder / "controls.json"):
        with service.trial():
            shown = press_kept(service, control)
        # Asking which character is meant, with the same control for each, is a way of working.
        asks = shown.text.strip().startswith(("Which character?", "Is that for")) and shown.controls
        if shown.refused and not asks:
            assert shown.private
            assert shown.text.strip().endswith((".", "?")), control
            assert not control["worked"] or action_of(control) in RETIRED, (control, shown.text)
