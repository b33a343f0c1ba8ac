"""The records of one kind: JSON, loaded as the rules ask and saved if they changed."""

import sys
from collections.abc import Callable, Iterable, Iterator, MutableMapping
from functools import cache
from sqlite3 import Connection
from typing import Any, NamedTuple, TypeVar

from pydantic import TypeAdapter

from bot.store.images import Image, read_image, read_images, write_images
from bot.store.staff import Staff
from rules.core.state.party import Party

T = TypeVar("T")


class Change(NamedTuple):
    kind: str
    key: str
    version: int
    """What the record's version must be for `other` to be swapped in."""
    other: Image


class Work(NamedTuple):
    """What was read of one record set, and what was assigned to it. None is a deletion."""

    read: dict[str, Image]
    assigned: dict[str, Any]


adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def as_stored(value: object) -> str:
    return adapter(type(value)).dump_json(value).decode()


class RecordSet(MutableMapping[str, T]):
    def __init__(self, db: Connection, campaign: int, kind: str, shape: Any) -> None:
        self._db, self._campaign, self._kind, self._shape = db, campaign, kind, shape
        self._images: dict[str, Image] = {}
        self._values: dict[str, T | None] = {}
        self._assigned: dict[str, None] = {}
        self.watch: Callable[[int], None] = lambda _: None
        """Told of each record's worth of work, for a caller that limits it."""

    def _parse(self, state: str) -> Any:
        return adapter(self._shape).validate_json(state)

    def _dump(self, value: T) -> str:
        return adapter(self._shape).dump_json(value).decode()

    def image(self, key: str) -> Image:
        if key not in self._images:
            self.watch(1)
            self._images[key] = read_image(self._db, self._campaign, self._kind, key)
        return self._images[key]

    def read_ahead(self, keys: Iterable[str]) -> None:
        """In one query, for whoever is about to ask for thousands."""
        if unread := [key for key in keys if key not in self._images]:
            self.watch(len(unread))
            self._images |= read_images(self._db, self._campaign, self._kind, unread)

    def __contains__(self, key: Any) -> bool:
        """Without parsing it."""
        if key in self._values:
            return self._values[key] is not None
        return bool(self.image(key).state)

    def get(self, key: str, default: Any = None) -> Any:
        if key not in self._values:
            state = self.image(key).state
            self._values[key] = self._parse(state) if state else None
        value = self._values[key]
        return default if value is None else value

    def __getitem__(self, key: str) -> T:
        value: T | None = self.get(key)
        if value is None:
            raise KeyError(key)
        return value

    def __setitem__(self, key: str, value: T) -> None:
        self._values[key], self._assigned[key] = value, None

    def __delitem__(self, key: str) -> None:
        self._values[key] = self._assigned[key] = None

    def __iter__(self) -> Iterator[str]:
        stored = self._db.execute(
            "SELECT key FROM records WHERE campaign = ? AND kind = ? AND state IS NOT NULL",
            (self._campaign, self._kind),
        )
        keys = dict.fromkeys(key for (key,) in stored) | self._assigned
        return iter([key for key in keys if self._values.get(key, key) is not None])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def ever_under(self, prefix: str) -> list[str]:
        """With the keys of deleted records, so that `adopt` can tell if one has come back."""
        stored = self._db.execute(
            "SELECT key FROM records WHERE campaign = ? AND kind = ? AND key >= ? AND key < ?",
            (self._campaign, self._kind, prefix, prefix + chr(sys.maxunicode)),
        )
        assigned = (key for key in self._assigned if key.startswith(prefix))
        return sorted({*(key for (key,) in stored), *assigned})

    def states(self) -> Iterator[tuple[str, str]]:
        """Each key with its JSON, in order, and without holding any of them."""
        return self._db.execute(
            "SELECT key, state FROM records WHERE campaign = ? AND kind = ? AND state IS NOT NULL"
            " ORDER BY key",
            (self._campaign, self._kind),
        )

    def work(self) -> Work:
        return Work(self._images, {key: self._values[key] for key in self._assigned})

    def adopt(self, work: Work) -> bool:
        """Take on what was done to a snapshot, unless what it read has changed since."""
        self.read_ahead([*work.read, *work.assigned])
        if not work.read.items() <= self._images.items():
            return False
        for key, value in work.assigned.items():
            self[key] = value
        return True

    def save(self, version: int) -> list[Change]:
        if not self._assigned:
            return []
        rewrites = []
        for key in self._assigned:
            value, before = self._values[key], self.image(key)
            state = None if value is None else self._dump(value)
            if state != before.state:
                after = self._images[key] = Image(version, *_lookups(value), state)
                rewrites.append((key, before, after))
        write_images(self._db, self._campaign, self._kind, rewrites)
        self._assigned.clear()
        return [Change(self._kind, key, version, before) for key, before, _ in rewrites]


def _lookups(value: object) -> tuple[int | None, int | None]:
    """The channel and deadline by which a record is found."""
    if isinstance(value, Party):
        return value.channel or None, value.deadline
    return (value.channel or None if isinstance(value, Staff) else None), None
