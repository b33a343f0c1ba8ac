"""The second step with a GM's picture: naming the terrain of each group of hexes, and using it.

Pillow is imported inside the functions that a worker runs, so that it takes up memory there alone.
"""

from dataclasses import replace
from functools import partial

from bot.features.maps import picture_draft
from bot.features.maps.actions import GroupHexes, NameGroup, ShowGroups, UsePicture
from bot.features.maps.naming_cards import WHAT_NEXT, groups_card, names_of_groups, replacing_card
from bot.features.maps.new_maps import WriteMap, consequences_of_replacing, ready_to_write
from bot.features.maps.picture_draft import Waiting
from bot.features.maps.swapping import has_the_same_hexes
from bot.pictures.hexes.framing import looks_of
from bot.pictures.hexes.view import Look
from bot.pictures.own_map.fit import Fit
from bot.pictures.own_map.groups import LEFT_OUT, Group
from bot.requests.context import PartyContext
from bot.requests.jobs import Job, Present
from rules.core.action import Action, Press, Role
from rules.core.card import Card, Offer
from rules.core.hex import Hex
from rules.core.linked import linked
from rules.core.refusal import Refusal
from rules.world.maps.authoring.survey import survey_of


class KeepGroups(Action, role=Role.GM, press=Press.NEVER, any_party=True):
    draft: int
    fit: Fit
    groups: list[Group]
    wanted: int


def group(context: PartyContext, action: GroupHexes) -> Job:
    waiting = picture_draft.find(context, action.draft)
    if not action.count and waiting.draft.grouped_fit == waiting.fit:
        return _showing(context, waiting)
    grouping = partial(_grouped, waiting, looks_of(context.scene), action.count)
    return Job(grouping, long=True, in_place=True)


def _grouped(waiting: Waiting, looks: dict[str, Look], count: int) -> KeepGroups:
    from bot.pictures.own_map.grouping import group_hexes
    from bot.pictures.own_map.margins import page_colour
    from bot.pictures.own_map.terrain_guesses import with_choices_kept, with_guesses

    picture, fit = waiting.picture(), waiting.fit
    groups = with_guesses(group_hexes(picture, fit, count), looks, fit, page_colour(picture))
    return KeepGroups(waiting.id, fit, with_choices_kept(groups, waiting.draft.groups), count)


def keep_groups(context: PartyContext, action: KeepGroups) -> Job:
    waiting = picture_draft.find(context, action.draft)
    draft = waiting.draft
    if len(action.groups) <= len(draft.groups) < action.wanted:
        raise Refusal(
            linked("Wayfare can tell no more groups apart. /map paint will set any hex afterwards.")
        )
    draft.fit = draft.grouped_fit = action.fit
    draft.groups, draft.grouping = action.groups, draft.grouping + 1
    picture_draft.save(context, waiting)
    return _showing(context, waiting)


def show(context: PartyContext, action: ShowGroups) -> Job:
    return _showing(context, _find_grouped(context, action.draft), action.start)


def _showing(context: PartyContext, waiting: Waiting, group: int = 0) -> Job:
    names = names_of_groups(context.scene.tables, waiting.draft.groups)
    can_swap = has_the_same_hexes(context.scene.campaign, waiting.draft)
    card = groups_card(context.scene.tables, waiting, group, can_swap=can_swap)
    return Job(partial(_drawn, waiting, names, card), long=True, in_place=True)


def _drawn(waiting: Waiting, names: list[str], card: Card) -> Present:
    from bot.pictures.own_map.previews import draw_groups

    card.file = draw_groups(waiting.picture(), waiting.fit, waiting.draft.groups, names)
    return Present(card)


def _find_grouped(context: PartyContext, draft: int, grouping: int | None = None) -> Waiting:
    waiting = picture_draft.find(context, draft)
    if waiting.draft.grouped_fit != waiting.fit or grouping not in (None, waiting.draft.grouping):
        now = Offer("Show them as they are", GroupHexes(draft), main=True)
        raise Refusal("The grid or the groups have changed since that was offered.", now)
    return waiting


def name(context: PartyContext, action: NameGroup) -> Job:
    waiting = _find_grouped(context, action.draft, action.grouping)
    groups, terrains = waiting.draft.groups, context.scene.tables.terrains
    if action.group not in range(len(groups)) or action.terrain not in (*terrains, LEFT_OUT):
        now = Offer("Choose again", ShowGroups(waiting.id), main=True)
        raise Refusal("That is no longer one of the choices.", now)
    groups[action.group] = replace(groups[action.group], terrain=action.terrain, is_chosen=True)
    picture_draft.save(context, waiting)
    return _showing(context, waiting, action.group)


def use(context: PartyContext, action: UsePicture) -> Card | Job:
    waiting = _find_grouped(context, action.draft, action.grouping)
    water = [key for key, terrain in context.scene.tables.terrains.items() if terrain.water]
    if all(group.terrain in (LEFT_OUT, *water) for group in waiting.draft.groups):
        raise Refusal("That leaves no land for a party to stand on. Give some group a dry terrain.")
    if context.scene.campaign.bounds and not action.replaces:
        return replacing_card(action, consequences_of_replacing(context))
    return Job(partial(_cut_up, waiting, water), long=True, in_place=True)


def _cut_up(waiting: Waiting, water: list[str]) -> WriteMap:
    from bot.pictures.own_map.sheets import sheets_of

    kept = [group for group in waiting.draft.groups if group.terrain != LEFT_OUT]
    hexes = {at: Hex(group.terrain) for group in kept for at in group.hexes}
    survey = survey_of(hexes, water, waiting.fit.grid)
    sheets = sheets_of(waiting.picture(), waiting.fit, hexes)
    return ready_to_write(hexes, sheets, survey, WHAT_NEXT, waiting.id)
