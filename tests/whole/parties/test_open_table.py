"""Benching, moving between parties and coming out of retirement, as a table uses them."""

from types import SimpleNamespace

import pytest

from bot.store.anchors import KEPT_AFTER_LEAVING
from rules.games.registry import GAMES
from tests.whole.direct import ANN, BO, CY, GM, RIVER, Service, Upload, lighten, tables_holding

every_game = pytest.mark.parametrize("system", GAMES)
HOME = "Qzmarsh"


@pytest.fixture
def start(tmp_path, monkeypatch):
    lighten(monkeypatch)
    service = Service(tmp_path / "wayfare.db")

    def start(system="any"):
        service.start(system)
        service.do(GM, "campaign settings", rule="encounters", value="none")
        service.do(GM.at(RIVER), "party create", name="River")
        return service

    yield start
    service.db.close()


def names(among):
    return [who.name for who in among]


def bench(service, name, by=GM):
    return service.do(by, "character bench", character=name)


def move(service, name="Ann"):
    return service(GM, "character move", character=name, party="River")


def set_home(service, user=ANN, home=HOME):
    form = service.do(user, "dream anchors", character="Ann")
    assert not service.press(user, form["Submit"], home=home).refused


def home(service, user=ANN):
    return service.do(user, "dream anchors", character="Ann").form.blanks[0].value


def emigrate(service, exported):
    service.press(GM, service.do(GM, "campaign delete")["Delete for good"])
    return service(GM, "campaign import", file=Upload("campaign.json", exported))


@every_game
def test_a_day_on_the_bench_costs_no_food_and_brings_no_dream(start, system):
    service = start(system)
    service.do(GM, "dream choose", character="Ann", tone="dream")
    food, benched = service.party().stores["food"], bench(service, "Ann", ANN)
    left = service.party().stores["food"]
    night = service.do(GM, "gm time", hours=24, sleeping=True)
    eaten = left - service.party().stores["food"]
    assert eaten == service.party().minute // 1440
    assert "Ann" not in night.text
    assert not service.db.execute("SELECT 1 FROM dreams WHERE user = ?", (ANN.id,)).fetchall()
    assert not service.press(ANN, benched["Bring Ann back"]).refused
    assert service.party().stores["food"] == food - eaten
    assert "Ann" in service.do(GM, "dream waiting").text
    assert "in play already" in service.press(ANN, benched["Bring Ann back"]).text


@every_game
def test_stepping_out_at_mealtime_saves_no_food(start, system):
    service = start(system)
    food = service.party().stores["food"]
    service.do(GM, "gm time", hours=3)
    bench(service, "Ann", ANN)
    service.do(GM, "gm time", hours=21, sleeping=True)
    assert "the meal that they missed" in bench(service, "Ann", ANN).text
    assert service.party().stores["food"] == food - 2


def test_a_benched_player_is_shown_the_way_back_and_keeps_their_sheet(start):
    service = start()
    set_home(service)
    bench(service, "Ann", ANN)
    for refusal in service(ANN, "forage"), service(GM, "forage", character="Ann"):
        assert refusal.refused
        assert [one.label for one in refusal.controls] == ["Bring Ann back"]
    assert service.press(BO, refusal["Bring Ann back"]).refused
    assert "On the bench" in service.do(ANN, "character show").text
    assert "**On the bench**\nAnn" in service.do(BO, "party show").text
    assert service.suggest(BO, "character bench", "character") == {
        "Bo": "Bo",
        "Ann": "Ann (benched)",
    }
    assert [*service.suggest(GM, "forage", "character")] == ["Bo"]
    assert home(service) == HOME
    assert "already has someone" in service(CY, "character create", name="Ann").text
    assert "is back" in service.do(ANN, "character create", name="ann").text


def test_a_name_on_the_bench_is_not_taken_for_the_start_of_another(start):
    service = start()
    service.do(CY, "character create", name="Anna")
    bench(service, "Ann")
    assert "Ann is on the bench" in service(GM, "gm death", character="Ann").text


def test_the_one_in_play_is_meant(start):
    service = start()
    service.do(ANN, "character create", name="Eve")
    bench(service, "Ann", ANN)
    assert "Eve" in service.do(ANN, "character show").text
    bench(service, "Eve", ANN)
    assert [one.label for one in service(ANN, "character show").controls] == ["Ann", "Eve"]


def test_a_camp_stops_waiting_for_whoever_is_benched(start):
    service = start()
    service.press(BO, service.do(GM, "camp")["Ready"])
    assert "the party turns in" in bench(service, "Ann").text
    assert service.party().minute == 32 * 60


@every_game
def test_a_camp_that_everyone_has_left_waits_for_someone_to_come_back(start, system):
    service = start(system)
    service.do(GM, "gm adjust", what="tent", amount="0")
    panel = service.do(GM, "camp")
    bench(service, "Ann")
    bench(service, "Bo")
    assert "Nobody is left" in service.press(GM, panel["Ready"]).text
    service.press(ANN, service.do(GM, "party show")["Bring Ann back"])
    assert not service.press(ANN, panel["Ready"]).refused
    assert service.party().minute > 8 * 60


def test_nobody_steps_out_of_a_roll_or_a_night(start):
    service = start("5e")
    service.do(GM, "campaign settings", rule="rolls", value="players")
    service.do(GM, "travel")
    for refusal in service(ANN, "character bench", character="Ann"), move(service):
        assert refusal.refused
        assert refusal["Roll for the absent (GM)"]
    service.do(GM, "undo")
    service.do(GM, "gm time", hours=16, sleeping=True)
    assert service(ANN, "character bench", character="Ann")["Sleep on"]


def test_with_everyone_benched_the_way_on_is_offered_and_a_newcomer_brings_no_second_tent(start):
    service = start()
    tents = service.party().stores["tent"]
    bench(service, "Ann")
    bench(service, "Bo")
    assert service(GM, "travel")["Bring Bo back"]
    assert service(GM, "dream thread", begin="the-long-saw").refused
    assert service.do(GM, "party show")["Bring Ann back"]
    service.do(CY, "character create", name="Cy")
    service.do(CY, "character retire")
    assert service.party().stores["tent"] == tents


def test_the_bench_stays_in_a_split_and_comes_along_in_a_merge(start):
    service = start()
    service.do(CY, "character create", name="Cy")
    bench(service, "Ann")
    service.do(GM.at(RIVER), "undo")
    service.do(GM, "party split", name="River", characters="Cy", channel=SimpleNamespace(id=RIVER))
    assert not service.party(RIVER).benched
    service.do(CY.at(RIVER), "character create", name="Ann")
    assert "Both parties" in service(GM.at(RIVER), "party merge", party="The Salt Road").text
    service.do(GM.at(RIVER), "undo")
    service.do(GM.at(RIVER), "party merge", party="The Salt Road")
    assert names(service.party(RIVER).benched) == ["Ann"]


@every_game
def test_a_move_takes_anchors_and_dreams_and_tells_both_channels(start, system):
    service = start(system)
    set_home(service)
    service.do(GM, "dream send", character="Ann", text="A door of salt.")
    service.do(GM.at(RIVER), "gm time", hours=50)
    moved = move(service)
    stores = service.party().stores
    assert "Ann goes to River" in moved.text
    assert [to for to, letter in moved.mail if "Ann comes from" in letter.text] == [RIVER]
    assert home(service, ANN.at(RIVER)) == HOME
    assert "A door of salt" in service.do(GM.at(RIVER), "dream journal", character="Ann").text
    service.sweep(2**40)
    assert home(service, ANN.at(RIVER)) == HOME
    service.do(GM.at(RIVER), "gm outfit")
    stocked = service.party(RIVER).stores
    service.do(ANN.at(RIVER), "character retire")
    assert (service.party().stores, service.party(RIVER).stores) == (stores, stocked)


def test_a_days_limit_follows_them_to_another_clock(start):
    service = start("nowhere-land")
    for _ in range(3):
        service(GM, "rest", type="short")
    service.do(GM.at(RIVER), "gm time", hours=50)
    move(service)
    assert "short rests today" in service(GM.at(RIVER), "rest", type="short").text


def test_undoing_a_move_tells_the_other_party_and_spares_its_play(start):
    service = start()
    before = service.records()
    move(service)
    undone = service.do(GM, "undo")
    assert service.records() == before
    assert [to for to, letter in undone.mail if "Salt Road: Ann" in letter.text] == [RIVER]
    service.do(GM, "redo")
    assert "in the way" in service(GM.at(RIVER), "undo").text
    service.do(CY.at(RIVER), "character create", name="Cy")
    assert "Cy joins River” in River is in the way" in service(GM, "undo").text


def test_a_move_is_refused_a_namesake_and_keeps_the_benched_benched(start):
    service = start()
    service.do(CY.at(RIVER), "character create", name="Bo")
    assert move(service, "Bo")["Rename the Bo here"]
    bench(service, "Ann")
    move(service)
    assert names(service.party(RIVER).benched) == ["Ann"]


def test_out_of_retirement_the_anchors_are_gone_unless_it_is_all_undone(start):
    service = start()
    set_home(service)
    farewell = service.do(ANN, "character retire")
    assert service.press(ANN, farewell["Bring Ann back (GM)"]).refused
    assert "anchors are gone" in service.press(GM, farewell["Bring Ann back (GM)"]).text
    service.do(ANN, "character edit", name="ann")
    assert home(service) == ""
    assert HOME.encode() not in service.do(GM, "campaign export").file
    with service.trial():
        service.press(GM, service.do(GM, "undo", steps=3)["Take them back"])
        assert home(service) == HOME
    service.sweep(service.context().request.now + KEPT_AFTER_LEAVING + 60)
    assert not tables_holding(service, HOME)


def test_a_retired_name_is_free_and_must_be_freed_again(start):
    service = start()
    service.do(ANN, "character retire")
    service.do(CY, "character create", name="Ann")
    assert service(GM, "character retire", bring_back="Ann")["Rename the Ann here"]
    assert service(GM, "character retire", bring_back="Ann", character="Bo").refused


def test_one_player_cannot_crowd_out_anothers_retired_character(start):
    service = start()
    service.do(ANN, "character retire")
    for number in range(21):
        service.do(CY, "character create", name=f"Cy {number}")
        service.do(CY, "character retire")
    assert names(service.party().retired) == ["Ann", *(f"Cy {n}" for n in range(2, 21))]


@pytest.mark.parametrize("leave", ["character bench", "character retire"])
def test_erasure_reaches_those_who_are_out_of_play(start, leave):
    service = start()
    set_home(service)
    service.do(ANN, "character edit", name="Qzann")
    service.do(ANN, leave, character="Qzann")
    service.press(ANN, service.do(ANN, "privacy erase")["Erase for good, names too"])
    assert not tables_holding(service, ANN.id, HOME, "Qzann")
    assert "Traveller 1" in names(service.party().sheets)


@every_game
def test_it_all_travels_in_an_export(start, system):
    service = start(system)
    service.do(ANN, "character retire")
    service.do(GM, "character retire", bring_back="Ann")
    set_home(service)
    bench(service, "Ann")
    service.do(BO, "character retire")
    before, exported = service.party(), service.do(GM, "campaign export").file
    assert f'"player":"{BO.id}"'.encode() in exported
    assert not emigrate(service, exported).refused
    assert (service.party().benched, service.party().retired) == (before.benched, before.retired)
    service.do(ANN, "character edit", name="ann")
    assert home(service) == HOME
    service.do(GM, "character retire", bring_back="Bo")


def four_with_load(start, system="5e"):
    service = start(system)
    service.do(GM, "campaign settings", rule="load", value="on")
    for name in "Cy", "Di":
        service.do(CY, "character create", name=name)
    return service


def is_overloaded(service, channel=GM.channel):
    return "Overloaded" in service.do(GM.at(channel), "party show").text


@every_game
def test_nobody_is_left_carrying_the_kit_of_the_benched(start, system):
    service = four_with_load(start, system)
    stores = service.party().stores
    for name in "Di", "Cy", "Bo", "Ann", "Bo", "Di", "Ann", "Cy":
        bench(service, name)
        assert not is_overloaded(service)
    assert service.party().stores == stores


def test_a_pack_is_a_weeks_kit_and_goes_along_in_a_move_or_an_export(start):
    service = four_with_load(start)
    assert "Ann's pack: Water cask 7 → 6 · " in bench(service, "Ann").text
    assert not emigrate(service, service.do(GM, "campaign export").file).refused
    service.do(GM.at(RIVER), "party move", party="River")
    for name in "Ann", "Bo", "Cy":
        assert "pack go with them" in move(service, name).text
    bench(service, "Ann", GM.at(RIVER))
    assert [service.party(at).stores["food"] for at in (GM.channel, RIVER)] == [7, 21]
    assert not is_overloaded(service)
    assert not is_overloaded(service, RIVER)


def test_a_party_that_is_short_keeps_its_food(start):
    service = four_with_load(start)
    service.do(GM, "gm adjust", what="food", amount="9")
    bench(service, "Ann")
    assert service.party().stores["food"] == 9


def test_an_old_hand_retires_with_a_pack_only_if_the_rest_could_not_carry_it(start):
    service = four_with_load(start)
    service.do(GM, "gm time", hours=8 * 24, sleeping=True)
    service.do(GM, "gm outfit")
    stores = service.party().stores
    assert "pack" not in service.do(GM, "character retire", character="Di").text
    assert "Cy's pack" in service.do(GM, "character retire", character="Cy").text
    service.do(GM, "character retire", bring_back="Cy")
    assert service.party().stores == stores


def test_one_press_lightens_a_party_that_has_lost_its_mule(start):
    service = start("5e")
    service.do(GM, "character create", name="Mule", kind="mount")
    service.do(GM, "supplies add", item="food", amount=200)
    benched = bench(service, "Mule")
    assert service.do(GM, "party show")["Cache the excess"]
    assert service(GM, "plan", days=1)["Cache the excess"]
    assert not service.press(GM, benched["Cache the excess"]).refused
    assert not is_overloaded(service)
    assert service.party().stores["water"] == 14


def test_a_weakling_leaves_days_of_the_kit_and_not_all_the_water(start):
    service = start("5e")
    service.do(GM, "character edit", character="Ann", scores="Str 4")
    weakened = service.do(GM, "character edit", character="Bo", scores="Str 4")
    service.press(GM, weakened["Cache the excess"])
    stores = service.party().stores
    assert stores["water"] >= 4
    assert abs(stores["food"] - stores["water"]) <= 2


def test_retiring_whoever_is_awaited_offers_the_way_on(start):
    service = start("5e")
    service.do(GM, "campaign settings", rule="rolls", value="players")
    service.do(GM, "travel")
    farewell = service.do(ANN, "character retire")
    assert "Waiting on Bo" in service.press(BO, farewell["Continue"]).text


def test_a_party_is_told_when_a_newcomer_is_one_too_many_for_its_boat(start):
    service = start("5e")
    for name in "Cy", "Di":
        service.do(CY.at(RIVER), "character create", name=name)
    service.do(GM.at(RIVER), "supplies add", item="canoe", amount=1)
    service.do(GM.at(RIVER), "map import", file=Upload("map.txt", b"0101 lake\n0102 grass"))
    service.do(GM.at(RIVER), "travel", to="0101")
    assert any("room for 2" in letter.text for to, letter in move(service).mail if to == RIVER)


def test_a_merge_gives_no_second_march_in_a_day_and_forgets_no_meeting(new_game):
    game, scouts = new_game("any"), GM.at(RIVER)
    game.do(GM, "campaign settings", rule="encounters", value="none")
    game.do(GM, "party split", name="Scouts", characters="Bo", channel=scouts.place)
    game.do(scouts, "gm encounter")
    game.do(scouts, "travel")
    met = game.party(RIVER).met
    game.do(GM, "party meet", party="Scouts")
    game.do(GM, "party merge", party="Scouts")
    assert met
    assert game.party().met == met
    assert "The day's march is done" in game.do(GM, "travel").text
