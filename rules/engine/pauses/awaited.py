"""Whom play is waiting on, whatever it is waiting for."""

from typing import NamedTuple

from rules.core.action import Role
from rules.core.card import Offer
from rules.core.state.character import Character
from rules.core.state.decision import Decision
from rules.engine.camping.camp_panel import CHOOSE, awaited_in, camp_wait_lines
from rules.engine.game import GameScene
from rules.engine.night.sleep import night_of
from rules.engine.pauses.awaited_rolls import Rolls
from rules.engine.pauses.decisions import awaited_role, offers_of, open_now, waiting_line
from rules.engine.status import next_steps, status

THE_GM = 0
"""In place of a user. It is also the player of a character who has none."""
ONWARDS = "onwards/"
"""Begins the key of a wait for whoever leads to move the party on."""


class Awaited(NamedTuple):
    key: str
    """The same for as long as the wait lasts, and after an undo or a redo."""
    users: set[int]
    deadline: int | None
    decision: Decision | None = None
    """Without one, it is the camp, or the word to go on."""


def awaited_now(scene: GameScene) -> list[Awaited]:
    party, camp = scene.party, scene.party.camp
    waits = [
        Awaited(
            f"decision/{one.id}",
            {who.player for who in _answerers(scene, one)} or {THE_GM},
            party.deadline if isinstance(one, Rolls) else None,
            one,
        )
        for one in (open_now(scene) if party.pending else ())
    ]
    if camp and camp.open:
        players = {who.player for who in awaited_in(scene, camp)}
        waits.append(Awaited(f"camp/{camp.made}/{night_of(party.minute)}", players, party.deadline))
    return waits


def awaited_to_lead(scene: GameScene, key: str) -> Awaited:
    """Where everyone leads, nobody need wait for anybody."""
    party, caller = scene.party, scene.party.leading_caller
    users = set() if party.leaders == "everyone" else {caller.player if caller else THE_GM}
    return Awaited(key, users, None)


def _answerers(scene: GameScene, decision: Decision) -> list[Character]:
    party, role = scene.party, awaited_role(scene, decision)
    if isinstance(decision, Rolls) and (waiting := decision.outstanding(scene)):
        return [who for who, _ in waiting]
    if role is Role.MEMBER or (role is Role.LEADER and party.leaders == "everyone"):
        return [who for who in party.people if who.player]
    one = {Role.OWNER: party.by_id(decision.character), Role.LEADER: party.leading_caller}.get(role)
    return [one] if one else []


def in_public(scene: GameScene, wait: Awaited, *, is_named: bool) -> tuple[str, list[Offer]]:
    """No more than `/party show` tells anyone, and the buttons that answer it."""
    if wait.decision:
        offers = offers_of(scene, wait.decision, is_named=is_named)
        return waiting_line(scene, wait.decision), offers
    if wait.key.startswith(ONWARDS):
        return f"The party is ready to go on.\n{status(scene)}", next_steps(scene)
    (line,) = camp_wait_lines(scene)
    return line, [CHOOSE]
