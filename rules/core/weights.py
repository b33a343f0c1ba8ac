"""Weights as people write them. The rules count in pounds, or in a game's own unit."""

import re

from rules.core.names import LONGEST_NAME
from rules.core.refusal import Refusal
from rules.core.schema.load import Loads
from rules.core.schema.values import HEAVIEST
from rules.core.units import POUNDS_IN, Units
from rules.core.words import TYPED_NUMBER, number

_TYPED = re.compile(rf"({TYPED_NUMBER})(?:/([1-9][0-9]?))?\s*([^\W\d]*?)s?\.?(?: each)?")


def weight_words(rule: Loads, units: Units, weight: float) -> str:
    if rule.unit:
        return f"{number(weight)} {rule.unit.name}"
    return units.weight.briefly(weight)


def read_weight(rule: Loads, units: Units, typed: str) -> float:
    """A bare number is in whatever the campaign's weights are shown in."""
    match, sizes = _TYPED.fullmatch(typed.strip().lower()), _unit_sizes(rule, units)
    if not match or match[3] not in sizes:
        example = weight_words(rule, units, 10)
        raise Refusal(f"I can't read “{typed[:LONGEST_NAME]}” as a weight, such as {example}.")
    weight = float(match[1].replace(",", "")) / int(match[2] or 1) * sizes[match[3]]
    if weight > HEAVIEST:
        raise Refusal(f"One thing can weigh up to {weight_words(rule, units, HEAVIEST)}.")
    return weight


def _unit_sizes(rule: Loads, units: Units) -> dict[str, float]:
    if not (own := rule.unit):
        return POUNDS_IN | {"": units.weight.read(1)}
    others = {word: pounds / own.pounds for word, pounds in POUNDS_IN.items()}
    return others | {word.lower().removesuffix("s"): 1 for word in ("", own.name, *own.also)}
