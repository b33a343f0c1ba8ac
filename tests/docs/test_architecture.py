"""The architecture page names only what is there, and every package that is."""

import re

import pytest

from tests.docs.schemas import DOCS

ROOT = DOCS.parent
SOURCE = [path for top in ("bot", "cogs", "rules", "tests") for path in (ROOT / top).rglob("*.py")]
PROSE = re.sub(r"(?s)```.*?```", "", (DOCS / "architecture.md").read_text("utf-8"))
QUOTED = set(re.findall(r"`([^`]+)`", PROSE))


def test_its_paths_exist():
    tops = {path.relative_to(ROOT).parts[0] for path in SOURCE}
    paths = [path for top in tops for path in (ROOT / top, *(ROOT / top).rglob("*"))]
    written = [path.as_posix() + "/" * path.is_dir() for path in paths]
    named = [one for one in QUOTED if re.fullmatch(r"[\w/]+(/|\.py)", one)]
    assert named
    assert [one for one in named if not any(path.endswith(f"/{one}") for path in written)] == []


def test_its_names_are_in_the_code():
    code = " ".join(
        path.read_text("utf-8") for path in SOURCE if ROOT / "tests" not in path.parents
    )
    words = set(re.findall(r"\w+", code))
    names = [one for one in QUOTED if re.fullmatch(r"[\w.]+(?<!\.py)", one)]
    assert names
    assert [one for one in names if not words.issuperset(one.split("."))] == []


@pytest.mark.parametrize("parent", ["bot", "bot/features", "rules", "rules/engine", "rules/games"])
def test_it_names_every_package(parent):
    packages = {path.parent.name for path in (ROOT / parent).glob("*/__init__.py")}
    assert packages - {one.rstrip("/") for one in QUOTED} == set()
