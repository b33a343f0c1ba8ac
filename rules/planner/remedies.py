"""Changes that might make a journey safer."""

from typing import NamedTuple

from rules.core.schema.values import STAPLES
from rules.core.words import listed
from rules.engine.game import GameScene
from rules.engine.goods.stores import kit
from rules.planner.rehearsal import Trial


class Remedy(NamedTuple):
    advice: str
    extra: tuple[tuple[str, float], ...] = ()
    forage: bool = False
    guide: bool = False

    def added_to(self, trial: Trial) -> Trial:
        extra = dict(trial.extra)
        extra |= {item: max(amount, extra.get(item, 0)) for item, amount in self.extra}
        return Trial(trial.pace, tuple(extra.items()), self.forage, self.guide)


FORAGE = Remedy("Forage when low, with /party orders", forage=True)
GUIDE = Remedy("Find a guide, whom the GM adds with /gm scene", guide=True)


def things_to_pack(scene: GameScene) -> list[Remedy]:
    gear, parts = scene.tables.gear, scene.tables.parts
    remedies = [
        Remedy(f"Pack: {gear[item].name}", ((item, 1),))
        for item in parts.in_play(gear)
        if gear[item].advised and not scene.held(item)
    ]
    missing = {
        item: amount - scene.held(item)
        for item, amount in kit(scene, scene.party.characters).items()
        if item not in (*STAPLES, scene.tables.roads.container) and scene.held(item) < amount
    }
    if missing:
        names = listed(gear[item].name for item in missing)
        remedies.append(Remedy(f"Pack: {names}", tuple(missing.items())))
    return remedies
