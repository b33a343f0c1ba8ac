"""The GM's say over the weather: `/weather set` and `/weather roll`."""

from dataclasses import replace

from rules.core.actions.road import ChangeWeather, RollWeather, ShowWeather
from rules.core.campaign import SetWeather
from rules.core.card import Card
from rules.core.dice.source import Die, pick
from rules.core.events import Rolled, Subject, Told
from rules.core.game_time import HOUR
from rules.core.linked import linked
from rules.core.names import as_names, choose, names_of
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.engine.game import GameScene
from rules.engine.hardship.storms import check_hours, notice_weather, usual_hours
from rules.engine.weather.looking import moment, show
from rules.world.weather.basis import present_locale
from rules.world.weather.freezing import form_at, temperature_for
from rules.world.weather.natural import might_have_been
from rules.world.weather.periods import PERIOD, is_night, period_of, start_of
from rules.world.weather.set_by_gm import (
    LONGEST_SPELL,
    NATURAL,
    is_behind,
    periods_with_changes,
    record,
)
from rules.world.weather.sky import known_until, sky_now, temperature_set_until

EXTREME = "extreme"
COLDEST, HOTTEST = -90, 90


def table_names(scene: Scene) -> dict[str, str]:
    return as_names(["natural", "domain"] if scene.tables.skies.domain else ["natural"])


def kind_names(scene: Scene) -> dict[str, str]:
    return {NATURAL: "Natural", EXTREME: "Extreme"} | names_of(scene.tables.weather)


def roll(scene: GameScene, action: RollWeather) -> Card:
    table = choose(action.table or "natural", table_names(scene), "weather table")
    skies, die = scene.tables.skies, scene.die("weather-roll")
    if table == "domain":
        kind = present_locale(scene).coloured_by_land(pick(_shown(scene, die, table), skies.domain))
    else:
        kind = _roll_on_the_table(scene, die) if skies.natural else _roll_a_front(scene, die)
    if kind == scene.land.terrain.weather == sky_now(scene).kind:
        card = show(scene, ShowWeather())
        card.lines.append("That changes nothing down here. /weather set brings any weather.")
        return card
    return change(scene, ChangeWeather(kind))


def _note_roll(scene: Scene, table: str, sides: int, face: int) -> None:
    name = f"{table_names(scene)[table]} weather"
    rolled = Rolled(
        scene.party.minute, 0, "", f"{table}-weather", name, f"1d{sides}", [(face,)], face
    )
    rolled.minor = False
    scene.events.append(rolled)


def _shown(scene: Scene, die: Die, table: str) -> Die:
    def shown(sides: int) -> int:
        face = die(sides)
        _note_roll(scene, table, sides, face)
        return face

    return shown


def _roll_on_the_table(scene: Scene, die: Die) -> str:
    skies, faces = scene.tables.skies, []

    def noted(sides: int) -> int:
        faces.append(die(sides))
        return faces[-1]

    kind = might_have_been(scene, period_of(scene.party.minute), noted, as_printed=True)
    _note_roll(scene, "natural", len(skies.natural), faces[0])
    if skies.natural[faces[0] - 1] == "supernatural":
        _note_roll(scene, "domain", len(skies.domain), faces[2])
    return kind


def _roll_a_front(scene: Scene, die: Die) -> str:
    """The higher the d100, the wetter the day."""
    damp = (_shown(scene, die, "natural")(100) - 0.5) / 100
    return might_have_been(scene, period_of(scene.party.minute), die, damp=damp)


def change(scene: GameScene, action: ChangeWeather) -> Card:
    if not (action.kind or action.temperature):
        raise Refusal("Give a “kind” of weather, a “temperature”, or both.")
    kind = choose(action.kind, kind_names(scene), "weather") if action.kind else ""
    is_shared = not (action.only_here or is_behind(scene) or scene.land.terrain.weather)
    now = scene.party.minute
    order = SetWeather(kind, now, 0, 0 if is_shared else scene.party.id, ordered_at=now)
    notes = _end_spell(scene, order, action) if kind == NATURAL else _set(scene, order, action)
    if is_behind(scene) and not action.only_here:
        scene.tell_gm(
            f"Another party has lived through this day, so only {scene.party.name} has it."
        )
    notice_weather(scene, sky_now(scene), now)
    # The card says it already.
    scene.events = [
        one for one in scene.events if not (isinstance(one, Told) and one.topic is Subject.WEATHER)
    ]
    card = show(scene, ShowWeather())
    card.lines += notes
    return card


def _end_spell(scene: Scene, order: SetWeather, action: ChangeWeather) -> list[str]:
    if action.temperature or action.hours is not None or action.days is not None:
        raise Refusal("“Natural” ends what you have set, and takes no temperature, hours or days.")
    for period in periods_with_changes(scene, period_of(order.start) + 1):
        record(scene, replace(order, start=start_of(period)))
    record(scene, order)
    return ["The weather goes its own way again."]


def _set(scene: Scene, order: SetWeather, action: ChangeWeather) -> list[str]:
    """Returns what the GM should know of how the order was taken."""
    _check_length(action)
    temperature, usual = _typed_temperature(scene, action.temperature), sky_now(scene).temperature
    kind = _local_storm(scene, usual) if order.kind == EXTREME else order.kind
    notes: list[str] = []
    if temperature is not None:
        kind, temperature, notes = _reconciled(scene, kind, temperature)
    hours = action.hours or (usual_hours(scene, kind) if kind and not action.days else 0)
    is_strange = bool(kind) and "strange" in scene.tables.weather[kind].all_tags
    needs_sky = not (is_strange or scene.land.terrain.weather)
    order = replace(order, kind=kind, hours=hours, temperature=temperature, needs_sky=needs_sky)
    record(scene, order)
    period = period_of(order.start)
    if action.days:
        _carry_on(scene, order, range(period + 1, period + 2 * action.days))
        notes.append(_how_it_ends(scene, start_of(period + 2 * action.days)))
    elif temperature is not None and not (hours or is_night(period)):
        # Or a cold day could have a warmer night.
        _carry_on(scene, replace(order, kind=""), range(period + 1, period + 2))
    if temperature is None:
        notes += _how_the_air_gives_way(scene, usual)
    return notes


def _how_it_ends(scene: Scene, ends: int) -> str:
    if ends in (known_until(scene), temperature_set_until(scene)):  # The card says so already.
        return "/weather set kind:natural ends it sooner."
    return f"This spell runs to {moment(scene, ends)}. /weather set kind:natural ends it."


def _check_length(action: ChangeWeather) -> None:
    if action.hours is not None and action.days is not None:
        raise Refusal("Give “hours” or “days”, not both.")
    if action.hours is not None and action.hours > PERIOD // HOUR:
        raise Refusal(
            f"Weather can be set for 1 to {PERIOD // HOUR} hours. For longer, give “days”."
        )
    if action.days is not None and not 1 <= action.days <= LONGEST_SPELL:
        raise Refusal(f"A spell lasts from 1 to {LONGEST_SPELL} days.")
    check_hours(action.hours)


def _typed_temperature(scene: Scene, typed: str) -> float | None:
    """To a whole degree of the campaign's own scale."""
    if not typed:
        return None
    if not scene.tables.has_temperatures:
        raise Refusal(
            linked(
                "This game has no temperatures: its heat and cold go by the climate. "
                "Change that with /gm scene, or bring either with /hazard."
            )
        )
    degrees = scene.units.temperature
    celsius = degrees.read(degrees.shown(scene.units.read_temperature(typed)))
    if not COLDEST <= celsius <= HOTTEST:
        raise Refusal(f"A temperature runs from {degrees(COLDEST)} to {degrees(HOTTEST)}.")
    return celsius


def _local_storm(scene: Scene, temperature: float | None) -> str:
    locale = present_locale(scene)
    storm = locale.coloured_by_season(locale.storm, period_of(scene.party.minute))
    return storm if temperature is None else form_at(scene.tables.weather, storm, temperature)


def _reconciled(scene: Scene, kind: str, temperature: float) -> tuple[str, float, list[str]]:
    """A typed temperature turns rain to snow, or back. Only weather with no other form moves it."""
    kinds, degrees, sky = scene.tables.weather, scene.units.temperature, sky_now(scene)
    asked = kind or (sky.kind if sky.is_set else "")
    if not asked:
        return kind, temperature, []
    name, form = kinds[asked].name.lower(), form_at(kinds, asked, temperature)
    if form != asked:
        note = f"At {degrees(temperature)}, the {name} comes as {kinds[form].name.lower()}."
        return form, temperature, [note]
    nearest = temperature_for(kinds[asked], temperature)
    note = f"There is no {name} at {degrees(temperature)}, so it is {degrees(nearest)}."
    return kind, nearest, [note] if nearest != temperature else []


def _how_the_air_gives_way(scene: Scene, usual: float | None) -> list[str]:
    sky = sky_now(scene)
    if usual is None or temperature_for(sky.weather, usual) == usual:
        return []
    moves = "falls" if "snow" in sky.weather.all_tags else "rises"
    was = scene.units.temperature(usual)
    return [f"The temperature {moves} from {was} to allow for the {sky.weather.name.lower()}."]


def _carry_on(scene: Scene, order: SetWeather, periods: range) -> None:
    """Nights stay colder than days."""
    first = period_of(order.start)
    drop = round(present_locale(scene).usual_in(first).night_drop)
    for period in periods:
        later = replace(order, start=start_of(period))
        if order.temperature is not None and is_night(period) != is_night(first):
            temperature = order.temperature + (-drop if is_night(period) else drop)
            kind = form_at(scene.tables.weather, order.kind, temperature)
            later = replace(later, kind=kind, temperature=temperature)
        record(scene, later)
