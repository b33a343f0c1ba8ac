"""Weather that is rolled on a table: a game's printed one, or a pack's."""

from rules.core.dice.source import Die, pick
from rules.world.weather.locale import Locale
from rules.world.weather.model import EVEN_ODDS

SKY_DICE = "Weather"


def read_dice(locale: Locale, die: Die, period: int, *, as_printed: bool = False) -> str:
    """Every die is rolled whether or not it counts here, so that all places read the same ones."""
    skies, terrain = locale.basis.skies, locale.terrain
    face, stands = die(len(skies.natural)), die(6)
    strange, lasts = pick(die, skies.domain) if skies.domain else "", die(6)
    kind = skies.natural[face - 1]
    tamed = not (as_printed or locale.is_unstable)
    if tamed and face >= skies.rare_from and stands > skies.rare_stands:
        kind = skies.calm
    if kind == "supernatural" and strange:
        return locale.coloured_by_land(strange)
    if terrain.weather:
        return terrain.weather
    if kind == "extreme":
        return locale.coloured_by_season(locale.storm, period)
    if tamed and lasts > locale.climate.rain_stands and locale.has_tag(kind, "rain"):
        return skies.natural[0]
    if tamed and kind == skies.calm and terrain.favours and lasts <= EVEN_ODDS:
        return terrain.favours
    return locale.coloured(kind, period)
