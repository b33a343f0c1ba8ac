"""Markdown's inline marks, taken off so that the words can be shown as plain text."""

import re

from bot.formats.text import without_entities

_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_TAG = re.compile(r"</?(?:b|i|u|em|strong|p|span|small|sub|sup)>", re.IGNORECASE)
_WIKI_LINK = re.compile(r"!?\[\[(?:[^\[\]|]*+\|)?([^\[\]|]*+)\]\]")
_LINK = re.compile(r"!?\[([^\[\]]*+)\]\([^()]*+\)")
_EMPHASIS = re.compile(r"(?<![\w\\*])(?:\*([^\s*][^*\n]*+)\*|_([^\s_][^_\n]*+)_)(?!\w)")
_BOLD_OR_CODE = re.compile(r"\*\*|`|(?<!\w)__|__(?!\w)")
_ESCAPE = re.compile(r"\\([\\*_#>|.!\[\]()+-])")


def plain(text: str) -> str:
    text = _TAG.sub("", _BREAK.sub("\n", text))
    text = _LINK.sub(r"\1", _WIKI_LINK.sub(r"\1", text))
    text = _EMPHASIS.sub(lambda marked: marked[1] or marked[2], _BOLD_OR_CODE.sub("", text))
    text = without_entities(_ESCAPE.sub(r"\1", text))
    return text.strip()
