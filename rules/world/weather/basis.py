"""The basis of each period's weather: the campaign's own, or an earlier one that still holds.

A new pack or date must not rewrite what a party has lived, so the basis that it replaces is kept
for the periods up to then.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from rules.core.campaign import PastBasis
from rules.core.game_time import MORNING
from rules.core.scene import Scene
from rules.core.schema.tables import GameTables
from rules.core.schema.weather import Basis, KindOfWeather
from rules.core.state.party import Party, Place
from rules.world.calendar.almanac import Almanac, almanac_of
from rules.world.weather.locale import Locale, locale_of
from rules.world.weather.periods import day_of_period, period_of

PAST = "past"
"""The key of the list of earlier bases, oldest first."""
MOST_PAST = 30
PERIODS_REMEMBERED = 60
"""Tracks and the ground look back from where a party stands."""


def past_locale(scene: Scene, period: int) -> Locale | None:
    """None for a period, or a land, that goes by the present basis."""
    for past in scene.world.weather_bases.get(PAST, ()):
        if period < past.until:
            return _past_locale(past.basis, scene.party.place)
    return None


def present_locale(scene: Scene) -> Locale:
    tables, almanac, place = scene.tables, almanac_of(scene), scene.party.place

    def work_out() -> Locale:
        locale = locale_of(_basis_of(tables, almanac), almanac, place)
        assert locale, "a party stands only in land that the tables have"
        return locale

    return tables.memo(("locale", almanac, place), work_out)


def _basis_of(tables: GameTables, almanac: Almanac | None) -> Basis:
    def work_out() -> Basis:
        kinds = {
            key: KindOfWeather(tags=sorted(one.all_tags), lasts=one.lasts, frozen=one.frozen)
            for key, one in tables.weather.items()
        }
        return Basis(
            skies=tables.skies,
            weather=kinds,
            climates=dict(tables.climates),
            terrains=dict(tables.terrains),
            domains=dict(tables.domains),
            features=dict(tables.features),
            has_temperatures=tables.has_temperatures,
            calendar=almanac.calendar if almanac else None,
            first_day=almanac.first_day if almanac else 0,
        )

    return tables.memo(("basis", almanac), work_out)


@lru_cache(maxsize=64)
def read_basis(stored: str) -> tuple[Basis, Almanac | None]:
    basis = Basis.model_validate_json(stored)
    return basis, Almanac(basis.calendar, basis.first_day) if basis.calendar else None


@lru_cache(maxsize=512)
def _past_locale(stored: str, place: Place) -> Locale | None:
    return locale_of(*read_basis(stored), place)


@contextmanager
def keeping_lived_weather(scene: Scene) -> Iterator[None]:
    """Goes round any change to a campaign's tables or dates."""
    before = _basis_of(scene.tables, almanac_of(scene))
    yield
    scene.forget_weather()
    after = _basis_of(scene.tables, almanac_of(scene))
    if after is not before and after.stored != before.stored:
        _keep(scene, before)


def _keep(scene: Scene, basis: Basis) -> None:
    parties = [scene.party, *scene.world.parties.values()]
    until = max(map(known_to, parties))
    reached = min(period_of(party.minute) for party in parties) - PERIODS_REMEMBERED
    kept = [past for past in scene.world.weather_bases.get(PAST, ()) if past.until > reached]
    if until > max((past.until for past in kept), default=0):
        scene.world.weather_bases[PAST] = [*kept, PastBasis(until, basis.stored)][-MOST_PAST:]


def earlier_basis_until(scene: Scene) -> int:
    """The first period that goes by the campaign's present basis."""
    return max((past.until for past in scene.world.weather_bases.get(PAST, ())), default=0)


def bases_in_turn(scene: Scene) -> list[PastBasis]:
    """The earlier ones, and last the present one, which holds for ever."""
    present = PastBasis(sys.maxsize, _basis_of(scene.tables, almanac_of(scene)).stored)
    return [*scene.world.weather_bases.get(PAST, ()), present]


def first_difference(ours: list[PastBasis], theirs: list[PastBasis], since: int) -> int:
    """The first period from `since` on that two `bases_in_turn` disagree about."""

    def basis_in(period: int, bases: list[PastBasis]) -> str:
        return next((past.basis for past in bases if period < past.until), "")

    turns = sorted({since, *(past.until for past in (*ours, *theirs) if past.until > since)})
    differing = (period for period in turns if basis_in(period, ours) != basis_in(period, theirs))
    return next(differing, sys.maxsize)


def known_to(party: Party[Any]) -> int:
    """The first period whose weather it has not seen or been told. 0 until its clock has run."""
    forecast = [period_of(who.forecast[0]) + 1 for who in party.characters if who.forecast]
    dreamt = [period_of(one.until) for one in party.prophecies if one.kind == "weather"]
    # `/weather now` gives the night's temperature by day.
    lived = 2 * day_of_period(period_of(party.minute)) if party.minute > MORNING else 0
    return max([lived, *forecast, *dreamt])
