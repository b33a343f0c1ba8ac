"""Finding what someone meant by a name, whatever its case and accents."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Protocol

from rules.core.refusal import Refusal
from rules.core.words import listed

LONGEST_NAME = 50
_MOST_LISTED = 24
_GAPS = re.compile(r"[\s_-]+")
_ACCENTS_AND_APOSTROPHES = re.compile(r"[\u0300-\u036f'’]")
_PLURALS = (
    ("", "s"),
    *((end, f"{end}es") for end in ("s", "x", "z", "ch", "sh", "o")),
    ("y", "ies"),
    ("f", "ves"),
    ("fe", "ves"),
)


class Named(Protocol):
    @property
    def name(self) -> str: ...


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    bare = _ACCENTS_AND_APOSTROPHES.sub("", unicodedata.normalize("NFKD", name.casefold()))
    return _GAPS.sub("-", bare.strip())


def is_blank(text: str) -> bool:
    return not any(unicodedata.category(letter)[0] in "LNPS" for letter in text)


def tidy(name: str, what: str) -> str:
    """A new name on one line, or a refusal."""
    name = " ".join(name.split())
    if is_blank(name):
        raise Refusal(f"The {what} needs a name.")
    if len(name) > LONGEST_NAME:
        raise Refusal(f"A name can have {LONGEST_NAME} characters; that has {len(name)}.")
    return name


def names_of(table: Mapping[str, Named]) -> dict[str, str]:
    return {key: row.name for key, row in table.items()}


@lru_cache(maxsize=1024)
def as_name(key: str) -> str:
    return key.replace("-", " ").capitalize()


def as_names(keys: Iterable[str]) -> dict[str, str]:
    return {key: as_name(key) for key in keys}


def find(typed: str, names: Mapping[str, str]) -> str | None:
    """The key that `typed` spells, or whose name it spells."""
    if typed in names:
        return typed
    wanted = fold(typed)
    return next((key for key, name in names.items() if wanted in (key, fold(name))), None)


def find_singular(typed: str, names: Mapping[str, str]) -> str | None:
    return _find_inflected(typed, names, [(many, one) for one, many in _PLURALS])


def find_plural(typed: str, names: Mapping[str, str]) -> str | None:
    return _find_inflected(typed, names, _PLURALS)


def _find_inflected(
    typed: str, names: Mapping[str, str], endings: Iterable[tuple[str, str]]
) -> str | None:
    """The ending that changes is that of the thing itself: “flask” in “flask of oil”."""
    thing, of, rest = fold(typed).partition("-of-")
    forms = [
        f"{thing.removesuffix(old)}{new}{of}{rest}" for old, new in endings if thing.endswith(old)
    ]
    return next(filter(None, (find(form, names) for form in forms)), None)


def choose(typed: str, names: Mapping[str, str], what: str) -> str:
    """Like `find`, but a start that fits just one name will do. A miss is refused with advice."""
    if key := find(typed, names) or find_singular(typed, names):
        return key
    wanted = fold(typed)
    by_fold = {fold(name): name for name in names.values()}
    begun = [key for key, name in names.items() if fold(name).startswith(wanted)]
    begun = begun or [key for key, name in names.items() if f"-{wanted}" in fold(name)]
    if wanted and len(begun) == 1:
        return begun[0]
    if wanted and 1 < len(begun) <= _MOST_LISTED:
        raise Refusal(f"“{typed}” could be {listed([names[key] for key in begun], 'or')}. Which?")
    advice = [f"Did you mean {by_fold[near]}?" for near in get_close_matches(wanted, by_fold, 1)]
    if len(names) > _MOST_LISTED:
        advice.append("Start typing and pick from the list.")
    elif names:
        advice.append(f"Choose {listed(names.values(), 'or')}.")
    raise Refusal(" ".join([f"There is no {what} called “{typed[:LONGEST_NAME]}”.", *advice]))


def suggest(typed: str, names: Mapping[str, str]) -> list[str]:
    """Keys for an autocomplete list, best first."""
    wanted = fold(typed)
    by_fold = {key: fold(name) for key, name in names.items()}
    found = [key for key, name in by_fold.items() if wanted in name or wanted in key]
    if found:
        return sorted(found, key=lambda key: not by_fold[key].startswith(wanted))
    near = get_close_matches(wanted, by_fold.values())
    return [key for key, name in by_fold.items() if name in near]
