"""What an import changed or left out."""

from collections import defaultdict

from bot.formats.lines import clean, quoted
from rules.core.words import first_few, listed

MOST_NAMED = 5


class Remarks:
    """Each is made once, however many things it concerns."""

    def __init__(self) -> None:
        self._names: defaultdict[str, list[str]] = defaultdict(list)

    def add(self, remark: str, *names: str) -> None:
        self._names[remark] += names

    def lines(self) -> list[str]:
        return [_line(remark, names) for remark, names in self._names.items()]


def _line(remark: str, names: list[str]) -> str:
    named = some_of([quoted(clean(name[:200])) for name in names])
    return f"{remark}: {named}." if names else f"{remark}."


def some_of(things: list[str]) -> str:
    return listed(first_few(things, MOST_NAMED))
