"""Keeping every sheet in step with a pack that adds, changes or drops scores."""

from collections.abc import Iterator, Mapping

from rules.core.campaign import World
from rules.core.linked import linked
from rules.core.other_parties import scenes_of_all
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.schema.sheet import Trait
from rules.core.state.character import Character
from rules.core.words import number

Traits = Mapping[str, Trait]


def _everyone(world: World) -> Iterator[Character]:
    for party in world.parties.values():
        yield from party.sheets


def _refitted(who: Character, old: Traits, new: Traits) -> dict[str, int]:
    """A new score takes its default, and an old one is brought within its new range."""
    scores = {
        key: max(trait.low, min(who[key], trait.high)) if key in old else trait.default
        for key, trait in new.items()
    }
    for key, trait in new.items():
        if trait.limit:
            is_full = trait.group == "pool" and key not in old
            scores[key] = scores[trait.limit] if is_full else min(scores[key], scores[trait.limit])
    return scores


def losses(world: World, old: Traits, new: Traits) -> list[str]:
    """A line for each character who would lose something. A dropped default is no loss."""
    lines = []
    for who in _everyone(world) if old != new else ():
        after = _refitted(who, old, new)
        changes = [
            f"{trait.name} {number(who[key])}" + (f" → {number(after[key])}" if key in new else "")
            for key, trait in old.items()
            if who[key] != after.get(key, trait.default)
        ]
        if changes:
            lines.append(f"{who.name}: {', '.join(changes)}")
    return lines


def refit(scene: Scene, old: Traits) -> None:
    """Every party's, to the tables that the scene now has."""
    new = scene.tables.traits
    for each in scenes_of_all(scene) if old != new else ():
        for who in each.party.sheets:
            who.scores = {key: value for key, value in _refitted(who, old, new).items() if value}


def check_sheets(world: World, traits: Traits) -> None:
    """For an undo that changes the pack under someone who has joined another party since."""
    for who in _everyone(world):
        fitted = _refitted(who, traits, traits)
        if any(who[key] != fitted.get(key, 0) for key in (*who.scores, *traits)):
            raise Refusal(
                linked(
                    "{}'s sheet would not fit that pack. "
                    "Change the pack with /campaign homebrew instead.",
                    who.name,
                )
            )
