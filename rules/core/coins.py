"""Sums of money as people write them. The rules count in whole numbers of the smallest coin."""

import re
from fractions import Fraction

from rules.core.names import LONGEST_NAME, find, find_singular
from rules.core.refusal import Refusal
from rules.core.schema.load import Loads
from rules.core.words import TYPED_NUMBER, listed

_PART = re.compile(rf"({TYPED_NUMBER})\s*([^\d,+]*?)(?:\s*[,+]\s*|\s+and\s+|\s*(?=\d|$))")
_PIECES = re.compile(r"\s+(?:pieces?|coins?)$")


def counting_coins(rule: Loads) -> list[str]:
    """The largest first."""
    coins = rule.coins
    return sorted((key for key in coins if coins[key].counted_in), key=lambda k: -coins[k].worth)


def coin_words(rule: Loads, total: int) -> str:
    """Such as "12 gp 5 sp"."""
    parts, coins = [], counting_coins(rule)
    for key in coins:
        count, total = divmod(total, rule.coins[key].worth)
        if count:
            parts.append(f"{count:,} {key}")
    return " ".join(parts) or f"0 {coins[0]}"


def find_coin(rule: Loads, typed: str) -> str | None:
    meant = {word: key for key, coin in rule.coins.items() for word in (key, *coin.also)}
    words = {word: rule.coins[key].name for word, key in meant.items()}
    bare = _PIECES.sub("", typed.strip().lower())
    found = find(typed, words) or find(bare, words) or find_singular(bare, words)
    return meant[found] if found else None


def worth_of(rule: Loads, coin: str, count: float | str) -> int:
    total = Fraction(str(count).replace(",", "")) * rule.coins[coin].worth
    if total.denominator != 1:
        raise Refusal(f"There is no coin smaller than {coin_words(rule, 1)}.")
    return int(total)


def read_sum(rule: Loads, typed: str) -> int:
    """A bare number is of the largest coin that sums are counted in."""
    text, usual = typed.strip().lower().removesuffix("each").strip(), counting_coins(rule)[0]
    if text == "free":
        return 0
    parts = [
        (find_coin(rule, word.removesuffix(".")) if word else usual, count)
        for count, word in _PART.findall(text)
    ]
    if not parts or _PART.sub("", text) or not all(coin for coin, _ in parts):
        raise Refusal(
            f"I can't read “{typed[:LONGEST_NAME]}” as money. "
            f"Write a number of {listed(rule.coins, 'or')}, such as 5 {usual}."
        )
    return sum(worth_of(rule, coin, count) for coin, count in parts if coin)
