"""Looking at the weather, predicting it, and the GM's say over it."""

from rules.actions.road import ChangeWeather, PredictWeather, RollWeather, ShowWeather
from rules.calendar import date_of, time_of
from rules.card import Card, Offer, Section
from rules.dice.source import pick
from rules.events import GM, Rolled
from rules.names import as_names, choose, names_of
from rules.nowhere.checks import best_at, try_task
from rules.nowhere.passing import notice_weather
from rules.nowhere.scene import NowhereScene
from rules.nowhere.sky import length_of, read_dice, sky_at, sky_now
from rules.nowhere.stages import check_conscious
from rules.refusal import Refusal
from rules.shared.sky import period_of, set_weather, start_of

TABLES = as_names(("natural", "domain"))
LONGEST_SET = 12
_GUESSES = 20


def name_now(scene: NowhereScene) -> str:
    return sky_now(scene).weather.name


def _next_change(scene: NowhereScene) -> int:
    return start_of(period_of(scene.party.minute) + 1)


def show(scene: NowhereScene, _: ShowWeather) -> Card:
    sky, names = sky_now(scene), scene.tables.weather
    weather, coming = sky.weather, _next_change(scene)
    lines = [weather.text, weather.effects_text]
    if sky.after:
        lines.insert(0, f"The {names[sky.after].name.lower()} has blown over.")
    lines.append(f"It should hold until {time_of(sky.until)}.")
    forecasts = [
        f"{who.name} expects {names[who.forecast[1]].name}."
        for who in scene.party.characters
        if who.forecast and who.forecast[0] == coming and who.forecast[1] in names
    ]
    return Card(
        f"{weather.icon} {weather.name}",
        [*filter(None, lines)],
        [Section(f"From {time_of(coming)}", forecasts)],
        [Offer("Predict", PredictWeather())],
        steps=True,
    )


def predict(scene: NowhereScene, action: PredictWeather) -> Card:
    """A failed prediction sounds just like a good one. Only the GM sees the roll."""
    task = scene.tables.tasks["predict-weather"]
    who = (
        scene.own(action.character) if action.character else best_at(scene, task, scene.playable())
    )
    check_conscious(scene, who)
    coming = _next_change(scene)
    if not who.forecast or who.forecast[0] != coming or who.forecast[1] not in scene.tables.weather:
        truth = sky_at(scene, coming).kind
        rolled = try_task(scene, who, "predict-weather", shown=True)
        rolled.audience = GM
        who.forecast = coming, truth if rolled.success else _wrong_guess(scene, truth)
        scene.tell_gm(f"What is really coming: {scene.tables.weather[truth].name}.")
    weather = scene.tables.weather[who.forecast[1]]
    scene.tell(f"{weather.icon} {who.name} expects {weather.name} from {date_of(coming)}.")
    return Card("🔭 Reading the sky", steps=True)


def _wrong_guess(scene: NowhereScene, truth: str) -> str:
    """Drawn as the real weather is, so that its kind gives nothing away."""
    die, skies = scene.die("Wrong forecast"), scene.tables.skies
    guesses = (read_dice(scene, die) for _ in range(_GUESSES))
    fallback = skies.calm if truth != skies.calm else skies.natural[0]
    return next((guess for guess in guesses if guess != truth), fallback)


def roll(scene: NowhereScene, action: RollWeather) -> Card:
    table, die = choose(action.table or "natural", TABLES, "table"), scene.die("Weather roll")
    skies, faces = scene.tables.skies, []

    def noted(sides: int) -> int:
        faces.append(die(sides))
        return faces[-1]

    kind = (
        pick(noted, skies.domain) if table == "domain" else read_dice(scene, noted, as_printed=True)
    )
    rolls = [(table, faces[0])]
    if table == "natural" and skies.natural[faces[0] - 1] == "supernatural":
        rolls.append(("domain", faces[2]))
    for name, face in rolls:
        dice, purpose = f"1d{len(getattr(skies, name))}", f"{TABLES[name]} weather"
        rolled = Rolled(scene.party.minute, "", purpose, dice, [(face,)], [], [], face, minor=False)
        scene.events.append(rolled)
    return change(scene, ChangeWeather(kind))


def change(scene: NowhereScene, action: ChangeWeather) -> Card:
    storm = {"extreme": "Extreme"}
    kind = choose(action.kind, names_of(scene.tables.weather) | storm, "weather")
    bring(scene, scene.land.climate.storm if kind in storm else kind, action.hours)
    scene.events = [event for event in scene.events if getattr(event, "topic", "") != "weather"]
    return show(scene, ShowWeather())


def bring(scene: NowhereScene, kind: str, hours: int | None, *, local: bool = False) -> None:
    if hours is not None and not 1 <= hours <= LONGEST_SET:
        raise Refusal(f"Weather can be set for 1 to {LONGEST_SET} hours.")
    minute = scene.party.minute
    set_weather(scene, kind, hours or length_of(scene, kind, period_of(minute)), local=local)
    scene.last_sky = None
    notice_weather(scene, sky_now(scene), minute)
