"""Cutting a page of notes into one part for each table."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from bot.formats.cells import SEPARATORS
from bot.formats.lines import Line
from bot.formats.tables.items import Item, read_items
from bot.formats.tables.spans import read_span
from rules.core.dice.prose import sum_at

_MARKDOWN_HEADING = re.compile(r"#{1,6} +[^\s|]")
_BARE_TITLE = re.compile(r"[dD]\d+ +[A-Z]")
_CELL_BREAK = re.compile(f"[{SEPARATORS}]")
_MOST_HEADING_LINES = 3


def split_sections(lines: Sequence[Line]) -> list[Sequence[Line]]:
    """A table begins at a Markdown heading, or at a title where the numbers start again."""
    # Without its first pipe, a row of a Markdown table reads like any numbered line.
    items = read_items(Line(number, text.lstrip("| ")) for number, text in lines)
    starts = []
    highest = 0
    has_content = False
    for index, item in enumerate(items):
        below = items[index + 1 : index + 1 + _MOST_HEADING_LINES]
        if has_content and _opens_table(item, items[index - 1], below, highest):
            starts.append(item.line)
            highest, has_content = 0, False
        elif not _MARKDOWN_HEADING.match(item.whole):
            has_content = True
            highest = item.span.high if item.span else highest
    cuts = [bisect_left(lines, start, key=lambda line: line.number) for start in starts]
    return [lines[start:end] for start, end in pairwise([0, *cuts, len(lines)])]


def _opens_table(item: Item, above: Item, below: Sequence[Item], highest: int) -> bool:
    first_roll = next((other.span.low for other in below if other.span), None)
    if _MARKDOWN_HEADING.match(item.whole):
        # A heading in the middle of the numbers only divides the rows.
        return not highest or first_roll != highest + 1
    if item.span or item.bulleted or not above.text:
        return False
    # `2d6 wolves,3` is a spreadsheet's row, with its roll or weight in a later column.
    names_dice = bool(sum_at(item.whole)) and not any(map(read_span, _CELL_BREAK.split(item.whole)))
    if highest:
        starts_again = first_roll is not None and first_roll <= min(highest, 3 if names_dice else 1)
        return starts_again and (item.after_blank or names_dice)
    is_set_apart = item.after_blank and not above.after_blank
    return is_set_apart and first_roll is None and bool(_BARE_TITLE.match(item.whole))
