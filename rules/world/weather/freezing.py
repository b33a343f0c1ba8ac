"""Keeping rain, snow and the temperature in agreement."""

from collections.abc import Mapping

from rules.core.schema.weather import KindOfWeather

WARMEST_SNOW = 1
"""In °C. At this and below, it snows and does not rain."""


def form_at(kinds: Mapping[str, KindOfWeather], kind: str, temperature: int) -> str:
    """Rain as snow or snow as rain, if the temperature calls for that and there is such a form."""
    if kind not in kinds:
        return kind
    if temperature <= WARMEST_SNOW:
        return kinds[kind].frozen or kind
    if "snow" not in kinds[kind].all_tags:
        return kind
    return next((key for key, one in kinds.items() if one.frozen == kind), kind)


def temperature_for(weather: KindOfWeather, temperature: int) -> int:
    """The nearest at which this could fall. Strange weather falls at any."""
    tags = weather.all_tags
    if "strange" in tags:
        return temperature
    if "snow" in tags and temperature > WARMEST_SNOW:
        return 0
    if "rain" in tags and temperature <= WARMEST_SNOW:
        return WARMEST_SNOW + 1
    return temperature
