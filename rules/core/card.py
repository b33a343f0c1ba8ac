"""What an action has to show. All text is plain: rendering adds the markup and escapes the rest."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal, NamedTuple

from rules.core.action import Action


class Offer(NamedTuple):
    """A next step, shown as a button or as an entry of a menu."""

    label: str
    action: Action
    main: bool = False
    hint: str = ""


class Menu(NamedTuple):
    prompt: str
    offers: Sequence[Offer]
    chosen: Action | None = None
    """That of the entry to show in place of the prompt."""


class Checklist(NamedTuple):
    """Up to 25 entries, of which any number may be ticked."""

    prompt: str
    action: Action
    field: str
    """The action's field that takes the ticked values, as a tuple."""
    options: Mapping[str, str]
    """Labels by value."""
    ticked: Collection[str] = ()


class Blank(NamedTuple):
    """One box of a form, which fills the action's field of the same name."""

    field: str
    label: str
    longest: int
    value: str = ""
    hint: str = ""
    required: bool = True


class Form(NamedTuple):
    action: Action
    blanks: Sequence[Blank]


class Section(NamedTuple):
    heading: str
    lines: Sequence[str]


class Mention(NamedTuple):
    kind: Literal["user", "role", "channel"]
    id: int


class Mentions(NamedTuple):
    """A sentence that ends by naming people or places, without calling anyone."""

    opening: str
    named: Sequence[Mention]


class Link(NamedTuple):
    label: str
    address: str
    """The bot's own, and never something typed."""


class File(NamedTuple):
    name: str
    content: bytes
    description: str = ""


class Mood(Enum):
    ROAD = auto()
    CAMP = auto()
    DREAM = auto()
    DANGER = auto()
    SECRET = auto()


@dataclass(slots=True)
class Card:
    title: str
    lines: list[str] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    menus: list[Menu] = field(default_factory=list)
    mood: Mood = Mood.ROAD
    footer: str = ""
    private: bool = False
    logged_as: str = ""
    """For one that is private only to keep the channel clear: its title in everyone's log."""
    steps: bool = False
    """End with the party's likely next steps."""
    after_steps: Sequence[Offer] = ()
    deadline: int | None = None
    """A real time, in Unix seconds, to show in each reader's own zone."""
    at_deadline: str = "The night resolves"
    link: Link | None = None
    in_place: bool = False
    """Replace the message whose control was used."""
    is_camp_panel: bool = False
    """It says who is awaited, so its message is kept up to date."""
    leaves: "Card | None" = None
    """What the camp panel should say from now on."""
    form: Form | None = None
    file: File | None = None
    checklists: list[Checklist] = field(default_factory=list)
    mentions: list[Mentions] = field(default_factory=list)
    """These come first."""
    topic: str = ""
    """A `Subject`, where the title is itself a piece of the story, for a recap to tell."""
