"""When each of those who are waited on is to be pinged."""

from sqlite3 import Connection

from bot.requests.context import PartyContext, load_party
from bot.store import letters, pings, servers
from bot.store.letters import Letter, Route
from bot.store.pings import Ping, Sent
from bot.store.servers import PartyKey
from rules.engine.pauses.awaited import ONWARDS, THE_GM, awaited_now, awaited_to_lead

QUIET_SECONDS = 5 * 60
"""A table that has acted as lately as this is looking at the channel."""
SHARE_LEFT = 4
"""The last call comes with a quarter of the time to go."""
MOST_NOTICE = 24 * 60 * 60


def keep_up(context: PartyContext) -> None:
    """After every action, so that no feature need know about pings."""
    _keep_up_with(context)
    for other, _ in context.scene.notices:
        _keep_up_with(load_party(context, PartyKey(context.campaign, other.id)))


def _keep_up_with(context: PartyContext) -> None:
    scene, now = context.scene, context.request.now
    db, party = context.db, context.party_key
    before = {(ping.wait, ping.user): ping for ping in pings.open_in(db, party)}
    present = {scene.actor.user, *[THE_GM] * scene.actor.is_gm} if context.request.user else set()
    changed = []
    waits = awaited_now(scene)
    for wait in waits:
        for user in wait.users:
            ping = known = before.pop((wait.key, user), None)
            if not ping:
                seen = Sent.FIRST if user in present else Sent.NOTHING
                ping = Ping(wait.key, user, max(seen, pings.sent_for(db, party, wait.key, user)))
            ping = _scheduled(_with_deadline(ping, wait.deadline, now), now)
            context.wants_link |= not ping.message
            if ping != known:
                changed.append(ping)
    for ping in _calls_to_lead(context, [*before.values()], present):
        known = before.pop((ping.wait, ping.user), None)
        if waits:
            ping = ping._replace(due=None, message=None)
        else:
            ping = _scheduled(ping, now)
            context.wants_link |= not ping.message
        if ping != known:
            changed.append(ping)
    changed += [ping._replace(due=None, ended=now) for ping in before.values()]
    if changed:
        pings.keep(db, party, changed)


def _calls_to_lead(context: PartyContext, unawaited: list[Ping], present: set[int]) -> list[Ping]:
    """A wait that took a ping was played by post, so whoever leads has not seen it end.

    The call is held back behind any other wait, and is dropped once they or a GM act.
    """
    standing = [ping for ping in unawaited if ping.wait.startswith(ONWARDS)]
    answered = [ping for ping in unawaited if ping.letter and ping not in standing]
    if answered:
        key = ONWARDS + answered[0].wait
    elif standing and THE_GM not in present:
        key = standing[0].wait
    else:
        return []
    known = {(ping.wait, ping.user): ping for ping in standing}
    return [
        known.get((key, user))
        or Ping(key, user, pings.sent_for(context.db, context.party_key, key, user))
        for user in awaited_to_lead(context.scene, key).users - present
    ]


def _with_deadline(ping: Ping, deadline: int | None, now: int) -> Ping:
    """One that is only minutes away was set for a table that is there."""
    if deadline == ping.deadline:
        return ping
    notice = min((deadline - now) // SHARE_LEFT, MOST_NOTICE) if deadline else 0
    last_call = deadline - notice if deadline and notice >= QUIET_SECONDS else None
    return ping._replace(deadline=deadline, last_call=last_call)


def _scheduled(ping: Ping, now: int) -> Ping:
    first = now + QUIET_SECONDS if ping.sent < Sent.FIRST else None
    last = ping.last_call if ping.sent < Sent.LAST else None
    return ping._replace(due=min(filter(None, (first, last)), default=None))


def post_due(db: Connection, now: int) -> None:
    """One letter for each party. After a long outage, the first ping is the last call as well."""
    for party in map(PartyKey._make, pings.parties_due(db, now)):
        due = [ping for ping in pings.open_in(db, party) if ping.due and ping.due <= now]
        channel, letter = servers.channel_of(db, party), None
        if channel and any(not ping.deadline or now < ping.deadline for ping in due):
            letter = letters.post(db, Letter(*party, 0, Route.PING, channel, "")).id
        pings.keep(db, party, [_once_posted(ping, letter, now) for ping in due])


def _once_posted(ping: Ping, letter: int | None, now: int) -> Ping:
    sent = Sent.LAST if ping.last_call and ping.last_call <= now else Sent.FIRST
    return _scheduled(ping._replace(sent=sent, letter=letter), now)
