"""Reading a homebrew pack, with every mistake named at its line."""

import re
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from difflib import get_close_matches
from functools import partial, reduce
from typing import Any, NamedTuple

import orjson
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.formats.packs.located_yaml import Place, read_outline
from bot.formats.packs.schema import keys_at
from bot.formats.packs.stored import sections_of
from bot.formats.problems import refusal_listing
from rules.core.names import fold
from rules.core.refusal import Refusal
from rules.core.schema.tables import GameTables
from rules.core.words import first_few, listed
from rules.engine.overlays import overlaid
from rules.games.registry import GAMES

_MOST_LISTED = 12
_LONGEST_QUOTE = 40
_VERY_LIKE = 0.7
_MOST_REPAIRS = 6
_BEYOND_REPAIR = 1000
_PLAIN_WORDS = {
    r".*pattern '\^\[a-z0-9\].*": "should be lower-case words joined by hyphens",
    r".*pattern '\^#.*": 'should be a colour in quotation marks, like "#c9c2a8"',
    r".*pattern '\\\?\$'": "should end with a question mark",
    r".*valid dictionary.*": "should be lines of “key: value”, indented beneath it",
    r".*valid (list|tuple).*": "should be a list, like [one, two]",
    r".*valid integer.*": "should be a whole number",
    r".*valid number.*": "should be a number, like 2 or 0.5",
    r".*valid boolean.*": "should be true or false",
    r".*valid string.*": "should be text. Put quotation marks round it",
    r"^(Input|String|List|Tuple|Dictionary|Value error,) | after validation|\.$": "",
}


class Pack(NamedTuple):
    stored: str
    """Empty for a pack that changes nothing."""
    summary: list[str]


class _Problem(NamedTuple):
    place: Place
    explain: Callable[[], str]
    """Finding the likely fix is slow, so it is done only for the problems that are shown."""


def read_pack(system: str, text: str) -> Pack:
    outline = read_outline(text)
    pack = outline.data
    if not isinstance(pack, dict):
        raise Refusal(f"A pack starts with a section, such as “{sections_of(system)[0]}:”.")
    problems = [_Problem(at, lambda: "appears twice. Keep one.") for at in outline.repeated]
    problems += _problems(system, pack)
    if problems:
        problems.sort(key=lambda problem: (outline.line_of(problem.place), problem.place))
        lines = (f"Line {outline.line_of(at)}, {_path(at)}: {why()}" for at, why in problems)
        raise refusal_listing("The pack was not used.", lines, len(problems))
    source = GAMES[system].source
    summary = [_summary(name, rows, source[name]) for name, rows in pack.items() if rows]
    return Pack(orjson.dumps(pack).decode() if summary else "", summary)


def _summary(section: str, rows: dict[str, Any], built_in: dict[str, Any]) -> str:
    deeds = {
        "adds": [key for key in rows if key not in built_in],
        "changes": [key for key in rows if key in built_in],
    }
    told = [
        f"{deed} {listed(first_few(keys, _MOST_LISTED))}" for deed, keys in deeds.items() if keys
    ]
    return f"{section.capitalize()}: {'; '.join(told)}"


def _path(place: Place) -> str:
    return " › ".join(part[:_LONGEST_QUOTE] for part in place)


def _problems(system: str, pack: dict[str, Any]) -> Iterator[_Problem]:
    allowed = sections_of(system)
    for name in pack.keys() - allowed:
        yield _Problem((name,), partial(_unknown, "no such section.", name, allowed))
    known = {name: section for name, section in pack.items() if name in allowed}
    yield from _closed_keys(system, known)
    tables, errors = _repaired(system, deepcopy(known))
    for error in errors:
        yield _Problem(_place(error), partial(_explain, system, error))
    if not tables:
        return
    dangling = [*_dangling(system, pack, tables)]
    yield from dangling
    if not (errors or dangling):
        yield from (_Problem(place, partial(str, why)) for place, why in tables.faults())


def _closed_keys(system: str, pack: dict[str, Any]) -> Iterator[_Problem]:
    for name, closed in GAMES[system].tables.closed_to_packs.items():
        path = tuple(name.split("."))
        section = reduce(lambda within, key: _mapping(within).get(key), path, pack)
        for place, entry in _entries(system, path, section):
            for key in entry.keys() & closed:
                yield _Problem((*place, key), lambda: "this game has no rule for that. Remove it.")


def _mapping(value: Any) -> Any:
    return value if isinstance(value, dict) else {}


def _dangling(system: str, pack: dict[str, Any], tables: GameTables) -> Iterator[_Problem]:
    # The common dream book speaks of terrains that a game may lack, which is no fault of a pack.
    built_in = {*GAMES[system].built_in_tables.references()}
    for place, key, section in (one for one in tables.references() if one not in built_in):
        # An entry that is there but faulty has been reported already.
        written = pack.get(section)
        rows = getattr(tables, section)
        if key not in rows and not (isinstance(written, dict) and key in written):
            verdict = f"“{key[:_LONGEST_QUOTE]}” is not in {section.replace('_', ' ')}."
            yield _Problem(place, partial(_unknown, verdict, key, rows))


def _entries(system: str, place: Place, value: object) -> Iterator[tuple[Place, dict[str, Any]]]:
    """Those of a section, however many ids deep they lie."""
    if not isinstance(value, dict):
        return
    if keys_at(system, place):
        yield place, value
    else:
        for key, inner in value.items():
            yield from _entries(system, (*place, key), inner)


def _place(error: ErrorDetails) -> Place:
    return tuple(str(part) for part in error["loc"] if part != "[key]")


def _repaired(system: str, pack: dict[str, Any]) -> tuple[GameTables | None, list[ErrorDetails]]:
    """The errors of shape, and tables made from the rest, whose references can be checked too."""
    found: list[ErrorDetails] = []
    for repairs in range(_MOST_REPAIRS):
        try:
            return overlaid(GAMES[system], pack), found
        except ValidationError as invalid:
            errors = invalid.errors(include_url=False, include_context=False, include_input=False)
        # A check across a whole entry runs only once its parts are sound. Other errors that come
        # after a repair were caused by it.
        found += [error for error in errors if not repairs or _is_across_an_entry(error)]
        if len(found) > _BEYOND_REPAIR:
            break
        _repair(pack, errors, GAMES[system].source)
    return None, found


def _is_across_an_entry(error: ErrorDetails) -> bool:
    """But for a calendar, whose parts name each other and so miss any that a repair drops."""
    return error["type"] == "value_error" and error["loc"][:1] != ("calendars",)


def _repair(pack: dict[str, Any], errors: list[ErrorDetails], source: dict[str, Any]) -> None:
    """Drop what is wrong, and borrow what is missing from a built-in entry of the same kind."""
    # From the end, so that dropping an item of a list does not move those still to be dropped.
    for error in reversed(errors):
        path = _holders(pack, error["loc"])
        if error["type"] == "missing" and (spare := _spare(source, _place(error))) is not None:
            holder, key = path[-1]
            if len(path) == len(error["loc"]) - 1 and isinstance(holder[key], dict):
                holder[key][error["loc"][-1]] = deepcopy(spare)
                continue
        if len(path) == len(_place(error)) - (error["type"] == "missing"):
            holder, key = path[-1]
            del holder[key]


def _holders(value: Any, keys: Iterable[int | str]) -> list[tuple[Any, int | str]]:
    """Each container on the way to a value, with its key there, as far as they exist."""
    path: list[tuple[Any, int | str]] = []
    for key in keys:
        listed_here = isinstance(value, list) and isinstance(key, int) and key < len(value)
        if not (listed_here or (isinstance(value, dict) and key in value)):
            break
        path.append((value, key))
        value = value[key]
    return path


def _spare(source: Any, place: Place) -> Any:
    for part in place[:-1]:
        if not (source and isinstance(source, dict)):
            return None
        source = source.get(part) or next(iter(source.values()))
    return source.get(place[-1]) if isinstance(source, dict) else None


def _explain(system: str, error: ErrorDetails) -> str:
    place, message = _place(error), error["msg"]
    if error["type"] == "missing":
        return f"this is needed. Add it.{_if_misspelt(system, place[:-1])}"
    if error["type"] == "extra_forbidden":
        return _unknown("no such key.", place[-1], keys_at(system, place[:-1]))
    for pattern, words in _PLAIN_WORDS.items():
        message = re.sub(pattern, words, message)
    return f"{message}."


def _if_misspelt(system: str, entry: Place) -> str:
    """A built-in entry needs nothing, so one that lacks a key may have been meant for it."""
    built_in = reduce(
        lambda within, key: _mapping(within).get(key), entry[:-1], GAMES[system].source
    )
    ids = _mapping(built_in)
    if not entry or entry[-1] in ids:
        return ""
    near = get_close_matches(entry[-1], ids, 1, _VERY_LIKE)
    return f" Or did you mean to change “{near[0]}”?" if near else ""


def _unknown(verdict: str, word: str, words: Iterable[str]) -> str:
    choices = sorted(words)
    if near := get_close_matches(fold(word[:_LONGEST_QUOTE]), choices, 1):
        return f"{verdict} Did you mean “{near[0]}”?"
    if 0 < len(choices) <= 3 * _MOST_LISTED:
        return f"{verdict} Choose {listed(choices, 'or')}."
    return f"{verdict} Check its spelling, or add it to the pack."
