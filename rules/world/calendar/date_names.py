"""How dates are written."""

from rules.core.schema.calendar import Calendar, Era
from rules.world.calendar.dates import Date


def nth(number: int) -> str:
    is_teen = number % 100 in (11, 12, 13)
    return f"{number}{'th' if is_teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def era_of(calendar: Calendar, year: int) -> Era | None:
    begun = [era for era in calendar.eras if era.first_year <= year]
    return max(begun, key=lambda era: era.first_year, default=None)


def year_name(calendar: Calendar, year: int) -> str:
    era = era_of(calendar, year)
    if era and era.restarts:
        year -= era.first_year - 1
    number = str(year).replace("-", "−")
    if not era:
        return number
    return f"{era.name} {number}" if era.prefix else f"{number} {era.name}"


def day_name(calendar: Calendar, date: Date) -> str:
    """Without its year. A festival of one day needs no number."""
    month = calendar.months[date.month]
    if month.festival and month.days_in(date.year) == 1:
        return month.name
    if month.name[0].isdigit():
        return f"{nth(date.day)} of {month.name}"
    return f"{date.day} {month.name}"


def date_name(calendar: Calendar, date: Date) -> str:
    day = day_name(calendar, date)
    return f"{day}{', ' if day[-1].isdigit() else ' '}{year_name(calendar, date.year)}"
