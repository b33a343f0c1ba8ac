"""A call for checks: what it asks, and taking the players' answers."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Literal, NamedTuple

from rules.core.action import Role
from rules.core.actions.rolls import (
    AskForRoll,
    DropErrand,
    GiveRoll,
    RollForMe,
    RollForTheAbsent,
    SayHowItWent,
)
from rules.core.card import Blank, Card, Form, Offer
from rules.core.refusal import Refusal
from rules.core.state.character import Character
from rules.core.state.decision import Decision, Holds, Option, Question
from rules.core.state.party import Minute
from rules.core.state.rolls import Given, Wanted
from rules.core.whose import WhichCharacter
from rules.core.words import counted, listed, number
from rules.engine.game import GameScene
from rules.engine.pauses.decisions import offers_now

LONGEST_TOTALS = 100
WITHOUT_THE_ABSENT = "Play goes on without the absent"
_TOTAL = re.compile(r"-?\d{1,6}", re.ASCII)


class Rolls(Decision):
    wanted: list[Wanted]
    until: Minute
    setting: str = ""
    """What had just happened, if it came as a surprise."""
    has_deadline: bool = False
    """The party's deadline is this call's own, and not a camp's."""
    action: str = ""
    """One that is played once the results are in. Without it, the party only goes on."""
    options: dict[str, bool | int | float | str | None]
    by_gm: bool = False
    by_player_of: int = 0

    def outstanding(self, scene: GameScene) -> list[tuple[Character, Wanted]]:
        """Nobody waits for a character who has since died or left."""
        present = {who.id: who for who in scene.party.characters}
        return [(present[one.character], one) for one in self.wanted if one.character in present]

    def question(self, scene: GameScene) -> Question:
        if not (waiting := self.outstanding(scene)):
            go_on = Option("continue", "Continue", Role.MEMBER, RollForMe(self.id))
            return Question("No check is wanted now.", [go_on])
        role = Role.OWNER if any(who.player for who, _ in waiting) else Role.GM
        if scene.tables.checks.asked:
            lines, options = _told_lines(waiting), self._ways_to_tell(role)
        else:
            lines, options = _rolled_lines(waiting), self._ways_to_roll(role)
        names = dict.fromkeys(who.name if who.player else "the GM" for who, _ in waiting)
        return Question("", options + self._ways_round(scene), lines, listed(names))

    def _ways_to_tell(self, role: Role) -> list[Option]:
        return [
            Option("made-it", "Made it", role, SayHowItWent(self.id, made_it=True)),
            Option("failed", "Failed", role, SayHowItWent(self.id, made_it=False)),
        ]

    def _ways_to_roll(self, role: Role) -> list[Option]:
        return [
            Option("enter", "Enter roll", role, AskForRoll(self.id)),
            Option("roll", "Roll for me", role, RollForMe(self.id)),
        ]

    def _ways_round(self, scene: GameScene) -> list[Option]:
        if scene.tables.checks.asked:
            return [Option("continue", "Leave it to chance (GM)", action=RollForTheAbsent(self.id))]
        options = [Option("continue", "Roll for the absent (GM)", action=RollForTheAbsent(self.id))]
        if scene.party.is_passing_days:
            onwards = RollForTheAbsent(self.id, "onwards")
            options.append(Option("onwards", "Roll from here on (GM)", action=onwards))
        return options


class RollsForAll(Rolls):
    comes_first = True

    kind: Literal["rolls"] = "rolls"


class RollsForErrand(Rolls, holds=Holds.THE_JOURNEY):
    """It keeps nobody else from an errand of their own."""

    kind: Literal["errand-rolls"] = "errand-rolls"

    def _ways_round(self, scene: GameScene) -> list[Option]:
        """The GM can press any of the player's buttons."""
        return [Option("drop", "Never mind", Role.OWNER, DropErrand(self.id))]

    def lapse(self, scene: GameScene) -> None:
        for who, wanted in self.outstanding(scene)[:1]:
            scene.tell(f"{who.name} never got to it: {wanted.name}.")


class Answered(NamedTuple):
    call: Rolls
    receipt: str = ""
    """What was recorded, so that a slip is seen while others are still to answer."""


def _times(wanted: Wanted) -> str:
    return f"{wanted.name} ×{len(wanted.targets)}" if len(wanted.targets) > 1 else wanted.name


def _told_lines(waiting: Iterable[tuple[Character, Wanted]]) -> list[str]:
    checks: dict[str, list[str]] = {}
    for who, wanted in waiting:
        harder = wanted.hardships and f" (harder: {wanted.hardships})"
        checks.setdefault(_times(wanted) + harder, []).append(who.name)
    return [f"▫️ {listed(names)}, make a check: {what}." for what, names in checks.items()]


def _rolled_lines(waiting: Iterable[tuple[Character, Wanted]]) -> list[str]:
    checks: dict[str, dict[str, list[str]]] = {}
    for who, wanted in waiting:
        by_dice = checks.setdefault(_times(wanted) + _against(wanted), {})
        by_dice.setdefault(wanted.dice, []).append(who.name)
    return [f"▫️ {what}: {_rollers(by_dice)}" for what, by_dice in checks.items()]


def _rollers(by_dice: Mapping[str, list[str]]) -> str:
    return ", ".join(f"{listed(names)} ({dice})" for dice, names in by_dice.items())


def _against(wanted: Wanted) -> str:
    targets = [number(target) for target, _ in groupby(wanted.targets) if target is not None]
    span = f"{targets[0]} to {targets[-1]}" if len(targets) > 2 else ", then ".join(targets)
    return span and (f", {span} or under" if wanted.under else f" against {span}")


def call_numbered(scene: GameScene, decision: int) -> Rolls:
    for one in scene.party.pending:
        if one.id == decision and isinstance(one, Rolls):
            return one
    raise Refusal("Those checks have been settled already.", *offers_now(scene))


def _checks_of(scene: GameScene, call: Rolls, name: str) -> list[tuple[Character, Wanted]]:
    """Those of the character named, or else the actor's own. A GM with none may mean anyone's."""
    waiting = call.outstanding(scene)
    if name:
        named = scene.own(name)
        own = [(who, wanted) for who, wanted in waiting if who is named]
    else:
        own = [(who, wanted) for who, wanted in waiting if who.player == scene.actor.user]
    if not (own or name) and scene.actor.is_gm:
        _check_only_one(waiting)
        own = waiting
    if not own:
        others = listed(dict.fromkeys(who.name for who, _ in waiting))
        raise Refusal(f"That is waiting on {others}." if others else "No check is wanted now.")
    return own


def _check_only_one(checks: Iterable[tuple[Character, Wanted]]) -> None:
    names = {who.ref: who.name for who, _ in checks}
    if len(names) > 1:
        raise WhichCharacter(names)


def ask_for_roll(scene: GameScene, action: AskForRoll) -> Card:
    call = call_numbered(scene, action.decision)
    who, wanted = _checks_of(scene, call, action.character)[0]
    label = f"Your {wanted.unit}"
    if len(wanted.targets) > 1:
        label = f"Your {counted(len(wanted.targets), wanted.unit)}, with spaces between"
    hint = f"Roll {wanted.dice}." + (
        f" Leave out {wanted.added}: I add it." if wanted.added else ""
    )
    blank = Blank("totals", label, LONGEST_TOTALS, hint=hint)
    return Card(
        f"{who.name}: {wanted.name}", form=Form(GiveRoll(call.id, who.ref, wanted.key), [blank])
    )


def give_roll(scene: GameScene, action: GiveRoll) -> Answered:
    call = call_numbered(scene, action.decision)
    theirs = {one.key: (who, one) for who, one in _checks_of(scene, call, action.character)}
    if action.key not in theirs:
        raise Refusal("That roll is in already.", *offers_now(scene))
    who, wanted = theirs[action.key]
    again = Offer("Enter roll", AskForRoll(call.id, action.character), main=True)
    totals = _read_totals(wanted, action.totals, again)
    for total in totals:
        _settle_one(scene, call, wanted, total=total)
    return Answered(call, f"{who.name}, {wanted.name}: {', '.join(map(number, totals))}")


def _read_totals(wanted: Wanted, typed: str, again: Offer) -> list[int]:
    words = re.split(r"[\s,;]+", typed.replace("−", "-").strip(" \n,;."))
    if unread := next((word for word in words if not _TOTAL.fullmatch(word)), None):
        reason = f"I can't read “{unread[:40]}” as a total. Type only the number, like 14."
        raise Refusal(reason, again)
    totals = [int(word) for word in words if word]
    if not 0 < len(totals) <= len(wanted.targets):
        needed = counted(len(wanted.targets), wanted.unit)
        raise Refusal(f"{wanted.name} takes {needed}, and you gave {len(totals)}.", again)
    for total in totals:
        if not wanted.lowest <= total <= wanted.highest:
            reason = f"A {wanted.unit} of {number(total)} is out of reach of {wanted.dice}."
            raise Refusal(reason, again)
    return totals


def say_how_it_went(scene: GameScene, action: SayHowItWent) -> Answered:
    call = call_numbered(scene, action.decision)
    theirs = _checks_of(scene, call, action.character)
    if not action.character:
        # Unlike the form for a total, the button does not say whose check it settles.
        _check_only_one(call.outstanding(scene) if scene.actor.is_gm else theirs)
    who, wanted = theirs[0]
    _settle_one(scene, call, wanted, made_it=action.made_it)
    return Answered(call, f"{who.name}, {wanted.name}: {'made it' if action.made_it else 'failed'}")


def roll_for_me(scene: GameScene, action: RollForMe) -> Answered:
    call = call_numbered(scene, action.decision)
    if call.outstanding(scene):
        leave_to_the_bot(scene, call, _checks_of(scene, call, action.character))
    return Answered(call)


def roll_for_the_absent(scene: GameScene, action: RollForTheAbsent) -> Answered:
    call = call_numbered(scene, action.decision)
    leave_to_the_bot(scene, call, call.outstanding(scene))
    return Answered(call)


def leave_to_the_bot(
    scene: GameScene, call: Rolls, checks: Iterable[tuple[Character, Wanted]]
) -> None:
    for _, wanted in checks:
        while wanted.targets:
            _settle_one(scene, call, wanted)


def _settle_one(
    scene: GameScene,
    call: Rolls,
    wanted: Wanted,
    *,
    total: int | None = None,
    made_it: bool | None = None,
) -> None:
    who, key = wanted.character, wanted.key
    scene.party.given.append(
        Given(character=who, key=key, until=call.until, total=total, made_it=made_it)
    )
    del wanted.targets[0]
    if not wanted.targets:
        call.wanted.remove(wanted)


def drop_errand(scene: GameScene, action: DropErrand) -> Card:
    call = call_numbered(scene, action.decision)
    if not isinstance(call, RollsForErrand):
        raise Refusal("Those checks cannot be called off.", *offers_now(scene))
    scene.permit(Role.OWNER, scene.party.by_id(call.character))
    scene.party.pending.remove(call)
    return Card("🎲 Never mind, then", steps=True)


def ask_afresh(scene: GameScene) -> None:
    """After a change of rules. Play goes on, and asks again for any check that still counts."""
    for call in calls_in(scene):
        call.wanted.clear()


def forget_results(scene: GameScene) -> None:
    """Checks are rolled another way now, so what was typed for the old dice means nothing."""
    scene.party.given.clear()
    ask_afresh(scene)


def calls_in(scene: GameScene) -> Iterator[Rolls]:
    return (one for one in scene.party.pending if isinstance(one, Rolls))
