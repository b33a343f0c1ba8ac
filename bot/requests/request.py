"""What goes into the service, and what comes out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from sqlite3 import Connection
from typing import Self

from bot.render.commands import CommandIds
from bot.render.custom_ids import Stamp
from bot.render.pages import Page
from bot.requests.reach import Reach
from bot.store.letters import Letter
from rules.core.action import Action
from rules.core.card import Card


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    action: Action
    user: int = 0
    """0 when the bot acts by itself."""
    server: int = 0
    channel: int = 0
    parent: int = 0
    """The channel that a thread is in."""
    roles: Sequence[int] = ()
    manages_server: bool = False
    interaction: int = 0
    stamp: Stamp | None = None
    """Set when a control was used rather than a command."""
    now: int = 0
    upload_limit: int = 10 * 2**20
    reach: Reach = field(default_factory=Reach)
    commands: CommandIds = field(default_factory=dict)
    origin: Action | None = None
    """What was first asked for, when `action` is what a job ended in."""

    @property
    def asked(self) -> Action:
        return self.origin or self.action

    def continued_with(self, action: Action) -> Self:
        return replace(self, action=action, origin=self.asked)


@dataclass(slots=True, kw_only=True)
class Reply:
    card: Card
    """For its privacy, file and form; its words are in `pages`."""
    pages: list[Page]
    stamp: Stamp
    aside: list[Page] = field(default_factory=list)
    """For the actor's eyes, after the pages."""
    handed: Letter | None = None
    """An inbox letter for the GM who acted. It is opened once the reply is out."""
    once_shown: Callable[[Connection], None] | None = None
    """What a view has to write down. The reply does not wait for it."""
    is_refusal: bool = False
    has_mail: bool = False
    barred: set[int] = field(default_factory=set)
    """Channels that an aside says the bot cannot post in."""
    channel: int = 0
    """Where the pages should be posted if the reply fails, for an action that committed."""
