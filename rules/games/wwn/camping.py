"""A camp's four needs: food, water, shelter and fire. Each that is not supplied takes a roll."""

from collections.abc import Mapping

from rules.core.actions.night import Choose, ShowChoices
from rules.core.card import Card, Menu, Offer
from rules.core.events import Subject
from rules.core.names import as_names, choose
from rules.core.schema.sheet import Effect, Effects
from rules.core.switched_off import refuse_if_off
from rules.core.words import number
from rules.engine.body import able
from rules.engine.camping import camp_choices, evening
from rules.engine.camping.camp_panel import open_camp
from rules.engine.checks import best_at, goal_of, try_task
from rules.engine.goods.stores import daily_need
from rules.engine.hand import Goal
from rules.engine.hardship.needs import is_supper_owed
from rules.engine.policies.camping import Camping
from rules.engine.road.boating import is_crewed
from rules.engine.seasons import for_the_season
from rules.games.wwn.state import Adventurer, Bivouac, CrawlScene
from rules.world.maps.waterways import is_on_open_water
from rules.world.weather.sky import sky_at

NEEDS = as_names(("food", "water", "shelter", "fire"))
DUTIES = {"sentry": "Stand sentry on short rests"}
_ITEMS = {"food": "food", "water": "water", "fire": "fuel"}


def _lacking(scene: CrawlScene) -> list[str]:
    """The needs that neither the stores nor the land supply tonight."""
    needed = daily_need(scene)
    short = {need for need, item in _ITEMS.items() if scene.held(item) < needed[item]}
    if not (scene.held("tent") or is_crewed(scene) or {"indoors", "covered"} & scene.land.tags):
        short.add("shelter")
    if scene.is_adrift and scene.tables.parts.needs:
        short |= {"shelter", "fire"}
    return [need for need in NEEDS if need in short]


def _taken_care_of(scene: CrawlScene, camp: Bivouac, short: list[str]) -> str:
    """Cautious travel meets one need: the one chosen, or else the most pressing."""
    pace = scene.kept_pace
    if not (pace and pace.explores) or scene.land.is_settlement or scene.party.dungeon:
        return ""
    findable = [need for need in short if _can_be_found(scene, need)]
    return camp.chosen_need or ("water" if "water" in short else [*findable, "food"][0])


def _can_be_found(scene: CrawlScene, need: str) -> bool:
    """Open water has fish and rain, but nothing to burn or to build with."""
    return need in ("food", "water") or not (scene.is_adrift or is_on_open_water(scene))


def _advantage(scene: CrawlScene) -> Effects:
    pace = scene.kept_pace
    return [("foraging pace", Effect(edge=1))] if pace and pace.forages else []


def _goal(scene: CrawlScene, need: str) -> Goal:
    goal = goal_of(scene, f"find-{need}")
    return for_the_season(scene, goal) if need == "food" else goal


def _is_found(scene: CrawlScene, need: str) -> bool:
    if not (able(scene) and _can_be_found(scene, need)):
        return False
    who = best_at(scene, f"find-{need}")
    goal, extra = _goal(scene, need), _advantage(scene)
    found = try_task(scene, who, f"find-{need}", goal, extra, shown=True).success
    if found:
        scene.tell(f"⛺ {who.name} provides {need} for the night.", Subject.ROUTINE)
    return found


def _harshness(scene: CrawlScene, bedtime: int) -> str:
    if scene.party.dungeon:
        return ""
    sky = sky_at(scene, bedtime)
    weather = scene.tables.weather[sky.kind]
    climate = scene.tables.climates[scene.party.place.climate]
    causes = [cause.name.lower() for cause in (weather, climate) if cause.harsh]
    if sky.temperature is not None and sky.temperature <= scene.tables.nights.harsh_at:
        causes.append(scene.units.temperature(sky.temperature))
    return next(iter(causes), "")


class Bivouacking(Camping[CrawlScene, Adventurer, Bivouac]):
    def pitch(self, scene: CrawlScene, *, at_once: bool, patiently: bool) -> Bivouac:
        return scene.party.camp or Bivouac(made=scene.party.minute)

    def spend_evening(self, scene: CrawlScene, camp: Bivouac, bedtime: int) -> set[str]:
        if not is_supper_owed(scene):
            return set()
        short = _lacking(scene)
        if given := _taken_care_of(scene, camp, short):
            line = f"🧭 Careful going provides the camp's {given}."
            scene.tell(line, Subject.ROUTINE, minor=scene.party.is_passing_days)
        found = {given, *(need for need in short if need != given and _is_found(scene, need))}
        if "fire" not in (*short, *found):
            scene.stock("fuel", -daily_need(scene)["fuel"], "")
        camp.unmet = [need for need in short if need in ("shelter", "fire") and need not in found]
        camp.fire = "fire" not in camp.unmet
        camp.harsh = _harshness(scene, bedtime) if camp.unmet else ""
        scene.party.lean_to = "shelter" in found
        return found

    def choices(self, scene: CrawlScene) -> Mapping[str, Mapping[str, str]]:
        return {"activity": DUTIES, **super().choices(scene)}

    def describe(self, scene: CrawlScene, plan: Mapping[str, str]) -> list[str]:
        duties = ["sentry"] if "activity" in plan else []
        return duties + super().describe(scene, plan)

    def panel(self, scene: CrawlScene, camp: Bivouac, watches: int) -> Card:
        is_indoors = scene.land.is_settlement
        card = Card("🛏️ A night indoors" if is_indoors else "⛺ Making camp")
        if not scene.tables.parts.needs:
            return card
        if not is_supper_owed(scene):
            card.lines.append("Today's needs have been seen to already.")
            return card
        short = _lacking(scene)
        given = _taken_care_of(scene, camp, short)
        card.lines += [_need_line(scene, need, given, short) for need in NEEDS]
        return card

    def menus(self, scene: CrawlScene, camp: Bivouac, who: Adventurer) -> list[Menu]:
        menus = super().menus(scene, camp, who)
        is_owed = scene.tables.parts.needs and is_supper_owed(scene)
        if is_owed and (given := _taken_care_of(scene, camp, _lacking(scene))):
            offers = [
                Offer(f"Careful going found {need}", Choose("need", need), hint="For everyone.")
                for need in NEEDS
                if _can_be_found(scene, need)
            ]
            menus.append(Menu("Which need did careful going meet?", offers, Choose("need", given)))
        return menus


def _need_line(scene: CrawlScene, need: str, given: str, short: list[str]) -> str:
    if need == given:
        return f"✅ {NEEDS[need]}: found by careful going"
    if need not in short:
        return f"✅ {NEEDS[need]}: {_source(scene, need)}"
    if not _can_be_found(scene, need):
        return f"❌ {NEEDS[need]}: none on open water"
    task, edge = f"find-{need}", ", with advantage" if _advantage(scene) else ""
    roll = f"Wisdom/Survive against {_goal(scene, need).target}{edge}"
    return f"🎲 {NEEDS[need]}: {best_at(scene, task).name} will roll {roll}"


def _source(scene: CrawlScene, need: str) -> str:
    if scene.land.is_settlement:
        return "in town"
    if need in ("shelter", "fire") and is_crewed(scene):
        return "aboard ship"
    if need == "shelter":
        return "a tent" if scene.held("tent") else "free here"
    item = _ITEMS[need]
    if item in scene.land.free:
        return "free here"
    return f"{number(daily_need(scene)[item])} of the {number(scene.held(item))} in the stores"


def choose_part(scene: CrawlScene, action: Choose) -> Card:
    """The need is the whole party's choice."""
    if action.part != "need":
        return evening.choose_part(scene, action)
    refuse_if_off(scene, "needs")
    if open_camp(scene) and scene.party.camp:
        scene.party.camp.chosen_need = choose(action.choice, NEEDS, "need")
    return camp_choices.show(scene, ShowChoices(action.character))
