"""Creatures, omens and small dangers: whether one comes, which, and what it does by itself."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from rules.core.actions.road import RollEncounter
from rules.core.card import Card, Mood
from rules.core.dice.source import pick
from rules.core.events import GM, Subject
from rules.core.land import DUNGEON
from rules.core.scene import Scene
from rules.core.schema.harm import Encounter, Meeting
from rules.core.words import number
from rules.dreams.prophecy import fulfil, held_ready
from rules.engine.body import able
from rules.engine.checks import attempt, plain_goal
from rules.engine.game import GameScene
from rules.engine.goods.stores import is_in_play
from rules.engine.hardship.harm import suffer
from rules.roll_tables.collection import stand_in
from rules.world.looks import is_wintry

E = TypeVar("E")
M = TypeVar("M", bound=Meeting)

ANYWHERE = "anywhere"
REMEMBERED = 40
ONE_IN = {"rare": 12, "normal": 6, "common": 3}
NEVER = 99


def encounter_roll(scene: Scene, purpose: str) -> int:
    """To be held against a chance in six, on a die as large as the campaign likes them rare."""
    sides = ONE_IN.get(scene.house_rule("encounters"))
    return scene.roll(f"1d{sides}", purpose, audience=GM) if sides else NEVER


def are_drawn(scene: Scene) -> bool:
    """Whether the road brings encounters by itself, and from the game's own tables."""
    uses = (use.partition("/")[0] for use in scene.campaign.stand_ins)
    return scene.house_rule("encounters") in ONE_IN and "encounters" not in uses


def happens(scene: Scene, in_six: int, purpose: str) -> bool:
    return in_six > 0 and encounter_roll(scene, purpose) <= in_six


def local(scene: Scene, table: Mapping[str, Mapping[str, E]]) -> dict[str, E]:
    """The entries for the party's domain, for its town, road or terrain, and for anywhere."""
    if scene.party.dungeon:
        return {**(table.get(DUNGEON) or table[ANYWHERE])}
    domain = scene.party.place.domain
    nearest = next((kind for kind in scene.land.kinds if kind != domain), domain)
    terrain = scene.tables.terrains.get(nearest)
    is_apart = terrain and terrain.apart and table.get(nearest)
    lands = (domain, nearest) if is_apart else (domain, nearest, ANYWHERE)
    entries: dict[str, E] = {}
    for land in lands:
        entries.update(table.get(land, {}))
    return entries


def in_season(scene: Scene, table: Mapping[str, Mapping[str, M]]) -> dict[str, M]:
    """The local entries that could be true in this weather, or all of them if none could."""
    entries = local(scene, table)
    if not is_wintry(scene):
        return entries
    return {key: one for key, one in entries.items() if not one.needs_warmth} or entries


def draw(scene: Scene, entries: Mapping[str, E], purpose: str) -> E:
    """One that the party has not met lately, or else the one it met longest ago."""
    met = scene.party.met
    fresh = [key for key in entries if key not in met] or [min(entries, key=met.index)]
    key = pick(scene.die(purpose), fresh)
    met[:] = [*(old for old in met if old != key), key][-REMEMBERED:]
    return entries[key]


def draw_encounter(scene: Scene, fits: Callable[[Encounter], bool] = bool) -> Encounter:
    if text := stand_in(scene, "encounters"):
        return Encounter.model_construct(name="From your table", text=text)
    entries, is_resting = in_season(scene, scene.tables.encounters), scene.party.rest is not None
    if not scene.tables.parts.needs:
        entries = _without_losses(scene, entries) or entries
    fitting = {
        key: one for key, one in entries.items() if fits(one) and not (is_resting and one.by_day)
    }
    if foretold := held_ready(scene, fitting):
        fitting = {foretold: fitting[foretold]}
    return draw(scene, fitting or entries, "encounter")


def _without_losses(scene: Scene, entries: Mapping[str, Encounter]) -> dict[str, Encounter]:
    """One that would spoil the food has no point where nobody eats."""
    return {
        key: one
        for key, one in entries.items()
        if all(is_in_play(scene, item) for item in one.harm.loses)
    }


def play_out(scene: GameScene, entry: Encounter) -> bool:
    """Omens and small hazards settle themselves. True for one that the GM must run."""
    if entry.kind == "creature":
        icon, topic = ("⚔️", Subject.HOSTILE) if entry.hostile else ("👣", Subject.ENCOUNTER)
        scene.tell_gm(f"{icon} {entry.name}. {entry.text}", topic)
        for line in filter(None, (entry.choice, entry.secret and f"🤫 {entry.secret}")):
            scene.tell_gm(line)
        _tell_distance(scene)
        key = _as_remembered(scene, entry)
        scene.remember("creature", what=key)
        fulfil(scene, "creature", key)
        return True
    if entry.kind == "omen":
        scene.tell(f"🔮 {entry.text} {entry.choice}".rstrip(), Subject.OMEN)
        if entry.secret:
            scene.tell_gm(f"🔮 {entry.name}: {entry.secret}")
        scene.remember("omen")
    elif scene.party.people:
        _befall(scene, entry)
    return False


def _as_remembered(scene: Scene, entry: Encounter) -> str:
    """Its id, unless it came from the GM's own table, or the GM was only looking."""
    party = scene.party
    if not (party.met and (party.journey or party.rest or party.dungeon)):
        return ""
    key = party.met[-1]
    return key if local(scene, scene.tables.encounters).get(key) is entry else ""


def _tell_distance(scene: Scene) -> None:
    place = scene.tables.dungeons if scene.party.dungeon else scene.land.terrain
    if dice := place.encounter_distance:
        feet = 10 * scene.roll(dice, "encounter-distance", audience=GM)
        unit = scene.units.length
        scene.tell_gm(f"📏 It begins {unit(feet)} away ({dice} × {number(unit.shown(10))}).")


def _befall(scene: GameScene, entry: Encounter) -> None:
    tables, who = scene.tables, pick(scene.die("victim"), able(scene) or scene.party.people)
    trial = tables.trial_of(entry.skill or tables.checks.usual_skill)
    goal = plain_goal(scene, trial, entry.target)
    rolled = attempt(scene, who, "avoid-hazard", entry.name, trial, goal, sudden=entry.text)
    outcome = (entry.passed if rolled.success else entry.failed).replace("{who}", who.name)
    opening = scene.unless_told(entry.text) or f"{entry.name}."
    scene.tell(f"⚠️ {opening} {outcome} {entry.choice}".rstrip(), Subject.HAZARD)
    if not rolled.success:
        suffer(scene, who, entry.harm, entry.name)


def call_encounter(scene: GameScene, _: RollEncounter) -> Card:
    if play_out(scene, draw_encounter(scene)):
        return Card("👣 An encounter", mood=Mood.SECRET, private=True)
    return Card("👣 On the way", steps=True)
