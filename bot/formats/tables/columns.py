"""Working out what each column of a CSV or Markdown table is for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.formats.cells import Record
from bot.formats.limits import MOST_COLUMNS
from bot.formats.tables.draft import RESULT_WORDS, ROLL_WORDS
from bot.formats.tables.spans import read_span
from rules.core.dice.prose import first_sum, is_sum
from rules.core.names import fold

_LOW_WORDS = {"min", "low", "from", "minimum", "start"}
_HIGH_WORDS = {"max", "high", "to", "maximum", "end"}
_WEIGHT_WORDS = {"weight", "weights", "chance", "odds", "frequency"}
_HEADING_WORDS = ROLL_WORDS | RESULT_WORDS | _LOW_WORDS | _WEIGHT_WORDS
_LONGEST_HEADING = 60
DATE = re.compile(
    r"\s*(?:\d{1,4}([-/.])\d{1,2}\1\d{1,4}(?:[ T][\d:]{4,8})?|\d{1,2}/\d{1,2}"
    r"|\d{1,2}(?:[-/]|\. ?)[^\W\d]{3,4}\.?(?:-\d{2,4})?|[^\W\d]{3}-\d{1,2})\s*"
)
"""What a spreadsheet makes of `1-2`."""


@dataclass(slots=True)
class Layout:
    start: int
    """The line of the first row, or of the header if there is one."""
    headings: list[str]
    rolls: list[int]
    """Books print a long table in several blocks side by side, each with its own numbers."""
    high: int | None = None
    weight: int | None = None


def find_layout(records: Sequence[Record], is_markdown: bool) -> Layout | None:
    """How the first records are arranged, or None if they are not in columns."""
    wide = [record for record in records if 1 < len(record.cells) <= MOST_COLUMNS]
    if not wide:
        return None
    for index, record in enumerate(wide):
        if _is_numbered(record):
            break
        if _is_header(record) and not _is_title(record, wide[index + 1 : index + 2]):
            if index + 1 < len(wide) and 2 * len(wide) >= len(records):
                return _under_header(record, wide[index + 1 :])
            return None
    numbered = [index for index, record in enumerate(wide) if _is_numbered(record)]
    opens_with_digit = sum(record.cells[0].strip()[:1].isdigit() for record in records)
    if numbered and 2 * len(numbered) >= max(opens_with_digit + 1, len(wide), len(records) // 2):
        above = wide[numbered[0] - 1] if numbered[0] else None
        if above and any(cell.strip() for cell in above.cells[1:]):
            return _under_header(above, wide[numbered[0] :])
        return Layout(wide[numbered[0]].line, [], [0])
    return _under_header(wide[0], wide[1:]) if is_markdown else None


def heading_key(heading: str) -> str:
    return fold(heading.strip(" \t*_`:")[:_LONGEST_HEADING])


def _under_header(header: Record, body: Sequence[Record]) -> Layout:
    headings = [" ".join(cell.split()).strip("*_`:") for cell in header.cells]
    keys = [heading_key(heading) for heading in headings]

    def column(words: set[str]) -> int | None:
        return next((index for index, key in enumerate(keys) if key in words), None)

    low, high = column(_LOW_WORDS), column(_HIGH_WORDS)
    named = [i for i, key in enumerate(keys) if _names_roll(key) and _holds_spans(body, i)]
    if named:
        rolls = [index for index in named if keys[index] == keys[named[0]]]
        return Layout(header.line, headings, rolls)
    if low is not None and high is not None and _holds_spans(body, low):
        return Layout(header.line, headings, [low], high=high)
    weight = column(_WEIGHT_WORDS)
    if weight != 0 and _holds_spans(body, 0):
        return Layout(header.line, headings, [0])
    return Layout(header.line, headings, [], weight=weight)


def _is_header(record: Record) -> bool:
    keys = [heading_key(cell) for cell in record.cells]
    return any(key in _HEADING_WORDS for key in keys) or is_sum(keys[0])


def _is_title(record: Record, below: Sequence[Record]) -> bool:
    return _filled(record) == 1 and any(map(_is_header, below))


def _names_roll(key: str) -> bool:
    return key in ROLL_WORDS or key.startswith("roll-") or bool(first_sum(key))


def _is_numbered(record: Record, column: int = 0) -> bool:
    if column >= len(record.cells):
        return False
    cell, *after = record.cells[column : column + 2]
    # `1,000 gold coins` is a sum of money, not row 1.
    is_thousands = "".join(after).startswith("000")
    return bool(read_span(cell) or DATE.fullmatch(cell)) and not is_thousands


def _holds_spans(body: Sequence[Record], column: int) -> bool:
    filled = [record for record in body if "".join(record.cells[column : column + 1]).strip()]
    return 0 < len(filled) <= 2 * sum(_is_numbered(record, column) for record in filled)


def _filled(record: Record) -> int:
    return sum(bool(cell.strip()) for cell in record.cells)
