"""Food, water, shelter and fire, and the privation of going without."""

from rules.calendar import DAY, DUSK, MORNING
from rules.party import FOREVER
from rules.shared.decisions import ask_about_death
from rules.words import listed
from rules.wwn.checks import best_at, save, try_skill
from rules.wwn.state import NEEDS, Adventurer, CrawlScene
from rules.wwn.weather import weather_at


def day_begun(minute: int) -> int:
    """Needs and rests are counted in days that run from one morning to the next."""
    return (minute - MORNING) // DAY


def daily_need(scene: CrawlScene) -> dict[str, float]:
    mouths = len(scene.party.people)
    need = {"food": mouths, "water": mouths, "fuel": 1}
    return {item: 0 if scene.is_free(item) else amount for item, amount in need.items()}


def kit(scene: CrawlScene, members: list[Adventurer]) -> dict[str, float]:
    rule, people = scene.tables.roads, sum(who.kind != "mount" for who in members)
    week = people * rule.kit_days
    fuel = rule.kit_days if scene.terrain.treeless else 0
    torches = people * rule.kit_torches
    return {
        "food": week,
        "waterskin": week,
        "water": week,
        "fuel": fuel,
        "tent": 1,
        "torch": torches,
    }


def lacking(scene: CrawlScene) -> list[str]:
    """The needs that neither the stores nor the land supply tonight."""
    short = {item for item, need in daily_need(scene).items() if scene.held(item) < need}
    short |= {"fire"} if "fuel" in short else set()
    short |= set() if scene.held("tent") or scene.indoors else {"shelter"}
    return [need for need in NEEDS if need in short]


def need_taken_care_of(scene: CrawlScene) -> str:
    """Cautious travel meets one need."""
    if not (scene.pace and scene.pace.explores):
        return ""
    return scene.party.chosen_need or next(iter(lacking(scene)), "food")


def difficulty_of(scene: CrawlScene, need: str) -> int:
    return scene.terrain.forage if need in ("food", "water") else scene.tables.nights.camping


def settle_day(scene: CrawlScene, day: int, *, in_camp: bool) -> None:
    """Meet the day's needs. Only a party that makes camp can roll for what it lacks."""
    party = scene.party
    party.fed_day = day
    if not party.people:
        return
    met, unmet = set(), lacking(scene)
    if in_camp and (free := need_taken_care_of(scene)):
        met.add(free)
        scene.tell(f"🧭 Careful going has taken care of {free}.", minor=bool(party.journey))
    if in_camp:
        met |= {need for need in unmet if need not in met and _camping_roll(scene, need)}
    for who in party.people:
        who.deprived = False
    nights, need = scene.tables.nights, daily_need(scene)
    for item, strain in (("food", nights.hunger), ("water", nights.thirst)):
        _share_out(scene, item, strain, supplied=item in met or not need[item])
    if in_camp and "fire" not in met:
        scene.stock("fuel", -need["fuel"] * ("fire" not in unmet), "")
    if in_camp and (
        cold := [one for one in unmet if one in ("shelter", "fire") and one not in met]
    ):
        _sleep_rough(scene, day, cold)


def _camping_roll(scene: CrawlScene, need: str) -> bool:
    edges = [(1, "foraging pace")] if scene.pace and scene.pace.forages else []
    who, difficulty = best_at(scene, "survive"), difficulty_of(scene, need)
    rolled = try_skill(scene, who, f"Find {need}", "survive", difficulty, edges)
    rolled.minor = False
    return rolled.success


def _share_out(scene: CrawlScene, item: str, strain: list[int], *, supplied: bool) -> None:
    """Whole rations go to whoever has gone longest without."""
    queue = sorted(scene.party.people, key=lambda who: -who.days_without.get(item, 0))
    served = len(queue) if supplied else min(len(queue), int(scene.held(item)))
    if not supplied:
        scene.stock(item, -served, "")
    for who in queue[:served]:
        who.days_without.pop(item, None)
    if unserved := queue[served:]:
        scene.tell(f"🍽️ No {item} for {listed(who.name for who in unserved)}.", "short")
    for who in unserved:
        days = who.days_without[item] = who.days_without.get(item, 0) + 1
        _deprive(scene, who, strain[min(days, len(strain)) - 1], f"no {item}")


def _sleep_rough(scene: CrawlScene, day: int, lacks: list[str]) -> None:
    weather = weather_at(scene, max(scene.party.minute, day * DAY + DUSK))
    harsh = weather.harsh or scene.tables.climates[scene.party.place.climate].harsh
    scene.tell(f"🥶 A {'harsh ' * harsh}night with no {listed(lacks, 'or')}.")
    for who in scene.party.people:
        _deprive(scene, who, scene.tables.nights.harsh_strain * harsh, "a harsh night")


def _deprive(scene: CrawlScene, who: Adventurer, strain: int, cause: str) -> None:
    who.deprived = True
    if scene.change(who, "strain", strain, cause) == strain:
        return
    who.conditions["helpless"] = FOREVER
    rolled = save(scene, who, "physical")
    rolled.minor = False
    if rolled.success:
        scene.tell(f"😵 {who.name} can bear no more, and is helpless.", "collapse")
    else:
        ask_about_death(scene, who, f"{who.name} is dying of privation.")
