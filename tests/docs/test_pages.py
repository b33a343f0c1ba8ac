import re

import pytest

from tests.docs.pages import PAGES, every_command
from tests.docs.schemas import DOCS

WRITTEN = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]


@pytest.mark.parametrize("name", PAGES)
def test_a_generated_page_is_current(name):
    assert (DOCS / name).read_text("utf-8") == PAGES[name](), "run: python -m tests.docs.pages"


@pytest.mark.parametrize("page", WRITTEN, ids=lambda page: page.name)
def test_links_and_commands_in_the_docs_exist(page):
    text = page.read_text("utf-8")
    for link in re.findall(r"\]\((?!https:)([^)#]+)", text):
        assert (page.parent / link).exists(), link
    groups = {name: [command.qualified_name for command in some] for name, some in every_command()}
    for top, sub in re.findall(r"`/([a-z]+)(?: ([a-z-]+))?[ `]", text):
        if top != "data":  # The container's volume.
            assert not sub or groups[top] == [top] or f"{top} {sub}" in groups[top]
            assert top in groups


def test_the_readme_lists_every_page():
    readme = WRITTEN[0].read_text("utf-8")
    assert [page.name for page in WRITTEN[1:] if f"docs/{page.name}" not in readme] == []
