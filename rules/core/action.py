"""Actions: what someone asks for, as plain data that a command, a button or a form can carry."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import ClassVar, dataclass_transform


class Role(StrEnum):
    """Who may ask."""

    ANYONE = auto()
    ON_ROSTER = auto()
    """Has a character in the party, if only on the bench."""
    MEMBER = auto()
    """Has a character in play."""
    OWNER = auto()
    """Plays the character concerned."""
    LEADER = auto()
    """May move and rest the party."""
    GM = auto()


class Press(Enum):
    """For how long a button that carries the action stays good."""

    ONCE = auto()
    """Once for each player, until the party moves on."""
    UNTIL_MOVED = auto()
    ALWAYS = auto()
    NEVER = auto()
    """No button carries it."""


class Takes(Enum):
    """How the action uses the party's time."""

    NO_TIME = auto()
    AN_ERRAND = auto()
    A_WAIT = auto()
    """The whole party's, but a journey that is paused goes on afterwards."""
    THE_PARTY = auto()


@dataclass_transform(frozen_default=True)
class Action:
    """Subclasses are frozen dataclasses. Their names and field order are stored in buttons."""

    named: ClassVar[dict[str, type["Action"]]] = {}
    role: ClassVar[Role] = Role.MEMBER
    press: ClassVar[Press] = Press.ONCE
    takes: ClassVar[Takes] = Takes.NO_TIME
    writes: ClassVar[bool] = True
    any_party: ClassVar[bool] = False
    """It concerns the whole campaign, so it matters not from which party it is asked."""
    on_panel: ClassVar[bool] = False
    """Its result belongs on the party's public panel, even when it is chosen in private."""

    def __init_subclass__(
        cls,
        role: Role | None = None,
        press: Press | None = None,
        takes: Takes | None = None,
        any_party: bool = False,
        on_panel: bool = False,
    ) -> None:
        cls.any_party, cls.on_panel = any_party, on_panel
        cls.role, cls.press, cls.takes = role or cls.role, press or cls.press, takes or cls.takes
        Action.named[cls.__name__] = dataclass(frozen=True)(cls)


class View(Action, role=Role.ANYONE, press=Press.ALWAYS):
    """An action that only looks."""

    writes: ClassVar[bool] = False
