"""What becomes of a party when a part of play is switched off, or on again."""

from rules.core.game_time import DAY, MORNING
from rules.core.schema.tables import Parts
from rules.core.schema.travel import USUAL_PACE
from rules.core.state.character import Character
from rules.core.state.night import RestUnderWay
from rules.core.state.road import Happening
from rules.engine.body import cure
from rules.engine.game import GameScene
from rules.engine.goods.load_text import load_line
from rules.engine.goods.purse import money, pay_in
from rules.engine.hardship.needs import day_begun, forget_wants
from rules.engine.night.camp import is_safe, is_watched
from rules.engine.pauses.awaited_rolls import ask_afresh
from rules.engine.road.navigation import keep_to_the_way


def adapt(scene: GameScene, before: Parts) -> None:
    """No penalty outlasts its part, and nothing is owed for the time that a part was off."""
    now, journey = scene.tables.parts, scene.party.journey
    if before.needs and not now.needs:
        _drop_needs(scene)
    if now.needs and not before.needs:
        _take_up_needs(scene)
    if now.sleep != before.sleep:
        _forget_missed_sleep(scene, scene.party.characters)
    if before.navigation and not now.navigation:
        _find_the_way(scene)
    if before.encounters and not now.encounters:
        _call_off(scene, "encounter", "trouble", "danger")
    if before.hazards and not now.hazards:
        _call_off(scene, "hazard")
    if scene.party.rest and not now.encounters:
        scene.party.rest.encounter_at = None
    if now.load and not before.load:
        _take_up_load(scene)
    ask_afresh(scene)
    if journey and not now.has(scene.tables.paces[journey.pace].part):
        journey.pace = USUAL_PACE
        scene.tell(f"The journey goes on at {scene.tables.paces[USUAL_PACE].name.lower()} pace.")


def catch_up(scene: GameScene, who: Character) -> None:
    """For someone who may have been out of play when a part was switched."""
    parts = scene.tables.parts
    if not parts.needs:
        forget_wants(scene)
    if not parts.sleep:
        _forget_missed_sleep(scene, [who])
    if parts.load:
        pay_in(scene, [who])


def _drop_needs(scene: GameScene) -> None:
    party = scene.party
    forget_wants(scene)
    party.perishable = []
    if party.camp:
        party.camp.fire = True
    if rest := _night_under_way(scene):
        rest.safe = is_safe(scene)
    if rest and party.camp:
        watched = is_watched(scene, rest.sleepers)
        rest.quality = scene.game.camping.quality(scene, party.camp, watched=watched)


def _take_up_needs(scene: GameScene) -> None:
    """A night that has begun is finished on the old terms."""
    party, rest = scene.party, _night_under_way(scene)
    if rest:
        rest.soaked = True
    if rest or party.minute % DAY < MORNING:
        party.fed_day = day_begun(party.minute)


def _take_up_load(scene: GameScene) -> None:
    pay_in(scene, scene.party.characters)
    scene.tell(f"💰 Purse {money(scene, scene.party.purse)}")
    scene.tell(load_line(scene))


def _night_under_way(scene: GameScene) -> RestUnderWay | None:
    rest = scene.party.rest
    return rest if rest and rest.kind != "short" else None


def _forget_missed_sleep(scene: GameScene, among: list[Character]) -> None:
    for who in among:
        who.awake = 0
        scene.change(who, "sleeplessness", -who["sleeplessness"], "")
        for key in [key for key in who.conditions if scene.tables.conditions[key].slept_off]:
            cure(scene, who, key)
        scene.game.suffering.forget_missed_sleep(scene, who)


def _find_the_way(scene: GameScene) -> None:
    party = scene.party
    if party.march.astray and not party.position:
        scene.tell("🧭 The party finds its way again.")
    # These two come only of being lost.
    _call_off(scene, "trouble", "danger")
    keep_to_the_way(scene)


def _call_off(scene: GameScene, *happenings: Happening) -> None:
    """What the road had in store, and has not sprung yet."""
    for leg in filter(None, (scene.party.leg, scene.party.leg.broken_off)):
        for what in happenings:
            leg.due.pop(what, None)
            leg.rolls.pop(what, None)
