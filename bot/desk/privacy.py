"""A user's own data: seeing it, taking it away, and erasing it."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import orjson

from bot.desk.actions import AskToErase, EraseOwnData, ExportOwnData, ShowPrivacy
from bot.desk.dream_cards import NO_STAMP, telling
from bot.formats.files import fitted
from bot.render.pages import PAGES, lay_out
from bot.sitting import Sitting, Visit, sit
from bot.store import dreams, people, undo
from bot.store.servers import Seat
from rules.card import Card, File, Mood, Offer
from rules.party import Character, Party
from rules.shared.characters import hand_over
from rules.shared.dreaming import seeds_of
from rules.words import counted, listed


def _sittings(visit: Visit) -> list[Sitting]:
    return [
        sit(visit, Seat(key, 0)) for key in people.campaigns_naming(visit.db, visit.request.user)
    ]


def _own(sitting: Sitting) -> Iterator[tuple[Party[Any], Character]]:
    for party in sitting.scene.world.parties.values():
        for who in party.characters + party.fallen:
            if who.player == sitting.visit.request.user:
                yield party, who


def _gather(visit: Visit) -> dict[str, Any]:
    user, wishes = visit.request.user, people.wishes_of(visit.db, visit.request.user)
    campaigns = [
        {
            "name": sitting.scene.campaign.name,
            "gm": user in sitting.scene.campaign.gms,
            "characters": [
                {
                    "name": who.name,
                    "scores": who.scores,
                    "anchors": seeds_of(sitting.scene, who).anchors,
                }
                for _, who in _own(sitting)
            ],
        }
        for sitting in _sittings(visit)
    ]
    dreamt = [
        {
            "character": d.name,
            "title": d.title,
            "text": d.text,
            "question": d.question,
            "turns": d.turns,
        }
        for d in dreams.of_user(visit.db, user)
        if d.status == "sent"
    ]
    return {
        "user": str(user),
        "wishes": wishes and asdict(wishes),
        "campaigns": campaigns,
        "dreams": dreamt,
    }


def show(visit: Visit, _: ShowPrivacy) -> Card:
    data = _gather(visit)
    characters = sum(len(campaign["characters"]) for campaign in data["campaigns"])
    lines = [
        f"Your Discord id, in {counted(len(data['campaigns']), 'campaign')}",
        f"{counted(characters, 'character')}, with their anchors",
        f"{counted(len(data['dreams']), 'dream')}, with your answers",
        "Your dream settings" if data["wishes"] else "No dream settings",
        "Wayfare cannot read your messages, and keeps no usernames.",
    ]
    offers = [Offer("Export", ExportOwnData()), Offer("Erase…", AskToErase())]
    return Card("🔐 What Wayfare keeps about you", lines, offers=offers, private=True)


def export(visit: Visit, _: ExportOwnData) -> Card:
    content = orjson.dumps(_gather(visit), option=orjson.OPT_INDENT_2)
    file = fitted(File("my-wayfare-data.json", content), visit.request.upload_limit)
    return Card("🔐 Your data", file=file, private=True)


def ask_to_erase(visit: Visit, _: AskToErase) -> Card:
    lines = [
        "Your dreams, answers, anchors and settings go for good, on every server.",
        "Your characters stay in their stories with no player, and you stop being a GM.",
        "Those campaigns lose their undo history.",
    ]
    if alone := [one.scene.campaign.name for one in _sittings(visit) if _is_only_gm(one)]:
        lines.append(
            f"⚠️ Nobody else runs {listed(alone)}. First add a GM with /campaign staff, or use "
            "/campaign delete. Otherwise it waits for a server manager to take it over."
        )
    offers = [
        Offer("Export first", ExportOwnData(), main=True),
        Offer("Erase for good", EraseOwnData()),
    ]
    return Card("🔐 Erase your data?", lines, offers=offers, mood=Mood.DANGER, private=True)


def _is_only_gm(sitting: Sitting) -> bool:
    campaign = sitting.scene.campaign
    return campaign.gms == [sitting.visit.request.user] and not campaign.gm_role


def erase(visit: Visit, _: EraseOwnData) -> Card:
    user = visit.request.user
    for sitting in _sittings(visit):
        _leave(sitting)
    _scrub_letters(visit)
    dreams.erase(visit.db, user)
    people.erase(visit.db, user)
    return Card("🔐 Erased", ["Wayfare no longer knows you."], private=True, in_place=True)


def _leave(sitting: Sitting) -> None:
    scene, user = sitting.scene, sitting.visit.request.user
    campaign = scene.campaign
    for party, who in _own(sitting):
        hand_over(scene, who, 0)
        scene.world.parties[str(party.id)] = party
    if _is_only_gm(sitting):
        notice = f"👑 {campaign.name} has no GM. A server manager can use /campaign takeover"
        scene.notices += [(party, notice) for party in scene.world.parties.values()]
    campaign.gms = [gm for gm in campaign.gms if gm != user]
    campaign.earlier_gms = [gm for gm in campaign.earlier_gms if gm != user]
    sitting.undoable = False
    sitting.save(Card("A player's data was erased", private=True))
    undo.forget(sitting.db, sitting.campaign)


def _scrub_letters(visit: Visit) -> None:
    """A party's letters are finished pages, so one yet to go may ping them or tell their dream."""
    db, user = visit.db, visit.request.user
    shared = [dream for dream in dreams.of_user(db, user) if dream.shared]
    tellings = {lay_out(telling(dream), NO_STAMP)[0].body for dream in shared}
    for key, content in people.party_letters(db):
        pages = PAGES.validate_json(content)
        if pages and pages[0].body in tellings:
            people.rewrite_letter(db, key, None)
        elif any(user in page.ping_users for page in pages):
            for page in pages:
                page.ping_users = [other for other in page.ping_users if other != user]
            people.rewrite_letter(db, key, PAGES.dump_json(pages).decode())
