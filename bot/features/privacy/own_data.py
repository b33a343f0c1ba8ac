"""A user's own data: seeing it, and taking it away."""

from dataclasses import asdict
from typing import Any

import orjson

from bot.features.privacy.actions import AskToErase, ExportOwnData, ShowPrivacy
from bot.formats.files import fitted
from bot.requests.context import PartyContext, RequestContext, load_party
from bot.store import anchors, dreams, names, people
from bot.store.servers import PartyKey
from rules.core.card import Card, File, Offer
from rules.core.game_time import day_of
from rules.core.words import counted


def campaigns_of_user(context: RequestContext) -> list[PartyContext]:
    """One for each campaign that knows the user."""
    return [
        load_party(context, PartyKey(key, 0))
        for key in people.campaigns_naming(context.db, context.request.user)
    ]


def _characters(context: PartyContext) -> list[dict[str, Any]]:
    """Those that they have given up too, since their names and anchors are still kept."""
    db, campaign, user = context.db, context.campaign, context.request.user
    parties, written = context.scene.world.parties.values(), anchors.of_user(db, campaign, user)
    own = {who.id: who for party in parties for who in party.sheets if who.player == user}
    retired = {who.id for party in parties for who in party.retired}
    borne: dict[int, list[str]] = {}
    for one in names.of_user(db, campaign, user):
        borne.setdefault(one.character, []).append(one.name)
    return [
        {
            "name": own[key].name if key in own else all_names[-1],
            "all_names": all_names,
            "still_played": key in own and key not in retired,
            "scores": own[key].scores if key in own else {},
            "anchors": written.get(key, {}),
        }
        for key, all_names in borne.items()
    ]


def _gather(context: RequestContext) -> dict[str, Any]:
    user, wishes = context.request.user, people.wishes_of(context.db, context.request.user)
    contexts = campaigns_of_user(context)
    shown = {in_party.campaign for in_party in contexts}
    campaigns = [
        {
            "name": in_party.scene.campaign.name,
            "gm": user in in_party.staff.gms,
            "characters": _characters(in_party),
            "notes": [
                {"day": day_of(note.minute), "text": note.text, "hex": note.hex and str(note.hex)}
                for note in in_party.notes.of_user(user)
            ],
        }
        for in_party in contexts
    ]
    dreamt = [
        {
            "character": d.name,
            "title": d.title,
            "text": d.text,
            "question": d.question,
            "chosen": d.chosen,
            "turns": d.turns,
        }
        for d in dreams.of_user(context.db, user)
        if d.status == "sent" and d.campaign in shown
    ]
    return {
        "user": str(user),
        "wishes": wishes and asdict(wishes),
        "campaigns": campaigns,
        "dreams": dreamt,
    }


def show(context: RequestContext, _: ShowPrivacy) -> Card:
    data = _gather(context)
    characters = sum(len(campaign["characters"]) for campaign in data["campaigns"])
    notes = sum(len(campaign["notes"]) for campaign in data["campaigns"])
    lines = [
        f"Your Discord id, in {counted(len(data['campaigns']), 'campaign')}",
        f"{counted(characters, 'character')}, with their names and anchors",
        f"{counted(len(data['dreams']), 'dream')}, with your answers",
        f"{counted(notes, 'note')}, in journals and on maps",
        "Your dream settings" if data["wishes"] else "No dream settings",
        "Wayfare cannot read your messages, and keeps no usernames.",
    ]
    offers = [Offer("Export", ExportOwnData()), Offer("Erase…", AskToErase())]
    return Card("🔐 What Wayfare keeps about you", lines, offers=offers, private=True)


def export(context: RequestContext, _: ExportOwnData) -> Card:
    content = orjson.dumps(_gather(context), option=orjson.OPT_INDENT_2)
    file = fitted(File("my-wayfare-data.json", content), context.request.upload_limit)
    return Card("🔐 Your data", file=file, private=True)
