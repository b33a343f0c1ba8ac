"""A leaf of the calendar: a month's days in weeks, and the festivals that follow it."""

import math
import re

from PIL import Image, ImageDraw

from bot.pictures.encoding import as_png
from bot.pictures.lettering import shortened, width_of, wrapped, write, write_centred
from bot.pictures.month.moon_discs import disc_of
from bot.pictures.month.view import Block, DayBox, EventMark, MonthView, MoonMark
from rules.core.card import File
from rules.core.words import capitalised

WIDTH, MARGIN, GAP = 888, 24, 6
SPAN = WIDTH - 2 * MARGIN
TITLE, HEADING, WEEKDAYS, KEY_ROW, BAND = 104, 60, 48, 48, 92
"""Heights. A band is the whole width, for a festival of one day."""
FEWEST_COLUMNS, MOST_COLUMNS = 4, 10
NARROWEST_FOR_WORDS = 110
LABEL_SIZE, LABEL_LINE = 21, 24
_ARTICLE = re.compile(r"^(?:the|an?) ", re.IGNORECASE)
PAPER, INK, FAINT, WHITE = "#f6f0e1", "#33291c", "#857a66", "#ffffff"
GOLD = "#94660f"
EVENT, DEADLINE, SECRET = "#2f6690", "#c2472f", "#6b4e9b"
TINTS = {
    None: "#fffbef",
    "winter": "#d9e7f4",
    "spring": "#dcecc6",
    "summer": "#fbeab0",
    "autumn": "#f4d3b5",
}

Box = tuple[int, int, int, int]


def draw_month(view: MonthView) -> File:
    return File("month.png", as_png(_Drawing(view).finished()), view.description)


def _columns_for(week: int) -> int:
    """Short weeks share a row, and a long one takes several if it divides evenly."""
    if 0 < week <= MOST_COLUMNS:
        return week * math.ceil(FEWEST_COLUMNS / week)
    fitting = range(MOST_COLUMNS, FEWEST_COLUMNS, -1)
    return next((columns for columns in fitting if week % columns == 0), MOST_COLUMNS)


def _size_to_fit(text: str, largest: int, smallest: int, width: int) -> int:
    sizes = range(largest, smallest, -4)
    return next((size for size in sizes if width_of(text, size) <= width), smallest)


def _abbreviated(names: list[str], size: int, width: int) -> list[str]:
    """Whole if they all fit, and otherwise all cut alike, after any beginning that they share."""
    if all(width_of(name, size) <= width for name in names):
        return names
    if len({name.split()[0] for name in names}) == 1 and all(" " in name for name in names):
        return _abbreviated([name.partition(" ")[2] for name in names], size, width)
    lengths = (3, 4, 5, 2, 1)
    cuts = [[name[:length] for name in names] for length in lengths]
    fitting = [cut for cut in cuts if all(width_of(name, size) <= width for name in cut)]
    return max(fitting or cuts[-1:], key=lambda cut: len({*cut}))


def label_lines(events: list[EventMark], width: int, most: int) -> list[str]:
    """A square holds about two words, so none is spent on “the”."""
    title = _ARTICLE.sub("", events[0].title) if len(events) == 1 else f"{len(events)} events"
    lines = wrapped(capitalised(title), LABEL_SIZE, width, longest_word=SPAN)
    if len(lines) > most:
        lines[most - 1 :] = [f"{lines[most - 1]}…"]
    return [shortened(line, LABEL_SIZE, width) for line in lines]


def _colour_of(event: EventMark) -> str:
    if event.is_secret:
        return SECRET
    return DEADLINE if event.is_deadline else EVENT


class _Drawing:
    """From the top down, on a sheet that is then cut to length."""

    def __init__(self, view: MonthView) -> None:
        self.view, self.top = view, 0
        self.columns = _columns_for(len(view.week))
        self.has_weekdays = 0 < len(view.week) <= MOST_COLUMNS
        self.width = (SPAN + GAP) // self.columns
        self.height = 118 if self.width >= NARROWEST_FOR_WORDS else 104
        blocks = sum(HEADING + WEEKDAYS + self._rows(one) * self.height for one in view.blocks)
        key = KEY_ROW * (len(view.seasons) + len(view.moons) + 3)
        self.canvas = Image.new("RGB", (WIDTH, TITLE + blocks + key + 2 * MARGIN), PAPER)
        self.pen = ImageDraw.Draw(self.canvas)

    def finished(self) -> Image.Image:
        first, *festivals = self.view.blocks
        self._title(first.name)
        self._days(first, with_weekdays=True)
        for block in festivals:
            if len(block.days) > 1:
                self._heading(block.name)
            self._days(block, with_weekdays=first.first_weekday is None)
        self._key()
        return self.canvas.crop((0, 0, WIDTH, self.top + MARGIN - GAP))

    def _blanks(self, block: Block) -> int:
        return (block.first_weekday or 0) if self.has_weekdays else 0

    def _rows(self, block: Block) -> int:
        return math.ceil((self._blanks(block) + len(block.days)) / self.columns)

    def _write(self, text: str, left: int, middle: int, size: int, room: int, colour: str) -> None:
        write(self.canvas, shortened(text, size, room), left, middle, size, colour)

    def _title(self, name: str) -> None:
        middle, year = TITLE // 2 + 6, shortened(self.view.year, 38, SPAN * 2 // 5)
        room = SPAN - width_of(year, 38) - MARGIN
        self._write(name, MARGIN, middle, _size_to_fit(name, 60, 36, room), room, INK)
        write(self.canvas, year, WIDTH - MARGIN - width_of(year, 38), middle + 6, 38, FAINT)
        self.top = TITLE

    def _heading(self, name: str) -> None:
        self._write(name, MARGIN, self.top + HEADING // 2 + 2, 36, SPAN, GOLD)
        self.top += HEADING

    def _weekdays(self) -> None:
        names = _abbreviated(self.view.week, 28, self.width - GAP - 4)
        for column in range(self.columns):
            centre = MARGIN + column * self.width + (self.width - GAP) // 2
            write_centred(self.canvas, names[column % len(names)], centre, self.top + 20, 28, FAINT)
        self.top += WEEKDAYS

    def _days(self, block: Block, *, with_weekdays: bool) -> None:
        if block.is_festival and len(block.days) == 1:
            self._band(block.name, block.days[0])
            return
        if with_weekdays and self.has_weekdays and block.first_weekday is not None:
            self._weekdays()
        for at, day in enumerate(block.days, self._blanks(block)):
            row, column = divmod(at, self.columns)
            left, top = MARGIN + column * self.width, self.top + row * self.height
            box = left, top, left + self.width - GAP, top + self.height - GAP
            self._cell(box, day, is_festival=block.is_festival)
        self.top += self._rows(block) * self.height

    def _ground(self, box: Box, day: DayBox, *, is_festival: bool) -> str:
        """Returns the colour to write on it."""
        fill = INK if day.days_ahead == 0 else TINTS[day.season]
        self.pen.rounded_rectangle(box, 10, fill, GOLD if is_festival else None, 3)
        if day.days_ahead == 0:
            return WHITE
        return INK if day.days_ahead > 0 else FAINT

    def _cell(self, box: Box, day: DayBox, *, is_festival: bool) -> None:
        left, top, right, bottom = box
        ink, number = self._ground(box, day, is_festival=is_festival), str(day.number)
        is_roomy = self.width >= NARROWEST_FOR_WORDS
        size = _size_to_fit(number, 40 if is_roomy else 32, 24, self.width - 24)
        write(self.canvas, number, left + 8, top + 8 + size // 2, size, ink)
        beside = left + 10 + width_of(number, size)
        is_roomy = is_roomy and right - beside > 18 * (len(day.moons) + 1)
        if is_roomy:
            self._moons(day.moons, (beside, top + 8, right - 5, top + 42))
        else:
            self._moons(day.moons, (left + 4, top + size + 12, right - 4, bottom - 20))
        if day.events and is_roomy:
            self._label(day.events, (left + 3, bottom - 59, right - 3, bottom - 3))
        else:
            self._stripes(day.events, (left + 6, bottom - 18, right - 6, bottom - 6))

    def _band(self, name: str, day: DayBox) -> None:
        top, right = self.top + GAP, MARGIN + self.columns * self.width - GAP
        bottom, middle = top + BAND - 2 * GAP, top + BAND // 2 - GAP
        ink = self._ground((MARGIN, top, right, bottom), day, is_festival=True)
        room = SPAN // 2 if day.events else SPAN * 3 // 4
        self._write(name, MARGIN + 18, middle, _size_to_fit(name, 38, 26, room), room, ink)
        self._moons(day.moons, (right - 150, middle - 17, right - 16, middle + 17))
        if day.events:
            self._label(day.events, (MARGIN + room + 30, middle - 18, right - 160, middle + 18))
        self.top += BAND

    def _moons(self, marks: list[MoonMark], box: Box) -> None:
        """Up against the right, and overlapping if there are many."""
        left, top, right, bottom = box
        for at, mark in enumerate(reversed(marks)):
            largest = min(34, right - left, bottom - top)
            size = largest if mark.is_notable else largest * 2 // 3
            step = min(size + 2, (right - left - size) // max(1, len(marks) - 1))
            disc, inset = disc_of(mark.moon, mark.age, size), (largest - size) // 2
            x, y = right - size - inset - at * step, top + inset
            self.pen.ellipse((x - 2, y - 2, x + size + 1, y + size + 1), TINTS[None])
            self.canvas.paste(disc, (x, y), disc)

    def _label(self, events: list[EventMark], box: Box) -> None:
        """At the foot of the box, and no taller than its words."""
        left, top, right, bottom = box
        lines = label_lines(events, right - left - 6, (bottom - top) // LABEL_LINE)
        top = bottom - len(lines) * LABEL_LINE - 8
        weightiest = max(events, key=lambda one: (one.is_secret, one.is_deadline))
        self.pen.rounded_rectangle((left, top, right, bottom), 7, _colour_of(weightiest))
        for at, line in enumerate(lines):
            middle = top + 4 + at * LABEL_LINE + LABEL_LINE // 2
            write(self.canvas, line, left + 4, middle, LABEL_SIZE, WHITE)

    def _stripes(self, events: list[EventMark], box: Box) -> None:
        left, top, right, bottom = box
        colours = [*dict.fromkeys(map(_colour_of, events))]
        for at, colour in enumerate(colours):
            width = (right - left) // len(colours)
            stripe = left + at * width, top, left + (at + 1) * width - 2, bottom
            self.pen.rounded_rectangle(stripe, 5, colour, PAPER)

    def _key(self) -> None:
        view = self.view
        events = {_colour_of(one) for b in view.blocks for day in b.days for one in day.events}
        kinds = {EVENT: "Event", DEADLINE: "Deadline", SECRET: "Secret"}
        entries = [
            *((_swatch(TINTS[season]), name) for season, name in view.seasons),
            *((_swatch(colour), name) for colour, name in kinds.items() if colour in events),
            *((disc_of(at, 0.5, 30), name) for at, name in enumerate(view.moons)),
        ]
        left, top = MARGIN, self.top + 14
        for mark, name in entries:
            words = shortened(name, 28, SPAN - 40)
            if left + 40 + width_of(words, 28) > WIDTH - MARGIN:
                left, top = MARGIN, top + KEY_ROW
            self.canvas.paste(mark, (left, top), mark)
            write(self.canvas, words, left + 40, top + 15, 28, INK)
            left += 40 + width_of(words, 28) + 30
            self.top = top + 36


def _swatch(colour: str) -> Image.Image:
    swatch = Image.new("RGBA", (30, 30))
    ImageDraw.Draw(swatch).rounded_rectangle((0, 0, 29, 29), 6, colour, FAINT)
    return swatch
