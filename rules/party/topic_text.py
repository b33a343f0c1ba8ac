"""Filling in the lines of a `/rules` topic, each of which is a Jinja template.

A template sees the game's `tables`, each of their sections, and the campaign's `house_rules` and
`units`. Its line breaks count as spaces, except before a "•", and it is left out if it comes to
nothing. The filters are:

- `time` for minutes, `signed` for modifiers and `words` for ids
- `weight` and `money`, in the campaign's own units and coins
- `faces` for a list that a die is rolled on
- `rows` to loop over a table, or `rows("text")` over the rows that have a text. The topic can then
  be found by their names.

Topics are built in. What a pack gives is only ever a value, and is never run as a template.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING, Any

from rules.core.coins import coin_words
from rules.core.game_time import duration
from rules.core.weights import weight_words
from rules.core.words import listed, number, signed
from rules.engine.game import GameScene

if TYPE_CHECKING:
    from jinja2 import Environment, Template
    from jinja2.runtime import Context

_BEFORE_A_BULLET = re.compile(r"\n(?=•)")


def fill(scene: GameScene, templates: Iterable[str]) -> Iterator[str]:
    variables = _variables(scene, [])
    for template in templates:
        for line in _BEFORE_A_BULLET.split(_compiled(template).render(variables)):
            if words := line.split():
                yield " ".join(words)


def rows_listed(scene: GameScene, templates: Iterable[str]) -> list[tuple[str, str]]:
    """The id and name of each row that these loop over."""
    found: list[tuple[str, str]] = []
    for template in templates:
        # Autocomplete waits for this, so the rest are not compiled.
        if "rows" in template:
            _compiled(template).render(_variables(scene, found))
    return found


def _variables(scene: GameScene, found: list[tuple[str, str]]) -> dict[str, object]:
    house_rules = {switch: scene.house_rule(switch) for switch in scene.tables.switches}
    return dict(
        scene.tables,
        tables=scene.tables,
        house_rules=house_rules,
        units=scene.units,
        _found=found,
    )


@cache
def _compiled(template: str) -> "Template":
    return _environment().from_string(template)


@cache
def _environment() -> "Environment":
    # Imported here, so that a bot that is never asked for its rules never loads it.
    from jinja2 import Environment, StrictUndefined, pass_context

    environment = Environment(undefined=StrictUndefined, finalize=_on_one_line)
    environment.filters.update(
        time=duration, signed=_signed, words=_words, faces=_faces, rows=pass_context(_rows)
    )
    environment.filters.update(weight=pass_context(_weight), money=pass_context(_money))
    return environment


def _rows(context: "Context", table: Mapping[str, Any] | list[Any], having: str = "") -> list[Any]:
    keyed = table.items() if isinstance(table, Mapping) else (("", row) for row in table)
    rows = [(key, row) for key, row in keyed if not having or getattr(row, having)]
    context["_found"].extend((key, row.name) for key, row in rows if key and hasattr(row, "name"))
    return [row for _, row in rows]


def _weight(context: "Context", weight: float) -> str:
    return weight_words(context["load"], context["units"], weight)


def _money(context: "Context", total: int) -> str:
    return coin_words(context["load"], total)


def _on_one_line(value: object) -> str:
    """So that a pack's text cannot start a row of its own."""
    return _show(value).replace("\n", " ")


def _show(value: object) -> str:
    if isinstance(value, int | float):
        return number(value)
    if isinstance(value, Mapping):
        return ", ".join(f"{_show(key)} {_show(inner)}" for key, inner in value.items())
    if isinstance(value, list | tuple):
        return listed(map(_show, value))
    return str(value)


def _words(value: object) -> str:
    return _show(value).replace("-", " ")


def _signed(value: float | Mapping[str, float]) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{signed(by)} {_words(reason)}" for reason, by in value.items())
    return signed(value)


def _faces(results: list[str]) -> str:
    spans, last = [], 0
    for result, run in groupby(results):
        first, last = last + 1, last + len([*run])
        spans.append(f"{first if first == last else f'{first}–{last}'} {_words(result)}")
    return ", ".join(spans)
