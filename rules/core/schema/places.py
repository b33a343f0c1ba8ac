"""What a generated map says of its named places."""

from collections.abc import Mapping
from typing import Annotated

from rules.core.hex import LANDMARKS
from rules.core.schema.data import GameData
from rules.core.schema.values import Id, Prose, one_of


class PlaceText(GameData):
    text: Prose
    """Read out on arrival."""
    secret: Prose
    rumour: Prose
    """What is said of it elsewhere."""
    where: frozenset[Id] = frozenset()
    """Terrains, `river`, or `sea` or `lake` for a shore. Empty, it suits anywhere."""
    not_by: frozenset[Id] = frozenset()
    """Any of those that would make nonsense of it."""


Places = Mapping[Annotated[str, one_of(*LANDMARKS)], Mapping[Id, PlaceText]]
"""By landmark."""
