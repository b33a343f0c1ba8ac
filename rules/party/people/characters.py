"""Characters joining and leaving."""

from collections.abc import Iterable, Mapping
from typing import cast, get_args

from rules.core.access import permit
from rules.core.action import Role
from rules.core.actions.people import (
    AskToJoin,
    ClaimCharacter,
    CreateCharacter,
    Kill,
    Revive,
    ShowCharacter,
)
from rules.core.card import Blank, Card, Form, Menu, Mood, Offer
from rules.core.events import Subject
from rules.core.names import LONGEST_NAME, as_names, choose, fold, tidy
from rules.core.refusal import Refusal
from rules.core.scene import find_character, named_exactly
from rules.core.state.character import Character, Kind
from rules.core.state.party import MOST_CHARACTERS, AnyParty
from rules.core.unused_options import refuse_if_given
from rules.engine.game import GameScene
from rules.engine.goods.purse import money
from rules.engine.goods.stores import appetite
from rules.engine.hardship.death import bury
from rules.engine.hardship.raising import is_past_raising
from rules.party.goods.animals import capacity_line, mount_scores
from rules.party.goods.belongings import unpack
from rules.party.people.absence import back_from_the_bench
from rules.party.people.scores import EVERYONE, check_may_set, new_scores
from rules.party.people.typed_scores import example_scores, read_scores

KINDS = as_names(get_args(Kind))
MOST_PER_PLAYER = 10
LONGEST_SCORES = 1000


def ask_to_join(scene: GameScene, _: AskToJoin) -> Card:
    blanks = [Blank("name", "Your character's name", LONGEST_NAME)]
    if example := example_scores(scene.tables):
        hint = f"{example:.60}… Leave empty for an average traveller."
        blanks.append(Blank("scores", "Scores", LONGEST_SCORES, hint=hint, required=False))
    return Card("Join the party", form=Form(CreateCharacter(), blanks))


def create(scene: GameScene, action: CreateCharacter) -> Card:
    actor = scene.actor
    kind = choose(action.kind or "character", KINDS, "kind of character")
    if action.player not in (0, actor.user) or kind != "character":
        permit(actor, Role.GM, scene.party)
    for who in unclaimed(scene):
        if not actor.is_gm and fold(who.name) == fold(action.name):
            refuse_if_given(action, "scores", because=f"{who.name} is here to claim, with a sheet.")
            return claim(scene, ClaimCharacter(who.ref))
    player = action.player or (actor.user if kind == "character" else 0)
    if (out := named_exactly(action.name, scene.party.benched)) and out.player == player:
        refuse_if_given(action, "scores", because=f"{out.name} is on the bench, with a sheet.")
        return back_from_the_bench(scene, out)
    check_room_for_another(scene)
    _check_no_double(scene, action.name, player)
    is_pack_animal = kind == "mount" and scene.tables.parts.load
    typed = mount_scores(scene, action) if is_pack_animal else action.scores
    reading = read_scores(scene.tables, typed)
    check_may_set(scene, reading.scores)
    who = enlist(scene, action.name, kind, reading.scores, player)
    brings_stores = scene.tables.parts.needs and appetite(scene, who)
    if_it_fits = ", or what they can carry" if scene.tables.parts.load else ""
    kit = [f"They bring supplies for a week in this land{if_it_fits}."] if brings_stores else []
    if is_pack_animal:
        kit.append(capacity_line(scene, who))
    if who.stake:
        kit.append(f"💰 With their stake, the purse holds {money(scene, scene.party.purse)}.")
    return Card(
        f"👋 {who.name} joins {scene.party.name}",
        kit + reading.remarks,
        offers=[
            *invitations(scene, [who]),
            Offer("Join", AskToJoin()),
            Offer("Sheet", ShowCharacter(who.ref)),
        ],
        steps=True,
    )


def _check_no_double(scene: GameScene, name: str, player: int) -> None:
    others = (party for party in scene.world.parties.values() if party.id != scene.party.id)
    for party in others if player else ():
        if any(fold(who.name) == fold(name) for who in party.roster_of(player)):
            raise Refusal(
                f"{name} is with {party.name}, and plays in its channel. "
                "A second character needs another name."
            )


def enlist(
    scene: GameScene, name: str, kind: str, scores: Mapping[str, int], player: int
) -> Character:
    check_has_room(scene.party)
    who = scene.game.character(
        id=scene.fresh_id(),
        name=unused_name(scene, name),
        player=player,
        kind=cast(Kind, kind),
        scores=new_scores(scene.tables, scores),
    )
    scene.party.characters.append(who)
    unpack(scene, who)
    return who


def check_has_room(party: AnyParty) -> None:
    if len(party.roster) >= MOST_CHARACTERS:
        raise Refusal(f"A party can have up to {MOST_CHARACTERS} members. Start another.")


def hand_over(scene: GameScene, who: Character, player: int) -> None:
    if player != who.player:
        who.player, who.played_since = player, scene.serial


def invitations(scene: GameScene, among: Iterable[Character]) -> list[Offer]:
    """For players who were given a character, and have yet to say that they will play."""
    return [
        Offer(f"I'll play {who.name}", ClaimCharacter(who.ref))
        for who in among
        if who.player not in (0, scene.actor.user) and not scene.world.has_joined(who.player)
    ]


def unused_name(scene: GameScene, name: str, keeper: Character | None = None) -> str:
    name = tidy(name, "character")
    if fold(name) == EVERYONE:
        raise Refusal("“Everyone” means the whole party. Choose another name.")
    if any(fold(who.name) == fold(name) and who is not keeper for who in scene.party.roster):
        raise Refusal(f"{scene.party.name} already has someone called {name}.")
    return name


def check_room_for_another(scene: GameScene) -> None:
    own = len(scene.party.roster_of(scene.actor.user))
    if own >= MOST_PER_PLAYER and not scene.actor.is_gm:
        raise Refusal(f"A player can have up to {MOST_PER_PLAYER} characters in a party.")


def unclaimed(scene: GameScene) -> list[Character]:
    return [who for who in scene.party.characters if who.kind == "character" and not who.player]


def claim_menus(scene: GameScene) -> list[Menu]:
    offers = [Offer(who.name, ClaimCharacter(who.ref)) for who in unclaimed(scene)]
    return [Menu("Claim your character", offers)] if offers else []


def claim(scene: GameScene, action: ClaimCharacter) -> Card:
    who = scene.find(action.character)
    if who.player != scene.actor.user:
        if who not in unclaimed(scene):
            raise Refusal(f"{who.name} is already spoken for.")
        check_room_for_another(scene)
        hand_over(scene, who, scene.actor.user)
    elif scene.world.has_joined(who.player):
        raise Refusal(f"{who.name} is yours already.")
    return Card(f"👋 {who.name} has a player", offers=[Offer("Sheet", ShowCharacter(who.ref))])


def kill(scene: GameScene, action: Kill) -> Card:
    who = scene.find(action.character)
    bury(scene, who)
    return Card("A death", mood=Mood.DANGER, steps=True)


def revive(scene: GameScene, action: Revive) -> Card:
    party = scene.party
    if not party.fallen:
        raise Refusal(f"Nobody in {party.name} has died.")
    who = find_character(action.character, party.fallen)
    unused_name(scene, who.name)
    check_has_room(scene.party)
    scene.party.fallen.remove(who)
    scene.party.characters.append(who)
    card = Card(f"✨ {who.name} lives again", offers=[Offer("Sheet", ShowCharacter(who.ref))])
    card.topic = Subject.DEATH
    if is_past_raising(scene, who):
        card.lines.append("⚠️ By the rules they were past raising. /undo takes this back.")
    who.died_at = 0
    who.conditions.clear()
    return card
