"""The migration to format 2, in which both games share one shape of party and of event.

It also takes people's own words and the staff out of undo's reach.
"""

from collections.abc import Callable, Iterable
from functools import partial
from sqlite3 import Connection
from typing import Any

import orjson

from bot.store import anchors, format_1, names
from bot.store.anchors import Anchors
from bot.store.dream_texts import DreamTexts
from bot.store.format_2_events import upgrade_log
from bot.store.format_2_ids import Ids, Json
from bot.store.format_2_parties import upgraded_house_rules, upgraded_party
from bot.store.format_2_sightings import gather_sightings
from bot.store.format_2_weather import released_weather
from bot.store.log import Entry
from bot.store.record_set import adapter, as_stored
from rules.core.campaign import Campaign
from rules.core.roll_table import RollTable
from rules.games.registry import GAMES
from rules.roll_tables.rolling import outline_of
from rules.world.weather.basis import PAST

_LAYOUT = """
ALTER TABLE campaigns ADD COLUMN hidden_at INTEGER;
CREATE TABLE anchors (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    character INTEGER NOT NULL,
    user INTEGER NOT NULL,
    number INTEGER NOT NULL,
    words TEXT NOT NULL,
    left_at INTEGER,
    PRIMARY KEY (campaign, character, user)
);
CREATE INDEX anchors_by_leaving ON anchors (left_at) WHERE left_at IS NOT NULL;
CREATE TABLE names (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    character INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    since INTEGER NOT NULL,
    until INTEGER,
    PRIMARY KEY (campaign, user, character, name)
) WITHOUT ROWID;
CREATE TABLE panels (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    party INTEGER NOT NULL,
    message INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    PRIMARY KEY (campaign, party, message)
) WITHOUT ROWID;
CREATE TABLE pings (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    party INTEGER NOT NULL,
    wait TEXT NOT NULL,
    user INTEGER NOT NULL,
    sent INTEGER NOT NULL,
    due INTEGER,
    deadline INTEGER,
    last_call INTEGER,
    ended INTEGER,
    letter INTEGER,
    channel INTEGER,
    message INTEGER,
    PRIMARY KEY (campaign, party, wait, user)
) WITHOUT ROWID;
CREATE INDEX pings_open ON pings (campaign, party, ended) WHERE ended IS NULL;
CREATE INDEX pings_by_time ON pings (due) WHERE due IS NOT NULL;
CREATE TABLE draft_files (
    draft INTEGER NOT NULL REFERENCES drafts ON DELETE CASCADE,
    part INTEGER NOT NULL,
    kept_at INTEGER NOT NULL,
    content BLOB NOT NULL,
    PRIMARY KEY (draft, part)
);
ALTER TABLE log ADD COLUMN played_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE log ADD COLUMN topic TEXT NOT NULL DEFAULT '';
CREATE INDEX log_undone ON log (campaign, number, undone) WHERE undone;
CREATE TABLE recaps (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    party INTEGER NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (campaign, party, number)
) WITHOUT ROWID;
CREATE TABLE notes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    party INTEGER NOT NULL,
    number INTEGER NOT NULL,
    minute INTEGER NOT NULL,
    user INTEGER NOT NULL,
    character INTEGER NOT NULL,
    text TEXT NOT NULL,
    map TEXT NOT NULL,
    hex TEXT NOT NULL,
    true_hex TEXT NOT NULL
);
CREATE INDEX notes_by_campaign ON notes (campaign);
CREATE INDEX notes_by_user ON notes (user);
CREATE TABLE dream_texts (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    key TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (campaign, key)
)
"""
_GRIDS_FOR_WAITING_MAPS = "UPDATE drafts SET content = '[{},' || content || ']'"
"""A draft was a list of hexes, and the usual grid now comes before that."""
_IMPORT = -1
"""The action under which format 1 let undo delete an imported campaign."""
_STAFF = {
    "gms": "gms",
    "gm_role": "role",
    "gm_channel": "channel",
    "sealed_until": "sealed_until",
    "earlier_gms": "earlier_gms",
}

_NO_SEEDS = {"omens": [], "tone": "", "waiting": []}


def upgrade(db: Connection) -> None:
    for statement in _LAYOUT.split(";"):
        db.execute(statement)
    db.execute("DELETE FROM undo WHERE number = ?", (_IMPORT,))
    db.execute(_GRIDS_FOR_WAITING_MAPS)
    for (campaign,) in db.execute("SELECT id FROM campaigns").fetchall():
        _Campaign(db, campaign).upgrade()


class _Campaign:
    def __init__(self, db: Connection, key: int) -> None:
        self.db, self.key = db, key
        rows = db.execute("SELECT rowid, changes FROM undo WHERE campaign = ?", (key,))
        self.steps: dict[int, list[list[Any]]] = {row: orjson.loads(packed) for row, packed in rows}
        """A change is a kind, a key, a version, and the version, lookups and state to swap in."""
        self.keys_of_words: dict[tuple[str, str], str] = {}

    def upgrade(self) -> None:
        parties = {key: state for key, _, state in self._records("parties")}
        cast = _cast_of([*parties.values()])
        self._upgrade_play(parties.values())
        self._follow_the_log({*map(int, parties)}, cast)
        self._move_staff()
        self._move_anchors(cast)
        self._rewrite("dream_seeds", self._with_keys)
        self._upgrade_dreams()
        self._outline_tables()
        self._drop_idle_changes()
        self._respell()
        self._keep_lived_weather()
        gather_sightings(self.db, self.key, self.steps)
        for row, changes in self.steps.items():
            query = "UPDATE undo SET changes = ? WHERE rowid = ?"
            self.db.execute(query, (orjson.dumps(changes), row))

    def _records(self, kind: str) -> list[tuple[str, int, Any]]:
        query = "SELECT key, version, state FROM records WHERE campaign = ? AND kind = ?"
        rows = self.db.execute(query, (self.key, kind))
        return [(key, version, orjson.loads(state)) for key, version, state in rows if state]

    def _changes(self, kind: str) -> list[list[Any]]:
        return [
            change for changes in self.steps.values() for change in changes if change[0] == kind
        ]

    def _add(self, kind: str, key: str, version: int, state: str | None, channel: int = 0) -> None:
        row = self.key, kind, key, version, channel or None, state
        self.db.execute("INSERT INTO records VALUES (?, ?, ?, ?, ?, NULL, ?)", row)

    def _rewrite(self, kind: str, edit: Callable[[str, Json], object]) -> None:
        """Every record of a kind, and every copy that undo holds."""
        query = "UPDATE records SET state = ? WHERE campaign = ? AND kind = ? AND key = ?"
        for key, _, state in self._records(kind):
            self.db.execute(query, (as_stored(edit(key, state)), self.key, kind, key))
        for _, key, _, other in self._changes(kind):
            other[3] = other[3] and as_stored(edit(key, orjson.loads(other[3])))

    def _upgrade_play(self, parties: Iterable[Json]) -> None:
        ((_, _, header),) = self._records("campaign")
        system = header["system"]
        ids = Ids(system, next((pack for _, _, pack in self._records("packs")), ""))
        ids.add_characters(parties)
        upgrade_log(self.db, self.key, ids)
        self._rewrite("parties", lambda _, party: upgraded_party(system, party, ids))
        self._rewrite("campaign", _with_house_rules)

    def _follow_the_log(self, parties: set[int], cast: list[tuple[int, int, str]]) -> None:
        rows = self.db.execute(
            "SELECT number, party, began, ended, secret, undone, title,"
            " CASE WHEN instr(events, ?) OR instr(events, ?) THEN events ELSE '[]' END"
            " FROM log WHERE campaign = ? ORDER BY number",
            (format_1.RENAMED, format_1.HANDED_OVER, self.key),
        )
        entries = [Entry(*row) for row in rows]
        dreamers = self.db.execute(
            "SELECT character, user, json_extract(state, '$.name'), number FROM dreams"
            " WHERE campaign = ? ORDER BY id",
            (self.key,),
        ).fetchall()
        dreamers += [
            (*part, version)
            for _, _, version, other in self._changes("parties")
            for part in _cast_of([orjson.loads(other[3])] if other[3] else [])
        ]
        for borne in names.names_in_use(cast, format_1.former_names(cast, dreamers, entries)):
            names.begin(self.db, self.key, borne)
        for party, name, into in format_1.mergers(parties, entries):
            self._add("mergers", str(party), 0, as_stored({"name": name, "into": into}))
        handovers = [
            entry.number
            for entry in entries
            if format_1.HANDED_OVER in entry.stored_events or entry.title == format_1.ERASED
        ]
        if handovers:
            # Whose it was is not known for sure, so nobody keeps a private roll from before it.
            self._rewrite("parties", lambda _, party: _played_since(party, handovers[-1]))

    def _move_staff(self) -> None:
        ((_, version, header),) = self._records("campaign")
        query = "UPDATE records SET channel = NULL WHERE campaign = ? AND kind = 'campaign'"
        self.db.execute(query, (self.key,))
        staff = {new: header[old] for old, new in _STAFF.items()}
        self._add("staff", "", version, as_stored(staff), staff["channel"])
        self._rewrite("campaign", lambda _, old: {k: v for k, v in old.items() if k not in _STAFF})
        for *_, other in self._changes("campaign"):
            other[1] = None

    def _move_anchors(self, cast: list[tuple[int, int, str]]) -> None:
        players = {character: player for character, player, _ in cast}
        for key, version, seeds in self._records("dream_seeds"):
            if seeds["anchors"] and int(key) in players:
                written = Anchors(seeds["anchors"], max(1, version))
                anchors.keep(self.db, self.key, int(key), players[int(key)], written)

    def _with_keys(self, character: str, seeds: Json) -> Json:
        def key_of(words: str, place: str) -> str:
            if (place, words) not in self.keys_of_words:
                key = self.keys_of_words[place, words] = (
                    f"{character}/old-{len(self.keys_of_words)}"
                )
                DreamTexts(self.db, self.key)[key] = words
            return self.keys_of_words[place, words]

        def queue(name: str) -> list[str]:
            """The same words may wait twice, and each must have a key of its own."""
            texts = seeds[name]
            return [
                key_of(words, f"{character} {name} {texts[:at].count(words)}")
                for at, words in enumerate(texts)
            ]

        return {"omens": queue("omens"), "tone": seeds["tone"], "waiting": queue("waiting")}

    def _upgrade_dreams(self) -> None:
        query = "SELECT id, state FROM dreams WHERE campaign = ?"
        for key, state in self.db.execute(query, (self.key,)).fetchall():
            dream = format_1.upgraded_dream(orjson.loads(state))
            row = dream["trace"], as_stored(dream), key
            self.db.execute("UPDATE dreams SET (trace, state) = (?, ?) WHERE id = ?", row)

    def _outline_tables(self) -> None:
        query = "SELECT key, version, state FROM records WHERE campaign = ? AND kind = 'tables'"
        for key, version, state in self.db.execute(query, (self.key,)).fetchall():
            self._add("table_outlines", key, version, _outline(state))
        for changes in self.steps.values():
            changes += [
                ["table_outlines", key, version, [*other[:3], _outline(other[3])]]
                for kind, key, version, other in changes
                if kind == "tables"
            ]

    def _respell(self) -> None:
        """Every action saves these two, and would take a missing default for a change."""
        ((_, _, header),) = self._records("campaign")
        for kind, shape in (("campaign", Campaign), ("parties", GAMES[header["system"]].party)):
            self._rewrite(kind, partial(_validated, shape))

    def _keep_lived_weather(self) -> None:
        ((_, _, header),) = self._records("campaign")
        system, pack = header["system"], next((one for _, _, one in self._records("packs")), "")
        shape = adapter(GAMES[system].party)
        parties = [shape.validate_python(party) for _, _, party in self._records("parties")]
        self._add("weather_bases", PAST, 0, as_stored(released_weather(system, pack, parties)))

    def _drop_idle_changes(self) -> None:
        """A step that set only staff or anchors now changes nothing, so it is spliced out."""
        for kind, blank in (("campaign", None), ("dream_seeds", as_stored(_NO_SEEDS))):
            changes = self._changes(kind)
            states = {(key, at): as_stored(state) for key, at, state in self._records(kind)}
            states |= {(key, other[0]): other[3] or blank for _, key, _, other in changes}
            for idle in changes:
                _, key, version, other = idle
                if states.get((key, version)) == (other[3] or blank):
                    self._splice_out(idle, changes)

    def _splice_out(self, idle: list[Any], changes: list[list[Any]]) -> None:
        """Whatever expected the version that it would swap in now expects the one that stays."""
        kind, key, stays, (goes, *_) = idle
        for change in changes:
            if change[1] == key:
                change[2] = stays if change[2] == goes else change[2]
                change[3][0] = stays if change[3][0] == goes else change[3][0]
        query = "UPDATE records SET version = ? WHERE (campaign, kind, key, version) = (?, ?, ?, ?)"
        self.db.execute(query, (stays, self.key, kind, key, goes))
        row = next(row for row, step in self.steps.items() if any(one is idle for one in step))
        self.steps[row] = [change for change in self.steps[row] if change is not idle]
        if not self.steps[row]:
            del self.steps[row]
            self.db.execute("DELETE FROM undo WHERE rowid = ?", (row,))


def _with_house_rules(_: str, header: Json) -> Json:
    return header | {"house_rules": upgraded_house_rules(header["system"], header["house_rules"])}


def _validated(shape: type, _: str, state: Json) -> object:
    return adapter(shape).validate_python(state)


def _cast_of(parties: list[Json]) -> list[tuple[int, int, str]]:
    everyone = (who for party in parties for who in party["characters"] + party["fallen"])
    return [(who["id"], who["player"], who["name"]) for who in everyone]


def _played_since(party: Json, number: int) -> Json:
    for who in party["characters"] + party["fallen"]:
        who["played_since"] = number
    return party


def _outline(table: str | None) -> str | None:
    return table and as_stored(outline_of(adapter(RollTable).validate_json(table)))
