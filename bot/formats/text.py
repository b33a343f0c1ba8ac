"""Turning an uploaded file into text."""

import re
from html import unescape
from math import inf

from rules.core.refusal import Refusal

_ENTITY = re.compile(r"&#?\w{1,32};")


def decode(content: bytes) -> str:
    """Read UTF-8, UTF-16 with its byte-order mark, or Windows-1252."""
    # Imported here, since only the worker reads files.
    from charset_normalizer import from_bytes

    # Tables and maps look too little like prose to be judged by how they read. Sampling one
    # character leaves the choice to which encodings are valid, and UTF-8 wins a tie.
    match = from_bytes(
        content,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        steps=1,
        chunk_size=1,
        threshold=inf,
        language_threshold=inf,
        preemptive_behaviour=False,
    ).best()
    if match is None or "\0" in str(match):
        raise Refusal("That file is not text. Save it as plain text or CSV, in UTF-8.")
    return str(match)


def without_entities(text: str) -> str:
    """Only those that end in a semicolon, so that “salt&notes” stays as it was written."""
    return _ENTITY.sub(lambda entity: unescape(entity[0]), text)
