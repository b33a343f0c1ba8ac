"""Fantasy Calendar's seasons, which begin on dates or last for numbers of days."""

import math
from collections.abc import Iterator

from bot.formats.calendars import fantasy_file as file
from bot.formats.calendars.anchoring import mean_year, year_start
from bot.formats.calendars.fantasy_year import Layout
from bot.formats.calendars.remarks import Remarks
from bot.formats.calendars.seasons import Draft
from rules.core.game_time import HOUR
from rules.core.schema.calendar import QUARTERS
from rules.world.calendar.dates import Date, Dates

_USUAL_TRANSITION = 90
_UNNOTICED_DRIFT = 0.05
"""In days a year."""
_MOST_DRIFT = 0.1
"""As a share of the year."""


def season_drafts(
    given: file.StaticData, layout: Layout, today: Date, epoch: int, remarks: Remarks
) -> list[Draft]:
    """`epoch` is the ordinal of the file's day 0."""
    seasons = given.seasons
    if seasons.data and seasons.global_settings.periodic_seasons:
        starts = [*_periodic_starts(seasons, layout.dates, today, epoch, remarks)]
    else:
        starts = [layout.yearly_date(season.timespan, season.day) for season in seasons.data]
    drafts = []
    for at, (season, begins) in enumerate(zip(seasons.data, starts, strict=False)):
        sunrise, sunset = _sun(season, given.clock)
        if begins:
            drafts.append(Draft(season.name, begins, sunrise, sunset, _preset(seasons, at)))
        else:
            remarks.add("Seasons left out, since their first day does not exist", season.name)
    if len(drafts) == 2 and {draft.said_to_be for draft in drafts} == {"winter", "summer"}:
        remarks.add("Spring and Autumn are added, since its two seasons each begin at a solstice")
        one, other = drafts
        return [*drafts, _between(one, other, layout.dates), _between(other, one, layout.dates)]
    return drafts


def _sun(season: file.Season, clock: file.Clock) -> tuple[int, int]:
    rises, sets = season.time.sunrise, season.time.sunset
    if not clock.enabled:
        return 0, 0
    return rises.hour * HOUR + rises.minute, sets.hour * HOUR + sets.minute


def _preset(seasons: file.Seasons, at: int) -> str:
    order, count = seasons.global_settings.preset_order, len(seasons.data)
    if count not in (2, 4) or len(order) != count:
        return ""
    by_place = {str(place): one for place, one in enumerate(QUARTERS[:: 4 // count])}
    return by_place.get(str(order[at]), "")


def _periodic_starts(
    seasons: file.Seasons, dates: Dates, today: Date, epoch: int, remarks: Remarks
) -> Iterator[Date | None]:
    """The dates on which they begin in this year, or none if they do not keep to the year."""
    lengths = [(one.transition_length or _USUAL_TRANSITION) + one.duration for one in seasons.data]
    period, year = sum(lengths), mean_year(dates)
    if abs(period - year) > _MOST_DRIFT * year:
        remarks.add(f"The seasons are left out, since they take {period:,.0f} days and not a year")
        return
    if abs(period - year) > _UNNOTICED_DRIFT:
        remarks.add("The seasons drift in the file, and here keep this year's dates")
    begins = epoch + seasons.global_settings.season_offset
    new_year = year_start(dates, today.year)
    for length in lengths:
        yield dates.date_of(math.ceil(new_year + (begins - new_year) % period - 0.5))
        begins += length


def _between(season: Draft, following: Draft, dates: Dates) -> Draft:
    first, last = (dates.ordinal_of(one.begins._replace(year=1)) for one in (season, following))
    return Draft(
        "Spring" if season.said_to_be == "winter" else "Autumn",
        dates.date_of(round(first + (last - first) % mean_year(dates) / 2)),
        (season.sunrise + following.sunrise) // 2,
        (season.sunset + following.sunset) // 2,
    )
