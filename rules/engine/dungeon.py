"""`/dungeon`: going in, spending turns, and coming out."""

from rules.core.actions.night import Rest
from rules.core.actions.road import EnterDungeon, LeaveDungeon, Light, NextTurn
from rules.core.card import Card, Mood, Offer
from rules.core.events import Subject, Told
from rules.core.game_time import duration
from rules.core.linked import linked
from rules.core.names import choose, fold, names_of, tidy
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.state.road import Dungeon
from rules.core.unused_options import refuse_if_given
from rules.core.words import capitalised, counted
from rules.engine.game import GameScene
from rules.engine.interruptions.waking import break_off
from rules.engine.time.clock import pass_time
from rules.engine.time.darkness import Wanderer, call_room_safe, kindle, turns_left
from rules.engine.time.occasions import OccasionReached

MOST_TURNS = 48
MOST_LIGHTS = 10


def light_names(scene: Scene) -> dict[str, str]:
    return names_of({item: gear for item, gear in scene.tables.gear.items() if gear.burns})


def _usual_light(scene: Scene) -> str:
    """A torch, or failing that whatever else the party has to burn."""
    sources = ("torch", *light_names(scene))
    return next((item for item in sources if scene.held(item) >= 1), "torch")


def _inside(scene: Scene) -> Dungeon:
    if not scene.party.dungeon:
        way_in = Offer("Enter one", EnterDungeon(), main=True)
        raise Refusal("The party is not in a dungeon.", way_in)
    return scene.party.dungeon


def enter(scene: GameScene, action: EnterDungeon) -> Card:
    party = scene.party
    if party.dungeon and fold(action.name) != fold(party.dungeon.name):
        refuse_if_given(action, "name", because=f"The party is still in {party.dungeon.name}.")
    if not party.dungeon:
        name = tidy(action.name or "the dungeon", "dungeon")
        party.dungeon, party.lean_to = Dungeon(name=name, entered=party.minute), False
        party.camp = party.deadline = None
        scene.move_on()
        scene.tell(f"🕯️ The party goes into {name}.", Subject.DELVED, minor=True)
        source = _usual_light(scene)
        if scene.held(source) >= 1 and not party.lights:
            kindle(scene, source)
    return panel(scene, party.dungeon)


def leave(scene: GameScene, _: LeaveDungeon) -> Card:
    party, dungeon = scene.party, _inside(scene)
    if any(isinstance(decision, Wanderer) for decision in party.pending):
        scene.tell("The party slips out ahead of whatever was coming.")
    come_out(scene)
    scene.move_on()
    inside = f"{duration(party.minute - dungeon.entered).capitalize()} inside."
    return Card("🌤️ Back outside", [inside], steps=True)


def come_out(scene: GameScene) -> None:
    party = scene.party
    if party.dungeon:
        break_off(scene)
        party.pending = [
            one for one in party.pending if one.character or isinstance(one, OccasionReached)
        ]
        party.dungeon = party.camp = party.deadline = None
        party.lights, party.lean_to, party.halted_at = [], False, party.minute
        call_room_safe(scene, is_safe=False)


def spend_turns(scene: GameScene, action: NextTurn) -> Card:
    """Stops early for a wanderer, or for any other news, such as a failing light."""
    party, dungeon = scene.party, _inside(scene)
    if not 1 <= action.turns <= MOST_TURNS:
        raise Refusal(f"Spend 1 to {MOST_TURNS} turns at a time.")
    scene.move_on()
    party.camp = party.deadline = None
    call_room_safe(scene, is_safe=False)
    for _ in range(action.turns):
        pass_time(scene, scene.tables.dungeons.turn_minutes)
        if any(isinstance(event, Told) and not event.minor for event in scene.events):
            break
    card = panel(scene, dungeon)
    # An edit notifies nobody, and a wanderer needs the GM.
    card.in_place = not party.pending
    return card


def light(scene: GameScene, action: Light) -> Card:
    dungeon, names = _inside(scene), light_names(scene)
    source = choose(action.source or _usual_light(scene), names, "source of light")
    if scene.held(source) < 1:
        raise Refusal(
            linked("The party has no {} left. /supplies add adds more.", names[source].lower())
        )
    if len(scene.party.lights) >= MOST_LIGHTS:
        raise Refusal(f"{MOST_LIGHTS} lights are burning already.")
    kindle(scene, source)
    card = panel(scene, dungeon)
    card.in_place = True
    return card


def dungeon_steps(scene: Scene) -> list[Offer]:
    lights = [
        Offer(f"Light {name.lower()}", Light(key))
        for key, name in light_names(scene).items()
        if scene.held(key) >= 1
    ]
    return [
        Offer("Next turn", NextTurn(), main=True),
        *lights,
        Offer("Short rest", Rest("short")),
        Offer("Leave", LeaveDungeon()),
    ]


def panel(scene: Scene, dungeon: Dungeon) -> Card:
    party, gear = scene.party, scene.tables.gear
    turn = (party.minute - dungeon.entered) // scene.tables.dungeons.turn_minutes + 1
    lines = [
        f"🔥 {gear[flame.item].name}: {counted(turns_left(scene, flame), 'turn')} left"
        for flame in party.lights
    ]
    mood = Mood.DANGER if party.pending or not lines else Mood.CAMP
    lines = lines or ["🌑 No light."]
    if party.rest:
        lines.append("💤 The party is resting.")
    return Card(f"🕯️ {capitalised(dungeon.name)} · turn {turn}", lines, mood=mood, steps=True)
