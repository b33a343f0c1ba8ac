import re

import pytest

from tests.docs.pages import PAGES, every_command
from tests.docs.schemas import DOCS

README = DOCS.parent / "README.md"
MANUAL = sorted(DOCS.glob("*.md"))
WRITTEN = [README, DOCS.parent / "CHANGELOG.md", *MANUAL]


def anchors_of(page):
    """As GitHub makes them from the headings."""
    prose = re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))
    headings = re.findall(r"(?m)^#+ (.+)", prose.lower())
    return {re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("name", PAGES)
def test_a_generated_page_is_current(name):
    assert (DOCS / name).read_text("utf-8") == PAGES[name](), "run: python -m tests.docs.pages"


@pytest.mark.parametrize("page", WRITTEN, ids=lambda page: page.name)
def test_links_and_commands_in_the_docs_exist(page):
    text = page.read_text("utf-8")
    for link, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)", text):
        target = page.parent / (link or page.name)
        assert target.exists(), link
        assert not anchor or anchor in anchors_of(target), f"{link}#{anchor}"
    groups = {name: [command.qualified_name for command in some] for name, some in every_command()}
    for top, sub in re.findall(r"`/([a-z]+)(?: ([a-z-]+))?[ `]", text):
        if top != "data":  # The container's volume.
            assert not sub or groups[top] == [top] or f"{top} {sub}" in groups[top]
            assert top in groups


def test_the_readme_lists_every_page():
    readme = README.read_text("utf-8")
    assert [page.name for page in MANUAL if f"docs/{page.name}" not in readme] == []
