"""Several dreams at a glance, for the GM."""

from collections.abc import Sequence
from itertools import islice

from bot.features.dreams.actions import (
    SendAllDreams,
    ShowDreamToGm,
)
from bot.features.dreams.cards import is_open, show_to_gm
from bot.requests.context import PartyContext
from bot.store import dreams
from bot.store.dreams import Dreamt
from rules.core.actions.night import ShowWaitingDreams
from rules.core.card import Card, Menu, Offer, Section
from rules.core.words import first_few
from rules.party import dream_plans
from rules.world.calendar.day_names import DayNames, day_names

LONGEST_GIST = 100
MOST_GISTS = 16
MOST_TITLES = 6
MOST_LISTED = 60


def show_waiting(context: PartyContext, action: ShowWaitingDreams) -> Card:
    """What the GM has left for sleepers, and the dreams that are waiting for the GM."""
    scene, card = context.scene, dream_plans.show_waiting(context.scene, action)
    sleepers = [scene.find(action.character)] if action.character else scene.party.characters
    waiting = dreams.in_review(context.db, context.campaign, [who.id for who in sleepers])
    if drafts := [*islice((dream for dream in waiting if is_open(context, dream)), MOST_LISTED)]:
        card.lines = []
        card.sections.append(Section("To review", [f"{one.name}: {one.title}" for one in drafts]))
        card.menus.insert(0, _menu_of("Review a dream", drafts, day_names(scene)))
    return card


def _menu_of(prompt: str, dreamt: Sequence[Dreamt], names: DayNames) -> Menu:
    offers = [
        Offer(one.name, ShowDreamToGm(one.id), hint=f"{names.on(one.minute)}: {one.title}")
        for one in dreamt
    ]
    return Menu(prompt, offers)


def _gist(dream: Dreamt) -> str:
    """What it was, and what it asked. The GM's own, or a pack's, is known by how it opens."""
    gist = f"{dream.gist}." if dream.gist else dream.text.partition("\n")[0]
    if len(gist) > LONGEST_GIST:
        gist = f"{gist[:LONGEST_GIST].rsplit(' ', 1)[0]}…"
    return f"{dream.title}: {gist} {dream.question}".rstrip()


def add_copies(context: PartyContext, digest: Card, dreamt: Sequence[Dreamt]) -> None:
    """Of one action's dreams: the gist, unless a lone one is all the news or awaits review."""
    if not (dreamt and is_open(context, dreamt[0])):
        return
    has_news = any(section.lines for section in digest.sections)
    if len(dreamt) == 1 and (dreamt[0].status == "review" or not has_news):
        copy = show_to_gm(context, ShowDreamToGm(dreamt[0].id))
        digest.sections += [Section(f"{copy.title} · {dreamt[0].name}", copy.lines), *copy.sections]
        digest.offers += copy.offers
        return
    if len(dreamt) <= MOST_GISTS:
        digest.sections += [
            Section(f"🌙 {own[0].name}", [*map(_gist, own)]) for own in _by_dreamer(dreamt)
        ]
    else:
        digest.sections.append(Section("🌙 Dreams", [*map(_titles, _by_dreamer(dreamt))]))
    drafts = [dream for dream in dreamt if dream.status == "review" and not dream.withdrawn]
    if len(drafts) > 1:
        digest.offers.append(Offer(f"Send all {len(drafts):,}", SendAllDreams(drafts[0].number)))
    if len(dreamt) > MOST_LISTED:
        # Each dream has a button for its dreamer's next.
        dreamt = [own[0] for own in _by_dreamer(drafts or dreamt)]
    prompt = "Review a dream" if drafts else "Read a dream"
    digest.menus.append(_menu_of(prompt, dreamt, day_names(context.scene)))


def _by_dreamer(dreamt: Sequence[Dreamt]) -> list[list[Dreamt]]:
    own: dict[int, list[Dreamt]] = {}
    for dream in dreamt:
        own.setdefault(dream.character, []).append(dream)
    return [*own.values()]


def _titles(own: Sequence[Dreamt]) -> str:
    titles = first_few([dream.title for dream in own], MOST_TITLES)
    return f"{own[0].name}: {' · '.join(titles)}"
