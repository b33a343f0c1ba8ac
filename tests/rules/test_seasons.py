"""What the time of year does to a journey. The figures are those of docs/weather.md."""

import json

import pytest

from bot.formats.packs.reader import read_pack
from rules.core.actions.night import MakeCamp, Rest
from rules.core.actions.people import Outfit
from rules.core.actions.road import (
    ChangeWeather,
    Forage,
    PassTime,
    SetScene,
    ShowWeather,
    Track,
    Travel,
)
from rules.core.campaign import Dating
from rules.core.dice.source import keyed_dice
from rules.core.dreams import FULL_MOON, NEW_MOON
from rules.core.events import Marched
from rules.core.grid import Coord
from rules.core.hex import Hex
from rules.core.refusal import Refusal
from rules.dreams.road import road_so_far
from rules.engine.checks import try_task
from rules.engine.interruptions.encounters import draw_encounter, in_season
from rules.engine.road.legs import HAPPENINGS
from rules.engine.seasons import views_here
from rules.games.registry import GAMES
from rules.planner.premise import premise_of
from rules.planner.rehearsal import Rehearsals, Trial
from tests.docs.schemas import DOCS
from tests.scripted import Game, replace_map

HOUR, DAY = 60, 1440
# Days of the Drovers' Year. Its winter begins with sun from 08:30 to 15:30.
SPRING, LONGEST_DAY, MIDSUMMER, SHORTEST_DAY, MIDWINTER = 42, 91, 135, 273, 318
FULL, CRESCENT, NEW = 52, 43, 38
every_game = pytest.mark.parametrize("system", GAMES)


def on(day, system="any", land="plains", climate="", **options):
    game = Game("Ann", "Bo", system=system, **options)
    game.campaign.dating = Dating("drovers", day)
    game.do(SetScene(land, climate))
    return game


def with_sun(sunrise, sunset):
    seasons = [
        {"name": name, "month": month, "sunrise": sunrise, "sunset": sunset}
        for name, month in (("Spring", "Thaw"), ("Autumn", "Gleaning"))
    ]
    return on(SPRING, pack=json.dumps({"calendars": {"drovers": {"seasons": seasons}}}))


def in_snow(system="any", land="plains", days=3):
    game = on(MIDWINTER, system, land, needs="off")
    temperature = "-5C" if game.scene.tables.has_temperatures else ""
    game.do(ChangeWeather("heavy-snow", days=days + 2, temperature=temperature))
    game.do(PassTime(days * DAY, sleeping=True))
    return game


def slowed(game, order=None):
    game.do(order or Travel(miles=1))
    return game.scene.slowed


def test_the_shortest_day_has_seven_hours_of_march():
    game = on(SHORTEST_DAY)
    game.do(Travel())
    assert (game.party.minute, game.party.miles) == (15.5 * HOUR, pytest.approx(21, abs=0.1))
    assert "no light to march by until 08:30" in game.told
    assert "light only from 08:30 to 15:30, which cuts the march short" in game.told


def test_a_rest_after_an_early_dusk_lasts_until_morning():
    game = on(SHORTEST_DAY)
    game.do(Travel())
    game.do(Rest())
    assert game.party.minute == DAY + 8 * HOUR


def test_the_longest_day_adds_nothing():
    game = on(LONGEST_DAY)
    game.do(Travel())
    assert (game.party.minute, game.party.miles, game.told) == (16 * HOUR, pytest.approx(24), "")


def test_pushing_on_marches_in_the_dark():
    game = on(SHORTEST_DAY)
    game.do(Travel(push=True))
    assert game.party.minute == 18 * HOUR


@pytest.mark.parametrize(
    ("sunrise", "sunset", "hours"),
    [("11:00", "13:00", 4), ("02:00", "07:00", 6), ("21:00", "23:00", 8), ("00:30", "23:30", 8)],
)
def test_any_sun_leaves_hours_to_march_in(sunrise, sunset, hours):
    game = with_sun(sunrise, sunset)
    game.do(Travel(days=2))
    assert game.party.miles == pytest.approx(2 * hours * 3)


@pytest.mark.parametrize(
    ("day", "sky", "factors"),
    [
        (FULL, "clear", {}),
        (FULL, "overcast", {"faint moon": 0.75}),
        (CRESCENT, "clear", {"faint moon": 0.75}),
        (CRESCENT, "overcast", {"dark night": 0.5}),
        (NEW, "clear", {"dark night": 0.5}),
    ],
)
def test_a_night_march_goes_by_the_moon_and_the_cloud(day, sky, factors):
    game = on(day)
    game.party.minute = 22 * HOUR
    game.do(ChangeWeather(sky))
    assert slowed(game, Travel(miles=1, push=True)) == factors


@pytest.mark.parametrize(
    ("system", "bright", "dark"),
    [("nowhere-land", "+2", "−2"), ("wwn", "+1", "−1"), ("5e", "+2", "disadvantage")],
)
def test_the_watch_goes_by_the_moon(system, bright, dark):
    def modifiers(day, hour=23, land="plains"):
        game = on(day, system, land)
        game.party.minute = hour * HOUR
        game.do(ChangeWeather("clear"))
        return try_task(game.new_scene(), game["Ann"], "detect-ambush").modifiers

    assert (bright, "Bright moon") in modifiers(FULL)
    assert (dark, "Dark night") in modifiers(NEW)
    assert (dark, "Dark night") not in modifiers(NEW, hour=12) + modifiers(NEW, land="urban")


def test_the_camp_is_told_of_the_moon():
    game = on(NEW)
    assert any("a dark night" in line for line in game.do(MakeCamp()).lines)


@every_game
def test_deep_snow_halves_a_march(system):
    assert slowed(in_snow(system, days=4))["deep snow"] == 0.5


def test_a_road_or_snowshoes_ease_deep_snow():
    assert slowed(in_snow(land="road")) == {"deep snow on the road": 0.75}
    game = in_snow()
    game.party.stores["snowshoes"] = 1
    assert slowed(game) == {"deep snow": 0.5}
    game.do(Outfit())
    assert slowed(game) == {"deep snow with snowshoes": 0.75}


@pytest.mark.parametrize("land", ["tundra", "lake", "caverns"])
def test_snow_does_not_slow_what_allows_for_it_or_never_has_it(land):
    assert not any("snow" in why for why in slowed(in_snow(land=land)))


@pytest.mark.parametrize(("land", "speed"), [("plains", 0.75), ("road", None), ("swamp", None)])
def test_mud_slows_a_march_off_the_road(land, speed):
    game = on(SPRING, land=land)
    game.do(ChangeWeather("heavy-rain", days=3))
    game.do(PassTime(2 * DAY, sleeping=True))
    assert slowed(game).get("mud") == speed


def test_without_a_calendar_the_books_speeds_stand():
    game = in_snow("wwn")
    game.campaign.dating = None
    assert slowed(game) == {}


def test_tracks_in_snow_are_easier_unless_the_gm_says_otherwise():
    game = in_snow("wwn")
    game.do(ChangeWeather("clear", temperature="-5C"))
    game.do(Track("recent", character="Ann"))
    assert (game.rolls("track")[0].target, game.rolls("track")[0].notes[-1]) == (6, "−2 deep snow")
    game.do(Track("old", ground="hard", character="Ann"))
    assert game.rolls("track")[0].target == 12


def test_in_nowhere_land_lying_snow_is_water_for_a_fuel():
    game = on(MIDWINTER, "nowhere-land")
    game.do(ChangeWeather("heavy-snow"))
    game.party.stores |= {"water": 0, "fuel": 1}
    game.do(Forage("water", "Ann"))
    assert ("melts snow" in game.told, game.held("fuel")) == (True, 0)


@pytest.mark.parametrize(("system", "usual"), [("nowhere-land", 8), ("wwn", 8), ("5e", 10)])
@pytest.mark.parametrize(
    ("day", "climate", "harder"),
    [(MIDWINTER, "", 2), (SPRING, "", 0), (MIDWINTER, "tropical", 0), (MIDWINTER, "frozen", 0)],
)
def test_winter_makes_food_harder_to_find(system, usual, day, climate, harder):
    game = on(day, system, "forest", climate)
    game.do(Forage("food", "Ann"))
    (rolled,) = game.rolls("forage")
    assert (rolled.target, "+2 winter" in rolled.notes) == (usual + harder, bool(harder))


def test_winter_leaves_firewood_as_it_was():
    game = on(MIDWINTER, "wwn", "forest")
    game.do(Forage("fuel", "Ann"))
    assert game.rolls("forage")[0].target == 8


@pytest.mark.parametrize(
    ("degrees", "hazard", "saves"),
    [
        ("0F", "extreme-cold", 2),
        ("2F", "extreme-cold", 0),
        ("100F", "extreme-heat", 2),
        ("98F", "extreme-heat", 0),
    ],
)
@pytest.mark.parametrize("needs", ["on", "off"])
def test_5e_goes_by_the_temperature(degrees, hazard, saves, needs):
    game = on(SPRING, "5e", "desert", "temperate", needs=needs)
    game.party.stores.clear()
    game.do(ChangeWeather("clear", temperature=degrees))
    game.do(PassTime(HOUR))
    saves = saves if needs == "on" else 0
    if saves:
        game.answer("continue")
    assert (len(game.rolls(hazard)), "Extreme" in game.told) == (saves, bool(saves))


def test_a_packs_own_cold_holds_at_any_temperature():
    game = on(MIDSUMMER, "5e", pack='{"climates": {"temperate": {"by_day": "cold"}}}')
    game.party.stores.clear()
    game.do(PassTime(HOUR))
    assert len(game.rolls("extreme-cold")) == 2


def test_the_season_is_warned_of_on_a_mild_day_too():
    game = on(MIDWINTER, "5e", "tundra")
    game.do(ChangeWeather("clear", temperature="-5C"))
    game.do(Travel())
    assert "Expect extreme cold" in game.question.prompt
    game.answer("outfit")
    assert game.held("cold-weather-gear") == 2
    game = on(MIDSUMMER, "5e", "tundra")
    game.do(Travel())
    assert not game.party.pending


def test_a_bedroll_will_not_do_for_a_march_into_a_cold_night():
    game = on(MIDWINTER, "5e", "plains", "cold")
    game.do(Travel(miles=1))
    assert not game.party.pending
    game.do(Travel(miles=30, push=True))
    assert "lacks cold-weather gear" in game.question.prompt


def test_a_camp_with_no_bedrolls_is_warned():
    game = on(MIDWINTER, "5e", "plains", "cold")
    game.do(ChangeWeather(temperature="-12C", days=1))
    del game.party.stores["bedroll"]
    card = game.do(MakeCamp())
    assert any("lacks bedroll" in line for line in card.lines)
    assert "Outfit party" in [offer.label for offer in card.offers]


@pytest.mark.parametrize(("day", "strain"), [(MIDWINTER, 1), (MIDSUMMER, 0)])
def test_in_wwn_a_freezing_night_is_harsh(day, strain):
    game = on(day, "wwn", "mountains")
    del game.party.stores["tent"]
    game.dice.always("find-shelter", 1)
    game.do(PassTime(10 * HOUR))
    game.do(Rest())
    assert (game["Ann"]["strain"], "°F" in game.told) == (strain, bool(strain))


def test_any_game_is_told_of_the_heat_once_and_rolls_nothing():
    game = on(MIDSUMMER, land="desert")
    game.do(PassTime(3 * DAY, sleeping=True))
    assert game.told.count("Fierce heat") == 1
    assert not game.rolls("extreme-heat")


@every_game
def test_a_temperate_spring_warns_of_nothing(system):
    for seed in range(5):
        game = on(SPRING + seed, system, dice=keyed_dice(str(seed)), encounters="none")
        game.do(Travel(days=2))
        assert not game.party.pending
        assert not {"🥶", "🥵", "🌆", "🌄"} & {*game.told}


def test_a_season_is_announced_once_on_its_first_morning():
    game = on(SHORTEST_DAY - 1, needs="off")
    game.do(PassTime(DAY - 1))
    assert "Winter" not in game.told
    game.do(PassTime(3 * DAY))
    assert game.told.count("Winter begins") == 1


@pytest.mark.parametrize("system", GAMES)
def test_no_view_of_the_green_months_is_seen_in_snow(system):
    game = in_snow(system)
    for key, terrain in game.scene.tables.terrains.items():
        if terrain.climate in ("temperate", "frozen") and key not in ("ocean", "distorted"):
            game.do(SetScene(key))
            assert terrain.weather or not {*views_here(game.scene)} & {*terrain.views}, key


@pytest.mark.parametrize("is_mapped", [False, True])
def test_a_plan_plays_out_a_spell_that_the_party_has_been_told_of(is_mapped):
    game = on(SPRING, needs="off", navigation="off", encounters="none", hazards="off", sites="off")
    if is_mapped:
        plains = {Coord(x, y): Hex("plains") for x in range(31) for y in range(31)}
        replace_map(game.new_scene(), plains)
    game.do(ChangeWeather("heavy-snow", temperature="-5C", days=5))
    premise = premise_of(game.new_scene(), Travel(days=3))
    assert "GM has set runs its course" in premise.assumptions[0]
    planned = Rehearsals(premise, game.scene.tables).once(Trial("normal"), 0).miles
    game.do(premise.order)
    assert planned == pytest.approx(game.party.miles)
    assert planned <= 3 * 24 * 0.75


def test_a_plan_gives_away_no_spell_that_was_set_further_on():
    game = on(SPRING)
    game.party.minute += 2 * DAY
    game.do(ChangeWeather("heavy-snow", days=5))
    game.party.minute -= 2 * DAY
    assert not any(premise_of(game.new_scene(), Travel(days=3)).weather.values())


@every_game
def test_no_grass_burns_and_no_wasps_build_in_the_snow(system):
    def met_in(game):
        scene = game.new_scene()
        tables = scene.tables.encounters, getattr(scene.tables, "wildlife", {})
        return {key for table in tables for key in in_season(scene, table)}

    summery = {"grass-fire", "stubble-fire", "copper-wasps"}
    assert summery & met_in(on(MIDSUMMER, system))
    assert not summery & met_in(in_snow(system, days=1))


@pytest.mark.parametrize(("temperature", "is_met"), [("32F", False), ("33F", True)])
def test_a_packs_encounter_that_needs_warmth_is_passed_over_in_a_frost(temperature, is_met):
    midges = {"name": "Midges", "text": "They bite.", "needs_warmth": True}
    game = on(SPRING, pack=json.dumps({"encounters": {"plains": {"midges": midges}}}))
    game.do(ChangeWeather("clear", temperature=temperature))
    drawn = {draw_encounter(game.new_scene()).name for _ in range(40)}
    assert ("Midges" in drawn) == is_met


def test_nothing_that_needs_warmth_is_out_on_a_mild_winter_day():
    game = on(MIDWINTER)
    game.do(ChangeWeather("clear", temperature="12C"))
    scene = game.new_scene()
    assert "grass-fire" not in in_season(scene, scene.tables.encounters)


@pytest.mark.parametrize(
    ("system", "hazard"),
    [("nowhere-land", "Venomous insects"), ("5e", "Snakebite"), ("any", "Mire")],
)
@pytest.mark.parametrize("happening", ["hazard", "danger"])
def test_a_swamps_summer_hazards_do_not_strike_in_winter(system, hazard, happening):
    def strikes(day):
        for seed in range(15):
            game = on(day, system, "swamp", dice=keyed_dice(str(seed)), encounters="none")
            game.scene = game.new_scene()
            HAPPENINGS[happening](game.scene)
            yield hazard in game.told

    assert any(strikes(MIDSUMMER))
    assert not any(strikes(MIDWINTER))


@pytest.mark.parametrize("land", ["swamp", "desert"])
@pytest.mark.parametrize(("high", "is_green"), [("-20C", False), ("1C", True)])
def test_only_a_day_that_never_thaws_hides_the_frogs_and_beetles(land, high, is_green):
    game = on(SPRING, land=land)
    game.do(ChangeWeather("clear", temperature=high, days=1))
    for hour in (12, 22):
        game.party.minute = hour * HOUR
        scene = game.new_scene()
        assert bool({*views_here(scene)} & {*scene.land.terrain.views}) == is_green


@every_game
@pytest.mark.parametrize(("day", "word"), [(FULL, "moon"), (CRESCENT, "moon"), (NEW, "dark")])
def test_a_night_march_tells_of_its_light_and_shows_no_sun(system, day, word):
    game = on(day, system)
    game.party.minute = 22 * HOUR
    game.do(ChangeWeather("clear"))
    assert word in game.do(Travel(miles=1, push=True)).lines[0]
    assert {event.icon for event in game.scene.events if isinstance(event, Marched)} == {"🌌"}
    assert game.do(ShowWeather()).title == "🌌 Clear"


@pytest.mark.parametrize(
    ("day", "line"),
    [
        (MIDWINTER, "▫️ Ann, make a check: Forage (harder: winter)."),
        (SPRING, "▫️ Ann, make a check: Forage."),
    ],
)
def test_a_table_that_rolls_for_itself_is_told_of_a_lean_winter(day, line):
    game = on(day)
    assert game.do(Forage(), by=game.player("Ann")).lines == [line]


def test_a_plan_dresses_for_a_cold_spell():
    game = on(SPRING, "wwn", units="metric")
    game.party.minute = 22 * HOUR
    game.do(ChangeWeather(temperature="-25", days=3))
    gear = premise_of(game.new_scene(), Travel(days=3)).gear
    assert gear == ["🧣 Dress warmly: nights fall to about −25°C."]


def test_a_plan_underground_has_no_season():
    premise = premise_of(on(MIDWINTER, land="caverns").new_scene(), Travel(days=3))
    assert not any("Winter" in line for line in premise.assumptions)


def test_a_plan_knows_the_season():
    premise = premise_of(on(SHORTEST_DAY, "5e", "tundra").new_scene(), Travel(days=3))
    assert any(line.startswith("It is Winter, with short days") for line in premise.assumptions)
    assert "Cold-weather gear 🛒 get 2" in premise.gear
    assert premise_of(on(SPRING, "5e").new_scene(), Travel(days=3)).gear == []


@pytest.mark.parametrize(
    ("day", "times"),
    [(FULL, ("spring", FULL_MOON)), (NEW, ("spring", NEW_MOON)), (CRESCENT, ("spring",))],
)
def test_a_dream_knows_the_season_and_the_moon(day, times):
    game = on(day)
    game.do(PassTime(DAY, sleeping=True))
    assert road_so_far(game.scene).times == times


@every_game
def test_a_pack_can_change_the_seasons(system):
    example = (DOCS / "weather.md").read_text("utf-8").split("```yaml\nseasons:")[1].split("```")[0]
    read_pack(system, f"seasons:{example}")
    with pytest.raises(Refusal, match="stilts"):
        read_pack(system, "seasons: {underfoot: {mud: {gear: stilts}}}")
