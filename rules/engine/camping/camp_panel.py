"""The camp's public panel: how it stands, and who is ready."""

from rules.core.actions.night import MakeCamp, Ready, ShowCamp, ShowChoices
from rules.core.card import Card, Mood, Offer, Section
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.state.character import Character
from rules.core.state.night import Camp, Sleeper
from rules.core.words import counted, listed
from rules.engine.body import able, why_down
from rules.engine.extremes import tonights_extreme
from rules.engine.game import GameScene
from rules.engine.goods.stores import OUTFIT
from rules.engine.night.camp import line_up, watches_kept
from rules.engine.night.sleep import night_of
from rules.engine.road.boating import adrift_warning
from rules.engine.road.warnings import lacking_protection, unprotected
from rules.engine.status import SLEEP_NOW, next_steps, status
from rules.world.daylight import tonight_as_it_looks

MOST_NAMED = 6
CHOOSE = Offer("Choose", ShowChoices(), main=True)


def open_camp(scene: Scene) -> Camp:
    camp = scene.party.camp
    if not (camp and camp.open):
        raise Refusal("The party is not making camp.", Offer("Camp", MakeCamp(), main=True))
    return camp


def awaited_in(scene: Scene, camp: Camp) -> list[Character]:
    """Standing orders speak for a player, until they begin to choose otherwise."""
    return [
        who
        for who in able(scene)
        if who.player and who.id not in camp.ready and (who.id in camp.plans or not who.orders)
    ]


def camp_wait_lines(scene: Scene) -> list[str]:
    """For a message other than the panel."""
    camp = scene.party.camp
    awaited = awaited_in(scene, camp) if camp and camp.open else []
    return [f"⛺ The camp is waiting on {listed(who.name for who in awaited)}."] if awaited else []


def show(scene: GameScene, _: ShowCamp) -> Card:
    party, camp = scene.party, open_camp(scene)
    if not party.people:
        lines = ["Nobody is left in play to make it."]
        return Card("⛺ Camp", lines, offers=next_steps(scene), mood=Mood.CAMP, is_camp_panel=True)
    sleepers = line_up(scene, "long", "")
    awaited = awaited_in(scene, camp)
    card = scene.game.camping.panel(scene, camp, watches_kept(scene, sleepers))
    card.lines = [*filter(None, card.lines), *_night_ahead(scene), _timing_line(scene)]
    tonight = [
        f"{'⏳' if who in awaited else '✅'} {who.name}: "
        f"{night_in_brief(scene, who, sleepers[who.id])}"
        for who in party.people
    ]
    card.sections = [Section("Tonight", tonight), Section("", [_waiting_line(awaited)])]
    outfit = [OUTFIT] if _is_caught_out(scene) else []
    card.offers = [*_ways_to_answer(scene, camp), *card.offers, *outfit, SLEEP_NOW]
    card.mood, card.footer, card.deadline = Mood.CAMP, status(scene), party.deadline
    card.steps, card.is_camp_panel = bool(party.pending), True
    return card


def _ways_to_answer(scene: GameScene, camp: Camp) -> list[Offer]:
    if not any(scene.game.camping.menus(scene, camp, who) for who in able(scene)):
        return [Offer("Ready", Ready(), main=True)]
    return [CHOOSE, Offer("Ready", Ready())]


def redrawn(scene: GameScene) -> Card:
    card = show(scene, ShowCamp())
    card.in_place = True
    return card


def _timing_line(scene: Scene) -> str:
    night = night_of(scene.party.minute)
    if all(who.rested_night == night for who in scene.party.people):
        return "🌙 Everyone has had tonight's rest, so sleep will only pass the time until morning."
    return "🌙 The party stays here until morning."


def _night_ahead(scene: Scene) -> list[str]:
    night = tonight_as_it_looks(scene)
    moon = f"{night.icon} {night.text}" if night and night.text else ""
    danger = f"⚠️ {unprotected(scene)}" if _is_caught_out(scene) else ""
    return [*filter(None, (adrift_warning(scene), tonights_extreme(scene), danger, moon))]


def _is_caught_out(scene: Scene) -> bool:
    """By a heat or cold that the land itself gave no warning of."""
    return bool(tonights_extreme(scene) and lacking_protection(scene))


def night_in_brief(scene: GameScene, who: Character, sleeper: Sleeper) -> str:
    if why := why_down(scene, who):
        return why
    watches = [counted(len(sleeper.watches), "watch", "watches")] if sleeper.watches else []
    return " · ".join([*scene.game.camping.tonight(scene, who, sleeper), *watches])


def _waiting_line(awaited: list[Character]) -> str:
    if not awaited:
        return "Everyone has orders. Press Ready to sleep."
    few = len(awaited) <= MOST_NAMED
    names = listed(who.name for who in awaited) if few else f"the {len(awaited)} marked ⏳"
    return f"Waiting on {names}."
