"""Keeping a campaign's occasions, and finding those of a day.

They are filed by recurrence, such as `yearly/march/3`. A day therefore reads only the few records
that could fall on it, and there is no schedule to mend when the date or the calendar changes.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from rules.core.campaign import World
from rules.core.game_time import DAY
from rules.core.linked import linked
from rules.core.occasion import Occasion
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.world.calendar.almanac import Almanac, almanac_of
from rules.world.calendar.recurrence import day_of_date, key_of, keys_on, next_day

MOST_OCCASIONS = 2000
MOST_IN_A_RECORD = 50
DEADLINES = "deadlines"
"""They have one record, so that what is coming can be told without looking through the days."""


class Occurrence(NamedTuple):
    day: int
    occasion: Occasion

    @property
    def minute(self) -> int:
        return (self.day - 1) * DAY + self.occasion.comes_at


def record_of(occasion: Occasion) -> str:
    return DEADLINES if occasion.is_deadline else key_of(occasion.when)


def every_occasion(world: World) -> list[Occasion]:
    """In the order in which they were added. It reads them all, so it is not for everyday use."""
    found = (one for record in world.occasions.values() for one in record)
    return sorted(found, key=lambda one: one.id)


def add_occasions(scene: Scene, occasions: Iterable[Occasion]) -> list[Occasion]:
    """All of them or none. Returns those that were new, with their ids."""
    shelf = scene.world.occasions
    new = [one for one in dict.fromkeys(occasions) if not _is_held(scene.world, one)]
    if (total := scene.campaign.occasion_count + len(new)) > MOST_OCCASIONS:
        raise Refusal(
            linked(
                "A calendar can hold {} events, and that would make {}. "
                "Make room with /calendar remove.",
                f"{MOST_OCCASIONS:,}",
                f"{total:,}",
            )
        )
    added = [replace(one, id=scene.fresh_id()) for one in new]
    by_record = defaultdict(list)
    for one in added:
        by_record[record_of(one)].append(one)
    records = {key: [*shelf.get(key, ()), *more] for key, more in by_record.items()}
    for key, record in records.items():
        if len(record) > MOST_IN_A_RECORD:
            what = "deadlines" if key == DEADLINES else "events on the same day"
            raise Refusal(
                linked(
                    "A calendar can hold {} {}, and “{}” would be one too many. "
                    "Make room with /calendar remove.",
                    MOST_IN_A_RECORD,
                    what,
                    record[-1].title,
                )
            )
    shelf.update(records)
    scene.campaign.occasion_count = total
    return added


def _is_held(world: World, occasion: Occasion) -> bool:
    alike = world.occasions.get(record_of(occasion), ())
    return any(replace(occasion, id=one.id) == one for one in alike)


def remove_occasion(scene: Scene, occasion: Occasion) -> None:
    shelf, key = scene.world.occasions, record_of(occasion)
    if others := [one for one in shelf[key] if one.id != occasion.id]:
        shelf[key] = others
    else:
        del shelf[key]
    scene.campaign.occasion_count -= 1


def occurrences(scene: Scene, days: Iterable[int], *, with_secrets: bool) -> list[Occurrence]:
    """On those days of the campaign, in order."""
    if not scene.campaign.occasion_count:
        return []
    almanac = almanac_of(scene)
    found = [
        Occurrence(day, one)
        for day in days
        for one in _falling_on(scene.world, keys_on(almanac, day))
        if (with_secrets or not one.is_secret) and day >= _first_day(almanac, one, or_else=day)
    ]
    return sorted(found, key=lambda one: (one.minute, one.occasion.id))


def _falling_on(world: World, keys: tuple[str, ...]) -> Iterator[Occasion]:
    for key in keys:
        yield from world.occasions.get(key, ())
    yield from (one for one in world.occasions.get(DEADLINES, ()) if key_of(one.when) in keys)


def _first_day(almanac: Almanac | None, occasion: Occasion, *, or_else: int) -> int:
    first = day_of_date(almanac, occasion.since) if almanac and occasion.since else None
    return or_else if first is None else first


def next_occurrence(almanac: Almanac | None, occasion: Occasion, after: int) -> Occurrence | None:
    """The first that a party whose clock shows the minute `after` has yet to reach."""
    earliest = (after - occasion.comes_at) // DAY + 2
    earliest = max(earliest, _first_day(almanac, occasion, or_else=earliest))
    day = next_day(almanac, occasion.when, earliest)
    return None if day is None else Occurrence(day, occasion)


def public_deadlines(scene: Scene) -> list[Occurrence]:
    """Those ahead of the party, soonest first."""
    if not scene.campaign.occasion_count:
        return []
    almanac, now = almanac_of(scene), scene.party.minute
    public = [one for one in scene.world.occasions.get(DEADLINES, ()) if not one.is_secret]
    coming = filter(None, (next_occurrence(almanac, one, now) for one in public))
    return sorted(coming, key=lambda one: one.minute)
