"""A file's notes as the calendar's events."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from bot.formats.calendars.names import one_line
from bot.formats.calendars.remarks import Remarks
from bot.formats.lines import clean
from bot.formats.tables.markup import plain_text
from rules.core.occasion import LONGEST_NOTE, LONGEST_TITLE, Occasion, Recurrence
from rules.core.refusal import Refusal
from rules.core.words import clip
from rules.roll_tables.rolling import plain_links
from rules.world.calendar.occasions import MOST_IN_A_RECORD, MOST_OCCASIONS

NO_SUCH_DAY = "Notes left out, since their day does not exist"


class Note(NamedTuple):
    title: str
    html: str
    when: Recurrence
    is_public: bool
    time: int | None = None
    days: int = 1
    has_secret_part: bool = False


def check_note_count(count: int) -> None:
    if count > MOST_OCCASIONS:
        raise Refusal(
            f"That calendar has {count:,} notes, and the most is {MOST_OCCASIONS:,}. "
            "Delete some, or import it with “notes” set to none."
        )


def occasions_from(notes: Iterable[Note], remarks: Remarks, *, all_public: bool) -> list[Occasion]:
    occasions, taken = [], Counter[Recurrence]()
    for note in notes:
        taken[note.when] += 1
        if taken[note.when] > MOST_IN_A_RECORD:
            remarks.add(f"Notes left out, since a day holds {MOST_IN_A_RECORD}", _title(note))
        else:
            occasions.append(_occasion(note, note.is_public or all_public, remarks))
    return [*dict.fromkeys(occasions)]


def _title(note: Note) -> str:
    return one_line(note.title, LONGEST_TITLE) or "Untitled"


def _occasion(note: Note, is_public: bool, remarks: Remarks) -> Occasion:
    title = _title(note)
    text = plain_links(clean(plain_text(note.html)[: 4 * LONGEST_NOTE])).strip()
    if note.days > 1:
        text = f"Lasts {note.days:,} days. {text}".strip()
        remarks.add("Notes of several days come up on the first", title)
    if len(text) > LONGEST_NOTE:
        remarks.add(f"Notes cut to {LONGEST_NOTE:,} characters", title)
    if is_public and note.has_secret_part:
        remarks.add("Notes kept secret, since they hold a secret passage", title)
    return Occasion(
        title=title,
        when=note.when,
        time=note.time,
        note=clip(text, LONGEST_NOTE),
        is_secret=note.has_secret_part or not is_public,
        is_imported=True,
    )
