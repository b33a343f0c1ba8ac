"""Sharing out short stores, in a game where a part of a ration does some good."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from rules.core.events import Subject
from rules.core.scene import Scene
from rules.core.state.character import Character
from rules.core.words import listed
from rules.engine.goods.stores import food_ration, mouths_to_feed
from rules.engine.hardship.needs import drink, eat, thirsty_land

S = TypeVar("S", bound=Scene[Any])
W = TypeVar("W", bound=Character)

SCRAP = 0.25
"""The least that the stores count."""
DAYS_WITHOUT = {"food": "hunger", "water": "thirst"}
_ICONS = {"food": "🍽️", "water": "🏜️"}
_SATE = {"food": eat, "water": drink}


def half_of(need: float) -> float:
    return math.ceil(need / 2 / SCRAP) * SCRAP


def share_out(needs: Sequence[float], supply: float, takes_scraps: Sequence[bool]) -> list[float]:
    """Halves before anyone has none, then scraps for those who want them, then whole rations.

    Each round goes in the order given.
    """
    served = [0.0] * len(needs)
    scraps = [SCRAP if wanted else 0 for wanted in takes_scraps]
    for portions in (map(half_of, needs), scraps, needs):
        for at, portion in enumerate(portions):
            if 0 < (more := portion - served[at]) <= supply:
                served[at], supply = portion, supply - more
    return served


class Rationing(ABC, Generic[S, W]):
    """The day's meal. A game says what comes of getting too little."""

    @abstractmethod
    def takes_scraps(self, scene: S, who: W, item: str) -> bool:
        """Whether less than half would be better for them than nothing."""

    @abstractmethod
    def go_short(self, scene: S, who: W, item: str, portion: float, *, has_half: bool) -> None: ...

    def serve(self, scene: S, toil: float) -> None:
        mouths: list[tuple[W, float]] = mouths_to_feed(scene)
        conjured, land = scene.provided(), scene.land
        for item, ration in (("food", food_ration(scene, toil)), ("water", land.water_need)):
            needs = [(who, 0 if item in land.free else ration * size) for who, size in mouths]
            used = self._share(scene, item, needs, scene.held(item) + conjured.get(item, 0))
            _draw_on_stores(scene, item, used - conjured.get(item, 0))

    def _share(self, scene: S, item: str, mouths: list[tuple[W, float]], supply: float) -> float:
        """Whoever has gone longest without is served first. Returns how much was served."""
        if (wanted := sum([need for _, need in mouths])) <= supply:
            for who, _ in mouths:
                _SATE[item](scene, who)
            return wanted
        mouths.sort(key=lambda mouth: (-mouth[0][DAYS_WITHOUT[item]], last_full(mouth[0], item)))
        takes_scraps = [self.takes_scraps(scene, who, item) for who, _ in mouths]
        portions = share_out([need for _, need in mouths], supply, takes_scraps)
        short = []
        for (who, need), portion in zip(mouths, portions, strict=True):
            if portion == need:
                _SATE[item](scene, who)
            else:
                short.append((who, portion, portion >= half_of(need)))
        _tell_of_shortage(scene, item, short)
        for who, portion, has_half in short:
            self.go_short(scene, who, item, portion, has_half=has_half)
        return sum(portions)


def last_full(who: Character, item: str) -> int:
    """When they last had a full day's worth."""
    return who.fed_at if item == "food" else who.watered_at


def _tell_of_shortage(
    scene: Scene, item: str, short: Sequence[tuple[Character, float, bool]]
) -> None:
    served = {
        "Half": [who.name for who, _, has_half in short if has_half],
        "Only scraps of": [
            who.name for who, portion, has_half in short if portion and not has_half
        ],
        "No": [who.name for who, portion, _ in short if not portion],
    }
    for words, names in served.items():
        if names:
            scene.tell(f"{_ICONS[item]} {words} {item} for {listed(names)}.", Subject.SHORT)
    scene.remember(DAYS_WITHOUT[item])


def _draw_on_stores(scene: Scene, item: str, amount: float) -> None:
    """Below 0, more was conjured than used. Of that, only water keeps."""
    if item == "food":
        scene.stock(item, -max(0, amount), "")
    elif amount > 0:
        scene.party.skins_low = True
        scene.stock(item, -amount, thirsty_land(scene) if scene.land.water_need > 1 else "")
    else:
        scene.stock(item, -amount, "conjured")
