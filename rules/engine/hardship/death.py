"""The bot never kills on its own: it asks the GM."""

from typing import Literal

from rules.core.events import Subject
from rules.core.state.character import Character
from rules.core.state.decision import Decision, Option, Question
from rules.core.state.party import C
from rules.engine.game import GameScene
from rules.engine.hardship.raising import tell_of_raising


class Dying(Decision):
    kind: Literal["dying"] = "dying"
    how: str
    """What follows their name in the question."""

    def question(self, scene: GameScene) -> Question:
        options = [Option("spare", "They live"), Option("die", "They die")]
        return Question(f"{subject_of(scene, self).name} {self.how}.", options)

    def answer(self, scene: GameScene, option: str) -> None:
        who = subject_of(scene, self)
        if option == "die":
            bury(scene, who)
        else:
            scene.tell(f"{who.name} pulls through.")

    def plight(self, scene: GameScene) -> str:
        return "Near death"


def subject_of(scene: GameScene[C], decision: Decision) -> C:
    who = scene.party.by_id(decision.character)
    assert who, "a decision goes when its character does"
    return who


def ask_about_death(scene: GameScene, who: Character, how: str) -> None:
    if not scene.is_asking(Dying, who):
        scene.ask(Dying(character=who.id, how=how))


def bury(scene: GameScene, who: Character) -> None:
    party = scene.party
    party.characters.remove(who)
    party.fallen.append(who)
    party.pending = [decision for decision in party.pending if decision.character != who.id]
    who.died_at = party.minute
    scene.tell(f"🪦 {who.name} has died.", Subject.DEATH)
    scene.remember("death", who)
    tell_of_raising(scene, who)
