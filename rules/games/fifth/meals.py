"""The Exhaustion that comes of too little food or water."""

from rules.engine.checks import try_task
from rules.engine.hardship.harm import exhaust
from rules.engine.hardship.portions import DAYS_WITHOUT, Rationing
from rules.games.fifth.state import FifthScene, Hero


class Meals(Rationing[FifthScene, Hero]):
    def takes_scraps(self, scene: FifthScene, who: Hero, item: str) -> bool:
        """Scraps of food take a save, where nothing at all may do no harm yet."""
        rule = scene.tables.privation
        return item == "food" and not rule.counts_halves and who["hunger"] >= rule.days_without_food

    def go_short(
        self, scene: FifthScene, who: Hero, item: str, portion: float, *, has_half: bool
    ) -> None:
        want = who.wants[item] = who.want(item)
        want.had_none, before = not portion, who["exhaustion"]
        if item == "water":
            levels = _toll_of_thirst(scene, who, has_half=has_half)
        elif scene.tables.privation.counts_halves:
            levels = _toll_of_days_unfed(scene, who, has_half=has_half)
        else:
            levels = _toll_of_malnutrition(scene, who, portion, has_half=has_half)
        exhaust(scene, who, levels, f"too little {item}")
        want.levels = min(want.levels, before) + who["exhaustion"] - before


def _count_the_day(scene: FifthScene, who: Hero, item: str, *, had_some: bool) -> None:
    trait = DAYS_WITHOUT[item]
    if had_some:
        scene.change(who, trait, -who[trait], f"a little {item}")
    else:
        scene.change(who, trait, 1, "")


def _toll_of_malnutrition(scene: FifthScene, who: Hero, portion: float, *, has_half: bool) -> int:
    _count_the_day(scene, who, "food", had_some=portion > 0)
    if not portion:
        return int(who["hunger"] > scene.tables.privation.days_without_food)
    return 0 if has_half or try_task(scene, who, "malnutrition").success else 1


def _toll_of_days_unfed(scene: FifthScene, who: Hero, *, has_half: bool) -> int:
    tables, want = scene.tables, who.wants["food"]
    if not has_half or want.half_day:
        _count_the_day(scene, who, "food", had_some=False)
    want.half_day ^= has_half
    limit = max(1, tables.privation.days_without_food + tables.checks.modifier(who["con"]))
    return int(who["hunger"] + want.half_day / 2 > limit)


def _toll_of_thirst(scene: FifthScene, who: Hero, *, has_half: bool) -> int:
    _count_the_day(scene, who, "water", had_some=has_half)
    if not scene.tables.privation.counts_halves:
        return 0 if has_half else 1
    if has_half and try_task(scene, who, "dehydration").success:
        return 0
    return 2 if who["exhaustion"] else 1
