"""Lines that name commands for the reader to click."""

import re
from collections.abc import Sequence
from string import Formatter

_COMMAND = re.compile(r"(?<![\w/])/(?=[a-z])")


class Linked(str):
    """Plain text that knows which of its slashes Wayfare wrote.

    Whatever is made from it is an ordinary string again, so a user's words never become a command.
    """

    slashes: Sequence[int] = ()


def linked(wording: str, *values: object) -> Linked:
    """`wording` is a literal, with `{}` for each value. Only its own commands can be clicked."""
    text, slashes, fillings = "", list[int](), iter(values)
    for words, blank, _, _ in Formatter().parse(wording):
        slashes += [len(text) + found.start() for found in _COMMAND.finditer(words)]
        text += words if blank is None else f"{words}{next(fillings)}"
    line = Linked(text)
    line.slashes = slashes
    return line
