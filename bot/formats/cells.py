"""Splitting lines into cells, as spreadsheets write them and as people type them."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from bot.formats.lines import Line
from rules.core.refusal import Refusal

SEPARATORS = "\t|;,"
_SAMPLE_LINES = 60
_DECLARATION = re.compile(r'"?sep=([^"\w])"?[\s,;]*', re.IGNORECASE)
_BARE_PIPE = re.compile(r"(?<!\\)\|")
_RULE = re.compile(r"[\s|:+]*+[-=][-=\s|:+]*")


class Record(NamedTuple):
    line: int
    cells: list[str]


def possible_separators(lines: Sequence[Line]) -> tuple[str, Sequence[Line]]:
    """The separators to try, which Excel's `sep=;` line settles, and the lines after that."""
    for index, line in enumerate(lines):
        if declared := _DECLARATION.fullmatch(line.text):
            return declared[1], lines[index + 1 :]
        if line.text.strip():
            break
    return SEPARATORS, lines


def sample_records(lines: Sequence[Line], separator: str) -> list[Record]:
    """The first few records, to judge a separator by."""
    sample = list(islice((line for line in lines if line.text.strip(" \t|;,")), _SAMPLE_LINES))
    try:
        return list(split_records(sample, separator))
    except Refusal:
        # The quotation may close after the sample, or be no quotation under another separator.
        return [record for line in sample for record in split_records([line], separator)]


def split_records(lines: Sequence[Line], separator: str) -> Iterator[Record]:
    """Every record that holds something. A quoted cell may run over several lines."""
    start = 0
    while start < len(lines):
        number, text = lines[start]
        if separator == "|" and text.lstrip().startswith("|"):
            cells, taken = _markdown_cells(text), 1
        elif '"' in text:
            cells, taken = _quoted_cells(lines, start, separator)
        else:
            cells, taken = text.split(separator), 1
        if "".join(cells).strip() and not _RULE.fullmatch(text):
            yield Record(number, cells)
        start += taken


def _markdown_cells(text: str) -> list[str]:
    _, *cells = _BARE_PIPE.split(text.strip())
    return [cell.replace("\\|", "|") for cell in (cells if cells[-1] else cells[:-1])]


def _quoted_cells(lines: Sequence[Line], start: int, separator: str) -> tuple[list[str], int]:
    """The cells of the record at `start`, and how many lines they take."""
    number, text = lines[start]
    reader = csv.reader(
        (f"{lines[index].text.rstrip(' ')}\n" for index in range(start, len(lines))),
        delimiter=separator,
        skipinitialspace=f'{separator} "' in text or text.startswith(" "),
        strict=True,
    )
    try:
        return next(reader), reader.line_num
    except csv.Error:
        if reader.line_num > 1:
            raise Refusal(
                f'Line {number} opens a quotation mark (") and never closes it.'
            ) from None
        # Typed by hand, where quotation marks are part of the words: "Red" Jack.
        return text.split(separator), 1
