"""Numbers, lists and phrases as people say them."""

from collections.abc import Iterable, Sequence

TYPED_NUMBER = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,4}|[0-9]{1,13})(?:\.[0-9]{1,6})?|\.[0-9]{1,6}"
"""A pattern for one as people type it, with or without commas between its thousands."""


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *most, last = [*words] or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def first_few(words: Sequence[str], most: int) -> list[str]:
    """So many of them, and then how many more there are."""
    more = len(words) - most
    return [*words[:most], f"{more:,} more"] if more > 0 else [*words]


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def clip(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def number(value: float) -> str:
    return f"{value:,.2f}".rstrip("0").rstrip(".").replace("-", "−")


def signed(value: float) -> str:
    return f"+{number(value)}" if value >= 0 else number(value)


def counted(value: float, one: str, many: str = "") -> str:
    return f"{number(value)} {one if value == 1 else many or one + 's'}"


def lasting(days: int, held: float) -> str:
    """How long a store will last, given the whole days in it."""
    return counted(days, "day") if days else "under a day" if held else "none"


def percent(chance: float) -> str:
    """Never rounds a doubt into a certainty."""
    if 0 < chance < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
