"""Heat, cold, storms and bad air: who is exposed to what, and for how long."""

from rules.core.game_time import DAY, HOUR, next_time
from rules.core.scene import Scene
from rules.core.schema.harm import Exposure
from rules.core.state.character import Character
from rules.engine.body import afflict
from rules.engine.extremes import exposure_at
from rules.engine.game import GameScene
from rules.engine.goods.stores import has_water
from rules.engine.hardship.harm import face
from rules.world.weather.sky import sky_at, sky_now

Threats = dict[int, list[str]]
"""The hazards that each character is exposed to."""
USUAL_INTERVAL = HOUR
SETTLED = 4 * HOUR
"""A halt of this long counts as being in camp."""
WARMING = HOUR
"""A march of this long undoes a halt of any length."""
MIDDAY = range(11 * HOUR, 15 * HOUR)


def climate_at(scene: Scene, minute: int) -> Exposure | None:
    return scene.tables.exposures.get(exposure_at(scene, minute))


def is_midday_heat(scene: Scene, minute: int) -> bool:
    return minute % DAY in MIDDAY and bool((rule := climate_at(scene, minute)) and rule.midday)


def walk_off_halt(scene: Scene, walked: int) -> None:
    """A few steps do not start the hours at a halt afresh."""
    party = scene.party
    halted = min(SETTLED, party.minute - walked - party.halted_at)
    party.halted_at = party.minute - max(0, halted - walked * SETTLED // WARMING)


def threats_at(scene: GameScene, minute: int) -> Threats:
    party, land = scene.party, scene.land
    storm = "" if party.dungeon else sky_at(scene, minute).weather.hazard
    climate = climate_at(scene, minute)
    if not (climate or storm or land.constant or scene.imposed):
        return {}
    threats = {}
    spares = scene.tables.hazards[climate.bare].spares if climate else ""
    # Those who need no protection are last in line for it.
    people = sorted(party.people, key=lambda who: who[spares]) if spares else party.people
    for rank, who in enumerate(people):
        imposed, outdoors = scene.imposed.get(who.id, ""), who.id in scene.outdoors
        hazards = [*land.constant, imposed]
        if climate and not (imposed and _is_heat_or_cold(scene, imposed)):
            hazards.append(_weathering(scene, who, climate, rank, minute))
        if outdoors or not scene.has_shelter:
            hazards.append(storm)
        threats[who.id] = [*filter(None, dict.fromkeys(hazards))]
    return threats


def soak(scene: GameScene) -> bool:
    """Test those who sleep in the open, if the land or the sky is wet. Returns whether it is."""
    rain = "" if scene.party.dungeon else sky_now(scene).weather.unsheltered
    hazards = [*filter(None, dict.fromkeys([*scene.land.unsheltered, rain]))]
    for key in hazards:
        for who in scene.party.people:
            face(scene, who, key)
    return bool(hazards)


def _is_heat_or_cold(scene: Scene, hazard: str) -> bool:
    """The GM's heat or cold stands in for the climate's, so that one harm is charged once."""
    return any(hazard in (rule.partly, rule.bare) for rule in scene.tables.exposures.values())


def _weathering(scene: GameScene, who: Character, rule: Exposure, rank: int, minute: int) -> str:
    """The hazard that matches how well `who` is protected. Clothing goes to the first in line."""
    party, outdoors = scene.party, who.id in scene.outdoors
    clothed = rank < scene.held(rule.clothing)
    if rule.essential and not clothed:
        return rule.bare
    if scene.is_indoors and not outdoors:
        return ""
    is_midday = rule.midday and minute % DAY in MIDDAY
    lies_up_in_shade = is_midday and party.journey and scene.has_shelter
    in_camp = party.camp or party.rest or minute >= party.halted_at + SETTLED
    if not rule.partly:
        is_settled = bool(in_camp) and not outdoors
        return "" if clothed or _is_kept_from(scene, who, rule, rank, is_settled) else rule.bare
    if (in_camp or lies_up_in_shade) and not outdoors:
        return _in_camp(scene, rule, clothed=clothed or rank < scene.held(rule.bedding))
    if not clothed:
        return rule.bare
    is_thirsty = rule.needs == "water" and who["thirst"]
    return rule.partly if is_thirsty or (is_midday and scene.is_marching) else ""


def _is_kept_from(scene: Scene, who: Character, rule: Exposure, rank: int, in_camp: bool) -> bool:
    """By anything but clothing, where one protection is enough."""
    if who[scene.tables.hazards[rule.bare].spares]:
        return True
    if in_camp and rank < scene.held(rule.bedding):
        return True
    if rule.needs == "water":
        return has_water(scene) or (in_camp and scene.has_shelter)
    return rule.needs == "fire" and in_camp and bool(scene.party.camp and scene.party.camp.fire)


def _in_camp(scene: Scene, rule: Exposure, *, clothed: bool) -> str:
    camp = scene.party.camp
    fire = rule.needs == "fire" and camp is not None and camp.fire
    sheltered = bool(scene.held(rule.shelter)) if rule.shelter else scene.has_shelter
    if sheltered and (fire or rule.needs == "water"):
        return ""
    return rule.partly if sheltered or fire or clothed else rule.bare


def next_exposure(scene: GameScene, threats: Threats, latest: int) -> int:
    """When someone is next tested, or next needs other protection."""
    party, hazards, now = scene.party, scene.tables.hazards, scene.party.minute
    changes = party.halted_at + SETTLED, next_time(now, MIDDAY.start), next_time(now, MIDDAY.stop)
    latest = min(latest, *[minute for minute in changes if minute > now])
    for who in party.characters:
        for key in threats.get(who.id, ()):
            every, had = hazards[key].every or USUAL_INTERVAL, who.exposure.get(key, 0)
            left = every - (had % every if hazards[key].rises else had)
            latest = min(latest, now + max(1, left))
    return latest


def endure(scene: GameScene, threats: Threats, minutes: int) -> None:
    tables = scene.tables
    for who in scene.party.characters:
        exposed = threats.get(who.id, ())
        if not (exposed or who.exposure):
            continue
        # Exposure wears off no faster than it builds, so a moment's relief dodges no test.
        fading = {key: had - minutes for key, had in who.exposure.items() if had > minutes}
        who.exposure = fading | {key: who.exposure.get(key, 0) + minutes for key in exposed}
        for key in exposed:
            hazard = tables.hazards[key]
            lingering = hazard.failure.condition
            if lingering in who.conditions and tables.conditions[lingering].while_exposed:
                afflict(scene, who, lingering)
            tests, since = divmod(who.exposure[key], hazard.every or USUAL_INTERVAL)
            if tests and not hazard.rises:
                who.exposure[key] = 0
                face(scene, who, key)
            elif tests and not since:
                face(scene, who, key, hazard.target and hazard.target + hazard.rises * (tests - 1))
