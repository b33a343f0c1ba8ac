"""The size of a map's hexes, and changing it under parties that are on their way."""

from dataclasses import replace
from typing import Any

from rules.core.actions.maps import SetScale, ShowScale, ShowTrueMap
from rules.core.card import Card, Mood, Offer
from rules.core.grid import BOOK_HEX_MILES, LARGEST_HEX_MILES, SMALLEST_HEX_MILES
from rules.core.other_parties import scenes_of_all
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.state.party import Party
from rules.core.state.road import Position
from rules.core.units import IMPERIAL, METRIC
from rules.core.unused_options import refuse_if_given
from rules.core.words import counted
from rules.world.maps.authoring.editing import check_has_map


def show_scale(scene: Scene, _: ShowScale) -> Card:
    check_has_map(scene)
    return _scale_card(scene, "To change that, give /map scale a distance.")


def set_scale(scene: Scene, action: SetScale) -> Card:
    check_has_map(scene)
    old, new = scene.grid, replace(scene.grid, miles=_miles_in(action))
    scene.campaign.grid = new
    for view in scenes_of_all(scene):
        if position := view.party.position:
            _carry_the_leg_over(view.party, position, old.is_book_size, new.is_book_size)
            if new.miles > old.miles:
                position.veer_hexes = min(position.veer_hexes, new.hexes_for(2, least=1))
    was = scene.units.distance(old.miles)
    return _scale_card(scene, f"It was {was}. Parties stay where they are on the map.")


def _miles_in(action: SetScale) -> float:
    if action.km is not None:
        refuse_if_given(action, "miles", because="One distance is enough.")
    unit = IMPERIAL.distance if action.km is None else METRIC.distance
    typed = action.km or action.miles or 0
    least, most = unit.shown(SMALLEST_HEX_MILES), unit.shown(LARGEST_HEX_MILES)
    if not least <= typed <= most:
        raise Refusal(f"A hex can be from {unit.words(least)} to {unit.words(most)} across.")
    # The 19.3 km that replies show for the books' hex means that hex, and not 11.99 miles.
    marks = SMALLEST_HEX_MILES, BOOK_HEX_MILES, LARGEST_HEX_MILES
    return next((miles for miles in marks if unit.shown(miles) == typed), unit.read(typed))


def _carry_the_leg_over(party: Party[Any], position: Position, was_hex: bool, is_hex: bool) -> None:
    """What has been walked of the book's 12 miles stays walked, so that nothing is dodged."""
    leg = party.leg.broken_off or party.leg
    if was_hex and not is_hex:
        leg.progress, leg.detour = position.progress + leg.detour, 0
    elif is_hex and not was_hex:
        # The leg now ends with the hex, so what it has in store must come before then.
        leg.progress, leg.detour = 0, max(0, leg.progress - position.progress)


def _scale_card(scene: Scene, remark: str) -> Card:
    tables, miles, distance = scene.tables, scene.grid.miles, scene.units.distance
    a_day = tables.paces["normal"].miles_a_day(tables.roads)
    crossing = (
        f"A day's march on open land covers {counted(round(a_day / miles, 1), 'hex', 'hexes')}."
        if miles <= a_day
        else f"One of open land takes {counted(round(miles / a_day, 1), 'day')} to cross."
    )
    return Card(
        f"🗺️ A hex is {distance(miles)} across",
        [crossing, remark],
        offers=[Offer("True map", ShowTrueMap())],
        mood=Mood.SECRET,
        private=True,
    )
