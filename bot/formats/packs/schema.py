"""The JSON Schema of a game's homebrew packs."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

import orjson

from bot.formats.packs.stored import sections_of
from rules.games.registry import GAMES


def schema_file(system: str) -> bytes:
    return orjson.dumps(_schema(system), option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)


def keys_at(system: str, place: tuple[str, ...]) -> list[str]:
    """The keys that a pack may use inside the entry at `place`."""
    shape = schema = _schema(system)
    for part in place:
        shape = _inside(shape, part, schema["$defs"])
    return [*shape.get("properties", ())]


def _inside(shape: dict[str, Any], part: str, shapes: dict[str, Any]) -> Any:
    inner = [shape.get("properties", {}).get(part), shape.get("items")]
    inner += [*shape.get("patternProperties", {}).values(), shape.get("additionalProperties")]
    found: dict[str, Any] = next(filter(None, inner), {})
    found = found.get("anyOf", [found])[0]
    return shapes.get(found.get("$ref", "").rpartition("/")[2], found)


def _leave_out(keys: Iterable[str], section: dict[str, Any], shapes: dict[str, Any]) -> None:
    entry = section
    while "properties" not in entry:
        entry = _inside(entry, "", shapes)
    for key in keys:
        del entry["properties"][key]


@cache
def _schema(system: str) -> dict[str, Any]:
    """Nothing is required, because a pack may change one key of an entry that exists."""
    whole = GAMES[system].tables.model_json_schema()
    sections = {name: whole["properties"][name] for name in sections_of(system)}
    for name, keys in GAMES[system].tables.closed_to_packs.items():
        shape = whole
        for part in name.split("."):
            shape = _inside(shape, part, whole["$defs"])
        _leave_out(keys, shape, whole["$defs"])
    shapes: dict[str, Any] = {}
    wanted = _shapes_named(sections)
    while missing := wanted - shapes.keys():
        for name in missing:
            shapes[name] = {k: v for k, v in whole["$defs"][name].items() if k != "required"}
            wanted |= _shapes_named(shapes[name])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A Wayfare homebrew pack for {GAMES[system].name}",
        "type": "object",
        "additionalProperties": False,
        "properties": sections,
        "$defs": dict(sorted(shapes.items())),
    }


def _shapes_named(schema: object) -> set[str]:
    return set(re.findall(r'#/\$defs/([^"]+)', orjson.dumps(schema).decode()))
