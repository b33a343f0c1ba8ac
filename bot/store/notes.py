"""Players' notes. A campaign has few enough that any question of them is a short scan."""

from collections.abc import Sequence
from sqlite3 import Connection

from rules.core.grid import Coord
from rules.core.note import Note


def as_row(note: Note, map_id: str = "") -> tuple[object, ...]:
    hexes = (str(at) if at else "" for at in (note.hex, note.true_hex))
    return (
        note.party,
        note.number,
        note.minute,
        note.user,
        note.character,
        note.text,
        map_id,
        *hexes,
    )


def add(db: Connection, campaign: int, map_id: str, note: Note) -> int:
    query = "INSERT INTO notes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    return db.execute(query, (campaign, *as_row(note, map_id))).lastrowid or 0


class Notes:
    """A campaign's, oldest first, as they are while one map is in use."""

    def __init__(self, db: Connection, campaign: int, map_id: str) -> None:
        self._db, self._campaign, self._map = db, campaign, map_id

    def _select(self, where: str, *values: object) -> list[Note]:
        rows = self._db.execute(
            "SELECT id, party, number, minute, user, character, text, map, hex, true_hex"
            f" FROM notes WHERE campaign = ? AND {where} ORDER BY id",
            (self._campaign, *values),
        )
        return [
            Note(
                id=key,
                party=party,
                number=number,
                minute=minute,
                user=user,
                character=character,
                text=text,
                hex=Coord.parse(at) if at and map_id == self._map else None,
                true_hex=Coord.parse(true) if true and map_id == self._map else None,
            )
            for key, party, number, minute, user, character, text, map_id, at, true in rows
        ]

    def whole(self) -> Sequence[Note]:
        return self._select("1")

    def find(self, key: int) -> Note | None:
        return next(iter(self._select("id = ?", key)), None)

    def of_user(self, user: int) -> Sequence[Note]:
        return self._select("user = ?", user)

    def on_hexes(self) -> Sequence[Note]:
        return self._select("hex != '' AND map = ?", self._map)

    def from_action(self, number: int) -> Sequence[Note]:
        return self._select("number >= ?", number)

    def between(self, first: int, last: int | None) -> Sequence[Note]:
        """By their minutes."""
        return self._select("minute BETWEEN ? AND coalesce(?, minute)", first, last)

    def count(self, user: int) -> tuple[int, int]:
        """The user's, and everyone's."""
        query = "SELECT coalesce(sum(user = ?), 0), count(*) FROM notes WHERE campaign = ?"
        own, everyones = self._db.execute(query, (user, self._campaign)).fetchone()
        return own, everyones


def rewrite(db: Connection, key: int, text: str) -> None:
    db.execute("UPDATE notes SET text = ? WHERE id = ?", (text, key))


def pass_on(db: Connection, campaign: int, party: int, heir: int) -> None:
    query = "UPDATE notes SET party = ? WHERE campaign = ? AND party = ?"
    db.execute(query, (heir, campaign, party))


def remove(db: Connection, key: int) -> None:
    db.execute("DELETE FROM notes WHERE id = ?", (key,))


def erase(db: Connection, user: int) -> None:
    db.execute("DELETE FROM notes WHERE user = ?", (user,))
