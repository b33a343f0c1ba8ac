"""The camp activity before sleep, and the downtime of a light rest."""

from collections.abc import Callable

from rules.dice.source import pick
from rules.hexes.knowledge import discover_site, look_around
from rules.nowhere.checks import try_task
from rules.nowhere.forage import search_for_food
from rules.nowhere.night_state import Repose
from rules.nowhere.orders import plan_of
from rules.nowhere.scene import NowhereScene
from rules.nowhere.stages import conscious
from rules.nowhere.state import Traveller

Pastime = Callable[[NowhereScene, Traveller, Repose], None]


def do_activities(scene: NowhereScene, rest: Repose) -> None:
    for who in conscious(scene):
        if activity := _ACTIVITIES.get(plan_of(scene, who).get("activity", "")):
            activity(scene, who, rest)


def do_downtime(scene: NowhereScene, who: Traveller, rest: Repose, downtime: str) -> None:
    _DOWNTIME[downtime](scene, who, rest)


def _cook(scene: NowhereScene, who: Traveller, rest: Repose) -> None:
    camp = scene.party.camp
    if not (camp and camp.fire and scene.held("food")):
        scene.tell(f"🍲 {who.name} cannot cook without a fire and food.")
        return
    rest.boons.append("hot-meal")
    scene.remember("feast", who)
    scene.tell(f"🍲 {who.name} cooks, and tomorrow looks better for it.")


def _craft(scene: NowhereScene, who: Traveller, _: Repose) -> None:
    if mended := -scene.stock("damaged-tent", -1, "mended"):
        scene.stock("tent", mended, "mended")
        scene.tell(f"🪡 {who.name} mends the tent.")
    else:
        scene.tell(f"🪡 {who.name} works on their gear.")


def _forage(scene: NowhereScene, who: Traveller, _: Repose) -> None:
    if "food" in scene.land.terrain.lacks:
        scene.tell(f"There is nothing here for {who.name} to forage.")
    else:
        search_for_food(scene, who, scene.tables.camping.forage, shown=False)


def _scout(scene: NowhereScene, who: Traveller, rest: Repose) -> None:
    rest.boons.append("scouted")
    site = ""
    if scene.party.position:
        look_around(scene, 1, "scouted")
        site = discover_site(scene)
    scene.tell(f"🔭 {who.name} scouts tomorrow's way{f' and finds {site}' if site else ''}.")


def _tend(scene: NowhereScene, who: Traveller, rest: Repose) -> None:
    conditions = scene.tables.conditions

    def treatable(one: Traveller) -> list[str]:
        return [key for key in one.conditions if conditions[key].cured_by == "tending"]

    def need(one: Traveller) -> int:
        return one.wounds - rest.sleepers[one.id].tended + len(treatable(one))

    named = plan_of(scene, who).get("patient")
    patient = max(
        scene.party.characters, key=lambda one: (need(one) > 0 and one.ref == named, need(one))
    )
    if need(patient) <= 0:
        scene.tell(f"🩹 {who.name} finds nobody in need of tending.", minor=True)
    elif try_task(scene, who, "tend-wounds").success:
        rest.sleepers[patient.id].tended += scene.tables.camping.tended_wounds
        cured = treatable(patient)
        for key in cured:
            del patient.conditions[key]
        scene.tell(
            f"🩹 {who.name} tends {patient.name}{', and the frostbite eases' * bool(cured)}."
        )
    else:
        scene.tell(f"🩹 {who.name} can do nothing for {patient.name} tonight.")


def _seek_insight(activity: str, icon: str) -> Pastime:
    def seek(scene: NowhereScene, who: Traveller, _: Repose) -> None:
        pastime = scene.tables.camping.activities[activity]
        if try_task(scene, who, activity).success:
            scene.tell(f"{icon} {pastime.name}: {who.name} gets an answer. The GM will tell it.")
            scene.tell_gm(f"{icon} {who.name}: {pick(scene.die('Prompt', who), pastime.prompts)}")
        else:
            scene.tell(f"{icon} {pastime.name}: nothing comes of it for {who.name}.")

    return seek


def _ease_drift(scene: NowhereScene, who: Traveller, cause: str) -> None:
    scene.change(who, "drift", -scene.tables.camping.drift_relief, cause)


def _study_species(scene: NowhereScene, who: Traveller, _: Repose) -> None:
    land, each = scene.land, scene.tables.camping.species_per_drift
    local = [*(land.domain.species if land.domain else ()), *land.terrain.species]
    unknown = [name for name in local if name not in who.species]
    if not unknown:
        scene.tell(f"🦋 {who.name} already knows everything that lives here.")
    elif try_task(scene, who, "study-species").success:
        who.species.append(pick(scene.die("Species", who), unknown))
        scene.tell(f"🦋 {who.name} documents a new species: {who.species[-1]}.")
        if len(who.species) % each == 0:
            _ease_drift(scene, who, f"{each} species")
    else:
        scene.tell(f"🦋 Nothing will hold still for {who.name}.")


def _map_domain(scene: NowhereScene, who: Traveller, _: Repose) -> None:
    key, name = scene.party.place.domain, scene.land.name
    needed = scene.tables.camping.sessions_per_map
    if not key or who.maps.get(key, 0) >= needed:
        scene.tell(f"🗺️ There is no unmapped domain here for {who.name}.")
    elif try_task(scene, who, "map-domain").success:
        who.maps[key] = who.maps.get(key, 0) + 1
        scene.tell(f"🗺️ {who.name} maps {name}: {who.maps[key]} of {needed} sheets done.")
        if who.maps[key] == needed:
            _ease_drift(scene, who, "a finished map")
    else:
        scene.tell(f"🗺️ {name} will not lie flat on {who.name}'s paper.")


def _meditate(scene: NowhereScene, who: Traveller, rest: Repose) -> None:
    if rest.kind == "short":
        scene.tell(f"🧘 A short rest is too brief for {who.name}'s meditation to ease Drift.")
    else:
        scene.tell(f"🧘 {who.name} sits with who they are.")
        _ease_drift(scene, who, "meditation")


def _train(scene: NowhereScene, who: Traveller, _: Repose) -> None:
    who.training += 1
    scene.tell(f"🤺 {who.name} trains: session {who.training}.")


def _socialise(scene: NowhereScene, who: Traveller, _: Repose) -> None:
    question = pick(scene.die("Prompt", who), scene.tables.camping.downtime["socialise"].prompts)
    scene.tell(f"💬 {who.name} asks: “{question}”")


_ACTIVITIES: dict[str, Pastime] = {
    "cook": _cook,
    "craft": _craft,
    "forage": _forage,
    "scout": _scout,
    "tend-wounds": _tend,
    "study": _seek_insight("study", "📚"),
    "commune": _seek_insight("commune", "🕯️"),
}
_DOWNTIME: dict[str, Pastime] = {
    "species": _study_species,
    "mapping": _map_domain,
    "meditate": _meditate,
    "train": _train,
    "socialise": _socialise,
}
