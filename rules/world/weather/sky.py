"""The campaign's weather: rolled once for each period, and read by every party where it stands."""

from rules.core.campaign import SetWeather
from rules.core.dice.notation import known_formula
from rules.core.dice.source import Die, pick
from rules.core.game_time import HOUR
from rules.core.land import Sky
from rules.core.scene import Scene
from rules.world.weather.periods import PERIOD, period_of, start_of

MOST_CHANGES = 20
SKY_DICE, STORM_DICE = "Weather", "Storm hours"
"""Keys of the dice. Other keys would rewrite the weather that parties have lived through."""
_EVEN_ODDS = 3


def sky_now(scene: Scene) -> Sky:
    return sky_at(scene, scene.party.minute)


def sky_at(scene: Scene, minute: int) -> Sky:
    sky = scene.last_sky
    if not (sky and sky.start <= minute < sky.until and sky.place is scene.party.place):
        sky = scene.last_sky = _read_sky(scene, minute)
    return sky


def _read_sky(scene: Scene, minute: int) -> Sky:
    tables, period = scene.tables, period_of(minute)
    start, kind, hours = start_of(period), "", 0
    earliest, until = start, start + PERIOD
    # Weather called late in a period runs on into the next, whose own weather then follows.
    for change in _set_by_gm(scene, period - 1)[-1:]:
        earliest = max(earliest, change.start + change.hours * HOUR)
        if minute < earliest:
            earliest, start, kind, hours = change.start, change.start, change.kind, change.hours
    for change in _set_by_gm(scene, period):
        if change.start > minute:
            until = change.start
            break
        earliest, start, kind, hours = change.start, change.start, change.kind, change.hours
    if kind not in tables.weather:
        kind = _rolled_for(scene, period)
        hours = length_of(scene, kind, period)
    place, ends = scene.party.place, start + hours * HOUR
    if hours and minute >= ends:
        calm = tables.skies.calm or _rolled_for(scene, period)
        return Sky(calm, tables.weather[calm], max(ends, earliest), until, place, after=kind)
    return Sky(kind, tables.weather[kind], earliest, min(until, ends) if hours else until, place)


def _rolled_for(scene: Scene, period: int) -> str:
    return read_dice(scene, scene.dice(SKY_DICE, str(period)))


def read_dice(scene: Scene, die: Die, *, as_printed: bool = False) -> str:
    """Every die is rolled whether or not it counts here, so that all places read the same ones."""
    skies, land = scene.tables.skies, scene.land
    face, stands = die(len(skies.natural)), die(6)
    strange, lasts = pick(die, skies.domain) if skies.domain else "", die(6)
    kind = skies.natural[face - 1]
    tamed = not as_printed and "unstable" not in land.tags
    if tamed and face >= skies.rare_from and stands > skies.rare_stands:
        kind = skies.calm
    if kind == "supernatural" and strange:
        return strange
    if land.terrain.weather and not as_printed:
        return land.terrain.weather
    if kind == "extreme" and land.climate.storm:
        return land.climate.storm
    if tamed and lasts > land.climate.rain_stands and "rain" in scene.tables.weather[kind].all_tags:
        return skies.natural[0]
    if tamed and kind == skies.calm and land.terrain.favours and lasts <= _EVEN_ODDS:
        return land.terrain.favours
    return land.climate.colours.get(kind, kind)


def length_of(scene: Scene, kind: str, period: int) -> int:
    """In hours, or 0 for weather that holds all period."""
    lasts = scene.tables.weather[kind].lasts
    return known_formula(lasts).roll(scene.dice(STORM_DICE, str(period)))[0] if lasts else 0


def known_until(scene: Scene) -> int:
    """How long the present weather will hold, without giving away the next period's dice."""
    sky = sky_now(scene)
    for change in _set_by_gm(scene, period_of(scene.party.minute))[-1:]:
        if change.start == sky.start and change.kind == sky.kind:
            return max(sky.until, change.start + change.hours * HOUR)
    return sky.until


def minutes_of(scene: Scene, tag: str, start: int, end: int, enough: int = 1) -> int:
    """How long weather with this tag lasts between two moments, counted until it is `enough`."""
    total, minute = 0, max(start, start_of(0))
    while minute < end and total < enough:
        sky = sky_at(scene, minute)
        if tag in sky.weather.all_tags:
            total += min(sky.until, end) - minute
        minute = sky.until
    return total


def _set_by_gm(scene: Scene, period: int) -> list[SetWeather]:
    """The GM's changes that apply to this party, in order of time."""
    changes = scene.world.weather.get(str(period))
    return [change for change in changes if change.party in (0, scene.party.id)] if changes else []


def set_weather(scene: Scene, kind: str, hours: int, *, local: bool = False) -> None:
    party, key = scene.party, str(period_of(scene.party.minute))
    ahead = any(other.minute > party.minute for other in scene.world.parties.values())
    if ahead and not local:
        scene.tell_gm(f"Another party has lived through this day, so only {party.name} has it.")
    change = SetWeather(kind, party.minute, hours, party.id if ahead or local else 0)
    changes = [*scene.world.weather.get(key, []), change]
    scene.world.weather[key] = sorted(changes, key=lambda one: one.start)[-MOST_CHANGES:]
    scene.last_sky = None
