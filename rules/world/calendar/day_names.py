"""What replies call a campaign's days: by their dates, or “Day 35” where it has no calendar."""

from typing import NamedTuple

from rules.core.game_time import day_of, time_of
from rules.core.scene import Scene
from rules.world.calendar.almanac import Almanac, almanac_of


class DayNames(NamedTuple):
    almanac: Almanac | None = None
    today: int | None = None
    """The reader's, whose year goes without saying."""

    def of(self, day: int) -> str:
        """“3 March”."""
        almanac = self.almanac
        if not almanac:
            return f"Day {day}"
        is_this_year = self.today and almanac.date_of(day).year == almanac.date_of(self.today).year
        return almanac.name_of(day, year=not is_this_year)

    def in_full(self, day: int) -> str:
        """“Monday, 3 March 1495 DR”."""
        return self.almanac.full_name_of(day) if self.almanac else self.of(day)

    def on(self, minute: int) -> str:
        return self.of(day_of(minute))

    def at(self, minute: int, *, in_full: bool = False) -> str:
        """“3 March, 08:00”."""
        day = self.in_full(day_of(minute)) if in_full else self.on(minute)
        return f"{day}, {time_of(minute)}"

    def span(self, first: int, last: int) -> str:
        """“3–9 March”, or “26 February – 4 March”."""
        if not self.almanac:
            return f"Days {first}–{last}"
        begins, ends = self.almanac.date_of(first), self.almanac.date_of(last)
        if (begins.year, begins.month) == (ends.year, ends.month):
            return f"{begins.day}–{self.of(last)}"
        return f"{self.of(first)} – {self.of(last)}"


COUNTED = DayNames()


def day_names(scene: Scene) -> DayNames:
    almanac = almanac_of(scene)
    return DayNames(almanac, day_of(scene.party.minute)) if almanac else COUNTED
