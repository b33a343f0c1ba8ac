"""`/weather`: looking at it, predicting it, and the GM's say over it."""

from itertools import chain

from rules.core.actions.road import ChangeWeather, PredictWeather, RollWeather, ShowWeather
from rules.core.card import Card, Offer, Section
from rules.core.dice.source import pick
from rules.core.events import Rolled, Subject, Told
from rules.core.game_time import time_of
from rules.core.names import as_names, choose, names_of
from rules.core.scene import Scene
from rules.engine.body import check_able
from rules.engine.checks import try_task
from rules.engine.game import GameScene
from rules.engine.storms import bring, described
from rules.world.calendar.day_names import day_names
from rules.world.weather.periods import period_of, start_of
from rules.world.weather.sky import known_until, read_dice, sky_at, sky_now

GUESSES = 50


def table_names(scene: Scene) -> dict[str, str]:
    return as_names(["natural", "domain"] if scene.tables.skies.domain else ["natural"])


def _next_change(scene: Scene) -> int:
    return start_of(period_of(scene.party.minute) + 1)


def show(scene: GameScene, _: ShowWeather) -> Card:
    sky, coming, kinds = sky_now(scene), _next_change(scene), scene.tables.weather
    lines = [
        f"The {kinds[sky.after].name.lower()} has blown over." if sky.after else "",
        described(scene, sky.weather),
        sky.weather.consequences,
        f"It should hold until {time_of(known_until(scene))}.",
    ]
    forecasts = [
        f"{who.name} expects {kinds[who.forecast[1]].name}."
        for who in scene.party.characters
        if who.forecast and who.forecast[0] == coming and who.forecast[1] in kinds
    ]
    return Card(
        f"{sky.weather.icon} {sky.weather.name}",
        [*filter(None, lines)],
        [Section(f"From {time_of(coming)}", forecasts)],
        [Offer("Predict", PredictWeather())],
        steps=True,
    )


def predict(scene: GameScene, action: PredictWeather) -> Card:
    """Only the GM sees the roll. A wrong guess is drawn like real weather, and sounds as sure."""
    who = check_able(scene, scene.doer(action.character))
    coming, kinds = _next_change(scene), scene.tables.weather
    if not who.forecast or who.forecast[0] != coming or who.forecast[1] not in kinds:
        truth = sky_at(scene, coming).kind
        rolled = try_task(scene, who, "predict-weather", shown=True, secret=True)
        who.forecast = coming, truth if rolled.success else _wrong_guess(scene, truth)
        scene.tell_gm(f"What is really coming: {kinds[truth].name}.")
    weather, when = kinds[who.forecast[1]], day_names(scene).at(coming)
    scene.tell(f"{weather.icon} {who.name} expects {weather.name} from {when}.")
    return Card("🔭 Reading the sky", steps=True)


def _wrong_guess(scene: Scene, truth: str) -> str:
    die = scene.die("wrong-forecast")
    guesses = chain((read_dice(scene, die) for _ in range(GUESSES)), scene.tables.weather)
    return next((kind for kind in guesses if kind != truth), truth)


def roll(scene: GameScene, action: RollWeather) -> Card:
    names, skies, faces = table_names(scene), scene.tables.skies, []
    table = choose(action.table or "natural", names, "weather table")
    die = scene.die("weather-roll")

    def noted(sides: int) -> int:
        faces.append(die(sides))
        return faces[-1]

    is_natural = table == "natural"
    kind = read_dice(scene, noted, as_printed=True) if is_natural else pick(noted, skies.domain)
    rolls = [(table, faces[0])]
    if is_natural and skies.domain and skies.natural[faces[0] - 1] == "supernatural":
        rolls.append(("domain", faces[2]))
    for key, face in rolls:
        dice, name = f"1d{len(getattr(skies, key))}", f"{names[key]} weather"
        rolled = Rolled(scene.party.minute, 0, "", f"{key}-weather", name, dice, [(face,)], face)
        rolled.minor = False
        scene.events.append(rolled)
    return change(scene, ChangeWeather(kind))


def change(scene: GameScene, action: ChangeWeather) -> Card:
    storm = scene.land.climate.storm
    names = names_of(scene.tables.weather) | as_names(["extreme"] if storm else [])
    kind = choose(action.kind, names, "weather")
    bring(scene, kind if kind in scene.tables.weather else storm, action.hours)
    # The card says it already.
    scene.events = [
        one for one in scene.events if not (isinstance(one, Told) and one.topic is Subject.WEATHER)
    ]
    return show(scene, ShowWeather())
