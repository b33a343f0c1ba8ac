"""5E, plugged into the engine."""

from pathlib import Path

from rules.engine.game import Game, Timer
from rules.games import common
from rules.games.fifth.body import Hardship
from rules.games.fifth.camping import Encamping, spell_choices
from rules.games.fifth.marching import Pacing
from rules.games.fifth.resting import ShortAndLong
from rules.games.fifth.schema import Tables
from rules.games.fifth.state import Fellowship, FifthScene, Hero


def _count_time_spent(scene: FifthScene, minutes: int) -> None:
    """At altitude it acclimatises, and in a dungeon it is no part of a week's rest."""
    party = scene.party
    if "thin-air" in scene.land.tags:
        for who in party.characters:
            who.at_altitude += minutes
    if party.dungeon and not party.rest:
        party.idle_since = party.minute


TABLES = Path(__file__).parent / "tables"

FIFTH = Game(
    id="5e",
    name="5E",
    folders=(common.TABLES, common.WILDS, common.PLAIN, TABLES, common.TOPICS),
    tables=Tables,
    scene=FifthScene,
    party=Fellowship,
    character=Hero,
    suffering=Hardship(),
    marching=Pacing(),
    camping=Encamping(),
    resting=ShortAndLong(),
    timers=[Timer(_count_time_spent)],
    vocabulary={"spells": spell_choices},
)
