"""The short forms in which a GM writes a calendar, such as `Frost: 30`, spelt out in full."""

import re
from collections.abc import Callable
from functools import cache, partial
from typing import Annotated, Any

from pydantic import BeforeValidator, TypeAdapter

Keys = dict[str, Any]

_DAY = r"(\d{1,9})(?:st|nd|rd|th)?"
_LONGEST = 200
_COMMA_BETWEEN_ENTRIES = re.compile(r",(?!\s*(?:[+-]|like\b|full\b|every\b|festival\s*(?:,|$)))")
_NAME_AND_REST = re.compile(r"(.+?):? ((?:-?\d|festival\b).*)")
_DAYS_IN_BRACKETS = re.compile(r"\(([\d.]+(?: days?)?)\)$")
_MONTH = re.compile(
    r"(?:(?P<days>\d+)(?: days?)?)?,? ?(?P<festival>festival)?"
    r"(?:,? ?(?:(?P<change>[+-]\d+)(?: days?)? )?every (?P<every>\d+)(?: years)?)?",
    re.IGNORECASE,
)
_MOON = re.compile(r"([\d.]+)(?: days)?(?:,? full on (.+))?", re.IGNORECASE)
_SEASON = re.compile(r"(.+?)(?:,? like (\w+))?", re.IGNORECASE)


def _tidied(text: object) -> str:
    return " ".join(str(text).split())[:_LONGEST]


def month(text: str) -> Keys:
    found = _MONTH.fullmatch(text)
    if not (found and (found["festival"] or found["days"])):
        raise ValueError("should be its days, like “30”, “28, +1 every 4 years” or “festival”")
    is_festival, days = bool(found["festival"]), found["days"] or "1"
    keys: Keys = {"days": days, "festival": is_festival, "outside_week": is_festival}
    if found["change"]:
        return keys | {"leap": {"every": found["every"], "days": found["change"]}}
    if found["every"]:
        return keys | {"days": 0, "leap": {"every": found["every"], "days": days}}
    return keys


def season(text: str) -> Keys:
    if not (found := _SEASON.fullmatch(text)):
        raise ValueError("should be its first day, like “20 March”")
    like = {"like": found[2].lower().replace("fall", "autumn")} if found[2] else {}
    return _day_and_month(found[1]) | like


def moon(text: str) -> Keys:
    if not (found := _MOON.fullmatch(text)):
        raise ValueError("should be its cycle, like “29.5” or “29.5 days, full on 3 March 1495”")
    return {"cycle": found[1], "full_on": found[2]}


def era(text: str) -> Keys:
    return {"first_year": text} if text else {}


def date(given: Any) -> Any:
    if not isinstance(given, str | int):
        return given
    if not (found := re.fullmatch(r"(?:(.+?),? )?(-?\d+)", _tidied(given))):
        raise ValueError("should end in a year with no era, like “3 March 1495”")
    return {"year": found[2]} | (_day_and_month(found[1]) if found[1] else {})


def _day_and_month(text: str) -> Keys:
    if found := re.fullmatch(rf"{_DAY} (?:of )?(.+)", text):
        return {"day": found[1], "month": found[2]}
    if found := re.fullmatch(rf"(.+) {_DAY}", text):
        return {"day": found[2], "month": found[1]}
    return {"month": text}


def names(given: Any) -> Any:
    if not isinstance(given, str):
        return given
    return [name.strip() for name in given.split("," if "," in given else None) if name.strip()]


def _in_full(spell_out: Callable[[str], Keys], given: Any) -> Any:
    if isinstance(given, str):
        named = _NAME_AND_REST.fullmatch(_DAYS_IN_BRACKETS.sub(r"\1", _tidied(given)))
        given = {named[1]: named[2]} if named else {given.strip(): ""}
    if not (isinstance(given, dict) and len(given) == 1 and "name" not in given):
        return given
    ((name, rest),) = given.items()
    if isinstance(rest, dict):
        return {"name": name} | rest
    try:
        return {"name": name} | spell_out(_tidied(rest))
    except ValueError as fault:
        raise ValueError(f"“{name:.60}” {fault}") from None


def in_short(row: Any, spell_out: Callable[[str], Keys]) -> BeforeValidator:
    """Lets a list of `row` be written as lines of `name: short form`, or all on one line."""
    in_full = partial(_in_full, spell_out)

    @cache
    def by_name() -> TypeAdapter[dict[str, Any]]:
        return TypeAdapter(dict[str, Annotated[row, BeforeValidator(in_full)]])

    def read(given: Any) -> Any:
        if isinstance(given, str):
            given = [part for part in _COMMA_BETWEEN_ENTRIES.split(given) if part.strip()]
        if isinstance(given, list):
            return [*map(in_full, given)]
        if not isinstance(given, dict):
            return given
        # Checked under their names, so that a mistake is reported at its own line.
        rows = {name: {name: rest} for name, rest in given.items()}
        return [*by_name().validate_python(rows).values()]

    either = list[row | str] | dict[str, row | str | float] | str
    return BeforeValidator(read, json_schema_input_type=either)
