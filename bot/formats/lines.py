"""Text as numbered lines, without what editors and web pages leave in it unseen."""

import re
import unicodedata
from typing import NamedTuple

from bot.formats.limits import MOST_CHARACTERS, MOST_LINES, check_limit

_LONGEST_QUOTE = 40
_BREAK = re.compile("\r\r?\n|[\r\n\v\f\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u3000]")
_COLOUR_CODE = r"\x1b\[[\d;]{0,20}m"
_UNSEEN = re.compile(
    f"{_COLOUR_CODE}|[\0-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]"
)
# Composing a long run of accents takes quadratic time, and no language needs one.
_PILED_ACCENTS = re.compile("(?<=[\u0300-\u036f]{8})[\u0300-\u036f]+")
_ACCENTED = re.compile(".[\u0300-\u036f]+")
_CODE_FENCE = re.compile(r"\s*```\w*\s*")


class Line(NamedTuple):
    number: int
    text: str


def clean(text: str) -> str:
    """The text with plain spaces, one kind of line break and composed accents."""
    check_limit(len(text), MOST_CHARACTERS, "characters")
    text = _BREAK.sub("\n", _ODD_SPACE.sub(" ", _UNSEEN.sub("", text)))
    text = _PILED_ACCENTS.sub("", text)
    return _ACCENTED.sub(lambda letter: unicodedata.normalize("NFC", letter[0]), text)


def split_lines(text: str) -> list[Line]:
    """The lines of clean text, less any code fence that it was pasted in."""
    check_limit(text.count("\n"), MOST_LINES, "lines")
    numbered = enumerate(text.split("\n"), start=1)
    return [Line(number, line) for number, line in numbered if not _CODE_FENCE.fullmatch(line)]


def quoted(text: str) -> str:
    """Enough of `text` to find it by."""
    text = " ".join(text.split())
    return f"“{text[:_LONGEST_QUOTE]}{'…' if len(text) > _LONGEST_QUOTE else ''}”"
