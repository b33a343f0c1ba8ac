"""Simple Calendar's notes, which are Foundry's journal entries."""

import re
from collections.abc import Iterator

from bot.formats.calendars import simple_file as file
from bot.formats.calendars.notes import NO_SUCH_DAY, Note
from bot.formats.calendars.remarks import Remarks
from bot.formats.calendars.simple_calendar import date_of
from rules.core.game_time import DAY, HOUR
from rules.core.occasion import Monthly, OnDate, Recurrence, Weekly, Yearly
from rules.world.calendar.dates import Dates

_INHERITS, _MAY_READ = -1, 2
_WEEKLY, _MONTHLY, _YEARLY = 1, 2, 3
_SECRET_BLOCK = re.compile(r"""class\s*+=\s*+["']?[\w\s-]{0,200}?\bsecret\b""", re.IGNORECASE)


def notes_from(
    notes: list[file.Note], general: file.General, dates: Dates, remarks: Remarks
) -> Iterator[Note]:
    for note in notes:
        when = _recurrence(note.data, dates)
        if when is None:
            remarks.add(NO_SUCH_DAY, note.name)
            continue
        html = "<p>".join([note.content, *(page.content or "" for page in note.pages)])
        yield Note(
            note.name,
            html,
            when,
            is_public=_is_public(note.ownership, general),
            time=_time(note.data),
            days=_days(note.data, dates),
            has_secret_part=bool(_SECRET_BLOCK.search(html)) or any(map(_is_hidden, note.pages)),
        )


def _is_public(ownership: dict[str, int], general: file.General) -> bool:
    """Open to all by default, or to each user as a world whose notes are visible makes them."""
    users = [level for user, level in ownership.items() if user != "default"]
    is_open = ownership.get("default", 0) >= _MAY_READ
    is_shared = general.note_default_visibility and _MAY_READ in users
    return (is_open or is_shared) and all(level >= _MAY_READ for level in users)


def _is_hidden(page: file.Page) -> bool:
    return any(_INHERITS < level < _MAY_READ for level in page.ownership.values())


def _recurrence(data: file.NoteData, dates: Dates) -> Recurrence | None:
    start, calendar = data.start_date, dates.calendar
    if not 0 <= start.month < len(calendar.months):
        return None
    month, day = calendar.months[start.month], start.day + 1
    if data.repeats == _YEARLY:
        # A leap day's note may be filed under a year that lacks it.
        return Yearly(month.name, day) if 1 <= day <= month.most_days else None
    if not (date := date_of(dates, start)):
        return None
    if data.repeats == _MONTHLY:
        return Monthly(day)
    if data.repeats == _WEEKLY:
        weekday = dates.weekday_of(date)
        return None if weekday is None else Weekly(calendar.week[weekday])
    return OnDate(date.year, month.name, day)


def _time(data: file.NoteData) -> int | None:
    return None if data.all_day else (data.start_date.hour * HOUR + data.start_date.minute) % DAY


def _days(data: file.NoteData, dates: Dates) -> int:
    first, last = date_of(dates, data.start_date), date_of(dates, data.end_date or data.start_date)
    return dates.ordinal_of(last) - dates.ordinal_of(first) + 1 if first and last else 1
