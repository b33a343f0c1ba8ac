"""Getting a dream to its sleeper, by DM or behind a button, and taking it back on undo."""

from collections.abc import Iterable
from dataclasses import replace
from sqlite3 import Connection

from bot.features.dreams import cards
from bot.features.dreams.actions import ReadDreams, SetWishes, ShowDream
from bot.render.custom_ids import Stamp, decode_action, encode_action
from bot.render.pages import Page, lay_out
from bot.requests.context import PartyContext, RequestContext, load_party
from bot.requests.gm_calls import ShowNews
from bot.requests.request import Reply
from bot.store import dreams, letters, log, people
from bot.store.dreams import Dreamt
from bot.store.letters import Letter, MessageId, Route
from bot.store.servers import PartyKey
from rules.core.action import Action
from rules.core.card import Card, Mood, Offer, Section
from rules.core.other_parties import party_now
from rules.dreams.calling import is_reviewed


def party_of_dreamer(context: RequestContext, dream: Dreamt) -> PartyContext:
    """The party that the dreamer is in now, or else the one that they were in."""
    in_party = load_party(context, PartyKey(dream.campaign, 0))
    world, entry = in_party.scene.world, log.find(context.db, dream.campaign, dream.number)
    known = [party.id for party in world.parties.values() if party.is_on_roster(dream.character)]
    known += [entry.party] if entry and party_now(world, entry.party) else []
    return load_party(context, PartyKey(dream.campaign, known[0])) if known else in_party


def is_sent_by_dm(context: PartyContext, dream: Dreamt) -> bool:
    wishes = people.wishes_of(context.db, dream.user)
    has_consent = wishes is not None and wishes.by_dm
    return has_consent and people.has_joined(context.db, context.campaign, dream.user)


def deliver(context: PartyContext, dream: Dreamt, *, announced: bool) -> None:
    """By DM with consent. Otherwise the channel gets a button, unless it has one already."""
    if is_sent_by_dm(context, dream):
        context.post(Route.DREAMER, dream.user, encode_action(ShowDream(dream.id)), dream.number)
    elif dream.user and not announced:
        _announce(context, dream)


def deliver_together(context: PartyContext, dreamt: Iterable[Dreamt], *, announced: bool) -> None:
    """One message for each character: their first dream, which leads on to the rest."""
    firsts: dict[int, Dreamt] = {}
    for dream in dreamt:
        firsts.setdefault(dream.character, dream)
    for dream in firsts.values():
        if not dream.message:
            deliver(context, dream, announced=announced)


def _announce(context: PartyContext, dream: Dreamt) -> None:
    offer = Offer("Read my dream", ReadDreams(dream.number), main=True)
    title = f"{dream.name}'s dream goes on" if dream.turns else f"A dream waits for {dream.name}"
    notice = Card(f"🌙 {title}", offers=[offer], mood=Mood.DREAM)
    context.announce(lay_out(notice, context.stamp), dream.number)


def _dream_in(letter: Letter) -> ShowDream:
    view = decode_action(letter.content)
    assert isinstance(view, ShowDream), "dreamers are sent their dreams"
    return view


def open_letter(context: RequestContext, letter: Letter) -> list[Page]:
    dreamer = replace(context, request=replace(context.request, user=letter.address))
    card = cards.show(dreamer, _dream_in(letter), lately=letter.route == Route.DREAMER)
    return lay_out(card, Stamp())


def message_of(db: Connection, letter: Letter) -> MessageId | None:
    """The DM in which the letter's dream first arrived."""
    dream = dreams.find(db, _dream_in(letter).dream)
    return dream.message if dream else None


def note_arrival(db: Connection, letter: Letter, message: MessageId) -> None:
    """Keep where the dream is, for undo to amend. Its night may have been undone already."""
    dream = dreams.find(db, _dream_in(letter).dream)
    if dream and not dream.message:
        dream.message = message
        dreams.update(db, dream)
        if dream.withdrawn:
            letters.post(db, letter._replace(route=Route.AMEND))


def announce_undelivered(context: RequestContext, letter: Letter) -> None:
    """A DM was refused. A night's report has its button already; anything later needs one."""
    dream = dreams.find(context.db, _dream_in(letter).dream)
    entry = dream and log.find(context.db, dream.campaign, dream.number)
    if dream and entry:
        in_party = party_of_dreamer(context, dream)
        if entry.secret or dream.turns or dream.is_reminder or is_reviewed(in_party.scene):
            _announce(in_party, dream)


def withdraw(context: PartyContext, number: int, *, withdrawn: bool) -> None:
    """Tell dreamers that an action was undone, or redone. Its letters are recalled first."""
    db, campaign = context.db, context.campaign
    restored = [] if withdrawn else dreams.firsts_by_status(db, campaign, number)
    if any(dream.status == "review" for dream in restored):
        context.post(Route.GM, context.staff.channel, encode_action(ShowNews(number)), number)
    for dream in dreams.arrived_by_dm(db, campaign, number):
        context.post(Route.AMEND, dream.user, encode_action(ShowDream(dream.id)), number)
    deliver_together(context, [one for one in restored if one.status == "sent"], announced=True)


def ask_consent_once(context: PartyContext, _: Action, reply: Reply) -> None:
    """Of someone who has just taken a character."""
    request = context.request
    if not context.scene.party.played_by(request.user) or people.wishes_of(
        context.db, request.user
    ):
        return
    people.keep_wishes(context.db, request.user, people.Wishes())
    card = Card(
        "🌙 May dreams come by DM?",
        ["Your character will dream, and only you and the GM will know of what."],
        [Section("", ["Without DMs, a button in the channel shows each dream to you alone."])],
        [Offer("Yes, by DM", SetWishes("dm"), main=True), Offer("No DMs", SetWishes("private"))],
        mood=Mood.DREAM,
    )
    reply.aside += lay_out(card, Stamp())
