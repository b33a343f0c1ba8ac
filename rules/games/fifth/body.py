"""What 5E adds to the harm that its tables give, and to a character's sheet."""

from collections.abc import Sequence

from rules.core.game_time import DAY, HOUR
from rules.core.refusal import Refusal
from rules.core.schema.harm import Harm
from rules.core.words import counted
from rules.engine.interruptions.setbacks import prolong
from rules.engine.policies.suffering import Suffering
from rules.games.fifth import ordeals
from rules.games.fifth.marching import speed_of
from rules.games.fifth.meals import Meals
from rules.games.fifth.state import FifthScene, Hero


class Hardship(Suffering[FifthScene, Hero]):
    def serve_meal(self, scene: FifthScene, toil: float) -> bool:
        Meals().serve(scene, toil)
        return True

    def forget_wants(self, scene: FifthScene, who: Hero) -> None:
        who.wants.clear()

    def suffer(self, scene: FifthScene, who: Hero, harm: Harm, hazard: str) -> None:
        """Where a fight interrupts a long rest, so does any damage."""
        rest = scene.party.rest
        is_resting = rest and rest.kind != "short" and who.id in rest.sleepers
        if rest and is_resting and harm.damage and scene.tables.resting.fights_interrupt:
            prolong(scene, rest, [rest.sleepers[who.id]], HOUR)

    def begin_ordeal(
        self,
        scene: FifthScene,
        hazard: str,
        who: Hero | None,
        target: int | None,
        feet: float | None,
    ) -> None:
        ordeal = scene.tables.hazards[hazard].ordeal
        for victim in [who] if who else scene.party.people:
            if ordeal == "fall":
                ordeals.fall(scene, victim, feet)
            elif ordeal == "thin-ice":
                ordeals.cross_ice(scene, victim)
            else:
                ordeals.immerse(scene, victim)

    def undergo(
        self, scene: FifthScene, hazard: str, exposed: Sequence[Hero], minutes: int
    ) -> None:
        if minutes > HOUR:
            raise Refusal("Frigid water is counted by the minute, for up to 1 hour at a time.")
        for who in exposed:
            ordeals.immerse(scene, who, minutes)

    def notes(self, scene: FifthScene, who: Hero) -> list[str]:
        tables, level, lines = scene.tables, who["exhaustion"], []
        if effects := [one.text for one in tables.body.exhaustion if one.at <= level and one.text]:
            lines.append(f"Exhaustion: {' '.join(effects)}")
        if speed_of(scene, who) != who["speed"]:
            lines.append(f"Speed is down to {scene.units.length(speed_of(scene, who))}.")
        for item in who.wants:
            levels = min(level, who.want(item).levels)
            if levels:
                lines.append(f"{counted(levels, 'level')} will stay until a full day's {item}.")
        if days := min(who.at_altitude // DAY, tables.roads.acclimatised_days):
            lines.append(f"Days at altitude: {days} of {tables.roads.acclimatised_days}")
        return lines
