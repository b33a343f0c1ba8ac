"""What the road brings, and who hears of it."""

import pytest

from rules.core.actions.road import RollEncounter, SetScene, Travel
from rules.core.dice.source import keyed_dice
from rules.core.events import PARTY, seen_by
from rules.core.refusal import Refusal
from rules.games.registry import GAMES
from tests.scripted import Game

TABLES = GAMES["nowhere-land"].built_in_tables
ON_THE_PLAINS = [*TABLES.encounters["plains"].values(), *TABLES.encounters["anywhere"].values()]


def meeting(fits):
    """A game whose first day brings the first entry that fits, at 10:30."""
    face, entry = next((n, entry) for n, entry in enumerate(ON_THE_PLAINS, 1) if fits(entry))
    game = Game()
    game.dice.next("encounter-check", 1)
    game.dice.next("hour", 3)
    game.dice.next("encounter", face)
    return game, entry


def heard(game):
    return " ".join(str(event) for event in seen_by(game.scene.events, {PARTY}))


@pytest.mark.parametrize(("setting", "sides"), [("rare", 12), ("normal", 6), ("common", 3)])
def test_one_face_of_the_days_die_is_an_encounter(setting, sides):
    def meets(face):
        game = Game(encounters=setting)
        game.dice.next("encounter-check", face)
        game.do(Travel())
        return bool(game.party.met)

    assert [face for face in range(1, sides + 1) if meets(face)] == [1]
    with pytest.raises(AssertionError, match=f"rolls a d{sides}"):
        meets(sides + 1)


def test_a_creature_stops_the_journey_for_the_gm_alone():
    game, entry = meeting(lambda entry: entry.hostile)
    game.do(Travel(days=2))
    assert game.clock() == "Day 1, 10:30"
    assert entry.text in game.told
    assert "Ann sees it coming" in game.told
    assert entry.name not in heard(game)
    assert "ambush" not in heard(game)
    with pytest.raises(Refusal, match="Only the GM"):
        game.answer("continue", by=game.player("Ann"))
    game.answer("continue")
    assert (game.party.miles, game.clock()) == (pytest.approx(48), "Day 2, 16:00")


@pytest.mark.parametrize(("pace", "outcome"), [("normal", "surprise"), ("slow", "sees it coming")])
def test_a_slow_party_is_harder_to_ambush(pace, outcome):
    game, _ = meeting(lambda entry: entry.hostile)
    game.dice.always("detect-ambush", 2)
    game.do(Travel(pace))
    assert outcome in game.told


def test_an_omen_passes_without_a_stop_and_keeps_its_secret():
    game, entry = meeting(lambda entry: entry.kind == "omen" and entry.secret)
    game.do(Travel())
    assert not game.party.pending
    assert entry.secret in game.told
    assert all(
        entry.secret not in getattr(e, "text", "") for e in seen_by(game.scene.events, {PARTY})
    )


def test_a_small_hazard_settles_itself_and_names_its_cost():
    game, entry = meeting(lambda entry: entry.kind == "hazard" and entry.harm.delay)
    game.dice.always("avoid-hazard", 1)
    game.do(Travel())
    assert not game.party.pending
    assert "of the march" in game.told
    assert "{who}" not in game.told
    assert game.party.miles == pytest.approx(24 - entry.harm.delay / 20)


@pytest.mark.parametrize(
    "scene",
    [SetScene(terrain) for terrain in TABLES.terrains if terrain != "lake"]
    + [SetScene(domain=domain) for domain in TABLES.domains],
    ids=lambda scene: scene.terrain or scene.domain,
)
def test_no_land_repeats_itself_in_a_month_of_daily_encounters(scene):
    game = Game(dice=keyed_dice("month"))
    game.do(scene)
    for _ in range(30):
        game.do(RollEncounter())
    assert len(game.party.met) == 30


def test_entries_have_their_own_ids_and_something_to_decide():
    entries = [pair for land in TABLES.encounters.values() for pair in land.items()]
    assert len(dict(entries)) == len(entries)
    assert [key for key, entry in entries if not entry.choice] == []
    assert [key for key, entry in entries if "{" in entry.text + entry.choice + entry.secret] == []
