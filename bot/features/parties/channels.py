"""Giving a party a channel, which can be asked for from outside its campaign."""

from bot.requests import posting
from bot.requests.context import PartyContext, RequestContext, load_party
from bot.requests.lookup import campaigns_run_by, check_channel_free, party_played_here
from bot.requests.request import Reply
from bot.store import letters
from bot.store.servers import PartyKey
from rules.core.actions.night import MakeCamp
from rules.core.actions.people import CreateParty, MoveParty
from rules.core.linked import linked
from rules.core.names import choose, fold
from rules.core.refusal import Refusal
from rules.core.words import listed


def find_party(context: RequestContext, action: CreateParty | MoveParty) -> PartyKey:
    here = party_played_here(context)
    return here if here and not action.campaign else PartyKey(_own_campaign(context, action), 0)


def _own_campaign(context: RequestContext, action: CreateParty | MoveParty) -> int:
    own = campaigns_run_by(context)
    if not own:
        raise Refusal(linked("You run no campaign on this server. Start one with /campaign start."))
    if action.campaign:
        return int(choose(action.campaign, own, "campaign of yours")[1:])
    if isinstance(action, MoveParty):
        own = _having_party(context, own, action.party) or own
    if len(own) > 1:
        raise Refusal(f"Add the campaign option. Yours, oldest first: {listed(own.values())}.")
    return int(next(iter(own))[1:])


def _having_party(context: RequestContext, campaigns: dict[str, str], name: str) -> dict[str, str]:
    """Those in which that party has no channel, or else all that have it."""
    channels = {
        ref: party.channel
        for ref in campaigns
        for party in load_party(context, PartyKey(int(ref[1:]), 0)).scene.world.parties.values()
        if fold(party.name) == fold(name)
    }
    homeless = [ref for ref, channel in channels.items() if not channel]
    return {ref: campaigns[ref] for ref in homeless or channels}


def check_free(context: PartyContext, action: CreateParty | MoveParty) -> None:
    check_channel_free(context, action.channel)


def after_creating(context: PartyContext, action: CreateParty, reply: Reply) -> None:
    posting.warn_if_barred(context, reply, context.campaign, action.channel)


def after_moving(context: PartyContext, action: MoveParty, reply: Reply) -> None:
    posting.warn_if_barred(context, reply, context.campaign, action.channel)
    party = context.scene.party
    reply.has_mail |= letters.forward(context.db, context.campaign, party.id, party.channel)


def after_making_camp(context: PartyContext, action: MakeCamp, reply: Reply) -> None:
    """A night that ends at its deadline is posted with no interaction to carry it."""
    if action.deadline is not None:
        posting.warn_if_barred(context, reply, context.campaign, context.scene.party.channel)
