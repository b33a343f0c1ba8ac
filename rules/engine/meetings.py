"""A creature for the GM to run, and what the party's journal may say of it afterwards."""

import re

from rules.core.events import Subject, Told
from rules.core.scene import Scene
from rules.core.schema.harm import Encounter
from rules.core.state.decision import Decision, Option
from rules.core.state.party import Minute
from rules.engine.game import GameScene

PASSES = Option("passes", "It passes by")
_AFTER_A_SENTENCE = re.compile(r"(?<=[.!?])\s")


def first_sight(scene: GameScene, entry: Encounter) -> str:
    """Wayfare's own texts open with what is seen. A GM's may open with the twist, as a name may."""
    lands = scene.game.built_in_tables.encounters.values()
    is_built_in = any(one.text == entry.text for land in lands for one in land.values())
    return entry.sight or (_AFTER_A_SENTENCE.split(entry.text)[0] if is_built_in else "")


class Creature(Decision):
    """The players know only that there is something, until the GM lets it happen."""

    sight: str = ""
    came: Minute = 0

    def record(self, scene: Scene, *, was_met: bool) -> None:
        if self.sight:
            text = self.sight if was_met else "Something passes the party by."
            scene.events.append(Told(self.came, f"👣 {text}", Subject.FACED, minor=True))
