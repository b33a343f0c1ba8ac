"""The line that begins a hex's entry in a document: a heading, a bold lead, or just its number."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum, auto

from bot.formats.hex_key.markup import plain
from bot.formats.hex_key.numbers import Lead, lead_of
from bot.formats.hex_key.parts import part_named
from rules.core.names import LONGEST_NAME

HEADING = re.compile(r" {0,3}(#{1,6}+)(?: ++|(?=\d))(.*)")
BULLET = re.compile(r"\s*+(?:[-*+•] ++(?:\[[ xX]\] ++)?|\d\d?[.)] ++)")
_BOLD = re.compile(r"(\*\*\*?|__)([^*_]++)\1(.*)")
_EMPHASISED = re.compile(r"(\*{1,3}|_{1,2}|\")([^*_\"]++)\1(.*)")
_BEFORE_A_LAST_NUMBER = re.compile(r"[(\[]| [–—-] |: |\b(?=hex\b)", re.IGNORECASE)
_END_OF_A_NAME = re.compile(r": | [–—-]{1,2} |—|(?<!\b[A-Z][a-z])(?<!\b[A-Z])\. |\t")
_TRIMMINGS = " \t.,:;|–—-"
_SMALL_WORDS = {"of", "the", "and", "in", "on", "at", "a", "an", "to", "by", "de", "under"}
_POINTERS = _SMALL_WORDS | {"from", "see", "near", "towards", "via"}
_LONGEST_HEADING = 300
_SHORT_NAME = 3
"""In words. A longer one must have capitals, to be told from the start of a note."""


class Style(IntEnum):
    PLAIN = auto()
    BOLD = auto()
    HEADING = auto()


Rank = tuple[Style, int]


@dataclass(frozen=True, slots=True)
class Opening:
    style: Style
    lead: Lead
    name: str
    text: str
    """What follows the name, as it was written."""
    level: int = 0
    """Of a heading."""
    is_trailing: bool = False
    """Only a space sets its number off from its name, so it may be a year or a cross-reference."""

    @property
    def rank(self) -> Rank:
        return self.style, self.level


def opening_in(line: str) -> Opening | None:
    if heading := HEADING.fullmatch(line):
        opening = _titled(Style.HEADING, plain(heading[2].rstrip("# ")), "")
        return opening and replace(opening, level=len(heading[1]))
    bullet = BULLET.match(line)
    text = line[bullet.end() if bullet else 0 :].strip()
    if bold := _BOLD.fullmatch(text):
        return _after_bold(plain(bold[2]), bold[3])
    lead = lead_of(text) or lead_of(plain(text))
    return Opening(Style.PLAIN, lead, *_name_and_text(lead.rest)) if lead else None


def _after_bold(bold: str, after: str) -> Opening | None:
    if opening := _titled(Style.BOLD, bold, after.lstrip(_TRIMMINGS)):
        if opening.name or opening.lead.rest.strip(_TRIMMINGS):
            return opening
        return Opening(Style.BOLD, opening.lead, *_name_and_text(after))
    if after.startswith((" (", " [")) and (lead := lead_of(after[1:])) and not part_named(bold):
        return Opening(Style.BOLD, lead, bold.strip(_TRIMMINGS), lead.rest.lstrip(_TRIMMINGS))
    return None


def _titled(style: Style, title: str, text: str) -> Opening | None:
    """What a title has besides its number is a name, as far as any colon or dash."""
    if not (lead := lead_of(title) or _last_number(title)):
        return _trailing(style, title, text)
    name, *more = _END_OF_A_NAME.split(lead.rest.strip(_TRIMMINGS), maxsplit=1)
    return Opening(style, lead, name, " ".join([*more, text]).strip())


def _trailing(style: Style, title: str, text: str) -> Opening | None:
    name, _, number = title.rstrip(_TRIMMINGS).rpartition(" ")
    lead, name = lead_of(number), name.strip(_TRIMMINGS)
    if not (lead and name) or lead.rest or name.split()[-1].casefold() in _POINTERS:
        return None
    return Opening(style, lead._replace(rest=name), name, text.strip(), is_trailing=True)


def _last_number(title: str) -> Lead | None:
    for gap in _BEFORE_A_LAST_NUMBER.finditer(title[:_LONGEST_HEADING]):
        lead = lead_of(title[gap.end() :])
        if lead and not lead.rest.strip(_TRIMMINGS):
            return lead._replace(rest=title[: gap.start()])
    return None


def _name_and_text(rest: str) -> tuple[str, str]:
    rest = rest.lstrip(_TRIMMINGS)
    marked = _EMPHASISED.fullmatch(rest)
    if marked and not part_named(marked[2]) and len(marked[2]) <= LONGEST_NAME:
        return marked[2].strip(_TRIMMINGS), marked[3].lstrip(_TRIMMINGS)
    name, *text = _END_OF_A_NAME.split(rest, maxsplit=1)
    is_sentence = rest[len(name) :].startswith(".")
    if text and is_name(name, most_words=_SHORT_NAME - is_sentence):
        return plain(name), text[0].strip()
    return "", rest


def is_name(text: str, most_words: int = _SHORT_NAME) -> bool:
    words = plain(text).split()
    if not words or len(text) > LONGEST_NAME or part_named(text) or not words[0][0].isalpha():
        return False
    has_capitals = all(not word[0].islower() or word in _SMALL_WORDS for word in words)
    is_whole = not text.endswith((".", "!", "?", ",")) and ":" not in text
    return is_whole and not words[0].islower() and (has_capitals or len(words) <= most_words)
