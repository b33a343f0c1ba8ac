"""Following who plays whom under which name, whatever action or undo changes it."""

from typing import Any

from bot.requests.context import PartyContext
from bot.store import anchors, names
from rules.core.state.party import Party

Owners = dict[int, tuple[int, str, int]]
"""The player and the name of each character, and when they last came out of retirement."""


def of_party(party: Party[Any]) -> Owners:
    return {who.id: (who.player, who.name, who.returned_in) for who in party.cast}


def note_changes(context: PartyContext, before: Owners) -> None:
    db, campaign, scene = context.db, context.campaign, context.scene
    after = of_party(scene.party)
    if after == before:
        return
    if missing := before.keys() - after.keys():
        for party in scene.world.parties.values():
            after |= {key: part for key, part in of_party(party).items() if key in missing}
    for character, (user, *_) in before.items() - after.items():
        names.end(db, campaign, character, user, scene.serial)
        # What the GM wrote for a character with no player passes on to whoever claims them.
        for writer in {user} - {0} if character in after else {user, 0}:
            anchors.close(db, campaign, character, writer, context.request.now)
    for character, (user, name, returned_in) in after.items() - before.items():
        anchors.reopen(db, campaign, character, user, written_since=returned_in)
        if user:
            is_renamed = before.get(character, (0,))[0] == user
            borne = names.first_borne(character, user, name)
            names.begin(db, campaign, borne._replace(since=scene.serial) if is_renamed else borne)
