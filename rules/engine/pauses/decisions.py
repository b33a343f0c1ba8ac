"""Showing the decisions on which play waits, and going on from them."""

from rules.core.action import Action, Role, Takes
from rules.core.actions.night import Interrupt, Rest
from rules.core.actions.road import Answer, Travel
from rules.core.card import Card, Offer
from rules.core.refusal import Refusal
from rules.core.state.decision import Decision, Holds, Option
from rules.core.state.party import AnyParty
from rules.engine.game import GameScene
from rules.engine.progress import resume
from rules.engine.status import next_steps

MOST_SHOWN = 3


def answer(scene: GameScene, action: Answer) -> Card:
    decide(scene, action)
    return resume(scene)


def decide(scene: GameScene, action: Answer) -> None:
    """Buttons and the planner both answer through this."""
    party = scene.party
    decision = next((one for one in party.pending if one.id == action.decision), None)
    if not decision:
        raise Refusal("That has already been decided.", *offers_now(scene))
    option = next(
        (one for one in decision.question(scene).options if one.id == action.option), None
    )
    if not option or option.action:
        raise Refusal("That is no longer one of the choices.", *offers_now(scene))
    if (first := party.pending[0]) is not decision and first.comes_first:
        raise not_before(scene, first)
    scene.permit(option.role, party.by_id(decision.character))
    party.pending.remove(decision)
    scene.move_on()
    decision.answer(scene, option.id)


def clear_the_way(scene: GameScene, action: Action) -> None:
    """Refuse to spend time while a decision holds the actor. A new order replaces a journey."""
    party = scene.party
    for decision in party.pending:
        holds_player = decision.holds is Holds.PLAYERS and not scene.actor.is_gm
        if holds_player or decision.holds is Holds.EVERYTHING:
            raise not_before(scene, decision)
    if party.rest and not _lets_them_sleep(action):
        wake = Offer("Wake them (GM)", Interrupt())
        raise Refusal("The party is asleep.", Offer("Sleep on", Rest(), main=True), wake)
    if action.takes is Takes.THE_PARTY:
        if party.journey and not isinstance(action, Travel):
            scene.tell("The rest of the journey is called off.")
        for decision in party.pending:
            decision.lapse(scene)
        party.pending.clear()
        party.journey, party.march.until = None, 0


def _lets_them_sleep(action: Action) -> bool:
    sets_out_at_dawn = isinstance(action, Travel) and not action.push
    return sets_out_at_dawn or action.takes is Takes.A_WAIT or action in (Rest(), Rest(""))


def who_leads(party: AnyParty) -> str:
    if party.leaders == "everyone":
        return "the party"
    caller = party.leading_caller
    return caller.name if caller else "the GM"


def awaited_role(scene: GameScene, decision: Decision) -> Role:
    return decision.question(scene).options[0].role


def waiting_line(scene: GameScene, decision: Decision) -> str:
    question, who = decision.question(scene), scene.party.by_id(decision.character)
    role = question.options[0].role
    if question.awaited:
        awaited = question.awaited
    elif role is Role.OWNER and who:
        awaited = who.name
    elif role is Role.LEADER:
        awaited = who_leads(scene.party)
    else:
        awaited = "the party" if role is Role.MEMBER else "the GM"
    waiting = f"{question.prompt} Waiting on {awaited}.".lstrip()
    return "\n".join([*question.lines, f"⏸️ {waiting}"])


def not_before(scene: GameScene, decision: Decision) -> Refusal:
    reason = f"This has to be settled first:\n{waiting_line(scene, decision)}"
    return Refusal(reason, *offers_of(scene, decision))


def open_now(scene: GameScene) -> list[Decision]:
    """The first, and with it the next few that are about other characters."""
    first, *others = scene.party.pending
    if first.comes_first:
        return [first]
    personal = {one.character: one for one in reversed(others) if one.character}
    personal.pop(first.character, None)
    return [first, *(one for one in others if personal.get(one.character) is one)][:MOST_SHOWN]


def waiting_lines(scene: GameScene) -> list[str]:
    return [waiting_line(scene, one) for one in open_now(scene)] if scene.party.pending else []


def offers_now(scene: GameScene) -> list[Offer]:
    if not scene.party.pending:
        return next_steps(scene)
    shown = open_now(scene)
    return [offer for one in shown for offer in offers_of(scene, one, is_named=len(shown) > 1)]


def offers_of(scene: GameScene, decision: Decision, *, is_named: bool = False) -> list[Offer]:
    who = scene.party.by_id(decision.character)
    name = f"{who.name}: " if who and is_named else ""
    return [
        Offer(name + option.label, action_for(decision, option), main=not place)
        for place, option in enumerate(decision.question(scene).options)
    ]


def action_for(decision: Decision, option: Option) -> Action:
    return option.action or Answer(decision.id, option.id)
