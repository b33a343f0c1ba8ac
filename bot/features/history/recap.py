"""The story since last time, in one message."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import ceil
from typing import NamedTuple

from bot.features.history import standing
from bot.features.history.actions import ShowLog, ShowRecap, ShowSecretRecap
from bot.features.history.since import beginnings
from bot.features.history.story import (
    Beat,
    Weight,
    beats_of,
    has_marched_untold,
    road_lines,
    story_lines,
)
from bot.features.notes.listing import minute_of, note_line
from bot.render.pages import PAGE_LENGTH, Stretch
from bot.render.text import escape
from bot.requests.context import PartyContext
from bot.requests.log_spans import LogSpan, log_spans_of
from bot.requests.request import Reply
from bot.store import log, recaps
from rules.core.card import Card, Mood, Offer, Section
from rules.core.events import GM, PARTY, Event, Marched, Subject, Told, seen_by
from rules.core.game_time import day_of
from rules.core.scene import IDS_PER_ACTION
from rules.engine.pauses.decisions import offers_now
from rules.engine.status import status
from rules.world.calendar.day_names import day_names
from rules.world.maps.crossing.bearings import TRAIL_HEXES

MOST_ACTIONS = 400
MOST_SPANS = 8
MOST_READ = 1_500_000
"""Characters of stored events. A story with more loses its beginning, and its title says so."""
ROOM_FOR_A_PART = 330
"""Of the message, for each of those after the story."""
_HEADINGS = 200
"""Room for them, and for the lines that count what is left out."""

Recap = ShowRecap | ShowSecretRecap


class _Told(NamedTuple):
    """One action, as the reader may know it."""

    head: log.Head
    whose: str
    events: list[Event]


def show(context: PartyContext, action: Recap) -> Card:
    scene, is_secret = context.scene, isinstance(action, ShowSecretRecap)
    spans = log_spans_of(context, MOST_SPANS)
    heads = _heads(context, spans, with_secrets=is_secret)
    first = _beginning(context, [head for head, whose in heads if not whose], action.before)
    wanted = [(head, whose) for head, whose in heads if head.number >= first]
    told = [*_read(context, wanted, {PARTY, GM} if is_secret else {PARTY})][::-1]
    own = [one for one in told if not one.whose]
    events = [event for one in own for event in one.events]
    began = min((one.head.began for one in own), default=scene.party.minute)
    is_whole = len(told) == len(wanted)
    first = first if is_whole and len(heads) < MOST_ACTIONS else max(first, told[0].head.number)

    card = Card(_title(context, began), road_lines(events, scene.units.distance))
    card.sections = _standing(context, is_secret=is_secret)
    beats = [*_newcomers(context, own)]
    for whose in dict.fromkeys(one.whose for one in told):
        beats += beats_of((one.events for one in told if one.whose == whose), whose)
    beats += _notes(context, spans, first)
    story = story_lines(beats, day_names(scene), _room_left(card))
    if not (story or card.lines):
        story = [
            "Nothing to tell of." if began < scene.party.minute else "The story has yet to begin."
        ]
    card.sections.insert(0, Section("", story))
    card.offers = offers_now(scene) if scene.party.pending else []
    card.offers.append(Offer("Journal", ShowLog(day_of(began))))
    if is_whole and any(head.number < first for head, _ in heads):
        card.offers.append(Offer("Further back", type(action)(first)))
    card.footer, card.mood = status(scene), Mood.SECRET if is_secret else Mood.ROAD
    card.private = is_secret or bool(action.before)
    card.in_place = bool(action.before)
    context.retold = _way(context, own, events)
    return card


def _heads(
    context: PartyContext, spans: list[LogSpan], *, with_secrets: bool
) -> list[tuple[log.Head, str]]:
    """The latest first, each with its party's name if that was then another party."""
    heads = [
        (head, span.joined_as)
        for span in spans
        for head in log.back_from(
            context.db,
            context.campaign,
            span.party,
            span.until,
            MOST_ACTIONS,
            with_secrets=with_secrets,
        )
        if span.holds(head)
    ]
    return sorted(heads, reverse=True)[:MOST_ACTIONS]


def _beginning(context: PartyContext, heads: list[log.Head], before: int) -> int:
    """0 for as far back as a recap goes."""
    marks = [
        mark
        for party in {head.party for head in heads}
        for mark in recaps.marks(context.db, context.campaign, party, MOST_ACTIONS)
    ]
    firsts = beginnings(heads, marks, context.request.now)
    return next((first for first in firsts if first < before or not before), 0)


def _read(
    context: PartyContext, heads: list[tuple[log.Head, str]], audiences: set[int]
) -> Iterator[_Told]:
    room = MOST_READ
    for head, whose in heads:
        entry = log.find(context.db, context.campaign, head.number)
        if not entry or room <= 0:
            return
        room -= len(entry.stored_events)
        events = seen_by(entry.story, audiences)
        if entry.topic:
            events.insert(0, Told(entry.began, f"{entry.title}.", Subject(entry.topic)))
        if entry.secret:
            events = [replace(event, audience=GM) for event in events]
        yield _Told(head, whose, events)


def _newcomers(context: PartyContext, own: list[_Told]) -> Iterator[Beat]:
    """A character's id is made from the action that brought them in."""
    minutes = {one.head.number: one.head.began for one in own}
    joined: dict[int, list[str]] = {}
    for who in context.scene.party.cast:
        if who.kind != "mount" and (number := who.id // IDS_PER_ACTION) in minutes:
            joined.setdefault(minutes[number], []).append(who.name)
    for minute, names in joined.items():
        verb = "joins" if len(names) == 1 else "join"
        yield Beat(minute, Weight.MILESTONE, f"👋 {standing.some_of(names)} {verb} the party.")


def _notes(context: PartyContext, spans: list[LogSpan], first: int) -> Iterator[Beat]:
    scene = context.scene
    for note in context.notes.from_action(first):
        if any(span.holds(note) for span in spans):
            yield Beat(minute_of(scene, note), Weight.NOTE, note_line(scene, note))


def _title(context: PartyContext, began: int) -> str:
    names, party = day_names(context.scene), context.scene.party
    first, last = day_of(began), day_of(party.minute)
    return f"📖 {party.name} · {names.of(last) if first == last else names.span(first, last)}"


def _standing(context: PartyContext, *, is_secret: bool) -> list[Section]:
    parts = {
        "The party": standing.party_lines(context.scene),
        "Ahead": standing.waiting(context.scene),
        "🔒 Loose ends": standing.loose_ends(context) if is_secret else [],
    }
    return [Section(name, standing.within(lines, ROOM_FOR_A_PART)) for name, lines in parts.items()]


def _room_left(card: Card) -> int:
    lines = [*card.lines, *(line for section in card.sections for line in section.lines)]
    return PAGE_LENGTH - _HEADINGS - len(escape("\n".join(lines)))


def _way(context: PartyContext, own: list[_Told], events: list[Event]) -> Stretch | None:
    """The trail has no dates, so as much of it is taken as the marches could have covered."""
    scene, position = context.scene, context.scene.party.position
    miles = sum(event.miles for event in events if isinstance(event, Marched))
    steps = TRAIL_HEXES if has_marched_untold(events) else ceil(round(miles / scene.grid.miles, 2))
    if not (position and steps and len(position.trail) > 1):
        return None
    return Stretch(context.campaign, scene.party.id, own[-1].head.number, position.believed, steps)


def after_telling(context: PartyContext, _: Recap, reply: Reply) -> None:
    """Only one that the whole table has seen, at a member's asking, is the last recap."""
    scene, request = context.scene, context.request
    reply.pages[-1].stretch = context.retold
    is_member = scene.actor.is_gm or scene.party.roster_of(request.user)
    is_at_the_table = scene.party.channel in (request.channel, request.parent)
    if is_member and is_at_the_table and not reply.card.private:
        reply.once_shown = partial(
            recaps.mark, campaign=context.campaign, party=scene.party.id, number=scene.serial
        )
