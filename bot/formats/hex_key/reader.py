"""Telling a key from a map, and reading it in whichever form it is kept."""

import re
from collections.abc import Mapping, Sequence

from bot.formats.cells import possible_separators, sample_records, split_records
from bot.formats.hex_key.document import read_document
from bot.formats.hex_key.draft import Draft
from bot.formats.hex_key.numbers import Bounds, Numbering
from bot.formats.hex_key.openings import opening_in
from bot.formats.hex_key.settling import settle
from bot.formats.hex_key.sheet import find_header, is_numbered, read_sheet
from bot.formats.lines import Line, clean, split_lines
from bot.formats.problems import refusal_listing
from bot.formats.text_mapper.words import COLOURS, LANDMARK_WORDS, OPEN_WATER, terrain_words
from rules.core.names import fold
from rules.core.refusal import Refusal
from rules.world.maps.authoring.key import Key

_SAMPLE_CHARACTERS = 100_000
_SAMPLE_LINES = 1000
_ONLY_IN_A_MAP = re.compile(
    r"^(?:# ?wayfare \S+ \{|include \S+\.txt|option [a-z-]+$|\S+ (?:path )?attributes \S+=)",
    re.MULTILINE,
)
_HEX_OF_A_MAP = re.compile(r"\s*+-?\d[\d.–—-]{2,}+:?(?:\s++(.*))?")
_LABEL = re.compile(r"""(?:\b\w++=)?["“”„][^"“”]*+["“”]?""")
_WORD_OF_A_MAP = re.compile(r"[a-z\d(][\w(),.%-]*+(?<!\.)")
_MOST_UNKNOWN_WORDS = 2
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->|%%(?:(?!%%).)*+%%", re.DOTALL)


def is_key(text: str, terrains: Mapping[str, str]) -> bool:
    """Or else it is a Text Mapper file, or nothing that we can read."""
    text = clean(text[:_SAMPLE_CHARACTERS])
    if _ONLY_IN_A_MAP.search(text):
        return False
    sample = "\n".join(text.split("\n")[:_SAMPLE_LINES])
    separators, lines = possible_separators(split_lines(sample))
    if any(find_header(sample_records(lines, separator)) for separator in separators):
        return True
    known = {*terrain_words(terrains), *COLOURS, *LANDMARK_WORDS}
    drawn = sum(_draws_a_hex(line.text, known) for line in lines)
    written = sum(bool(opening_in(line.text)) for line in lines)
    written = max(written, *(_numbered_rows(lines, separator) for separator in separators))
    return written > 2 * drawn


def _draws_a_hex(line: str, known: set[str]) -> bool:
    if not (match := _HEX_OF_A_MAP.fullmatch(line.rstrip())) or not match[1]:
        return False
    words = re.findall(r"[^\s,;]+", _LABEL.sub("", match[1]))
    others = [word for word in words if word.casefold() not in known]
    is_prose = len(others) > _MOST_UNKNOWN_WORDS + len(words) - len(others)
    return all(map(_WORD_OF_A_MAP.fullmatch, others)) and not is_prose


def _numbered_rows(lines: Sequence[Line], separator: str) -> int:
    return sum(map(is_numbered, sample_records(lines, separator)))


def read_key(text: str, bounds: Bounds, terrains: Mapping[str, str]) -> Key:
    """For a map with these corners, in a campaign with these names for its terrains."""
    draft, words = Draft(), _terrain_words(terrains)
    text = clean(text)
    separators, lines = possible_separators(split_lines(text))
    if separator := _separator_of(lines, separators):
        read_sheet(draft, [*split_records(lines, separator)], separator, words)
    else:
        lines = split_lines(_COMMENT.sub(_on_one_line, text))
        read_document(draft, lines, Numbering(bounds), words)
    numbers = [number for entry in draft.entries for number in entry.numbers]
    hexes = settle(draft, Numbering(bounds, numbers), words)
    if problems := draft.problems:
        raise refusal_listing("That key was not imported.", problems, len(problems))
    if not hexes:
        raise Refusal(
            "That key has no text for any hex. Begin each row, heading or paragraph with its "
            "hex's number, like 0304."
        )
    return Key([*hexes.items()], [*draft.columns, *draft.remarks()])


def _terrain_words(terrains: Mapping[str, str]) -> dict[str, str]:
    words = terrain_words(terrains) | {OPEN_WATER: "lake", "farmland": "plains"}
    words |= {f"{word}s": terrain for word, terrain in words.items() if word[-1] != "s"}
    words |= {fold(name): key for key, name in terrains.items()}
    return {word: terrain for word, terrain in words.items() if terrain in terrains}


def _separator_of(lines: Sequence[Line], separators: str) -> str:
    """Empty for a document, even one that is all Markdown tables."""
    lines = [line for line in lines if not line.text.lstrip().startswith("|")]

    def fit(separator: str) -> tuple[bool, int]:
        """Whether it finds a header, and how many rows."""
        records = sample_records(lines, separator)
        numbered = sum(map(is_numbered, records))
        others = [one for one in records if not is_numbered(one)]
        openings = sum(bool(opening_in(separator.join(one.cells))) for one in others)
        is_table = numbered > openings and 4 * numbered >= len(records)
        return bool(find_header(records)), numbered if is_table else 0

    fits = {separator: fit(separator) for separator in separators}
    best = max(fits, key=fits.__getitem__)
    return best if any(fits[best]) else ""


def _on_one_line(comment: re.Match[str]) -> str:
    """So that nothing in it is taken for a heading or a quote. Later lines keep their numbers."""
    return comment[0].replace("\n", " ") + "\n" * comment[0].count("\n")
