"""A 5E party that meets nothing, keeps its way and counts no load, unless a test says so."""

import pytest

from rules.core.actions.night import Rest
from rules.core.actions.people import Adjust, CreateCharacter, RetireCharacter
from rules.core.actions.road import SetScene
from tests.scripted import Game

HOUR, DAY = 60, 1440
both_editions = pytest.mark.parametrize("edition", ["2024", "2014"])


def party(edition="2024", land="plains", climate="", resting="normal", pack="", **sheets):
    """Each further keyword is a character's name, with their scores."""
    game = Game(
        "Nobody", system="5e", pack=pack, edition=edition, resting=resting, sites="off", load="off"
    )
    game.do(RetireCharacter("Nobody"))
    game.dice.always("navigate", 20)
    for name, scores in (sheets or {"Ann": ""}).items():
        game.do(CreateCharacter(name, scores), by=game.player(name))
    game.do(SetScene(land, climate))
    return game


def add_mount(game, name="Dobbin"):
    game.do(CreateCharacter(name, "Speed 60, Large", "mount"))


def set_exhaustion(game, level, name="Ann"):
    game.do(Adjust("exhaustion", str(level), name))


def night_on(game, food=None, water=None):
    """A night with just this much in the stores, or else plenty."""
    given = {"food": food, "water": water}
    game.party.stores |= {item: 99 if held is None else held for item, held in given.items()}
    game.party.stores["water-barrel"] = 9
    game.party.minute = game.party.minute // DAY * DAY + 20 * HOUR
    game.do(Rest())


def levels_after(game, meals, name="Ann"):
    """Exhaustion each morning, given each night's stores."""
    levels = []
    for meal in meals:
        night_on(game, **meal)
        levels.append(game[name]["exhaustion"])
    return levels
