"""An occasion and when it comes, in words."""

from textwrap import shorten

from rules.core.game_time import day_of, time_of
from rules.core.occasion import ByMoon, Monthly, Occasion, OnDate, OnDay, Weekly, Yearly
from rules.core.scene import Scene
from rules.core.words import clip, counted, first_few
from rules.world.calendar.almanac import almanac_of
from rules.world.calendar.date_names import nth
from rules.world.calendar.day_names import day_names
from rules.world.calendar.occasions import Occurrence, occurrences, public_deadlines
from rules.world.calendar.recurrence import day_of_date

MOST_ON_SHOW = 3


def opening(text: str, longest: int) -> str:
    """In whole words, unless that would leave little."""
    if len(text) <= longest:
        return text
    whole_words = shorten(text, longest, placeholder="…")
    return whole_words if len(whole_words) > longest // 2 else clip(text, longest)


def marked_title(occasion: Occasion) -> str:
    marks = ["🔒"] if occasion.is_secret else []
    marks += ["⌛"] if occasion.is_deadline else []
    return " ".join([*marks, occasion.title])


def when_text(scene: Scene, occasion: Occasion) -> str:
    """Such as “every Monday at 18:00”. It needs no calendar that has such a day."""
    return _days_text(scene, occasion) + _time_text(occasion)


def _time_text(occasion: Occasion) -> str:
    return "" if occasion.time is None else f" at {time_of(occasion.time)}"


def _days_text(scene: Scene, occasion: Occasion) -> str:
    almanac = almanac_of(scene)
    match occasion.when:
        case OnDay(day):
            return day_names(scene).of(day)
        case OnDate(year, month, day) as date:
            found = day_of_date(almanac, date) if almanac else None
            return f"{day} {month} {year}" if found is None else day_names(scene).of(found)
        case Weekly(weekday):
            return f"every {weekday}" + (" of the week" if weekday[0].isdigit() else "")
        case Monthly(day):
            return f"the {nth(day)} of every month"
        case Yearly(month, day):
            return f"every {month}" if _is_one_day(scene, month) else f"every {day} {month}"
        case ByMoon(moon, phase):
            has_one = almanac and len(almanac.calendar.moons) == 1
            is_plain = almanac and has_one and almanac.calendar.moons[0].name == moon
            return f"every {phase} moon" if is_plain else f"every {phase} moon of {moon}"


def _is_one_day(scene: Scene, month: str) -> bool:
    almanac = almanac_of(scene)
    months = almanac.calendar.months if almanac else []
    return any(one.name == month and one.festival and one.days <= 1 for one in months)


def wait_text(scene: Scene, day: int) -> str:
    days = day - day_of(scene.party.minute)
    if near := {-1: "yesterday", 0: "today", 1: "tomorrow"}.get(days):
        return near
    return f"in {counted(days, 'day')}" if days > 0 else f"{counted(-days, 'day')} ago"


def coming_text(scene: Scene, coming: Occurrence) -> str:
    """Such as “3 March at 18:00, in 4 days”."""
    day = day_names(scene).of(coming.day)
    return f"{day}{_time_text(coming.occasion)}, {wait_text(scene, coming.day)}"


def dashboard_lines(scene: Scene) -> list[str]:
    """Today's public occasions, and the nearest public deadlines."""
    today = occurrences(scene, [day_of(scene.party.minute)], with_secrets=False)
    titles = [
        occasion.title + _time_text(occasion) for _, occasion in today if not occasion.is_deadline
    ]
    titles = first_few(titles, MOST_ON_SHOW)
    deadlines = [
        f"⌛ {one.occasion.title}: {coming_text(scene, one)}"
        for one in public_deadlines(scene)[:MOST_ON_SHOW]
    ]
    return [f"📌 Today: {' · '.join(titles)}", *deadlines] if titles else deadlines
