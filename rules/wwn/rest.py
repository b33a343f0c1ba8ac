"""The short rest and the night's rest."""

from rules.actions.night import Rest
from rules.calendar import DAY, HOUR, MORNING, duration, is_bedtime, next_time
from rules.card import Card, Offer
from rules.clock import step
from rules.dreams.sleeper import Tone
from rules.names import choose
from rules.party import Decision, Option
from rules.refusal import Refusal
from rules.shared.dreaming import call_dream, seeds_of
from rules.shared.encounters import happens
from rules.words import listed
from rules.wwn.checks import able, best_at
from rules.wwn.encounters import show_gm_an_encounter
from rules.wwn.needs import day_begun, settle_day
from rules.wwn.options import OPTIONS
from rules.wwn.state import Adventurer, CrawlScene, March, Repose

KINDS = {"long": "A night's rest", "short": "Short rest"}
MODES = {"with-a-sentry": "With a sentry"}
NIGHT = "night"


def rest_now(scene: CrawlScene, action: Rest) -> Card:
    kind = choose(action.kind, KINDS, "type of rest")
    post_sentry = bool(action.mode and choose(action.mode, MODES, "rest mode"))
    if action.days:
        raise Refusal("To rest for days, use /gm time with sleeping.")
    scene.move_on()
    if kind == "short":
        _begin_short(scene, action.minutes, post_sentry=post_sentry)
    else:
        bed_down(scene)
    return scene.system.resume(scene)


def _begin_short(scene: CrawlScene, minutes: int | None, *, post_sentry: bool) -> None:
    party, rule = scene.party, scene.tables.nights
    minutes = rule.short_minutes if minutes is None else minutes
    if not rule.short_minutes <= minutes < rule.hours * HOUR:
        raise Refusal(
            f"A short rest lasts from {duration(rule.short_minutes)} to under {rule.hours} hours."
        )
    dangerous = party.dungeon or "dangerous" in party.place.features
    sentries = [who for who in able(scene) if who.is_sentry] if dangerous or post_sentry else []
    if post_sentry and not sentries and able(scene):
        unhurt = [who for who in able(scene) if who["hp"] == who["hp-max"]]
        sentries = [best_at(scene, "notice", unhurt)]
    if dangerous and not sentries:
        offer = Offer("Post a sentry", Rest("short", "with-a-sentry", minutes), main=True)
        raise Refusal("It is too dangerous to rest here without a sentry.", offer)
    if sentries:
        scene.tell(f"🛡️ On sentry, and not resting: {listed(who.name for who in sentries)}.")
    ids = [who.id for who in sentries]
    party.rest = Repose(
        is_night=False, began=party.minute, ends=party.minute + minutes, sentries=ids
    )


def bed_down(scene: CrawlScene) -> None:
    party, rule = scene.party, scene.tables.nights
    now, roads = party.minute, scene.tables.roads
    if party.fed_day < day_begun(now):
        settle_day(scene, day_begun(now), in_camp=True)
    marched = party.march.minutes >= roads.usual_watches * roads.watch_hours * HOUR
    ends = max(
        now + rule.hours * HOUR, next_time(now, MORNING) if marched or is_bedtime(now) else 0
    )
    party.rest = Repose(is_night=True, began=now, ends=ends)
    party.camping, party.deadline = False, None
    if not scene.indoors and happens(scene, rule.encounter, "Night check"):
        party.schedule[NIGHT] = ends - scene.die("Hour")(rule.hours) * HOUR + HOUR // 2


def rest_on(scene: CrawlScene, rest: Repose) -> None:
    """Rest until the next thing that happens."""
    party = scene.party
    until = min(rest.ends, party.schedule.get(NIGHT, rest.ends))
    if party.minute < until:
        step(scene, until - party.minute)
    elif party.schedule.pop(NIGHT, None) is not None:
        scene.headline = "🌙 In the night"
        show_gm_an_encounter(scene)
        options = Option("continue", "Sleep on"), Option("interrupt", "Interrupt the rest")
        scene.ask(NIGHT, "Something has found the camp.", *options)
    else:
        _get_up(scene, rest)


def decide_night(scene: CrawlScene, _: Decision, option: str) -> None:
    """A night has two waking hours to spare, so one encounter need not spoil it."""
    if option == "interrupt":
        scene.party.rest = scene.party.journey = None
        scene.headline = "🌩️ Rest interrupted"
        scene.tell("The night is broken, and does no good.")


def _get_up(scene: CrawlScene, rest: Repose) -> None:
    party = scene.party
    party.rest = None
    rested = [who for who in party.characters if who.id not in rest.sentries]
    for who in rested:
        who.options_left = [] if who.kind == "mount" else [*OPTIONS]
    scene.headline = "☕ A short rest"
    if not rest.is_night:
        return
    scene.headline = "🌅 Morning" if party.minute % DAY == MORNING else "🌅 Rested"
    restores = party.rested_day < day_begun(rest.began)
    party.march, party.rested_day = March(), day_begun(rest.began)
    for who in rested:
        _wake(scene, who, restores=restores)
    if deprived := [who.name for who in rested if who.deprived]:
        scene.tell(f"Privation leaves no recovery for {listed(deprived)}.")
    else:
        good = (
            "Warm and fed, the party sleeps well."
            if restores
            else "More sleep does no more good today."
        )
        scene.tell(good, "rested", minor=bool(party.journey))


def _wake(scene: CrawlScene, who: Adventurer, *, restores: bool) -> None:
    conditions = scene.tables.conditions
    who.awake = who.nights_skipped = 0
    who.conditions = {
        key: until for key, until in who.conditions.items() if not conditions[key].slept_off
    }
    if who.id not in scene.dreams and seeds_of(scene, who).waiting:
        call_dream(scene, who, Tone.DREAM)
    if who.deprived or not restores:
        return
    who.conditions.pop("helpless", None)
    if "frail" not in who.conditions:
        scene.change(who, "hp", who["level"], "a night's rest")
    scene.change(who, "strain", -scene.tables.nights.strain_relief, "a night's rest")
    if scene.indoors:
        scene.change(who, "stress", -who["level"], "safe in town")
