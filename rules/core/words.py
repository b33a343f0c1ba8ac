"""Numbers and lists as people say them."""

from collections.abc import Iterable

TYPED_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,4}|[0-9]{1,13})(?:\.[0-9]{1,6})?|\.[0-9]{1,6}"
"""A pattern for one as people type it, with or without commas between its thousands."""


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *most, last = [*words] or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def number(value: float) -> str:
    return f"{value:,.2f}".rstrip("0").rstrip(".").replace("-", "−")


def signed(value: float) -> str:
    return f"+{number(value)}" if value >= 0 else number(value)


def counted(value: float, one: str, many: str = "") -> str:
    return f"{number(value)} {one if value == 1 else many or one + 's'}"


def percent(chance: float) -> str:
    """Never rounds a doubt into a certainty."""
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
