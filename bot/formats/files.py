"""Getting files through Discord's upload limit, and back."""

import gzip
import zlib
from io import BytesIO

from rules.core.card import File
from rules.core.refusal import Refusal

MEGABYTE = 2**20
_GZIP = b"\x1f\x8b"
LARGEST_TEXT_FILE = 2 * MEGABYTE
"""A table, a roster or a pack."""


def fitted(file: File, limit: int) -> File:
    if len(file.content) > limit:
        file = File(f"{file.name}.gz", gzip.compress(file.content, 6, mtime=0))
    if len(file.content) > limit:
        raise Refusal(
            f"Even compressed, that is over this server's {limit // MEGABYTE} MB upload limit. "
            "Whoever runs the bot can copy everything with wayfare backup."
        )
    return file


def check_size(size: int, largest: int) -> None:
    if size > largest:
        raise Refusal(
            f"That file is {size / MEGABYTE:.1f} MB. The most is {largest // MEGABYTE} MB."
        )


def unpacked(content: bytes, largest: int) -> bytes:
    if not content.startswith(_GZIP):
        return content
    try:
        # Measured first without being kept, which is quick and takes no memory.
        size = gzip.GzipFile(fileobj=BytesIO(content)).seek(largest + 1)
    except (OSError, EOFError, zlib.error):
        raise Refusal("That compressed file is damaged.") from None
    if size > largest:
        raise Refusal(f"Unpacked, that file is over the limit of {largest // MEGABYTE} MB.")
    return gzip.GzipFile(fileobj=BytesIO(content)).read(size)
