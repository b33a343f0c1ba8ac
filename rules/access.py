"""Who may do what. Commands, buttons and forms all pass through `permit`."""

from dataclasses import dataclass
from typing import Any

from rules.action import Role
from rules.actions.people import JOIN
from rules.party import Character, Party
from rules.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Actor:
    user: int
    is_gm: bool


THE_BOT = Actor(0, is_gm=True)
"""Acts when a deadline passes, and plays out a plan."""


def no_character(actor: Actor, party: Party[Any]) -> Refusal:
    dead = [f"{who.name} has died. " for who in party.fallen if who.player == actor.user]
    reason = f"{''.join(dead[-1:])}You have no character in {party.name}."
    return Refusal(reason, JOIN)


def permit(actor: Actor, role: Role, party: Party[Any], whose: Character | None = None) -> None:
    if actor.is_gm or role is Role.ANYONE:
        return
    if role is Role.GM:
        raise Refusal("Only the GM can do that.")
    own = [who.id for who in party.played_by(actor.user)]
    if not own:
        raise no_character(actor, party)
    if role is Role.OWNER and whose and whose.id not in own:
        raise Refusal(f"{whose.name} is not your character. Their player or the GM can do that.")
    if role is Role.LEADER and party.leaders != "everyone":
        caller = party.leading_caller
        if not caller or caller.id not in own:
            raise Refusal(
                f"{f'{caller.name} or the' if caller else 'The'} GM moves and rests the party. "
                "The GM can share that with /party orders."
            )
