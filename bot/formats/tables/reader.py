"""Reading whatever a GM pastes or attaches as random tables."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import count

from bot.formats.limits import MOST_ROWS, MOST_TABLES, check_limit
from bot.formats.lines import Line, clean, quoted, split_lines
from bot.formats.tables.bare_list import read_bare_list
from bot.formats.tables.draft import Draft, some
from bot.formats.tables.foundry import is_json, read_foundry
from bot.formats.tables.grid import read_grid
from bot.formats.tables.hex_describe import is_hex_describe, read_hex_describe
from bot.formats.tables.items import read_items
from bot.formats.tables.numbered_list import is_numbered, read_numbered_list
from bot.formats.tables.numbering import settle
from bot.formats.tables.sections import split_sections
from rules.core.names import LONGEST_NAME, fold
from rules.core.refusal import Refusal
from rules.core.roll_table import RollTable

_MOST_REMARKS = 12


@dataclass(slots=True)
class ImportedTables:
    tables: list[RollTable]
    remarks: list[str]


def read_tables(text: str, name: str) -> ImportedTables:
    """Every table in `text`; one without a title is called `name`."""
    drafts = _drafts(clean(text))
    check_limit(sum(len(draft.entries) for draft in drafts), MOST_ROWS, "rows")
    # Beside real tables, plain paragraphs are notes rather than lists.
    kept = [draft for draft in drafts if draft.entries and not draft.maybe_prose]
    kept = kept or [draft for draft in drafts if len(draft.entries) > 1]
    if not kept:
        raise Refusal("I found no table there. Give each row a line of its own, like “1-2 Rain”.")
    remarks = []
    if left_out := [quoted(draft.title or "the text") for draft in drafts if draft not in kept]:
        remarks.append(f"Found no table in {some(left_out)}.")
    tables: dict[str, RollTable] = {}
    for draft in kept:
        title = " ".join(draft.title.split()) or " ".join(name.split()) or "Table"
        table, notes = settle(draft, _free_name(title, tables))
        tables[fold(table.name)] = table
        if draft.title and table.name != title:
            notes.append(f"Renamed from {quoted(title)}, which was too long or taken.")
        remarks += [f"{table.name}: {note}" if len(kept) > 1 else note for note in notes]
    if len(remarks) > _MOST_REMARKS:
        remarks[_MOST_REMARKS:] = [f"And {len(remarks) - _MOST_REMARKS:,} more like these."]
    return ImportedTables(list(tables.values()), remarks)


def _drafts(text: str) -> list[Draft]:
    unfenced = text.rstrip().removeprefix("```json").strip("`")
    if is_json(unfenced):
        return read_foundry(unfenced)
    lines = split_lines(text)
    if is_hex_describe(lines):
        return read_hex_describe(lines)
    sections = split_sections(lines)
    check_limit(len(sections), MOST_TABLES, "tables")
    return [read_grid(section) or _read_list(section) for section in sections]


def _read_list(lines: Sequence[Line]) -> Draft:
    items = read_items(lines)
    return read_numbered_list(items) if is_numbered(items) else read_bare_list(items)


def _free_name(title: str, taken: Container[str]) -> str:
    suffixes = (f" {number}" if number > 1 else "" for number in count(1))
    names = (title[: LONGEST_NAME - len(suffix)].rstrip() + suffix for suffix in suffixes)
    return next(name for name in names if fold(name) not in taken)
