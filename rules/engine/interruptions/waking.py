"""Getting up: who has earned what from a rest, whole or interrupted."""

from rules.core.card import Card, Mood
from rules.core.events import Subject
from rules.core.game_time import DAWN, DAY, NOON, day_of, duration
from rules.core.scene import Scene
from rules.core.state.character import Character
from rules.core.state.night import RestKind, RestUnderWay
from rules.core.state.road import Leg, March
from rules.core.words import listed
from rules.dreams.calling import dream
from rules.engine.body import cure
from rules.engine.game import GameScene
from rules.engine.seasons import morning_lines


def may_benefit(
    scene: GameScene, who: Character, kind: RestKind, at: int, night: int | None
) -> bool:
    """A long rest does good once in 24 hours, except that each ordinary night counts."""
    if kind == "short":
        most = scene.tables.resting.short_per_day
        return most is None or who.short_rests.count(day_of(at)) < most
    if night is not None:
        return kind == "extended" or who.rested_night != night
    last = who.long_rest_at
    return last is None or at - last >= scene.game.resting.interval(scene, who)


def begin_new_day(scene: Scene) -> None:
    party = scene.party
    party.march, party.halted_at = March(), party.minute
    party.ground.searches.clear()
    if scene.tables.roads.leg == "day":
        party.leg = Leg()


def break_off(scene: GameScene) -> None:
    """End the rest now, and with it whatever it was part of."""
    party = scene.party
    party.journey = party.stay = party.wait = None
    if party.rest:
        get_up(scene, party.rest)


def get_up(scene: GameScene, rest: RestUnderWay) -> None:
    party, resting = scene.party, scene.game.resting
    if party.minute < rest.ends:
        rest.disturbed = True
        rest.kind = "long" if rest.kind == "extended" else rest.kind
    _report(scene, rest)
    notes: dict[str, list[str]] = {}
    rested = []
    for who in party.characters:
        if (sleeper := rest.sleepers.get(who.id)) and not sleeper.on_guard:
            if share := resting.share(scene, rest, sleeper):
                rested.append(who)
            if note := _rise(scene, who, rest, share):
                notes.setdefault(note, []).append(who.name)
    for note, names in notes.items():
        scene.tell(note.format(listed(names)))
    resting.finish(scene, rest, rested)
    party.rest = None
    if rest.kind != "short":
        _break_camp(scene, rest)
        if rested or party.minute >= rest.ends:
            begin_new_day(scene)


def _break_camp(scene: Scene, rest: RestUnderWay) -> None:
    party = scene.party
    if party.camp and party.minute < rest.ends:
        # It stands for what is left of the night.
        party.camp.made = rest.ends - DAY
    elif party.camp and party.stay:
        party.camp.made, party.camp.fire = party.minute, False
    else:
        party.camp = None


def _rise(scene: GameScene, who: Character, rest: RestUnderWay, share: float) -> str:
    """Give what was earned. Returns any reason for less, with a blank for the names."""
    sleeper, resting = rest.sleepers[who.id], scene.game.resting
    if share and rest.kind != "short":
        who.awake = 0
        if nights := who.scores.get("sleeplessness"):
            scene.change(who, "sleeplessness", -nights, "slept")
        for key in [key for key in who.conditions if scene.tables.conditions[key].slept_off]:
            cure(scene, who, key)
    if not may_benefit(scene, who, rest.kind, rest.bedtime, rest.night):
        if rest.kind == "short":
            return "No benefit for {}: that is one short rest too many today."
        return "No benefit for {}: a long rest does good once a night, or once in 24 hours."
    if share:
        _count_rest(scene, who, rest)
    resting.recover(scene, who, rest, share)
    faces = resting.dream_die(scene, rest, sleeper)
    if scene.party.minute - rest.bedtime < sleeper.minutes:
        earned = {0.0: "No", 1.0: "Full"}.get(share, f"{share:.0%} of the")
        might_dream = faces and scene.tables.parts.dreams
        earned += f" {resting.benefit(rest)}"
        return earned + (" for {}, and no dream." if might_dream else " for {}.")
    if faces is not None:
        dream(scene, who, faces, scene.game.suffering.strangeness(who))
    return ""


def _count_rest(scene: GameScene, who: Character, rest: RestUnderWay) -> None:
    if rest.kind != "short":
        who.long_rest_at = scene.game.resting.counts_from(scene, who, rest)
        who.rested_night = who.rested_night if rest.night is None else rest.night
    elif kept := scene.tables.resting.short_per_day:
        who.short_rests = [*who.short_rests, day_of(rest.began)][-kept:]


def _report(scene: GameScene, rest: RestUnderWay) -> None:
    party, how = scene.party, scene.game.resting.describe(scene, rest)
    lines = []
    if party.minute < rest.ends:
        title, slept = "🌩️ Rest interrupted", party.minute - rest.bedtime
        how = f"Up after {duration(slept)}. {how}" if slept > 0 else "Nobody had lain down yet."
    elif rest.kind == "short":
        title = "☕ A short rest"
    elif DAWN <= party.minute % DAY < NOON:
        title, lines = "🌅 Morning", [] if party.journey else morning_lines(scene)
    else:
        title = "🌅 Rested"
    scene.outcome = Card(title, lines, mood=Mood.CAMP)
    if how:
        scene.tell(how.strip(), Subject.RESTED, minor=party.is_passing_days)
