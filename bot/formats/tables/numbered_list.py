"""Lists whose rows begin with numbers, however a PDF has broken their lines."""

import re
from collections.abc import Sequence
from itertools import pairwise

from bot.formats.lines import Line, quoted
from bot.formats.tables.draft import Draft, Entry
from bot.formats.tables.items import Item
from bot.formats.tables.spans import Span
from rules.core.refusal import Refusal

_CONVINCING_RUN = 3
_MOST_HEADINGS = 3


def is_numbered(items: Sequence[Item]) -> bool:
    """Whether leading numbers are rolls, and not quantities as in `3 goblins`."""
    spans = [item.span for item in items if item.span]
    if not spans:
        return False
    lows = {span.low for span in spans}
    steps = sum(span.high + 1 in lows for span in spans)
    explicit = sum(
        bool(item.mark or not item.text or item.span.low != item.span.high)
        for item in items
        if item.span
    )
    if 2 * explicit >= len(items) or (steps >= _CONVINCING_RUN and 2 * steps >= len(spans)):
        return True
    headings = next(index for index, item in enumerate(items) if item.span)
    if headings > _MOST_HEADINGS:
        return False
    if 1 in lows and 2 * steps >= len(spans):
        return True
    is_unbroken = len(spans) == len(items) - headings > headings
    return is_unbroken and (spans[0].low == 1 or spans[0].open_below)


def read_numbered_list(items: Sequence[Item]) -> Draft:
    numbered = [index for index, item in enumerate(items) if item.span]
    first = _first_row(items, numbered)
    draft = Draft()
    draft.take_headings([Line(item.line, item.whole) for item in items[:first]])
    upcoming = {index: items[later].span for index, later in pairwise(numbered)}
    rows: list[tuple[Item, list[str]]] = [(items[first], [items[first].text])]
    joined: list[int] = []
    skipped: list[int] = []
    for index, item in enumerate(items[first + 1 :], start=first + 1):
        row, parts = rows[-1]
        if not parts[-1] and not _is_next_row(item, row):
            parts.append(item.whole)
        elif _is_page_number(item, row, upcoming.get(index)):
            skipped.append(item.line)
        elif item.span and not _is_wrapped(item, row, parts[-1], upcoming.get(index)):
            rows.append((item, [item.text]))
        elif index > numbered[-1] and (item.after_blank or skipped[-1:] == [items[index - 1].line]):
            skipped.append(item.line)
        else:
            parts.append(item.whole)
            joined.append(item.line)
    draft.entries = [Entry(f"Line {row.line}", unwrap(parts), row.span) for row, parts in rows]
    draft.remark_on("Joined to the row above", joined)
    draft.remark_on("Skipped", skipped)
    _check_line_breaks(draft.entries)
    if len(rows) > 1 and all(row.span == Span(1, 1) and row.mark == "." for row, _ in rows):
        # Markdown numbers such a list by itself.
        draft.entries = [Entry(entry.place, entry.text) for entry in draft.entries]
    return draft


def unwrap(parts: Sequence[str]) -> str:
    """Lines as one. A final hyphen stays, since `half-` and `orc` need it."""
    return " ".join(re.sub(r"(?<=\w-)\n", "", "\n".join(parts)).split())


def _first_row(items: Sequence[Item], numbered: Sequence[int]) -> int:
    """Where the rows begin: `100 Trinkets` above row 1 is a title."""
    first, *rest = (items[index] for index in numbered)
    if len(rest) > 1 and first.span and not first.mark and first.span.low == first.span.high:
        later = [item.span for item in rest if item.span]
        if later[0].low == 1 < first.span.low and first.span.low >= later[-1].high:
            return numbered[1]
    return numbered[0]


def _follows(span: Span | None, row: Item) -> bool:
    return bool(span and row.span and span.low == row.span.high + 1)


def _is_next_row(item: Item, empty_row: Item) -> bool:
    """Whether a line starts a row of its own, though the one above still has no text."""
    alike = item.mark == empty_row.mark and bool(item.mark or not item.text)
    return alike and _follows(item.span, empty_row)


def _is_page_number(item: Item, row: Item, upcoming: Span | None) -> bool:
    if not item.whole.isdecimal() or _follows(item.span, row):
        return False
    return _follows(upcoming, row) or (upcoming is None and bool(row.text))


def _is_wrapped(item: Item, row: Item, line_above: str, upcoming: Span | None) -> bool:
    """Whether a line only happens to begin with a number: `guarded by` / `3 goblins`."""
    if item.bulleted or not item.text:
        return False
    if item.mark:
        # `3:00 sharp` or `3) and a bear`, between `2.` and `3.`
        is_one_number = bool(item.span and item.span.low == item.span.high)
        return is_one_number and item.mark != row.mark and _follows(upcoming, row)
    if not row.text:
        return not _follows(item.span, row) or _follows(upcoming, row)
    mid_sentence = item.text[0].islower() and not line_above.endswith((".", "!", "?"))
    if _follows(upcoming, row):
        return mid_sentence or bool(row.mark)
    return mid_sentence and not row.text[0].islower() and not _follows(item.span, row)


def _check_line_breaks(entries: Sequence[Entry]) -> None:
    """Refuse a list that lost its shape when it was copied."""
    first, *rest = entries
    if len(rest) > 1 and not first.text and not rest[0].text:
        raise Refusal(
            f"{first.place} and the next have numbers but no text. "
            "Put each row's text right after its number."
        )
    if not rest and first.span and re.search(rf"\s0?{first.span.high + 1}\b", first.text):
        raise Refusal(
            f"The rows seem to be all on one line: {quoted(first.text)}. "
            "Give each a line of its own."
        )
