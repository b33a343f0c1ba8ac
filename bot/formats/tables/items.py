"""One line of a typed or pasted list, taken apart into bullet, numbers and text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import zip_longest

from bot.formats.lines import Line
from bot.formats.tables.spans import SPAN, Span, span_of

_BULLET = re.compile(r"[-*+–—] +|[•◦▪●‣·] *")
_NUMBERED = re.compile(
    rf"(?:\*\*|[(\[#])?{SPAN}(?:\*\*)?"
    r"(?:(?P<mark> *+(?:[:)\]|;=\t]|[.,](?!\d)|[-–—](?= |[^\W\d])))(?:\*\*)?| |$)\s*+(?P<text>.*)",
    re.IGNORECASE,
)
_DASHED = re.compile(r"(?P<low>\d{1,9}) +[-–—] +(?P<text>.*)")
_HYPHENATED = re.compile(r"\d+[-–—][^\W\d]")
_DECORATION = re.compile(r"[-=_*~|:,;\s]*")
_QUOTED_CELL = re.compile(r'"((?:[^"]|"")*+)"')


@dataclass(slots=True)
class Item:
    line: int
    whole: str
    """The line without its bullet."""
    text: str
    span: Span | None = None
    mark: str = ""
    """What sets the numbers off from the text, when that is more than a space."""
    bulleted: bool = False
    after_blank: bool = False


def read_items(lines: Iterable[Line]) -> list[Item]:
    """The lines that say something."""
    items: list[Item] = []
    after_blank = False
    for line in lines:
        if _DECORATION.fullmatch(line.text):
            after_blank = bool(items)
        else:
            items.append(_item(line, after_blank))
            after_blank = False
    _unnumber_compounds(items)
    # Among rows like `1 - Rain`, `2 - 3 wolves` is row 2 and not a range.
    if 2 * sum(item.mark in ("-", "–", "—") for item in items) >= len(items) - 1 > 0:
        for item in items:
            if not item.mark and (dashed := _DASHED.fullmatch(item.whole)):
                face = int(dashed["low"])
                item.span, item.mark, item.text = Span(face, face), "-", dashed["text"]
    return items


def _unnumber_compounds(items: list[Item]) -> None:
    """`3-foot beam` is words, unless the numbers around it show that it is a row like `3-rain`."""
    numbered = [(item, item.span) for item in items if item.span]
    above, above_is_hyphenated = None, False
    for (item, span), below in zip_longest(numbered, [span.low for _, span in numbered[1:]]):
        is_hyphenated = bool(_HYPHENATED.match(item.whole))
        expected = above.high + 1 if above else None
        is_in_sequence = below == span.high + 1 or (above_is_hyphenated and span.low == expected)
        is_skipped = below is not None and below == expected
        if is_hyphenated and (is_skipped or (item.text[0].islower() and not is_in_sequence)):
            item.span, item.mark, item.text = None, "", item.whole
        else:
            above, above_is_hyphenated = span, is_hyphenated


def _item(line: Line, after_blank: bool) -> Item:
    whole = line.text.strip()
    if cell := _QUOTED_CELL.fullmatch(whole):
        # A spreadsheet with one column quotes the cells that hold a separator or a quote.
        whole = cell[1].replace('""', '"') if re.search('[,;"]', cell[1]) else whole
    bullet = _BULLET.match(whole)
    whole = whole[bullet.end() :] if bullet else whole
    item = Item(line.number, whole, whole, bulleted=bool(bullet), after_blank=after_blank)
    if numbered := _NUMBERED.match(whole):
        item.span, item.text = span_of(numbered), numbered["text"]
        item.mark = (numbered["mark"] or "").strip(" ")
    return item
