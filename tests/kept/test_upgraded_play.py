"""A party that format 1 left in the middle of something goes on from just there."""

import json

import pytest

from bot.formats.campaign.reader import read_campaign
from bot.render.custom_ids import decode_action
from bot.render.event_lines import event_line
from bot.store.format_2_ids import Ids
from bot.store.format_2_parties import upgraded_party
from bot.store.record_set import adapter
from rules.core.actions.night import Rest
from rules.core.actions.road import PassTime, Travel
from rules.core.game_time import DAY, HOUR
from rules.core.refusal import Refusal
from tests.kept.opening import CAMPAIGNS, FORMATS, Kept
from tests.scripted import Game


def export_of(key):
    return json.loads(Kept(FORMATS[0], key).export.read_bytes())


def party_of(key):
    return export_of(key)["records"]["parties"]["1"]


def opened(party, pack=""):
    system = "wwn" if "hex_begun" in party else "nowhere-land"
    game, upgraded = Game(system=system), upgraded_party(system, party, Ids(system, pack))
    game.party = game.world.parties["1"] = adapter(game.system.party).validate_python(upgraded)
    game.serial = 1000
    return game


def on_the_road(key, **journey):
    """Fed, awake, and stopped by an encounter at 10:00 on Day 1."""
    party = party_of(key)
    party["minute"] = party["free_since"] = 10 * HOUR
    party["stores"] |= {"food": 50, "water": 50, "waterskin": 50}
    party["miles"], party["schedule"] = 0, {}
    party["journey"] |= {"pace": "normal", "miles": None} | journey
    return party


def a_days_march(**journey):
    party = on_the_road("nowhere-land-encounter", **journey)
    party["march"] |= {"pace": "normal", "spent": 2 * HOUR, "walked": 2 * HOUR, "astray": 0}
    return party


def half_a_hex(**journey):
    party = on_the_road("wwn-encounter", **journey)
    party["march"] |= {"pace": "normal", "minutes": 2 * HOUR}
    party |= {"progress": 0.25, "rested_day": -1, "fed_day": -1}
    return party


def test_a_day_half_marched_is_finished_without_its_checks_being_rolled_again():
    game = opened(a_days_march(days=1))
    game.answer("continue")
    assert (game.party.minute, game.party.miles, game.party.journey) == (16 * HOUR, 18, None)
    assert not game.rolls("encounter-check") + game.rolls("hazard-check") + game.rolls("navigate")


def test_an_encounter_that_was_in_store_comes_at_its_hour():
    party = a_days_march(days=1)
    party["schedule"] = {"encounter": 5 * HOUR + 30}
    game = opened(party)
    met = [*game.party.met]
    game.dice.always("encounter", 1)
    game.answer("continue")
    assert game.party.met != met
    assert 13 * HOUR + 30 in [event.minute for event in game.scene.events]


def test_a_day_that_was_counted_is_not_counted_again():
    party = a_days_march(days=1)
    party["minute"] = 16 * HOUR
    party["march"] |= {"spent": 8 * HOUR, "walked": 8 * HOUR, "over": True}
    game = opened(party)
    game.answer("continue")
    assert (game.party.minute, game.party.miles) == (DAY + 16 * HOUR, 24)


def test_a_hex_half_crossed_is_finished_without_another_check():
    game = opened(half_a_hex(days=1, watches=2))
    game.answer("brief")
    assert (game.party.minute, game.party.miles, game.party.journey) == (16 * HOUR, 9, None)
    assert not game.rolls("encounter-check")


def test_a_watch_of_hustling_is_not_navigated_twice():
    party = half_a_hex(days=60, miles=6, pace="hustling")
    party["march"] |= {"pace": "hustling", "hustled": 2 * HOUR}
    party["progress"] = 0.5
    game = opened(party)
    game.answer("brief")
    assert (game.party.miles, game.rolls("navigate")) == (6, [])


@pytest.mark.parametrize(
    ("warning", "marks"),
    [
        ("water", ["water"]),
        (
            "This land can kill, and the party lacks cold-weather gear, a tent and fuel.",
            ["lacks/cold-weather-gear", "lacks/fuel", "lacks/tent"],
        ),
        ("There is no shelter here from the toxic air.", ["suffers/toxic-air"]),
        (
            "Nobody can rest in The Null, and every hour there wears at the mind.",
            ["suffers/restless"],
        ),
    ],
)
def test_a_journey_remembers_what_it_was_warned_of(warning, marks):
    assert sorted(opened(a_days_march(warned=[warning])).party.journey.warned) == marks


def test_the_old_button_to_sleep_on_offers_the_new_one():
    game = opened(party_of("nowhere-land-night"))
    morning = game.party.rest.ends
    with pytest.raises(Refusal, match="no longer one of the choices") as refused:
        game.do(decode_action(f'Answer[{game.party.pending[0].id},"resume"'))
    game.do(refused.value.offers[0].action)
    assert (game.party.minute, game.party.rest) == (morning, None)


def test_a_night_that_was_disturbed_still_heals():
    party = party_of("wwn-night")
    party["characters"][0]["scores"] |= {"hp": 1, "hp-max": 9, "level": 2}
    game = opened(party)
    game.answer("continue")
    assert game.party.characters[0]["hp"] == 3


def test_a_day_that_has_brought_recovery_brings_no_more():
    party = half_a_hex() | {"journey": None, "pending": [], "minute": 18 * HOUR, "rested_day": 0}
    party["characters"][0]["scores"] |= {"hp": 1, "hp-max": 9}
    game = opened(party)
    game.do(Rest())
    assert game.party.characters[0]["hp"] == 1


def test_time_lost_to_a_hazard_on_a_map_covers_no_miles():
    party = a_days_march(days=1) | {"position": party_of("salt-road")["position"]}
    party["march"]["astray"] = 90
    march = opened(party).party.march
    assert (march.delayed, march.astray) == (90, 0)


def test_a_rest_that_has_done_its_good_does_no_more_that_day():
    party = a_days_march()
    party |= {"journey": None, "pending": [], "minute": DAY + 9 * HOUR}
    for who in party["characters"]:
        who["long_rest_day"] = 0
    with pytest.raises(Refusal, match="24 hours"):
        opened(party).do(Rest())


def test_food_eaten_since_the_last_count_does_not_spoil_as_well():
    party = half_a_hex()
    party |= {"journey": None, "pending": [], "perishable": [[11 * HOUR, 5]], "food_counted": 53}
    game = opened(party)
    game.do(PassTime(2 * HOUR))
    assert game.held("food") == 48


@pytest.mark.parametrize("has_left", [True, False])
def test_a_party_that_had_left_its_town_is_out_of_it(has_left):
    party = party_of("hexcrawl") | {"left_town": has_left}
    assert ("town" in opened(party).party.place.features) != has_left


def test_a_chosen_need_stays_chosen():
    party = party_of("wwn-careful-camp") | {"chosen_need": "fire"}
    game = opened(party)
    game.do(Rest())
    assert "provides the camp's fire" in game.told


def test_a_light_from_a_pack_keeps_its_kind():
    party = party_of("delve") | {"lights": [["Jar of fireflies", 900]]}
    pack = json.dumps({"gear": {"jar": {"name": "Jar of fireflies", "burns": "9"}}})
    assert [(one.item, one.until) for one in opened(party, pack).party.lights] == [("jar", 900)]


@pytest.mark.parametrize(
    ("attuned", "translated", "spellbooks"),
    [
        (["Sword", "Red Grimoire"], 0, ["Red Grimoire"]),
        (["Sword"], 0, []),
        (["Codex of Ash"], 1, ["Codex of Ash"]),
    ],
)
def test_attuned_spellbooks_are_known_by_name_or_by_use(attuned, translated, spellbooks):
    party = half_a_hex()
    party["characters"][0] |= {"attuned": attuned, "translated": translated}
    assert opened(party).party.characters[0].spellbooks == spellbooks


def test_those_who_have_gone_longest_without_are_still_served_first():
    party = half_a_hex() | {"journey": None, "pending": []}
    party["stores"]["food"] = party["food_counted"] = 1
    party["characters"][1]["days_without"] = {"food": 2}
    game = opened(party)
    game.dice.always("find-food", 1)
    game.do(Rest("long"))
    assert [who.days_without for who in game.party.characters] == [{"food": 1}, {}]


def test_a_hex_begun_before_a_night_is_not_checked_again():
    party = half_a_hex() | {"journey": None, "pending": []}
    party["march"] |= {"pace": "", "minutes": 0}
    game = opened(party)
    game.do(Travel())
    assert (game.party.miles, game.rolls("encounter-check")) == (9, [])


@pytest.mark.parametrize("key", ["wwn-night", "nowhere-land-night"])
@pytest.mark.parametrize("folder", FORMATS[:1], ids=["format-1"])
def test_only_wwn_campaigns_have_dreams_turned_off(service, folder, key):
    kept = Kept(folder, key)
    settings = service.do(kept.gm(), "campaign settings").text.casefold()
    imported = read_campaign(kept.export.read_bytes()).campaign.house_rules
    assert ("dreams: off" in settings) == (imported.get("dreams") == "off") == ("wwn" in key)


def test_old_events_have_their_ids_and_read_as_they_did():
    archive = read_campaign(Kept(FORMATS[0], "salt-road").export.read_bytes())
    events = [event for entry in archive.entries for event in entry.events]
    track = next(one for one in events if getattr(one, "purpose", "") == "Track with Survival")
    assert event_line(track).endswith("= 10 vs 8 (recent tracks, −4 soft ground) ✓")
    changes = {(one.character, one.key) for one in events if one.type == "changed"}
    assert changes >= {(0, "food"), (0, "Grandmother's kettle"), (30001, "forma-wounds")}


def test_a_change_to_someone_who_is_gone_is_never_taken_for_the_stores():
    archives = (read_campaign(kept.export.read_bytes()) for kept in CAMPAIGNS)
    events = [event for one in archives for entry in one.entries for event in entry.events]
    assert all(bool(one.who) == bool(one.character) for one in events if one.type == "changed")


@pytest.mark.parametrize(
    ("spoil", "place"),
    [
        (lambda file: file["records"]["parties"]["1"].pop("march"), "records › parties › 1"),
        (lambda file: file["records"]["parties"]["1"].update(stores=3), "records › parties › 1"),
        (lambda file: file["log"][1]["events"].append({"type": "rolled"}), "log › 1"),
        (lambda file: file["log"].insert(0, 7), "log › 0"),
    ],
)
def test_a_damaged_old_export_is_refused_with_the_place(spoil, place):
    export = export_of("wwn-night")
    spoil(export)
    with pytest.raises(Refusal, match=f"damaged at {place}"):
        read_campaign(json.dumps(export).encode())
