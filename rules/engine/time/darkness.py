"""Lights that burn down, and what wanders by in a dungeon."""

import math
from dataclasses import replace
from typing import Literal

from rules.core.events import Subject
from rules.core.scene import Scene
from rules.core.state.decision import Decision, Option, Question
from rules.core.state.road import Dungeon, Flame
from rules.engine.game import GameScene
from rules.engine.goods.stores import light_sources
from rules.engine.interruptions.encounters import draw_encounter, happens, play_out
from rules.engine.interruptions.night_watch import interrupt, ways_to_interrupt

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


class Wanderer(Decision):
    kind: Literal["wanderer"] = "wanderer"

    def question(self, scene: GameScene) -> Question:
        safe = Option("safe", "This room is safe")
        resting = [*ways_to_interrupt(scene), safe] if scene.party.rest else []
        return Question("Something is coming.", [Option("continue", "Continue"), *resting])

    def answer(self, scene: GameScene, option: str) -> None:
        if option == "safe":
            call_room_safe(scene, is_safe=True)
            scene.tell("🚪 Nothing can get in here, for as long as the party stays.")
        elif option != "continue":
            interrupt(scene, option)


def check_for_wanderers(scene: GameScene, dungeon: Dungeon) -> None:
    party, rule = scene.party, scene.tables.dungeons
    turn_ends = (party.minute - dungeon.entered) % rule.turn_minutes == 0
    if not turn_ends or party.is_held or "safe" in scene.land.tags or scene.is_looking_ahead:
        return
    if happens(scene, rule.wandering, "wandering-check") and play_out(scene, draw_encounter(scene)):
        if party.rest:
            party.rest.disturbed = True
        scene.tell(f"👣 The party meets something in {dungeon.name}.", Subject.MET, minor=True)
        scene.ask(Wanderer())
