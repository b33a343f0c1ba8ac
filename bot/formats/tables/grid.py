"""Tables in columns: CSV with any separator, cells pasted from a spreadsheet, and Markdown."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from bot.formats.cells import Record, possible_separators, sample_records, split_records
from bot.formats.limits import MOST_COLUMNS, MOST_ROWS, check_limit
from bot.formats.lines import Line, quoted
from bot.formats.tables.columns import DATE, Layout, find_layout
from bot.formats.tables.draft import LONGEST_HEADING, Draft, Entry
from bot.formats.tables.items import read_items
from bot.formats.tables.markup import plain_text
from bot.formats.tables.spans import Span, read_span
from rules.core.dice.prose import first_sum
from rules.core.refusal import Refusal

_MARKDOWN_RULE = re.compile(r"(?=.*\|)[\s|:]*+-[-\s|:]*")
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_TOTAL = re.compile(r"(?:(?:grand )?totals?|sum):?|", re.IGNORECASE)
_WEIGHT = re.compile(r"\s*(\d{1,9})(?:[.,]00?)?\s?%?\s*")


def read_grid(lines: Sequence[Line]) -> Draft | None:
    """The table in these lines, or None if they are not in columns."""
    separators, lines = possible_separators(lines)
    is_markdown = any(_MARKDOWN_RULE.fullmatch(line.text) for line in lines)
    for separator in "|" if is_markdown else separators:
        if layout := find_layout(sample_records(lines, separator), is_markdown):
            return _draft(list(split_records(lines, separator)), layout, separator)
    return None


def _draft(records: Sequence[Record], layout: Layout, separator: str) -> Draft:
    above = [record for record in records if record.line < layout.start]
    body = records[len(above) + bool(layout.headings) :]
    draft = Draft()
    heading = layout.headings[min(layout.rolls, default=0)] if layout.headings else ""
    dice = first_sum(heading[:LONGEST_HEADING])
    draft.formula = dice.text if dice else ""
    draft.take_headings([Line(line, separator.join(cells)) for line, cells in above])
    if dice and not draft.title and len(layout.headings) == 2:
        # Books title a table in its header: `d6 | Weather`.
        draft.take_headings([Line(layout.start, " ".join(layout.headings))])
    header = records[len(above)].cells if layout.headings else None
    body = [record for record in body if record.cells != header]
    check_limit(sum(len(record.cells) > 1 for record in body), MOST_ROWS, "rows")
    last = max((record.line for record in body if _is_row(record, layout)), default=0)
    draft.remark_on("Skipped", [record.line for record in body if record.line > last])
    body = [record for record in body if record.line <= last]
    width = len(layout.headings) or min((len(c) for _, c in body if len(c) > 1), default=2)
    for record in _unwrapped(body, draft) if layout.rolls[:1] == [0] else body:
        check_limit(len(record.cells), MOST_COLUMNS, "columns")
        draft.entries += _entries(_fitted(record, width, separator), layout)
        check_limit(len(draft.entries), MOST_ROWS, "rows")
    if layout.weight is not None and _ends_with_total(draft.entries):
        draft.remarks.append(f"Skipped as a total: {draft.entries.pop().place.lower()}.")
    return draft


def _ends_with_total(entries: Sequence[Entry]) -> bool:
    """A spreadsheet often adds its weights up, in what would be the likeliest row of all."""
    if not entries or not _TOTAL.fullmatch(entries[-1].text):
        return False
    return entries[-1].weight == sum(entry.weight for entry in entries[:-1])


def _is_row(record: Record, layout: Layout) -> bool:
    """False for what could be a note under the table."""
    first, *rest = record.cells
    if layout.rolls == [0] and first.strip()[:1].isdigit():
        return True
    if not rest and layout.rolls:
        return first.lstrip()[:1].islower()
    return not layout.rolls or layout.rolls[0] > 0 or any(cell.strip() for cell in rest)


def _unwrapped(body: Sequence[Record], draft: Draft) -> list[Record]:
    """A line without a separator is a row typed another way, or the end of the one above."""
    rows: list[tuple[Record, list[str]]] = []
    joined = []
    for record, below in zip_longest(body, body[1:]):
        line, (first, *rest) = record
        if not rest and (row := _typed_row(Line(line, first), below)):
            rows.append((row, []))
        elif rest or not rows:
            rows.append((record, []))
        else:
            rows[-1][1].append(first)
            joined.append(line)
    draft.remark_on("Joined to the row above", joined)
    return [
        Record(line, [*cells[:-1], " ".join([cells[-1], *more])]) for (line, cells), more in rows
    ]


def _typed_row(line: Line, below: Record | None) -> Record | None:
    """The line as a row, unless it only happens to begin with a number."""
    for item in read_items([line]):
        upcoming = read_span(below.cells[0]) if below else None
        if item.span and not item.text[:1].islower():
            low, high, *_ = item.span
            if low < high or not upcoming or upcoming.low > low:
                return Record(line.number, [f"{low}-{high}", item.text])
    return None


def _fitted(record: Record, width: int, separator: str) -> Record:
    """Exactly `width` cells; any more were only punctuation in the last."""
    line, cells = record
    if len(cells) > width:
        cells = [*cells[: width - 1], separator.join(cells[width - 1 :]).rstrip(f"{separator} ")]
    return Record(line, cells + [""] * (width - len(cells)))


def _entries(record: Record, layout: Layout) -> Iterator[Entry]:
    place = f"Line {record.line}"
    if not layout.rolls:
        text = _words(record, layout, range(len(record.cells)))
        if weight := 1 if layout.weight is None else _weight(record.cells[layout.weight], place):
            yield Entry(place, text, weight=weight)
        return
    edges = [0, *layout.rolls[1:], len(record.cells)]
    for roll, start, end in zip(layout.rolls, edges, edges[1:], strict=False):
        text = _words(record, layout, range(start, end))
        if not text and not record.cells[roll].strip():
            continue
        span = _span(record.cells[roll], place)
        if layout.high is not None and record.cells[layout.high].strip():
            span = Span(span.low, _span(record.cells[layout.high], place).high)
        yield Entry(place, text, span)


def _words(record: Record, layout: Layout, columns: range) -> str:
    """The first column of text, then the others under their headings."""
    numbers = (*layout.rolls, layout.high, layout.weight)
    first = next((c for c in columns if c not in numbers and any(layout.headings[c : c + 1])), None)
    parts = []
    for column in (column for column in columns if column not in numbers):
        if record.cells[column] and (text := plain_text(_BOLD.sub(r"\1", record.cells[column]))):
            heading = layout.headings[column] if layout.headings and column != first else ""
            parts.append(f"{heading}: {text}" if heading else text)
    return ("; " if layout.headings else ", ").join(parts)


def _span(cell: str, place: str) -> Span:
    if span := read_span(cell):
        return span
    if DATE.fullmatch(cell):
        raise Refusal(
            f"{place} has {quoted(cell)} for its roll: a spreadsheet seems to have made a date "
            "of a range. Format that column as text and type the ranges again."
        )
    found = quoted(cell) if cell.strip() else "nothing"
    raise Refusal(f"{place} has {found} for its roll. Write a number or a range, like 3 or 4-6.")


def _weight(cell: str, place: str) -> int:
    if not cell.strip():
        return 1
    if weight := _WEIGHT.fullmatch(cell):
        return int(weight[1])
    raise Refusal(f"{place} has {quoted(cell)} for its weight. Write a whole number.")
