"""What becomes of an action's letters where the bot cannot post, and telling whoever acted."""

from bot.render.custom_ids import Stamp
from bot.render.pages import Page, lay_out
from bot.requests.context import PartyContext, RequestContext
from bot.requests.reach import Unsure
from bot.requests.request import Reply
from bot.store import letters, servers
from bot.store.letters import Letter, Route
from rules.core.card import Card, Mention, Mentions, Mood
from rules.core.refusal import Refusal

MAIL_WAITS = (
    "Commands still work there. Until then, a deadline's night, dream notices and results from"
    " elsewhere appear only after the next command there, and dreams cannot be shared."
)
_NOT_TOLD = "The party has not seen this yet. It will appear then, or after the next command there."
_NEWS_WAITS = "Until then, GM news comes to you privately, or waits in /gm inbox."


def barrier(context: RequestContext, campaign: int, channel: int) -> str:
    # A dream is answered or shared from a DM, which has no server.
    server = context.request.server or servers.server_of(context.db, campaign)
    return context.request.reach.barrier(server, channel) if server and channel else ""


def gm_channel(context: PartyContext) -> int:
    """0 if there is none that the bot can post in."""
    channel = context.staff.channel
    return 0 if barrier(context, context.campaign, channel) else channel


def check_can_post(context: PartyContext) -> None:
    party = context.scene.party
    if remedy := barrier(context, context.campaign, party.channel):
        raise Refusal(
            f"Wayfare can't post in the channel of {party.name}, so nothing was sent. "
            f"Show your GM this, and then try again. {remedy}"
        )


def warning(channel: int, remedy: str, meanwhile: str) -> Page:
    card = Card("⚠️ Wayfare can't post", [remedy, meanwhile], mood=Mood.DANGER)
    card.mentions = [Mentions("It is shut out of", [Mention("channel", channel)])]
    (page,) = lay_out(card, Stamp())
    return page


def warn_if_barred(
    context: RequestContext, reply: Reply, campaign: int, channel: int, meanwhile: str = MAIL_WAITS
) -> None:
    """Once in a reply for each channel."""
    if channel not in reply.barred and (remedy := barrier(context, campaign, channel)):
        reply.barred.add(channel)
        reply.aside.append(warning(channel, remedy, meanwhile))


def warn_if_news_waits(context: PartyContext, reply: Reply) -> None:
    if context.scene.actor.is_gm:
        warn_if_barred(context, reply, context.campaign, context.staff.channel, _NEWS_WAITS)


def with_mail(context: RequestContext, reply: Reply) -> Reply:
    """GM news that cannot be posted goes to the inbox. The outbox holds a party's letters."""
    _be_sure_of_addresses(context)
    context.posted[:] = [_readdressed(context, letter) for letter in context.posted]
    for letter in context.posted:
        if letter.route == Route.PARTY:
            is_here = letter.address == context.request.channel
            meanwhile = MAIL_WAITS if is_here else _NOT_TOLD
            warn_if_barred(context, reply, letter.campaign, letter.address, meanwhile)
    reply.has_mail |= any(letter.address for letter in context.posted)
    return reply


def _be_sure_of_addresses(context: RequestContext) -> None:
    """All at once, or news for twenty parties' threads would run the transaction twenty times."""
    questions = {}
    for letter in context.posted:
        if letter.route in (Route.GM, Route.PARTY):
            try:
                barrier(context, letter.campaign, letter.address)
            except Unsure as unsure:
                (questions[letter.address],) = unsure.questions
    if questions:
        raise Unsure(*questions.values())


def _readdressed(context: RequestContext, letter: Letter) -> Letter:
    if letter.route == Route.GM and barrier(context, letter.campaign, letter.address):
        letters.give_up(context.db, letter)
        return letter._replace(address=0)
    return letter
