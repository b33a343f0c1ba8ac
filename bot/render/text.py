"""Keeping text as text in Discord's Markdown."""

import re

_MARKUP = re.compile(
    r"""[\\*_~|`]
      | (?<=\])\(                   # a masked link
      | <(?=\S)                     # a mention, an emoji or a timestamp
      | ^[ \t]*(?:[#>+]|-(?=[ #]))  # a heading, a quote or a list
      | ^[ \t]*\d+\.(?=[ ])         # a numbered list
    """,
    re.MULTILINE | re.VERBOSE,
)


def escape(text: str) -> str:
    return _MARKUP.sub(_escaped, text)


def _escaped(match: re.Match[str]) -> str:
    return f"{match[0][:-1]}\\{match[0][-1]}"


def clip(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def paginate(lines: list[str], longest: int) -> list[str]:
    """Break between lines where possible, then between words. Nothing is lost."""
    text, pages = "\n".join(lines).strip(), []
    while len(text) > longest:
        cut = max(text.rfind("\n", longest // 2, longest), 0) or text.rfind(" ", 1, longest)
        if cut <= 0:
            # Never between a backslash and what it escapes.
            cut = longest - (longest - len(text[:longest].rstrip("\\"))) % 2
        pages.append(text[:cut])
        text = text[cut:].lstrip()
    return [*pages, text]
