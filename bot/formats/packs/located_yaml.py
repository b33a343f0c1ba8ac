"""A pack's YAML as plain data, with the line of every part."""

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from rules.core.refusal import Refusal
from rules.core.schema.data import TextLoader

MOST_VALUES = 30_000
LETTERS_A_VALUE = 100
DEEPEST = 12
_MERGE = "<<"
_FENCE = re.compile(r"^```\w*", re.MULTILINE)

Place = tuple[str, ...]
"""The keys and list positions that lead to a value."""


@dataclass(slots=True)
class Outline:
    """Scalars stay text, for the models to type, and aliases become copies."""

    data: Any = None
    lines: dict[Place, int] = field(default_factory=dict)
    repeated: list[Place] = field(default_factory=list)

    def line_of(self, place: Place) -> int:
        """For something that was left out, the line of what should hold it."""
        while place and place not in self.lines:
            place = place[:-1]
        return self.lines.get(place, 1)

    def read(self, node: yaml.Node, place: Place) -> Any:
        if len(place) > DEEPEST:
            raise _too_much(node)
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, place)
        if isinstance(node, yaml.SequenceNode):
            return [self._part(item, item, place, str(at)) for at, item in enumerate(node.value)]
        return node.value

    def _part(self, label: yaml.Node, node: yaml.Node, place: Place, name: str) -> Any:
        self.lines[*place, name] = _line(label)
        return self.read(node, (*place, name))

    def _mapping(self, node: yaml.MappingNode, place: Place) -> dict[str, Any]:
        inherited: dict[str, Any] = {}
        own = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise Refusal(f"Line {_line(key)}: put quotation marks round text with {{ or [.")
            if key.value == _MERGE and isinstance(value, yaml.MappingNode):
                inherited |= self.read(value, (*place, _MERGE))
                continue
            if key.value in own:
                self.repeated.append((*place, key.value))
            own[key.value] = self._part(key, value, place, key.value)
        return inherited | own


def read_outline(text: str) -> Outline:
    # What copying from a chat or a web page brings along.
    outline, text = Outline(), _FENCE.sub("", text).replace("\N{NO-BREAK SPACE}", " ")
    try:
        _check_size(text)
        root = yaml.compose(text, TextLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        what = ", ".join(filter(None, (error.context, error.problem)))
        advice = "Check the indentation (spaces, not tabs), and quote text that has a colon."
        raise Refusal(f"Line {line}: {what}. {advice}") from None
    except yaml.YAMLError:
        raise Refusal("That is not a YAML file: it has characters that text does not.") from None
    outline.data = root and outline.read(root, ())
    return outline


def _check_size(text: str) -> None:
    """Count from the parser's events, where an alias has not yet been expanded."""
    sizes: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    values = 0
    for event in yaml.parse(text, TextLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values))
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = values - before
        elif isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = 1 + len(event.value) // LETTERS_A_VALUE
            values += sizes[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in sizes:
                raise Refusal(
                    f"Line {_line(event)}: no finished entry above is marked &{event.anchor:.40}. "
                    "If this is text, put quotation marks round it."
                )
            values += sizes[event.anchor]
        if values > MOST_VALUES or len(opened) > DEEPEST:
            raise _too_much(event)


def _line(part: yaml.Node | yaml.Event) -> int:
    return part.start_mark.line + 1 if part.start_mark else 1


def _too_much(part: yaml.Node | yaml.Event) -> Refusal:
    return Refusal(
        f"Line {_line(part)}: a pack can have up to {MOST_VALUES:,} keys and values, "
        f"nested {DEEPEST} deep, once its aliases are expanded."
    )
