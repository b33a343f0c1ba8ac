"""The command tree as Discord gets it, and each command once through the whole bot."""

import re
from contextlib import closing

from discord import AppCommandOptionType as Kind

from bot.store.database import connect
from tests.whole.direct import COMMANDS, rows_of
from tests.whole.permissions import CASES, THE_GM

NAME = re.compile(r"[a-z0-9_-]{1,32}")
CHOICE = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


def measure(part):
    """Check a command or option, and return what it counts towards the 8,000 characters."""
    options, choices = part.get("options", []), part.get("choices", [])
    assert NAME.fullmatch(part["name"])
    # discord.py shortens what is too long, and fills in what is missing, with an ellipsis.
    assert 0 < len(part["description"]) <= 100
    assert not part["description"].endswith("…"), part["name"]
    assert len({option["name"] for option in options}) == len(options) <= 25
    required = [bool(option.get("required")) for option in options]
    assert required == sorted(required, reverse=True)
    assert len(choices) <= 25
    assert not (choices and part.get("autocomplete"))
    assert part.get("max_length", 1) <= 6000
    words = [word for choice in choices for word in (choice["name"], choice["value"])]
    assert all(CHOICE.fullmatch(word) and len(word) <= 100 for word in words)
    return len("".join([part["name"], part["description"], *words])) + sum(map(measure, options))


def test_the_tree_fits_discords_limits(env):
    tree = env.bot.tree
    assert len(tree.get_commands()) <= 100
    assert all(measure(command.to_dict(tree)) <= 8000 for command in tree.get_commands())


def test_the_commands_walked_without_discord_are_those_of_the_real_tree(env):
    commands = [one for one in env.bot.tree.walk_commands() if hasattr(one, "callback")]
    assert {command.qualified_name for command in commands} == set(COMMANDS)


def test_all_typed_text_has_a_length_limit():
    for name, command in COMMANDS.items():
        for option in command.parameters:
            assert option.type is not Kind.string or option.choices or option.max_value, name


def _given(table, value):
    if hasattr(value, "filename"):
        return tuple(value)
    if hasattr(value, "id"):
        return table.bo.actor if hasattr(value, "server") else table.channel
    return value


async def test_a_player_is_refused_all_that_is_the_gms_in_private_and_nothing_changes(table):
    cases = {case.command: case for case in CASES if case.who == THE_GM}
    cases["character create"] = next(case for case in CASES if "mount" in case.options.values())
    with closing(connect(table.path, read_only=True)) as db:
        before = rows_of(db)
        for command, case in cases.items():
            options = {name: _given(table, value) for name, value in case.options.items()}
            seen = await table.ann(command, **options)
            assert seen.refused, command
            assert re.search("GM|in use|no table|no campaign", seen.text), command
        assert rows_of(db) == before


async def test_every_other_command_answers_a_stranger(table):
    stranger = table.person("stranger")
    the_gms = {case.command for case in CASES if case.who == THE_GM}
    cases = {case.command: case for case in CASES if case.command not in the_gms}
    for command, case in cases.items():
        options = {name: _given(table, value) for name, value in case.options.items()}
        if command == "campaign import":
            options = {"file": ("campaign.json", b"{}")}
        if command == "campaign starters":
            options = {}
        seen = await stranger(command, **options)
        assert "stranger" in case.who or seen.refused, command
