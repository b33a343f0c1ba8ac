"""The picture as it is kept: each hex apart from the rest, on JPEG sheets of five by five.

JPEG mixes the pixels within a block of eight by eight and no further, provided that it keeps
colour at full resolution. Each hex has whole blocks to itself, so none can tint another.
"""

from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import lru_cache, partial
from io import BytesIO
from itertools import product
from math import ceil, prod

from PIL import Image

from bot.pictures.hexes.geometry import corners
from bot.pictures.hexes.layout import half_pixels, radius_for
from bot.pictures.hexes.sketch import Sprite, render, shape
from bot.pictures.own_map.cutting import cut_out
from bot.pictures.own_map.fit import MOST_A_SIDE, Fit
from bot.pictures.own_map.printed_numbers import erase, find_numbers
from rules.core.campaign import Sheet
from rules.core.grid import Coord

FindSheet = Callable[[str], Sheet | None]

LARGEST_STORED = 4 * 2**20
"""All of a picture's sheets, as the text that they are stored as."""
_RADII = (60, 44, 36, 30, 22)
_SIDE = 5
NEAR, FAR = "near", "far"
"""The sheets for a party's surroundings, and smaller ones that are quicker for the whole map."""

_MOST_PIXELS = 20_000_000
_QUALITIES = (88, 80, 70, 55, 40, 25, 10, 1)
_FAR_BEST = 70
"""The whole map is seen too small for more to show, and finer JPEG is slower to unpack."""
_MOST_SHEETS = 2 * (MOST_A_SIDE // _SIDE + 1) ** 2
_MOST_SAMPLED = 60
_BLOCK = 8
_RECORD = 32
"""Characters that a sheet's record has besides its JPEG."""
_GRID_LINE = "#10141a70"


def sheets_of(picture: Image.Image, fit: Fit, hexes: Collection[Coord]) -> dict[str, Sheet]:
    pointy = fit.grid.pointy
    affordable = (
        one for one in _RADII if prod(_cell_size(one, pointy)) * len(hexes) <= _MOST_PIXELS
    )
    near = next(affordable, _RADII[-1])
    far = radius_for(max(fit.columns, fit.rows))
    radii = {NEAR: near, FAR: far} if far < near else {NEAR: near}
    images: dict[str, tuple[int, Image.Image]] = {}
    cut_at = partial(cut_out, picture, fit, size=_hex_size(near, pointy))
    numbers = find_numbers([*map(cut_at, sorted(hexes)[:: ceil(len(hexes) / _MOST_SAMPLED)])])
    for place, held in _by_sheet(hexes).items():
        cuts = {at: cut_at(at) for at in held}
        if numbers:
            for cut in cuts.values():
                erase(cut, numbers)
        for level, radius in radii.items():
            image, size = Image.new("RGB", _sheet_size(radius, pointy)), _hex_size(radius, pointy)
            for at, cut in cuts.items():
                _put(image, at, cut.resize(size), radius, pointy)
            images[f"{level}/{place}"] = radius, image
    for quality in _QUALITIES:
        sheets = {
            key: Sheet(radius, _jpeg(image, quality if radius == near else min(quality, _FAR_BEST)))
            for key, (radius, image) in images.items()
        }
        if _stored_size(sheets.values()) <= LARGEST_STORED:
            break
    return sheets


def fault_in(sheets: Mapping[str, Sheet], pointy: bool) -> str:
    """Why these could not have come from `sheets_of`, if they could not."""
    if len(sheets) > _MOST_SHEETS or _stored_size(sheets.values()) > LARGEST_STORED:
        return f"a picture can be {LARGEST_STORED // 2**20} MB, on {_MOST_SHEETS} sheets"
    broken = (key for key, sheet in sheets.items() if not _is_whole(sheet, pointy))
    return next((f"{key} is not a picture that Wayfare made" for key in broken), "")


def _is_whole(sheet: Sheet, pointy: bool) -> bool:
    try:
        image = _opened(sheet)
        is_plain = image.mode == "RGB" and "progressive" not in image.info
        is_sized = 0 < sheet.radius <= _RADII[0] and image.size == _sheet_size(sheet.radius, pointy)
        return is_plain and is_sized and bool(image.load())
    except (OSError, ValueError, Image.DecompressionBombError):
        return False


def _stored_size(sheets: Iterable[Sheet]) -> int:
    return sum(len(sheet.jpeg) + _RECORD for sheet in sheets)


def _sheet_size(radius: int, pointy: bool) -> tuple[int, int]:
    width, height = _cell_size(radius, pointy)
    return _SIDE * width, _SIDE * height


def _opened(sheet: Sheet) -> Image.Image:
    return Image.open(BytesIO(b64decode(sheet.jpeg)), formats=["JPEG"])


def hex_pictures(
    find: FindSheet, hexes: Iterable[Coord], radius: int, pointy: bool
) -> Iterator[tuple[Coord, Image.Image]]:
    """Each is taken from its sheet before it is resized."""
    size = _hex_size(radius, pointy)
    for place, held in _by_sheet(hexes).items():
        far = find(f"{FAR}/{place}")
        if not (sheet := far if far and far.radius >= radius else find(f"{NEAR}/{place}")):
            continue
        cells = cells_of(sheet, pointy)
        for at in held:
            cell = cells[_corner(at, sheet.radius, pointy)]
            yield at, cell if cell.size == size else cell.resize(size, Image.Resampling.BILINEAR)


@lru_cache(maxsize=32)
def cells_of(sheet: Sheet, pointy: bool) -> dict[tuple[int, int], Image.Image]:
    """By their corners. A party's next picture is mostly of the same sheets, about 1 MB each."""
    image, (width, height) = _opened(sheet), _hex_size(sheet.radius, pointy)
    spots = (_corner(Coord(*at), sheet.radius, pointy) for at in product(range(_SIDE), repeat=2))
    return {(x, y): image.crop((x, y, x + width, y + height)) for x, y in spots}


def _by_sheet(hexes: Iterable[Coord]) -> dict[str, list[Coord]]:
    """Counted from 0101, where most maps begin."""
    held = defaultdict(list)
    for at in hexes:
        held[f"{(at.column - 1) // _SIDE},{(at.row - 1) // _SIDE}"].append(at)
    return held


def _corner(at: Coord, radius: int, pointy: bool) -> tuple[int, int]:
    width, height = _cell_size(radius, pointy)
    return (at.column - 1) % _SIDE * width, (at.row - 1) % _SIDE * height


@lru_cache(maxsize=32)
def _hex_size(radius: int, pointy: bool) -> tuple[int, int]:
    across, down = half_pixels(radius, pointy)
    return 2 * across, 2 * down


@lru_cache(maxsize=32)
def _cell_size(radius: int, pointy: bool) -> tuple[int, int]:
    width, height = _hex_size(radius, pointy)
    return width + -width % _BLOCK, height + -height % _BLOCK


def _put(sheet: Image.Image, at: Coord, cut: Image.Image, radius: int, pointy: bool) -> None:
    """The rest of the cell takes the colour of the hex's corner, which costs JPEG least."""
    (left, top), (width, height) = _corner(at, radius, pointy), _cell_size(radius, pointy)
    sheet.paste(cut.crop((0, 0, 1, 1)).resize((width, height)), (left, top))
    _outline(radius, pointy).stamp(cut, *half_pixels(radius, pointy))
    sheet.paste(cut, (left, top))


@lru_cache(maxsize=16)
def _outline(radius: int, pointy: bool) -> Sprite:
    """The picture's own lines went with the rim of each hex, if it had any."""
    return render([shape(corners(pointy), "", _GRID_LINE, 2 / max(radius, 40))], radius)


def _jpeg(image: Image.Image, quality: int) -> str:
    content = BytesIO()
    image.save(content, "JPEG", quality=quality, subsampling="4:4:4", optimize=True)
    return b64encode(content.getvalue()).decode()
