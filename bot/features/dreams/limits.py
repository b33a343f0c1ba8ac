"""Changing how a player's dreams reach them, and what must never be in them."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice
from zlib import crc32

from bot.features.dreams import limit_lines
from bot.features.dreams.actions import SetWishes
from bot.render.pages import MENU_OPTIONS
from bot.requests.context import RequestContext, load_party
from bot.store import people
from rules.core.action import Action, Press
from rules.core.card import Card, Checklist, Mood, Section
from rules.core.names import as_names, choose, fold
from rules.core.refusal import Refusal
from rules.core.words import listed
from rules.dreams.calling import checked_text
from rules.dreams.lifting import without
from rules.dreams.limits import Limit
from rules.dreams.stems import stems
from rules.games.registry import built_in_passages, dream_themes

MOST_WORDS = 40
LONGEST_WORDS = 60
DELIVERIES = as_names(("dm", "private"))
_LONGEST_CHOICE = 100
_EVERYTHING = ("everything", "all", "anything")
_NOTHING = ("nothing", "none")
_AN_EXCEPTION = re.compile(r"\w\W+(but|except|keep|never|no|not|still|without)\b|n['’]t\b", re.I)


class TickThemes(Action, press=Press.ALWAYS):
    checklist: int
    shown: int
    """A fingerprint of the checklist as it was offered."""
    themes: tuple[str, ...] = ()


def set_wishes(context: RequestContext, action: SetWishes) -> Card:
    db, request = context.db, context.request
    wishes = people.wishes_of(db, request.user) or people.Wishes()
    if action.where:
        wishes.by_dm = choose(action.where, DELIVERIES, "way of delivery") == "dm"
    if action.nightmares is not None:
        wishes.nightmares = action.nightmares
    if _AN_EXCEPTION.search(action.allow):
        raise Refusal("Nothing was changed. In allow, name only what may come back.")
    if fold(action.avoid) in _NOTHING:
        raise Refusal("Nothing was changed. To lift all of your limits, give allow: everything.")
    every_theme = [*map(Limit.whole, dream_themes())]
    avoid = every_theme if fold(action.avoid) in _EVERYTHING else _typed(action.avoid)
    allow = _limits(wishes) if fold(action.allow) in _EVERYTHING else _typed(action.allow)
    changes = _change(wishes, avoid, allow)
    people.keep_wishes(db, request.user, wishes)
    if action.where:
        changes += _join_here(context)
    card = _card(wishes, changes, with_checklists=not action.where)
    card.in_place = bool(request.stamp and request.server)
    return card


def _join_here(context: RequestContext) -> list[Section]:
    """Choosing how dreams come, where one has been given a character, is choosing to play them."""
    db, user, party_key = context.db, context.request.user, context.party_here()
    if not party_key or people.has_joined(db, party_key.campaign, user):
        return []
    if not (own := load_party(context, party_key).scene.party.roster_of(user)):
        return []
    people.note_player(db, party_key.campaign, user)
    line = f"You now play {listed(who.name for who in own)}, and your settings apply here."
    return [Section("", [line])]


def tick_themes(context: RequestContext, action: TickThemes) -> Card:
    wishes = people.wishes_of(context.db, context.request.user) or people.Wishes()
    checklists = _checklists(_limits(wishes))
    offered = TickThemes(action.checklist, action.shown)
    now = next((one for one in checklists if one.action == offered), None)
    known = dream_themes()
    had = {theme for checklist in checklists for theme in checklist.ticked}
    ticked = [theme for theme in action.themes if theme in known and theme not in had]
    # An old card lacks the ticks that were added since, which is no wish to lift them.
    unticked = [theme for theme in now.ticked if theme not in action.themes] if now else []
    changes = _change(wishes, [*map(Limit.whole, ticked)], [*map(Limit.whole, unticked)])
    if not now:
        changes.append(Section("", ["That list was out of date, so nothing was lifted."]))
    people.keep_wishes(context.db, context.request.user, wishes)
    card = _card(wishes, changes, with_checklists=True)
    card.in_place = True
    return card


def suggested(typed: str) -> Mapping[str, str]:
    """What was typed is offered too, so that picking a near theme never drops the rest of it."""
    return {
        **dream_themes(),
        **({typed: typed} if 0 < len(typed) <= _LONGEST_CHOICE else {}),
    }


def avoided(context: RequestContext) -> Mapping[str, str]:
    wishes = people.wishes_of(context.db, context.request.user) or people.Wishes()
    themes = dream_themes()
    return {limit.entry: themes.get(limit.entry, limit.entry) for limit in _limits(wishes)}


def _read(entries: Sequence[str]) -> list[Limit]:
    """Reading even one loads every game's dreams, which a table with no limits is spared."""
    return built_in_passages().concordance.read(entries) if any(entries) else []


def _limits(wishes: people.Wishes) -> list[Limit]:
    return _read(wishes.avoid)


def _typed(text: str) -> list[Limit]:
    limits = _read([text])
    if text.strip() and not limits:
        raise Refusal(f"“{text}” has no words in it. Name a theme, such as drowning.")
    for limit in limits:
        checked_text(limit.entry, LONGEST_WORDS, "limit")
    return limits


def _change(wishes: people.Wishes, avoid: Sequence[Limit], allow: Sequence[Limit]) -> list[Section]:
    """Lifting comes first, so that what is both allowed and avoided stays out."""
    if not (avoid or allow):
        return []
    limits = before = _limits(wishes)
    steps = []
    for allowed in allow:
        left = [*dict.fromkeys(without(limits, allowed, dream_themes()))]
        steps.append((allowed, [limit for limit in limits if limit not in left]))
        limits = left
    added = [limit for limit in avoid if stems("nightmares") not in limit.phrases]
    limits = [*dict.fromkeys([*limits, *added])]
    if _count_words(limits) > max(MOST_WORDS, _count_words(before)):
        raise Refusal(f"You can avoid up to {MOST_WORDS} words of your own, and any of the themes.")
    wishes.avoid = [limit.entry for limit in limits]
    if len(added) < len(avoid):
        wishes.nightmares = False
    lifted = [limit_lines.lifted(allowed, gone, limits) for allowed, gone in steps]
    return [Section("", lifted)]


def _count_words(limits: Sequence[Limit]) -> int:
    return sum(bool(limit.meant) for limit in limits)


def _card(wishes: people.Wishes, changes: list[Section], *, with_checklists: bool) -> Card:
    limits = _limits(wishes)
    settings = [
        "Dreams come by DM." if wishes.by_dm else "Dreams wait behind a button in the channel.",
        "Nightmares can come." if wishes.nightmares else "Nightmares are swapped for dreams.",
    ]
    sections = [*changes, *limit_lines.in_force(limits), Section("", settings)]
    footer = "Only you see this · /dream limits · /dream delivery"
    card = Card("🌙 Your dreams", [], sections, mood=Mood.DREAM, footer=footer)
    card.private, card.checklists = True, _checklists(limits) if with_checklists else []
    return card


def _checklists(limits: Sequence[Limit]) -> list[Checklist]:
    kept = {theme for limit in limits for theme in limit.themes}
    by_label = iter(sorted(dream_themes().items(), key=lambda theme: theme[1]))
    checklists: list[Checklist] = []
    while options := dict(islice(by_label, MENU_OPTIONS)):
        ticked = [theme for theme in options if theme in kept]
        action = TickThemes(len(checklists), crc32(" ".join([*options, *ticked]).encode()))
        labels = [*options.values()]
        prompt = f"Tick themes, {labels[0][0]} to {labels[-1][0]}"
        checklists.append(Checklist(prompt, action, "themes", options, ticked))
    return checklists
