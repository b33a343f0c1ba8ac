"""Drawing a view of the map in a worker, which reads the GM's picture for itself."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from bot.pictures.hexes.view import MapView
from bot.requests.context import PartyContext
from bot.store.database import reading
from bot.store.record_set import RecordSet
from bot.store.records import SHEETS, kind_of
from rules.core.campaign import Sheet
from rules.core.card import File

Draw = Callable[[MapView], File]


def drawer_for(context: PartyContext) -> Draw:
    return partial(_draw, context.path, context.campaign, context.scene.campaign.map)


def _draw(path: Path, campaign: int, map_id: str, view: MapView) -> File:
    # Imported here, so that Pillow and the fonts take up memory in the worker alone.
    from bot.pictures.hexmap import draw_map

    if not view.pictured:
        return draw_map(view)
    with reading(path) as db:
        sheets: RecordSet[Sheet] = RecordSet(db, campaign, kind_of(SHEETS, map_id), Sheet)
        return draw_map(view, sheets.get)
