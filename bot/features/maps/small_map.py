"""The small map of the way just travelled, which a journey's reply gains after it is sent."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from sqlite3 import Connection

from bot.features.maps.drawing import drawer_for
from bot.pictures.hexes.framing import journey_view, recap_view
from bot.render.pages import Stretch
from bot.requests.context import PartyContext, RequestContext, load_party
from bot.requests.request import Request
from bot.store import log
from bot.store.servers import PartyKey
from rules.core.action import View
from rules.core.card import File
from rules.core.events import Marched


def stretch_covered(context: PartyContext) -> Stretch | None:
    """None unless the party has marched into what it takes to be another hex."""
    scene, start = context.scene, context.began_at
    position = scene.party.position
    if not start or not position or position.believed == start:
        return None
    if not any(isinstance(event, Marched) for event in scene.events):
        return None
    return Stretch(context.campaign, scene.party.id, scene.serial, start)


def still_stands(db: Connection, stretch: Stretch) -> bool:
    entry = log.find(db, stretch.campaign, stretch.number)
    return bool(entry and not entry.undone)


def drawing_of(db: Connection, path: Path, stretch: Stretch) -> Callable[[], File] | None:
    """Work for a worker. None if play has gone on, since the map is then not the reply's."""
    is_latest = log.next_number(db, stretch.campaign) == stretch.number + 1
    if not ((is_latest or stretch.steps) and still_stands(db, stretch)):
        return None
    as_the_bot = RequestContext(db, path, Request(action=View()))
    context = load_party(as_the_bot, PartyKey(stretch.campaign, stretch.party))
    if not (scene := context.scene).party.position:
        return None
    view = recap_view(scene, stretch.steps) if stretch.steps else journey_view(scene, stretch.start)
    return partial(drawer_for(context), view)
