"""Pictures of hex maps, drawn without any of Wayfare's own geometry."""

from dataclasses import dataclass
from io import BytesIO
from itertools import product
from math import cos, pi, sin, sqrt

from PIL import Image, ImageChops, ImageDraw

COLOURS = {"plains": "#b9d77c", "forest": "#3f7f35", "ocean": "#3f7fc0", "mountains": "#8d7b68"}
PLANTED = "#ff00ff"


@dataclass
class HexPicture:
    columns: int = 8
    rows: int = 6
    radius: int = 24
    pointy: bool = False
    shifted: str = "even"
    margins: tuple = (0, 0, 0, 0)
    """Left, top, right and bottom."""
    lines: str | None = "#222222"

    def terrain(self, column, row):
        """Sea down the left, and then bands of land."""
        return "ocean" if column == 1 else ("forest", "plains", "plains", "mountains")[row % 4]

    def centre(self, column, row):
        stack, place = (row, column) if self.pointy else (column, row)
        shift = 0.5 if stack % 2 == (self.shifted == "odd") else 0
        along, across = (
            self.radius * (1.5 * stack - 0.5),
            self.radius * sqrt(3) * (place - 0.5 + shift),
        )
        x, y = (across, along) if self.pointy else (along, across)
        return x + self.margins[0], y + self.margins[1]

    def hexes(self):
        return [*product(range(1, self.columns + 1), range(1, self.rows + 1))]

    def image(self, planted=()):
        stacks, places = (self.rows, self.columns) if self.pointy else (self.columns, self.rows)
        along, across = self.radius * (1.5 * stacks + 0.5), self.radius * sqrt(3) * (places + 0.5)
        width, height = (across, along) if self.pointy else (along, across)
        left, top, right, bottom = self.margins
        image = Image.new(
            "RGB", (round(left + width + right), round(top + height + bottom)), "white"
        )
        pen = ImageDraw.Draw(image)
        turns = [pi / 3 * corner + (pi / 6 if self.pointy else 0) for corner in range(6)]
        for at in sorted(self.hexes(), key=planted.__contains__):
            x, y = self.centre(*at)
            corners = [(x + self.radius * cos(turn), y + self.radius * sin(turn)) for turn in turns]
            pen.polygon(
                corners, PLANTED if at in planted else COLOURS[self.terrain(*at)], self.lines
            )
            if self.lines:
                pen.text((x, y), "{:02}{:02}".format(*at), "black", anchor="mm")
        if top > 40:
            pen.text((image.width / 2, top / 2), "The Marches", "black", anchor="mm", font_size=24)
        return image


def saved(image, kind="PNG", **options):
    image.save(content := BytesIO(), kind, **options)
    return content.getvalue()


def grainy(image, amount=12):
    """With a painting's texture, which is slow to pack and unpack."""
    grain = Image.effect_noise((image.width // 2, image.height // 2), amount).resize(image.size)
    return ImageChops.add(image, grain.convert("RGB"), offset=-128)


def has_planted(content):
    """Whether any pixel is even tinged with it: nothing else has both red and blue above green."""
    red, green, blue = Image.open(BytesIO(content)).convert("RGB").split()
    return ImageChops.subtract(ImageChops.darker(red, blue), green).getextrema()[1] > 70
