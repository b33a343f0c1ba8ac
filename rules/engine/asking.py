"""Noting the checks that players must make, while an action is played on trial.

Each is taken to succeed, so that those after it can be seen and asked for at the same stop.
"""

from dataclasses import dataclass, field

from rules.core.game_time import MORNING, next_time
from rules.core.land import Land
from rules.core.scene import Scene
from rules.core.schema.sheet import Task, Trial
from rules.core.state.character import Character
from rules.core.state.decision import Decision
from rules.core.state.rolls import MOST_AT_ONCE, Given, Wanted
from rules.core.words import signed
from rules.engine.hand import Goal, Hand
from rules.world.weather.sky import sky_now


class SeenEnough(Exception):
    """To ask for any more would be to tell the future."""


@dataclass(slots=True, kw_only=True)
class Stop:
    """Where play must wait, and what for."""

    pause: int
    """How many chances to pause come before the first check. With none, the action must wait."""
    setting: str
    """What has just happened, for checks that nobody could see coming."""
    until: int
    land: Land
    danger: tuple[str, ...]
    wanted: dict[tuple[int, str], Wanted] = field(default_factory=dict)


@dataclass(slots=True, kw_only=True)
class Asking:
    asks: bool
    """Or else it only hands out the results that were given already."""
    told: str = ""
    """The setting of the call that has just been answered, which the table has read."""
    has_used_a_result: bool = False
    pauses: int = 0
    stop: Stop | None = None
    pause_with: tuple[int, Decision] | None = None
    """On the second playing: at which pause to stop, and with what question."""

    def result_of(self, scene: Scene, wanted: Wanted, setting: str) -> Given | None:
        """None where the bot is to roll unasked."""
        party = scene.party
        for given in party.given:
            is_theirs = (given.character, given.key) == (wanted.character, wanted.key)
            if is_theirs and party.minute <= given.until:
                party.given.remove(given)
                self.has_used_a_result = True
                return given
        if not self.asks:
            return None
        self._note(scene, wanted, setting)
        return Given(character=wanted.character, key=wanted.key, until=party.minute, made_it=True)

    def _note(self, scene: Scene, wanted: Wanted, setting: str) -> None:
        stop = self.stop = self.stop or self._stop_here(scene, setting)
        if not _is_foreseeable(scene, stop):
            raise SeenEnough
        if setting and (self.pauses, setting) != (stop.pause, stop.setting):
            return  # A surprise that is still to come has a stop of its own.
        earlier = stop.wanted.setdefault((wanted.character, wanted.key), wanted)
        if earlier is not wanted:
            if len(earlier.targets) == MOST_AT_ONCE:
                raise SeenEnough
            earlier.targets += wanted.targets

    def _stop_here(self, scene: Scene, setting: str) -> Stop:
        until = next_time(scene.party.minute, MORNING)
        land, danger = scene.land, _danger_from_the_sky(scene)
        return Stop(pause=self.pauses, setting=setting, until=until, land=land, danger=danger)

    def must_pause(self, scene: Scene) -> bool:
        """Asked wherever play could be saved, and taken up again."""
        self.pauses += 1
        if self.stop and scene.party.minute >= self.stop.until:
            raise SeenEnough
        if not self.pause_with or self.pause_with[0] != self.pauses:
            return False
        scene.ask(self.pause_with[1], first=True)
        return True


def _is_foreseeable(scene: Scene, stop: Stop) -> bool:
    """It comes today, in this land, and not of a storm that has yet to break."""
    is_today = scene.party.minute <= stop.until
    is_known_sky = _danger_from_the_sky(scene) in ((), stop.danger)
    return is_today and scene.land.kinds == stop.land.kinds and is_known_sky


def _danger_from_the_sky(scene: Scene) -> tuple[str, ...]:
    weather = sky_now(scene).weather
    hazards = weather.hazard, weather.onset, weather.underfoot, weather.unsheltered
    return tuple(filter(None, hazards))


def is_theirs_to_make(scene: Scene, who: Character, trial: Trial) -> bool:
    """Where the bot can roll at all, it rolls for chores, and for those whom nobody plays."""
    if scene.tables.checks.asked:
        return True
    return bool(who.player) and not (isinstance(trial, Task) and trial.chore)


def wanted_from(
    scene: Scene,
    who: Character,
    key: str,
    name: str,
    trial: Trial,
    sheet: Hand,
    hand: Hand,
    goal: Goal | None,
) -> Wanted:
    """The player rolls what their sheet gives. Any flat amount beyond that, the bot adds."""
    tables, believable = scene.tables, hand.believable
    trial = tables.as_rolled(trial)
    score = tables.checks.saves.get(trial.save) or tables.traits.get(trial.skill or trial.attribute)
    dice = f"{hand.dice}d{hand.sides}{signed(sheet.bonus) if sheet.bonus else ''}"
    return Wanted(
        character=who.id,
        key=key,
        name=f"{name} ({score.name})" if score else name,
        targets=[goal.target if goal else None],
        under=hand.rolls_under,
        dice=f"{dice} {hand.how_to_roll}".rstrip(),
        added=signed(hand.bonus - sheet.bonus) if hand.bonus != sheet.bonus else "",
        hardships=", ".join(goal.hardships).lower() if goal else "",
        lowest=believable[0] + sheet.bonus,
        highest=believable[-1] + sheet.bonus,
        unit=hand.unit,
    )
