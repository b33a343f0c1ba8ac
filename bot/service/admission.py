"""Whether this user may take this action now."""

from bot.render.custom_ids import Stamp, encode_action
from bot.requests.context import PartyContext
from rules.core.action import Press
from rules.core.card import Offer
from rules.core.refusal import Refusal
from rules.engine.pauses.decisions import offers_now

MOST_PRESSES = 200


def admit(context: PartyContext) -> None:
    request, scene = context.request, context.scene
    scene.permit(request.action.role)
    if request.stamp and request.action.writes:
        _spend_offer(context, request.stamp)


def _spend_offer(context: PartyContext, stamp: Stamp) -> None:
    """An offer is good until the party moves on, and most are good once for each player."""
    scene, action = context.scene, context.request.action
    party = scene.party
    if action.press not in (Press.ONCE, Press.UNTIL_MOVED):
        return
    if stamp.halt != party.halt:
        raise Refusal("The party has moved on since that was offered.", *offers_now(scene))
    if action.press is Press.ONCE:
        own = next((who.ref for who in party.played_by(scene.actor.user)), "gm")
        press = f"{stamp.version} {encode_action(action)} {getattr(action, 'character', '') or own}"
        if press in party.pressed:
            again = Offer("Do it again", action)
            raise Refusal("That has already been done.", again)
        party.pressed = [*party.pressed, press][-MOST_PRESSES:]
