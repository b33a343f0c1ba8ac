"""The day's food and water, and going without."""

from collections.abc import Collection, Sequence

from rules.core.events import Subject
from rules.core.game_time import DAY, MORNING, day_of
from rules.core.scene import Scene
from rules.core.schema.harm import Stage
from rules.core.state.character import Character
from rules.core.words import listed, number
from rules.engine.body import needs_in_force, stage_at
from rules.engine.game import GameScene
from rules.engine.goods.stores import (
    FOUL_WATER,
    appetite,
    food_ration,
    mouths_to_feed,
    refill_skins,
    unboiled,
)
from rules.engine.hardship.death import ask_about_death
from rules.engine.hardship.harm import face


def day_begun(minute: int) -> int:
    """Meals at night are counted in days that run from one morning to the next."""
    return (minute - MORNING) // DAY


def is_supper_owed(scene: Scene) -> bool:
    """In a game that eats at night. In town it costs nothing to make up for a poor one."""
    if scene.tables.body.meals_at != "night" or not scene.tables.parts.needs:
        return False
    return scene.party.fed_day < day_begun(scene.party.minute) or scene.land.is_settlement


def note_toil(scene: Scene) -> None:
    """A day marched through hard going is paid for at the next meal."""
    party, factor = scene.party, scene.land.terrain.food_factor
    if factor != 1 and party.toil_day != day_of(party.minute) and scene.tables.parts.needs:
        party.toil_day = day_of(party.minute)
        party.toil_owed.append(factor)


def take_meals(scene: GameScene, day: int, found: Collection[str] = ()) -> None:
    """Whole rations go to whoever has gone longest without. What is `found` costs nothing."""
    party, free = scene.party, {*scene.land.free, *found}
    party.fed_day = day
    if not scene.tables.parts.needs:
        # Undo, a roster or a raising can bring back someone who was hungry before the switch.
        forget_wants(scene)
        return
    mouths = mouths_to_feed(scene)
    toil = party.toil_owed.pop(0) if party.toil_owed else 1
    refill_skins(scene)
    if scene.game.suffering.serve_meal(scene, toil):
        return
    unfed = _share_food(scene, mouths, 0 if "food" in free else food_ration(scene, toil), toil)
    dry = _share_water(scene, mouths, 0 if "water" in free else scene.land.water_need)
    scene.game.suffering.go_without(scene, {"food": unfed, "water": dry})


def take_late_meal(scene: GameScene, who: Character) -> None:
    """The day's meal for one, after the others have had theirs."""
    party = scene.party
    everyone, toil_owed = party.characters, party.toil_owed
    party.characters, party.toil_owed = [who], []
    take_meals(scene, party.fed_day)
    party.characters, party.toil_owed = everyone, toil_owed


def forget_wants(scene: GameScene) -> None:
    scene.party.toil_owed.clear()
    for who in scene.party.characters:
        who.meals, who.fed_at, who.watered_at = 0, scene.party.minute, scene.party.minute
        for trait in ("hunger", "thirst"):
            scene.change(who, trait, -who[trait], "")
        scene.game.suffering.forget_wants(scene, who)


def _share_food(
    scene: GameScene, mouths: list[tuple[Character, float]], ration: float, toil: float
) -> list[Character]:
    held, eaten, unfed = scene.held("food"), 0.0, []
    for who, size in sorted(mouths, key=lambda mouth: mouth[0].fed_at):
        if eaten + ration * size <= held:
            eaten += ration * size
            eat(scene, who)
        else:
            unfed.append(who)
    domain = scene.land.domain
    if domain and domain.food_factor != 1:
        scene.stock("food", -eaten, domain.name)
    else:
        scene.stock("food", -eaten, "hard going" if toil > 1 else "")
    if unfed:
        scene.tell(f"🍽️ No food for {listed(who.name for who in unfed)}.", Subject.SHORT)
        scene.remember("hunger")
    for who in unfed:
        who.meals = 0
        worsen(scene, who, "hunger", needs_in_force(scene).hunger, "no food")
    return unfed


def _share_water(
    scene: GameScene, mouths: list[tuple[Character, float]], ration: float
) -> list[Character]:
    clean, drunk, dry = scene.held("water"), 0.0, []
    for who, size in sorted(mouths, key=lambda mouth: mouth[0].watered_at):
        if drunk + ration * size <= clean:
            drunk += ration * size
            drink(scene, who)
        else:
            dry.append(who)
    if drunk:
        scene.party.skins_low = True
        scene.stock("water", -drunk, thirsty_land(scene) if ration > 1 else "")
    if dry and unboiled(scene):
        dry = _risk_foul_water(scene, dry, ration)
    if dry:
        scene.tell(f"🏜️ No water for {listed(who.name for who in dry)}.", Subject.SHORT)
        scene.remember("thirst")
    for who in dry:
        days = _days_of_thirst(scene)
        cause = "no water in the heat" if days > 1 else "no water"
        for _ in range(days):
            worsen(scene, who, "thirst", needs_in_force(scene).thirst, cause)
    return dry


def thirsty_land(scene: Scene) -> str:
    thirstiest = max(scene.land.parts, key=lambda part: part.water_need)
    return f"{thirstiest.name}: {number(thirstiest.water_need)} each"


def _days_of_thirst(scene: Scene) -> int:
    return needs_in_force(scene).hot_thirst_days if "hot" in scene.land.tags else 1


def _risk_foul_water(scene: GameScene, dry: list[Character], ration: float) -> list[Character]:
    """It is served only to those whom thirst would hurt today. Returns the rest."""
    risked = []
    for who in dry:
        stage = stage_at(needs_in_force(scene).thirst, who["thirst"] + _days_of_thirst(scene))
        portion = ration * appetite(scene, who)
        is_enough = scene.held("water") + unboiled(scene) >= portion
        if stage and (stage.hazard or stage.fatal) and is_enough:
            clean = -scene.stock("water", -portion, "")
            scene.stock(FOUL_WATER, clean - portion, "")
            drink(scene, who)
            risked.append(who)
    if risked:
        scene.tell(f"🦠 Only unboiled water for {listed(who.name for who in risked)}.")
    for who in risked:
        face(scene, who, scene.tables.body.foul_water_hazard)
    return [who for who in dry if who not in risked]


def worsen(
    scene: GameScene, who: Character, trait: str, stages: Sequence[Stage], cause: str
) -> None:
    is_counted = needs_in_force(scene).counted
    if not (stages or is_counted):
        return
    # A plain count is named for its cause.
    scene.change(who, trait, 1, "" if is_counted else cause)
    stage = stage_at(stages, who[trait])
    if stage and stage.hazard:
        face(scene, who, stage.hazard)
    if stage and stage.fatal:
        ask_about_death(scene, who, f"is {stage.name}")


def eat(scene: Scene, who: Character) -> None:
    """One meal holds hunger, and a second running eases it. Only enough of them lift a penalty."""
    who.fed_at = scene.party.minute
    if not (hunger := who.scores.get("hunger")):
        return
    needs = needs_in_force(scene)
    who.meals += 1
    if who.meals >= needs.meals_to_recover:
        scene.change(who, "hunger", -hunger, "fed")
    elif who.meals > 1 and not (needs.hunger and hunger == needs.hunger[0].at):
        scene.change(who, "hunger", -1, "fed")
    if not who["hunger"]:
        who.meals = 0


def drink(scene: Scene, who: Character) -> None:
    who.watered_at = scene.party.minute
    if thirst := who.scores.get("thirst"):
        scene.change(who, "thirst", -thirst, "drank")


def spoil(scene: Scene) -> None:
    party = scene.party
    while party.perishable and party.perishable[0][0] <= party.minute:
        later = party.perishable[1:]
        lost = -scene.stock("food", -party.perishable[0][1], "spoiled")
        party.perishable = later
        scene.tell(f"🪰 {number(lost)} of the foraged food has spoiled.")
