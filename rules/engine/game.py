"""A game as the engine sees it, and the scene in which one is played."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, reduce
from pathlib import Path
from typing import Any, Generic, NamedTuple

from rules.core.action import Action
from rules.core.card import Card, Offer
from rules.core.scene import Scene
from rules.core.schema.data import merged, read_folders
from rules.core.schema.seasons import Extreme
from rules.core.schema.tables import GameTables, PlainTables
from rules.core.state.character import Character
from rules.core.state.party import C, Party
from rules.engine.asking import Asking
from rules.engine.policies.camping import Camping
from rules.engine.policies.checking import Checking
from rules.engine.policies.gathering import Gathering
from rules.engine.policies.marching import Marching
from rules.engine.policies.resting import Resting
from rules.engine.policies.suffering import Suffering
from rules.world.fleet import Craft

read_once = cache(read_folders)
"""So that games which take the same folder share its text."""


@dataclass(slots=True, kw_only=True)
class GameScene(Scene[C], Generic[C]):
    game: "Game"
    now: int = 0
    """The real time, in Unix seconds, from which a deadline is set."""
    steps_taken: int = 0
    after_step: Callable[[], None] | None = None
    """For a caller that limits the work of an action, or the room that its events take."""
    outdoors: Sequence[int] = field(default=(), init=False)
    """Who is away from shelter while the clock runs."""
    imposed: dict[int, str] = field(default_factory=dict, init=False)
    """A hazard that the GM has put each of these characters in while the clock runs."""
    is_marching: bool = field(default=False, init=False)
    slowed: dict[str, float] = field(default_factory=dict, init=False)
    """Whatever has multiplied the pace, for the report."""
    sailed: dict[Craft, float] = field(default_factory=dict, init=False)
    """The miles made afloat, for the report."""
    stages_told: list[int] = field(default_factory=list, init=False)
    """Those of Exhaustion whose meaning this reply has given already."""
    extremes_told: list[Extreme] = field(default_factory=list, init=False)
    outcome: Card | None = field(default=None, init=False)
    """The head of the reply, unless the party marches after it."""
    occasions_due: int = field(default=-1, init=False)
    """The minute at which the clock next looks in the calendar."""
    asking: Asking | None = field(default=None, init=False)
    """Set while the players make their own checks."""

    def must_pause(self) -> bool:
        """For a loop that can be left here and taken up again: whether play waits for a check."""
        return self.asking is not None and self.asking.must_pause(self)

    @property
    def is_looking_ahead(self) -> bool:
        """Whether it plays on only to list the checks to come.

        Surprises are passed over then, since a list that one cut short would give it away.
        """
        return self.asking is not None and self.asking.stop is not None

    def unless_told(self, setting: str) -> str:
        """A surprise is described as its checks are asked for, and not again with their results."""
        if self.asking and self.asking.told == setting:
            self.asking.told = ""
            return ""
        return setting


class Timer(NamedTuple):
    """Something of a game's own that falls due as time passes."""

    elapse: Callable[[Any, int], None]
    """Given the minutes that have just passed."""
    next_due: Callable[[Any], int | None] = lambda _: None


def no_steps(_: Scene) -> list[Offer]:
    return []


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    """All but its name and its tables have a default, so the smallest game is YAML alone."""

    id: str
    name: str
    folders: Sequence[Path]
    """Its YAML, each laid over those before it."""
    tables: type[GameTables] = PlainTables
    scene: type[GameScene[Any]] = GameScene
    party: type[Party[Any]] = Party
    character: type[Character] = Character

    checking: Checking[Any, Any] = field(default_factory=Checking)
    suffering: Suffering[Any, Any] = field(default_factory=Suffering)
    marching: Marching[Any, Any] = field(default_factory=Marching)
    gathering: Gathering[Any] = field(default_factory=Gathering)
    camping: Camping[Any, Any, Any] = field(default_factory=Camping)
    resting: Resting[Any, Any] = field(default_factory=Resting)

    timers: Sequence[Timer] = ()
    rules: Mapping[type[Action], Callable[[Any, Any], Card]] = field(default_factory=dict)
    """Its own actions, and any of the engine's that it answers for itself."""
    vocabulary: Mapping[str, Callable[[Any], Mapping[str, str]]] = field(default_factory=dict)
    """What autocomplete offers for each of its own kinds of option."""
    own_steps: Callable[[Any], list[Offer]] = no_steps
    """Buttons to offer after the engine's."""
    metric: bool = False
    """Which wording its text has, where it names a measure."""

    @cached_property
    def in_metric(self) -> "Game":
        return replace(self, metric=True)

    @cached_property
    def source(self) -> dict[str, Any]:
        """The built-in tables as written, for a homebrew pack to be laid over."""
        return reduce(merged, (read_once(one, metric=self.metric) for one in self.folders), {})

    @cached_property
    def built_in_tables(self) -> GameTables:
        return self.tables.model_validate(self.source)
