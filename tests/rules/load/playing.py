"""A party that counts its load, and meets nothing on the way."""

import pytest

from rules.core.actions.maps import PlaceParty
from rules.core.actions.people import AddSupplies, CreateCharacter, CreateParty, ShowSupplies
from rules.core.actions.road import SetScene
from rules.core.grid import Coord
from rules.core.hex import Hex
from rules.games.registry import GAMES
from tests.scripted import Game, replace_map

DAY = 1440
QUIET = {"encounters": "none", "navigation": "off", "hazards": "off", "dreams": "off"}
every_game = pytest.mark.parametrize("system", GAMES)


def party(system="5e", size=4, land="plains", **house_rules):
    names = ["Ann", "Bo", "Cy", "Di"][:size]
    game = Game(*names, system=system, **QUIET | {"load": "on"} | house_rules)
    game.do(SetScene(land))
    return game


def on_a_map(game):
    replace_map(game.new_scene(), {Coord(x, y): Hex("plains") for x in (1, 2) for y in range(1, 9)})
    game.do(PlaceParty("0104"))
    return game


def laden(game, weight):
    """With this much, and nothing else."""
    game.party.stores.clear()
    game.do(AddSupplies("Bell", 1, weight))
    game.campaign.house_rules["needs"] = "off"
    return game


def add_mount(game, name="Dobbin", scores=""):
    game.do(CreateCharacter(name, scores, "mount"))


def split_off(game, names="Di"):
    """The new party. The game goes on with the old one."""
    game.do(CreateParty("Scouts", 2, names))
    return next(one for one in game.world.parties.values() if one.name == "Scouts")


def text_of(card):
    return "\n".join([card.title, *card.lines, *(x for one in card.sections for x in one.lines)])


def supplies(game):
    return text_of(game.do(ShowSupplies()))


def offered(card, label):
    return next(offer.action for offer in card.offers if offer.label.startswith(label))
