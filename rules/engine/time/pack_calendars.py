"""Keeping today's date when a new pack changes the calendar in use, or leaves it out."""

from rules.core.campaign import Dating
from rules.core.game_time import day_of
from rules.core.scene import Scene
from rules.core.schema.calendar import Calendar
from rules.core.schema.tables import GameTables
from rules.engine.time.dating import calendars_of, redate
from rules.world.calendar.almanac import Almanac, almanac_of
from rules.world.calendar.dates import Date


def follow_pack(scene: Scene, coming: GameTables) -> list[str]:
    """Call it before the scene takes the `coming` tables. It returns what to tell the GM."""
    dating, earlier = scene.campaign.dating, almanac_of(scene)
    if not (dating and earlier):
        return []
    key, today = dating.calendar, day_of(scene.party.minute)
    old, new = calendars_of(scene)[key], coming.calendars.get(key)
    if new is None and key in scene.tables.calendars:
        redate(scene, Dating(key, dating.first_day, kept=True), old)
        return [f"{old.name} is not in this pack. It stays in use until you choose another."]
    if new is None or new == old:
        return []
    later = _with_nearest_date(new, earlier, today)
    redate(scene, Dating(key, later.first_day, kept=True), new)
    was, now = earlier.full_name_of(today), later.full_name_of(today)
    if was == now:
        return [f"The calendar in use has changed. Today is still {now}."]
    return [f"The calendar in use has changed, so {was} is now {now}. /calendar set changes that."]


def _with_nearest_date(calendar: Calendar, earlier: Almanac, today: int) -> Almanac:
    """A month is known by its name, or if that is gone by its place in the year."""
    year, place, day = earlier.date_of(today)
    name = earlier.calendar.months[place].name.casefold()
    place = calendar.month_numbers.get(name, min(place, len(calendar.months) - 1))
    day = max(1, min(day, calendar.months[place].days_in(year)))
    return Almanac.with_today(calendar, today, Date(year, place, day))
