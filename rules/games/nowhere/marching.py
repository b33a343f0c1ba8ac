"""Marching on past the day's eight hours, and steering by a chart."""

from collections.abc import Mapping

from rules.core.game_time import HOUR
from rules.core.schema.travel import Pace
from rules.core.state.goods import Drawn
from rules.engine.hardship.harm import exhaust
from rules.engine.policies.marching import Marching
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

    def part_with(self, scene: NowhereScene, amounts: Mapping[str, float]) -> Drawn:
        """Charts that have not been needed yet go first, and then the latest."""
        party, held = scene.party, int(scene.held("chart"))
        kept = held - int(amounts.get("chart", 0))
        party.charted, lands = party.charted[:kept], party.charted[kept:held]
        return {"chart": lands}

    def take_in(self, scene: NowhereScene, amounts: Mapping[str, float], drawn: Drawn) -> Drawn:
        party, lands, taken = scene.party, drawn.get("chart", []), int(amounts.get("chart", 0))
        party.charted = party.charted[: int(scene.held("chart"))] + lands[:taken]
        return {"chart": lands[taken:]}
