"""Writing down all that an action has changed, and all that follows from it."""

from bot.features.dreams import weaving
from bot.features.news import digest
from bot.features.privacy import ownership
from bot.render.custom_ids import Stamp
from bot.render.pages import lay_out
from bot.requests.context import PartyContext
from bot.store import log, people, undo
from bot.store.record_set import Change
from bot.store.records import STAFF
from rules.core.card import Card


def save(context: PartyContext, card: Card, owners_before: ownership.Owners) -> None:
    scene, user = context.scene, context.request.user
    if user:
        people.note_player(context.db, context.campaign, user)
    ownership.note_changes(context, owners_before)
    if scene.dreams:
        weaving.keep_all(context, card)
    changes = _save_records(context)
    if changes or scene.events or scene.dreams:
        _log(context, card)
    of_play = [change for change in changes if change.kind != STAFF]
    if of_play or scene.dreams:
        undo.push(context.db, context.campaign, scene.party.id, scene.serial, of_play)
    for other, notice in scene.notices:
        context.announce(lay_out(Card(notice), Stamp()), scene.serial, other)
    digest.send_digest(context, card)


def _save_records(context: PartyContext) -> list[Change]:
    scene, key = context.scene, str(context.scene.party.id)
    context.records.header[""] = scene.campaign
    if key in scene.world.parties:
        scene.world.parties[key] = scene.party
    return context.records.save(scene.serial)


def _log(context: PartyContext, card: Card) -> None:
    scene, party = context.scene, context.scene.party
    events, began = log.EVENTS.dump_json(scene.events).decode(), min(context.began, party.minute)
    title, is_secret = card.logged_as or card.title, card.private and not card.logged_as
    entry = log.Entry(scene.serial, party.id, began, party.minute, is_secret, False, title, events)
    entry = entry._replace(played_at=context.request.now, topic=card.topic)
    log.append(context.db, context.campaign, entry)
    context.logged = True
