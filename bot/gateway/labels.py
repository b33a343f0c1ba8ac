"""Autocomplete labels. Discord sends one in place of its value if the command is edited or pasted.

The rules know a thing by its name as well as its key, so most labels need nothing done to them.
"""

import re
from collections.abc import Sequence

from rules.core.names import find
from rules.core.words import clip

LONGEST = 100
_TAG = re.compile(r" ⟨(.+)⟩$")


def labelled(found: Sequence[tuple[str, str]]) -> list[tuple[str, str]]:
    """Labels and values. A name that would not lead back to its value is tagged with it."""
    names = {value: name for name, value in found if len(value) <= LONGEST}
    return [
        (
            name if len(name) <= LONGEST and find(name, names) == value else _tagged(name, value),
            value,
        )
        for value, name in names.items()
    ]


def _tagged(name: str, value: str) -> str:
    tag = f" ⟨{value}⟩"
    return clip(name, LONGEST - len(tag)) + tag if len(tag) < LONGEST else value


def value_in(sent: str) -> str:
    tag = _TAG.search(sent := sent.strip())
    return tag[1] if tag else sent
