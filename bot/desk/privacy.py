"""A user's own data: seeing it, taking it away, and erasing it."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import orjson

from bot.desk.actions import AskToErase, EraseOwnData, ExportOwnData, ShowPrivacy
from bot.formats.files import fitted
from bot.sitting import Sitting, Visit, sit
from bot.store import dreams, people, undo
from bot.store.servers import Seat
from rules.card import Card, File, Mood, Offer
from rules.party import Character, Party
from rules.shared.dreaming import seeds_of
from rules.words import counted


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


def ask_to_erase(_: Visit, __: AskToErase) -> Card:
    lines = [
        "Your dreams, answers, anchors and settings go for good, on every server.",
        "Your characters stay in their stories with no player, and you stop being a GM.",
        "Those campaigns lose their undo history.",
    ]
    offers = [
        Offer("Export first", ExportOwnData(), main=True),
        Offer("Erase for good", EraseOwnData()),
    ]
    return Card("🔐 Erase your data?", lines, offers=offers, mood=Mood.DANGER, private=True)


def erase(visit: Visit, _: EraseOwnData) -> Card:
    user = visit.request.user
    for sitting in _sittings(visit):
        campaign, world = sitting.scene.campaign, sitting.scene.world
        for party, who in _own(sitting):
            who.player = 0
            world.parties[str(party.id)] = party
            world.dream_seeds.pop(str(who.id), None)
        campaign.gms = [gm for gm in campaign.gms if gm != user]
        campaign.earlier_gms = [gm for gm in campaign.earlier_gms if gm != user]
        sitting.undoable = False
        sitting.save(Card("A player's data was erased", private=True))
        undo.forget(visit.db, sitting.campaign)
    dreams.erase(visit.db, user)
    people.erase(visit.db, user)
    return Card("🔐 Erased", ["Wayfare no longer knows you."], private=True, in_place=True)
