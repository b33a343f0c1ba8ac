"""Errands for food, water and fuel."""

from collections.abc import Sequence

from rules.core.actions.road import Forage, Purify
from rules.core.card import Card, Offer
from rules.core.events import Rolled
from rules.core.game_time import DAY, day_of, duration
from rules.core.names import as_names, choose
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.schema.sheet import Effect
from rules.core.schema.travel import Search
from rules.core.schema.values import STAPLES
from rules.core.state.character import Character
from rules.core.switched_off import refuse_if_off
from rules.core.unused_options import refuse_if_given
from rules.core.words import counted, listed, number, signed
from rules.engine.body import able, check_able
from rules.engine.checks import aptitude, best_at, goal_of, try_task
from rules.engine.errands import water
from rules.engine.errands.daily_forage import forage_for_the_day, has_foraged
from rules.engine.game import GameScene
from rules.engine.goods.stores import container_name, daily_need, gather, unboiled
from rules.engine.hand import Goal
from rules.engine.hardship.harm import face
from rules.engine.seasons import for_the_season
from rules.engine.time.clock import run_errand
from rules.roll_tables.collection import stand_in

SOUGHT = as_names(STAPLES)
_ICONS = {"food": "🌿", "water": "💧", "fuel": "🪵"}


def forage(scene: GameScene, action: Forage) -> Card:
    refuse_if_off(scene, "needs")
    item = choose(action.seeking, SOUGHT, "thing to forage for")
    if reason := why_pointless(scene, item):
        raise Refusal(reason)
    rule = scene.tables.foraging.searches[item]
    who = check_able(scene, scene.doer(action.character))
    if item == "water" and item in scene.land.free:
        refuse_if_given(action, "helpers", "full_day", because="Water here takes no search.")
        water.fill(scene, "water", "free here")
        return Card(f"💧 {who.name} fills the skins", steps=True)
    if reason := scene.game.gathering.bars(scene):
        raise Refusal(reason)
    if has_foraged(scene, who):
        raise Refusal(f"{who.name} has foraged today already. Someone else can, or try tomorrow.")
    if not scene.tables.foraging.full_day:
        refuse_if_given(
            action, "full_day", because=f"A search here takes {duration(rule.minutes)}."
        )
    if action.helpers and item == "water" and water.can_melt(scene):
        refuse_if_given(action, "helpers", because="Melting ice or snow takes no search.")
    _go_searching(scene, [who, *_helpers(scene, who, rule, action)], item, action.full_day)
    boil = [Offer("Boil water", Purify())] if unboiled(scene) else []
    title = f"{_ICONS[item]} {who.name} looks for {scene.tables.gear[item].name.lower()}"
    if scene.tables.foraging.once_a_day:
        title = f"🌿 {who.name} forages"
    return Card(title, offers=boil, steps=True)


def why_pointless(scene: Scene, item: str) -> str:
    rule, name = scene.tables.foraging.searches.get(item), scene.tables.gear[item].name.lower()
    if scene.party.dungeon:
        return "There is nothing to forage in here."
    if not rule or item in scene.land.lacks:
        return f"There is no {name} to be found here ({scene.land.terrain.name.lower()})."
    if rule.fills and item in scene.party.ground.searches and item not in scene.land.free:
        return f"The party has already searched for {name} here. Move on, or try again tomorrow."
    if item == "water" and scene.room_for_water() + unboiled(scene) <= 0:
        is_thirsty = any(who["thirst"] for who in scene.party.characters)
        return "" if is_thirsty else f"Every {container_name(scene.tables)} is full."
    return ""


def _helpers(scene: Scene, who: Character, rule: Search, action: Forage) -> list[Character]:
    if action.helpers and not rule.most_helpers:
        refuse_if_given(action, "helpers", because="This search takes no helpers.")
    others = sorted((other for other in able(scene) if other is not who), key=lambda o: o.free_at)
    most = min(rule.most_helpers, len(others))
    if not 0 <= (action.helpers or 0) <= most:
        raise Refusal(f"{who.name} can take from 0 to {most} helpers.")
    if helpers := others[: action.helpers or 0]:
        scene.tell(f"{who.name} takes {listed(one.name for one in helpers)} along to help.")
    return helpers


def _go_searching(
    scene: GameScene, foragers: Sequence[Character], item: str, full_day: bool = False
) -> None:
    if scene.tables.foraging.once_a_day:
        forage_for_the_day(scene, foragers[0])
    elif item == "water" and water.can_melt(scene):
        _pick_over(scene, item)
        water.melt_ice(scene, foragers[0])
    else:
        search(scene, foragers, item, full_day=full_day)
    minutes = scene.tables.foraging.searches[item].minutes * (2 if full_day else 1)
    run_errand(scene, foragers, minutes, outdoors=True)


def goal_for(scene: Scene, item: str, *, full_day: bool = False) -> Goal:
    foraging, ground = scene.tables.foraging, scene.party.ground
    rule, today = foraging.searches[item], day_of(scene.party.minute)
    goal = goal_of(scene, rule.task)
    if item == "food":
        goal = for_the_season(scene, goal)
    if full_day:
        goal.add(foraging.full_day, "a full day")
    further = foraging.each_further_day * len({*ground.days} - {today})
    goal.add(rule.again * ground.searches.get(item, 0) + further, "picked over")
    return goal


def _pick_over(scene: Scene, item: str) -> None:
    party, ground = scene.party, scene.party.ground
    ground.searches[item], ground.odometer = ground.searches.get(item, 0) + 1, party.miles
    if scene.tables.foraging.each_further_day and day_of(party.minute) not in ground.days:
        ground.days.append(day_of(party.minute))


def search(
    scene: GameScene,
    foragers: Sequence[Character],
    item: str,
    *,
    full_day: bool = False,
    finds: str = "",
    shown: bool = True,
) -> None:
    """Where helpers add dice the first forager leads, and otherwise the best does."""
    rule = scene.tables.foraging.searches[item]
    who = foragers[0] if rule.helper_dice else best_at(scene, rule.task, foragers)
    helpers = [other for other in foragers if other is not who]
    dice = rule.helper_dice * len(helpers)
    extra = [(listed(other.name for other in helpers), Effect(dice=dice))] if dice else []
    goal = goal_for(scene, item, full_day=full_day)
    result = try_task(scene, who, rule.task, goal, extra, shown=shown)
    _pick_over(scene, item)
    is_sound = result.success and (item == "fuel" or _is_wholesome(scene, who))
    if rule.fills:
        water.draw(scene, who, rule, result, is_sound=is_sound)
    elif is_sound:
        found = scene.rolled(finds or rule.finds, f"{item}-found", who)
        _bring_back(scene, [who, *helpers], item, found)
    elif rule.critical and (result.success or result.critical):
        mistake = f"{who.name} eats something that only looked like food."
        if scene.unless_told(mistake):
            scene.tell(f"🍄 {mistake}")
        face(scene, who, rule.critical, sudden=mistake)
    else:
        scene.tell(f"{_ICONS[item]} {who.name} finds no {scene.tables.gear[item].name.lower()}.")


def _is_wholesome(scene: GameScene, who: Character) -> bool:
    if "corrupted" not in scene.land.tags or "identify" not in scene.tables.tasks:
        return True
    return try_task(scene, who, "identify", shown=True).success


def _units(scene: Scene, foragers: Sequence[Character], found: Rolled) -> int:
    """The roll and, where the game counts it, everyone's skill, within the limits."""
    rule = scene.tables.foraging
    if rule.adds_skill:
        found.minor = scene.party.journey is not None
        if skill := sum(who[rule.adds_skill] for who in foragers):
            found.modifiers.append((signed(skill), scene.tables.traits[rule.adds_skill].name))
            found.total += skill
    return max(rule.least, min(found.total, rule.most))


def _bring_back(scene: GameScene, foragers: Sequence[Character], item: str, found: Rolled) -> None:
    party, days = scene.party, scene.tables.foraging.searches[item].spoils_in_days
    is_doubled = scene.game.gathering.doubles(scene, item)
    amount = _units(scene, foragers, found) * (2 if is_doubled else 1)
    kept = gather(scene, item, amount, "foraged")
    name = scene.tables.gear[item].name.lower()
    words = [counted(kept, "ration") if item == "food" else f"{number(kept)} {name}"]
    if kept < amount:
        is_full = item == "water" and scene.room_for_water() <= 0
        words.append("all that the skins hold" if is_full else "all that the party can carry")
    elif is_doubled:
        words.append("doubled by the pace")
    if days and kept:
        party.perishable.append((party.minute + days * DAY, kept))
        words.append(f"good for {counted(days, 'day')}")
    what = stand_in(scene, "forage") if item == "food" else ""
    scene.tell(f"{_ICONS[item]} {foragers[0].name} brings back {', '.join(words)}. {what}".rstrip())


def resupply(scene: GameScene) -> None:
    """The standing order to forage when stores run low, once from each halt."""
    foraging, need = scene.tables.foraging, daily_need(scene)
    wanted = [
        item
        for item in STAPLES
        if scene.held(item) < need[item] * scene.tables.roads.low_days
        and item not in scene.party.ground.searches
        and not why_pointless(scene, item)
    ]
    hands = able(scene) if wanted else []
    if not hands or scene.game.gathering.bars(scene):
        return
    trial = scene.tables.as_rolled(scene.tables.tasks[foraging.searches[wanted[0]].task])
    hands.sort(key=lambda who: -aptitude(scene, who, trial))
    if foraging.once_a_day:
        _send_all_who_have_not_been(scene, hands)
        return
    if "water" in wanted:
        _go_searching(scene, hands[: 1 + foraging.searches["water"].most_helpers], "water")
    if "fuel" in wanted and (scene.land.by_night or unboiled(scene)):
        _go_searching(scene, hands[-1:], "fuel")
    # Before the long search for food, so that the water is safe by noon.
    if water.can_boil(scene):
        water.boil_on_a_fire(scene, hands[0])
    if "food" in wanted:
        _send_everyone_for_food(scene, hands)


def _send_all_who_have_not_been(scene: GameScene, hands: Sequence[Character]) -> None:
    foragers = [who for who in hands if not has_foraged(scene, who)]
    for who in foragers:
        forage_for_the_day(scene, who)
    if foragers:
        run_errand(scene, foragers, scene.tables.foraging.searches["food"].minutes, outdoors=True)


def _send_everyone_for_food(scene: GameScene, hands: Sequence[Character]) -> None:
    """They are all out at once, so a meal that falls due meanwhile has everyone's finds."""
    foraging, gone = scene.tables.foraging, list[Character]()
    rule = foraging.searches["food"]
    size = 1 + rule.most_helpers
    for first in range(0, len(hands), size):
        if goal_for(scene, "food").target <= foraging.hopeless:
            search(scene, hands[first : first + size], "food")
            gone += hands[first : first + size]
    if gone:
        run_errand(scene, gone, rule.minutes, outdoors=True)
