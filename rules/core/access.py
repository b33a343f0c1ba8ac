"""Who may do what. Commands, buttons and forms all pass through `permit`."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from rules.core.action import Role
from rules.core.actions.people import JOIN, Unbench
from rules.core.card import Offer
from rules.core.linked import linked
from rules.core.refusal import Refusal
from rules.core.state.character import Character
from rules.core.state.party import Party
from rules.core.words import listed

MOST_WAYS_BACK = 4


@dataclass(frozen=True, slots=True)
class Actor:
    user: int
    is_gm: bool


THE_BOT = Actor(0, is_gm=True)
"""Acts when a deadline passes, and plays out a plan."""


def whereabouts_of(actor: Actor, parties: Iterable[Party[Any]]) -> str:
    """Where the actor's characters are playing, if they have any."""
    return " ".join(
        f"You play {listed(who.name for who in own)} in the channel of {party.name}."
        for party in parties
        if (own := party.roster_of(actor.user))
    )


def ways_back(benched: Iterable[Character]) -> list[Offer]:
    return [Offer(f"Bring {who.name} back", Unbench(who.ref)) for who in benched][:MOST_WAYS_BACK]


def on_the_bench(*benched: Character) -> Refusal:
    names, verb = listed(who.name for who in benched), "is" if len(benched) == 1 else "are"
    return Refusal(f"{names} {verb} on the bench.", *ways_back(benched))


def no_character(actor: Actor, party: Party[Any], parties: Iterable[Party[Any]]) -> Refusal:
    """Join is only for someone who plays nowhere in the campaign, or it would make a double."""
    if benched := [who for who in party.benched if who.player == actor.user]:
        return on_the_bench(*benched)
    dead = [f"{who.name} has died. " for who in party.fallen if who.player == actor.user]
    reason = f"{''.join(dead[-1:])}You have no character in {party.name}."
    if elsewhere := whereabouts_of(actor, parties):
        return Refusal(
            linked("{} {} For another character here, use /character create.", reason, elsewhere)
        )
    return Refusal(reason, JOIN)


def permit(
    actor: Actor,
    role: Role,
    party: Party[Any],
    whose: Character | None = None,
    parties: Iterable[Party[Any]] = (),
) -> None:
    """`parties` are the campaign's, read only to send someone who is not in this one to theirs."""
    if actor.is_gm or role is Role.ANYONE:
        return
    if role is Role.GM:
        raise Refusal("Only the GM can do that.")
    bench_counts = role is Role.ON_ROSTER or (whose is not None and whose.absence is not None)
    own = [who.id for who in (party.roster_of if bench_counts else party.played_by)(actor.user)]
    if not own:
        raise no_character(actor, party, parties)
    if role is Role.OWNER and whose and whose.id not in own:
        raise Refusal(f"{whose.name} is not your character. Their player or the GM can do that.")
    if role is Role.LEADER and party.leaders != "everyone":
        caller = party.leading_caller
        if not caller or caller.id not in own:
            raise Refusal(
                linked(
                    "{} GM moves and rests the party. The GM can share that with /party orders.",
                    f"{caller.name} or the" if caller else "The",
                )
            )
