"""Telling a picture from other files by its first bytes, without loading Pillow."""

import re

from bot.formats.files import MEGABYTE
from rules.core.refusal import Refusal

LARGEST_PICTURE_FILE = 25 * MEGABYTE
_READABLE = re.compile(rb"\x89PNG|\xff\xd8\xff|RIFF....WEBP", re.DOTALL)
_OTHERS = {
    "a GIF": rb"GIF8[79]a",
    "a TIFF": rb"II\*\0|MM\0\*",
    "a BMP": rb"BM....\0\0\0\0",
    "a PDF": rb"%PDF-",
    "a Photoshop file": rb"8BPS\0",
    "a HEIC or AVIF picture": rb"....ftyp(hei|mif|avi)",
    "an SVG": rb"(<\?xml[^<]{,200})?(<![^<]{,400}){,3}<svg",
}


def is_picture(content: bytes) -> bool:
    """One of a kind that cannot be read is refused by name."""
    for name, opening in _OTHERS.items():
        if re.match(opening, content, re.DOTALL):
            raise Refusal(f"That is {name}. Export the map as a PNG, JPEG or WebP picture.")
    return bool(_READABLE.match(content))
