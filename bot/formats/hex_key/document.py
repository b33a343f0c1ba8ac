"""A key written as a document, in Markdown or in plain paragraphs."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import groupby

from bot.formats.cells import split_records
from bot.formats.hex_key.draft import Draft, Entry
from bot.formats.hex_key.markup import plain
from bot.formats.hex_key.numbers import Numbering
from bot.formats.hex_key.openings import BULLET, HEADING, Opening, Rank, Style, is_name, opening_in
from bot.formats.hex_key.parts import NUMBERS, Part, part_named
from bot.formats.hex_key.sheet import find_header, is_numbered, read_sheet
from bot.formats.lines import Line

_QUOTE = re.compile(r"\s*+>[> ]*+(.*)")
_CALLOUT = re.compile(r"\[!([^\]]*+)\][+-]?(.*)")
_RULE = re.compile(r"[\s|:+]*+[-=*_]{3}[-=*_\s|:+]*+")
_LABEL = re.compile(r"([^:\n]{1,40}+):(.*)|(?:\*\*|__)([^*_]{1,40}+)(?:\*\*|__)(.*)", re.DOTALL)
_AMOUNT = re.compile(
    r" ?(?:[cseg]p|pp|gold|silver|copper|coins?|xp|ft|feet|yards?|miles?|km|lbs?|years?)\b",
    re.IGNORECASE,
)
_ENDS = (".", "!", "?", ":", '"', "”", ")")
_LONG_PARTS = (Part.NOTES, Part.ARRIVAL, Part.RUMOUR)
_DIGITS = 4
_STRAY = "Left out, as they belong to no hex"


def read_document(
    draft: Draft, lines: Sequence[Line], numbering: Numbering, terrains: Collection[str]
) -> None:
    openings = {line.number: opening for line in lines if (opening := opening_in(line.text))}
    document = _Document(draft, _likely(openings, numbering), numbering)
    for is_table, run in groupby(lines, key=lambda line: line.text.lstrip().startswith("|")):
        block = [*run]
        if is_table and document.is_a_key_of_its_own(block):
            document.close()
            read_sheet(draft, [*split_records(block, "|")], "|", terrains)
            continue
        for line in block:
            document.read(line)
    document.close()


def _likely(openings: dict[int, Opening], numbering: Numbering) -> dict[int, Opening]:
    """Without those that begin with a sum of money, or the number of a chapter or a room."""
    has_whole_numbers = any(
        one.lead.numbers[0].isdecimal() and not one.is_trailing for one in openings.values()
    )

    trailing = _trailing_entries(openings.values(), numbering)

    def is_likely(opening: Opening) -> bool:
        lead = opening.lead
        if opening.is_trailing:
            return opening.rank in trailing and _could_be_a_hex(opening, numbering)
        if lead.is_sure:
            return True
        if _AMOUNT.match(lead.rest) or (has_whole_numbers and not lead.numbers[0].isdecimal()):
            return False
        if not _is_in_lower_case(lead.rest):
            return True
        return opening.style is Style.PLAIN and _is_on_the_map(opening, numbering)

    return {line: opening for line, opening in openings.items() if is_likely(opening)}


def _trailing_entries(openings: Collection[Opening], numbering: Numbering) -> set[Rank]:
    """Where a title that only ends in a number is a hex's: among those that surely are."""
    titles = [
        one for one in openings if one.style is not Style.PLAIN and _could_be_a_hex(one, numbering)
    ]
    if clear := {one.rank for one in titles if one.lead.is_sure and not one.is_trailing}:
        return clear
    ranks = Counter(one.rank for one in titles)
    sure = {one.rank for one in titles if one.lead.is_sure}
    likely = [rank for rank, count in ranks.items() if count > 1 or rank in sure]
    # A heading goes before a bold lead, and before its own subheadings.
    return {min(likely, key=lambda rank: (-rank[0], rank[1]))} if likely else set()


def _could_be_a_hex(opening: Opening, numbering: Numbering) -> bool:
    is_in_full = len(opening.lead.numbers[0]) >= _DIGITS
    return opening.lead.is_sure or (is_in_full and _is_on_the_map(opening, numbering))


def _is_in_lower_case(words: str) -> bool:
    return words.lstrip("0123456789 ")[:1].islower()


def _is_on_the_map(opening: Opening, numbering: Numbering) -> bool:
    return numbering.holds(numbering.read(opening.lead.numbers[0]))


class _Document:
    def __init__(self, draft: Draft, openings: dict[int, Opening], numbering: Numbering) -> None:
        self._draft, self._openings, self._numbering = draft, openings, numbering
        self._body: _Body | None = None
        self._style, self._depth = Style.PLAIN, 0
        """Of the open entry. The depth is a heading's level, or else the line's indent."""
        self._has_capitals = True
        """Or else a line in lower case is no sign that a sentence goes on."""

    def is_a_key_of_its_own(self, table: Sequence[Line]) -> bool:
        """Or else it is a part of a hex's notes, such as its encounters."""
        records = [*split_records(table, "|")]
        header = find_header(records)
        if header and Part.HEX in (part_named(plain(cell)) for cell in header.cells):
            return True
        return not self._body and any(map(is_numbered, records))

    def close(self) -> None:
        if self._body:
            self._body.finish()
        self._body = None

    def read(self, line: Line) -> None:
        opening, heading = self._openings.get(line.number), HEADING.fullmatch(line.text)
        if opening and self._begins_an_entry(line, opening):
            self._begin(line, opening, len(heading[1]) if heading else _indent(line))
            return
        if heading and not (self._style is Style.HEADING and len(heading[1]) > self._depth):
            self.close()
        if self._body:
            self._body.read(line)
        elif line.text.strip() and not (heading or _RULE.fullmatch(line.text)):
            self._draft.remark(_STRAY, f"line {line.number}")

    def _begins_an_entry(self, line: Line, opening: Opening) -> bool:
        if not self._body or opening.style is Style.HEADING:
            return True
        if self._style is Style.HEADING:
            is_part_of_it = opening.style is Style.PLAIN
        else:
            is_wrapped = self._has_capitals and self._body.is_wrapped(line.text, line.text)
            is_part_of_it = is_wrapped or _indent(line) > self._depth + 1
        if not is_part_of_it:
            return True
        remark = "Kept in the notes of the hex above, though they begin with a hex's number"
        self._draft.remark(remark, f"line {line.number}")
        return False

    def _begin(self, line: Line, opening: Opening, depth: int) -> None:
        self.close()
        entry = self._draft.begin(line.number, opening.lead.numbers)
        self._body = _Body(self._draft, entry, opening)
        self._has_capitals = not _is_in_lower_case(opening.lead.rest.lstrip(" :.–—-"))
        # A title with a year in it must not take the whole key for its notes.
        is_hex = opening.lead.is_sure or _is_on_the_map(opening, self._numbering)
        self._style, self._depth = opening.style if is_hex else Style.PLAIN, depth


def _indent(line: Line) -> int:
    text = line.text.expandtabs(4)
    return len(text) - len(text.lstrip())


class _Body:
    """The lines of one entry."""

    def __init__(self, draft: Draft, entry: Entry, opening: Opening) -> None:
        self._draft, self._entry = draft, entry
        self._section: Part | None = None
        """What the subheading above stands for."""
        self._labelled: Part | None = None
        """What a label with nothing after it has said of the paragraph that follows."""
        self._quote: Part | None = None
        self._has_moved_on = False
        """Notes have followed the words to be read out."""
        self._is_open = False
        """The line above had text, which this one may carry on."""
        self._maybe_name = "" if opening.name or not is_name(opening.text) else plain(opening.text)
        entry.add(Part.NAME, opening.name)
        if not self._maybe_name:
            self._read_text(opening.text)

    def finish(self) -> None:
        """A few words after the number are a name if more follows, and otherwise the whole note."""
        texts = self._entry.texts
        if self._maybe_name:
            texts.insert(0, (Part.NAME if texts else Part.NOTES, self._maybe_name))

    def is_wrapped(self, line: str, words: str) -> bool:
        """Whether a line only carries on a sentence from the one above."""
        if not (self._is_open and _is_in_lower_case(words)) or BULLET.match(line):
            return False
        part, above = self._entry.texts[-1]
        return part in _LONG_PARTS and not above.endswith(_ENDS)

    def read(self, line: Line) -> None:
        if quote := _QUOTE.fullmatch(line.text):
            self._read_quote(line.number, quote[1])
            return
        self._quote = None
        if not line.text.strip() or _RULE.fullmatch(line.text):
            self._labelled = None if self._is_open else self._labelled
            self._is_open = False
        elif heading := HEADING.fullmatch(line.text):
            self._read_subheading(plain(heading[2].rstrip("# ")))
        else:
            self._read_text(line.text)

    def _read_subheading(self, words: str) -> None:
        part = _part_of_an_entry(words)
        self._section, self._labelled = part or Part.NOTES, None
        self._entry.add(Part.NOTES, "" if part else words)
        self._is_open = False

    def _read_text(self, line: str) -> None:
        part, words = _split_label(line)
        if part:
            self._labelled, self._is_open = None if words else part, False
            self._add(part, words)
        elif self._labelled and _LABEL.fullmatch(words):
            self._labelled = None
            self._add(Part.NOTES, words)
        elif self.is_wrapped(line, words):
            self._carry_on(words)
        else:
            part = self._labelled or self._section or Part.NOTES
            self._add(part, f"• {words}" if BULLET.match(line) and part is Part.NOTES else words)

    def _read_quote(self, number: int, line: str) -> None:
        part, words = _split_label(line)
        if callout := _CALLOUT.fullmatch(line):
            named = _part_of_an_entry(callout[2]) or _part_of_an_entry(callout[1])
            part, words = named or Part.NOTES, "" if named else plain(callout[2])
        goes_on = self._quote is not None and not part
        self._quote = part or self._quote or self._part_for_a_quote(number)
        if goes_on and words and self._is_open and not BULLET.match(line):
            self._carry_on(words)
        else:
            self._add(self._quote, words)

    def _part_for_a_quote(self, number: int) -> Part:
        """One that comes later may be for a room or a letter that the party has yet to find."""
        part = self._labelled or self._section or (Part.NOTES if self._has_moved_on else None)
        if part is Part.NOTES:
            self._draft.remark("Kept secret, though quoted", f"line {number}")
        return part or Part.ARRIVAL

    def _add(self, part: Part, words: str) -> None:
        texts = self._entry.texts
        self._has_moved_on |= bool(texts) and texts[-1][0] is Part.ARRIVAL is not part
        self._entry.add(part, words)
        self._is_open = bool(words)

    def _carry_on(self, words: str) -> None:
        part, above = self._entry.texts.pop()
        self._entry.add(part, f"{above} {words}")


def _part_of_an_entry(words: str) -> Part | None:
    part = part_named(words)
    return None if part in NUMBERS else part


def _split_label(line: str) -> tuple[Part | None, str]:
    """What a label such as `Rumour:` stands for, and the words without it or any bullet."""
    bullet = BULLET.match(line)
    text = line[bullet.end() :] if bullet else line.strip()
    for label in (_LABEL.fullmatch(plain(text)), _LABEL.fullmatch(text)):
        if label and (part := _part_of_an_entry(label[1] or label[3])):
            return part, plain(label[2] or label[4] or "").lstrip(" .:–—-")
    return None, plain(text)
