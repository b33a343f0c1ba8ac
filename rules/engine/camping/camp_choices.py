"""The private message in which a player makes one character's choices for the night."""

from dataclasses import replace

from rules.core.action import Action
from rules.core.actions.night import AskWhoseNight, Choose, Ready, ShowChoices
from rules.core.card import Card, Menu, Mood, Offer
from rules.core.scene import Scene
from rules.core.state.character import Character
from rules.core.state.night import Camp
from rules.engine.body import why_down
from rules.engine.camping.camp_panel import awaited_in, night_in_brief, open_camp
from rules.engine.camping.orders import ways_to_drop
from rules.engine.game import GameScene
from rules.engine.night.camp import line_up, plan_of, watches_kept


def next_to_choose(scene: Scene, camp: Camp) -> Character | None:
    """Of the actor's own characters, if they have any. Ready passes the turn on."""
    own, awaited = scene.playable(), awaited_in(scene, camp)
    if own[0].player != scene.actor.user:
        return None
    return min(
        own, key=lambda who: (bool(why_down(scene, who)), who not in awaited, who.id in camp.ready)
    )


def is_anothers(scene: Scene, who: Character) -> bool:
    return who.player not in (0, scene.actor.user)


def show(scene: GameScene, action: ShowChoices) -> Card:
    camp = open_camp(scene)
    who = scene.own(action.character) if action.character else next_to_choose(scene, camp)
    return of(scene, who) if who else ask_whose(scene, AskWhoseNight())


def ask_whose(scene: GameScene, _: AskWhoseNight) -> Card:
    awaited = awaited_in(scene, open_camp(scene))
    offers = [
        Offer(who.name, ShowChoices(who.ref), hint="⏳ Awaited" if who in awaited else "✅ Ready")
        for who in sorted(_spoken_for(scene), key=lambda who: who not in awaited)
    ]
    return _private(scene, Card("⛺ Whose night?", menus=[Menu("Choose for…", offers)]))


def after_ready(scene: GameScene, who: Character) -> Card:
    """On to the next who is awaited, of the actor's own or of those whom the GM speaks for."""
    awaited = awaited_in(scene, open_camp(scene))
    if own := [one for one in awaited if one.player == scene.actor.user]:
        card = of(scene, own[0])
    elif awaited and who.player != scene.actor.user:
        card = ask_whose(scene, AskWhoseNight())
    else:
        offers = [Offer("Change", ShowChoices(who.ref)), *_someone_else(scene)]
        card = _private(scene, Card("⛺ Good night", offers=offers))
    brief = night_in_brief(scene, who, line_up(scene, "long", "")[who.id])
    card.lines.insert(0, f"✅ {who.name} is ready: {brief}")
    return card


def of(scene: GameScene, who: Character) -> Card:
    camp, camping = open_camp(scene), scene.game.camping
    sleepers = line_up(scene, "long", "")
    lines = [f"🌙 Tonight: {night_in_brief(scene, who, sleepers[who.id])}"]
    card = _private(scene, Card(f"⛺ {who.name}'s night", lines))
    if not why_down(scene, who):
        card.menus = [_as_theirs(scene, who, menu) for menu in camping.menus(scene, camp, who)]
        lines += [f"🚫 {reason}" for reason in camping.ruled_out(scene, camp, who)]
    if card.menus:
        kept, watches = watches_kept(scene, sleepers), scene.tables.camping.watches_a_night
        lines.append(f"👂 The party keeps {kept} of {watches} watches.")
    if who in awaited_in(scene, camp):
        card.footer = "Press Ready when you are done."
    card.offers = [Offer("Ready", Ready(False, who.ref, in_private=True), main=True)]
    if card.menus and not is_anothers(scene, who):
        card.offers.append(Offer("Ready, and every night", Ready(True, who.ref, in_private=True)))
        card.offers += ways_to_drop(who)
    card.offers += _someone_else(scene)
    card.deadline = scene.party.deadline
    return card


def _private(scene: GameScene, card: Card) -> Card:
    watches = watches_kept(scene, line_up(scene, "long", ""))
    card.logged_as = scene.game.camping.panel(scene, open_camp(scene), watches).title
    card.mood, card.private, card.in_place = Mood.CAMP, True, True
    return card


def _spoken_for(scene: Scene) -> list[Character]:
    return scene.party.people if scene.actor.is_gm else scene.playable()


def _someone_else(scene: Scene) -> list[Offer]:
    return [Offer("Someone else", AskWhoseNight())] if len(_spoken_for(scene)) > 1 else []


def _as_theirs(scene: Scene, who: Character, menu: Menu) -> Menu:
    """Where several entries fit the plan, the last says the most."""
    plan, offers = plan_of(scene, who), []
    chosen: Action | None = None
    for offer in menu.offers:
        choice = offer.action
        assert isinstance(choice, Choose)
        offers.append(offer._replace(action=replace(choice, character=who.ref)))
        if choice == menu.chosen or plan.get(choice.part) == choice.choice:
            chosen = offers[-1].action
    return Menu(menu.prompt, offers, chosen)
