"""Measures in a campaign's units. The rules count in the books' own, and words are chosen last.

Kilometres are true. The rest are the round figures of translated rulebooks, which keep a game's
sums easy: 5 feet are 1.5 m, a pound is half a kilogram, and a gallon is 4 litres.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from rules.core.refusal import Refusal
from rules.core.words import counted, number

KM_A_MILE = 1.609344
System = Literal["imperial", "metric"]
_TYPED_TEMPERATURE = re.compile(r"([-+]?[0-9]{1,4}(?:\.[0-9]+)?) ?°? ?([cf]?)")


@dataclass(frozen=True, slots=True)
class Unit:
    """One way to measure something. An amount is in the books' unit, unless it is `shown`."""

    one: str
    many: str
    name: str
    """In full, for a heading or a sentence with no number."""
    symbol: str
    per_book_unit: float = 1
    places: int = 2

    def __call__(self, amount: float) -> str:
        return self.words(self.shown(amount))

    def exactly(self, amount: float) -> str:
        """To the hundredth, for repeating what was asked for."""
        return counted(round(amount * self.per_book_unit, 2), self.one, self.many)

    def briefly(self, amount: float) -> str:
        return f"{number(self.shown(amount))} {self.symbol}"

    def shown(self, amount: float) -> float:
        return round(amount * self.per_book_unit, self.places)

    def words(self, shown: float) -> str:
        return counted(round(shown, self.places), self.one, self.many)

    def read(self, shown: float) -> float:
        # Rounded, or 2.7 m would fall just short of 9 feet.
        return round(shown / self.per_book_unit, 9)


@dataclass(frozen=True, slots=True)
class Degrees:
    """A scale of temperature. The rules count in °C."""

    name: str
    freezing: float = 0
    per_celsius: float = 1

    def __call__(self, celsius: float) -> str:
        return f"{number(self.shown(celsius))}{self.name}"

    def shown(self, celsius: float) -> int:
        return round(self.freezing + celsius * self.per_celsius)

    def read(self, shown: float) -> float:
        return (shown - self.freezing) / self.per_celsius


CELSIUS = Degrees("°C")
FAHRENHEIT = Degrees("°F", freezing=32, per_celsius=1.8)


@dataclass(frozen=True, slots=True)
class Units:
    """Each is called to word an amount: `units.distance(12)` is "12 miles" or "19.3 km"."""

    distance: Unit
    """From miles."""
    length: Unit
    """From feet."""
    weight: Unit
    """From pounds."""
    volume: Unit
    """From gallons."""
    temperature: Degrees

    def read_temperature(self, typed: str) -> float:
        """In °C. A bare number is on the campaign's own scale."""
        match = _TYPED_TEMPERATURE.fullmatch(typed.strip().lower().replace("−", "-"))
        if not match:
            raise Refusal(f"Give a temperature as a number, such as {self.temperature(-5)}.")
        scale = {"c": CELSIUS, "f": FAHRENHEIT}.get(match[2], self.temperature)
        return scale.read(float(match[1]))


IMPERIAL = Units(
    distance=Unit("mile", "miles", "miles", "mi", places=1),
    length=Unit("foot", "feet", "feet", "ft"),
    weight=Unit("pound", "pounds", "pounds", "lb"),
    volume=Unit("gallon", "gallons", "gallons", "gal"),
    temperature=FAHRENHEIT,
)
METRIC = Units(
    distance=Unit("km", "km", "kilometres", "km", KM_A_MILE, places=1),
    length=Unit("m", "m", "metres", "m", 0.3),
    weight=Unit("kg", "kg", "kilograms", "kg", 0.5),
    volume=Unit("litre", "litres", "litres", "L", 4),
    temperature=CELSIUS,
)


UNITS: Mapping[System, Units] = {"imperial": IMPERIAL, "metric": METRIC}
_KILOGRAM = METRIC.weight.read(1)
POUNDS_IN = {
    **dict.fromkeys(("lb", "pound"), 1.0),
    **dict.fromkeys(("oz", "ounce"), 1 / 16),
    **dict.fromkeys(("st", "stone"), 14.0),
    **dict.fromkeys(("kg", "kilo", "kilogram"), _KILOGRAM),
    **dict.fromkeys(("g", "gram"), _KILOGRAM / 1000),
    **dict.fromkeys(("t", "ton", "tonne"), _KILOGRAM * 1000),
}
"""Each word that a weight may be typed in."""


def units_under(house_rules: Mapping[str, str]) -> Units:
    return METRIC if house_rules.get("units") == "metric" else IMPERIAL
