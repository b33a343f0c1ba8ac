"""Erasing a user from every campaign, while leaving everyone else's play and undo as they were."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from sqlite3 import Connection

import orjson

from bot.features.camp import panel
from bot.features.dreams.cards import telling
from bot.features.notes.writing import recall
from bot.features.privacy import old_names
from bot.features.privacy.actions import AskToErase, EraseOwnData, ExportOwnData
from bot.features.privacy.own_data import campaigns_of_user
from bot.render.custom_ids import Stamp
from bot.render.pages import PAGES, lay_out
from bot.requests.context import PartyContext, RequestContext, load_party
from bot.requests.jobs import Report, Staged, Stages
from bot.store import anchors, dreams, names, notes, people, pings, servers, undo
from bot.store.record_set import adapter, as_stored
from bot.store.records import PARTIES
from bot.store.servers import PartyKey
from rules.core.campaign import DreamSeeds
from rules.core.card import Card, Mood, Offer, Section
from rules.core.state.party import stored_sheets
from rules.core.words import listed


def ask(context: RequestContext, _: AskToErase) -> Card:
    sections = [
        Section(
            "Gone for good, on every server",
            ["Your dreams, answers, anchors, notes and settings, and your place as a GM."],
        ),
        Section(
            "Your characters",
            [
                "They stay in their stories, with no player.",
                "Their old names are replaced, and their present ones too if you choose.",
            ],
        ),
    ]
    if alone := [one.scene.campaign.name for one in campaigns_of_user(context) if _is_only_gm(one)]:
        advice = "Add a GM with /campaign staff, or it waits for a server manager to take over."
        sections.append(Section(f"⚠️ Nobody else runs {listed(alone)}", [advice]))
    offers = [
        Offer("Export first", ExportOwnData(), main=True),
        Offer("Erase for good", EraseOwnData()),
        Offer("Erase for good, names too", EraseOwnData(names_too=True)),
    ]
    return Card("🔐 Erase your data?", [], sections, offers, mood=Mood.DANGER, private=True)


def _is_only_gm(context: PartyContext) -> bool:
    return context.staff.gms == [context.request.user] and not context.staff.role


def erase(context: RequestContext, action: EraseOwnData) -> Staged:
    return Staged(partial(_erase, context, action))


def _erase(context: RequestContext, action: EraseOwnData, db: Connection) -> Stages:
    """What leads to their data goes last, so that an erasure cut short can be asked for again."""
    context, user = replace(context, db=db), context.request.user
    for campaign in people.campaigns_naming(db, user):
        if servers.server_of(db, campaign):
            yield from _leave(
                load_party(context, PartyKey(campaign, 0)), names_too=action.names_too
            )
    yield from dreams.erase(db, user)
    for store in (anchors, names, notes, pings, people):
        store.erase(db, user)
    card = Card("🔐 Erased", ["Wayfare no longer knows you."], private=True, in_place=True)
    return Report(card)


def _leave(context: PartyContext, *, names_too: bool) -> Iterator[None]:
    """The parties' records are edited in place, as their copies are, so undo still fits them."""
    db, campaign, user = context.db, context.campaign, context.request.user
    renamings = old_names.renamings_for(context, present_too=names_too)
    shape = context.scene.game.party
    camps = _camps_awaiting(context)
    _stand_down(context)
    _forget_dreamt_words(context)
    _scrub_letters(context)
    recall(context, context.notes.of_user(user))

    def without_user(state: str) -> str:
        party = orjson.loads(state)
        for who in stored_sheets(party):
            who["player"] = 0 if who["player"] == user else who["player"]
        return as_stored(adapter(shape).validate_python(old_names.in_party(party, renamings)))

    yield from undo.rewrite(db, campaign, PARTIES, without_user)
    for party_key, wait in camps.items():
        panel.go_on_without(load_party(context, party_key), wait)
    in_merger = partial(old_names.in_merger, renamings=renamings)
    yield from undo.rewrite(db, campaign, "mergers", in_merger)
    yield from old_names.replace_in_history(db, campaign, renamings)


def _camps_awaiting(context: PartyContext) -> dict[PartyKey, panel.Wait]:
    keys = [
        PartyKey(context.campaign, party.id)
        for party in context.scene.world.parties.values()
        if party.camp and party.played_by(context.request.user)
    ]
    return {key: wait for key in keys if (wait := panel.wait_of(load_party(context, key).scene))}


def _stand_down(context: PartyContext) -> None:
    staff, scene, user = context.staff, context.scene, context.request.user
    if _is_only_gm(context):
        notice = f"👑 {scene.campaign.name} has no GM. A server manager can use /campaign takeover"
        for party in scene.world.parties.values():
            context.announce(lay_out(Card(notice), Stamp()), party=party)
    staff.gms = [gm for gm in staff.gms if gm != user]
    staff.earlier_gms = [gm for gm in staff.earlier_gms if gm != user]
    context.records.staff[""] = staff
    context.records.staff.save(scene.serial)


def _forget_dreamt_words(context: PartyContext) -> None:
    """What is still waiting is the GM's. Once it has been dreamt, it is the dreamer's."""
    db, world, user = context.db, context.scene.world, context.request.user
    for character in {borne.character for borne in names.of_user(db, context.campaign, user)}:
        seeds = world.dream_seeds.get(str(character)) or DreamSeeds()
        for key in {*world.dream_texts} - {*seeds.waiting, *seeds.omens}:
            if key.startswith(f"{character}/"):
                del world.dream_texts[key]


def _scrub_letters(context: PartyContext) -> None:
    """A party's letters are finished pages, so one yet to go may ping them or tell their dream."""
    db, user = context.db, context.request.user
    if not (unsent := people.party_letters(db, context.campaign)):
        return
    shared = [dream for dream in dreams.of_user(db, user) if dream.shared]
    tellings = {lay_out(telling(dream), Stamp())[0].body for dream in shared}
    for key, content in unsent:
        pages = PAGES.validate_json(content)
        if pages and pages[0].body in tellings:
            people.rewrite_letter(db, key, None)
        elif any(user in page.ping_users for page in pages):
            for page in pages:
                page.ping_users = [other for other in page.ping_users if other != user]
            people.rewrite_letter(db, key, PAGES.dump_json(pages).decode())
