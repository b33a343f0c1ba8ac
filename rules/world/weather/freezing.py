"""Keeping rain, snow and the temperature in agreement."""

from collections.abc import Mapping

from rules.core.schema.weather import KindOfWeather

FREEZING = 0
WARMEST_SNOW = 1
"""In whole °C. At this and below, it snows and does not rain."""


def can_snow(temperature: float) -> bool:
    return temperature < WARMEST_SNOW + 0.5


def form_at(kinds: Mapping[str, KindOfWeather], kind: str, temperature: float) -> str:
    """Rain as snow or snow as rain, if the temperature calls for that and there is such a form."""
    if kind not in kinds:
        return kind
    if can_snow(temperature):
        return kinds[kind].frozen or kind
    if "snow" not in kinds[kind].all_tags:
        return kind
    return next((key for key, one in kinds.items() if one.frozen == kind), kind)


def temperature_for(weather: KindOfWeather, temperature: float) -> float:
    """The nearest at which this could fall. Strange weather falls at any."""
    tags = weather.all_tags
    if "strange" in tags:
        return temperature
    if "snow" in tags and not can_snow(temperature):
        return FREEZING
    if "rain" in tags and can_snow(temperature):
        return WARMEST_SNOW + 1
    return temperature
