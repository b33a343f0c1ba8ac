"""Format 1's weather, kept as the basis of the days that its parties have already lived."""

from collections.abc import Iterable
from typing import Any

import orjson

from bot.store.format_2_ids import Json
from rules.core.campaign import PastBasis
from rules.core.schema.data import merged
from rules.core.schema.weather import Basis
from rules.core.state.party import Party
from rules.games.registry import GAMES
from rules.world.weather.basis import known_to

_COMMON_FACES = [
    *("clear", "clear", "overcast", "overcast", "light-rain", "heavy-rain", "thunderstorm"),
    *("fog", "wind", "hail"),
]
_FROZEN = {"light-rain": "light-snow", "heavy-rain": "heavy-snow", "thunderstorm": "thundersnow"}
_RELEASED: dict[str, Json] = {
    "wwn": {"skies": {"natural": [*_COMMON_FACES, "storm", "storm"]}},
    "nowhere-land": {
        "climates": {
            "arid": {"storm": "sandstorm"},
            "cold": {"storm": "blizzard"},
            "frozen": {"storm": "blizzard", "colours": _FROZEN},
            "desert": {"storm": "sandstorm", "rain_stands": 1},
            "volcanic": {"storm": "ash"},
            "high-altitude": {"storm": "blizzard"},
        }
    },
}
_USUAL_STORM = "torrential-rain"
_UNCHANGED_KEYS = {
    "weather": ("tags", "lasts"),
    "climates": ("tags",),
    "terrains": ("tags", "weather"),
    "domains": ("tags",),
    "features": ("tags",),
}
"""These, and the printed tables, are today as they were then."""
_CLIMATE_KEYS = ("tags", "storm", "colours", "rain_stands")


def released_weather(system: str, pack: str, parties: Iterable[Party[Any]]) -> list[PastBasis]:
    """`pack` is as it is stored, or empty."""
    source = GAMES[system].source
    unchanged = {"skies": source["skies"], **_only(source, _UNCHANGED_KEYS)}
    then = merged(merged(unchanged, _RELEASED[system]), orjson.loads(pack or "{}"))
    rows = _only(then, _UNCHANGED_KEYS | {"climates": _CLIMATE_KEYS})
    rows["climates"] = {key: {"storm": _USUAL_STORM} | row for key, row in rows["climates"].items()}
    basis = Basis.model_validate({"skies": then["skies"], **rows})
    # Even a party that has not set out has seen its first day's sky.
    return [PastBasis(max([1, *map(known_to, parties)]), basis.stored)]


def _only(tables: Json, keys: dict[str, Any]) -> Json:
    return {
        section: {
            key: {name: row[name] for name in names if name in row}
            for key, row in tables.get(section, {}).items()
        }
        for section, names in keys.items()
    }
