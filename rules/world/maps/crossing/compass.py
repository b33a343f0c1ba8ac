"""The six directions of a map, as they are typed."""

from rules.core.names import choose
from rules.core.scene import Scene


def compass(scene: Scene) -> dict[str, str]:
    return {way: way.capitalize() for way in scene.grid.directions}


def heading_named(scene: Scene, typed: str) -> int:
    ways = scene.grid.directions
    initials = {"".join(word[0] for word in way.split("-")): way for way in ways}
    spellings = initials | {way.replace("-", ""): way for way in ways}
    return ways.index(choose(spellings.get(typed.casefold(), typed), compass(scene), "direction"))
