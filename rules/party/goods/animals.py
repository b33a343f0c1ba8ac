"""Mules, ponies and the like, which join as mounts and are not kept in the stores."""

from rules.core.actions.people import CreateCharacter
from rules.core.card import Offer
from rules.core.linked import linked
from rules.core.names import fold
from rules.core.refusal import Refusal
from rules.core.schema.load import Animal
from rules.core.state.character import Character
from rules.engine.game import GameScene
from rules.engine.goods.load import capacity_of
from rules.engine.goods.load_text import weighed
from rules.party.goods.items import find_item, phrases_in


def _animal_called(scene: GameScene, typed: str) -> Animal | None:
    animals, word = scene.tables.load.animals.items(), fold(typed).removesuffix("s")
    return next((one for key, one in animals if word in (key, *one.also)), None)


def refuse_an_animal(scene: GameScene, item: str) -> None:
    if (animal := _animal_called(scene, item)) and not find_item(scene, item):
        join = Offer(
            f"Add a {animal.name.lower()} (GM)", CreateCharacter(animal.name, kind="mount")
        )
        raise Refusal(linked("An animal joins the party as a mount, with /character create."), join)


def mount_scores(scene: GameScene, action: CreateCharacter) -> str:
    """Its kind may be typed as its scores, or be in its name: “Bess the mule”."""
    words = [action.scores] if action.scores else phrases_in(action.name)
    animal = next(filter(None, (_animal_called(scene, word) for word in words)), None)
    return animal.scores if animal else action.scores


def capacity_line(scene: GameScene, mount: Character) -> str:
    return f"🐴 {mount.name} can carry {weighed(scene, capacity_of(scene, mount))}."
