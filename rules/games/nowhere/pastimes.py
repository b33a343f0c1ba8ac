"""The camp activity before sleep, and the downtime of a light rest."""

from collections.abc import Callable

from rules.core.dice.source import pick
from rules.core.events import Subject
from rules.core.game_time import duration
from rules.core.state.night import RestUnderWay
from rules.core.words import counted
from rules.engine.body import able, cure, why_down
from rules.engine.checks import try_task
from rules.engine.errands.forage import search
from rules.engine.night.camp import plan_of
from rules.games.nowhere.state import WOUNDS, Campsite, NowhereScene, Traveller
from rules.roll_tables.collection import stand_in
from rules.world.maps.knowledge import discover_site, scout_around

Activity = Callable[[NowhereScene, Traveller, Campsite], None]
Downtime = Callable[[NowhereScene, Traveller, RestUnderWay], None]


def do_activities(scene: NowhereScene, camp: Campsite) -> None:
    if camp.evening_spent:
        return
    camp.evening_spent = True
    for who in able(scene):
        key = plan_of(scene, who).get("activity", "")
        if key in _ACTIVITIES and scene.tables.parts.has(scene.tables.camping.activities[key].part):
            _ACTIVITIES[key](scene, who, camp)


def do_downtime(scene: NowhereScene, who: Traveller, rest: RestUnderWay, key: str) -> None:
    """A rest has room for one session, and shorter ones add up to it."""
    pastime, spent = scene.tables.camping.downtime[key], who.begun.pop(key, 0)
    spent += rest.sleepers[who.id].minutes
    if spent >= pastime.session_minutes:
        _DOWNTIME[key](scene, who, rest)
    else:
        who.begun[key] = spent
        left = duration(pastime.session_minutes - spent)
        scene.tell(f"{who.name} makes a start ({pastime.name.lower()}), with {left} to go.")


def why_idle(scene: NowhereScene, camp: Campsite, who: Traveller, key: str) -> str:
    """What would make a pastime come to nothing tonight, whatever the dice."""
    match key:
        case "cook" if lack := _lack_for_cooking(scene, camp):
            return f"it needs {lack}"
        case "craft" if not scene.held("damaged-tent") and scene.held("materials") < 1:
            return "there are no materials, and nothing is torn"
        case "forage" if "food" in scene.land.lacks:
            return "there is no food here"
        case "tend-wounds" if not patients(scene):
            return "nobody needs it"
        case "species" if not _species_here(scene, who, known=False):
            return "nothing new lives here"
        case "seek" if not _species_here(scene, who, known=True):
            return "nothing documented lives here"
        case "mapping" if not _is_unmapped(scene, who):
            return "there is no unmapped domain here"
    return ""


def _craft(scene: NowhereScene, who: Traveller, _: object) -> None:
    """Repairs come first. Any other work takes materials, and the GM says what it has made."""
    if mended := -scene.stock("damaged-tent", -1, "mended"):
        scene.stock("tent", mended, "mended")
        scene.tell(f"🪡 {who.name} mends the tent.")
    elif scene.held("materials") < 1:
        scene.tell(f"🪡 With no materials, {who.name} only sees to their gear.", Subject.ROUTINE)
    else:
        scene.stock("materials", -1, "crafting")
        who.crafting += 1
        scene.tell(f"🪡 {who.name} crafts: session {who.crafting}.", Subject.ROUTINE)


def work_on_project(scene: NowhereScene, who: Traveller) -> None:
    """A whole day in camp gives a crafter time for a major piece of work."""
    is_crafting = plan_of(scene, who).get("activity") == "craft" and not why_down(scene, who)
    if is_crafting and scene.held("materials") >= 1:
        scene.stock("materials", -1, "crafting")
        who.crafting += 1
        scene.tell(f"🪡 {who.name} gives the day to a major project.", Subject.ROUTINE)
        scene.tell_gm(f"🪡 {who.name} has spent a day on a major project. What comes of it?")


def _gather(scene: NowhereScene, who: Traveller, _: Campsite) -> None:
    if try_task(scene, who, "gather-materials").success:
        found = scene.roll(scene.tables.camping.forage, "materials-found", who)
        scene.stock("materials", found, "gathered")
        scene.tell(f"🧺 {who.name} gathers {counted(found, 'lot')} of materials.", Subject.ROUTINE)
    else:
        scene.tell(f"🧺 {who.name} finds nothing worth carrying.", Subject.ROUTINE)


def _lack_for_cooking(scene: NowhereScene, camp: Campsite) -> str:
    if not camp.fire:
        return "a fire"
    return "" if scene.held("food") else "food"


def _cook(scene: NowhereScene, who: Traveller, camp: Campsite) -> None:
    if lack := _lack_for_cooking(scene, camp):
        scene.tell(f"🍲 {who.name} cannot cook without {lack}.", Subject.ROUTINE)
        return
    camp.boons.append("hot-meal")
    scene.remember("feast", who)
    scene.tell(f"🍲 {who.name} cooks a hot meal, which lifts tomorrow's morale.", Subject.ROUTINE)


def _forage(scene: NowhereScene, who: Traveller, _: Campsite) -> None:
    if "food" in scene.land.lacks:
        scene.tell(f"There is nothing here for {who.name} to forage.")
    else:
        search(scene, [who], "food", finds=scene.tables.camping.forage, shown=False)


def _scout(scene: NowhereScene, who: Traveller, camp: Campsite) -> None:
    camp.boons.append("scouted")
    if scene.party.dungeon:
        site = ""
    elif scene.party.position:
        scout_around(scene)
        site = discover_site(scene)
    else:
        site = stand_in(scene, "sites")
    scene.tell(
        f"🔭 {who.name} scouts tomorrow's way{f' and finds {site}' if site else ''}.",
        Subject.DISCOVERY if site else Subject.ROUTINE,
    )


def _treatable(scene: NowhereScene, who: Traveller) -> list[str]:
    return [key for key in who.conditions if scene.tables.conditions[key].cured_by == "tending"]


def patients(scene: NowhereScene) -> list[Traveller]:
    """Those whom tending would help, the worst hurt first."""
    need = {who.id: who.wounds + len(_treatable(scene, who)) for who in scene.party.characters}
    return sorted((w for w in scene.party.characters if need[w.id]), key=lambda w: -need[w.id])


def _tend(scene: NowhereScene, who: Traveller, _: Campsite) -> None:
    if not (hurt := patients(scene)):
        scene.tell(f"🩹 {who.name} finds nobody in need of tending.", minor=True)
        return
    named = plan_of(scene, who).get("patient")
    patient = next((one for one in hurt if one.ref == named), hurt[0])
    whom = "their own hurts" if patient is who else patient.name
    if not try_task(scene, who, "tend-wounds").success:
        scene.tell(f"🩹 {who.name} can do nothing for {whom} tonight.", Subject.ROUTINE)
        return
    scene.tell(f"🩹 {who.name} tends {whom}.", Subject.ROUTINE)
    worst = max(WOUNDS, key=patient.__getitem__)
    scene.change(patient, worst, -scene.tables.camping.tended_wounds, "tended")
    for key in _treatable(scene, patient):
        cure(scene, patient, key)


def _next_prompt(scene: NowhereScene, pastime: str, prompts: list[str]) -> str:
    """Each campaign goes through them all, in an order of its own, before any comes again."""
    asked = scene.party.prompts_asked.get(pastime, 0)
    scene.party.prompts_asked[pastime] = asked + 1
    order = scene.dice("prompt", pastime)
    return sorted(prompts, key=lambda _: order(1000))[asked % len(prompts)]


def _seek_insight(activity: str, icon: str, does: str) -> Activity:
    def seek(scene: NowhereScene, who: Traveller, _: Campsite) -> None:
        if try_task(scene, who, activity).success:
            prompts = scene.tables.camping.activities[activity].prompts
            scene.tell(f"{icon} {who.name} {does}, and learns something. The GM will say what.")
            scene.tell_gm(f"{icon} {who.name} {does}. {_next_prompt(scene, activity, prompts)}")
        else:
            scene.tell(f"{icon} {who.name} {does}, and is none the wiser.", Subject.ROUTINE)

    return seek


def _ease_drift(scene: NowhereScene, who: Traveller, cause: str) -> None:
    scene.change(who, "drift", -scene.tables.camping.drift_relief, cause)


def _species_here(scene: NowhereScene, who: Traveller, *, known: bool) -> list[str]:
    """What lives on the land above is not found in a dungeon."""
    if scene.party.dungeon:
        return []
    place, tables = scene.party.place, scene.tables
    domain = tables.domains.get(place.domain)
    local = [*(domain.species if domain else ()), *tables.terrains[place.terrain].species]
    return [name for name in local if (name in who.species) == known]


def _find_known_species(scene: NowhereScene, who: Traveller, _: RestUnderWay) -> None:
    """Something that they have documented, and materials from it for recipes and potions."""
    known = _species_here(scene, who, known=True)
    if not known:
        scene.tell(f"🦋 Nothing that {who.name} has documented lives here.", Subject.ROUTINE)
    elif try_task(scene, who, "study-species").success:
        species = pick(scene.die("species", who), known)
        scene.stock("materials", 1, species)
        scene.tell(f"🦋 {who.name} finds {species} again, and gathers from it.", Subject.ROUTINE)
    else:
        scene.tell(f"🦋 {who.name} looks for old acquaintances in vain.", Subject.ROUTINE)


def _study_species(scene: NowhereScene, who: Traveller, _: RestUnderWay) -> None:
    each = scene.tables.camping.species_per_drift
    unknown = _species_here(scene, who, known=False)
    if not unknown:
        scene.tell(f"🦋 {who.name} already knows everything that lives here.", Subject.ROUTINE)
    elif try_task(scene, who, "study-species").success:
        who.species.append(pick(scene.die("species", who), unknown))
        scene.tell(
            f"🦋 {who.name} documents species {len(who.species)}: {who.species[-1]}.",
            Subject.ROUTINE,
        )
        if len(who.species) % each == 0:
            _ease_drift(scene, who, f"{each} species")
    else:
        scene.tell(f"🦋 Nothing will hold still for {who.name}.", Subject.ROUTINE)


def _is_unmapped(scene: NowhereScene, who: Traveller) -> bool:
    domain = scene.party.place.domain
    return bool(domain) and who.maps.get(domain, 0) < scene.tables.camping.sessions_per_map


def _map_domain(scene: NowhereScene, who: Traveller, _: RestUnderWay) -> None:
    key, name = scene.party.place.domain, scene.land.name
    needed = scene.tables.camping.sessions_per_map
    if not _is_unmapped(scene, who):
        scene.tell(f"🗺️ There is no unmapped domain here for {who.name}.", Subject.ROUTINE)
    elif try_task(scene, who, "map-domain").success:
        who.maps[key] = who.maps.get(key, 0) + 1
        scene.tell(
            f"🗺️ {who.name} maps {name}: {who.maps[key]} of {needed} sheets done.", Subject.ROUTINE
        )
        if who.maps[key] == needed:
            _ease_drift(scene, who, "a finished map")
    else:
        scene.tell(f"🗺️ {name} will not lie flat on {who.name}'s paper.", Subject.ROUTINE)


def _meditate(scene: NowhereScene, who: Traveller, rest: RestUnderWay) -> None:
    if rest.kind == "short":
        scene.tell(
            f"🧘 A short rest is too brief for {who.name}'s meditation to ease Drift.",
            Subject.ROUTINE,
        )
    else:
        scene.tell(f"🧘 {who.name} sits with who they are.", Subject.ROUTINE)
        _ease_drift(scene, who, "meditation")


def _train(scene: NowhereScene, who: Traveller, _: RestUnderWay) -> None:
    who.training += 1
    scene.tell(f"🤺 {who.name} trains: session {who.training}.", Subject.ROUTINE)


def _socialise(scene: NowhereScene, who: Traveller, _: RestUnderWay) -> None:
    question = _next_prompt(scene, "socialise", scene.tables.camping.downtime["socialise"].prompts)
    scene.tell(f"💬 {who.name} asks: “{question}”", Subject.ROUTINE)


_ACTIVITIES: dict[str, Activity] = {
    "cook": _cook,
    "craft": _craft,
    "gather": _gather,
    "forage": _forage,
    "scout": _scout,
    "tend-wounds": _tend,
    "study": _seek_insight("study", "📚", "studies late"),
    "commune": _seek_insight("commune", "🕯️", "calls to the spirits"),
}
_DOWNTIME: dict[str, Downtime] = {
    "species": _study_species,
    "seek": _find_known_species,
    "craft": _craft,
    "mapping": _map_domain,
    "meditate": _meditate,
    "train": _train,
    "socialise": _socialise,
}
