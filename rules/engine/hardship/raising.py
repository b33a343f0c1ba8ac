"""The days in which the dead can still be raised, in a game that counts them."""

from rules.core.actions.road import RollStandIn
from rules.core.card import Offer
from rules.core.game_time import DAY
from rules.core.scene import Scene
from rules.core.state.character import Character
from rules.world.calendar.day_names import day_names


def last_chance(scene: Scene, who: Character) -> int | None:
    rule = scene.tables.body.raising
    return who.died_at + rule.days * DAY if rule and who.kind != "mount" else None


def is_past_raising(scene: Scene, who: Character) -> bool:
    minute = last_chance(scene, who)
    return minute is not None and minute <= scene.party.minute


def chances_left(scene: Scene) -> list[int]:
    """The minutes at which they run out."""
    minutes = (last_chance(scene, who) for who in scene.party.fallen)
    return [minute for minute in minutes if minute and minute > scene.party.minute]


def tell_of_raising(scene: Scene, who: Character) -> None:
    rule, minute = scene.tables.body.raising, last_chance(scene, who)
    if rule and minute:
        scene.tell(f"{rule.by} can raise them until {day_names(scene).at(minute)}.")


def warn_when_too_late(scene: Scene) -> None:
    rule = scene.tables.body.raising
    for who in scene.party.fallen:
        if rule and last_chance(scene, who) == scene.party.minute:
            scene.tell_gm(rule.too_late.replace("{who}", who.name))


def bereft_players(scene: Scene) -> set[int]:
    """Those whose only characters here are dead."""
    party = scene.party
    living = {who.player for who in party.characters}
    return {who.player for who in party.fallen if who.player and who.player not in living}


def stand_in_offers(scene: Scene) -> list[Offer]:
    """For as long as there is a character to come back to."""
    if not scene.tables.stand_ins:
        return []
    hopeful = {who.player for who in scene.party.fallen if not is_past_raising(scene, who)}
    return [Offer("Roll a stand-in", RollStandIn())] if hopeful & bereft_players(scene) else []
