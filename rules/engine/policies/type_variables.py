"""A game's own kinds of scene, character, pace and camp, as its policies are given them."""

from typing import TypeVar

from rules.core.scene import Scene
from rules.core.schema.travel import Pace
from rules.core.state.character import Character
from rules.core.state.night import Camp

S = TypeVar("S", bound=Scene)
W = TypeVar("W", bound=Character)
P = TypeVar("P", bound=Pace)
K = TypeVar("K", bound=Camp)
