"""`/rules`: each topic's words, with numbers looked up in the tables that the engine reads.

In a topic's line, `{travel.day_hours}` is a path into the tables. A line that begins with
`each paces:` is repeated for every row there, and its paths start at the row. A line that begins
with `if needs=exploration:` appears only under that house rule.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from rules.actions.road import ExplainRule
from rules.calendar import duration
from rules.card import Card, Menu, Offer, Section
from rules.names import choose, names_of
from rules.scene import AnyScene
from rules.words import listed, number, signed

_LEAD = re.compile(r"(each|if) ([\w.=-]+): (.*)", re.DOTALL)
_PATH = re.compile(r"\{([\w.-]+)(?::(\w+))?\}")
_STYLES = {"time": duration, "signed": signed}


def explain(scene: AnyScene, action: ExplainRule) -> Card:
    topics = scene.tables.topics
    offers = [Offer(topic.name, ExplainRule(key)) for key, topic in topics.items()]
    card = Card(f"📚 {scene.system.name}", menus=[Menu("Choose a topic", offers)], private=True)
    card.in_place = True
    if not action.topic:
        card.lines.append("Every rule, with this campaign's numbers. Choose a topic below.")
        return card
    topic = topics[choose(action.topic, topic_names(scene), "topic").partition("/")[0]]
    card.title, card.lines = f"📚 {topic.name}", [*fill(scene, topic.lines)]
    card.sections.append(Section("Wayfare's own rulings", [*fill(scene, topic.rulings)]))
    return card


def topic_names(scene: AnyScene) -> dict[str, str]:
    """Topics by name, and by the name of each row that they list."""
    names = names_of(scene.tables.topics)
    for key, topic in scene.tables.topics.items():
        for line in topic.lines:
            if (lead := _LEAD.match(line)) and lead[1] == "each":
                rows = _look_up(scene.tables, lead[2])
                for row_id, row in rows.items() if isinstance(rows, Mapping) else ():
                    if hasattr(row, "name") and row.name not in names.values():
                        names[f"{key}/{row_id}"] = row.name
    return names


def fill(scene: AnyScene, lines: list[str]) -> Iterator[str]:
    for line in lines:
        lead = _LEAD.match(line)
        if not lead:
            yield _fill_line(line, scene.tables)
        elif lead[1] == "if":
            switch, _, value = lead[2].partition("=")
            if scene.house_rule(switch) == value:
                yield from fill(scene, [lead[3]])
        else:
            rows = _look_up(scene.tables, lead[2])
            for row in rows.values() if isinstance(rows, Mapping) else rows:
                yield f"• {_fill_line(lead[3], row)}"


def _fill_line(line: str, root: object) -> str:
    def value_of(match: re.Match[str]) -> str:
        value = _look_up(root, match[1])
        return _STYLES[match[2]](value) if match[2] else _show(value)

    return " ".join(_PATH.sub(value_of, line).split())


def _look_up(root: Any, path: str) -> Any:
    for name in path.split("."):
        root = root[name] if isinstance(root, Mapping) else getattr(root, name)
    return root


def _show(value: object) -> str:
    if isinstance(value, int | float):
        return number(value)
    if isinstance(value, Mapping):
        return ", ".join(f"{_show(key)} {_show(inner)}" for key, inner in value.items())
    if isinstance(value, list | tuple):
        return listed(map(_show, value))
    return str(value)
