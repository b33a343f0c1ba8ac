"""Keeping text as text in Discord's Markdown."""

import re

# Each pattern begins with a set of characters, which lets the search skip ordinary text quickly.
_INLINE = re.compile(
    r"""[\\*_~|`(<:]
    (?: (?<=[\\*_~|`])
      | (?<=\]\()              # a masked link
      | (?<=<)(?=\S)           # a mention, an emoji or a timestamp
      | (?<=:)(?=//)           # a link, inside which other escapes would show
      | (?<=:)(?!\d\d:)(?=[\w+-]+:)  # an emoji's name, but not the time of day
    )""",
    re.VERBOSE,
)
_LINE_START = re.compile(
    r"""[\n\r\u2028\u2029] [^\S\n\r\u2028\u2029]*
    (?: [#>+] | -(?=[\s#])     # a heading, a quote, a list or small print
      | \d+\.(?=\s)            # a numbered list
    )""",
    re.VERBOSE,
)


def escape(text: str) -> str:
    return _LINE_START.sub(_escaped, "\n" + _INLINE.sub(_escaped, text))[1:]


def _escaped(match: re.Match[str]) -> str:
    return f"{match[0][:-1]}\\{match[0][-1]}"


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
        # What was in the middle of a line may now begin one.
        if start := _LINE_START.match(f"\n{text}"):
            text = _escaped(start)[1:] + text[start.end() - 1 :]
    return [*pages, text]
