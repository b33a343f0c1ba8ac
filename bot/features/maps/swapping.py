"""A new version of the GM's picture, over the same terrain, key and exploration."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from bot.features.maps import picture_draft
from bot.features.maps.actions import ShowFit, SwapPicture
from bot.features.maps.picture_draft import PictureDraft, Waiting
from bot.features.maps.showing import ReadHexes, reader_of
from bot.pictures.own_map.groups import LEFT_OUT
from bot.requests.context import PartyContext
from bot.requests.jobs import Job
from bot.store import drafts
from rules.core.action import Action, Press, Role
from rules.core.actions.maps import ShowMap, ShowTrueMap
from rules.core.campaign import Campaign, Sheet
from rules.core.card import Card, Mood, Offer
from rules.core.grid import Coord
from rules.core.refusal import Refusal


class LaySheets(Action, role=Role.GM, press=Press.NEVER, any_party=True):
    draft: int
    map_id: str
    sheets: dict[str, Sheet]


def has_the_same_hexes(campaign: Campaign, draft: PictureDraft) -> bool:
    """With its margins or without, since the map in use may have left them out."""
    fit, grid = draft.fit, campaign.grid
    if not (campaign.has_picture and fit and replace(fit.grid, miles=grid.miles) == grid):
        return False
    kept = [at for group in draft.groups if group.terrain != LEFT_OUT for at in group.hexes]
    return campaign.bounds in (_corners(fit.hexes_on(draft.size)), _corners(kept))


def _corners(hexes: Collection[Coord]) -> tuple[Coord, Coord] | None:
    ways = [*zip(*hexes, strict=True)]
    return (Coord(*map(min, ways)), Coord(*map(max, ways))) if ways else None


def swap(context: PartyContext, action: SwapPicture) -> Job:
    waiting, campaign = picture_draft.find(context, action.draft), context.scene.campaign
    if not has_the_same_hexes(campaign, waiting.draft):
        raise _mismatch(waiting, "That grid no longer has the same hexes as the map.")
    return Job(
        partial(_cut_up, waiting, reader_of(context), campaign.map), long=True, in_place=True
    )


def _mismatch(waiting: Waiting, reason: str) -> Refusal:
    return Refusal(reason, Offer("Back to the grid", ShowFit(waiting.id), main=True))


def _cut_up(waiting: Waiting, read: ReadHexes, map_id: str) -> LaySheets:
    # Imported here, so that Pillow takes up memory in the worker alone.
    from bot.pictures.own_map.sheets import sheets_of

    hexes = read(None).keys()
    if missing := hexes - {*waiting.fit.hexes_on(waiting.draft.size)}:
        raise _mismatch(waiting, f"The map has hex {min(missing)}, which is off this picture.")
    return LaySheets(waiting.id, map_id, sheets_of(waiting.picture(), waiting.fit, hexes))


def lay(context: PartyContext, action: LaySheets) -> Card:
    """The sheets are written as any records are, so that undo puts the old ones back."""
    scene = context.scene
    is_wanted = drafts.discard(context.db, context.campaign, action.draft)
    if not is_wanted or scene.campaign.map != action.map_id:
        raise Refusal("Another map came in meanwhile. Import this picture again.")
    for key in scene.world.sheets.keys() - action.sheets.keys():
        del scene.world.sheets[key]
    scene.world.sheets.update(action.sheets)
    return Card(
        "🗺️ The map has a new picture",
        ["Its terrain, its key and what each party knows are as they were."],
        offers=[
            Offer("True map", ShowTrueMap(whole=True), main=True),
            Offer("The party's map", ShowMap()),
        ],
        mood=Mood.SECRET,
        footer="/undo brings the old picture back",
        private=True,
        in_place=True,
    )
