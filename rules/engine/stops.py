"""The choice that most pauses in a journey offer: to go on, or to stop."""

from rules.core.action import Role
from rules.core.scene import Scene
from rules.core.state.decision import Option, Question

CONTINUE = Option("continue", "Continue", Role.LEADER)
STOP = Option("stop", "Stop here", Role.LEADER)


def only_paused() -> Question:
    """What is left to ask once the cause of a pause has gone."""
    return Question("The journey is paused.", [CONTINUE, STOP])


def stay_put(scene: Scene) -> None:
    scene.party.journey = None
    scene.tell("The party stays where it is.")
