"""Reading earlier dreams again, a page at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice

from bot.features.dreams import hiding
from bot.features.dreams.actions import (
    ShowDream,
    ShowDreamsOf,
    ShowDreamToGm,
    ShowJournal,
)
from bot.features.dreams.cards import day_names_in, is_open, show, show_to_gm
from bot.requests.context import PartyContext, RequestContext
from bot.store import dreams, people, servers
from bot.store.dreams import Dreamt
from rules.core.action import Action
from rules.core.card import Card, Menu, Offer
from rules.core.refusal import Refusal
from rules.core.scene import find_character

JOURNAL_PAGE = 20


def show_journal(context: RequestContext, action: ShowJournal) -> Card:
    """On a server, that server's dreams; in a DM, those of every campaign that one has played."""
    db, request = context.db, context.request

    @cache
    def is_here(campaign: int) -> bool:
        if request.server:
            return servers.server_of(db, campaign) == request.server
        return people.has_joined(db, campaign, request.user)

    own = dreams.of_user(db, request.user, action.before)
    page = _a_page(dream for dream in own if dream.status == "sent" and is_here(dream.campaign))
    if not page:
        lines = ["You have had no dreams yet. They come with sound sleep."]
        lines.append("A GM reads someone else's by giving their character.")
        return Card("🌙 Dream journal", lines, private=True)
    card, wishes = show(context, ShowDream(page[0].id)), people.wishes_of(db, request.user)
    page = [replace(dream, title=hiding.title_for(wishes, dream)) for dream in page]
    _add_index(context, card, page, ShowDream, ShowJournal)
    return card


def show_dreams_of(context: PartyContext, action: ShowDreamsOf) -> Card:
    scene = context.scene
    who = find_character(action.character, scene.party.cast)
    dreamt = dreams.of_character(context.db, context.campaign, who.id, action.before)
    page = _a_page(one for one in dreamt if is_open(context, one))
    if not page:
        raise Refusal(f"{who.name} has had no dreams that you can read.")
    card = show_to_gm(context, ShowDreamToGm(page[0].id))
    _add_index(context, card, page, ShowDreamToGm, lambda before: ShowDreamsOf(who.ref, before))
    return card


def _a_page(newest_first: Iterator[Dreamt]) -> list[Dreamt]:
    """With one more than is shown, if there are earlier ones."""
    return [*islice(newest_first, JOURNAL_PAGE + 1)]


def _add_index(
    context: RequestContext,
    card: Card,
    page: Sequence[Dreamt],
    opens: Callable[[int], Action],
    earlier: Callable[[int], Action],
) -> None:
    shown = page[:JOURNAL_PAGE]
    names = {one: day_names_in(context, one) for one in {dream.campaign for dream in shown}}
    offers = [
        Offer(
            dream.title + " (withdrawn)" * dream.withdrawn,
            opens(dream.id),
            hint=f"{dream.name}, {names[dream.campaign].on(dream.minute)}",
        )
        for dream in shown
    ]
    if len(page) > 1:
        card.menus.append(Menu("Read another", offers))
    if len(page) > len(shown):
        card.offers.append(Offer("Earlier dreams", earlier(shown[-1].id)))
