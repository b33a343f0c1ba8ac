"""Each character's plan for a rest: tonight's choices, and standing orders."""

from collections.abc import Iterable, Mapping

from rules.core.actions.night import DropOrders
from rules.core.card import Offer
from rules.core.names import choose
from rules.core.refusal import Refusal
from rules.core.state.character import Character
from rules.core.words import listed
from rules.engine.game import GameScene
from rules.engine.night.camp import plan_of
from rules.engine.policies.camping import Plan

NONE = "none"


def choices_for(scene: GameScene, part: str) -> Mapping[str, str]:
    choices = scene.game.camping.choices(scene)
    if part not in choices:
        raise Refusal(f"There is no “{part}” order here. There is {listed(choices)}.")
    return {**choices[part], NONE: "None"}


def revise(scene: GameScene, plan: Plan, part: str, typed: str) -> None:
    """Make one choice, and drop any other that it rules out."""
    plan[part] = choose(typed, choices_for(scene, part), part)
    if plan[part] == NONE:
        del plan[part]
    else:
        scene.game.camping.settle(scene, plan, part)


def give_orders(scene: GameScene, who: Character, choices: Iterable[tuple[str, str]]) -> None:
    """They also change what has been chosen for tonight, which would otherwise outrank them."""
    _check_compatible(scene, choices)
    tonight = plan_of(scene, who)
    for part, typed in choices:
        revise(scene, who.orders, part, typed)
        if tonight is not who.orders:
            revise(scene, tonight, part, typed)


def _check_compatible(scene: GameScene, choices: Iterable[tuple[str, str]]) -> None:
    """A choice replaces an older one that it rules out, but not one that came with it."""
    plan: Plan = {}
    given: Plan = {}
    for part, typed in choices:
        revise(scene, plan, part, typed)
        if clash := next((other for other in given if plan.get(other) != given[other]), None):
            both = scene.game.camping.describe(scene, {clash: given[clash], part: plan[part]})
            raise Refusal(f"{listed(both)} don't go together. Leave out “{clash}” or “{part}”.")
        if part in plan:
            given[part] = plan[part]


def orders_in_words(scene: GameScene, who: Character) -> str:
    described = " · ".join(scene.game.camping.describe(scene, who.orders))
    return described or ("Sleep" if who.orders else "Asked at each camp")


def ways_to_drop(who: Character) -> list[Offer]:
    return [Offer("Ask me each night", DropOrders(who.ref))] if who.orders and who.player else []
