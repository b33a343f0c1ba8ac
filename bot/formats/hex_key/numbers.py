"""Hex numbers as people write them, and as spreadsheets spoil them."""

import re
import unicodedata
from collections.abc import Collection
from typing import NamedTuple

from rules.core.grid import Coord

Bounds = tuple[Coord, Coord]

_PLAIN = r"-\d\d-?\d\d|\d\d-\d\d|\d{3,4}|\d{6}"
_PAIR = r"\d{1,3}(?:[./-]|, ?)\d{1,3}"
_NUMBER = rf"(?:{_PAIR}|{_PLAIN})(?![\w%]|[.,/–-]\d)"
_LETTERED = r"[a-z][ -]?\d{1,2}\b"
_WORD = r"hex(?:es|agon)?(?: (?:no\.?|number))?[ :#]*+"
_LEAD = re.compile(
    rf"[(\[#]?(?P<word>{_WORD})?[(\[]?"
    rf"(?P<numbers>\d{{4}}(?:[–—-]| to )\d{{4}}\b(?![–—-]\d)"
    rf"|\d{{4}}(?:(?:, ?| ?[&/+;] ?|,? and )\d{{4}}\b){{1,50}}+|{_NUMBER}"
    rf"|(?(word){_LETTERED}|(?!)))[)\]]?",
    re.IGNORECASE | re.ASCII,
)
_WRAPPING = re.compile(rf"^[=\"'(\[#\s]*+(?:{_WORD}[(\[]?)?|[\"')\].:]{{1,4}}$", re.IGNORECASE)
_SEVERAL = re.compile(r"\d{4}(?:(?:[,&/+;\s]|and)++\d{4})++", re.ASCII)
_RANGE = re.compile(r"(\d\d)(\d\d)(?: ?[–—-] ?| to )(\d\d)(\d\d)", re.ASCII)
_MOST_IN_A_RANGE = 100
_NO_FRACTION = r"(?:[.,]0{1,2})?"
_EXPONENT = re.compile(r"\d(?:[.,]\d{1,9})?e\+?0?[0-5]", re.ASCII)
_LONGEST_CELL = 400
_WHOLE = re.compile(rf"(\d{{3,6}}){_NO_FRACTION}|(\d\d?)", re.ASCII)
_THOUSANDS = re.compile(rf"([1-9])[,.' ’](\d{{3}}){_NO_FRACTION}", re.ASCII)
_TWO_PARTS = re.compile(r"(-?\d{1,3}) ?[.,/:;x –-] ?(-?\d{1,3})", re.ASCII)
_LETTER_AND_ROW = re.compile(r"([a-z])[ ./-]?(\d{1,2})", re.ASCII)
_DECIMAL = re.compile(r"(\d\d?)[.,](\d\d?)", re.ASCII)
_DATE = re.compile(
    r"\d\d?[ .-]+[a-z]{3}\b.*|[a-z]{3}[ -]\d\d?|\d{1,4}([./-])\d\d?\1\d{1,4}.*", re.IGNORECASE
)


class Lead(NamedTuple):
    """Hex numbers at the start of some text."""

    numbers: list[str]
    rest: str
    is_sure: bool
    """Nothing else is written so, whereas 1200 may be coins and 1.2 a chapter."""


def lead_of(text: str) -> Lead | None:
    if not (match := _LEAD.match(text)):
        return None
    numbers = numbers_in(match["numbers"])
    is_sure = bool(match["word"]) or match["numbers"].lstrip("-").startswith("0")
    return Lead(numbers, text[match.end() :], is_sure) if numbers else None


def numbers_in(cell: str) -> list[str]:
    """Empty unless the cell holds hex numbers and nothing else."""
    if len(cell) > _LONGEST_CELL:
        return []
    bare = _in_digits(_WRAPPING.sub("", cell.strip()))
    if _SEVERAL.fullmatch(bare):
        return re.findall(r"\d{4}", bare)
    if corners := _RANGE.fullmatch(bare):
        return _between(*map(int, corners.groups()))
    forms = _WHOLE, _THOUSANDS, _TWO_PARTS, _LETTER_AND_ROW
    return [bare] if Coord.parse(bare) or any(form.fullmatch(bare) for form in forms) else []


def _between(left: int, top: int, right: int, bottom: int) -> list[str]:
    """The rectangle with those corners, as `/map paint` reads a range."""
    columns, rows = range(left, right + 1), range(top, bottom + 1)
    if len(columns) * len(rows) > _MOST_IN_A_RANGE:
        return []
    return [f"{column:02}{row:02}" for column in columns for row in rows]


def _in_digits(cell: str) -> str:
    cell = unicodedata.normalize("NFKC", cell).casefold()
    return f"{float(cell.replace(',', '.')):g}" if _EXPONENT.fullmatch(cell) else cell


def half_in(cell: str) -> str:
    """A column's or a row's number, or else the cell as it is."""
    return re.sub(r"[.,]0{1,2}$", "", _in_digits(cell.strip()))


def is_half(number: str) -> bool:
    """Whether it could be a column or a row, but hardly both."""
    return number.isdecimal() and len(number) <= 2


def is_date(cell: str) -> bool:
    return bool(_DATE.fullmatch(cell))


class Numbering:
    """How one file numbers its hexes, for a map with these corners."""

    def __init__(self, bounds: Bounds, numbers: Collection[str] = ()) -> None:
        self.first, self.last = bounds
        self._drops_zeros = _drops_zeros(numbers)

    def holds(self, at: Coord) -> bool:
        return at.is_between(self.first, self.last)

    def has_lost_a_zero(self, number: str) -> bool:
        decimal = _DECIMAL.fullmatch(number)
        return bool(self._drops_zeros and decimal and len(decimal[2]) == 1)

    def read(self, number: str) -> Coord:
        """One that `numbers_in` has found."""
        if lettered := _LETTER_AND_ROW.fullmatch(number):
            return Coord(ord(lettered[1]) - ord("a") + 1, int(lettered[2]))
        parts = _TWO_PARTS.fullmatch(number)
        pair = Coord(int(parts[1]), int(parts[2])) if parts else Coord.parse(number)
        if pair and self.has_lost_a_zero(number):
            return Coord(pair.column, pair.row * 10)
        if digits := self._digits(number, pair):
            side = 2 if len(digits) <= 4 else 3
            return Coord(*divmod(int(digits), 10**side))
        assert pair, "every other form has two parts"
        return pair

    def _digits(self, number: str, pair: Coord | None) -> str:
        """Of one whole number, unless the map is so large that 1,012 or 101.0 is a pair."""
        is_large = max(self.last) > 99
        if pair and is_large and self.holds(pair):
            return ""
        match = _THOUSANDS.fullmatch(number) or _WHOLE.fullmatch(number)
        return "".join(match.groups("")) if match else ""


def _drops_zeros(numbers: Collection[str]) -> bool:
    """Taken for decimals, 01.01 and 01.10 become 1.01 and 1.1. Nobody writes both by hand."""
    decimals = [match.groups() for number in numbers if (match := _DECIMAL.fullmatch(number))]
    keeps_zeros = any(column[0] == "0" or row[-1] == "0" for column, row in decimals)
    return any(row[0] == "0" for _, row in decimals) and not keeps_zeros
