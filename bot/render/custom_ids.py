"""Actions written into a `custom_id`, so that every control survives a restart."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from functools import cache, lru_cache
from typing import NamedTuple
from zlib import crc32

import orjson
from pydantic import TypeAdapter

from rules.core.action import Action, Press
from rules.core.refusal import Refusal

MENU = "menu-"
"""Begins the payload of a menu, each of whose entries carries an action of its own."""
_UNKNOWN = "That control is from another version of Wayfare. Please use the command instead."
_STAND_INS = {"\\\\": "\ue000", '\\"': "\ue001"}
"""Private-use letters for JSON's escapes, so that a name takes the same room whatever is in it."""
_PACKED = _STAND_INS | {letter: f"\\u{ord(letter):x}" for letter in _STAND_INS.values()}
_TO_PACK = re.compile("|".join(map(re.escape, _PACKED)))
_UNPACKED = {ord(letter): escape for escape, letter in _STAND_INS.items()}

_adapter: Callable[[type], TypeAdapter[Action]] = cache(TypeAdapter)


class Stamp(NamedTuple):
    """Where and when an offer was made."""

    campaign: int = 0
    party: int = 0
    halt: int = 0
    version: int = 0
    page: int = -1
    """The page asked for, on a button that turns pages."""


@lru_cache(maxsize=1024)
def encode_action(action: Action) -> str:
    """The action's name and its fields in order, less any defaults at the end."""
    values = [(getattr(action, field.name), field.default) for field in fields(action)]  # type: ignore[arg-type]
    while values and values[-1][0] == values[-1][1]:
        values.pop()
    json = orjson.dumps([value for value, _ in values]).decode()[:-1]
    return type(action).__name__ + _TO_PACK.sub(lambda found: _PACKED[found[0]], json)


def encode_checklist(action: Action, field: str) -> str:
    return f"{field}:{encode_action(action)}"


def decode_action(
    text: str, answers: Mapping[str, object] | None = None, chosen: Sequence[str] = ()
) -> Action:
    """`answers` are a form's, by field. `chosen` are the values from a menu or a checklist."""
    if text.startswith(MENU) and chosen:
        text = chosen[0]
    head, _, values = text.partition("[")
    checklist, _, name = head.rpartition(":")
    filled = {checklist: tuple(chosen)} if checklist else answers or {}
    try:
        kind = Action.named[name]
        names = [field.name for field in fields(kind)]  # type: ignore[arg-type]
        given = dict(zip(names, orjson.loads(f"[{values.translate(_UNPACKED)}]"), strict=False))
        action = _adapter(kind).validate_python({**given, **filled})
    except (KeyError, ValueError):
        raise Refusal(_UNKNOWN) from None
    if action.press is Press.NEVER:
        raise Refusal(_UNKNOWN)
    return action


def custom_id(stamp: Stamp, payload: str) -> str:
    return "{:x}.{:x}.{:x}.{:x}.{:x}:".format(*stamp) + payload


def form_id(stamp: Stamp, action: Action, wording: str) -> str:
    """A phone shows the words that it first saw under a form's id, so the id follows the words."""
    numbers, _, payload = custom_id(stamp, encode_action(action)).partition(":")
    return f"{numbers}~{crc32(wording.encode()):x}:{payload}"


def read_custom_id(text: str) -> tuple[Stamp, str]:
    numbers, _, payload = text.partition(":")
    try:
        stamp = Stamp(*(int(number[:15], 16) for number in numbers.partition("~")[0].split(".")))
    except (TypeError, ValueError):
        raise Refusal(_UNKNOWN) from None
    return stamp, payload
