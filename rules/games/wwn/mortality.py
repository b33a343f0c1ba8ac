"""A mortal wound, which is the GM's to settle."""

from typing import Literal

from rules.core.state.decision import Option, Question
from rules.engine.body import afflict
from rules.engine.game import GameScene
from rules.engine.hardship.death import Dying, subject_of
from rules.games.wwn.state import Adventurer


class MortalWound(Dying):
    kind: Literal["mortal-wound"] = "mortal-wound"  # type: ignore[assignment]

    def question(self, scene: GameScene) -> Question:
        options = [
            Option("stabilise", "Stabilised: 1 HP, Frail"),
            Option("spare", "Only knocked out"),
            Option("die", "They die"),
        ]
        return Question(super().question(scene).prompt, options)

    def answer(self, scene: GameScene, option: str) -> None:
        if option != "stabilise":
            super().answer(scene, option)
            return
        who = subject_of(scene, self)
        scene.change(who, "hp", max(0, 1 - who["hp"]), "stabilised")
        afflict(scene, who, "frail")
        scene.tell(f"🩹 {who.name} is stabilised, and Frail until the GM says otherwise.")


def wound_mortally(scene: GameScene, who: Adventurer) -> None:
    if scene.is_asking(Dying, who):
        return
    is_frail = "frail" in who.conditions
    how = "is at 0 HP while Frail, which is death" if is_frail else "is mortally wounded"
    scene.ask(MortalWound(character=who.id, how=how))
