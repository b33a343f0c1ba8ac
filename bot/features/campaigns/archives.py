"""The whole campaign going out, and coming back in."""

from functools import partial
from pathlib import Path
from sqlite3 import Connection

from bot.features.campaigns.actions import ExportCampaign, ImportCampaign
from bot.features.campaigns.lifecycle import check_may_start
from bot.formats.campaign.layout import LARGEST
from bot.formats.campaign.reader import read_campaign
from bot.formats.campaign.rows import batches_of
from bot.formats.campaign.writer import write_campaign
from bot.formats.files import fitted
from bot.requests.context import PartyContext, RequestContext, load_party
from bot.requests.handlers import PartyCard
from bot.requests.jobs import Job, Present, Staged, Stages
from bot.store import bulk, people, servers
from bot.store.database import reading
from bot.store.records import Records
from bot.store.servers import PartyKey
from bot.store.sizes import is_large
from bot.store.staff import Staff
from rules.core.action import Action, Press, View
from rules.core.card import Card, File, Mood
from rules.core.refusal import Refusal
from rules.core.words import listed


class Restore(View, press=Press.NEVER):
    batches: list[bulk.Batch]


class Publish(Action, press=Press.NEVER):
    campaign: int


def export(context: PartyContext, _: ExportCampaign) -> Job:
    request = context.request
    what = context.path, context.campaign, request.user
    return Job(
        partial(_exported, *what, request.upload_limit), long=is_large(context.db, context.campaign)
    )


def _exported(path: Path, campaign: int, reader: int, limit: int) -> Present:
    with reading(path) as db:
        content = write_campaign(db, campaign, reader)
    file = fitted(File("campaign.json", content), limit)
    _check_imports(content)
    lines = ["It holds every secret and dream. /campaign import restores it in any channel."]
    return Present(Card("📦 The whole campaign", lines, file=file, mood=Mood.SECRET, private=True))


def _check_imports(content: bytes) -> None:
    """A GM may delete the campaign on the strength of this file."""
    try:
        read_campaign(content)
    except Refusal as refusal:
        raise Refusal(
            f"No export was made, because it would not import: {refusal.reason} "
            "Whoever runs the bot can copy everything with wayfare backup."
        ) from None


def ask_reader(context: RequestContext, _: ImportCampaign) -> Job:
    check_may_start(context)
    return Job(_read, largest_upload=LARGEST)


def _read(content: bytes) -> Restore:
    return Restore([*batches_of(read_campaign(content))])


def restore(context: RequestContext, action: Restore) -> Staged:
    check_may_start(context)
    return Staged(partial(_write, context.request.server, context.request.now, action.batches))


def _write(server: int, now: int, batches: list[bulk.Batch], db: Connection) -> Stages:
    """Hidden until it is published. One that never is goes at a later sweep."""
    campaign = servers.add_campaign(db, server, hidden_at=now)
    yield from bulk.write(db, campaign, batches)
    return Publish(campaign)


def publish(context: RequestContext, action: Publish) -> PartyCard:
    """Always as a new campaign, run by the importer, and in this channel alone."""
    check_may_start(context)
    db, request, key = context.db, context.request, action.campaign
    servers.publish_campaign(db, key)
    records = Records(db, key)
    records.staff[""] = Staff(gms=[request.user])
    records.save(0)
    people.note_player(db, key, request.user)
    in_party = load_party(context, PartyKey(key, 0))
    first, parties = in_party.scene.party, in_party.scene.world.parties
    first.channel = request.channel
    parties[str(first.id)] = first
    in_party.records.save(0)
    lines = [
        "Players keep their characters. They dream, and hear from the bot, once they act here."
    ]
    if others := [party.name for party in parties.values() if party is not first]:
        lines.append(f"Give {listed(others)} a channel with /party move.")
    card = Card(f"📦 {in_party.scene.campaign.name} is restored", lines, steps=True)
    return PartyCard(in_party, card)
