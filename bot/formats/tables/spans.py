"""The numbers that a row answers to: `3`, `01–04`, `96-00`, `12+`."""

import re
from typing import NamedTuple

_NUMBER = r"[-−]?\d{1,9}"
SPAN = (
    rf"(?P<under>≤ ?|<= ?)?(?P<over>≥ ?|>= ?)?(?P<low>{_NUMBER})"
    rf"(?:(?P<dash> {{0,3}}(?:--|[-‐‑‒–—−~]|\.\.|to) {{0,3}})(?P<high>{_NUMBER})"
    r"|(?P<more>\+| or (?:more|higher|above))|(?P<less> or (?:less|lower|below)))?"
)
# Spreadsheets add decimals to numbers, and people add `'` or `="…"` to stop them making dates.
_CELL = re.compile(rf"[\s*_`'‘’=\"(]*+{SPAN}(?:[.,]00?|[.:)])?[\s*_`\"]*", re.IGNORECASE)


class Span(NamedTuple):
    low: int
    high: int
    open_below: bool = False
    open_above: bool = False


def read_span(cell: str) -> Span | None:
    """The span that fills a cell, if one does."""
    match = _CELL.fullmatch(cell)
    return span_of(match) if match else None


def span_of(match: re.Match[str]) -> Span:
    """The span in a match of `SPAN`."""
    last = match["high"] or match["low"]
    low, high = (int(digits.replace("−", "-")) for digits in (match["low"], last))
    if high == 0 and low > 0:
        # Dice show their top face as zeros: 9-0, 96-00.
        high = 10 ** max(len(last), len(str(low)))
    elif high == low == 0 and len(last) > 1:
        low = high = 10 ** len(last)
    below, above = match["under"] or match["less"], match["over"] or match["more"]
    return Span(low, high, bool(below), bool(above))
