"""What going without food, water, warmth or sleep does to an adventurer."""

from collections.abc import Mapping, Sequence

from rules.core.events import Subject
from rules.core.schema.harm import Harm
from rules.core.state.character import FOREVER
from rules.core.words import counted, listed
from rules.engine.body import cure
from rules.engine.hardship.death import Dying, ask_about_death
from rules.engine.policies.suffering import Suffering
from rules.games.wwn.mortality import wound_mortally
from rules.games.wwn.options import most_attuned
from rules.games.wwn.saves import save, saving_throw
from rules.games.wwn.state import Adventurer, CrawlScene

WEARINESS = {"physical": "weary-body", "mental": "weary-mind"}


class Privation(Suffering[CrawlScene, Adventurer]):
    def go_without(self, scene: CrawlScene, unserved: Mapping[str, Sequence[Adventurer]]) -> None:
        """Each want costs System Strain. Past the maximum, it takes one save a day to live."""
        camp, of_the_night = scene.party.camp, {}
        if camp and camp.unmet:
            night = f"A harsh night ({camp.harsh})" if camp.harsh else "A night"
            scene.tell(f"🥶 {night} with no {listed(camp.unmet, 'or')}.")
            of_the_night["a harsh night"] = scene.tables.nights.harsh_strain if camp.harsh else 0
            camp.unmet = []
        for who in scene.party.people:
            tolls = of_the_night | _count_wants(scene, who, unserved)
            who.deprived = bool(tolls)
            if tolls:
                _bear(scene, who, tolls)

    def miss_sleep(self, scene: CrawlScene, who: Adventurer) -> None:
        rule = scene.tables.nights
        who.nights_skipped += 1
        dice = rule.skipped[min(who.nights_skipped, len(rule.skipped)) - 1]
        toll = scene.roll(dice, "skipped-night", who)
        for trait in ("stress", "strain"):
            scene.change(who, trait, toll, "no sleep")
        if who.nights_skipped >= rule.saves_from:
            night = f"🥱 Night {who.nights_skipped} without sleep costs {who.name} {toll}"
            outcome = _fight_sleep(scene, who)
            scene.tell(f"{night} Stress and Strain ({dice}). {outcome}.", Subject.COLLAPSE)

    def forget_wants(self, scene: CrawlScene, who: Adventurer) -> None:
        who.deprived, who.days_without = False, {}
        if "helpless" in who.conditions:
            cure(scene, who, "helpless")

    def forget_missed_sleep(self, scene: CrawlScene, who: Adventurer) -> None:
        who.nights_skipped = 0

    def suffer(self, scene: CrawlScene, who: Adventurer, harm: Harm, hazard: str) -> None:
        """A hazard that goes on, such as cold, is privation too."""
        if harm.damage and not who["hp"]:
            wound_mortally(scene, who)
        goes_on = hazard and scene.tables.hazards[hazard].every
        is_spent = "strain" in harm.scores and who["strain"] >= who["con"]
        if goes_on and is_spent and not scene.is_asking(Dying, who):
            _give_way(scene, who)

    def ailments(self, scene: CrawlScene, who: Adventurer) -> list[str]:
        wants = who.days_without.items()
        ailments = [f"{counted(days, 'day')} without {item}" for item, days in wants]
        if who.nights_skipped:
            ailments.append(f"{counted(who.nights_skipped, 'night')} skipped")
        return ailments

    def notes(self, scene: CrawlScene, who: Adventurer) -> list[str]:
        saves = scene.tables.checks.saves.items()
        targets = (f"{row.name} {saving_throw(scene, who, key).target}+" for key, row in saves)
        lines = [" · ".join(targets)]
        if who.attuned:
            count = f"{len(who.attuned)} of {most_attuned(scene, who)}"
            lines.append(f"Attuned, {count}: {listed(who.attuned)}")
        if who.translated:
            lines.append(f"Translated: {counted(who.translated, 'spell')}")
        return lines


def _count_wants(
    scene: CrawlScene, who: Adventurer, unserved: Mapping[str, Sequence[Adventurer]]
) -> dict[str, int]:
    """Another day without food or water, or the end of it. Returns the Strain for each cause."""
    tolls = {}
    for item, (first, later) in scene.tables.nights.privation.items():
        days = who.days_without.pop(item, 0) + 1
        if any(who is other for other in unserved[item]):
            who.days_without[item] = days
            tolls[f"no {item}"] = first if days == 1 else later
    return tolls


def _bear(scene: CrawlScene, who: Adventurer, tolls: Mapping[str, int]) -> None:
    borne = [scene.change(who, "strain", toll, cause) for cause, toll in tolls.items()]
    if sum(borne) < sum(tolls.values()):
        _give_way(scene, who)


def _give_way(scene: CrawlScene, who: Adventurer) -> None:
    who.conditions["helpless"] = FOREVER
    if save(scene, who, "physical"):
        scene.tell(f"😵 Privation leaves {who.name} helpless.", Subject.COLLAPSE)
    else:
        ask_about_death(scene, who, "is dying of privation")


def _fight_sleep(scene: CrawlScene, who: Adventurer) -> str:
    """Make both saves, and say how they went."""
    failed = [kind for kind in WEARINESS if not save(scene, who, kind)]
    if not failed:
        return "Both saves passed"
    if len(failed) == len(WEARINESS):
        for condition in WEARINESS.values():
            who.conditions.pop(condition, None)
        who.conditions["collapsed"] = FOREVER
        return "Both saves failed: collapsed"
    tables, condition = scene.tables, WEARINESS[failed[0]]
    who.conditions[condition] = FOREVER
    hindered = listed(tables.traits[key].name for key in tables.conditions[condition].hinders)
    return f"{tables.checks.saves[failed[0]].name} failed: disadvantage with {hindered}"
