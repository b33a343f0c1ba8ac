"""Rosters of characters, as spreadsheets save them."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bot.formats.cells import Record, possible_separators, sample_records, split_records
from bot.formats.limits import MOST_COLUMNS, check_limit
from bot.formats.lines import Line, clean, quoted, split_lines
from bot.formats.problems import refusal_listing
from bot.formats.tables.draft import some
from rules.core.names import fold, tidy
from rules.core.refusal import Refusal
from rules.core.schema.sheet import Trait

MOST_RECRUITS = 1_000
_LONGEST_HEADING = 100

# No trait's id has a space, so these cannot be mistaken for one.
_NAME, _KIND = "the name", "the kind"
_NAME_HEADINGS = (
    "character",
    "character-name",
    "characters-name",
    "charactername",
    "pc",
    "pc-name",
)
_SPREADSHEET_MARKS = re.compile(r"^'|(?<=\d)[.,](?:0{1,2}|0{4,})$")
_BLANKS = {"", "-", "–", "—", "n/a"}
_SUMS = {"total", "totals", "sum", "average"}
_FORMULA_START = re.compile(r"(?:^|(?<=[;,]))(?=[\s\"]*[-=+@])")


@dataclass(slots=True)
class RosterRow:
    line: int
    name: str
    kind: str
    scores: dict[str, int]


@dataclass(slots=True)
class Roster:
    recruits: list[RosterRow]
    remarks: list[str]


def read_roster(text: str, traits: Mapping[str, Trait]) -> Roster:
    """The characters in a CSV."""
    meanings = _meanings(traits)
    separators, lines = possible_separators(split_lines(clean(text)))
    separator, header = _find_header(lines, separators, meanings)
    check_limit(len(header.cells), MOST_COLUMNS, "columns")
    sheet = _Sheet(traits, header, [meanings.get(_key(cell)) for cell in header.cells])
    sheet.check_header()
    below = [line for line in lines if line.number >= header.line]
    for count, record in enumerate(split_records(below, separator)):
        check_limit(count, MOST_RECRUITS, "rows")
        # A printed sheet repeats its header on every page.
        if record.cells != header.cells:
            sheet.read(record)
    return sheet.finish()


def roster_template(traits: Mapping[str, Trait]) -> bytes:
    """A CSV to fill in, with one example row."""
    meanings = _meanings(traits)
    headings = [one.name if meanings[_key(one.name)] == key else key for key, one in traits.items()]
    # A typographic minus reads back as a number, yet starts no formula.
    scores = ["" if one.whole else one.written(one.default) for one in traits.values()]
    sheet = io.StringIO()
    csv.writer(sheet).writerows(
        [["Name", "Kind", *map(_inert, headings)], ["Example", "", *scores]]
    )
    # Without a byte-order mark, Excel takes the file for Windows-1252.
    return sheet.getvalue().encode("utf-8-sig")


@dataclass(slots=True)
class _Sheet:
    """Gathers every problem, so that the GM can fix them in one go."""

    traits: Mapping[str, Trait]
    header: Record
    meanings: list[str | None]
    recruits: dict[str, RosterRow] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    def check_header(self) -> None:
        seen: dict[str, str] = {}
        ignored = []
        for heading, meaning in zip(self.header.cells, self.meanings, strict=True):
            if meaning in seen:
                twins = f"{quoted(seen[meaning])} and {quoted(heading)}"
                self._problem(self.header, f"{twins} are the same column. Keep one.")
            elif meaning:
                seen[meaning] = heading
            elif heading.strip():
                ignored.append(quoted(heading))
        if ignored:
            self.remarks.append(f"Ignored columns: {some(ignored)}.")

    def read(self, record: Record) -> None:
        cells = [cell.strip() for cell in record.cells]
        if extra := next(filter(None, cells[len(self.meanings) :]), None):
            advice = "Put quotation marks round any value that holds the separator."
            self._problem(record, f"{quoted(extra)} is past the last column. {advice}")
            return
        values = {key: cell for key, cell in zip(self.meanings, cells, strict=False) if key}
        name, kind = values.pop(_NAME, ""), values.pop(_KIND, "")
        if fold(name[:_LONGEST_HEADING]) in _SUMS or name.startswith("# "):
            self.remarks.append(f"Skipped line {record.line}, {quoted(name)}.")
        elif name or kind or any(values.values()):
            self._enrol(record, RosterRow(record.line, name, kind, self._scores(record, values)))

    def finish(self) -> Roster:
        if self.problems:
            verdict = "Nothing was imported. Fix these and try again:"
            raise refusal_listing(verdict, self.problems, len(self.problems))
        recruits = list(self.recruits.values())
        if not recruits:
            raise Refusal(f"There are no characters below the header on line {self.header.line}.")
        unscored = [quoted(recruit.name) for recruit in recruits if not recruit.scores]
        if unscored and self.traits:
            self.remarks.append(f"No scores for {some(unscored)}.")
        return Roster(recruits, self.remarks)

    def _scores(self, record: Record, values: Mapping[str, str]) -> dict[str, int]:
        scores = {}
        for trait, value in values.items():
            rule = self.traits[trait]
            if (score := rule.read(_SPREADSHEET_MARKS.sub("", value))) is not None:
                scores[trait] = score
            elif value.lower() not in _BLANKS:
                heading = quoted(self.header.cells[self.meanings.index(trait)])
                self._problem(record, f"{quoted(value)} under {heading} is not {rule.expected}.")
        return scores

    def _enrol(self, record: Record, recruit: RosterRow) -> None:
        try:
            recruit.name = tidy(recruit.name, "character")
        except Refusal as refusal:
            shown = f" It begins {quoted(recruit.name)}." if recruit.name else ""
            self._problem(record, refusal.reason + shown)
            return
        first = self.recruits.setdefault(fold(recruit.name), recruit)
        if first is not recruit:
            self._problem(record, f"{quoted(recruit.name)} is already on line {first.line}.")

    def _problem(self, record: Record, what: str) -> None:
        self.problems.append(f"Line {record.line}: {what}")


def _meanings(traits: Mapping[str, Trait]) -> dict[str, str]:
    """What each heading stands for. Where two claim a heading, the later here wins."""
    return (
        dict.fromkeys(_NAME_HEADINGS, _NAME)
        | {word: key for key, trait in traits.items() for word in trait.also}
        | {_key(trait.name): key for key, trait in traits.items()}
        | {_key(key): key for key in traits}
        | {"name": _NAME, "kind": _KIND}
    )


def _key(heading: str) -> str:
    return fold(heading[:_LONGEST_HEADING].replace("&", " and ").strip(' \t\n*:"'))


def _find_header(
    lines: Sequence[Line], separators: str, meanings: Mapping[str, str]
) -> tuple[str, Record]:
    """The separator and the line that between them name the most columns."""
    candidates = []
    for separator in separators:
        for record in sample_records(lines, separator):
            known = {meanings.get(_key(cell)) for cell in record.cells[:MOST_COLUMNS]} - {None}
            if _NAME in known:
                candidates.append((len(known), separator, record))
    if not candidates:
        raise Refusal(
            "I found no Name column. The roster needs a header row like the template's, "
            "with commas, semicolons or tabs between its columns."
        )
    _, separator, header = max(candidates, key=lambda candidate: candidate[0])
    return separator, header


def _inert(heading: str) -> str:
    """The heading with an apostrophe wherever any spreadsheet could see a formula begin."""
    return _FORMULA_START.sub("'", " ".join(heading.split()))
