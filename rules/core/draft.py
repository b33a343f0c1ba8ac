"""Changes to the world that can still be thrown away."""

from collections.abc import Hashable, Iterator, MutableMapping
from copy import deepcopy
from operator import attrgetter
from typing import Any, TypeVar

from rules.core.campaign import World

T = TypeVar("T")


class Draft(MutableMapping[str, T]):
    """Reads through to `records`, and writes to them only on `commit`."""

    def __init__(self, records: MutableMapping[str, T]) -> None:
        self._records = records
        self._changes: dict[str, T | None] = {}

    def get(self, key: str, default: Any = None) -> Any:
        """Most records that are looked for are not there, and a `KeyError` is slow."""
        if key in self._changes:
            value = self._changes[key]
        elif (value := self._records.get(key)) is not None and not isinstance(value, Hashable):
            # Rules change a value in place before they assign it.
            value = deepcopy(value)
        return default if value is None else value

    def __getitem__(self, key: str) -> T:
        value: T | None = self.get(key)
        if value is None:
            raise KeyError(key)
        return value

    def __setitem__(self, key: str, value: T) -> None:
        self._changes[key] = value

    def __delitem__(self, key: str) -> None:
        if key not in self:
            raise KeyError(key)
        self._changes[key] = None

    def __iter__(self) -> Iterator[str]:
        yield from (key for key in self._records if key not in self._changes)
        yield from (key for key, value in self._changes.items() if value is not None)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def commit(self) -> None:
        for key, value in self._changes.items():
            if value is None:
                self._records.pop(key, None)
            else:
                self._records[key] = value


_CHANGED_IN_PLAY = (
    "weather",
    "hexes",
    "sightings",
    "notebooks",
    "passages",
    "caches",
    "dream_seeds",
)
_PARTS = attrgetter(*World.__slots__)


def draft_of(world: World) -> World:
    """Of all that a party can change as it spends time, but for itself."""
    draft = World(**dict(zip(World.__slots__, _PARTS(world), strict=True)))
    for name in _CHANGED_IN_PLAY:
        setattr(draft, name, Draft(getattr(world, name)))
    return draft


def commit(draft: World) -> None:
    for name in _CHANGED_IN_PLAY:
        getattr(draft, name).commit()
