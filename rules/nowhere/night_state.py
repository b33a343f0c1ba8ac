"""What is saved of a camp, and of a rest in progress."""

from dataclasses import dataclass, field


@dataclass(slots=True, kw_only=True)
class Camp:
    made: int
    good_site: bool
    fire: bool = False
    wards: bool = False
    open: bool = False
    """Waiting for the players' choices."""
    plans: dict[int, dict[str, str]] = field(default_factory=dict)
    ready: list[int] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Sleeper:
    mode: str
    minutes: int
    watches: list[int] = field(default_factory=list)
    all_night: bool = False
    """Stands watch and gets no rest."""
    focus: str = ""
    downtime: str = ""
    tended: int = 0


@dataclass(slots=True, kw_only=True)
class Repose:
    """A rest in progress."""

    kind: str
    began: int
    bedtime: int
    ends: int
    quality: str
    safe: bool
    sleepers: dict[int, Sleeper]
    boons: list[str] = field(default_factory=list)
    """Conditions that everyone wakes with."""
    disturbed: bool = False
