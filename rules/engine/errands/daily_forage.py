"""Foraging where each has one check a day, for food and water together."""

from rules.core.events import Subject
from rules.core.game_time import day_of
from rules.core.scene import Scene
from rules.core.state.character import Character
from rules.core.words import counted, listed, signed
from rules.engine.checks import goal_of, try_task
from rules.engine.game import GameScene
from rules.engine.goods.stores import gather, in_metric
from rules.engine.seasons import for_the_season


def has_foraged(scene: Scene, who: Character) -> bool:
    return who.foraged_day == day_of(scene.party.minute)


def forage_for_the_day(scene: GameScene, who: Character) -> None:
    searches, party = scene.tables.foraging.searches, scene.party
    who.foraged_day, finds = day_of(party.minute), []
    is_routine = party.is_passing_days
    task = searches["food"].task
    goal = for_the_season(scene, goal_of(scene, task))
    if try_task(scene, who, task, goal, shown=not is_routine).success:
        absent = scene.land.free | scene.land.lacks
        finds = [_gather(scene, who, item) for item in searches if item not in absent]
    found = listed(filter(None, finds)) or "nothing"
    scene.tell(f"🌿 {who.name} finds {found}.", Subject.ROUTINE if is_routine else Subject.OTHER)


def _gather(scene: Scene, who: Character, item: str) -> str:
    """Add a find to the stores, and say what it was."""
    tables, rule = scene.tables, scene.tables.foraging
    search, rolled = (
        rule.searches[item],
        scene.rolled(rule.searches[item].finds, f"{item}-found", who),
    )
    if rule.adds_attribute and (by := tables.checks.modifier(who[rule.adds_attribute])):
        rolled.modifiers.append((signed(by), tables.traits[rule.adds_attribute].name))
        rolled.total += by
    amount = max(rule.least, min(rolled.total, rule.most))
    kept = gather(scene, item, amount, "foraged")
    measure = in_metric(tables, scene.units, item, amount)
    found = counted(amount, "ration" if measure else search.unit)
    find = f"{found} of {tables.gear[item].name.lower()}{measure}"
    return find if kept == amount else f"{find}, more than the party can carry"
