"""Filling the skins, melting ice, and boiling what is foul."""

from rules.core.actions.road import Forage, Purify
from rules.core.card import Card, Offer
from rules.core.events import Rolled
from rules.core.game_time import day_of
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.schema.travel import Search
from rules.core.state.character import Character
from rules.core.state.party import C
from rules.core.switched_off import refuse_if_off
from rules.engine.body import check_able, why_down
from rules.engine.checks import try_task
from rules.engine.game import GameScene
from rules.engine.goods.stores import FOUL_WATER, boil, fill_up, gather, unboiled
from rules.engine.hardship.needs import drink
from rules.engine.time.clock import run_errand
from rules.world.looks import is_snow_lying


def spare_hand(scene: Scene[C]) -> C:
    """The actor's character who has been free longest, for a chore that serves the whole party."""
    since, skill = scene.party.free_since, scene.tables.checks.usual_skill

    def busyness(who: Character) -> tuple[bool, int, int]:
        return bool(why_down(scene, who)), max(who.free_at, since), -who[skill]

    return check_able(scene, min(scene.playable(), key=busyness))


def fill(scene: Scene, item: str, cause: str = "found") -> None:
    if item == "water":
        scene.stock(FOUL_WATER, -unboiled(scene), "poured away")
        for who in scene.party.characters:
            drink(scene, who)
    fill_up(scene, item, cause)


def draw(scene: Scene, who: Character, rule: Search, result: Rolled, *, is_sound: bool) -> None:
    if is_sound and "foul" not in scene.land.tags:
        scene.tell(f"💧 {who.name} finds sweet water, and fills every skin.")
        fill(scene, "water")
    elif result.success:
        scene.tell(f"💧 {who.name} fills every skin, but this water must be boiled.")
        fill(scene, FOUL_WATER)
    elif not result.critical:
        gather(scene, FOUL_WATER, scene.roll(rule.finds, "water-found", who), "found")
        scene.tell(f"💧 {who.name} finds only a foul puddle. Boil it, or risk poison.")
    else:
        scene.tell(f"💧 {who.name} finds no water at all.")


def _frozen_water(scene: Scene) -> str:
    """What there is to melt, if anything."""
    if "icebound" in scene.land.tags:
        return "ice"
    return "snow" if scene.tables.seasons.snow_gives_water and is_snow_lying(scene) else ""


def can_melt(scene: Scene) -> bool:
    is_lit = scene.party.melted_day == day_of(scene.party.minute)
    has_fuel = scene.held("fuel") >= scene.tables.foraging.melting_fuel
    return bool(_frozen_water(scene)) and (is_lit or has_fuel)


def melt_ice(scene: Scene, who: Character) -> None:
    party, frozen = scene.party, _frozen_water(scene)
    if party.melted_day != day_of(party.minute):
        party.melted_day = day_of(party.minute)
        scene.stock("fuel", -scene.tables.foraging.melting_fuel, f"melting {frozen}")
    scene.tell(f"💧 {who.name} melts {frozen} until every skin is full.")
    fill(scene, "water")


def _fuel_to_boil(scene: Scene) -> float:
    return 0 if "fuel" in scene.land.free else scene.tables.foraging.boiling_fuel


def can_boil(scene: Scene) -> bool:
    camp = scene.party.camp
    has_fire = bool(camp and camp.fire) or scene.held("fuel") >= _fuel_to_boil(scene)
    return has_fire and unboiled(scene) > 0 and not scene.is_adrift


def boil_on_a_fire(scene: GameScene, who: Character) -> None:
    if (camp := scene.party.camp) and camp.fire:
        boil(scene)
    elif try_task(scene, who, "start-fire", shown=True).success:
        scene.stock("fuel", -_fuel_to_boil(scene), "boiling")
        boil(scene)
        run_errand(scene, [who], scene.tables.foraging.boiling_minutes)
    else:
        scene.tell("The fire will not catch.")
        run_errand(scene, [who], scene.tables.camping.relight_minutes)


def purify(scene: GameScene, _: Purify) -> Card:
    refuse_if_off(scene, "needs")
    who = spare_hand(scene)
    if not unboiled(scene):
        raise Refusal("There is no unboiled water.")
    if not can_boil(scene):
        raise Refusal("Boiling water takes fuel.", Offer("Gather fuel", Forage("fuel"), main=True))
    boil_on_a_fire(scene, who)
    again = [Offer("Try again", Purify())] if unboiled(scene) else []
    return Card(f"♨️ {who.name} boils the water", offers=again, steps=True)
