"""Telling another party of what has come its way."""

from rules.engine.game import GameScene
from rules.engine.goods.load_text import overload_warning
from rules.engine.road.boating import adrift_warning


def notify(scene: GameScene, other: GameScene, news: str) -> None:
    """Of something that has added to the other party's load, or to its number."""
    warning = adrift_warning(other) or overload_warning(other)
    scene.notices.append((other.party, ". ".join(filter(None, (news, warning)))))
