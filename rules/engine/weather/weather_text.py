"""The weather in words."""

from bisect import bisect_right

from rules.core.land import Sky
from rules.core.scene import Scene
from rules.core.schema.land import Weather
from rules.world.weather.ground import Underfoot, underfoot_at
from rules.world.weather.natural import natural_in
from rules.world.weather.periods import is_night, period_of, start_of
from rules.world.weather.sky import sky_at, sky_now

Scale = dict[int, str]
"""Each word holds from its number up."""
_FEEL: Scale = {
    -273: "Deadly cold",
    -24: "Bitter",
    -9: "Freezing",
    1: "Cold",
    8: "Cool",
    15: "Mild",
    21: "Warm",
    28: "Hot",
    38: "Scorching",
}
_WIND: Scale = {
    0: "No wind",
    1: "A breath of wind",
    2: "A light breeze",
    4: "A fresh breeze",
    6: "A hard wind",
    8: "A gale",
    10: "A howling gale",
}
_CLOUD: Scale = {
    0: "no cloud",
    1: "a few clouds",
    3: "some high cloud",
    5: "low cloud",
    7: "thick cloud",
}
_UNDERFOOT = {
    Underfoot.MUD: "🥾 The ground is muddy.",
    Underfoot.SNOW: "🥾 Snow lies on the ground.",
    Underfoot.DEEP_SNOW: "🥾 The snow lies deep.",
}


def _word(scale: Scale, value: int) -> str:
    return [*scale.values()][bisect_right([*scale], value) - 1]


def in_brief(scene: Scene) -> str:
    """“Light snow, −3°C”."""
    sky = sky_now(scene)
    if sky.temperature is None or scene.party.dungeon:
        return sky.weather.name
    return f"{sky.weather.name}, {scene.units.temperature(sky.temperature)}"


def air_lines(scene: Scene) -> list[str]:
    sky = sky_now(scene)
    underfoot = _UNDERFOOT.get(underfoot_at(scene, scene.party.minute), "")
    return [
        *filter(None, (_temperature_line(scene, sky), _wind_line(scene, sky.weather), underfoot))
    ]


def _temperature_line(scene: Scene, sky: Sky) -> str:
    if sky.temperature is None:
        return ""
    period, degrees = period_of(scene.party.minute), scene.units.temperature
    now = f"🌡️ {_word(_FEEL, round(sky.temperature))}: {degrees(sky.temperature)}"
    if is_night(period) and not scene.land.terrain.weather:
        return f"{now} tonight"
    tonight = sky_at(scene, start_of(period + 1)).temperature
    if tonight is None or is_night(period) or tonight == sky.temperature:
        return now
    return f"{now} today, {degrees(tonight)} tonight"


def _wind_line(scene: Scene, weather: Weather) -> str:
    """The front's own, kept within what goes with the kind, which the GM may have chosen."""
    air = natural_in(scene, period_of(scene.party.minute))[0]
    if air.wind is None or not weather.wind:
        return ""
    words = [_word(_WIND, _within(weather.wind, air.wind))]
    if air.cloud is not None and weather.cloud:
        words.append(_word(_CLOUD, _within(weather.cloud, air.cloud)))
    return f"🌬️ {', '.join(words)}"


def _within(bounds: tuple[int, int], value: int) -> int:
    return max(bounds[0], min(bounds[1], value))
