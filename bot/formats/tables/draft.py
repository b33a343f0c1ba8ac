"""A table as it was written, before its dice and numbers are settled."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.formats.lines import Line
from bot.formats.tables.spans import Span
from rules.core.dice.prose import first_sum
from rules.core.names import fold
from rules.core.words import first_few, listed

_MOST_LISTED = 6
LONGEST_HEADING = 120
_BRACKETED_NOTHING = re.compile(r"[(\[]\s*(?:roll\s*)?[)\]]|^\W*roll\W*$", re.IGNORECASE)
_TRIMMINGS = ' \t#*_`:|,;-–—"'
ROLL_WORDS = {"roll", "rolls", "range", "die", "dice", "die-roll", "dice-roll", "#", "no.", "d"}
RESULT_WORDS = {"result", "results", "text", "entry", "outcome", "description", "effect", "name"}


@dataclass(slots=True)
class Entry:
    place: str
    """Where to look for it: `Line 3`."""
    text: str
    span: Span | None = None
    weight: int = 1
    """How many faces it takes in a table without spans."""


@dataclass(slots=True)
class Draft:
    title: str = ""
    formula: str = ""
    entries: list[Entry] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    maybe_prose: bool = False
    """Nothing but its line breaks says that this is a table."""

    def take_headings(self, lines: Sequence[Line]) -> None:
        """Find the title and the dice in the lines above the first row."""
        unused = [line.number for line in lines if not self._take_heading(line.text)]
        self.remark_on("Skipped", unused)

    def remark_on(self, what_happened: str, lines: Sequence[int]) -> None:
        if lines:
            noun = "line" if len(lines) == 1 else "lines"
            self.remarks.append(f"{what_happened}: {noun} {some([str(n) for n in lines])}.")

    def _take_heading(self, text: str) -> bool:
        text = text.strip(_TRIMMINGS)
        if len(text) > LONGEST_HEADING:
            return False
        dice = first_sum(text)
        words = text[: dice.start] + text[dice.end :] if dice else text
        words = _BRACKETED_NOTHING.sub("", words).strip(_TRIMMINGS)
        names_columns = set(re.findall(r"[\w#]+", fold(words))) <= ROLL_WORDS | RESULT_WORDS
        is_title = not self.title and not names_columns
        # In a sentence below the title, dice are more likely damage than the table's own.
        is_formula = dice and (is_title or names_columns or not dice.start or "roll" in fold(text))
        if is_title:
            self.title = words
        if dice and is_formula:
            self.formula = self.formula or dice.text
        return bool(is_title or is_formula or names_columns)


def some(items: Sequence[str]) -> str:
    return listed(first_few(items, _MOST_LISTED))
