"""What a traveller can choose tonight, and why not the rest."""

from rules.core.actions.night import Choose
from rules.core.card import Menu, Offer
from rules.core.words import counted
from rules.engine.camping.orders import NONE
from rules.engine.night.camp import plan_of
from rules.games.nowhere.pastimes import patients, why_idle
from rules.games.nowhere.schema.rest import Pastime
from rules.games.nowhere.site import bars_mode
from rules.games.nowhere.state import ATTRIBUTES, Campsite, NowhereScene, Traveller

MOST_PATIENTS = 10


def menus_for(scene: NowhereScene, camp: Campsite, who: Traveller) -> list[Menu]:
    menus = [Menu("How do you rest?", _ways_to_rest(scene))]
    if not camp.evening_spent:
        offers = [*_pastimes(scene, camp, who, "activity"), *_tending(scene)]
        nothing = Offer("Nothing before sleep", Choose("activity", NONE))
        menus.append(Menu("What do you do before sleep?", [*offers, nothing]))
    prompt = "Any downtime? (light rest)" if scene.regime.has_modes else "Any downtime?"
    nothing = Offer("No downtime", Choose("downtime", NONE))
    menus.append(Menu(prompt, [*_pastimes(scene, camp, who, "downtime"), nothing]))
    if focuses := _focuses(who):
        menus.append(Menu("What do you recover first?", focuses))
    return menus


def ruled_out(scene: NowhereScene, camp: Campsite, who: Traveller) -> list[str]:
    """Each way to rest, and any pastime that they have ordered."""
    plan, modes = plan_of(scene, who), scene.regime.long if scene.regime.has_modes else ()
    reasons = [bars_mode(scene, mode) for mode in modes]
    for part in ("activity", "downtime"):
        row = _table(scene, part).get(plan.get(part, ""))
        if row and (why := why_idle(scene, camp, who, plan[part])):
            reasons.append(f"{row.name} will come to nothing: {why}.")
    return [*filter(None, reasons)]


def _table(scene: NowhereScene, part: str) -> dict[str, Pastime]:
    rule = scene.tables.camping
    return scene.tables.parts.in_play(rule.activities if part == "activity" else rule.downtime)


def _pastimes(scene: NowhereScene, camp: Campsite, who: Traveller, part: str) -> list[Offer]:
    return [
        Offer(row.name, Choose(part, key), hint=row.text)
        for key, row in _table(scene, part).items()
        if not why_idle(scene, camp, who, key)
    ]


def _tending(scene: NowhereScene) -> list[Offer]:
    hurt = patients(scene)[:MOST_PATIENTS]
    offers = [Offer(f"Tend {who.name}", Choose("patient", who.ref)) for who in hurt]
    return offers if len(hurt) > 1 else []


def _ways_to_rest(scene: NowhereScene) -> list[Offer]:
    rule, regime = scene.tables.camping, scene.regime
    names = {
        mode: f"{mode.capitalize()} rest" if regime.has_modes else "Sleep" for mode in regime.long
    }
    cost = ", for less Imagination" if regime.long["light"].imagination else ""
    modes = [
        Offer(names[key], Choose("mode", key), hint=row.hint(scene.tables.parts))
        for key, row in regime.long.items()
        if not bars_mode(scene, key)
    ]
    return modes + [
        Offer(
            f"{names['light']} and {counted(count, 'watch', 'watches')}",
            Choose("watches", str(count)),
            hint=f"{count * rule.watch_hours} hours on guard{cost}.",
        )
        for count in range(1, rule.most_watches + 1)
    ]


def _focuses(who: Traveller) -> list[Offer]:
    """Only where there are attributes to choose between."""
    hint = "When the rest cannot mend everything."
    offers = [
        Offer(f"Recover {name.capitalize()} first", Choose("focus", name), hint=hint)
        for name in ATTRIBUTES
        if who[f"{name}-reach"] < who[name] or who[f"{name}-states"] or who[f"{name}-wounds"]
    ]
    return offers if len(offers) > 1 else []
