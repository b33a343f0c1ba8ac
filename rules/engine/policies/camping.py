"""The site, the evening, and the choices on the camp's panel."""

from collections.abc import Mapping
from typing import Generic

from rules.core.actions.night import Choose
from rules.core.card import Card, Menu, Offer
from rules.core.names import as_names
from rules.core.scene import Scene
from rules.core.state.night import Camp, Sleeper
from rules.core.words import counted
from rules.engine.policies.type_variables import K, S, W

Plan = dict[str, str]
"""A character's choice for each part of a night."""
SHARE = "share"
"""As many watches as the night needs of them, which is what they keep with no choice made."""


def watches_in_words(choice: str) -> str:
    if choice == SHARE:
        return "A share of the watch"
    return "No watch" if choice == "0" else counted(int(choice), "watch", "watches")


def _watch_menu(scene: Scene) -> Menu:
    """For a game in which a watch is the only choice about sleep."""
    rule = scene.tables.camping
    offers = [
        Offer(
            counted(count, "watch", "watches") if count else "Sleep through",
            Choose("watches", str(count)),
            hint=f"{count * rule.watch_hours} hours on guard." if count else "",
        )
        for count in range(rule.most_watches + 1)
    ]
    share = Offer(watches_in_words(SHARE), Choose("watches", SHARE), hint="What others leave open.")
    return Menu("Will you keep watch?", [share, *offers])


class Camping(Generic[S, W, K]):
    def pitch(self, scene: S, *, at_once: bool, patiently: bool) -> Camp:
        """Use the camp that stands or make one: in no time, or with all day to get it right."""
        camp = scene.party.camp or Camp(made=scene.party.minute)
        if not (camp.fire or scene.is_adrift):
            fuel = scene.tables.camping.fuel
            camp.fire = "fuel" in scene.land.free or (
                scene.held("fuel") >= fuel and bool(scene.stock("fuel", -fuel, ""))
            )
        return camp

    def spend_evening(self, scene: S, camp: K, bedtime: int) -> set[str]:
        """Just before sleep. Returns the staples that were found for tonight's meal."""
        return set()

    def quality(self, scene: S, camp: K, *, watched: bool) -> str:
        return ""

    def choices(self, scene: S) -> Mapping[str, Mapping[str, str]]:
        """For each part of a plan, the names of its choices."""
        most = scene.tables.camping.most_watches
        return {"watches": as_names([*map(str, range(most + 1)), SHARE])}

    def usual_plan(self, scene: S) -> Plan:
        """Orders that change nothing, so that keeping a night keeps it as it was shown."""
        return {"watches": SHARE}

    def settle(self, scene: S, plan: Plan, part: str) -> None:
        """Drop whatever the choice just made for `part` rules out."""

    def describe(self, scene: S, plan: Mapping[str, str]) -> list[str]:
        return [watches_in_words(plan["watches"])] if "watches" in plan else []

    def tonight(self, scene: S, who: W, sleeper: Sleeper) -> list[str]:
        """What the panel says of a character, besides their watches."""
        return ["Sleep"]

    def panel(self, scene: S, camp: K, watches: int) -> Card:
        """Its title, first lines and own buttons."""
        return Card("⛺ Making camp", [checklist(comforts(scene, camp))])

    def menus(self, scene: S, camp: K, who: W) -> list[Menu]:
        """Up to four, of what is possible for them tonight. The engine says whose choice it is."""
        return [] if scene.land.is_settlement else [_watch_menu(scene)]

    def ruled_out(self, scene: S, camp: K, who: W) -> list[str]:
        """Why something that they might look for is not in the menus."""
        return []


def comforts(scene: Scene, camp: Camp) -> dict[str, bool]:
    return {"Shelter": scene.has_shelter, "Fire": camp.fire} if scene.tables.parts.needs else {}


def checklist(parts: Mapping[str, bool]) -> str:
    return "  ".join(f"{'✅' if present else '▫️'} {part}" for part, present in parts.items())
