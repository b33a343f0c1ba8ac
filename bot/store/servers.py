"""Servers, their campaigns, and which party plays in which channel."""

from collections.abc import Collection, Iterator
from sqlite3 import Connection
from typing import NamedTuple

from bot.store import anchors, bulk, draft_files, maps, pings
from bot.store.records import CAMPAIGN, PARTIES, STAFF

KEPT_AFTER_REMOVAL = 30 * 24 * 60 * 60
INTERACTIONS_KEPT = 200_000
LONGEST_IMPORT = 60 * 60
"""Seconds. A campaign that has been hidden for longer was cut off, coming in or going out."""


class PartyKey(NamedTuple):
    campaign: int
    party: int
    """0 for a GM's channel."""


def party_in(db: Connection, server: int, channel: int) -> PartyKey | None:
    row = db.execute(
        "SELECT campaign, kind, key FROM records JOIN campaigns ON id = campaign"
        " WHERE channel = ? AND server = ?",
        (channel, server),
    ).fetchone()
    return PartyKey(row[0], int(row[2]) if row[1] == PARTIES else 0) if row else None


def server_of(db: Connection, campaign: int) -> int | None:
    row = db.execute(
        "SELECT server FROM campaigns WHERE id = ? AND hidden_at IS NULL", (campaign,)
    ).fetchone()
    return row[0] if row else None


def channel_of(db: Connection, party_key: PartyKey) -> int | None:
    query = "SELECT channel FROM records WHERE campaign = ? AND kind = ? AND key = ?"
    row = db.execute(query, (party_key.campaign, PARTIES, str(party_key.party))).fetchone()
    return row[0] if row else None


def campaigns_of(db: Connection, server: int) -> list[int]:
    query = "SELECT id FROM campaigns WHERE server = ? AND hidden_at IS NULL ORDER BY id"
    return [key for (key,) in db.execute(query, (server,))]


def games_played(db: Connection) -> list[tuple[str, str]]:
    """Each with its `units` house rule, since a game's text is read anew for metric."""
    query = (
        "SELECT DISTINCT json_extract(state, '$.system'),"
        " coalesce(json_extract(state, '$.house_rules.units'), '')"
        " FROM campaigns CROSS JOIN records ON campaign = id AND kind = ? WHERE state NOT NULL"
    )
    return db.execute(query, (CAMPAIGN,)).fetchall()


def add_campaign(db: Connection, server: int, hidden_at: int | None = None) -> int:
    db.execute("INSERT OR IGNORE INTO servers (id) VALUES (?)", (server,))
    query = "INSERT INTO campaigns (server, hidden_at) VALUES (?, ?)"
    return db.execute(query, (server, hidden_at)).lastrowid or 0


def publish_campaign(db: Connection, campaign: int) -> None:
    db.execute("UPDATE campaigns SET hidden_at = NULL WHERE id = ?", (campaign,))


def delete_campaign(db: Connection, campaign: int, now: int) -> Iterator[None]:
    """It is out of reach from the first pause on."""
    db.execute("UPDATE campaigns SET hidden_at = ? WHERE id = ?", (now, campaign))
    db.execute(
        "DELETE FROM records WHERE campaign = ? AND kind IN (?, ?)", (campaign, PARTIES, STAFF)
    )
    db.execute("DELETE FROM letters WHERE campaign = ?", (campaign,))
    db.execute("DELETE FROM pings WHERE campaign = ?", (campaign,))
    for table in ("dreams", "undo", "log", "records"):
        yield from bulk.delete(db, table, "campaign = ?", campaign)
    db.execute("DELETE FROM campaigns WHERE id = ?", (campaign,))


def starter_role(db: Connection, server: int) -> int | None:
    row = db.execute("SELECT starter_role FROM servers WHERE id = ?", (server,)).fetchone()
    return row[0] if row else None


def set_starter_role(db: Connection, server: int, role: int | None) -> None:
    db.execute(
        "INSERT INTO servers (id, starter_role) VALUES (?1, ?2)"
        " ON CONFLICT (id) DO UPDATE SET starter_role = ?2",
        (server, role),
    )


def first_handling(db: Connection, interaction: int) -> bool:
    return db.execute("INSERT OR IGNORE INTO handled VALUES (?)", (interaction,)).rowcount == 1


def forget_handling(db: Connection, interaction: int) -> None:
    """Its work has been put off, and will come round again."""
    db.execute("DELETE FROM handled WHERE interaction = ?", (interaction,))


def overdue(db: Connection, now: int) -> list[PartyKey]:
    rows = db.execute("SELECT campaign, key FROM records WHERE deadline <= ?", (now,))
    return [PartyKey(campaign, int(key)) for campaign, key in rows]


def is_overdue(db: Connection, party_key: PartyKey, now: int) -> bool:
    query = "SELECT 1 FROM records WHERE campaign = ? AND kind = ? AND key = ? AND deadline <= ?"
    return bool(
        db.execute(query, (party_key.campaign, PARTIES, str(party_key.party), now)).fetchone()
    )


def make_overdue(db: Connection, party_key: PartyKey) -> None:
    """Until the party is next saved, which puts its own deadline back."""
    query = "UPDATE records SET deadline = 1 WHERE campaign = ? AND kind = ? AND key = ?"
    db.execute(query, (party_key.campaign, PARTIES, str(party_key.party)))


def drop_deadline(db: Connection, party_key: PartyKey) -> None:
    query = "UPDATE records SET deadline = NULL WHERE campaign = ? AND kind = ? AND key = ?"
    db.execute(query, (party_key.campaign, PARTIES, str(party_key.party)))


def note_presence(db: Connection, server: int, removed_at: int | None) -> None:
    db.execute(
        "UPDATE servers SET removed_at = ?2 WHERE id = ?1 AND (removed_at IS NULL) != (?2 IS NULL)",
        (server, removed_at),
    )


def note_present(db: Connection, present: Collection[int], now: int) -> None:
    for (server,) in db.execute("SELECT id FROM servers").fetchall():
        note_presence(db, server, None if server in present else now)


def sweep(db: Connection, now: int) -> Iterator[None]:
    """Forget long-gone servers, and the dream settings of those who played nowhere else."""
    cutoff = (now - KEPT_AFTER_REMOVAL,)
    leaving = db.execute(
        "SELECT DISTINCT user FROM players WHERE campaign IN (SELECT id FROM campaigns"
        " WHERE server IN (SELECT id FROM servers WHERE removed_at <= ?))",
        cutoff,
    ).fetchall()
    abandoned = db.execute(
        "SELECT id FROM campaigns WHERE hidden_at <= ?"
        " OR server IN (SELECT id FROM servers WHERE removed_at <= ?)",
        (now - LONGEST_IMPORT, *cutoff),
    ).fetchall()
    for (campaign,) in abandoned:
        yield from delete_campaign(db, campaign, now)
    db.execute("DELETE FROM servers WHERE removed_at <= ?", cutoff)
    anchors.sweep(db, now)
    pings.sweep(db, now)
    yield from draft_files.sweep(db, now)
    yield from maps.sweep(db)
    staying = set(db.execute("SELECT user FROM players")) if leaving else set()
    db.executemany("DELETE FROM people WHERE id = ?", set(leaving) - staying)
    db.execute(
        "DELETE FROM handled WHERE interaction <"
        " (SELECT interaction FROM handled ORDER BY interaction DESC LIMIT 1 OFFSET ?)",
        (INTERACTIONS_KEPT,),
    )


def setting(db: Connection, key: str) -> str | None:
    row = db.execute("SELECT value FROM settings WHERE key = ?", (key,)).fetchone()
    return row[0] if row else None


def keep_setting(db: Connection, key: str, value: str) -> None:
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, value))
