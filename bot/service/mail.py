"""What a letter says when its time comes, and what follows from its arriving or not."""

from collections.abc import Callable
from pathlib import Path
from sqlite3 import Connection

from bot.features.camp.panel import EDIT
from bot.features.dreams import delivery
from bot.features.news import inbox
from bot.features.pings import calling
from bot.render.pages import PAGES, Page
from bot.requests.context import RequestContext
from bot.requests.request import Request
from bot.store import letters, panels, pings
from bot.store.letters import Letter, MessageId, Route
from bot.store.servers import PartyKey
from rules.core.action import View
from rules.core.refusal import Refusal

_OPENERS: dict[str, Callable[[RequestContext, Letter], list[Page]]] = {
    Route.GM: inbox.open_letter,
    Route.PING: calling.open_letter,
}


def _as_the_bot(db: Connection, path: Path) -> RequestContext:
    return RequestContext(db, path, Request(action=View()))


def pages_of(db: Connection, path: Path, letter: Letter) -> list[Page]:
    """GM news, dreams and pings hold no words, and show things as they now stand."""
    if letter.route == Route.PARTY:
        return PAGES.validate_json(letter.content)
    if letter.route == Route.PANEL:
        return [EDIT.validate_json(letter.content).page]
    open_letter = _OPENERS.get(letter.route, delivery.open_letter)
    try:
        return open_letter(_as_the_bot(db, path), letter)
    except Refusal:
        return []


def message_to_amend(db: Connection, letter: Letter) -> MessageId | None:
    if letter.route == Route.PANEL:
        return letter.address, EDIT.validate_json(letter.content).message
    return delivery.message_of(db, letter)


def note_page_sent(db: Connection, letter: Letter, message: MessageId, pages: list[Page]) -> None:
    (letters.turn_page if letter.sent + 1 < len(pages) else letters.done)(db, letter)
    if letter.route == Route.DREAMER:
        delivery.note_arrival(db, letter, message)
    else:
        note_shown(db, PartyKey(letter.campaign, letter.party), pages[letter.sent], message)


def note_shown(db: Connection, party: PartyKey, page: Page, message: MessageId) -> None:
    """Remember a public message that is to be kept up to date, or linked to."""
    if page.is_camp_panel:
        panels.note(db, party, message)
    if page.shows_wait:
        pings.note_message(db, party, message)


def give_up(db: Connection, path: Path, letter: Letter) -> None:
    letters.give_up(db, letter)
    if letter.route == Route.DREAMER:
        delivery.announce_undelivered(_as_the_bot(db, path), letter)
    elif letter.route == Route.GM:
        inbox.announce_undelivered(_as_the_bot(db, path), letter)
