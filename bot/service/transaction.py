"""One action in one transaction: find the party, admit the user, play, save, and reply."""

from pathlib import Path
from sqlite3 import Connection

from bot.features.camp import panel
from bot.features.pings import schedule
from bot.features.privacy import ownership
from bot.render.custom_ids import Stamp
from bot.requests.context import PartyContext, RequestContext, load_party
from bot.requests.handlers import AnywhereHandler, Outcome, PartyCard
from bot.requests.jobs import Job, Staged
from bot.requests.lookup import find_party
from bot.requests.request import Reply, Request
from bot.service import playing
from bot.service.admission import admit
from bot.service.handlers import HANDLERS
from bot.service.replies import refusal_reply, reply_anywhere, reply_in_party
from bot.service.saving import save
from bot.store import servers
from bot.store.servers import PartyKey
from rules.core.card import Card
from rules.core.refusal import Refusal
from rules.core.whose import asking_who


class Refused(Exception):
    """Rolls the transaction back, and carries the reply that says why."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


def run_transaction(db: Connection, path: Path, request: Request) -> Reply | Job | Staged:
    context, stamp = RequestContext(db, path, request), Stamp()
    try:
        _check_first_handling(db, request)
        if handler := HANDLERS.anywhere.get(type(request.action)):
            return _run_anywhere(context, handler)
        in_party = load_party(context, _party_for(context))
        stamp = in_party.stamp
        return _run_in_party(in_party)
    except Refusal as refusal:
        raise Refused(refusal_reply(refusal, stamp, request.commands)) from None


def _check_first_handling(db: Connection, request: Request) -> None:
    counts = request.action.writes and request.interaction
    if counts and not servers.first_handling(db, request.interaction):
        raise Refusal("That has already been done.")


def _run_anywhere(context: RequestContext, handler: AnywhereHandler) -> Reply | Job | Staged:
    outcome = handler(context, context.request.action)
    if isinstance(outcome, PartyCard):
        return reply_in_party(outcome.context, outcome.card)
    return reply_anywhere(context, outcome) if isinstance(outcome, Card) else outcome


def _party_for(context: RequestContext) -> PartyKey:
    asked = context.request.asked
    finder = HANDLERS.find_party.get(type(asked))
    return finder(context, asked) if finder else find_party(context)


def _run_in_party(context: PartyContext) -> Reply | Job | Staged:
    request = context.request
    admit(context)
    if check := HANDLERS.check.get(type(request.asked)):
        check(context, request.asked)
    owners = ownership.of_party(context.scene.party) if request.action.writes else {}
    wait = panel.wait_of(context.scene) if request.action.writes else None
    outcome = _play(context)
    if not isinstance(outcome, Card):
        return outcome
    if request.action.writes:
        save(context, outcome, owners)
        schedule.keep_up(context)
    if wait:
        panel.keep_true(context, outcome, wait)
    return reply_in_party(context, outcome)


def _play(context: PartyContext) -> Outcome:
    """By a feature's handler, or else by the rules."""
    action, stamp, party = context.request.action, context.request.stamp, context.scene.party
    if handler := HANDLERS.in_party.get(type(action)):
        return asking_who(handler, context, action)
    if stamp and stamp.party not in (0, party.id):
        raise Refusal(f"That party has joined another, and plays on as {party.name}.")
    return playing.play(context)
