"""The short rest and the night's rest."""

from collections.abc import Sequence

from rules.core.actions.night import Rest
from rules.core.actions.road import LeaveDungeon
from rules.core.card import Menu, Offer
from rules.core.game_time import HOUR, duration
from rules.core.names import suggest
from rules.core.refusal import Refusal
from rules.core.state.night import RestKind, RestUnderWay, Sleeper
from rules.core.unused_options import refuse_if_given
from rules.core.words import listed
from rules.engine.body import able, cure
from rules.engine.checks import best_at
from rules.engine.hardship.needs import day_begun
from rules.engine.night.camp import is_dangerous
from rules.engine.policies.resting import Resting
from rules.games.wwn.options import OPTIONS, rest_menus
from rules.games.wwn.state import Adventurer, CrawlScene

SENTRY = "with-a-sentry"
MODES = {SENTRY: "With a sentry"}


class NightsRest(Resting[CrawlScene, Adventurer]):
    def usual_kind(self, action: Rest) -> RestKind:
        return "short" if action.mode and suggest(action.mode, MODES) else "long"

    def mode_of(self, scene: CrawlScene, action: Rest, kind: RestKind) -> str:
        if not suggest(action.mode, MODES):
            refuse_if_given(
                action, "mode", because="The only mode of rest here is “With a sentry”."
            )
        if kind != "short":
            refuse_if_given(action, "mode", because="Only a short rest takes a sentry.")
        elif not action.mode and is_dangerous(scene) and not any(map(_is_sentry, _fit(scene))):
            offer = Offer("Post a sentry", Rest("short", SENTRY, action.minutes), main=True)
            raise Refusal("It is too dangerous to rest here without a sentry.", offer)
        return SENTRY if kind == "short" and (action.mode or is_dangerous(scene)) else ""

    def lie_down(
        self, scene: CrawlScene, sleepers: dict[int, Sleeper], kind: RestKind, mode: str
    ) -> None:
        """Those with the order stand sentry, unless that is everyone; else the best unhurt."""
        if mode != SENTRY:
            return
        fit = _fit(scene)
        sentries = [*filter(_is_sentry, fit)]
        if len(sentries) in (0, len(scene.party.people)):
            unhurt = [who for who in fit if who["hp"] == who["hp-max"]]
            sentries = [best_at(scene, "detect-ambush", unhurt or fit)]
        for who in sentries:
            sleepers[who.id].on_guard = True
        scene.tell(f"🛡️ On sentry, and not resting: {listed(who.name for who in sentries)}.")

    def share(self, scene: CrawlScene, rest: RestUnderWay, sleeper: Sleeper) -> float:
        """All or nothing. A night takes eight hours, six of them asleep."""
        now, rule = scene.party.minute, scene.tables.resting
        if rest.kind == "short":
            return now - rest.began >= rule.shortest_minutes
        least_sleep = min(sleeper.minutes, scene.tables.nights.sleep_hours * HOUR)
        return now - rest.bedtime >= least_sleep and now - rest.began >= sleeper.minutes

    def recover(self, scene: CrawlScene, who: Adventurer, rest: RestUnderWay, share: float) -> None:
        if rest.kind == "short" or not share or who.deprived:
            return
        today = day_begun(rest.began)
        if who.recovered_on == today:
            scene.tell(f"{who.name} has had today's recovery already.")
            return
        who.recovered_on = today
        if "helpless" in who.conditions:
            cure(scene, who, "helpless")
        if "frail" not in who.conditions:
            scene.change(who, "hp", who["level"], "a night's rest")
        elif who["hp"] < who["hp-max"]:
            line = f"{who.name} is Frail, and regains no HP."
            scene.tell(line, minor=scene.party.is_passing_days)
        scene.change(who, "strain", -scene.tables.nights.strain_relief, "a night's rest")
        if scene.land.is_settlement:
            scene.change(who, "stress", -who["level"], "safe in town")

    def describe(self, scene: CrawlScene, rest: RestUnderWay) -> str:
        party = scene.party
        if party.minute < rest.ends:
            return ""
        if rest.kind == "short":
            return f"The party rests for {duration(party.minute - rest.began)}."
        if any(who.deprived for who in party.characters):
            return ""
        if not scene.tables.parts.needs:
            return "The party sleeps well."
        return "Warm and fed, the party sleeps well."

    def finish(self, scene: CrawlScene, rest: RestUnderWay, rested: Sequence[Adventurer]) -> None:
        party = scene.party
        party.rested_until = party.minute
        for who in party.characters:
            who.options_left = []
        for who in rested:
            who.options_left = [] if who.kind == "mount" else [*OPTIONS]
        if rest.kind == "short" or not rested:
            return
        party.strained = 0
        for who in rested:
            who.nights_skipped = 0
        if deprived := [who.name for who in rested if who.deprived]:
            scene.tell(f"Having gone without, {listed(deprived)} did not recover.")

    def menus(self, scene: CrawlScene) -> list[Menu]:
        return rest_menus(scene)


def _is_sentry(who: Adventurer) -> bool:
    return who.orders.get("activity") == "sentry"


def _fit(scene: CrawlScene) -> list[Adventurer]:
    if not (fit := able(scene)) or len(scene.party.people) < 2:
        way_out = [Offer("Leave", LeaveDungeon())] if scene.party.dungeon else []
        raise Refusal("A short rest here takes one to stand sentry and another to rest.", *way_out)
    return fit
