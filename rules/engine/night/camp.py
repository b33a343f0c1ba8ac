"""Where a party can rest, how safely, and who keeps watch."""

from collections.abc import Callable, Mapping
from itertools import chain

from rules.core.card import Offer
from rules.core.game_time import HOUR
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.state.character import Character
from rules.core.state.night import Camp, RestKind, Sleeper
from rules.engine.body import able
from rules.engine.game import GameScene
from rules.engine.goods.stores import OUTFIT
from rules.engine.hardship.exposure import threats_at
from rules.engine.policies.camping import SHARE
from rules.engine.road.march import pay_for_haste
from rules.engine.road.warnings import lacking_protection


def bars_lingering(scene: GameScene) -> str:
    """Some harm comes too fast for anyone to lie down in."""
    for key in chain(*threats_at(scene, scene.party.minute).values()):
        hazard = scene.tables.hazards[key]
        if hazard.every and hazard.every < HOUR:
            return f"Nobody would wake from a rest here: {hazard.name.lower()}."
    return ""


def bars_rest(scene: GameScene) -> str:
    if "restless" in scene.land.tags:
        return f"Nobody can rest in {scene.land.name}. The only way to recover is to leave."
    return bars_lingering(scene)


def check_restful(scene: GameScene, way_on: Callable[[GameScene], Offer]) -> None:
    if reason := bars_rest(scene):
        outfit = [OUTFIT._replace(main=True)] if lacking_protection(scene) else []
        raise Refusal(reason, *outfit, way_on(scene))


def pitch(scene: GameScene, *, at_once: bool = False, patiently: bool = False) -> Camp:
    pay_for_haste(scene)
    camp = scene.party.camp = scene.game.camping.pitch(scene, at_once=at_once, patiently=patiently)
    return camp


def is_dangerous(scene: Scene) -> bool:
    """The land itself, whatever camp is made in it."""
    tags = scene.land.tags
    return "unsafe" in tags or ("hostile" in tags and "bastion" not in tags)


def is_safe(scene: Scene) -> bool:
    camp = scene.party.camp
    has_site = camp is None or camp.good_site or "indoors" in scene.land.tags
    return has_site and scene.has_shelter and not is_dangerous(scene)


def night_chance(scene: Scene) -> int:
    """In six, of an encounter."""
    rule = scene.tables.camping
    if not is_safe(scene):
        return rule.unsafe_chance
    return 0 if "indoors" in scene.land.tags else rule.safe_chance


def plan_of(scene: Scene, who: Character) -> dict[str, str]:
    """Tonight's choices, or else the standing orders."""
    camp = scene.party.camp
    return camp.plans.get(who.id, who.orders) if camp else who.orders


def watches_chosen(scene: Scene, who: Character) -> int | None:
    """None for someone who leaves it to the rota."""
    choice = plan_of(scene, who).get("watches", SHARE)
    return None if choice == SHARE else int(choice)


def line_up(scene: GameScene, kind: RestKind, mode: str) -> dict[int, Sleeper]:
    """How everyone would rest now. Their lengths are not rolled yet."""
    sleepers = scene.game.resting.line_up(scene, kind, mode)
    if kind != "short":
        _set_watches(scene, sleepers)
    return sleepers


def _set_watches(scene: GameScene, sleepers: dict[int, Sleeper]) -> None:
    """The alert take the watches that they chose, and where anything may come, fill the rest."""
    alert = [key for key, sleeper in sleepers.items() if sleeper.is_alert and not sleeper.on_guard]
    if not alert:
        return
    rule = scene.tables.camping
    chosen = {who.id: watches_chosen(scene, who) for who in able(scene) if who.id in alert}
    rota = [key for key, watches in chosen.items() for _ in range(watches or 0)]
    if night_chance(scene) and not any(sleeper.on_guard for sleeper in sleepers.values()):
        spare = [key for key, watches in chosen.items() if watches is None] * rule.most_watches
        for who in scene.party.people:
            if chosen.get(who.id, 0) != 0:
                spare += [who.id] * scene.game.resting.spare_watches(scene, who)
        rota += spare[: max(0, rule.watches_a_night - len(rota))]
    for turn, key in enumerate(rota):
        sleepers[key].watches.append(turn % rule.watches_a_night)


def is_watched(scene: Scene, sleepers: Mapping[int, Sleeper]) -> bool:
    return watches_kept(scene, sleepers) == scene.tables.camping.watches_a_night


def watches_kept(scene: Scene, sleepers: Mapping[int, Sleeper]) -> int:
    if any(sleeper.on_guard for sleeper in sleepers.values()):
        return scene.tables.camping.watches_a_night
    return len({watch for sleeper in sleepers.values() for watch in sleeper.watches})
