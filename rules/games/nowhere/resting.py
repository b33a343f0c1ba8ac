"""Light, heavy and deep rest: who takes which, and for how long."""

import math
from collections.abc import Sequence
from dataclasses import replace

from rules.core.actions.night import Rest
from rules.core.card import Offer
from rules.core.dice.notation import roll_chains
from rules.core.events import Rolled, Subject
from rules.core.game_time import HOUR, day_of
from rules.core.names import as_names, choose
from rules.core.refusal import Refusal
from rules.core.schema.sheet import Effects
from rules.core.state.night import RestKind, RestUnderWay, Sleeper
from rules.core.unused_options import refuse_if_given
from rules.core.words import listed
from rules.engine.body import able, afflict, why_down
from rules.engine.checks import try_task
from rules.engine.night.camp import is_dangerous, plan_of, watches_chosen
from rules.engine.policies.camping import Plan
from rules.engine.policies.resting import Resting, share_by
from rules.games.nowhere.camping import ALL_NIGHT, USUAL
from rules.games.nowhere.pastimes import do_downtime, work_on_project
from rules.games.nowhere.recovery import recover, recovery_of
from rules.games.nowhere.site import Improve, bars_mode, cannot_light
from rules.games.nowhere.state import NowhereScene, Traveller

_LIGHTER = {"deep": "heavy", "heavy": "light"}


class ModesOfRest(Resting[NowhereScene, Traveller]):
    def mode_of(self, scene: NowhereScene, action: Rest, kind: RestKind) -> str:
        if not scene.regime.has_modes:
            refuse_if_given(action, "mode", because="This campaign's rest rule has no modes.")
        if not action.mode:
            return ""
        mode = choose(action.mode, as_names(scene.regime.long), "rest mode")
        if kind == "short" and mode not in scene.regime.short:
            raise Refusal("Only a long rest can be deep.", Offer("Rest deeply", Rest("long", mode)))
        if reason := bars_mode(scene, mode, all_day=kind == "extended"):
            offers = [Offer("Rest lightly", replace(action, mode="light"))]
            if not scene.has_shelter:
                offers.insert(0, Offer("Build shelter", Improve("shelter"), main=True))
            elif not bars_mode(scene, "heavy"):
                offers.insert(0, Offer("Rest heavily", replace(action, mode="heavy"), main=True))
            raise Refusal(reason, *offers)
        return mode

    def bars_stay(self, scene: NowhereScene) -> str:
        camp = scene.party.camp
        needs = "Extended rest needs a Comfortable camp."
        if not scene.has_shelter:
            return f"{needs} There is no shelter."
        if not (camp and camp.fire) and (reason := cannot_light(scene)):
            return f"{needs} {reason}"
        return ""

    def line_up(self, scene: NowhereScene, kind: RestKind, mode: str) -> dict[int, Sleeper]:
        """Without an order, a character rests heavily if they can."""
        sleepers, kept_as = {}, dict[str, str]()
        for who in scene.party.characters:
            plan = plan_of(scene, who)
            wanted = mode or _ordered_mode(plan) or "heavy"
            if wanted == "deep" and who.kind == "mount":
                wanted = "heavy"
            if wanted not in kept_as:
                kept_as[wanted] = _nearest_possible(scene, kind, wanted)
            chosen = kept_as[wanted]
            sleeper = sleepers[who.id] = Sleeper(mode=chosen, is_alert=chosen == "light")
            if plan and not why_down(scene, who):
                parts = ("downtime", "focus") if chosen == "light" else ("focus",)
                sleeper.plan = {part: plan[part] for part in parts if part in plan}
                sleeper.on_guard = kind != "short" and plan.get("activity") == ALL_NIGHT
        if kind != "short" and not mode and is_dangerous(scene):
            _post_a_watch(scene, sleepers)
        return sleepers

    def lie_down(
        self, scene: NowhereScene, sleepers: dict[int, Sleeper], kind: RestKind, mode: str
    ) -> None:
        denied: dict[tuple[str, str], list[str]] = {}
        for who in scene.party.people if kind != "short" and scene.regime.has_modes else ():
            sleeper, wanted = sleepers[who.id], mode or _ordered_mode(plan_of(scene, who))
            if wanted and wanted != sleeper.mode and not sleeper.on_guard:
                denied.setdefault((bars_mode(scene, wanted), sleeper.mode), []).append(who.name)
        for (reason, instead), names in denied.items():
            scene.tell(f"{reason} It is {instead} rest for {listed(names)}.".lstrip())

    def length(self, scene: NowhereScene, who: Traveller, sleeper: Sleeper) -> int:
        """A d6 is even or odd, but deep rest adds it to its hours, and rolls again on a 1."""
        rule, regime = scene.tables.resting, scene.regime
        again = (rule.deep_again_on,) if sleeper.mode == "deep" else ()
        if not again and regime.odd_hours == regime.even_hours:
            return regime.even_hours * HOUR
        faces = roll_chains(scene.die("rest-length", who), 1, 6, again)
        total = sum(faces[0])
        if again:
            hours = rule.deep_hours + total
        else:
            hours = regime.odd_hours if total % 2 else regime.even_hours
        rolled = Rolled(
            scene.party.minute, who.id, who.name, "rest-length", "Rest length", "1d6", faces, total
        )
        rest = f"{sleeper.mode} rest" if regime.has_modes else "rest"
        rolled.notes.append(f"{hours} hours of {rest}")
        scene.events.append(rolled)
        return hours * HOUR

    def vigilance(self, scene: NowhereScene, rest: RestUnderWay) -> Effects:
        quality = scene.tables.camping.qualities.get(rest.quality)
        return [(f"{quality.name} camp", effect) for effect in quality.effects] if quality else []

    def rouse(self, scene: NowhereScene, rest: RestUnderWay) -> None:
        if rest.quality == "fortified":
            scene.tell("🛡️ The wards hold: attackers have disadvantage.")
        woken, asleep = list[str](), list[str]()
        for who in scene.party.people:
            sleeper = rest.sleepers.get(who.id)
            if sleeper and not (sleeper.on_guard or sleeper.is_alert):
                can_wake = sleeper.mode != "deep" and not why_down(scene, who)
                wakes = can_wake and try_task(scene, who, "wake").success
                (woken if wakes else asleep).append(who.name)
        for line, names in (("👁️ Woken", woken), ("💤 Still asleep", asleep)):
            if names:
                scene.tell(f"{line}: {listed(names)}.")

    def share(self, scene: NowhereScene, rest: RestUnderWay, sleeper: Sleeper) -> float:
        return share_by(scene.regime.interrupted, scene.party.minute - rest.bedtime, sleeper)

    def recover(
        self, scene: NowhereScene, who: Traveller, rest: RestUnderWay, share: float
    ) -> None:
        sleeper, slept = rest.sleepers[who.id], scene.party.minute - rest.bedtime
        rule = recovery_of(scene, rest, sleeper)
        if sleeper.was_hurt and scene.regime.harm_interrupts:
            scene.tell(f"No benefit for {who.name}, whose rest was broken by harm.")
        elif share:
            recover(scene, who, rest, rule, share)
        if rule.drift and slept > 0:
            scene.change(who, "drift", rule.drift, "deep rest")
        if rest.kind == "extended":
            work_on_project(scene, who)
        if slept >= sleeper.minutes and "downtime" in sleeper.plan:
            do_downtime(scene, who, rest, sleeper.plan["downtime"])

    def dream_die(
        self, scene: NowhereScene, rest: RestUnderWay, sleeper: Sleeper
    ) -> Sequence[str] | None:
        """Rules without modes roll for no dreams, but the GM may have left one waiting."""
        faces = recovery_of(scene, rest, sleeper).dreams
        return faces if faces or not (scene.regime.has_modes or rest.kind == "short") else None

    def describe(self, scene: NowhereScene, rest: RestUnderWay) -> str:
        party, has_modes, ways = scene.party, scene.regime.has_modes, dict[str, list[str]]()
        for who in party.characters:
            if (sleeper := rest.sleepers.get(who.id)) and sleeper.on_guard:
                ways.setdefault("A night on watch", []).append(who.name)
            elif sleeper and has_modes and who.kind != "mount":
                ways.setdefault(f"{sleeper.mode.capitalize()} rest", []).append(who.name)
        how = " ".join([f"{way} for {listed(names)}." for way, names in ways.items()])
        if rest.kind == "short" or party.minute < rest.ends:
            return how
        quality = scene.tables.camping.qualities[rest.quality]
        if quality.mornings and not (party.is_passing_days or "indoors" in scene.land.tags):
            scene.tell(
                quality.mornings[day_of(party.minute) % len(quality.mornings)], Subject.ROUTINE
            )
        return f"⛺ {quality.name} camp. {how}"

    def finish(self, scene: NowhereScene, rest: RestUnderWay, rested: Sequence[Traveller]) -> None:
        if rest.kind != "short" and (camp := scene.party.camp):
            for boon in camp.boons:
                for who in scene.party.characters:
                    afflict(scene, who, boon)
            if scene.party.minute >= rest.ends:
                camp.evening_spent, camp.boons = False, []


def _ordered_mode(plan: Plan) -> str:
    mode = plan.get("mode", "")
    return "" if mode == USUAL else mode


def _nearest_possible(scene: NowhereScene, kind: RestKind, mode: str) -> str:
    offered = scene.regime.short if kind == "short" else scene.regime.long
    while mode not in offered or bars_mode(scene, mode):
        mode = _LIGHTER[mode]
    return mode


def _post_a_watch(scene: NowhereScene, sleepers: dict[int, Sleeper]) -> None:
    """Enough of those without orders rest lightly to fill the night, the least hurt first."""
    rule, people = scene.tables.camping, able(scene)
    if any(sleeper.on_guard for sleeper in sleepers.values()):
        return
    alert = [who for who in people if sleepers[who.id].is_alert]
    chosen = [watches_chosen(scene, who) for who in alert]
    kept = sum(rule.most_watches if watches is None else watches for watches in chosen)
    spare = [who for who in people if who not in alert and not _ordered_mode(plan_of(scene, who))]
    wanted = max(0, math.ceil((rule.watches_a_night - kept) / rule.most_watches))
    for who in sorted(spare, key=lambda who: who.wounds)[:wanted]:
        sleepers[who.id].mode, sleepers[who.id].is_alert = "light", True
