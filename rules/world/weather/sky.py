"""The sky over a party: the natural weather, under whatever the GM has set."""

from rules.core.campaign import SetWeather
from rules.core.game_time import HOUR
from rules.core.land import Sky
from rules.core.scene import Scene
from rules.world.weather.freezing import form_at, temperature_for
from rules.world.weather.known import weather_known
from rules.world.weather.natural import length_of, natural_in
from rules.world.weather.periods import PERIOD, period_of, start_of
from rules.world.weather.set_by_gm import NATURAL, changes_in


def sky_now(scene: Scene) -> Sky:
    return sky_at(scene, scene.party.minute)


def sky_at(scene: Scene, minute: int) -> Sky:
    known = weather_known(scene)
    sky = known.last_sky
    if not (sky and sky.since <= minute < sky.until):
        sky = known.skies.get(period := period_of(minute))
        if not (sky and sky.since <= minute < sky.until):
            sky = known.skies[period] = _read_sky(scene, minute)
        known.last_sky = sky
    return sky


def _read_sky(scene: Scene, minute: int) -> Sky:
    changes = _changes_around(scene, minute)
    if not changes:
        return _natural_sky(scene, minute)
    kind, warmth = _in_force(changes, minute)
    temperature = warmth.temperature if warmth else None
    if kind and kind.kind in scene.tables.weather:
        sky = _set_sky(scene, kind, minute)
    else:
        sky = _natural_sky(scene, minute, temperature)
    if temperature is not None:
        sky.temperature = temperature_for(sky.weather, temperature)
    for change in changes:
        _cut_at(sky, change.start, minute)
        _cut_at(sky, _end_of(change), minute)
    return sky


def _changes_around(scene: Scene, minute: int) -> list[SetWeather]:
    """What is set late in a period runs on into the next, whose own weather then follows."""
    period = period_of(minute)
    return changes_in(scene, period - 1) + changes_in(scene, period)


def is_set_now(scene: Scene) -> bool:
    """Whether the GM has chosen the present kind or temperature."""
    now = scene.party.minute
    _, warmth = _in_force(_changes_around(scene, now), now)
    return sky_now(scene).is_set or bool(warmth and warmth.temperature is not None)


def _end_of(change: SetWeather) -> int:
    if change.hours:
        return change.start + change.hours * HOUR
    return start_of(period_of(change.start) + 1)


def _in_force(changes: list[SetWeather], minute: int) -> tuple[SetWeather | None, ...]:
    """The last word on the kind, and on the temperature. Either may be set without the other."""
    kind = warmth = None
    for change in changes:
        if change.start <= minute and change.kind:
            kind = change
        if change.start <= minute and (change.temperature is not None or change.kind == NATURAL):
            warmth = change
    # A kind whose hours are up still leaves a calm, for the rest of its own period.
    if kind and _end_of(kind) <= minute and period_of(kind.start) < period_of(minute):
        kind = None
    return kind, warmth if warmth and minute < _end_of(warmth) else None


def _cut_at(sky: Sky, moment: int, minute: int) -> None:
    """Keep the side of the moment that has this minute in it."""
    if moment > minute:
        sky.until = min(sky.until, moment)
    else:
        sky.since = max(sky.since, moment)


def _natural_sky(scene: Scene, minute: int, temperature: float | None = None) -> Sky:
    period = period_of(minute)
    reading, locale = natural_in(scene, period)
    kind = reading.kind
    if temperature is not None:
        kind = form_at(scene.tables.weather, kind, temperature)
    lasts = (locale.basis.weather.get(kind) or scene.tables.weather[kind]).lasts
    hours = length_of(scene, lasts, period)
    return _spell(scene, kind, start_of(period), hours, minute, reading.temperature)


def _set_sky(scene: Scene, change: SetWeather, minute: int) -> Sky:
    temperature = natural_in(scene, period_of(minute))[0].temperature
    sky = _spell(scene, change.kind, change.start, change.hours, minute, temperature)
    if temperature is not None:
        sky.temperature = temperature_for(sky.weather, temperature)
    sky.is_set = not sky.after
    return sky


def _spell(
    scene: Scene, kind: str, start: int, hours: int, minute: int, temperature: float | None
) -> Sky:
    """Weather that lasts so many hours, and then the calm."""
    tables, begun = scene.tables, start_of(period_of(minute))
    since, until = max(start, begun), begun + PERIOD
    ends = start + hours * HOUR if hours else until
    if minute < ends:
        return Sky(kind, tables.weather[kind], start, since, min(until, ends), temperature)
    calm = scene.land.terrain.weather or tables.skies.calm
    return Sky(calm, tables.weather[calm], ends, ends, until, temperature, after=kind)


def known_until(scene: Scene) -> int:
    """How long the present weather will hold, without giving away the next period's dice."""
    sky = sky_now(scene)
    while True:
        following = sky_at(scene, sky.until)
        is_known = following.is_set or following.start == sky.start
        if not (is_known and following.kind == sky.kind):
            return sky.until
        sky = following


def temperature_set_until(scene: Scene) -> int | None:
    """When the temperature that the GM has chosen ends, if there is one."""
    now = minute = scene.party.minute
    while True:
        _, warmth = _in_force(_changes_around(scene, minute), minute)
        if not warmth or warmth.temperature is None or warmth.ordered_at > now:
            return minute if minute > now else None
        minute = _end_of(warmth)


def minutes_of(scene: Scene, tag: str, start: int, end: int, enough: int = 1) -> int:
    """How long weather with this tag lasts between two moments, counted until it is `enough`."""
    total, minute = 0, max(start, start_of(0))
    while minute < end and total < enough:
        sky = sky_at(scene, minute)
        if tag in sky.weather.all_tags:
            total += min(sky.until, end) - minute
        minute = sky.until
    return total
