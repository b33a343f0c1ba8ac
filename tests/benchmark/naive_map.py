"""The obvious way to draw a map, as a yardstick: each hex at twice the size, then shrink."""

from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from bot.pictures.hexes.geometry import corners as corners_of
from bot.pictures.hexes.layout import Layout
from bot.pictures.hexes.view import MapView


def draw_naively(view: MapView) -> bytes:
    """Hexes of the real picture's size, with no symbols, curves, label placement or legend."""
    outline = corners_of(view.grid.pointy)
    layout = Layout(view.hexes, view.grid)
    radius = 2 * layout.radius
    image = Image.new("RGB", (2 * layout.width, 2 * layout.bottom), "white")
    pen = ImageDraw.Draw(image)
    font = ImageFont.load_default(radius // 4)
    for at, here in view.hexes.items():
        x, y = (2 * pixels for pixels in layout.centres[at])
        corners = [(x + across * radius, y + down * radius) for across, down in outline]
        pen.polygon(corners, view.look_of(here.terrain).colour, "black")
        pen.text((x, y - radius * 0.65), str(at), "black", font, "mm")
        if here.name:
            pen.text((x, y + radius * 0.5), here.name, "black", font, "mm")
    png = BytesIO()
    image.reduce(2).save(png, "PNG")
    return png.getvalue()
