"""The GM's own calendar coming in. Its file is read and described in the worker."""

from functools import partial
from pathlib import PurePath

from bot.features.imports.actions import ALL_PUBLIC, NO_NOTES, ImportCalendar
from bot.features.imports.calendar_summary import note_lines, year_lines
from bot.formats.calendars.reader import (
    LARGEST_CALENDAR_FILE,
    ImportedCalendar,
    Wanted,
    read_calendar,
)
from bot.formats.text import decode
from bot.requests.context import PartyContext
from bot.requests.jobs import Job
from rules.core.action import Action, Press, Role
from rules.core.actions.calendar import ShowMonth
from rules.core.campaign import Dating
from rules.core.card import Card, Mood, Offer, Section
from rules.core.game_time import day_of
from rules.core.schema.calendar import IMPORTED
from rules.core.words import capitalised, counted
from rules.engine.time.dating import redate
from rules.world.calendar.almanac import Almanac, almanac_of
from rules.world.calendar.occasions import add_occasions, every_occasion, remove_occasion


class UseImportedCalendar(Action, role=Role.GM, press=Press.NEVER):
    found: ImportedCalendar
    today: int
    """The ordinal of the file's own date."""
    year: list[str]
    notes: list[str]


def ask_calendar_reader(_: PartyContext, action: ImportCalendar) -> Job:
    stem = PurePath(action.file_name).stem.replace("_", " ").replace("-", " ")
    wanted = Wanted(
        action.name,
        capitalised(stem),
        with_notes=action.notes != NO_NOTES,
        all_public=action.notes == ALL_PUBLIC,
    )
    return Job(partial(_calendar_in, wanted), largest_upload=LARGEST_CALENDAR_FILE, long=True)


def _calendar_in(wanted: Wanted, content: bytes) -> UseImportedCalendar:
    found = read_calendar(decode(content), wanted)
    almanac = Almanac.starting(found.calendar, 1)
    notes = note_lines(almanac, found.occasions) if wanted.with_notes else ["None were asked for."]
    return UseImportedCalendar(found, almanac.first_day, year_lines(almanac), notes)


def use_calendar(context: PartyContext, action: UseImportedCalendar) -> Card:
    scene, found = context.scene, action.found
    today, earlier = day_of(scene.party.minute), almanac_of(scene)
    replaced = [one for one in every_occasion(scene.world) if one.is_imported]
    for occasion in replaced:
        remove_occasion(scene, occasion)
    redate(scene, Dating(IMPORTED, action.today - today + 1, kept=True), found.calendar)
    # Added last, or they would be reported among the events that the new dates have moved.
    add_occasions(scene, found.occasions)

    almanac = almanac_of(scene)
    assert almanac
    now = almanac.full_name_of(today)
    was = earlier.full_name_of(today) if earlier else f"Day {today}"
    lines = [f"Today is {now}"]
    if was != now:
        lines.append(f"It was called {was}, and no time has passed. /calendar set changes it.")
    notes = [*action.notes]
    if replaced:
        notes.append(f"Removed the last import's {counted(len(replaced), 'note')}.")
    return Card(
        f"📅 {found.calendar.name} imported",
        lines,
        [
            Section("The year", action.year),
            Section("Notes", notes),
            Section("Changed or left out", found.remarks),
        ],
        [Offer("Show the month", ShowMonth())],
        mood=Mood.SECRET,
        footer="/undo takes it all back.",
        private=True,
    )
