"""A weather station: years of one place's weather, and the figures that sum them up."""

from collections import defaultdict
from datetime import date, timedelta
from itertools import pairwise
from statistics import correlation, fmean, pstdev
from typing import NamedTuple

from rules.core.campaign import Dating
from rules.core.dice.source import keyed_dice
from rules.core.game_time import DAY, DUSK, MORNING
from rules.core.state.party import Place
from rules.world.weather.ground import underfoot_at
from rules.world.weather.sky import sky_at
from tests.scripted import Game

FIRST_DAY = date(2001, 1, 1)
SEATTLE = {
    "wet": 0.35,
    "wet after wet": 0.61,
    "wet after dry": 0.21,
    "coldest month": 8,
    "warmest month": 26,
    "spread": 3.7,
    "correlation": 0.67,
    "daily change": 2.2,
}
"""NOAA's records of 2012 to 2015."""


class Entry(NamedTuple):
    date: date
    high: int | None
    low: int | None
    kinds: tuple[str, str]
    """By day and by night."""
    tags: frozenset[str]
    underfoot: str

    @property
    def is_wet(self):
        return "rain" in self.tags or "snow" in self.tags or "hail" in self.kinds


def on_the_calendar(game, first_day=FIRST_DAY):
    game.campaign.dating = Dating("gregorian", first_day.toordinal() - 1)
    return game


def record(place: Place, years, system="any", seed="station", pack="", *, ground=True):
    game = on_the_calendar(Game(system=system, dice=keyed_dice(seed), pack=pack))
    game.party.place = place
    scene, entries = game.new_scene(), []
    for day in range(round(years * 365.25)):
        by_day, by_night = (sky_at(scene, day * DAY + time) for time in (MORNING, DUSK))
        entries.append(
            Entry(
                FIRST_DAY + timedelta(day),
                by_day.temperature,
                by_night.temperature,
                (by_day.kind, by_night.kind),
                by_day.weather.all_tags | by_night.weather.all_tags,
                underfoot_at(scene, day * DAY + MORNING) if ground else "",
            )
        )
    return entries


def share(entries, holds):
    return fmean(bool(holds(entry)) for entry in entries)


def monthly(entries, figure):
    months = defaultdict(list)
    for entry in entries:
        months[entry.date.month].append(getattr(entry, figure))
    return {month: fmean(values) for month, values in months.items()}


def seattle_figures(entries):
    """The same that are published for Seattle."""
    means, pairs = monthly(entries, "high"), [*pairwise(entries)]
    strays = [entry.high - means[entry.date.month] for entry in entries]
    return {
        "wet": share(entries, lambda entry: entry.is_wet),
        "wet after wet": fmean(after.is_wet for before, after in pairs if before.is_wet),
        "wet after dry": fmean(after.is_wet for before, after in pairs if not before.is_wet),
        "coldest month": min(means.values()),
        "warmest month": max(means.values()),
        "spread": pstdev(strays),
        "correlation": correlation(strays[:-1], strays[1:]),
        "daily change": fmean(abs(after.high - before.high) for before, after in pairs),
    }
