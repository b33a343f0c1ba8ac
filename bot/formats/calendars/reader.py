"""Telling which program a calendar came from, and saying what is wrong with one."""

import re
from typing import Any, NamedTuple

from pydantic import ValidationError

from bot.formats.calendars import (
    fantasy_calendar,
    fantasy_file,
    fantasy_notes,
    simple_calendar,
    simple_file,
    simple_notes,
)
from bot.formats.calendars.fantasy_year import Layout
from bot.formats.calendars.names import distinct, one_line
from bot.formats.calendars.notes import check_note_count, occasions_from
from bot.formats.calendars.remarks import Remarks
from bot.formats.files import MEGABYTE
from bot.formats.json_text import parsed_json
from bot.formats.lines import quoted
from rules.core.linked import linked
from rules.core.names import choose
from rules.core.occasion import Occasion
from rules.core.refusal import Refusal
from rules.core.schema.calendar import Calendar
from rules.core.words import listed
from rules.world.calendar.dates import Dates

LARGEST_CALENDAR_FILE = 5 * MEGABYTE
_ADVICE = "Attach the JSON file that Simple Calendar or Fantasy Calendar exports."
_KEY_OF_AN_EXPORT = re.compile(r'"(?:static_data|leapYear|monthSettings)"\s*:')


class Wanted(NamedTuple):
    name: str = ""
    """Which calendar of several, or what to call the only one."""
    file_name: str = ""
    with_notes: bool = True
    all_public: bool = False


class ImportedCalendar(NamedTuple):
    calendar: Calendar
    occasions: list[Occasion]
    remarks: list[str]


def is_an_export(text: str) -> bool:
    """Enough to tell someone who has attached one to the wrong command."""
    return text.lstrip().startswith("{") and bool(_KEY_OF_AN_EXPORT.search(text))


def read_calendar(text: str, wanted: Wanted) -> ImportedCalendar:
    if not text.lstrip().startswith(("{", "[")):
        raise Refusal(
            linked("That file is not JSON. {} A pack goes to /campaign homebrew.", _ADVICE)
        )
    try:
        match document := parsed_json(text, _ADVICE):
            case {"static_data": _}:
                return _fantasy(document, wanted)
            case {"calendars": _}:
                return _simple_export(document, wanted)
            case {"calendar": _}:
                return _simple(document, _name(wanted), wanted)
            case {"monthSettings": _}:
                raise Refusal(
                    "That is from version 1 of Simple Calendar. "
                    "Import it into a later version, and export it from there."
                )
    except ValidationError as invalid:
        raise Refusal(_problem(invalid)) from None
    raise Refusal(f"That JSON has no calendar that I know. {_ADVICE}")


def _name(wanted: Wanted, in_file: str = "") -> str:
    names = map(one_line, (wanted.name, in_file, wanted.file_name))
    return next(filter(None, names), "Imported calendar")


def _simple_export(document: dict[str, Any], wanted: Wanted) -> ImportedCalendar:
    export = simple_file.Export.model_validate(document)
    names = distinct((one.name for one in export.calendars), "Calendar", Remarks())
    if not names:
        raise Refusal("That export has no calendar. Tick one when you export it.")
    if len(names) == 1:
        at, name = 0, _name(wanted, export.calendars[0].name)
    elif wanted.name:
        name = choose(wanted.name, dict(zip(names, names, strict=True)), "calendar in that file")
        at = names.index(name)
    else:
        raise Refusal(
            f"That export has {len(names)} calendars. Import it again with “name” set to "
            f"{listed(map(quoted, names[:20]), 'or')}."
        )
    notes = export.notes.get(export.calendars[at].id, [])
    return _simple({"calendar": document["calendars"][at], "notes": notes}, name, wanted)


def _simple(document: dict[str, Any], name: str, wanted: Wanted) -> ImportedCalendar:
    preset, remarks = simple_file.Preset.model_validate(document), Remarks()
    calendar = simple_calendar.calendar_from(preset.calendar, name, remarks)
    if not wanted.with_notes:
        return ImportedCalendar(calendar, [], remarks.lines())
    check_note_count(len(preset.notes))
    entries = simple_file.Notes(notes=preset.notes).notes
    notes = simple_notes.notes_from(entries, preset.calendar.general, Dates(calendar), remarks)
    occasions = occasions_from(notes, remarks, all_public=wanted.all_public)
    return ImportedCalendar(calendar, occasions, remarks.lines())


def _fantasy(document: dict[str, Any], wanted: Wanted) -> ImportedCalendar:
    export, remarks = fantasy_file.Export.model_validate(document), Remarks()
    layout = Layout(export, _name(wanted, export.name), remarks)
    calendar = fantasy_calendar.calendar_from(export, layout, remarks)
    if not wanted.with_notes:
        return ImportedCalendar(calendar, [], remarks.lines())
    check_note_count(len(export.events))
    events = fantasy_file.Events.model_validate(document)
    notes = fantasy_notes.notes_from(events, export.static_data, layout, calendar, remarks)
    occasions = occasions_from(notes, remarks, all_public=wanted.all_public)
    return ImportedCalendar(calendar, occasions, remarks.lines())


def _problem(invalid: ValidationError) -> str:
    error = invalid.errors(include_url=False, include_input=False)[0]
    steps = [f"no. {step + 1}" if isinstance(step, int) else step[:40] for step in error["loc"]]
    place = " › ".join(steps or [invalid.title.lower()])
    match error["type"]:
        case "value_error":
            return f"That {place} {error['ctx']['error']}. Change it, and export it again."
        case "missing":
            fault = "is missing"
        case "too_long":
            fault = f"has more than {error['ctx']['max_length']:,} entries"
        case "too_short":
            fault = "is empty"
        case "model_type" | "dict_type":
            fault = "should be an object in { }"
        case "string_pattern_mismatch":
            fault = "should read like 400,!100,4"
        case _:
            fault = error["msg"].removeprefix("Input ").removeprefix("String ").split(", unable")[0]
    is_of_notes = invalid.title in (simple_file.Notes.__name__, fantasy_file.Events.__name__)
    way_on = "set “notes” to none" if is_of_notes else "export it again"
    return f"I can't read that calendar: “{place}” {fault}. Mend that, or {way_on}."
