"""What a front brings to one place: temperature, cloud, wind, and the kind of weather."""

from typing import NamedTuple

from rules.world.weather.freezing import can_snow, form_at
from rules.world.weather.fronts import Front, Luck
from rules.world.weather.locale import Locale
from rules.world.weather.periods import is_night

OVERCAST = 5
"""Eighths of the sky."""
CALM, STRONG_WIND, GALE = 2, 6, 7
"""On the Beaufort scale."""
HEAVY = 0.6
"""The share of wet days that are light. Heavy ones are wet by day and by night."""
_BY_DAY_ALONE, _BY_NIGHT_ALONE = 0.4, 0.6
WARM_ENOUGH_TO_THUNDER = 15
HAIL_SHARE = 1 / 8
"""Of thunderstorms."""
EVEN_ODDS = 3


class Reading(NamedTuple):
    """One period's weather in one place. A game that prints its own has only the kind."""

    kind: str
    temperature: float | None = None
    cloud: int | None = None
    wind: int | None = None


def read_front(locale: Locale, front: Front, period: int) -> Reading:
    normals, usual, night = locale.normals, locale.usual_in(period), is_night(period)
    if locale.terrain.weather:
        return Reading(locale.terrain.weather, round(usual.mean))
    luck, fall = front.luck[night], _fall(front, usual.wet_share, night=night)

    clear_share = (1 - usual.wet_share) * (1 - normals.grey / 100)
    cloud = 8 if fall else _within(0, 8, 4.5 + 9 * (front.damp - clear_share) + luck.gust)
    wind = _within(0, 12, normals.wind + 1.2 * front.wind + 0.8 * luck.gust + 1.5 * fall)

    # Cloud keeps a day cool and a night mild.
    half_drop = usual.night_drop / 2 * (1.25 - 0.5 * front.damp)
    mean = usual.mean + normals.spread * front.warmth
    temperature = round(mean - half_drop if night else mean + half_drop)

    if wind >= GALE and (fall or _is_dry(locale, locale.storm)):
        kind = locale.storm
    elif fall:
        kind = _wet_kind(locale, luck, fall, temperature)
    else:
        kind = _dry_kind(locale, luck, cloud, wind)
    return Reading(_in_local_form(locale, kind, temperature, period), temperature, cloud, wind)


def _within(least: int, most: int, value: float) -> int:
    return least if value < least else most if value > most else round(value)


def _fall(front: Front, wet_share: float, *, night: bool) -> float:
    """How hard it rains or snows, from 0 to 1."""
    if front.damp <= 1 - wet_share:
        return 0
    fall = 1 - (1 - front.damp) / wet_share
    misses = front.timing < _BY_DAY_ALONE if night else front.timing > _BY_NIGHT_ALONE
    return 0 if misses and fall <= HEAVY else fall


def _is_dry(locale: Locale, kind: str) -> bool:
    return not (locale.has_tag(kind, "rain") or locale.has_tag(kind, "snow"))


def _wet_kind(locale: Locale, luck: Luck, fall: float, temperature: int) -> str:
    thunder = locale.normals.thunder / 100
    if luck.six > locale.climate.rain_stands:
        return "clear"
    if temperature >= WARM_ENOUGH_TO_THUNDER and luck.oddity <= thunder:
        return "hail" if luck.oddity <= thunder * HAIL_SHARE else "thunderstorm"
    # A wet day eases off now and then.
    return "heavy-rain" if fall > HEAVY and luck.gust > -0.5 else "light-rain"


def _dry_kind(locale: Locale, luck: Luck, cloud: int, wind: int) -> str:
    if wind >= STRONG_WIND:
        return "wind"
    if cloud < OVERCAST:
        return "clear"
    if locale.terrain.favours and luck.six <= EVEN_ODDS:
        return locale.terrain.favours
    return "fog" if wind <= CALM and luck.oddity <= locale.normals.fog / 100 else "overcast"


def _in_local_form(locale: Locale, kind: str, temperature: int, period: int) -> str:
    """A land's colours may name the rain, or the snow that it has become."""
    coloured = locale.coloured(kind, period)
    if not can_snow(temperature):
        return coloured
    frozen = form_at(locale.basis.weather, coloured, temperature)
    return coloured if frozen == coloured else locale.coloured(frozen, period)
