"""Commands as mentions, which Discord shows only in a message's text and an embed's body."""

import re
from collections.abc import Iterator, Mapping

from bot.render.text import escape
from rules.core.linked import Linked

CommandIds = Mapping[str, int]
"""By full name, as in `map show`. Empty until Discord has listed them."""

_WORDS = re.compile(r"/([a-z-]+)( [a-z-]+)?")
_PLACE = "\0"


def with_mentions(line: Linked, ids: CommandIds) -> str:
    """The line, escaped. A command with no id stays as it is written."""
    if _PLACE in line:
        return escape(line)
    # It is escaped whole, since what needs escaping depends on its neighbours.
    text, mentions = str(line), list[str]()
    for start, name in reversed([*_commands_in(line, ids)]):
        text = f"{text[:start]}{_PLACE}{text[start + 1 + len(name) :]}"
        mentions.append(f"</{name}:{ids[name]}>")
    return re.sub(_PLACE, lambda _: mentions.pop(), escape(text))


def _commands_in(line: Linked, ids: CommandIds) -> Iterator[tuple[int, str]]:
    for start in line.slashes:
        words = _WORDS.match(line, start)
        assert words, "a letter follows each"
        if name := next((one for one in (words[0][1:], words[1]) if one in ids), None):
            yield start, name
