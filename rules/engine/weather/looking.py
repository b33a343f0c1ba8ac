"""`/weather`: looking at it, and predicting it."""

from itertools import chain

from rules.core.actions.road import PredictWeather, ShowWeather
from rules.core.card import Card, Offer, Section
from rules.core.game_time import DAY, day_of, time_of
from rules.core.scene import Scene
from rules.core.state.character import Character
from rules.engine.body import check_able
from rules.engine.checks import try_task
from rules.engine.game import GameScene
from rules.engine.hardship.storms import described
from rules.engine.weather.weather_text import air_lines
from rules.world.calendar.almanac import almanac_of
from rules.world.calendar.day_names import day_names
from rules.world.calendar.day_text import day_lines
from rules.world.daylight import icon_at
from rules.world.weather.natural import might_have_been
from rules.world.weather.periods import period_of, start_of
from rules.world.weather.sky import known_until, sky_at, sky_now, temperature_set_until

GUESSES = 50


def _next_change(scene: Scene) -> int:
    return start_of(period_of(scene.party.minute) + 1)


def moment(scene: Scene, minute: int) -> str:
    """With its day, unless the hour says enough."""
    return time_of(minute) if minute - scene.party.minute < DAY else day_names(scene).at(minute)


def _sun_and_moons(scene: Scene) -> list[str]:
    almanac = almanac_of(scene)
    if not almanac or scene.land.terrain.weather:
        return []
    return day_lines(almanac, day_of(scene.party.minute))


def _forecast_of(scene: Scene, who: Character) -> str:
    """Empty once its time has come, or its weather has gone with a pack."""
    when, kind = who.forecast or (0, "")
    return kind if when == _next_change(scene) and kind in scene.tables.weather else ""


def _how_long_the_temperature_holds(scene: Scene) -> str:
    ends = temperature_set_until(scene)
    if ends is None or ends == known_until(scene):
        return ""
    return f"The temperature should hold until {moment(scene, ends)}."


def show(scene: GameScene, _: ShowWeather) -> Card:
    sky, coming, kinds = sky_now(scene), _next_change(scene), scene.tables.weather
    is_steady = sky.kind == scene.land.terrain.weather and not scene.tables.skies.domain
    lines = [
        f"The {kinds[sky.after].name.lower()} has blown over." if sky.after else "",
        "This is the weather outside." if scene.party.dungeon else "",
        described(scene, sky.weather),
        *air_lines(scene),
        sky.weather.consequences,
        "" if is_steady else f"It should hold until {moment(scene, known_until(scene))}.",
        _how_long_the_temperature_holds(scene),
    ]
    forecasts = [
        f"{who.name} expects {kinds[kind].name}."
        for who in scene.party.characters
        if not is_steady and (kind := _forecast_of(scene, who))
    ]
    return Card(
        f"{icon_at(scene, sky.weather, scene.party.minute)} {sky.weather.name}",
        [*filter(None, lines)],
        [Section("", _sun_and_moons(scene)), Section(f"From {time_of(coming)}", forecasts)],
        [] if is_steady else [Offer("Predict", PredictWeather())],
        steps=True,
    )


def predict(scene: GameScene, action: PredictWeather) -> Card:
    """Only the GM sees the roll. A wrong guess is drawn like real weather, and sounds as sure."""
    who = check_able(scene, scene.doer(action.character))
    coming, kinds = _next_change(scene), scene.tables.weather
    if not _forecast_of(scene, who):
        truth = sky_at(scene, coming).kind
        rolled = try_task(scene, who, "predict-weather", shown=True, secret=True)
        who.forecast = coming, truth if rolled.success else _wrong_guess(scene, truth)
        scene.tell_gm(f"What is really coming: {kinds[truth].name}.")
    weather, when = kinds[_forecast_of(scene, who)], day_names(scene).at(coming)
    scene.tell(f"{icon_at(scene, weather, coming)} {who.name} expects {weather.name} from {when}.")
    return Card("🔭 Reading the sky", steps=True)


def _wrong_guess(scene: Scene, truth: str) -> str:
    die = scene.die("wrong-forecast")
    period = period_of(_next_change(scene))
    drawn = (might_have_been(scene, period, die) for _ in range(GUESSES))
    guesses = chain(drawn, [] if scene.land.terrain.weather else scene.tables.weather)
    return next((kind for kind in guesses if kind != truth), truth)
