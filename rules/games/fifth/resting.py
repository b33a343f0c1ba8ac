"""Which rest was earned, and what an interruption costs."""

from collections.abc import Sequence

from rules.core.events import Subject
from rules.core.game_time import DAY, HOUR, duration
from rules.core.state.decision import Option
from rules.core.state.night import RestUnderWay, Sleeper
from rules.core.words import listed
from rules.engine.goods.stores import running_short
from rules.engine.interruptions.setbacks import prolong, start_again
from rules.engine.policies.resting import Resting
from rules.engine.road.warnings import lacking_protection
from rules.games.fifth.state import FifthScene, Hero


def why_only_short(scene: FifthScene) -> str:
    """Why a night here is no long rest, if it is not."""
    rule, land = scene.tables.resting, scene.land
    if rule.long_rests == "weekly" and not _is_week_up(scene):
        idle = (scene.party.minute - scene.party.idle_since) // DAY
        return f"A long rest takes {rule.week_days} idle days: {idle} so far."
    if rule.long_rests == "in-havens" and not (land.is_settlement or "haven" in land.tags):
        return "A long rest takes a safe haven."
    return ""


def _is_week_up(scene: FifthScene) -> bool:
    party, rule = scene.party, scene.tables.resting
    return rule.long_rests == "weekly" and party.minute - party.idle_since >= rule.week_days * DAY


def _is_long_rest(scene: FifthScene, rest: RestUnderWay) -> bool:
    return rest.kind != "short" and not why_only_short(scene)


class ShortAndLong(Resting[FifthScene, Hero]):
    def length(self, scene: FifthScene, who: Hero, sleeper: Sleeper) -> int:
        rule = scene.tables.resting
        return (rule.trance_hours if who["trance"] else rule.long_hours) * HOUR

    def interval(self, scene: FifthScene, who: Hero) -> int:
        hours = scene.tables.resting.hours_between
        return self.length(scene, who, Sleeper()) + hours * HOUR if hours else DAY

    def counts_from(self, scene: FifthScene, who: Hero, rest: RestUnderWay) -> int | None:
        """A rest that was drawn out ends later, and a sleep that was no long rest starts no gap."""
        if not _is_long_rest(scene, rest):
            return who.long_rest_at
        added = rest.sleepers[who.id].minutes - self.length(scene, who, Sleeper())
        return rest.bedtime + added

    def spare_watches(self, scene: FifthScene, who: Hero) -> int:
        return who["trance"]

    def mends(self, scene: FifthScene) -> bool:
        return not (why_only_short(scene) or running_short(scene) or lacking_protection(scene))

    def rouse(self, scene: FifthScene, rest: RestUnderWay) -> None:
        if scene.is_in_a_hut:
            scene.tell_gm("🛖 The party is inside a Tiny Hut.")

    def setbacks(self, scene: FifthScene, rest: RestUnderWay) -> list[Option]:
        if rest.kind == "short":
            return [Option("fight", "Fight, then start again")]
        fight = Option("fight", "Fight, then sleep on")
        if scene.tables.resting.fights_interrupt:
            return [fight]
        return [fight, Option("exertion", "An hour's exertion, then start again")]

    def set_back(self, scene: FifthScene, rest: RestUnderWay, option: str) -> None:
        rule, slept = scene.tables.resting, scene.party.minute - rest.bedtime
        if option == "exertion":
            start_again(scene, rest, after=HOUR)
            scene.party.idle_since = scene.party.minute
        elif rest.kind == "short":
            start_again(scene, rest, after=0)
        elif rule.fights_interrupt:
            prolong(scene, rest, rest.sleepers.values(), HOUR)
            short = " Before it, everyone had a short rest." if slept >= rule.short_minutes else ""
            scene.tell(f"⚔️ The fight adds {duration(HOUR)} to the rest.{short}")
        else:
            scene.tell("⚔️ A fight of under an hour does not break the rest.")

    def benefit(self, rest: RestUnderWay) -> str:
        return "short rest" if rest.kind == "short" else "long rest"

    def recover(self, scene: FifthScene, who: Hero, rest: RestUnderWay, share: float) -> None:
        rule = scene.tables.resting
        if share and _is_long_rest(scene, rest):
            scene.earned.setdefault("Long", []).append(who)
            if who["exhaustion"] and _sheds_a_level(scene, who):
                scene.change(who, "exhaustion", -1, "long rest")
        elif share or scene.party.minute - rest.bedtime >= rule.short_minutes:
            scene.earned.setdefault("Short", []).append(who)

    def finish(self, scene: FifthScene, rest: RestUnderWay, rested: Sequence[Hero]) -> None:
        """A long report leaves out the ordinary nights."""
        party, is_week_up = scene.party, _is_week_up(scene) and "Long" in scene.earned
        topic = Subject.RESTED if party.is_passing_days and not is_week_up else Subject.OTHER
        for kind, those in scene.earned.items():
            is_everyone = len(those) == len(party.characters)
            names = "everyone" if is_everyone else listed(who.name for who in those)
            why = why_only_short(scene) if kind == "Short" and rest.kind != "short" else ""
            scene.tell(f"💤 {kind} rest for {names}. {why}".rstrip(), topic)
            party.galloped = 0
        if is_week_up:
            party.idle_since = party.minute
        scene.earned = {}


def _sheds_a_level(scene: FifthScene, who: Hero) -> bool:
    had_none = who.want("food").had_none or who.want("water").had_none
    if had_none and scene.tables.resting.needs_a_meal:
        return False
    return who["exhaustion"] > who.want("food").levels + who.want("water").levels
