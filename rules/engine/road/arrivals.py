"""What the GM's key does when a party enters a hex: words for the table, notes, and a stop."""

from dataclasses import replace
from typing import Literal

from rules.core.campaign import Sighting
from rules.core.card import Card
from rules.core.events import Subject
from rules.core.hex import Hex
from rules.core.state.decision import Decision, Holds, Option, Question
from rules.engine.game import GameScene
from rules.engine.stops import stay_put
from rules.world.maps.knowledge import glimpse, observe, position_of, truly_known
from rules.world.maps.local_talk import hear_local_talk

REPEATED = 2
"""After so many stops in one hex, a party knows to expect them."""


class HexReached(Decision, holds=Holds.PLAYERS):
    """Everyone reads the question, so it says nothing of why play has stopped."""

    kind: Literal["hex"] = "hex"

    def question(self, scene: GameScene) -> Question:
        options = [Option("continue", "Continue")]
        if scene.party.journey:
            options.append(Option("stop", "Stop here"))
        return Question("The party pauses here.", options)

    def answer(self, scene: GameScene, option: str) -> None:
        if option == "stop":
            stay_put(scene)
        else:
            scene.outcome = Card("▶️ Play goes on")


def is_paused_by_the_key(scene: GameScene) -> bool:
    return any(isinstance(one, HexReached) for one in scene.party.pending)


def _here(scene: GameScene) -> Hex:
    return scene.world.hexes[str(position_of(scene).true)]


def walk_in(scene: GameScene) -> None:
    """The party has just entered its hex."""
    land = _here(scene)
    if not land.is_keyed or scene.is_looking_ahead:
        return
    stops = _play_the_key(scene, land).stops
    if land.stop == "always" or (land.stop == "first" and not stops):
        stops = min(stops + 1, REPEATED)
        if not land.notes:
            scene.tell_gm(f"🗒️ {_title(scene, land)} is marked to stop play.")
        scene.ask(HexReached())
    _remember(scene, land, stops)


def be_put_in(scene: GameScene) -> None:
    """The GM has put the party in its hex, which does for its first stop there."""
    land = _here(scene)
    if land.is_keyed:
        before = _play_the_key(scene, land)
        _remember(scene, land, before.stops or int(land.stop in ("first", "always")))


def _play_the_key(scene: GameScene, land: Hex) -> Sighting:
    """Returns what the party knew of the hex until now."""
    before = truly_known(scene, position_of(scene).true) or glimpse(land, "visited")
    if land.arrival and land.arrival != before.heard:
        scene.tell(f"📜 {land.arrival}", Subject.PLACE)
    hear_local_talk(scene, land)
    if land.notes:
        scene.tell_gm(f"🗒️ {_title(scene, land)}: {land.notes}")
    return before


def _title(scene: GameScene, land: Hex) -> str:
    number = f"Hex {position_of(scene).true}"
    return f"{number}, {land.name}" if land.name else number


def _remember(scene: GameScene, land: Hex, stops: int) -> None:
    visit = replace(glimpse(land, "visited"), heard=land.arrival, stops=stops)
    observe(scene, position_of(scene).true, visit)
