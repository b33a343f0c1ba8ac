"""Telling whose weather a season has, whatever it is called."""

from typing import NamedTuple

from bot.formats.calendars.anchoring import mean_year
from bot.formats.calendars.names import one_line
from bot.formats.calendars.remarks import Remarks
from rules.core.game_time import DAY, HOUR
from rules.core.schema.calendar import QUARTERS, Quarter, Season, quarter_named
from rules.world.calendar.dates import Date, Dates

PRESET_SUN = (6 * HOUR, 18 * HOUR)
"""Simple Calendar's presets give it to every season, which leaves no short winter days."""


class Draft(NamedTuple):
    name: str
    begins: Date
    sunrise: int
    sunset: int
    hint: str = ""
    """What else the file says of it, such as the name of its icon."""

    @property
    def daylight(self) -> int:
        """0 if the file gives no usable times."""
        return self.sunset - self.sunrise if 0 <= self.sunrise < self.sunset < DAY else 0

    @property
    def said_to_be(self) -> Quarter | None:
        return quarter_named(self.name) or quarter_named(self.hint)


def seasons_from(drafts: list[Draft], dates: Dates, remarks: Remarks) -> list[Season]:
    drafts = sorted(drafts, key=lambda draft: (draft.begins.month, draft.begins.day))
    if len(drafts) > 1 and all((draft.sunrise, draft.sunset) == PRESET_SUN for draft in drafts):
        remarks.add("The sun was up from 06:00 to 18:00 all year, and now follows the seasons")
        drafts = [draft._replace(sunrise=0, sunset=0) for draft in drafts]
    told = [draft.said_to_be or _by_daylight(drafts, at) for at, draft in enumerate(drafts)]
    seasons = []
    for at, draft in enumerate(drafts):
        name = one_line(draft.name) or "Season"
        if not told[at]:
            remarks.add("Weather guessed from their place in the year", name)
        seasons.append(
            Season(
                name=name,
                month=dates.calendar.months[draft.begins.month].name,
                day=draft.begins.day,
                like=told[at] or _by_place(drafts, told, at, dates),
                sunrise=draft.sunrise if draft.daylight else None,
                sunset=draft.sunset if draft.daylight else None,
            )
        )
    return seasons


def _by_daylight(drafts: list[Draft], at: int) -> Quarter | None:
    hours = [draft.daylight for draft in drafts]
    if not 0 < min(hours) < max(hours):
        return None
    if hours[at] == min(hours):
        return "winter"
    if hours[at] == max(hours):
        return "summer"
    return "spring" if hours[at - 1] < hours[(at + 1) % len(hours)] else "autumn"


def _by_place(drafts: list[Draft], told: list[Quarter | None], at: int, dates: Dates) -> Quarter:
    """Counted from a season that is known, or else from the year's first as spring."""
    known, like = next(((place, one) for place, one in enumerate(told) if one), (0, "spring"))
    days = _middle(drafts, at, dates) - _middle(drafts, known, dates)
    return QUARTERS[(QUARTERS.index(like) + round(4 * days / mean_year(dates))) % 4]


def _middle(drafts: list[Draft], at: int, dates: Dates) -> float:
    years, following = divmod(at + 1, len(drafts))
    begins = dates.ordinal_of(drafts[at].begins._replace(year=1))
    return (begins + dates.ordinal_of(drafts[following].begins._replace(year=1 + years))) / 2
