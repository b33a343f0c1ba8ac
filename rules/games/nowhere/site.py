"""Setting up camp and improving it, and the quality that it adds up to."""

from rules.core.action import Action, Takes
from rules.core.actions.road import Forage
from rules.core.card import Card, Offer
from rules.core.events import Subject
from rules.core.game_time import HOUR
from rules.core.refusal import Refusal
from rules.core.switched_off import refuse_if_off
from rules.engine.body import able
from rules.engine.camping.camp_panel import open_camp, redrawn
from rules.engine.checks import best_at, try_task
from rules.engine.errands.water import spare_hand
from rules.engine.goods.stores import boil
from rules.engine.night.camp import is_dangerous
from rules.engine.night.sleep import is_time_to_sleep, usual_bedtime
from rules.engine.time.clock import pass_time, run_errand
from rules.games.nowhere.state import Campsite, NowhereScene, Traveller
from rules.world.weather.sky import sky_at


class Improve(Action, takes=Takes.AN_ERRAND, on_panel=True):
    part: str


def pitch(scene: NowhereScene, *, at_once: bool, patiently: bool) -> Campsite:
    """The collapsed and the adrift make no camp. With a whole day, the fire always takes."""
    party, camp = scene.party, scene.party.camp
    if "indoors" in scene.land.tags:
        camp = camp or Campsite(made=party.minute)
        _burn(scene, camp)
    elif scene.is_adrift or not able(scene):
        camp = camp or Campsite(
            made=party.minute, good_site=False, fire=not scene.tables.parts.needs
        )
    else:
        is_new = camp is None
        camp = camp or _set_up(scene, at_once=at_once)
        if patiently and not camp.fire:
            _burn(scene, camp)
        elif is_new and not cannot_light(scene):
            _light_fire(scene, camp, best_at(scene, "start-fire"))
    return camp


def _set_up(scene: NowhereScene, *, at_once: bool) -> Campsite:
    """Find a site, and raise what shelter there is."""
    rule = scene.tables.camping
    site = try_task(scene, best_at(scene, "find-camp"), "find-camp")
    if not site.success:
        scene.tell("⛺ The only site to be found is exposed.", Subject.ROUTINE)
    pass_time(scene, 0 if at_once else rule.setup_minutes)
    if not scene.has_shelter:
        builder = best_at(scene, "build-shelter")
        _build_shelter(scene, builder, 0 if at_once else rule.shelter_minutes)
    return Campsite(made=scene.party.minute, good_site=site.success)


def _build_shelter(scene: NowhereScene, who: Traveller, minutes: int) -> None:
    built = try_task(scene, who, "build-shelter", shown=True).success
    if minutes:
        run_errand(scene, [who], minutes)
    scene.party.lean_to = built
    outcome = f"{who.name} builds a lean-to." if built else f"{who.name}'s shelter falls down."
    scene.tell(outcome, Subject.ROUTINE)


def cannot_light(scene: NowhereScene) -> str:
    if scene.is_adrift:
        return "No fire can be lit in the water."
    if not (able(scene) or "indoors" in scene.land.tags):
        return "Nobody is on their feet to light a fire."
    has_fuel = "fuel" in scene.land.free or scene.held("fuel") >= scene.tables.camping.fuel
    return "" if has_fuel else "There is no fuel for a fire."


def _light_fire(scene: NowhereScene, camp: Campsite, who: Traveller) -> None:
    """In land that is its own stove, a fire takes neither fuel nor a roll."""
    is_given = "warm" in scene.land.tags or not scene.tables.parts.needs
    if is_given or try_task(scene, who, "start-fire").success:
        _burn(scene, camp)
    else:
        scene.tell("🔥 The fire will not catch.", Subject.ROUTINE)


def _burn(scene: NowhereScene, camp: Campsite) -> None:
    camp.fire = True
    if "fuel" not in scene.land.free:
        scene.stock("fuel", -scene.tables.camping.fuel, "")
    if scene.tables.parts.needs:
        boil(scene)


def quality_of(scene: NowhereScene, camp: Campsite, *, watched: bool) -> str:
    if "bastion" in scene.land.tags:
        return "bastion"
    if scene.has_shelter and camp.fire:
        return "fortified" if camp.wards and watched else "comfortable"
    return "basic" if scene.has_shelter or camp.fire else "desperate"


def bars_mode(scene: NowhereScene, mode: str, *, all_day: bool = False) -> str:
    """Why nobody can rest so here, if they can't."""
    if mode == "light":
        return ""
    tags, name = scene.land.tags, f"{mode.capitalize()} rest"
    if not scene.has_shelter:
        return f"{name} needs shelter."
    if "threatened" in tags or (mode == "deep" and is_dangerous(scene)):
        return f"{name} is impossible with danger so close."
    if scene.party.dungeon and is_dangerous(scene):
        return f"{name} needs a room that the GM has called safe."
    if mode == "heavy":
        return ""
    if "noisy" in tags:
        return f"{name} needs quiet, and this place is noisy."
    if storm := _loud_weather(scene, _bedtime(scene, all_day=all_day)):
        return f"{name} needs quiet, and the {storm} is too loud."
    return ""


def _bedtime(scene: NowhereScene, *, all_day: bool) -> int:
    camp, now = scene.party.camp, scene.party.minute
    if camp and camp.bedtime >= now:
        return camp.bedtime
    return usual_bedtime(now) if all_day or is_time_to_sleep(scene) else now


def _loud_weather(scene: NowhereScene, minute: int) -> str:
    """Any that falls in the hours of a sleep that begins then."""
    ends = minute + scene.tables.resting.long_hours * HOUR
    while minute < ends and not scene.party.dungeon:
        sky = sky_at(scene, minute)
        if "loud" in sky.weather.all_tags:
            return sky.weather.name.lower()
        minute = sky.until
    return ""


def improve(scene: NowhereScene, action: Improve) -> Card:
    if action.part in ("shelter", "fire"):
        refuse_if_off(scene, "needs")
    party, who, rule = scene.party, spare_hand(scene), scene.tables.camping
    if action.part == "shelter":
        if scene.has_shelter:
            raise Refusal("The party already has shelter.")
        if scene.is_adrift:
            raise Refusal("No shelter can be built in the water.")
        _build_shelter(scene, who, rule.shelter_minutes)
    elif open_camp(scene) and party.camp:
        (_tend_fire if action.part == "fire" else _set_wards)(scene, party.camp, who)
    if party.camp and party.camp.open:
        return redrawn(scene)
    title = "Building shelter" if action.part == "shelter" else "The camp has gone cold"
    return Card(f"⛺ {title}", steps=True)


def _tend_fire(scene: NowhereScene, camp: Campsite, who: Traveller) -> None:
    if camp.fire:
        raise Refusal("The fire is already lit.")
    if reason := cannot_light(scene):
        raise Refusal(reason, *[Offer("Gather fuel", Forage("fuel"))] * (not scene.is_adrift))
    scene.tell(f"{who.name} sees to the fire.")
    _light_fire(scene, camp, who)
    run_errand(scene, [who], scene.tables.camping.relight_minutes)


def _set_wards(scene: NowhereScene, camp: Campsite, _: Traveller) -> None:
    if camp.wards:
        raise Refusal("The wards are already set.")
    if not scene.held("warding-kit"):
        raise Refusal("Wards take a warding kit.")
    camp.wards = True
    pass_time(scene, scene.tables.camping.wards_minutes)
