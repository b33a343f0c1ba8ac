"""The pace that can be kept, galloping, thin air and the forced march."""

import math
from dataclasses import replace

from rules.core.game_time import DAY, HOUR
from rules.engine.body import why_down
from rules.engine.goods.load import is_too_laden_to_ride
from rules.engine.hardship.harm import face
from rules.engine.policies.marching import Limit, Marching
from rules.engine.road.march import tell_once
from rules.games.fifth.schema import Pace
from rules.games.fifth.state import FifthScene, Hero

HAVEN = "safe-haven"
HALF_HOUR = HOUR // 2
"""Whatever a day's march has in store falls on one."""


def speed_of(scene: FifthScene, who: Hero) -> int:
    return max(0, who["speed"] - scene.tables.roads.feet_a_level * who["exhaustion"])


def _mounts(scene: FifthScene) -> list[Hero]:
    """None, unless there is one for everyone, and the load lets them be ridden."""
    everyone = scene.party.characters
    mounts = [who for who in everyone if who.kind == "mount" and not why_down(scene, who)]
    are_enough = mounts and len(mounts) >= len(scene.party.people)
    return mounts if are_enough and not is_too_laden_to_ride(scene) else []


def _is_galloping(scene: FifthScene) -> bool:
    party, tables = scene.party, scene.tables
    is_urged = party.journey is not None and tables.paces[party.journey.pace].gallops
    return is_urged and party.galloped < tables.roads.gallop_minutes and bool(_mounts(scene))


def _until_acclimatised(scene: FifthScene) -> int:
    """Minutes, for the last of the party. It goes on counting down past 0."""
    if "thin-air" not in scene.land.tags:
        return -DAY
    least = min(who.at_altitude for who in scene.party.characters)
    return scene.tables.roads.acclimatised_days * DAY - least


def _fastest_here(scene: FifthScene) -> str:
    party, order = scene.party, scene.tables.pace_order
    terrain = scene.tables.terrains[party.place.terrain]
    step = order.index(terrain.fastest)
    if "road" in party.place.features or scene.held(terrain.faster_with) >= len(party.people):
        step = min(step + 1, len(order) - 1)
    return order[step]


def _is_straggling(scene: FifthScene, who: Hero) -> bool:
    """At half Speed or less."""
    if not (who.conditions or who["exhaustion"]):
        return False
    return 2 * speed_of(scene, who) <= who["speed"] or bool(why_down(scene, who))


class Pacing(Marching[FifthScene, Pace]):
    def on_foot(self, scene: FifthScene) -> list[Hero]:
        return _mounts(scene) or scene.party.characters

    def limit(self, scene: FifthScene, ordered: Pace) -> Limit | None:
        if not scene.tables.roads.limits_pace:
            return None
        straggler = next((who for who in self.on_foot(scene) if _is_straggling(scene, who)), None)
        key = "slow" if straggler else _fastest_here(scene)
        if (pace := scene.tables.paces[key]).miles >= ordered.miles:
            return None
        if straggler:
            why = f"{straggler.name} is down to half Speed or less, so the pace is slow."
            return Limit(key, "straggler", why)
        return Limit(
            key, f"land/{key}", f"The land allows no more than a {pace.name.lower()} pace."
        )

    def miles_a_day(self, scene: FifthScene, pace: Pace) -> float:
        """The daily figure rules within the usual day, and the hourly one beyond it."""
        miles, hours = pace.miles, scene.tables.roads.day_hours
        if pace.hourly and scene.party.march.spent >= hours * HOUR:
            miles = pace.hourly * hours
        if _is_galloping(scene):
            scene.slowed["an hour's gallop"] = 2
            return 2 * miles
        return miles

    def next_toll(self, scene: FifthScene, pace: Pace) -> int:
        rule, spent = scene.tables.roads, scene.party.march.spent
        minutes = max(rule.day_hours * HOUR - spent, HOUR - spent % HOUR)
        if (breathless := _until_acclimatised(scene)) > 0:
            minutes = min(breathless, math.ceil((HALF_HOUR - spent % HALF_HOUR) / 2))
        if _is_galloping(scene):
            return min(minutes, rule.gallop_minutes - scene.party.galloped)
        return minutes

    def tire(self, scene: FifthScene, pace: Pace, minutes: int) -> None:
        """In thin air an hour counts as two. Each hour past the usual day ends with a save."""
        party, march = scene.party, scene.party.march
        hours_before, party.idle_since = (march.spent - minutes) // HOUR, party.minute
        if _is_galloping(scene):
            party.galloped += minutes
        if _until_acclimatised(scene) + minutes > 0:
            march.spent += minutes
            tell_once(scene, "thin-air", "🏔️ In this thin air, each hour on the road counts as two.")
        overtime = march.spent // HOUR - scene.tables.roads.day_hours
        if overtime > 0 and march.spent // HOUR > hours_before:
            first = scene.tables.target_of(scene.tables.hazards["forced-march"])
            for who in party.characters:
                if not why_down(scene, who):
                    face(scene, who, "forced-march", first + overtime - 1)

    def take_up(self, scene: FifthScene, pace: Pace) -> None:
        """A haven does not come along."""
        place = scene.party.place
        if HAVEN in place.features:
            others = tuple(feature for feature in place.features if feature != HAVEN)
            scene.party.place = replace(place, features=others)
