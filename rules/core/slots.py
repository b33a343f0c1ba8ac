"""The gaps in a dream's text, which the sleeper's own life and journey fill.

`{home}` must be filled, or its passage is not used. `{home|the old house}` has a fallback.
Of a person, `{loved.them}` is a pronoun, and `{loved?is:are}` a verb that agrees with it.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from rules.core.words import capitalised

OF_ANCHORS = {
    "home": "home",
    "loved": "loved-one",
    "fear": "fear",
    "hope": "hope",
    "regret": "regret",
}
"""Each slot, with its anchor."""
OF_THE_JOURNEY = ("companion", "behind", "ahead", "land", "weather", "creature")
SIGN = "sign"
QUOTED = "words"

_FORMS = ("they", "them", "their", "theirs", "themself")
PRONOUNS = {
    "she": dict(zip(_FORMS, ("she", "her", "her", "hers", "herself"), strict=True)),
    "he": dict(zip(_FORMS, ("he", "him", "his", "his", "himself"), strict=True)),
    "they": dict(zip(_FORMS, _FORMS, strict=True)),
}
_SLOT = re.compile(
    rf"\{{(?P<name>{'|'.join([*OF_ANCHORS, *OF_THE_JOURNEY, SIGN, QUOTED])})"
    rf"(?:\.(?P<form>{'|'.join(_FORMS)})|\?(?P<one>[^:{{}}]*):(?P<many>[^{{}}]*)|\|(?P<other>[^{{}}]*))?\}}"
)
_SENTENCE_BEGINS = re.compile(r"(?:^|[.!?]”? |\n|(?<!, )“)$")


class Fill(NamedTuple):
    words: str
    again: str = ""
    """What it is called once it has been introduced, if that is shorter."""
    pronouns: str = "they"


@lru_cache(maxsize=8192)
def needs(text: str) -> frozenset[str]:
    """The slots without which it cannot be told."""
    return frozenset(slot["name"] for slot in _SLOT.finditer(text) if slot.lastgroup == "name")


@lru_cache(maxsize=8192)
def takes(text: str) -> frozenset[str]:
    """The slots whose words it would show."""
    slots = _SLOT.finditer(text)
    return frozenset(slot["name"] for slot in slots if slot.lastgroup in ("name", "other"))


def filled(text: str, fills: Mapping[str, Fill]) -> str:
    introduced = set()

    def words_for(slot: re.Match[str]) -> str:
        name = slot["name"]
        fill = fills.get(name) or Fill(slot["other"] or "")
        if slot["form"]:
            return PRONOUNS[fill.pronouns][slot["form"]]
        if slot["one"] is not None:
            return slot["many" if fill.pronouns == "they" else "one"]
        if name in introduced:
            return fill.again or fill.words
        introduced.add(name)
        return fill.words

    def in_place(slot: re.Match[str]) -> str:
        words, before = words_for(slot), text[max(0, slot.start() - 3) : slot.start()]
        return capitalised(words) if _SENTENCE_BEGINS.search(before) else words

    return _SLOT.sub(in_place, text)
