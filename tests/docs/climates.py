"""`python -m tests.docs.climates` rewrites docs/climates.md's tables and the weather's chart."""

import re
from datetime import date

from PIL import Image, ImageDraw

from bot.pictures.chart import FAINT, GRAVE, INK, PAPER, TRACK
from bot.pictures.lettering import width_of, write, write_centred
from rules.core.state.party import Place
from rules.core.words import number
from tests.climate_records import SEATTLE, monthly, record, seattle_figures, share
from tests.docs.schemas import DOCS

YEARS = 100
PLACES = {
    "Temperate plains": (Place("plains", "temperate"), "Seattle"),
    "Cold plains": (Place("plains", "cold"), "Oulu"),
    "Frozen tundra": (Place("tundra", "frozen"), "Resolute"),
    "Arid plains": (Place("plains", "arid"), "Kandahar"),
    "Desert": (Place("desert", "desert"), "In Salah"),
    "Tropical jungle": (Place("jungle", "tropical"), "Iquitos"),
    "Volcanic": (Place("volcanic", "volcanic"), "Dallol"),
    "High plains": (Place("plains", "high-altitude"), "Leadville"),
    "Temperate mountains": (Place("mountains", "temperate"), "Mount Rainier's slopes"),
    "Temperate coast": (Place("coast", "temperate"), "Brest"),
}
STORMS = {"storm", "blizzard", "sandstorm", "ashfall"}
FIGURES = {
    "wet": ("Wet days", "{:.0%}"),
    "wet after wet": ("Wet after a wet day", "{:.0%}"),
    "wet after dry": ("Wet after a dry day", "{:.0%}"),
    "coldest month": ("Mean high, coldest month", "{:.0f} °C"),
    "warmest month": ("Mean high, warmest month", "{:.0f} °C"),
    "spread": ("A high's standard deviation from its month's mean", "{:.1f} °C"),
    "correlation": ("That departure's correlation with the day before's", "{:.2f}"),
    "daily change": ("Mean change in the high from one day to the next", "{:.1f} °C"),
}
SCALE, WIDTH, PANEL, LEFT, RIGHT = 2, 1000, 300, 60, 24
COLDEST, WARMEST = -22, 36
RAIN, SNOW, DEEP_SNOW, MUD, COLD = "#3f76a8", "#a9c7e0", "#6d86b8", "#8a6a43", "#3d8f94"


def table(heads, rows):
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def seattle_table(entries):
    ours = seattle_figures(entries)
    rows = [
        [name, form.format(SEATTLE[key]), form.format(ours[key])]
        for key, (name, form) in FIGURES.items()
    ]
    return table(["Figure", "Seattle", "Temperate plains"], rows)


def century_row(name, entries):
    def span(values):
        return f"{number(round(min(values)))} to {number(round(max(values)))}"

    def days(holds):
        return f"{365.25 * share(entries, holds):.0f}"

    return [
        name,
        PLACES[name][1],
        span(monthly(entries, "high").values()),
        span(monthly(entries, "low").values()),
        span([degrees for entry in entries for degrees in (entry.low, entry.high)]),
        days(lambda entry: entry.is_wet),
        days(lambda entry: "snow" in entry.tags),
        days(lambda entry: "snow" in entry.underfoot),
        days(lambda entry: STORMS & {*entry.kinds}),
    ]


def century_table(records):
    heads = [
        "Land",
        "Modelled on",
        "Highs",
        "Lows",
        "Records",
        "Wet",
        "Snowy",
        "Snow lying",
        "Storms",
    ]
    return table(heads, [century_row(name, entries) for name, entries in records.items()])


def x_of(day):
    return SCALE * (LEFT + (WIDTH - LEFT - RIGHT) * day / 365)


def label(canvas, text, x, y, size=13, colour=FAINT):
    write(canvas, text, round(x), round(SCALE * y), SCALE * size, colour)


def draw_panel(canvas, top, title, year):
    def y_of(degrees):
        return SCALE * (top + 36 + 200 * (WARMEST - degrees) / (WARMEST - COLDEST))

    def bar(day, upper, lower, colour):
        pen.rectangle((x_of(day), upper, x_of(day + 1) - 1, lower), colour)

    pen = ImageDraw.Draw(canvas)
    label(canvas, title, x_of(0), top + 16, 18, INK)
    for degrees in range(-20, WARMEST, 10):
        y, text = y_of(degrees), f"{number(degrees)} °C"
        pen.line((x_of(0), y, x_of(365), y), TRACK if degrees else FAINT, SCALE)
        label(canvas, text, x_of(-3) - width_of(text, SCALE * 12), y / SCALE, 12)
    for day, entry in enumerate(year):
        if entry.high > 0:
            bar(day, y_of(entry.high), y_of(max(0, min(entry.low, entry.high))), GRAVE)
        if entry.low < 0:
            bar(day, y_of(min(0, max(entry.low, entry.high))), y_of(entry.low), COLD)
        if entry.is_wet:
            height, floor = 20 if "murky" in entry.tags else 10, SCALE * (top + 260)
            bar(day, floor - SCALE * height, floor, SNOW if "snow" in entry.tags else RAIN)
        if ground := {"mud": MUD, "snow": SNOW, "deep-snow": DEEP_SNOW}.get(entry.underfoot):
            bar(day, SCALE * (top + 265), SCALE * (top + 274), ground)
    label(canvas, "Falls", SCALE * 8, top + 252, 12)
    label(canvas, "Ground", SCALE * 8, top + 269, 12)
    for month in range(1, 13):
        middle = date(2001, month, 15)
        x, y = round(x_of(middle.timetuple().tm_yday)), SCALE * (top + 286)
        write_centred(canvas, f"{middle:%b}", x, y, SCALE * 12, FAINT)


def draw_year(records):
    """The same dice in both places, so the same fronts."""
    names = "Temperate plains", "Temperate mountains"
    size = WIDTH, PANEL * len(names) + 56
    canvas = Image.new("RGB", (SCALE * size[0], SCALE * size[1]), PAPER)
    for at, name in enumerate(names):
        draw_panel(canvas, 10 + at * PANEL, name, records[name][:365])
    key = {"Low to high": GRAVE, "Frost": COLD, "Rain": RAIN, "Snow": SNOW}
    for at, (name, colour) in enumerate((key | {"Deep snow": DEEP_SNOW, "Mud": MUD}).items()):
        x, y = x_of(at * 48), size[1] - 32
        ImageDraw.Draw(canvas).rectangle((x, SCALE * (y + 2), x + 24, SCALE * (y + 14)), colour)
        label(canvas, name, x + 34, y + 8)
    canvas.quantize(64).save(DOCS / "images" / "weather.png", optimize=True)


def main():
    records = {name: record(place, YEARS) for name, (place, _) in PLACES.items()}
    page = DOCS / "climates.md"
    text = page.read_text("utf-8")
    for made in seattle_table(records["Temperate plains"]), century_table(records):
        first_head = re.escape(made[: made.index(" | ")])
        text = re.sub(rf"^{first_head} \|.*(\n\|.*)*", made, text, count=1, flags=re.MULTILINE)
    page.write_text(text, "utf-8")
    draw_year(records)


if __name__ == "__main__":
    main()
