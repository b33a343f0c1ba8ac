"""The weather that comes by itself, from fronts or from a table."""

from rules.core.dice.notation import known_formula
from rules.core.dice.source import Die
from rules.core.scene import Scene
from rules.world.weather.basis import past_locale, present_locale
from rules.world.weather.freezing import form_at, temperature_for
from rules.world.weather.fronts import Front, drawn_afresh
from rules.world.weather.known import weather_known
from rules.world.weather.locale import Locale
from rules.world.weather.model import Reading, read_front
from rules.world.weather.periods import day_of_period
from rules.world.weather.table import SKY_DICE, read_dice

STORM_DICE = "Storm hours"


def natural_in(scene: Scene, period: int) -> tuple[Reading, Locale]:
    known = weather_known(scene)
    if period not in known.readings:
        locale = past_locale(scene, period) or known.locale
        reading = _read(scene, locale, period)
        if reading.kind not in scene.tables.weather:
            # It came with a pack that has gone.
            locale = known.locale
            reading = _read(scene, locale, period)
        known.readings[period] = reading, locale
    return known.readings[period]


def _front_in(scene: Scene, period: int) -> Front:
    return weather_known(scene).fronts.on(day_of_period(period))


def _read(scene: Scene, locale: Locale, period: int) -> Reading:
    if locale.basis.skies.natural:
        kind = read_dice(locale, scene.dice(SKY_DICE, str(period)), period)
        return _with_its_air(scene, locale, period, kind)
    return _in_agreement(locale, read_front(locale, _front_in(scene, period), period))


def _with_its_air(scene: Scene, locale: Locale, period: int, kind: str) -> Reading:
    """A table rules, so its rain turns to snow, or back, only if it lists that too."""
    if not locale.basis.has_temperatures:
        return Reading(kind)
    air = read_front(locale, _front_in(scene, period), period)
    if air.temperature is not None:
        form = form_at(locale.basis.weather, kind, air.temperature)
        kind = form if form in locale.basis.skies.natural else kind
    return _in_agreement(locale, air._replace(kind=kind))


def _in_agreement(locale: Locale, reading: Reading) -> Reading:
    """Where a pack insists on rain or snow, the temperature gives way."""
    weather = locale.basis.weather.get(reading.kind)
    if not weather or reading.temperature is None:
        return reading
    temperature = temperature_for(weather, reading.temperature)
    if temperature == reading.temperature:
        return reading
    return reading._replace(temperature=temperature)


def might_have_been(
    scene: Scene, period: int, die: Die, *, as_printed: bool = False, damp: float | None = None
) -> str:
    """Another kind of weather for this place and time, as likely as the real one was.

    `as_printed` is for a table, and `damp` for a front.
    """
    locale = present_locale(scene)
    if locale.basis.skies.natural:
        kind = read_dice(locale, die, period, as_printed=as_printed)
        return _with_its_air(scene, locale, period, kind).kind
    front = drawn_afresh(die, _front_in(scene, period).warmth)
    return read_front(locale, front if damp is None else front._replace(damp=damp), period).kind


def length_of(scene: Scene, lasts: str | None, period: int) -> int:
    """In hours, or 0 for weather that holds all period."""
    return known_formula(lasts).roll(scene.dice(STORM_DICE, str(period)))[0] if lasts else 0
