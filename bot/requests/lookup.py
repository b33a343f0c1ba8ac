"""Working out which campaign and party a request is about."""

from collections import Counter

from bot.requests.context import RequestContext, actor_in, load_party
from bot.store import servers
from bot.store.records import Records
from bot.store.servers import PartyKey
from rules.core.linked import linked
from rules.core.names import fold
from rules.core.refusal import Refusal

NO_CAMPAIGN = linked("No campaign is played in this channel. Start one with /campaign start.")


def find_party(context: RequestContext) -> PartyKey:
    request = context.request
    if request.stamp and request.stamp.campaign:
        server = servers.server_of(context.db, request.stamp.campaign)
        if server is None or (request.user and server != request.server):
            raise Refusal("That campaign is no longer played here.")
        return PartyKey(request.stamp.campaign, request.stamp.party)
    if party_key := party_played_here(context):
        return party_key
    raise Refusal(NO_CAMPAIGN)


def party_played_here(context: RequestContext) -> PartyKey | None:
    """The channel's party, provided that this user may give commands there."""
    if not context.request.server:
        raise Refusal("That command is for a server's channel, where a campaign is played.")
    party_key = context.party_here()
    if party_key and not party_key.party:
        _check_gm_channel(context, party_key)
    return party_key


def _check_gm_channel(context: RequestContext, party_key: PartyKey) -> None:
    """A GM may play from their own channel, while there is no doubt which party is meant."""
    scene = load_party(context, party_key).scene
    if not scene.actor.is_gm:
        raise Refusal("This is the GM's channel. Play in your party's.")
    if len(scene.world.parties) > 1 and not context.request.action.any_party:
        raise Refusal("This campaign has several parties. Use that command in the party's channel.")


def check_channel_free(context: RequestContext, channel: int) -> None:
    if servers.party_in(context.db, context.request.server, channel):
        raise Refusal("That channel is already in use by a campaign. Choose another, or a thread.")


def campaigns_run_by(context: RequestContext) -> dict[str, str]:
    """Their names, by reference. Namesakes, such as a campaign and its backup, are numbered."""
    request, names, namesakes = context.request, {}, Counter[str]()
    for key in servers.campaigns_of(context.db, request.server):
        records = Records(context.db, key)
        if actor_in(records.staff[""], request).is_gm:
            name = records.header[""].name
            place = namesakes[fold(name)] = namesakes[fold(name)] + 1
            names[f"#{key}"] = name if place == 1 else f"{name} ({place})"
    return names
