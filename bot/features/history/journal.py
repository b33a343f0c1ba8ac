"""The journey's log, as each reader may see it."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import groupby, takewhile
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from bot.features.history.actions import DownloadLog, ShowDetails, ShowLog
from bot.features.notes.actions import ALL_NOTES
from bot.features.notes.listing import minute_of, note_line
from bot.formats.files import fitted
from bot.render.event_lines import details, event_line
from bot.render.ledger import people_lines, store_lines
from bot.render.text import escape
from bot.requests.context import PartyContext
from bot.requests.gm_calls import ShowNews
from bot.requests.jobs import Job, Present
from bot.requests.log_spans import LogSpan, log_spans_of
from bot.store import log
from bot.store.database import connect
from bot.store.sizes import is_large
from rules.core.card import Card, File, Offer, Section
from rules.core.events import (
    GM,
    PARTY,
    Changed,
    Event,
    Marched,
    Rolled,
    Subject,
    Told,
    last_minute,
    outlasts_its_day,
    seen_by,
)
from rules.core.folding import folded
from rules.core.game_time import DAY, day_of, time_of
from rules.core.note import Note
from rules.core.other_parties import party_now
from rules.core.refusal import Refusal
from rules.core.units import Units
from rules.engine.game import GameScene
from rules.world.calendar.day_names import DayNames, day_names
from rules.world.calendar.typed_dates import read_past_date

_LANDMARKS = (Subject.MARCH, Subject.MET, Subject.FACED, Subject.RESTED)
"""Topics that a reply leaves for Details, but by which a reader follows the journey."""


class _Reader(NamedTuple):
    """Someone reading in private."""

    is_gm: bool
    characters: dict[int, int]
    """Their own, each with the action at which it became theirs."""
    units: Units

    def sees(self, entry: log.Entry) -> list[Event]:
        own = {who for who, since in self.characters.items() if since <= entry.number}
        return seen_by(folded(entry.events), {PARTY, *own, *([GM] if self.is_gm else [])})


def _reader_of(scene: GameScene) -> _Reader:
    own = scene.party.roster_of(scene.actor.user)
    return _Reader(scene.actor.is_gm, {who.id: who.played_since for who in own}, scene.units)


def show_details(context: PartyContext, action: ShowDetails) -> Card:
    scene, entry = context.scene, log.find(context.db, context.campaign, action.number)
    is_public = entry and not entry.secret and party_now(scene.world, entry.party) is scene.party
    if not entry or not (is_public or scene.actor.is_gm):
        raise Refusal("There are no details of that for you to see.")
    sections = details(_reader_of(scene).sees(entry), day_names(scene), scene.units)
    lines = ["This was undone."] if entry.undone else [] if sections else ["Nothing more to tell."]
    offers = [Offer("GM news", ShowNews(entry.number))] if scene.actor.is_gm else []
    return Card(entry.title, lines, sections, offers, private=True)


class _Episode(NamedTuple):
    """One day's share of one action."""

    day: int
    heading: str
    """Empty on all but the day on which its story opens."""
    events: list[Event]


def _episodes(entries: Iterable[log.Entry], reader: _Reader) -> Iterator[_Episode]:
    """A panel that is drawn again and again at one moment is headed once."""
    printed: list[tuple[int, str]] = []
    for entry in entries:
        events = [event for event in reader.sees(entry) if _is_notable(event)]
        if entry.secret and not (reader.is_gm and events):
            continue
        days = _by_day(events, first=day_of(entry.began))
        opening, heading = _opening(entry, events)
        printed = [one for one in printed if one[0] == entry.ended]
        this = entry.ended, heading
        if printed[-1:] == [this] or (this in printed and not events):
            heading = ""
        else:
            printed.append(this)
        for day in sorted({opening, *days}):
            yield _Episode(day, heading if day == opening else "", days.get(day, []))


def _by_day(events: Iterable[Event], first: int) -> dict[int, list[Event]]:
    """A total over many days is true only on the last of them."""
    days: dict[int, list[Event]] = {}
    for event in events:
        minute = last_minute(event) if isinstance(event, Changed) else event.minute
        days.setdefault(max(first, day_of(minute)), []).append(event)
    return days


def _opening(entry: log.Entry, events: list[Event]) -> tuple[int, str]:
    """The day on which the entry's story opens, and its heading there."""
    title = f"🔒 {entry.title}" if entry.secret else entry.title
    story = (day_of(event.minute) for event in events if not isinstance(event, Changed))
    # A march is dated from setting out. Any other title tells how things stood afterwards.
    dated = entry.began if any(map(_is_march, events)) else entry.ended
    day = max(day_of(entry.began), min(story, default=day_of(dated)))
    return day, f"{time_of(dated)} {title}" if day == day_of(dated) else title


def _is_march(event: Event) -> bool:
    """Entries from format 1 have only words for one."""
    return isinstance(event, Marched) or (isinstance(event, Told) and event.topic is Subject.MARCH)


def _is_notable(event: Event) -> bool:
    if isinstance(event, Changed):
        return True
    return not event.minor or (isinstance(event, Told) and event.topic in _LANDMARKS)


def _day_told(day: Iterable[_Episode], names: DayNames, units: Units) -> list[Section]:
    """The story, and then what the whole day changed. Dice appear only where no words do."""
    sections = []
    changes: list[Changed] = []
    for _, heading, events in day:
        told: list[Event] = [event for event in events if isinstance(event, Told | Marched)]
        story = told or [event for event in events if isinstance(event, Rolled)]
        lines = [event_line(event, names, units).strip() for event in story]
        if heading or lines:
            sections.append(Section(heading, lines))
        changes += [event for event in events if isinstance(event, Changed)]
    return [*sections, *_ledgers(changes, names)]


def _ledgers(changes: list[Changed], names: DayNames) -> Iterator[Section]:
    totals = [change for change in changes if outlasts_its_day(change)]
    todays = [change for change in changes if not outlasts_its_day(change)]
    if totals:
        since = names.on(min(change.minute for change in totals))
        yield Section(f"Since {since}", store_lines(totals, {}) + people_lines(totals))
    if todays:
        yield Section("Over the day", store_lines(todays, {}) + people_lines(todays))


def _entries(
    db: Connection, campaign: int, line: list[LogSpan], minute: int
) -> Iterator[log.Entry]:
    for span in reversed(line):
        for entry in log.from_minute(db, campaign, span.party, minute):
            if entry.began > span.until:
                break
            if span.holds(entry):
                yield entry


def _lines(spans: list[LogSpan]) -> dict[str, list[LogSpan]]:
    """The party's own story, and then by name that of each party that has joined it."""
    lines: dict[str, list[LogSpan]] = {}
    for span in spans:
        lines.setdefault(span.joined_as, []).append(span)
    return lines


def _headed(name: str, day: list[Section]) -> list[Section]:
    return [Section(f"🔀 {name}, before joining", []), *day] if name and day else day


def _notes_by_day(
    scene: GameScene, spans: list[LogSpan], notes: Iterable[Note]
) -> dict[int, list[str]]:
    days: dict[int, list[str]] = {}
    for note in notes:
        if any(span.holds(note) for span in spans):
            days.setdefault(day_of(minute_of(scene, note)), []).append(note_line(scene, note))
    return days


def show_log(context: PartyContext, action: ShowLog) -> Card:
    scene, party = context.scene, context.scene.party
    today, names = day_of(party.minute), day_names(scene)
    day = today if action.day is None else action.day
    if action.typed:
        day = read_past_date(names.almanac, action.typed, today)
    if not 1 <= day <= today:
        raise Refusal(f"The log runs from {names.of(1)} to {names.of(today)}.")
    spans, dawn = log_spans_of(context), (day - 1) * DAY
    written = context.notes.between(dawn, None if day == today else day * DAY - 1)
    notes = _notes_by_day(scene, spans, written).get(day, [])
    told = [Section("", notes)] if notes else []
    for name, line in _lines(spans).items():
        entries = _entries(context.db, context.campaign, line, dawn)
        episodes = _episodes(takewhile(lambda e: e.began < day * DAY, entries), _reader_of(scene))
        share = (one for one in episodes if one.day == day)
        told += _headed(name, _day_told(share, names, scene.units))
    # A page leaves out a heading that has nothing beneath it.
    sections = [part if part.lines else Section("", [part.heading]) for part in told]
    offers = [Offer(names.of(to), ShowLog(to)) for to in (day - 1, day + 1) if 1 <= to <= today]
    return Card(
        f"📖 {party.name}, {names.in_full(day)}",
        [] if sections else ["Nothing is written for this day."],
        sections,
        [*offers, *([ALL_NOTES] if notes else []), Offer("Download it all", DownloadLog())],
        footer=f"Day {day} of {today}" if names.almanac else "",
        private=True,
        in_place=True,
    )


def download(context: PartyContext, _: DownloadLog) -> Job:
    scene, spans = context.scene, log_spans_of(context)
    notes = _notes_by_day(scene, spans, context.notes.whole())
    story = context.campaign, spans, notes, _reader_of(scene), scene.party.name
    names = DayNames(day_names(scene).almanac)
    return Job(
        partial(_write_journal, context.path, *story, names, context.request.upload_limit),
        long=is_large(context.db, context.campaign),
    )


def _write_journal(
    path: Path,
    campaign: int,
    spans: list[LogSpan],
    notes: dict[int, list[str]],
    reader: _Reader,
    name: str,
    names: DayNames,
    limit: int,
) -> Present:
    days = {day: [_markdown(Section("", lines))] for day, lines in notes.items()}
    with closing(connect(path, read_only=True)) as db:
        for joined_as, line in _lines(spans).items():
            episodes = _episodes(_entries(db, campaign, line, 0), reader)
            for day, share in groupby(episodes, key=lambda episode: episode.day):
                told = _headed(joined_as, _day_told(share, names, reader.units))
                days.setdefault(day, []).extend(map(_markdown, told))
    text = [f"# {escape(name)}"]
    for day in sorted(days):
        text += [f"## {escape(names.in_full(day))}", *days[day]]
    file = fitted(File("journal.md", ("\n\n".join(text) + "\n").encode()), limit)
    warning = ["It has the GM's secrets, marked 🔒."] if reader.is_gm else []
    return Present(Card(f"📖 {name}", warning, file=file, private=True))


def _markdown(section: Section) -> str:
    heading = f"**{escape(section.heading)}**" if section.heading else ""
    items = ["- " + escape(line).replace("\n", "\n  ") for line in section.lines]
    return "\n\n".join(filter(None, (heading, "\n".join(items))))
