"""A key as it was written, before its numbers and words are settled."""

from collections import defaultdict
from dataclasses import dataclass, field

from bot.formats.hex_key.parts import Part
from bot.formats.limits import check_limit
from bot.formats.tables.draft import some
from rules.world.maps.authoring.key import MOST_KEYED


@dataclass(slots=True)
class Entry:
    line: int
    numbers: list[str]
    texts: list[tuple[Part, str]] = field(default_factory=list)

    def add(self, part: Part, text: str) -> None:
        if text:
            self.texts.append((part, text))


@dataclass(slots=True)
class Draft:
    entries: list[Entry] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    """With any of these, nothing is imported."""
    columns: dict[str, None] = field(default_factory=dict)
    """How each table's columns were understood."""
    _numbered: int = 0
    _cases: dict[str, dict[str, None]] = field(default_factory=lambda: defaultdict(dict))

    def begin(self, line: int, numbers: list[str]) -> Entry:
        self.entries.append(Entry(line, numbers))
        self._numbered += len(numbers)
        check_limit(self._numbered, 4 * MOST_KEYED, "hex numbers")
        return self.entries[-1]

    def remark(self, what_happened: str, case: str) -> None:
        self._cases[what_happened][case] = None

    def remarks(self) -> list[str]:
        """One sentence for each kind, however often it occurs."""
        return [f"{what}: {some([*cases])}." for what, cases in self._cases.items()]
