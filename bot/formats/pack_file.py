"""Reading a homebrew pack, with every mistake named at its line."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import Any

import orjson
import yaml
from pydantic import ValidationError

from bot.formats.packs import SECTIONS, overlaid
from rules.games import SYSTEMS
from rules.refusal import Refusal
from rules.tables import TextLoader
from rules.words import counted

MOST_VALUES = 60_000
DEEPEST = 12
PROBLEMS_SHOWN = 20
_IDS = re.compile(r"should match pattern '\^\[a-z0-9\].*")


def sections_of(system: str) -> list[str]:
    return [name for name in SECTIONS if name in SYSTEMS[system].source()]


def read_pack(system: str, text: str) -> tuple[str, list[str]]:
    """The pack as it is stored, and a line about each section."""
    try:
        _check_size(text)
        root, pack = yaml.compose(text, TextLoader), yaml.load(text, TextLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        advice = "Check the indentation (spaces, not tabs), and quote text that has a colon."
        raise Refusal(f"Line {line}: {error.problem}. {advice}") from None
    except (yaml.YAMLError, UnicodeError):
        raise Refusal("That is not a YAML file: it has characters that text does not.") from None
    if not (root and pack and isinstance(pack, dict)):
        raise Refusal(f"A pack starts with a section, such as “{sections_of(system)[0]}:”.")
    if problems := sorted((_line_of(root, at), at, why) for at, why in _problems(system, pack)):
        lines = [f"Line {line}, {' › '.join(at)}: {why}" for line, at, why in problems]
        more = [f"…and {len(lines) - PROBLEMS_SHOWN} more."] * (len(lines) > PROBLEMS_SHOWN)
        raise Refusal("\n".join(["The pack was not used.", *lines[:PROBLEMS_SHOWN], *more]))
    summary = [
        f"{name.capitalize()}: {counted(len(rows), 'entry', 'entries')}"
        for name, rows in pack.items()
    ]
    return orjson.dumps(pack).decode(), summary


def _check_size(text: str) -> None:
    """Count from the parser's events, where an alias has not yet been expanded."""
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    values = letters = 0
    for event in yaml.parse(text, TextLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = values - before
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = letters = len(event.value) // 100
            values += letters
        elif isinstance(event, yaml.AliasEvent):
            values += sizes.get(event.anchor, MOST_VALUES)
        values += 1
        if values > MOST_VALUES or len(opened) > DEEPEST:
            raise Refusal(
                f"Line {event.start_mark.line + 1 if event.start_mark else 1}: a pack can have "
                f"{MOST_VALUES:,} values, aliases expanded, nested {DEEPEST} deep."
            )


def _problems(system: str, pack: dict[str, Any]) -> Iterator[tuple[tuple[str, ...], str]]:
    allowed = sections_of(system)
    for name in pack.keys() - allowed:
        yield (name,), f"no such section. {_advice(name, allowed)}"
    known = {name: section for name, section in pack.items() if name in allowed}
    try:
        tables = overlaid(system, known)
    except ValidationError as invalid:
        for error in invalid.errors():
            place = tuple(str(part) for part in error["loc"] if part != "[key]")
            yield place, _explain(system, error["type"], error["msg"], place[-1] if place else "")
        return
    for place, key, section in tables.references():
        if key not in getattr(tables, section):
            yield place, f"“{key}” is not in {section}. {_advice(key, getattr(tables, section))}"


def _explain(system: str, kind: str, message: str, word: str) -> str:
    if kind == "missing":
        return "this is needed. Add it."
    if kind == "extra_forbidden":
        shapes = SYSTEMS[system].tables.model_json_schema()["$defs"].values()
        keys = {key for shape in shapes for key in shape.get("properties", ())}
        return f"no such key. {_advice(word, keys)}"
    message = _IDS.sub("should be lower-case words joined by hyphens", message)
    return re.sub(r"^(Input|String) | or instance of \w+|^Value error, ", "", message) + "."


def _advice(word: str, words: Iterable[str]) -> str:
    words = sorted(words)
    near = get_close_matches(word.casefold().replace(" ", "_"), words, 1)
    return f"Did you mean “{near[0]}”?" if near else "See the schema from /campaign homebrew."


def _line_of(node: yaml.Node, place: tuple[str, ...]) -> int:
    line = node.start_mark.line
    for part in place:
        if isinstance(node, yaml.MappingNode):
            pairs = [(key, value) for key, value in node.value if key.value == part]
        elif isinstance(node, yaml.SequenceNode) and part.isdecimal():
            pairs = [(item, item) for item in node.value[int(part) : int(part) + 1]]
        else:
            break
        if not pairs:
            break
        line, node = pairs[0][0].start_mark.line, pairs[0][1]
    return int(line) + 1


def _shapes_named(schema: object) -> set[str]:
    return set(re.findall(r'#/\$defs/([^"]+)', orjson.dumps(schema).decode()))


def schema_of(system: str) -> bytes:
    """Nothing is required, because a pack may change one key of an entry that exists."""
    whole = SYSTEMS[system].tables.model_json_schema()
    sections = {name: whole["properties"][name] for name in sections_of(system)}
    shapes: dict[str, Any] = {}
    wanted = _shapes_named(sections)
    while missing := wanted - shapes.keys():
        for name in missing:
            shapes[name] = {k: v for k, v in whole["$defs"][name].items() if k != "required"}
            wanted |= _shapes_named(shapes[name])
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A Wayfare homebrew pack for {SYSTEMS[system].name}",
        "type": "object",
        "additionalProperties": False,
        "properties": sections,
        "$defs": dict(sorted(shapes.items())),
    }
    return orjson.dumps(schema, option=orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE)
