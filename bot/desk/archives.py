"""The whole campaign going out, and coming back in."""

from contextlib import closing
from functools import partial
from pathlib import Path

from bot.desk.actions import ExportCampaign, ImportCampaign
from bot.desk.campaigns import check_may_start
from bot.formats.campaign_file import LARGEST, Archive, read_campaign, write_campaign
from bot.formats.files import MEGABYTE, fitted
from bot.replies import reply_at_table
from bot.request import Job, Present, Reply
from bot.sitting import Sitting, Visit, sit
from bot.store import dreams, log, people, servers, undo
from bot.store.database import connect
from bot.store.records import PARTIES, Records
from bot.store.servers import Seat
from rules.action import Action, Press
from rules.card import Card, File, Mood
from rules.games import SYSTEMS
from rules.words import listed

IMPORT = -1
"""The import's number, as an action: before all those in the file, so that it adds none to them."""


class Restore(Action, press=Press.NEVER):
    archive: Archive


def export(sitting: Sitting, _: ExportCampaign) -> Job:
    visit = sitting.visit
    return Job(
        partial(
            _exported, visit.path, sitting.campaign, visit.request.user, visit.request.upload_limit
        )
    )


def _exported(path: Path, campaign: int, reader: int, limit: int) -> Present:
    with closing(connect(path, read_only=True)) as db:
        db.execute("BEGIN")
        content = write_campaign(db, campaign, reader)
    lines = ["It holds every secret and dream. /campaign import restores it in any channel."]
    if len(content) > LARGEST:
        lines.append(f"⚠️ It is over the {LARGEST // MEGABYTE} MB that an import can take.")
    file = fitted(File("campaign.json", content), limit)
    return Present(Card("📦 The whole campaign", lines, file=file, mood=Mood.SECRET, private=True))


def ask_reader(visit: Visit, _: ImportCampaign) -> Job:
    check_may_start(visit)
    return Job(_read, largest_upload=LARGEST)


def _read(content: bytes) -> Restore:
    return Restore(read_campaign(content))


def restore(visit: Visit, action: Restore) -> Reply:
    """Always as a new campaign, run by the importer, and in this channel alone."""
    check_may_start(visit)
    db, request, archive = visit.db, visit.request, action.archive
    key = servers.add_campaign(db, request.server)
    first, *others = sorted(archive.records[PARTIES].values(), key=lambda party: party.id)
    archive.campaign.gms, first.channel = [request.user], request.channel
    records = Records(db, key)
    records.header[""] = archive.campaign
    records.world(SYSTEMS[archive.campaign.system])
    for kind, shelf in records.shelves.items():
        shelf.update(archive.records[kind])
    undo.push(db, key, first.id, IMPORT, records.save(IMPORT))
    log.extend(db, key, archive.entries)
    for dream in archive.dreams:
        dream.campaign, dream.message = key, None
        dreams.add(db, dream)
    people.note_player(db, key, request.user)
    cast = [who for party in (first, *others) for who in party.characters + party.fallen]
    people.note_named(db, key, [who.player for who in cast])
    lines = ["Players keep their characters, and hear from the bot once they act here."]
    if others:
        lines.append(f"Give {listed(party.name for party in others)} a channel with /party move.")
    card = Card(f"📦 {archive.campaign.name} is restored", lines, steps=True)
    return reply_at_table(sit(visit, Seat(key, first.id)), card)
