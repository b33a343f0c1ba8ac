"""The weight and the price that are typed when something is added."""

from rules.core.actions.people import AddSupplies
from rules.core.coins import read_sum
from rules.core.refusal import Refusal
from rules.core.schema.values import DEAREST
from rules.core.state.goods import Appraisal
from rules.core.unused_options import refuse_if_given
from rules.core.weights import read_weight
from rules.engine.game import GameScene
from rules.engine.goods.appraisals import mean_weight, remember
from rules.engine.goods.load import weight_of
from rules.engine.goods.load_text import item_name, weighed
from rules.engine.goods.purse import money, price_of


def appraise(scene: GameScene, item: str, action: AddSupplies) -> None:
    """A player can say what nobody has said yet. Only the GM changes what is known."""
    rule, said = scene.tables.load, scene.party.appraisals.get(item, Appraisal())
    weight = read_weight(rule, scene.units, action.weight) if action.weight else said.weight
    price = read_sum(rule, action.price) if action.price else said.price
    if price and price > DEAREST:
        raise Refusal(f"One thing can cost up to {money(scene, DEAREST)}.")
    if action.weight and weight != weight_of(scene, item):
        _check_may_change(scene, item, action, "weight", is_said=said.weight is not None)
    if action.price and price != price_of(scene, item):
        _check_may_change(scene, item, action, "price", is_said=said.price is not None)
    if action.weight and weight is not None and action.amount > 0:
        weight = _with_those_held(scene, item, weight, action.amount)
    if action.weight or action.price:
        remember(scene.party, item, Appraisal(weight, price))


def _with_those_held(scene: GameScene, item: str, weight: float, amount: float) -> float | None:
    before, held = weight_of(scene, item), scene.held(item)
    if before is None or before == weight or not held:
        return weight
    scene.tell("🏋️ That is the mean of the two lots. Add 0 with a “weight” to change them all.")
    return mean_weight([(before, held), (weight, amount)])


def _check_may_change(
    scene: GameScene, item: str, action: AddSupplies, option: str, *, is_said: bool
) -> None:
    if scene.actor.is_gm or not (is_said or item in scene.tables.gear):
        return
    reason = f"Only the GM can change the {option} of “{item_name(scene, item)}”."
    if not action.amount:
        raise Refusal(reason)
    refuse_if_given(action, option, because=reason)


def appraisal_line(scene: GameScene, item: str) -> str:
    name, weight, price = item_name(scene, item), weight_of(scene, item), price_of(scene, item)
    if weight is None:
        return f"{name} is not weighed. To count it, add 0 more with a “weight”."
    if item in scene.tables.self_moving and not weight:
        return f"{name}: {money(scene, price)} each." if price else f"{name} carries itself."
    worth = f" and {money(scene, price)}" if price else ""
    return f"{name}: {weighed(scene, weight)}{worth} each."
