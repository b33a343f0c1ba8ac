"""Skill checks and saves."""

from collections.abc import Sequence
from itertools import product

from rules.actions.road import Check
from rules.card import Card, Section
from rules.dice.notation import Chain
from rules.events import Modifier, Rolled
from rules.names import choose, names_of
from rules.refusal import Refusal
from rules.shared.edges import edge_of
from rules.words import percent, signed
from rules.wwn.state import Adventurer, CrawlScene

ATTRIBUTES = ("str", "dex", "con", "int", "wis", "cha")
MOST_HELP = 20
Edge = tuple[int, str]
"""1 for advantage or -1 for disadvantage, and why."""


def modifier(scene: CrawlScene, who: Adventurer, attribute: str) -> int:
    score = who[attribute]
    return max(by for least, by in scene.tables.checks.modifiers.items() if score >= least)


def is_prostrate(scene: CrawlScene, who: Adventurer) -> bool:
    conditions = scene.tables.conditions
    return not who["hp"] or any(conditions[key].prostrate for key in who.conditions)


def able(scene: CrawlScene) -> list[Adventurer]:
    return [who for who in scene.party.people if not is_prostrate(scene, who)]


def check_able(scene: CrawlScene, who: Adventurer) -> Adventurer:
    if who.kind == "mount" or is_prostrate(scene, who):
        raise Refusal(f"{who.name} is in no state to do that.")
    return who


def best_at(scene: CrawlScene, skill: str, among: Sequence[Adventurer] = ()) -> Adventurer:
    candidates = among or able(scene) or scene.party.characters
    return max(candidates, key=lambda who: who[skill] + modifier(scene, who, "wis"))


def _edge(
    scene: CrawlScene, who: Adventurer, attribute: str, given: Sequence[Edge]
) -> tuple[int, list[Modifier]]:
    conditions = [scene.tables.conditions[key] for key in who.conditions]
    edges = [*given, *[(-1, c.name.lower()) for c in conditions if attribute in c.hinders]]
    named = [("advantage" if edge > 0 else "disadvantage", why) for edge, why in edges]
    return sum({edge for edge, _ in edges}), named


def _roll(
    scene: CrawlScene, who: Adventurer, purpose: str, count: int, sides: int, edge: int
) -> Rolled:
    die = scene.die(purpose, who)
    faces: list[Chain] = [(die(sides),) for _ in range(count + abs(edge))]
    if edge:
        faces.sort(reverse=edge > 0)
    kept, dice = faces[:count], f"{len(faces)}d{sides}"
    rolled = Rolled(
        scene.party.minute, who.name, purpose, dice, kept, faces[count:], [], sum(map(sum, kept))
    )
    scene.events.append(rolled)
    return rolled


def _helps(
    scene: CrawlScene, who: Adventurer, attribute: str, skill: str, bonus: int
) -> list[tuple[int, str]]:
    traits = scene.tables.traits
    helps = [(modifier(scene, who, attribute), traits[attribute].name), (bonus, "given")]
    if skill:
        helps.insert(0, (who[skill], traits[skill].name if who[skill] >= 0 else "untrained"))
    return [(by, why) for by, why in helps if by]


def try_skill(
    scene: CrawlScene,
    who: Adventurer,
    purpose: str,
    skill: str,
    difficulty: int,
    edges: Sequence[Edge] = (),
    *,
    attribute: str = "wis",
    bonus: int = 0,
) -> Rolled:
    """The one check: 2d6 + skill + modifier."""
    edge, named = _edge(scene, who, attribute, edges)
    rolled, helps = (
        _roll(scene, who, purpose, 2, 6, edge),
        _helps(scene, who, attribute, skill, bonus),
    )
    rolled.modifiers = [(signed(by), why) for by, why in helps] + named
    rolled.total += sum(by for by, _ in helps)
    rolled.target, rolled.success = difficulty, rolled.total >= difficulty
    return rolled


def _saving_attribute(scene: CrawlScene, who: Adventurer, kind: str) -> str:
    return max(scene.tables.checks.saves[kind].attributes, key=who.__getitem__)


def save_target(scene: CrawlScene, who: Adventurer, kind: str) -> int:
    best = modifier(scene, who, _saving_attribute(scene, who, kind))
    return scene.tables.checks.save_base - who["level"] - best


def _saved(face: int, bonus: int, target: int) -> bool:
    return face == 20 or (face != 1 and face + bonus >= target)


def save(
    scene: CrawlScene, who: Adventurer, kind: str, edges: Sequence[Edge] = (), bonus: int = 0
) -> Rolled:
    edge, named = _edge(scene, who, _saving_attribute(scene, who, kind), edges)
    rolled = _roll(scene, who, scene.tables.checks.saves[kind].name, 1, 20, edge)
    rolled.target = save_target(scene, who, kind)
    rolled.success = _saved(rolled.total, bonus, rolled.target)
    rolled.modifiers = [(signed(bonus), "given")] * bool(bonus) + named
    rolled.total += bonus
    return rolled


def attribute_names(scene: CrawlScene) -> dict[str, str]:
    return {key: scene.tables.traits[key].name for key in ATTRIBUTES}


def checkable(scene: CrawlScene) -> dict[str, str]:
    skills = {key: trait for key, trait in scene.tables.traits.items() if trait.attribute}
    return names_of(skills) | names_of(scene.tables.checks.saves) | attribute_names(scene)


def check(scene: CrawlScene, action: Check) -> Card:
    if action.dice:
        raise Refusal("A check here is always 2d6. Use bonus, or edge for advantage.")
    if abs(action.bonus) > MOST_HELP or (
        action.target is not None and not 2 <= action.target <= 30
    ):
        raise Refusal(
            f"A difficulty runs from 2 to 30, and a bonus from −{MOST_HELP} to {MOST_HELP}."
        )
    who, names = scene.own(action.character), checkable(scene)
    key = choose(action.test or "survive", names, "check")
    edges = [(edge_of(action.edge), "given")] if action.edge else []
    if is_save := key in scene.tables.checks.saves:
        rolled = save(scene, who, key, edges, action.bonus)
    else:
        usual = scene.tables.traits[key].attribute or key
        attribute = choose(action.attribute or usual, attribute_names(scene), "attribute")
        skill, difficulty = (
            key * (key not in ATTRIBUTES),
            action.target or scene.tables.checks.usual,
        )
        check_able(scene, who)
        rolled = try_skill(
            scene,
            who,
            names[key],
            skill,
            difficulty,
            edges,
            attribute=attribute,
            bonus=action.bonus,
        )
    rolled.minor = False
    odds = _settle(rolled, action.total, is_save=is_save, edge=_edge_shown(rolled))
    outcome = "succeeds" if rolled.success else "fails"
    return Card(
        f"🎲 {who.name} {outcome}", sections=[Section("", [f"The chance was {percent(odds)}."])]
    )


def _edge_shown(rolled: Rolled) -> int:
    return sum(
        {1 if what == "advantage" else -1 for what, _ in rolled.modifiers if "advantage" in what}
    )


def _settle(rolled: Rolled, by_hand: int | None, *, is_save: bool, edge: int) -> float:
    """Put a total rolled by hand in place of the dice, and count the ways that they could fall."""
    count, sides = (1, 20) if is_save else (2, 6)
    bonus, target = rolled.total - sum(map(sum, rolled.faces)), rolled.target or 0

    def passes(total: int) -> bool:
        return _saved(total, bonus, target) if is_save else total + bonus >= target

    if by_hand is not None:
        if not count <= by_hand <= count * sides:
            raise Refusal(f"{count}d{sides} comes to between {count} and {count * sides}.")
        rolled.dice, rolled.faces, rolled.dropped = f"{count}d{sides} by hand: {by_hand}", [], []
        rolled.total, rolled.success = by_hand + bonus, passes(by_hand)
    falls = [
        sorted(fall, reverse=edge > 0)
        for fall in product(range(1, sides + 1), repeat=count + abs(edge))
    ]
    return sum(passes(sum(fall[:count])) for fall in falls) / len(falls)
