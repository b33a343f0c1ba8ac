"""A key in rows and columns: a spreadsheet's, or a Markdown table."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import islice

from bot.formats.cells import Record
from bot.formats.hex_key.draft import Draft, Entry
from bot.formats.hex_key.markup import plain
from bot.formats.hex_key.numbers import half_in, is_date, is_half, lead_of, numbers_in
from bot.formats.hex_key.parts import NUMBERS, PUBLIC, Part, part_named
from bot.formats.limits import MOST_COLUMNS, check_limit
from bot.formats.lines import quoted
from rules.core.names import LONGEST_NAME, fold

_MOST_ABOVE_A_HEADER = 30
_NEARLY_ALL = 0.9
_FEW_WORDS = 5
_BLANKS = {"", "-", "–", "—", "n/a", "na", "none", "null", "#n/a"}
_UNTICKED = {"false", "no", "☐"}
_DITTO = {"", '"', "〃", "ditto"}


@dataclass(slots=True)
class _Column:
    part: Part
    heading: str = ""
    is_labelled: bool = False
    """Its heading means nothing to us, and so is kept before each of its texts."""

    def is_blank(self, cell: str) -> bool:
        """A column of tick boxes must not give every hex a note, which would stop play there."""
        word = cell.casefold()
        return word in _BLANKS or (self.is_labelled and word in _UNTICKED)


def find_header(records: Sequence[Record]) -> Record | None:
    for record in records[:_MOST_ABOVE_A_HEADER]:
        cells = [plain(cell) for cell in record.cells if cell.strip()]
        parts = [part for cell in cells if (part := part_named(cell))]
        is_telling = len(parts) > 1 or Part.HEX in parts
        if is_telling and len(cells) > 1 and not is_numbered(record):
            return record
    return None


def is_numbered(record: Record) -> bool:
    """Whether it has a hex's number to itself in one cell or two, and something besides."""
    cells = [cell for cell in record.cells if cell.strip()]
    return len(cells) > 1 and (any(map(_is_hex, cells)) or all(map(_is_a_half, cells[:2])))


def _is_hex(cell: str) -> bool:
    numbers = numbers_in(plain(cell))
    return bool(numbers) and not is_half(numbers[0])


def _is_a_half(cell: str) -> bool:
    return is_half(half_in(cell))


def read_sheet(
    draft: Draft, records: Sequence[Record], separator: str, terrains: Collection[str]
) -> None:
    header = find_header(records)
    first = header or _first_row(records)
    for above in (record for record in records if record.line < first.line):
        draft.remark("Left out, as they belong to no hex", f"line {above.line}")
    # A printed sheet repeats its header on every page.
    rows = [
        row for row in records if row.line >= first.line and not (header and row[1] == header[1])
    ]
    check_limit(max(len(row.cells) for row in (first, *rows)), MOST_COLUMNS, "columns")
    columns = _headed(header, rows) if header else _guessed(rows, terrains)
    if not any(column.part in (Part.HEX, Part.ROW) for column in columns):
        draft.problems.append(f"Line {first.line}: no column holds hex numbers, such as 0304.")
        return
    draft.columns[_described(columns, rows)] = None
    sheet = _Sheet(draft, columns, separator)
    for row in rows:
        sheet.read(row)


def _first_row(records: Sequence[Record]) -> Record:
    """Below any title. Its number may be spoilt, which is for the reader of rows to say."""
    width = len(next(filter(is_numbered, records)).cells)
    full = (one for one in records if len(one.cells) == width and all(one.cells))
    return min([*islice(full, 1), next(filter(is_numbered, records))])


def _cells_under(rows: Sequence[Record], at: int) -> list[str]:
    return [cell for row in rows if at < len(row.cells) and (cell := row.cells[at].strip())]


def _likeliest_for_hexes(rows: Sequence[Record], width: int) -> int | None:
    counts = [sum(map(_is_hex, _cells_under(rows, at))) for at in range(width)]
    return counts.index(max(counts)) if any(counts) else None


def _headed(header: Record, rows: Sequence[Record]) -> list[_Column]:
    headings = [" ".join(plain(cell).split()) for cell in header.cells]
    parts = [part_named(heading) for heading in headings]
    numbers: dict[int, Part] = {}
    if Part.HEX in parts:
        numbers = {parts.index(Part.HEX): Part.HEX}
    elif Part.COLUMN in parts and Part.ROW in parts:
        numbers = {parts.index(part): part for part in (Part.COLUMN, Part.ROW)}
    elif (at := _likeliest_for_hexes(rows, len(parts))) is not None:
        numbers = {at: Part.HEX}
    columns = [
        _Column(Part.INDEX if part in NUMBERS else part or Part.NOTES, heading, not part)
        for part, heading in zip(parts, headings, strict=True)
    ]
    for at, part in numbers.items():
        columns[at].part = part
    has_notes = Part.NOTES in parts
    for at, column in enumerate(columns):
        if column.is_labelled and column.part is Part.NOTES:
            cells = [cell for cell in _cells_under(rows, at) if not column.is_blank(cell)]
            if _is_background(cells, sum(map(is_numbered, rows)), has_notes=has_notes):
                column.part = Part.BACKGROUND
    return columns


def _is_background(cells: Sequence[str], hexes: int, *, has_notes: bool) -> bool:
    """A few words for every hex, such as its region, are no reason to stop play in each."""
    is_everywhere = len(cells) >= max(2, _NEARLY_ALL * hexes)
    is_brief = all(len(cell.split()) <= _FEW_WORDS and not cell.endswith(".") for cell in cells)
    return is_everywhere and is_brief and (has_notes or 3 * len({*cells}) <= 2 * len(cells))


def _guessed(rows: Sequence[Record], terrains: Collection[str]) -> list[_Column]:
    widths = Counter(len(row.cells) for row in rows if is_numbered(row))
    width = max(widths, key=lambda one: (widths[one], -one))
    columns = [_Column(Part.NOTES) for _ in range(width)]
    is_split = 2 * sum(all(map(_is_a_half, row.cells[:2])) for row in rows) > len(rows)
    at = _likeliest_for_hexes(rows, width)
    if is_split or at is None:
        columns[0].part, columns[1].part = Part.COLUMN, Part.ROW
    else:
        columns[at].part = Part.HEX
    _guess_texts(columns, [*filter(is_numbered, rows)], terrains)
    return columns


def _guess_texts(columns: list[_Column], rows: list[Record], terrains: Collection[str]) -> None:
    """The last text is always secret, since a name cannot be told from a short note."""
    filled = {
        at: cells
        for at, column in enumerate(columns)
        if column.part is Part.NOTES and (cells := _cells_under(rows, at))
    }
    for at, cells in [*filled.items()]:
        if all(map(_is_a_half, cells)) or all(fold(cell) in terrains for cell in cells):
            columns[at].part = Part.INDEX if _is_a_half(cells[0]) else Part.TERRAIN
            del filled[at]
    if len(filled) > 1 and all(_could_be_a_name(*row.cells[min(filled) :]) for row in rows):
        columns[min(filled)].part = Part.NAME


def _could_be_a_name(cell: str = "", following: str = "", *_: str) -> bool:
    is_half_a_sentence = following.startswith(" ") and following[1:2].islower()
    return len(cell) <= LONGEST_NAME and not (cell.endswith((".", "!", "?")) or is_half_a_sentence)


def _described(columns: Sequence[_Column], rows: Sequence[Record]) -> str:
    meanings = [
        f"{quoted(column.heading) if column.heading else f'column {at + 1}'} → {column.part}"
        for at, column in enumerate(columns)
        if _cells_under(rows, at)
    ]
    return f"Columns: {', '.join(meanings[:12])}{'…' if meanings[12:] else '.'}"


class _Sheet:
    def __init__(self, draft: Draft, columns: list[_Column], separator: str) -> None:
        self._draft, self._columns, self._separator = draft, columns, separator
        self._above: Entry | None = None
        parts = [column.part for column in columns]
        after_notes = parts[parts.index(Part.NOTES) :] if Part.NOTES in parts else []
        # Otherwise a stray separator could shift a secret into a column that players see.
        self._can_overflow = parts[-1] is Part.NOTES and PUBLIC.isdisjoint(after_notes)

    def read(self, row: Record) -> None:
        cells = [*zip(self._columns, map(plain, self._fitted(row)), strict=False)]
        numbers = {column.part: cell for column, cell in cells if column.part in NUMBERS}
        texts = [
            (column, cell)
            for column, cell in cells
            if column.part not in NUMBERS and not column.is_blank(cell)
        ]
        typed = numbers.get(Part.HEX) or _joined(numbers)
        if typed.casefold() in _DITTO and self._above:
            self._go_on(self._above, row.line, texts)
        elif entry := self._begin(row.line, typed, has_text=bool(texts)):
            for column, cell in sorted(texts, key=lambda text: text[0].is_labelled):
                entry.add(
                    column.part, _labelled(cell, column.heading if column.is_labelled else "")
                )

    def _fitted(self, row: Record) -> list[str]:
        width = len(self._columns)
        if not "".join(row.cells[width:]).strip():
            return row.cells
        if not self._can_overflow:
            self._draft.problems.append(
                f"Line {row.line} has more cells than there are columns. "
                f"Put quotation marks round any text with “{self._separator}” in it."
            )
        rest = self._separator.join(row.cells[width - 1 :]).rstrip(self._separator)
        return [*row.cells[: width - 1], rest]

    def _go_on(self, entry: Entry, line: int, texts: list[tuple[_Column, str]]) -> None:
        """Merged cells leave the number out. It might be a stray idea instead, so it is secret."""
        for column, cell in texts:
            is_plain = column.part is Part.NOTES and not column.is_labelled
            entry.add(Part.NOTES, _labelled(cell, "" if is_plain else column.heading))
            self._draft.remark("Added to the notes of the hex above", f"line {line}")

    def _begin(self, line: int, typed: str, *, has_text: bool) -> Entry | None:
        self._above = None
        if numbers := numbers_in(typed):
            self._above = self._draft.begin(line, numbers)
        elif has_text and is_date(typed):
            self._draft.problems.append(
                f"Line {line}: {quoted(typed)} is a date, which a spreadsheet may have made of "
                "the hex's number. Write it like 0304."
            )
        elif (lead := lead_of(typed)) and lead.rest.strip(" :–—-")[:1].isalpha():
            self._above = self._draft.begin(line, lead.numbers)
            self._above.add(Part.NAME if has_text else Part.NOTES, lead.rest.strip(" :–—-"))
        elif has_text and any(map(str.isdigit, typed)):
            self._draft.problems.append(f"Line {line}: {self._fault_in(typed)}")
        else:
            self._draft.remark("Left out, as they belong to no hex", f"line {line}")
        return self._above

    def _fault_in(self, typed: str) -> str:
        if any(column.part is Part.HEX for column in self._columns):
            return f"{quoted(typed)} is not a hex's number. Write it like 0304."
        return "the column and the row must each be a whole number."


def _joined(numbers: dict[Part, str]) -> str:
    halves = [half_in(numbers.get(part, "")) for part in (Part.COLUMN, Part.ROW)]
    return "/".join(halves) if any(halves) else ""


def _labelled(cell: str, label: str) -> str:
    return f"{label}: {cell}" if label else cell
