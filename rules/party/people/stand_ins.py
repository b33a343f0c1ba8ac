"""`/character stand-in`: someone to play, for a player whose character has died."""

from itertools import count

from rules.core.actions.people import JOIN, ShowCharacter
from rules.core.actions.road import RollStandIn
from rules.core.card import Card, Offer
from rules.core.linked import linked
from rules.core.names import fold
from rules.core.refusal import Refusal
from rules.engine.game import GameScene
from rules.engine.hardship.raising import bereft_players
from rules.party.people.characters import enlist


def roll(scene: GameScene, _: RollStandIn) -> Card:
    table, player = scene.tables.stand_ins, scene.actor.user
    if not table:
        raise Refusal(linked("This game has no table of stand-ins. /help shows what it has."))
    if player not in bereft_players(scene):
        reason = "A stand-in is for a player whose character has died, and who has no other."
        raise Refusal(reason, JOIN)
    row = table[scene.roll(f"1d{len(table)}", "stand-in")]
    who = enlist(scene, _free_name(scene, row.name), "character", row.scores, player)
    sheet = Offer("Sheet", ShowCharacter(who.ref))
    return Card(f"👋 {who.name} steps in", [row.text], offers=[sheet])


def _free_name(scene: GameScene, name: str) -> str:
    """Not that of the dead either, who could not then be revived."""
    taken = {fold(who.name) for who in scene.party.cast}
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(name for name in names if fold(name) not in taken)
