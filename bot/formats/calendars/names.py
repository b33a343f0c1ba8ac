"""Names from a file, made fit to show and to type."""

from collections.abc import Iterable
from itertools import count

from bot.formats.calendars.remarks import Remarks
from bot.formats.lines import clean
from rules.core.names import LONGEST_NAME, fold
from rules.core.words import clip

_ONES = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_TENS = ("", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC")


def one_line(text: str, longest: int = LONGEST_NAME) -> str:
    return clip(" ".join(clean(text[: 10 * longest]).split()), longest)


def distinct(names: Iterable[str], kind: str, remarks: Remarks) -> list[str]:
    """Dates and notes go by name, so a second Thaw becomes Thaw II. Digits would read as a day."""
    wanted = [one_line(name) or kind for name in names]
    written = {fold(name) for name in wanted}
    given: dict[str, str] = {}
    for name in wanted:
        if fold(name) in given:
            numbered = (f"{name} {_roman(number)}" for number in count(2))
            name = next(one for one in numbered if fold(one) not in written | given.keys())
            remarks.add("Renamed, since another has the same name", name)
        given[fold(name)] = name
    return [*given.values()]


def _roman(number: int) -> str:
    return "C" * (number // 100) + _TENS[number // 10 % 10] + _ONES[number % 10]
