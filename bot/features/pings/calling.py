"""What a ping says. It is worded as it goes, so that it calls nobody who has answered since."""

from bot.render.pages import Page, lay_out
from bot.requests.context import PartyContext, RequestContext, load_party
from bot.requests.gm_calls import ShowNews, call_gms
from bot.store import people, pings, servers
from bot.store.letters import Letter
from bot.store.pings import Ping, Sent
from bot.store.servers import PartyKey
from rules.core.card import Card, Link, Mood, Offer
from rules.core.scene import IDS_PER_ACTION
from rules.engine.pauses.awaited import (
    ONWARDS,
    THE_GM,
    Awaited,
    awaited_now,
    awaited_to_lead,
    in_public,
)
from rules.engine.pauses.awaited_rolls import WITHOUT_THE_ABSENT

MOST_MENTIONS = 80
"""So many fit in a message's 2,000 characters."""


def open_letter(context: RequestContext, letter: Letter) -> list[Page]:
    party = PartyKey(letter.campaign, letter.party)
    in_party = load_party(context, party)
    scene, open_pings = in_party.scene, pings.open_in(context.db, party)
    onwards = [
        awaited_to_lead(scene, one.wait) for one in open_pings if one.wait.startswith(ONWARDS)
    ]
    waits = {wait.key: wait for wait in awaited_now(scene) or onwards}
    due = [
        ping
        for ping in open_pings
        if ping.letter == letter.id and ping.wait in waits and ping.user in waits[ping.wait].users
    ]
    if not due:
        return []
    keys, users = {ping.wait for ping in due}, {ping.user for ping in due}
    card = _card(in_party, [wait for key, wait in waits.items() if key in keys], due)
    *earlier, page = lay_out(card, in_party.stamp)
    if THE_GM in users:
        call_gms(in_party, page)
    players = people.players_among(context.db, letter.campaign, users)
    page.ping_users = sorted({*page.ping_users, *players})[:MOST_MENTIONS]
    return [*earlier, page] if page.ping_users or page.ping_role else []


def _card(context: PartyContext, waits: list[Awaited], due: list[Ping]) -> Card:
    is_last = any(ping.sent == Sent.LAST for ping in due)
    card = Card("⏰ Last call" if is_last else "🔔 Your turn", mood=Mood.CAMP)
    for wait in waits:
        line, offers = in_public(context.scene, wait, is_named=len(waits) > 1)
        card.lines.append(line)
        card.offers += offers
        if wait.decision and THE_GM in wait.users:
            card.offers.append(Offer("Open (GM)", ShowNews(wait.decision.id // IDS_PER_ACTION)))
        card.deadline = card.deadline or wait.deadline
    card.at_deadline = WITHOUT_THE_ABSENT
    if shown := next((ping for ping in due if ping.message), None):
        server = servers.server_of(context.db, context.campaign)
        address = f"https://discord.com/channels/{server}/{shown.channel}/{shown.message}"
        card.link = Link("See where play stopped", address)
    return card
