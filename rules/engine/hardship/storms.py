"""What a spell of weather does once: as it comes, and as it goes."""

from rules.core.campaign import SetWeather
from rules.core.events import Subject
from rules.core.game_time import HOUR, is_daytime
from rules.core.land import Sky
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.schema.land import Weather
from rules.engine.extremes import extreme_at, news_of_extreme
from rules.engine.game import GameScene
from rules.engine.hardship.harm import face
from rules.world.daylight import icon_at
from rules.world.weather.natural import length_of
from rules.world.weather.periods import PERIOD, period_of
from rules.world.weather.set_by_gm import record
from rules.world.weather.sky import sky_now

MARKS_KEPT = 8
LONGEST_SET_HOURS = PERIOD // HOUR


def first_time(scene: Scene, mark: str) -> bool:
    felt = scene.party.weather_felt
    if mark in felt:
        return False
    felt[:] = [*felt[1 - MARKS_KEPT :], mark]
    return True


def hides_the_way(scene: Scene, weather: Weather) -> bool:
    return "disorienting" in weather.all_tags and scene.tables.parts.navigation


def described(scene: Scene, weather: Weather) -> str:
    return f"{weather.text} No way can be kept." if hides_the_way(scene, weather) else weather.text


def notice_weather(scene: GameScene, sky: Sky, minute: int) -> None:
    """The first time that the party is out under it."""
    weather = sky.weather
    notable = bool(weather.lasts) or "strange" in weather.all_tags
    if not (notable or weather.prompt or weather.onset) or scene.party.dungeon:
        return
    if not first_time(scene, f"{sky.start}/{sky.kind}"):
        return
    icon = icon_at(scene, weather, scene.party.minute)
    news = f"{icon} {weather.name}. {described(scene, weather)}"
    scene.tell(news, Subject.WEATHER, minor=not notable)
    scene.events[-1].minute = minute
    if weather.prompt:
        scene.tell_gm(f"{weather.icon} {weather.name}: {weather.prompt}", minor=not notable)
    if notable or "loud" in weather.all_tags:
        scene.remember("strange-weather" if "strange" in weather.all_tags else "storm")
    for who in scene.party.people if weather.onset else ():
        face(scene, who, weather.onset)


def notice_extreme(scene: GameScene, sky: Sky, minute: int) -> None:
    """Once a day or night, and once in a reply, however many days it covers."""
    extreme = extreme_at(scene, sky.temperature)
    if not extreme or extreme in scene.extremes_told:
        return
    news = news_of_extreme(
        scene, sky.temperature, "today" if is_daytime(minute) else "in the night"
    )
    if news and first_time(scene, f"{sky.since}/extreme"):
        scene.extremes_told.append(extreme)
        scene.tell(news, Subject.WEATHER)
        scene.events[-1].minute = minute


def batter_shelter(scene: GameScene, sky: Sky) -> None:
    party, name = scene.party, sky.weather.name
    is_inside = any(who.id not in scene.outdoors for who in party.people)
    is_roofed = party.dungeon or {"indoors", "covered"} & scene.land.tags
    if not (scene.tables.parts.needs and scene.has_shelter and is_inside) or is_roofed:
        return
    if not first_time(scene, f"{sky.start}/battered"):
        return
    if scene.roll("1d6", "tent-damage") > sky.weather.damages_tents:
        return
    if torn := -scene.stock("tent", -1, name):
        scene.stock("damaged-tent", torn, name)
        damaged = scene.tables.gear.get("damaged-tent")
        remedy = damaged.text if damaged else ""
        scene.tell(f"⛺ The {name.lower()} tears the tent. {remedy}".rstrip())
    elif party.lean_to:
        party.lean_to = False
        scene.tell(f"⛺ The {name.lower()} brings the lean-to down.")


def check_hours(hours: int | None) -> None:
    if hours is not None and not 1 <= hours <= LONGEST_SET_HOURS:
        raise Refusal(f"Weather can be set for 1 to {LONGEST_SET_HOURS} hours.")


def usual_hours(scene: Scene, kind: str) -> int:
    return length_of(scene, scene.tables.weather[kind].lasts, period_of(scene.party.minute))


def bring(scene: GameScene, kind: str, hours: int | None) -> None:
    """A hazard's storm, which is this party's alone."""
    check_hours(hours)
    party = scene.party
    record(scene, SetWeather(kind, party.minute, hours or usual_hours(scene, kind), party.id))
    notice_weather(scene, sky_now(scene), party.minute)
