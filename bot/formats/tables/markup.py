"""HTML as plain text."""

import re

from bot.formats.text import without_entities

# The standard library's parser takes quadratic time over unclosed tags; these cannot.
_HIDDEN = re.compile(r"<(script|style)\b[^<>]*+>[^<]*+|<!--[^<>]*+>", re.IGNORECASE)
_TAG = re.compile(r"</?([a-z][a-z0-9]*+)(?:[\s/][^<>]*+)?>", re.IGNORECASE)
_BLOCKS = ("p", "br", "hr", "div", "li", "ul", "ol", "tr", "blockquote", "section")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_SPACING = dict.fromkeys(_BLOCKS + _HEADINGS, "\n") | {"td": " ", "th": " "}


def plain_text(html: str) -> str:
    text = _TAG.sub(lambda tag: _SPACING.get(tag[1].lower(), ""), _HIDDEN.sub("", html))
    return tidy_paragraphs(without_entities(text))


def tidy_paragraphs(text: str) -> str:
    """Single spaces, and no empty lines."""
    return "\n".join(" ".join(words) for line in text.splitlines() if (words := line.split()))
