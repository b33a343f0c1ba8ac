"""Years of weather, against real figures and against what must never happen."""

import json
from functools import cache
from statistics import correlation, fmean

import pytest

from rules.core.dice.source import keyed_dice
from rules.core.game_time import DAY, MORNING
from rules.core.state.party import Place
from rules.world.weather.sky import sky_at
from tests.climate_records import SEATTLE, monthly, record, seattle_figures, share
from tests.scripted import Game

TOLERANCE = {"coldest month": 2, "warmest month": 2, "spread": 0.4, "daily change": 0.25}


@cache
def years_of(terrain, climate, system="any", domain="", years=1):
    return record(Place(terrain, climate, domain), years, system, ground=terrain == "mountains")


def kinds_of(entries):
    return {kind for entry in entries for kind in entry.kinds}


def with_pack(pack, place=Place(), system="wwn"):  # noqa: B008 - it is frozen
    return record(place, 1, system, pack=json.dumps(pack), ground=False)


def test_temperate_plains_are_like_seattle():
    figures = seattle_figures(years_of("plains", "temperate", years=5))
    for name, real in SEATTLE.items():
        assert figures[name] == pytest.approx(real, abs=TOLERANCE.get(name, 0.06)), name


@pytest.mark.parametrize("system", ["wwn", "5e"])
def test_it_snows_only_in_the_cold_and_rains_only_out_of_it(system):
    year = years_of("mountains", "temperate", system)
    falls = [pair for day in year for pair in zip(day.kinds, (day.high, day.low), strict=True)]
    assert max(degrees for kind, degrees in falls if "snow" in kind or kind == "blizzard") <= 1
    assert min(degrees for kind, degrees in falls if "rain" in kind or kind == "storm") > 1


def test_mountains_lie_under_snow_all_winter_and_never_in_high_summer():
    year = years_of("mountains", "temperate", "wwn")
    lying = {month: [] for month in range(1, 13)}
    for day in year:
        lying[day.date.month].append("snow" in day.underfoot)
    assert fmean(lying[1] + lying[2]) > 0.9
    assert not any(lying[7] + lying[8])


def test_neighbours_share_their_fronts_and_the_sea_is_milder():
    plains, coast = years_of("plains", "temperate", years=5)[:365], years_of("coast", "temperate")
    assert correlation([day.high for day in plains], [day.high for day in coast]) > 0.9
    inland, seaside = monthly(plains, "high"), monthly(coast, "high")
    assert seaside[8] - seaside[2] < inland[8] - inland[2] - 2


def test_a_desert_is_dry_with_cold_nights():
    year = years_of("desert", "desert", "wwn")
    assert share(year, lambda day: day.is_wet) < 0.03
    assert fmean(day.high - day.low for day in year) > 18
    assert "sandstorm" in kinds_of(year)


def test_caverns_have_no_sky_and_one_temperature():
    year = years_of("caverns", "temperate")
    assert len({(day.high, day.low, day.kinds) for day in year}) == 1
    assert year[0].high == year[0].low


def test_any_date_takes_the_same_few_dice():
    def dice_for(day):
        rolled, dice = [], keyed_dice("")
        scene = Game(system="wwn").new_scene()
        scene.dice = lambda *key: rolled.append(key) or dice(*key)
        sky_at(scene, day * DAY + MORNING)
        return len(rolled)

    assert dice_for(4) == dice_for(3_650_000) <= 5


def test_a_packs_table_rules_and_the_temperature_gives_way():
    year = with_pack({"skies": {"natural": ["light-rain", "fog"]}}, Place("tundra", "frozen"))
    assert kinds_of(year) == {"light-rain", "fog"}
    assert min(day.high for day in year if day.kinds[0] == "light-rain") > 0


def test_a_packs_keys_colour_the_fronts():
    climate = {"name": "Odd", "storm": "ashfall", "rain_stands": 0, "colours": {"clear": "hail"}}
    pack = {"climates": {"odd": climate}, "terrains": {"plains": {"favours": "sandstorm"}}}
    kinds = kinds_of(with_pack(pack, Place("plains", "odd")))
    assert {"ashfall", "hail", "sandstorm"} <= kinds
    assert not {"clear", "light-rain", "heavy-rain", "storm"} & kinds


@pytest.mark.parametrize("hint", [{"like": "cold"}, {"storm": "blizzard"}])
def test_a_packs_climate_starts_from_the_one_that_it_is_like(hint):
    year = with_pack(
        {"climates": {"boreal": {"name": "Boreal", **hint}}}, Place("plains", "boreal")
    )
    assert monthly(year, "high")[2] < 0


def test_nothing_wet_falls_on_the_ashen_wastes():
    year = years_of("desert", "arid", "nowhere-land", "ashen-wastes")
    assert not [kind for kind in kinds_of(year) if "rain" in kind or "hail" in kind]
    assert not any(day.is_wet for day in year)


def test_nothing_from_the_sky_reaches_nowhere_lands_caverns():
    skyless = {"probability-fog", "echo-wind", "emotion-haze", "gravity-shift", "the-watching"}
    year = record(Place("caverns", features=("unstable",)), 1, "nowhere-land", ground=False)
    assert kinds_of(year) == {"still-air", *skyless}


def test_a_temperate_winter_in_nowhere_land_has_snow_for_rain():
    year = years_of("plains", "temperate", "nowhere-land")
    january, july = (kinds_of(day for day in year if day.date.month == at) for at in (1, 7))
    assert ("light-snow" in january, "light-rain" in january) == (True, False)
    assert ("light-snow" in july, "light-rain" in july) == (False, True)
