"""Invented calendars, as Simple Calendar and Fantasy Calendar would export them."""

import json

from tests.bot.mutations import changed

YEARLY = 3


def month(name, days, leap_days=None, **more):
    leap_days = days if leap_days is None else leap_days
    return {"name": name, "numberOfDays": days, "numberOfLeapYearDays": leap_days, **more}


def season(name, month, day=0, sun=(6, 18), icon="none"):
    times = {"sunriseTime": sun[0] * 3600, "sunsetTime": sun[1] * 3600}
    return {"name": name, "startingMonth": month, "startingDay": day, "icon": icon, **times}


def note(name, month=0, day=0, repeats=0, year=301, timing=None, **more):
    date = {"year": year, "month": month, "day": day, "hour": 0, "minute": 0}
    data = {"startDate": date, "endDate": date, "allDay": True, "repeats": repeats}
    flags = {"foundryvtt-simple-calendar": {"noteData": data | (timing or {})}}
    return {"name": name, "flags": flags, **more}


def marsh_reckoning(**parts):
    """91 days, and one more every third year. Today is 5 Reed 301."""
    return {
        "id": "marsh",
        "name": "Marsh Reckoning",
        "currentDate": {"year": 301, "month": 0, "day": 4, "seconds": 0},
        "leapYear": {"rule": "custom", "customMod": 3},
        "months": [
            month("Reed", 30, startingWeekday=None),
            month("Eelnight", 1, intercalary=True),
            month("Heron", 30),
            month("Spare Tide", 0, 1, intercalary=True),
            month("Peat", 30),
        ],
        "weekdays": [{"name": name} for name in ("Oar", "Net", "Hook", "Pot")],
        "year": {"yearZero": 301, "firstWeekday": 1, "prefix": "", "postfix": " MR"},
        "time": {"hoursInDay": 24, "minutesInHour": 60, "secondsInMinute": 60},
        "seasons": [season("Spring", 1), season("Mirk", 4, 9, (8, 16), "winter")],
        "moons": [
            {
                "name": "Wisp",
                "cycleLength": 20,
                "cycleDayAdjust": 0,
                "firstNewMoon": {"yearReset": "none", "year": 301, "month": 0, "day": 2},
            }
        ],
    } | parts


def simple_export(notes=(), **parts):
    return {"exportVersion": 2, "calendars": [marsh_reckoning(**parts)], "notes": {"marsh": notes}}


def event(name, *conditions, **more):
    joined = [part for condition in conditions for part in (["&&"], condition)][1:]
    data = {"conditions": joined, "date": []}
    return {"name": name, "description": "", "data": data, "settings": {"hide": False}} | more


def fantasy_export(events=(), **changes):
    """90 days. Today is 5 Flint 12. A change's name is its path, with `__` between the keys."""
    static = {
        "year_data": {
            "first_day": 2,
            "overflow": True,
            "global_week": ["Pick", "Lamp", "Cart", "Ore", "Slag", "Anvil", "Rest"],
            "timespans": [
                {"name": name, "type": "month", "length": 30, "interval": 1, "offset": 0}
                for name in ("Flint", "Slate", "Chalk")
            ],
            "leap_days": [],
        },
        "moons": [{"name": "Coal", "cycle": 16, "shift": 3, "granularity": 16}],
        "clock": {"enabled": True, "hours": 24, "minutes": 60},
        "seasons": {"data": [], "global_settings": {}},
        "eras": [],
        "settings": {},
    }
    for path, value in changes.items():
        static = changed(static, path.split("__"), value)
    return {
        "name": "Delvers&#39; Count",
        "static_data": static,
        "dynamic_data": {"year": 12, "timespan": 0, "day": 5},
        "events": [*events],
        "categories": [{"id": "plots", "category_settings": {"hide": True}, "event_settings": []}],
    }


def as_bytes(document):
    return json.dumps(document).encode()
