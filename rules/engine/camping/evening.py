"""`/camp`: each player chooses their night, until all are ready or time is up."""

from rules.core.actions.night import Choose, DeadlinePassed, MakeCamp, Ready, ShowCamp
from rules.core.card import Card, Section
from rules.core.state.character import Character
from rules.core.state.night import Camp
from rules.engine.camping import camp_choices
from rules.engine.camping.camp_panel import awaited_in, open_camp, redrawn, show
from rules.engine.camping.orders import revise
from rules.engine.game import GameScene
from rules.engine.night.camp import bars_rest, check_restful, pitch, plan_of
from rules.engine.night.sleep import bed_down
from rules.engine.policies.camping import Plan
from rules.engine.progress import resume
from rules.engine.status import way_on


def make_camp(scene: GameScene, action: MakeCamp) -> Card:
    check_restful(scene, way_on)
    if not (scene.party.camp and scene.party.camp.open):
        scene.move_on()
    pitch(scene).open = True
    scene.party.deadline = action.deadline or scene.party.deadline
    return show(scene, ShowCamp())


def _chooser(scene: GameScene, camp: Camp, name: str) -> Character:
    """The character named, or the actor's whose turn it is. A GM with none is asked."""
    everyone = scene.party.people
    unready = [who for who in everyone if who.id not in camp.ready]
    own = scene.own(name) if name else camp_choices.next_to_choose(scene, camp)
    who = own or scene.only(unready or everyone)
    if camp_choices.is_anothers(scene, who):
        scene.tell(f"The GM speaks for {who.name} tonight.")
    return who


def reopened_plan(scene: GameScene, action: Choose) -> tuple[Character, Plan]:
    """Whoever is choosing, who is no longer ready, and their plan."""
    camp = open_camp(scene)
    who = _chooser(scene, camp, action.character)
    camp.ready = [key for key in camp.ready if key != who.id]
    return who, camp.plans.setdefault(who.id, dict(who.orders))


def choose_part(scene: GameScene, action: Choose) -> Card:
    who, plan = reopened_plan(scene, action)
    revise(scene, plan, action.part, action.choice)
    return camp_choices.of(scene, who)


def ready(scene: GameScene, action: Ready) -> Card:
    camp, who = open_camp(scene), None
    # With nobody awaited, a plain Ready only starts the night, and speaks for no one.
    if action.keep or action.character or awaited_in(scene, camp):
        who = _chooser(scene, camp, action.character)
        if who.id not in camp.ready:
            camp.ready.append(who.id)
        if action.keep and not camp_choices.is_anothers(scene, who):
            who.orders = scene.game.camping.usual_plan(scene) | plan_of(scene, who)
    if scene.party.people and not (awaited_in(scene, camp) or scene.party.pending):
        return turn_in(scene)
    return camp_choices.after_ready(scene, who) if who and action.in_private else redrawn(scene)


def deadline_passed(scene: GameScene, _: DeadlinePassed) -> Card:
    party = scene.party
    party.deadline = None
    if party.camp and party.camp.open and party.people:
        if absent := awaited_in(scene, party.camp):
            scene.tell("⏰ Time is up, so the absent follow their orders.")
            party.camp.ready += [who.id for who in absent]
        if not (party.pending or bars_rest(scene)):
            return turn_in(scene)
    return Card("⏰ The deadline has passed", steps=True)


def awaited_players(scene: GameScene) -> list[Character]:
    camp = scene.party.camp
    return awaited_in(scene, camp) if camp and camp.open else []


def is_deserted(scene: GameScene, awaited: list[Character]) -> bool:
    """Whether all who were `awaited` have since gone, and nobody is left to press Ready."""
    party = scene.party
    if not (party.camp and party.camp.open and party.camp.ready and party.people) or party.pending:
        return False
    played = {who.id for who in party.characters if who.player}
    have_gone = played.isdisjoint(who.id for who in awaited)
    return have_gone and not awaited_players(scene) and not bars_rest(scene)


def turn_in(scene: GameScene) -> Card:
    check_restful(scene, way_on)
    panel = redrawn(scene)
    panel.sections[-1], panel.deadline = Section("", ["Everyone has turned in."]), None
    scene.move_on()
    bed_down(scene, "long", "")
    morning = resume(scene)
    morning.leaves = panel
    return morning
