"""Marching on past the day's eight hours, and steering by a chart."""

from collections.abc import Mapping

from rules.core.game_time import HOUR
from rules.core.schema.travel import Pace
from rules.engine.harm import exhaust
from rules.engine.policies import Marching
from rules.games.nowhere.state import NowhereScene


def _exhaustion_by(scene: NowhereScene, walked: int) -> int:
    """1 for marching past the day, and 1 more for each further stretch."""
    rule = scene.tables.roads
    over = walked - rule.day_hours * HOUR
    return 1 + over // (rule.push_hours * HOUR) if over > 0 else 0


class ForcedMarching(Marching[NowhereScene, Pace]):
    def next_toll(self, scene: NowhereScene, pace: Pace) -> int:
        rule = scene.tables.roads
        over = scene.party.march.walked - rule.day_hours * HOUR
        stretch = rule.push_hours * HOUR
        return max(1, -over) if over <= 0 else stretch - over % stretch

    def tire(self, scene: NowhereScene, pace: Pace, minutes: int) -> None:
        walked = scene.party.march.walked
        if gained := _exhaustion_by(scene, walked) - _exhaustion_by(scene, walked - minutes):
            for who in scene.party.characters:
                exhaust(scene, who, gained, "marching on")

    def knows_the_way(self, scene: NowhereScene) -> bool:
        """A chart covers one land: the first that it is needed in."""
        charted, charts, land = scene.party.charted, int(scene.held("chart")), scene.land
        del charted[charts:]
        if land.id not in charted and len(charted) < charts:
            charted.append(land.id)
            scene.tell(f"🗺️ The chart covers this land, and no other: {land.name}.")
        return land.id in charted

    def hand_over(
        self, giver: NowhereScene, taker: NowhereScene, amounts: Mapping[str, float]
    ) -> None:
        """Charts that have not been needed yet go first, and then the latest."""
        held = int(giver.held("chart"))
        kept = held - int(amounts.get("chart", 0))
        del taker.party.charted[int(taker.held("chart")) :]
        taker.party.charted += giver.party.charted[kept:held]
        del giver.party.charted[kept:]
