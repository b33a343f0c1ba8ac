"""Commands that can be clicked: Wayfare's own, and never a user's."""

import ast
import pickle
import re
from pathlib import Path

import pytest

from bot.render.custom_ids import Stamp
from bot.render.pages import lay_out
from rules.core.card import Card
from rules.core.linked import linked
from tests.whole.direct import COMMANDS, Shown

ROOT = Path(__file__).parents[3]
IDS = {"undo": 10**18, "travel": 10**18 + 1, "map show": 10**18 + 2}
COMMAND = re.compile(rf"(?<![\w/])/(?:{'|'.join(COMMANDS)})\b")


def bodies(*lines, ids=IDS):
    return [page.body for page in Shown(lay_out(Card("", [*lines]), Stamp(), ids)).pages]


async def ids_of(server):
    return {command.name: command.id for command in await server.env.bot.tree.fetch_commands()}


async def test_a_refusal_mentions_its_way_on_and_still_does_after_a_restart(server, monkeypatch):
    mention = f"Start one with </campaign start:{(await ids_of(server))['campaign']}>."
    assert mention in (await server.ann("party show")).text
    monkeypatch.setattr("bot.gateway.client.Tree.sync", lambda _: pytest.fail("synced again"))
    await server.restart()
    assert mention in (await server.ann("party show")).text


async def test_every_command_in_help_can_be_clicked(table):
    ids = await ids_of(table)
    for person in table.gm, table.ann:
        text = (await person("help")).text
        mentions = re.findall(r"</([a-z -]+):(\d+)>", text)
        assert len(mentions) == text.count("/") >= 5
        assert all(name in COMMANDS and int(key) == ids[name.split()[0]] for name, key in mentions)


async def test_a_name_that_looks_like_a_command_stays_text(table):
    await table.ann("character edit", name="/undo")
    await table.gm("party orders", caller="/undo")
    text = (await table.bo("travel")).text
    assert text.startswith("/undo or the GM moves")
    assert text.endswith(f"with </party orders:{(await ids_of(table))['party']}>.")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("/undo", "/undo"),
        ("</undo:1>", r"\</undo:1>"),
        ("{} *a*", r"{} \*a\*"),
        ("\\", "\\\\"),
        ("<", r"\<"),
    ],
)
def test_a_value_is_only_ever_text(typed, shown):
    line = pickle.loads(pickle.dumps(linked("{}/travel to, or /map show.", typed)))
    assert bodies(line) == [f"{shown}</travel:{IDS['travel']}> to, or </map show:{10**18 + 2}>."]


def test_a_command_with_no_id_is_plain():
    line = linked("See /log or /map show.")
    assert bodies(line, ids={}) == bodies(line, ids={"undo": 1}) == ["See /log or /map show."]


def test_no_page_ends_inside_a_mention():
    for length in range(2360, 2400, 3):
        pages = bodies(linked("{} /map show.", "x" * length), *[linked("a /map show b")] * 200)
        assert all(page.count("</") == page.count(">") for page in pages)


def _calls(tree, name):
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call for call in calls if getattr(call.func, "id", "") == name and call.args]


def test_wordings_are_literals_that_name_real_commands_and_refusals_use_them():
    for path in [*ROOT.glob("bot/**/*.py"), *ROOT.glob("rules/**/*.py")]:
        source = path.read_text("utf-8")
        tree = ast.parse(source if re.search(r"(Refusal|linked)\(", source) else "")
        wordings = set()
        for call in _calls(tree, "linked"):
            (wording, *values), where = call.args, f"{path.name}:{call.lineno}"
            assert isinstance(wording, ast.Constant), where
            assert wording.value.count("{}") == len(values), where
            slashes = linked(wording.value, *values).slashes
            assert len(COMMAND.findall(wording.value)) == len(slashes), where
            wordings.add(wording)
        for call in _calls(tree, "Refusal"):
            for node in {*ast.walk(call.args[0])} - wordings:
                is_plain = isinstance(node, ast.Constant) and COMMAND.search(str(node.value))
                assert not is_plain, f"{path.name}:{node.lineno} needs linked()"
