"""Lights that burn down, and what wanders by in a dungeon."""

import math
from dataclasses import replace
from typing import Literal

from rules.core.events import Subject
from rules.core.scene import Scene
from rules.core.state.decision import Option, Question
from rules.core.state.road import Dungeon, Flame
from rules.engine.game import GameScene
from rules.engine.goods.stores import light_sources
from rules.engine.interruptions.encounters import draw_encounter, happens, play_out
from rules.engine.interruptions.night_watch import interrupt, ways_to_interrupt
from rules.engine.meetings import PASSES, Creature, first_sight

SAFE_ROOM = "safe-room"


def kindle(scene: Scene, item: str) -> None:
    burns = scene.tables.gear[item].burns * scene.tables.dungeons.turn_minutes
    scene.stock(item, -1, "lit")
    scene.party.lights.append(Flame(item, scene.party.minute + burns))


def keep_lit(scene: Scene) -> bool:
    """Light something if nothing burns. False when the party is left in the dark."""
    if scene.party.lights:
        return True
    item = next((item for item in light_sources(scene) if scene.held(item) >= 1), None)
    if item:
        kindle(scene, item)
    return bool(item)


def turns_left(scene: Scene, flame: Flame) -> int:
    return math.ceil((flame.until - scene.party.minute) / scene.tables.dungeons.turn_minutes)


def next_turn(scene: Scene, dungeon: Dungeon) -> int:
    turn, now = scene.tables.dungeons.turn_minutes, scene.party.minute
    return now + turn - (now - dungeon.entered) % turn


def next_flicker(scene: Scene) -> int:
    now, turn = scene.party.minute, scene.tables.dungeons.turn_minutes
    moments = (when for flame in scene.party.lights for when in (flame.until - turn, flame.until))
    return min(when for when in moments if when > now)


def burn_lights(scene: Scene) -> None:
    party = scene.party
    for flame in party.lights if party.dungeon else ():
        name = scene.tables.gear[flame.item].name.lower()
        if flame.until == party.minute:
            scene.tell(f"🌑 The {name} burns out.")
        elif flame.until - party.minute == scene.tables.dungeons.turn_minutes:
            scene.tell(f"⚠️ The {name} is guttering: one turn left.")
    party.lights = [flame for flame in party.lights if flame.until > party.minute]


def call_room_safe(scene: Scene, *, is_safe: bool) -> None:
    place = scene.party.place
    features = {*place.features, SAFE_ROOM} if is_safe else {*place.features} - {SAFE_ROOM}
    scene.party.place = replace(place, features=tuple(sorted(features)))


class Wanderer(Creature):
    kind: Literal["wanderer"] = "wanderer"

    def question(self, scene: GameScene) -> Question:
        options = [Option("continue", "Continue")]
        if scene.party.rest:
            options += [*ways_to_interrupt(scene), Option("safe", "This room is safe")]
        elif self.sight:
            options.append(PASSES)
        return Question("Something is coming.", options)

    def answer(self, scene: GameScene, option: str) -> None:
        # Sleepers who are left to sleep may never have known of it.
        if not (option == "continue" and scene.party.rest):
            self.record(scene, was_met=option not in ("safe", PASSES.id))
        if option == "safe":
            call_room_safe(scene, is_safe=True)
            scene.tell("🚪 Nothing can get in here, for as long as the party stays.")
        elif option not in ("continue", PASSES.id):
            interrupt(scene, option)


def check_for_wanderers(scene: GameScene, dungeon: Dungeon) -> None:
    party, rule = scene.party, scene.tables.dungeons
    turn_ends = (party.minute - dungeon.entered) % rule.turn_minutes == 0
    if not turn_ends or party.is_held or "safe" in scene.land.tags or scene.is_looking_ahead:
        return
    if not happens(scene, rule.wandering, "wandering-check"):
        return
    if play_out(scene, entry := draw_encounter(scene)):
        if party.rest:
            party.rest.disturbed = True
        scene.tell(f"👣 The party meets something in {dungeon.name}.", Subject.MET, minor=True)
        scene.ask(Wanderer(sight=first_sight(scene, entry), came=party.minute))
