"""`python -m tests.docs.pages` rewrites the pages of the manual that are made from the code."""

import re
from functools import partial
from importlib import import_module
from pkgutil import iter_modules

from discord import AppCommandOptionType, app_commands

import cogs
from cogs.base import Cog
from rules.core.words import number
from rules.games.registry import GAMES
from rules.party.topic_text import fill
from tests.docs.schemas import DOCS
from tests.scripted import Game

NOTICE = "<!-- Made by `python -m tests.docs.pages`. Edit the source, not this page. -->"
_UNDER_A_SWITCH = re.compile(r'{% if house_rules\.(\w+) == "([\w-]+)" %}')


def every_command():
    for module in iter_modules(cogs.__path__, "cogs."):
        import_module(module.name)
    declared = {cog.__module__: cog for cog in Cog.__subclasses__()}
    tops = [top for cog in declared.values() for top in cog.__cog_app_commands__]
    for top in sorted(tops, key=lambda top: top.name):
        yield top.name, [*top.walk_commands()] if isinstance(top, app_commands.Group) else [top]


def _option(option):
    choices = ", ".join(f"`{choice.value}`" for choice in option.choices)
    if option.type in (AppCommandOptionType.integer, AppCommandOptionType.number):
        choices = f"{number(option.min_value)} to {number(option.max_value)}"
    return f"  - `{option.display_name}`: {option.description}" + f" ({choices})" * bool(choices)


def commands_page():
    lines = [
        "# Commands",
        "",
        NOTICE,
        "",
        "`[x]` is optional. Names autocomplete, and ignore case and accents. A command that a",
        "campaign's game has no rule for is refused.",
    ]
    for name, commands in every_command():
        lines += ["", f"## /{name}", ""]
        for command in commands:
            options = [
                o.display_name if o.required else f"[{o.display_name}]" for o in command.parameters
            ]
            lines.append(
                f"- **`/{' '.join([command.qualified_name, *options])}`** {command.description}"
            )
            lines += map(_option, command.parameters)
    return "\n".join([*lines, ""])


def _bullets(system, lines, mark=""):
    """Rows are indented under a line that leads up to them."""
    has_lead = False
    for line in lines:
        switch = _UNDER_A_SWITCH.match(line)
        game = Game(system=system, **dict([switch.groups()] if switch else []))
        under = f"With `{switch[1]}: {switch[2]}`: " if switch else ""
        for text in fill(game.new_scene(), [line]):
            is_row = text.startswith("• ")
            has_lead = has_lead if is_row else text.endswith(":")
            start = "  - " if is_row and has_lead else f"- {mark}{under}"
            yield start + text.removeprefix("• ")


def _numbers(switch):
    span = f"{switch.low} to {switch.high}{switch.unit}"
    return f"{span}, {switch.text}" if switch.text else "a number"


def rules_page(system):
    tables = Game(system=system).new_scene().tables
    lines = [
        f"# {GAMES[system].name}: rules and rulings",
        "",
        NOTICE,
        "",
        "`/rules` shows these with a campaign's own numbers. ⚖️ marks a ruling of Wayfare's own,",
        "made where the rulebooks disagree or are silent.",
        "",
        "## House rules",
        "",
        "Set with `/campaign settings`. An alert tells the GM when a total reaches it; 0 is none.",
        "",
        "| Rule | Default | Choices |",
        "|---|---|---|",
    ]
    for key, switch in tables.meaningful_switches.items():
        choices = "; ".join(f"`{option}`: {meaning}" for option, meaning in switch.options.items())
        lines.append(f"| `{key}` | `{switch.default}` | {choices or _numbers(switch)} |")
    for topic in tables.topics.values():
        lines += ["", f"## {topic.name}", "", *_bullets(system, topic.lines)]
        lines += _bullets(system, topic.rulings, "⚖️ ")
    return "\n".join([*lines, ""])


PAGES = {"commands.md": commands_page} | {
    f"rules-{key}.md": partial(rules_page, key) for key in GAMES
}

if __name__ == "__main__":
    for name, page in PAGES.items():
        (DOCS / name).write_text(page(), encoding="utf-8")
