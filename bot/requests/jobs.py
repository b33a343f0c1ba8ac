"""Work that is too heavy for one transaction. A handler returns it in place of a card."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from rules.core.action import Action, Press, View
from rules.core.card import Card


@dataclass(frozen=True, slots=True)
class Job:
    """Heavy work for the worker process, which ends in the action to play next or in more work.

    `finish` is given the uploaded file's bytes, if any, and then the result of each step. Steps may
    run side by side.
    """

    finish: Callable[..., "Action | Job"]
    steps: Sequence[Callable[[], object]] = ()
    largest_upload: int = 0
    draft: View | None = None
    """What to show meanwhile, in the message that the result will replace."""
    long: bool = False
    """Keeps it from the worker that draws maps. Steps or a large upload imply it."""
    public: bool = False
    """It ends in something for the whole channel, which may as well see that it is on its way."""
    in_place: bool = False
    """Its card will replace the message whose button was pressed, so no other is begun."""


Stages = Generator[None, None, Action]
"""Commits at each `yield`, and returns the action to play next."""


@dataclass(frozen=True, slots=True)
class Staged:
    """Writing that is too much for one transaction. Other campaigns write between its stages."""

    stages: Callable[[Connection], Stages]


class Present(View, press=Press.NEVER, any_party=True):
    """Show what a job made."""

    card: Card


class Report(View, press=Press.NEVER):
    """Say how staged work ended, when it has left no campaign to say it in."""

    card: Card
