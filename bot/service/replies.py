"""Turning a rule's card and events into the reply, filtered for where it is going."""

from dataclasses import replace

from bot.features.history.actions import ShowDetails
from bot.features.maps.small_map import stretch_covered
from bot.render.commands import CommandIds
from bot.render.custom_ids import Stamp
from bot.render.pages import Page, lay_out, one_page
from bot.render.report import summary
from bot.requests import posting
from bot.requests.context import PartyContext, RequestContext
from bot.requests.gm_calls import ShowNews, call_gms
from bot.requests.request import Reply, Request
from bot.service.handlers import HANDLERS
from rules.core.action import Role
from rules.core.card import Card, Mood, Offer, Section
from rules.core.events import GM, PARTY, seen_by
from rules.core.refusal import Refusal
from rules.core.scene import IDS_PER_ACTION
from rules.core.whose import WhichCharacter
from rules.dreams.calling import is_reviewed
from rules.engine.goods.stores import days_left
from rules.engine.pauses.decisions import awaited_role, offers_now, waiting_lines
from rules.engine.status import status
from rules.world.calendar.day_names import day_names


def refusal_reply(refusal: Refusal, stamp: Stamp, commands: CommandIds | None = None) -> Reply:
    card = Card("", [refusal.reason], offers=[*refusal.offers], mood=Mood.DANGER, private=True)
    if isinstance(refusal, WhichCharacter):
        card.mood = Mood.SECRET
        card.lines += refusal.beyond(len(lay_out(card, stamp)[-1].buttons))
    return Reply(card=card, pages=lay_out(card, stamp, commands), stamp=stamp, is_refusal=True)


def reply_anywhere(context: RequestContext, card: Card) -> Reply:
    reply = Reply(card=card, pages=_pages(context.request, card, Stamp()), stamp=Stamp())
    return posting.with_mail(context, reply)


def reply_in_party(context: PartyContext, card: Card) -> Reply:
    request, scene, stamp = context.request, context.scene, context.stamp
    _add_events(context, card)
    if scene.campaign.dating and not (card.footer or request.action.any_party):
        card.footer = day_names(scene).at(scene.party.minute)
    calls_gm = _waits_on_gm(context) and not (request.user and scene.actor.is_gm)
    if calls_gm:
        card.offers.append(Offer("Open (GM)", ShowNews(scene.serial)))
    reply = Reply(card=card, pages=_pages(request, card, stamp), stamp=stamp)
    if not card.private:
        reply.pages[-1].stretch = stretch_covered(context)
        reply.pages[-1].shows_wait = context.wants_link and bool(card.offers)
    if calls_gm and not card.private and _gets_no_ping(context):
        call_gms(context, reply.pages[-1])
    if add_to_reply := HANDLERS.add_to_reply.get(type(request.asked)):
        add_to_reply(context, request.asked, reply)
    if request.action.writes:
        _route(context, reply)
    return reply


def _pages(request: Request, card: Card, stamp: Stamp) -> list[Page]:
    """A view can be asked for again, so it is shown a page at a time."""
    if request.action.writes:
        return lay_out(card, stamp, request.commands)
    wanted = request.stamp.page if request.stamp else -1
    card.in_place |= wanted >= 0
    return one_page(card, stamp, request.action, wanted, request.commands)


def _add_events(context: PartyContext, card: Card) -> None:
    scene = context.scene
    has_more = False
    if scene.events:
        audiences = {PARTY, GM} if card.private and scene.actor.is_gm else {PARTY}
        sections, has_more = summary(
            seen_by(scene.events, audiences),
            days_left(scene),
            day_names(scene),
            scene.units,
            now=scene.party.minute,
        )
        card.sections[:0] = sections
    pending = scene.party.pending
    if card.steps:
        card.sections.append(Section("", waiting_lines(scene)))
        steps = offers_now(scene)
        card.offers = [*steps, *card.offers] if pending else [*card.offers, *steps]
        card.offers += card.after_steps
        card.footer = card.footer or status(scene)
    if card.private and not scene.actor.is_gm:
        # The entry for a private action is the GM's alone, so Details would only refuse.
        return
    # On a map, whether there are details must not depend on how the secret roll went.
    if context.logged and (has_more or (card.steps and scene.party.position and scene.events)):
        card.offers.append(Offer("Details", ShowDetails(scene.serial)))


def _waits_on_gm(context: PartyContext) -> bool:
    scene = context.scene
    if not context.logged:
        return False
    return _is_in_review(context) or any(
        decision.id // IDS_PER_ACTION == scene.serial and awaited_role(scene, decision) is Role.GM
        for decision in scene.party.pending
    )


def _is_in_review(context: PartyContext) -> bool:
    return bool(context.scene.dreams) and is_reviewed(context.scene)


def _gets_no_ping(context: PartyContext) -> bool:
    """Dreams hold up no play, and where the bot cannot post only a reply can call anyone."""
    channel = context.scene.party.channel
    return _is_in_review(context) or bool(posting.barrier(context, context.campaign, channel))


def _route(context: PartyContext, reply: Reply) -> None:
    """A public result belongs in the party's channel, wherever it was asked for."""
    scene = context.scene
    request, channel = context.request, scene.party.channel
    if not reply.card.private:
        reply.channel = request.channel
        if channel and channel not in (request.channel, request.parent):
            context.announce(reply.pages, scene.serial if context.logged else 0)
            reply.card = replace(reply.card, private=True, in_place=False, file=None)
            if not posting.barrier(context, context.campaign, channel):
                note = Card(reply.card.title, ["Posted in the party's channel."])
                reply.pages = lay_out(note, reply.stamp)
            reply.channel = 0
    posting.with_mail(context, reply)
    unaddressed = next((letter for letter in context.posted if not letter.address), None)
    if unaddressed and request.user and scene.actor.is_gm:
        reply.handed = unaddressed
