"""What the cold costs, and what a traveller's sheet adds."""

from typing import Literal

from rules.core.card import Card
from rules.core.schema.harm import Harm
from rules.core.state.decision import Decision, Option, Question
from rules.core.words import counted, listed, signed
from rules.engine.body import afflict, cure
from rules.engine.checks import effects_on
from rules.engine.hardship.death import subject_of
from rules.engine.policies.suffering import Suffering
from rules.games.nowhere import ordeals
from rules.games.nowhere.schema import harm as own
from rules.games.nowhere.state import NowhereScene, Traveller


class LostDigit(Decision):
    kind: Literal["digit"] = "digit"

    def question(self, scene: NowhereScene) -> Question:
        options = [
            Option("spare", "Spare them"),
            Option("toes", "A toe"),
            Option("fingers", "A finger"),
        ]
        return Question(
            f"The cold may cost {subject_of(scene, self).name} a finger or a toe.", options
        )

    def answer(self, scene: NowhereScene, option: str) -> None:
        who, scene.outcome = subject_of(scene, self), Card("🥶 The cold")
        if option == "spare":
            scene.tell(f"The feeling comes back to {who.name}'s hands and feet.")
        else:
            scene.change(who, f"lost-{option}", 1, "the cold")


def warm_up(scene: NowhereScene, _: int) -> None:
    """Frostbite counts the failures of one exposure."""
    hazards = scene.tables.hazards
    for who in scene.party.characters:
        if who.cold_failures and not any(hazards[key].chill for key in who.exposure):
            who.cold_failures = 0


class Hardship(Suffering[NowhereScene, Traveller]):
    def suffer(self, scene: NowhereScene, who: Traveller, harm: Harm, hazard: str) -> None:
        if isinstance(harm, own.Harm) and harm.digit and not scene.is_asking(LostDigit, who):
            scene.ask(LostDigit(character=who.id))
        if hazard and scene.tables.hazards[hazard].chill:
            who.cold_failures += 1
            if who.cold_failures == scene.tables.body.frostbite_failures:
                afflict(scene, who, "frostbite")
                scene.tell(f"🥶 {who.name} has frostbite, until someone tends it in camp.")

    def forget_wants(self, scene: NowhereScene, who: Traveller) -> None:
        if "frostbite" in who.conditions:
            cure(scene, who, "frostbite")

    def begin_ordeal(
        self,
        scene: NowhereScene,
        hazard: str,
        who: Traveller | None,
        target: int | None,
        feet: float | None,
    ) -> None:
        ordeals.begin(scene, hazard, who, target, feet or scene.tables.ordeals.usual_feet)

    def strangeness(self, who: Traveller) -> int:
        return who["drift"]

    def notes(self, scene: NowhereScene, who: Traveller) -> list[str]:
        lines = []
        if cheer := [(why, e.bonus) for why, e in effects_on(scene, who) if "morale" in e.on]:
            total = who["morale"] + sum(bonus for _, bonus in cheer)
            lines.append(f"Morale {signed(total)} today: {listed(why.lower() for why, _ in cheer)}")
        if who.species:
            lines.append(
                f"{counted(len(who.species), 'species', 'species')}: {listed(who.species)}"
            )
        needed, domains = scene.tables.camping.sessions_per_map, scene.tables.domains
        lines += [
            f"Map of {domains[key].name}: {'finished' if done >= needed else f'{done} of {needed}'}"
            for key, done in who.maps.items()
            if key in domains
        ]
        sessions = {"Training": who.training, "Crafting": who.crafting}
        return lines + [f"{what}: {counted(n, 'session')}" for what, n in sessions.items() if n]
