"""Playing an action whose checks are the players' to make.

A rule runs straight through and cannot wait. So the action is played on trial, and kept if
nobody had to be asked. Otherwise it is played again, as far as the last pause before the first
check. The dice are keyed, so they fall as they did.
"""

import pickle
from collections.abc import Callable, Iterable
from dataclasses import asdict, fields
from functools import cache, partial
from operator import attrgetter
from typing import Any

from pydantic import TypeAdapter, ValidationError

from rules.core.access import Actor
from rules.core.action import Action, Role, Takes
from rules.core.card import Card, Mood
from rules.core.draft import commit, draft_of
from rules.core.events import Rolled, Subject
from rules.core.game_time import HOUR
from rules.core.refusal import Refusal
from rules.engine.asking import Asking, SeenEnough, Stop
from rules.engine.game import GameScene
from rules.engine.pauses.awaited_rolls import (
    WITHOUT_THE_ABSENT,
    Rolls,
    RollsForAll,
    RollsForErrand,
    calls_in,
    leave_to_the_bot,
)
from rules.engine.pauses.decisions import not_before, offers_of, waiting_line
from rules.engine.progress import resume

Rule = Callable[[GameScene, Any], Card]
TITLE = "🎲 Over to you"


def are_players_asked(scene: GameScene) -> bool:
    return scene.tables.checks.asked or scene.house_rule("rolls") == "players"


@cache
def _reader_of(kind: Any) -> Callable[[Any], tuple[Any, ...]]:
    return attrgetter(*[field.name for field in fields(kind)])


def _values_of(record: Any) -> tuple[Any, ...]:
    return _reader_of(record.__class__)(record)


def _refill(record: Any, values: Iterable[Any]) -> None:
    for field, value in zip(fields(record), values, strict=True):
        setattr(record, field.name, value)


class _Snapshot:
    def __init__(self, scene: GameScene) -> None:
        self._scene, self._party = scene, pickle.dumps(_values_of(scene.party))
        self._values = [
            value.copy() if isinstance(value, (list, dict)) else value
            for value in _values_of(scene)
        ]

    def restore(self) -> None:
        _refill(self._scene, self._values)
        _refill(self._scene.party, pickle.loads(self._party))


def play_asking(
    scene: GameScene, rule: Rule, action: Action | None, *, asks: bool, told: str = ""
) -> Card:
    """A refusal leaves everything as it was."""
    party, world = scene.party, scene.world
    party.given = [one for one in party.given if party.minute <= one.until]
    before, trial = _Snapshot(scene), Asking(asks=asks, told=told)
    scene.world, scene.asking = draft_of(world), trial
    try:
        card = rule(scene, action)
        if not trial.stop:
            commit(scene.world)
            scene.world, scene.asking = world, None
            return card
    except SeenEnough:
        pass
    except Refusal:
        if not trial.stop:
            before.restore()
            raise
    assert trial.stop, "nothing else ends a trial"
    before.restore()
    if not action or trial.stop.pause:
        return _play_until(scene, partial(rule, scene, action), trial.stop, told)
    if _is_an_errand(action, trial.stop) and not trial.has_used_a_result:
        return _defer_errand(scene, action, trial.stop)
    return _defer(scene, action, trial.stop, told)


def _is_an_errand(action: Action, stop: Stop) -> bool:
    """One that calls for others' checks too is the whole party's business."""
    is_alone = len({character for character, _ in stop.wanted}) == 1
    return is_alone and action.takes is Takes.AN_ERRAND and action.role is not Role.GM


def _call_for(kind: type[Rolls], stop: Stop) -> Rolls:
    wanted = [*stop.wanted.values()]
    return kind(options={}, wanted=wanted, until=stop.until, setting=stop.setting)


def _describe(scene: GameScene, call: Rolls, told: str) -> None:
    """Once, though one surprise may take several calls."""
    if call.setting and call.setting != told:
        scene.tell(f"⚠️ {call.setting}", Subject.HAZARD)
    call.setting = call.setting or told


def _play_until(scene: GameScene, play: Callable[[], Card], stop: Stop, told: str) -> Card:
    call = _call_for(RollsForAll, stop)
    scene.asking = Asking(asks=False, told=told, pause_with=(stop.pause, call))
    began = scene.party.minute
    card = play()
    _describe(scene, call, scene.asking.told if scene.party.minute == began else "")
    scene.asking, card.mood = None, Mood.ROAD
    if scene.party.minute == began and not scene.outcome:
        card.title = TITLE
    return _with_deadline(scene, call, card)


def _deferred(scene: GameScene, kind: type[Rolls], action: Any, stop: Stop) -> Rolls:
    call = _call_for(kind, stop)
    call.action, call.options = type(action).__name__, asdict(action)
    call.by_gm = scene.actor.is_gm
    call.by_player_of = next((who.id for who in scene.party.played_by(scene.actor.user)), 0)
    return call


def _defer(scene: GameScene, action: Action, stop: Stop, told: str) -> Card:
    call = _deferred(scene, RollsForAll, action, stop)
    _describe(scene, call, told)
    scene.ask(call, first=True)
    return _with_deadline(scene, call, Card(TITLE, steps=True))


def _defer_errand(scene: GameScene, action: Action, stop: Stop) -> Card:
    """It can be called off, so no die may have fallen for it yet."""
    call = _deferred(scene, RollsForErrand, action, stop)
    call.character = call.wanted[0].character
    for other in calls_in(scene):
        if other.character == call.character:
            raise not_before(scene, other)
    _describe(scene, call, "")
    scene.ask(call)
    question = call.question(scene)
    title = f"🎲 Over to {question.awaited}"
    return Card(title, [*question.lines], offers=offers_of(scene, call))


def _with_deadline(scene: GameScene, call: Rolls, card: Card) -> Card:
    party, hours = scene.party, scene.house_rule("roll-deadline")
    if hours.isdecimal() and not party.deadline:
        party.deadline, call.has_deadline = scene.now + int(hours) * HOUR * 60, True
    card.deadline, card.at_deadline = party.deadline, WITHOUT_THE_ABSENT
    return card


def take_answer(scene: GameScene, call: Rolls, receipt: str, rule: Rule, *, asks: bool) -> Card:
    if call.outstanding(scene):
        return _noted(scene, call, receipt)
    card = go_on(scene, call, rule, asks=asks)
    is_shown = any(isinstance(event, Rolled) for event in scene.events)
    if receipt and any(calls_in(scene)) and not is_shown:
        # It led straight to another call, and its result is not told until that one's is.
        card.lines.insert(0, f"🎲 {receipt}")
    return card


def go_on(scene: GameScene, call: Rolls, rule: Rule, *, asks: bool = True) -> Card:
    """After the last answer. `rule` plays the action that was waiting, if there is one."""
    party, answerer = scene.party, scene.actor
    party.pending.remove(call)
    party.deadline = None if call.has_deadline else party.deadline
    asks = asks and are_players_asked(scene)
    if not call.action:
        scene.move_on()
        return play_asking(
            scene, lambda scene, _: resume(scene), None, asks=asks, told=call.setting
        )
    asker = party.by_id(call.by_player_of)
    scene.actor = Actor(asker.player if asker else 0, call.by_gm)
    try:
        return play_asking(scene, rule, _stored_action(call), asks=asks, told=call.setting)
    except Refusal as refusal:
        return Card("🎲 Things have changed", [refusal.reason], steps=True)
    finally:
        scene.actor = answerer


def _noted(scene: GameScene, call: Rolls, receipt: str) -> Card:
    """Only the last answer is news to the table."""
    actor, players = scene.actor, {who.player for who, _ in call.outstanding(scene)}
    offers = offers_of(scene, call) if actor.is_gm or actor.user in players else []
    lines = [*filter(None, [receipt]), waiting_line(scene, call)]
    return Card("🎲 Noted", lines, offers=offers, private=True)


def _stored_action(call: Rolls) -> Action:
    try:
        return TypeAdapter(Action.named[call.action]).validate_python(call.options)
    except (KeyError, ValidationError):
        raise Refusal("What was waiting can no longer be done. Ask for it again.") from None


def time_is_up(scene: GameScene) -> Rolls | None:
    """Drop the errands that wait, and leave to the bot any checks that hold up the party."""
    for call in [*calls_in(scene)]:
        if isinstance(call, RollsForAll):
            scene.tell("⏰ Time is up, so the absent are left to luck.")
            leave_to_the_bot(scene, call, call.outstanding(scene))
            return call
        call.lapse(scene)
        scene.party.pending.remove(call)
    return None
