"""The party's standing orders for the road: its pace, and whether it forages as it goes."""

from rules.core.scene import Scene
from rules.core.schema.travel import USUAL_PACE


def standing_pace(scene: Scene) -> str:
    """None while a house rule or a pack has taken that pace away."""
    pace = scene.tables.paces.get(scene.party.pace)
    return scene.party.pace if pace and scene.tables.parts.has(pace.part) else ""


def pace_to_fall_back_on(scene: Scene) -> str:
    """For a button, which must name the usual pace only where a standing order would outrank it."""
    return USUAL_PACE if standing_pace(scene) else ""


def road_orders_line(scene: Scene, *, pace: bool = True, forage: bool = True) -> str:
    """Leave out an order that something typed has overridden."""
    orders = []
    if pace and (key := standing_pace(scene)):
        orders.append(f"{scene.tables.paces[key].name} pace")
    if forage and scene.party.forage_when_low and scene.tables.parts.needs:
        orders.append("Forage as we go")
    return f"📋 Standing orders: {' · '.join(orders)}" if orders else ""
