"""Hex Describe files: `;name` starts a table, and the number in `3,text` is a weight."""

import re
from collections.abc import Sequence
from itertools import pairwise

from bot.formats.limits import MOST_ROWS, MOST_TABLES, check_limit
from bot.formats.lines import Line
from bot.formats.tables.draft import Draft, Entry
from bot.formats.tables.markup import plain_text

_NAME = re.compile(r";([^;]+)")
_ROW = re.compile(r"(\d{1,9}) ?,(.*)")


def is_hex_describe(lines: Sequence[Line]) -> bool:
    pairs = pairwise(text for _, text in _statements(lines))
    return any(_NAME.fullmatch(first) and _ROW.match(second) for first, second in pairs)


def read_hex_describe(lines: Sequence[Line]) -> list[Draft]:
    drafts: list[Draft] = []
    skipped = []
    rows = 0
    for number, text in _statements(lines):
        if name := _NAME.fullmatch(text):
            drafts.append(Draft(name[1]))
            check_limit(len(drafts), MOST_TABLES, "tables")
        elif drafts and (row := _ROW.match(text)) and int(row[1]):
            rows += 1
            check_limit(rows, MOST_ROWS, "rows")
            entry = Entry(f"Line {number}", plain_text(row[2]), weight=int(row[1]))
            drafts[-1].entries.append(entry)
        else:
            skipped.append(number)
    drafts[0].remark_on("Skipped", skipped)
    return drafts


def _statements(lines: Sequence[Line]) -> list[Line]:
    stripped = (Line(number, text.strip()) for number, text in lines)
    return [line for line in stripped if line.text and not line.text.startswith("#")]
