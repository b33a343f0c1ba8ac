"""What falls due as time passes, whoever spends it."""

from rules.core.events import Subject
from rules.core.game_time import DAY, HOUR, MORNING, NOON, next_time
from rules.core.land import Sky
from rules.core.scene import Scene
from rules.core.state.character import FOREVER, Character
from rules.core.words import listed
from rules.dreams.prophecy import notice_fulfilment
from rules.engine.body import needs_in_force
from rules.engine.game import GameScene
from rules.engine.hardship import raising
from rules.engine.hardship.exposure import Threats, endure, next_exposure
from rules.engine.hardship.harm import exhaust, face
from rules.engine.hardship.needs import day_begun, spoil, take_meals, worsen
from rules.engine.hardship.storms import batter_shelter, notice_extreme, notice_weather
from rules.engine.interruptions.waking import begin_new_day
from rules.engine.seasons import announce_new_season
from rules.engine.time import darkness
from rules.world.weather.sky import sky_at


def next_due(scene: GameScene, threats: Threats) -> int:
    """The next minute at which anything changes. Each morning is one, since the weather does."""
    party, body, now = scene.party, scene.tables.body, scene.party.minute
    due = [sky_at(scene, now).until]
    if body.meals_at == "noon":
        due.append(next_time(now, NOON))
    if wakeful := _wakeful(scene):
        due.append(now + body.sleepless_hours * HOUR - max([who.awake for who in wakeful]))
    for who in party.characters:
        if who.conditions:
            due += [until for until in who.conditions.values() if until != FOREVER]
    if party.camp and not party.rest:
        due.append(party.camp.made + DAY)
    if party.perishable:
        due.append(party.perishable[0][0])
    if party.lights:
        due.append(darkness.next_flicker(scene))
    if party.dungeon:
        due.append(darkness.next_turn(scene, party.dungeon))
    if party.fallen:
        due += raising.chances_left(scene)
    due += filter(None, [timer.next_due(scene) for timer in scene.game.timers])
    return max(now + 1, next_exposure(scene, threats, min(due)) if threats else min(due))


def elapse(scene: GameScene, threats: Threats, minutes: int) -> None:
    """Settle the minutes that have just passed."""
    party, now = scene.party, scene.party.minute
    sky = sky_at(scene, now - minutes)
    notice_weather(scene, sky, now - minutes)
    _notice_the_season(scene, sky, now - minutes)
    endure(scene, threats, minutes)
    _stay_awake(scene, minutes)
    _expire_conditions(scene)
    _eat_if_due(scene)
    if party.perishable:
        spoil(scene)
    if now == sky.until and sky.weather.damages_tents:
        batter_shelter(scene, sky)
    if party.camp and not party.rest and now >= party.camp.made + DAY:
        party.camp = party.deadline = None
    if party.lights:
        darkness.burn_lights(scene)
    if party.dungeon:
        darkness.check_for_wanderers(scene, party.dungeon)
    if party.fallen:
        raising.warn_when_too_late(scene)
    if party.prophecies:
        notice_fulfilment(scene, sky.kind)
    for timer in scene.game.timers:
        timer.elapse(scene, minutes)


def _notice_the_season(scene: GameScene, sky: Sky, began: int) -> None:
    extremes = scene.tables.seasons.extremes_by_degree
    if sky.temperature is not None and round(sky.temperature) in extremes:
        notice_extreme(scene, sky, began)
    if scene.campaign.dating and scene.party.minute % DAY == MORNING:
        announce_new_season(scene)


def _eat_if_due(scene: GameScene) -> None:
    """A party that eats at night, and never beds down, eats in the morning."""
    now = scene.party.minute
    if scene.tables.body.meals_at == "noon":
        if now % DAY == NOON:
            take_meals(scene, day_begun(now))
    elif now % DAY == MORNING and scene.party.fed_day < day_begun(now - 1):
        take_meals(scene, day_begun(now - 1))


def _expire_conditions(scene: Scene) -> None:
    now = scene.party.minute
    for who in scene.party.characters:
        if who.conditions:
            who.conditions = {
                key: until
                for key, until in who.conditions.items()
                if until == FOREVER or until > now
            }


def _wakeful(scene: Scene) -> list[Character]:
    rest, everyone = scene.party.rest, scene.party.characters
    if not rest or rest.kind == "short":
        return everyone
    sleepers = rest.sleepers
    return [who for who in everyone if who.id not in sleepers or sleepers[who.id].on_guard]


def _stay_awake(scene: GameScene, minutes: int) -> None:
    body, sleepless = scene.tables.body, []
    for who in _wakeful(scene):
        who.awake += minutes
        if who.awake >= body.sleepless_hours * HOUR:
            who.awake = 0
            if not _has_dropped_off(scene, who):
                sleepless.append(who)
    if sleepless:
        _miss_a_night(scene, sleepless)


def _miss_a_night(scene: GameScene, sleepless: list[Character]) -> None:
    party = scene.party
    if scene.tables.parts.sleep:
        _pay_for_the_night(scene, sleepless)
    if not (party.journey or party.rest):
        # A new day allows a new march, though only sleep undoes the hurrying.
        hurried, halted_at = party.march.hurried, party.halted_at
        begin_new_day(scene)
        party.march.hurried, party.halted_at = hurried, halted_at


def _pay_for_the_night(scene: GameScene, sleepless: list[Character]) -> None:
    body = scene.tables.body
    if names := listed(who.name for who in sleepless if who.kind != "mount"):
        scene.tell(f"🥱 A day and a night without sleep for {names}.", Subject.COLLAPSE)
    for who in sleepless:
        exhaust(scene, who, body.sleepless_exhaustion, "no sleep")
        if who.kind != "mount":
            worsen(scene, who, "sleeplessness", needs_in_force(scene).sleeplessness, "no sleep")
            if body.sleepless_hazard:
                face(scene, who, body.sleepless_hazard)
            scene.game.suffering.miss_sleep(scene, who)


def _has_dropped_off(scene: Scene, who: Character) -> bool:
    conditions = (scene.tables.conditions[key] for key in who.conditions)
    return any(one.prostrate and one.slept_off for one in conditions)
