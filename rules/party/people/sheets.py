"""Showing a character's sheet, and editing it."""

from collections.abc import Iterator
from dataclasses import replace

from rules.core.access import permit, ways_back
from rules.core.action import Role
from rules.core.actions.people import (
    AskToEdit,
    EditCharacter,
    ShowCharacter,
)
from rules.core.card import Blank, Card, Form, Offer, Section
from rules.core.events import Subject
from rules.core.forms import check_unchanged, fingerprint
from rules.core.names import LONGEST_NAME
from rules.core.refusal import Refusal
from rules.core.scene import find_character
from rules.core.schema.sheet import Trait
from rules.core.state.character import Character
from rules.core.words import number, signed
from rules.engine.body import stages_of
from rules.engine.camping.orders import orders_in_words, ways_to_drop
from rules.engine.checks import pick_up_dice
from rules.engine.game import GameScene
from rules.party.people.characters import LONGEST_SCORES, hand_over, invitations, unused_name
from rules.party.people.scores import check_may_set, set_score
from rules.party.people.typed_scores import read_scores
from rules.world.calendar.day_names import day_names

_HEADINGS = {"attribute": "Attributes", "skill": "Skills", "pool": "Reserves", "quirk": "Quirks"}
_CONDITION = "Condition"


def _unremarkable(trait: Trait) -> int | None:
    """The value at which a score is left off the sheet."""
    if trait.group in ("burden", "quirk"):
        return trait.default
    return trait.low if trait.group == "skill" else None


def _score(scene: GameScene, who: Character, trait: str) -> str:
    rule = scene.tables.traits[trait]
    if rule.flag:
        return rule.name
    score = f"{rule.name} {rule.written(who[trait])}"
    if rule.average is not None:
        return f"{score} ({signed(scene.tables.checks.modifier(who[trait]))})"
    return f"{score}/{who[rule.limit]}" if rule.limit else score


def _scores(scene: GameScene, who: Character, heading: str) -> list[str]:
    traits = scene.tables.traits
    limits = {rule.limit for rule in traits.values()}
    return [
        _score(scene, who, trait)
        for trait, rule in traits.items()
        if (rule.heading or _HEADINGS.get(rule.group, _CONDITION)) == heading
        and (rule.group == "attribute" or trait not in limits)
        and who[trait] != _unremarkable(rule)
    ]


def _passive_scores(scene: GameScene, who: Character) -> Iterator[str]:
    for key, task in scene.tables.tasks.items():
        if task.passive:
            hand = pick_up_dice(scene, who, key, task)
            usual, now = (
                task.passive.score(who[task.skill]),
                task.passive.score(hand.bonus, hand.edge),
            )
            yield f"{task.name} {usual}" + ("" if now == usual else f", but {number(now)} just now")


def show(scene: GameScene, action: ShowCharacter) -> Card:
    party = scene.party
    named = action.character and find_character(action.character, party.cast)
    who = named or scene.own_on_roster("")
    own = [trait.heading for trait in scene.tables.traits.values() if trait.heading]
    sections = [
        Section(heading, [" · ".join(scores)])
        for heading in dict.fromkeys([*own, *_HEADINGS.values()])
        if (scores := _scores(scene, who, heading))
    ]
    reserves = _scores(scene, who, _HEADINGS["pool"])
    troubles = [one for one in ailments(scene, who) if one not in reserves]
    sections.append(Section(_CONDITION, [", ".join(troubles)] if troubles else []))
    notes = [*_passive_scores(scene, who), *scene.game.suffering.notes(scene, who)]
    orders = [f"Standing orders: {orders_in_words(scene, who)}"] if who.orders else []
    sections.append(Section("Notes", [*orders, *notes]))
    title = who.name if who.kind == "character" else f"{who.name}, {who.kind}"
    if who in party.fallen:
        return Card(f"🪦 {title}", [f"Died on {day_names(scene).at(who.died_at)}."], sections)
    card = Card(f"📜 {title}", sections=sections, offers=[Offer("Edit", AskToEdit(who.ref))])
    if who.absence:
        card.lines.append("🪑 On the bench, where no time passes for them.")
        card.offers += ways_back([who])
    else:
        card.offers += ways_to_drop(who)
        if not any(section.lines for section in sections):
            card.lines.append("Well, and ready for the road.")
    return card


def _editable_scores(scene: GameScene, who: Character) -> str:
    return "\n".join(
        f"{rule.name} {rule.written(who[trait]).replace('−', '-')}"
        for trait, rule in scene.tables.traits.items()
        if rule.group in ("attribute", "skill") or rule.flag
    )


def ask_to_edit(scene: GameScene, action: AskToEdit) -> Card:
    who = scene.own_on_roster(action.character)
    scores = _editable_scores(scene, who)
    blanks = [Blank("name", "Name", LONGEST_NAME, who.name)]
    if scores:
        blanks.append(Blank("scores", "Scores", LONGEST_SCORES, scores))
    save = EditCharacter(who.ref, seen=fingerprint(who.name, scores))
    return Card("Edit character", form=Form(save, blanks))


def edit(scene: GameScene, action: EditCharacter) -> Card:
    who = scene.own_on_roster(action.character)
    present = fingerprint(who.name, _editable_scores(scene, who))
    check_unchanged(action.seen, present, f"{who.name}'s sheet")
    if action.player:
        permit(scene.actor, Role.GM, scene.party)
        if action.player == who.player:
            raise Refusal(f"They play {who.name} already.")
        hand_over(scene, who, action.player)
        scene.tell(f"{who.name} has a new player.")
    if action.name and (name := unused_name(scene, action.name, who)) != who.name:
        scene.tell(f"{who.name} is now called {name}.", Subject.RENAMED)
        _rename(scene, who, name)
    reading = read_scores(scene.tables, action.scores)
    scores = reading.scores
    check_may_set(scene, scores, who)
    if action.seen:
        # A form posts every score back, and one that was left alone may follow another.
        scores = {trait: value for trait, value in scores.items() if value != who[trait]}
    for trait in sorted(scores, key=scene.tables.whole_bonuses.__contains__):
        set_score(scene, who, trait, scores[trait])
    if not scene.events:
        raise Refusal(" ".join(["That would change nothing.", *reading.remarks]))
    offers = [*invitations(scene, [who]), Offer("Sheet", ShowCharacter(who.ref))]
    return Card(f"✏️ {who.name}", reading.remarks, offers=offers)


def _rename(scene: GameScene, who: Character, name: str) -> None:
    memories = scene.party.memories
    memories[:] = [replace(old, who=name) if old.who == who.name else old for old in memories]
    who.name = name


def ailments(scene: GameScene, who: Character) -> list[str]:
    """Their plight, conditions, harm and spent reserves."""
    tables = scene.tables
    spent = [
        f"{rule.name} {who[trait]}/{who[rule.limit]}"
        for trait, rule in tables.traits.items()
        if rule.group == "pool" and rule.limit and who[trait] < who[rule.limit]
    ]
    conditions = [tables.conditions[condition].name for condition in who.conditions]
    plights = [one.plight(scene) for one in scene.party.pending if one.character == who.id]
    stages = [stage.name.capitalize() for stage, _ in stages_of(scene, who) if stage.on_sheet]
    own = scene.game.suffering.ailments(scene, who)
    return [
        *filter(None, plights),
        *stages,
        *conditions,
        *_scores(scene, who, _CONDITION),
        *spent,
        *own,
    ]
