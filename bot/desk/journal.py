"""The journey's log, as each reader may see it."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import groupby, takewhile
from pathlib import Path

from bot.desk.actions import DownloadLog, ShowDetails, ShowLog, ShowNews
from bot.formats.files import fitted
from bot.render.report import details, summary
from bot.render.text import escape
from bot.request import Job, Present
from bot.sitting import Sitting
from bot.store import log
from bot.store.database import connect
from rules.calendar import DAY, day_of, time_of
from rules.card import Card, File, Offer, Section
from rules.events import GM, PARTY, Changed, Event, Told, seen_by
from rules.refusal import Refusal
from rules.scene import AnyScene


def audiences_of(scene: AnyScene) -> set[int]:
    """For a private reply."""
    own = {who.id for who in scene.party.characters if who.player == scene.actor.user}
    return {PARTY, *own, *([GM] if scene.actor.is_gm else [])}


def show_details(sitting: Sitting, action: ShowDetails) -> Card:
    scene, entry = sitting.scene, log.find(sitting.db, sitting.campaign, action.number)
    if not entry or (not scene.actor.is_gm and (entry.secret or entry.party != scene.party.id)):
        raise Refusal("There are no details of that for you to see.")
    sections = details(seen_by(entry.events, audiences_of(scene)))
    lines = ["This was undone."] if entry.undone else [] if sections else ["Nothing more to tell."]
    offers = [Offer("GM news", ShowNews(entry.number))] if scene.actor.is_gm else []
    return Card(entry.title, lines, sections, offers, private=True)


def _recap(entries: Iterable[log.Entry], audiences: set[int]) -> Iterator[tuple[int, Section]]:
    """Each day's share of each action: its story and what it changed, without the dice."""
    for entry in entries:
        if entry.secret and GM not in audiences:
            continue
        days: dict[int, list[Event]] = {}
        for event in seen_by(entry.events, audiences):
            if isinstance(event, Told):
                event.minor &= event.topic not in ("march", "rested")
                event.text = f"🔒 {event.text}" if event.audience == GM else event.text
            if isinstance(event, Changed) or not event.minor:
                days.setdefault(day_of(event.minute), []).append(event)
        for day, events in sorted(days.items()):
            lines = [line for part in summary(events, {}, whole=True)[0] for line in part.lines]
            starts = day == day_of(entry.began)
            heading = (
                f"{time_of(entry.began)} {entry.title}" if starts else f"{entry.title}, continued"
            )
            yield day, Section(heading, lines)


def show_log(sitting: Sitting, action: ShowLog) -> Card:
    party = sitting.scene.party
    today = day_of(party.minute)
    day = today if action.day is None else action.day
    if not 1 <= day <= today:
        raise Refusal(f"The log runs from Day 1 to Day {today}.")
    entries = log.from_minute(sitting.db, sitting.campaign, party.id, (day - 1) * DAY)
    entries = takewhile(lambda entry: entry.began < day * DAY, entries)
    sections = [part for on, part in _recap(entries, audiences_of(sitting.scene)) if on == day]
    offers = [Offer(f"Day {to}", ShowLog(to)) for to in (day - 1, day + 1) if 1 <= to <= today]
    return Card(
        f"📖 {party.name}, Day {day}",
        [] if sections else ["Nothing is written for this day."],
        sections,
        [*offers, Offer("Download it all", DownloadLog())],
        private=True,
        in_place=True,
    )


def download(sitting: Sitting, _: DownloadLog) -> Job:
    visit, party = sitting.visit, sitting.scene.party
    reader = sitting.campaign, party.id, audiences_of(sitting.scene)
    return Job(partial(_write_recap, visit.path, *reader, party.name, visit.request.upload_limit))


def _write_recap(
    path: Path, campaign: int, party: int, audiences: set[int], name: str, limit: int
) -> Present:
    text = [f"# {escape(name)}"]
    with closing(connect(path, read_only=True)) as db:
        recap = _recap(log.from_minute(db, campaign, party, 0), audiences)
        for day, parts in groupby(recap, key=lambda part: part[0]):
            text.append(f"## Day {day}")
            for _, (heading, lines) in parts:
                text += [f"**{escape(heading)}**", "\n".join(f"- {escape(line)}" for line in lines)]
    file = fitted(File("journal.md", "\n\n".join([*text, ""]).encode()), limit)
    warning = ["It has the GM's secrets, marked 🔒."] if GM in audiences else []
    return Present(Card(f"📖 {name}", warning, file=file, private=True))
