"""A traveller's choices for the night, and which of them rule each other out."""

from collections.abc import Mapping

from rules.core.actions.night import Choose
from rules.core.card import Card, Menu, Offer
from rules.core.names import as_names, names_of
from rules.core.refusal import Refusal
from rules.core.state.night import Sleeper
from rules.core.switched_off import refuse_if_off
from rules.engine.camping import camp_choices, evening
from rules.engine.camping.camp_panel import open_camp
from rules.engine.camping.orders import revise
from rules.engine.night.camp import plan_of
from rules.engine.policies.camping import Camping, Plan, watches_in_words
from rules.games.nowhere import menus, site
from rules.games.nowhere.panel import panel
from rules.games.nowhere.pastimes import do_activities
from rules.games.nowhere.state import ATTRIBUTES, Campsite, NowhereScene, Traveller

ALL_NIGHT = "stand-watch"
USUAL = "usual"
"""A standing order that leaves the mode to the place, as having no order does."""
_LABELS = {"mode": "{} rest", "focus": "{} first", "patient": "tends {}"}


class Encamping(Camping[NowhereScene, Traveller, Campsite]):
    def pitch(self, scene: NowhereScene, *, at_once: bool, patiently: bool) -> Campsite:
        return site.pitch(scene, at_once=at_once, patiently=patiently)

    def spend_evening(self, scene: NowhereScene, camp: Campsite, bedtime: int) -> set[str]:
        do_activities(scene, camp)
        return set()

    def quality(self, scene: NowhereScene, camp: Campsite, *, watched: bool) -> str:
        return site.quality_of(scene, camp, watched=watched)

    def panel(self, scene: NowhereScene, camp: Campsite, watches: int) -> Card:
        return panel(scene, camp, watches)

    def menus(self, scene: NowhereScene, camp: Campsite, who: Traveller) -> list[Menu]:
        return menus.menus_for(scene, camp, who)

    def ruled_out(self, scene: NowhereScene, camp: Campsite, who: Traveller) -> list[str]:
        return menus.ruled_out(scene, camp, who)

    def choices(self, scene: NowhereScene) -> Mapping[str, Mapping[str, str]]:
        rule, watches = scene.tables.camping, super().choices(scene)
        always = scene.tables.memo(
            ("choices", scene.house_rule("rest")),
            lambda: {
                "mode": as_names([*scene.regime.long, USUAL]),
                "activity": names_of(scene.tables.parts.in_play(rule.activities)),
                "downtime": names_of(rule.downtime),
                "focus": as_names(ATTRIBUTES),
            },
        )
        return {
            **always,
            **watches,
            "patient": {who.ref: who.name for who in scene.party.characters},
        }

    def usual_plan(self, scene: NowhereScene) -> Plan:
        return {"mode": USUAL}

    def settle(self, scene: NowhereScene, plan: Plan, part: str) -> None:
        """Watches and downtime take a light rest, and a night on guard leaves time for neither."""
        choice = plan[part]
        if part in ("mode", "downtime", "watches") and plan.get("activity") == ALL_NIGHT:
            del plan["activity"]
        if choice == ALL_NIGHT or (part == "mode" and choice != "light"):
            plan.pop("downtime", None)
            plan.pop("watches", None)
        elif part in ("downtime", "watches") and choice != "0":
            plan["mode"] = "light"

    def describe(self, scene: NowhereScene, plan: Mapping[str, str]) -> list[str]:
        choices = self.choices(scene)
        return [
            watches_in_words(choice) if part == "watches" else _LABELS.get(part, "{}").format(name)
            for part, choice in plan.items()
            if (name := choices[part].get(choice)) and (part != "mode" or scene.regime.has_modes)
        ]

    def tonight(self, scene: NowhereScene, who: Traveller, sleeper: Sleeper) -> list[str]:
        if sleeper.on_guard:
            return self.describe(scene, {"activity": ALL_NIGHT})
        chosen = plan_of(scene, who)
        tends = chosen.get("activity") == "tend-wounds" and "patient" in chosen
        activity = "patient" if tends else "activity"
        plan = {"mode": sleeper.mode, activity: chosen.get(activity, ""), **sleeper.plan}
        return self.describe(scene, plan) or ["Sleep"]


def choose_part(scene: NowhereScene, action: Choose) -> Card:
    """One menu holds modes and watches, and another activities and patients."""
    open_camp(scene)
    if action.part == "mode" and (reason := site.bars_mode(scene, action.choice)):
        build = [] if scene.has_shelter else [Offer("Build shelter", site.Improve("shelter"))]
        raise Refusal(reason, *build)
    if action.part == "activity" and (chosen := scene.tables.camping.activities.get(action.choice)):
        refuse_if_off(scene, chosen.part)
    who, plan = evening.reopened_plan(scene, action)
    plan.pop({"mode": "watches", "activity": "patient"}.get(action.part, ""), None)
    if action.part == "patient":
        plan["activity"] = "tend-wounds"
    revise(scene, plan, action.part, action.choice)
    return camp_choices.of(scene, who)
