"""Menus of what a player can do here and now, so that they need not know its command."""

from bot.features.dreams.actions import SetWishes, ShowJournal
from bot.features.guidance.actions import AskHowMuch, AskWhatToMark, AskWhatToUse, AskWhichCheck
from bot.features.history.actions import ShowLog, ShowRecap
from bot.features.planning.actions import Plan
from bot.features.privacy.actions import ShowPrivacy
from bot.requests.context import PartyContext
from rules.core.actions import people, road
from rules.core.actions.calendar import ShowMonth
from rules.core.actions.maps import ShowMap
from rules.core.actions.night import AskForAnchors
from rules.core.card import Blank, Card, Form, Menu, Offer
from rules.core.names import choose
from rules.core.refusal import Refusal
from rules.core.schema.values import STAPLES
from rules.core.words import number
from rules.engine.errands.forage import why_pointless
from rules.engine.free_checks import offered
from rules.engine.game import GameScene
from rules.party.goods.items import names_on_hand
from rules.party.people.scores import markable

LONGEST_AMOUNT = 20
MOST_ITEMS = 100
"""As many as a message's menus hold."""


def menus(scene: GameScene, *, plays: bool) -> list[Menu]:
    looking = Menu("Look at…", _views(scene, plays=plays))
    if not plays:
        return [looking]
    return [Menu("Do something…", _deeds(scene)), looking, Menu("Your character…", _own(scene))]


def _searches(scene: GameScene) -> list[Offer]:
    tables = scene.tables
    if not tables.parts.needs or scene.game.gathering.bars(scene):
        return []
    offers = [
        Offer(f"Look for {tables.gear[item].name.lower()}", road.Forage(item))
        for item in STAPLES
        if not why_pointless(scene, item)
    ]
    is_one_search = tables.foraging.once_a_day
    return [one._replace(label="Forage") for one in offers[:1]] if is_one_search else offers


def _deeds(scene: GameScene) -> list[Offer]:
    offers = _searches(scene)
    offers += [Offer("Follow a trail", road.Track()), Offer("Read the sky", road.PredictWeather())]
    if offered(scene):
        offers.append(Offer("Make a check", AskWhichCheck()))
    if names_on_hand(scene):
        offers.append(Offer("Use an item", AskWhatToUse()))
    return offers


def _views(scene: GameScene, *, plays: bool) -> list[Offer]:
    return [
        *([Offer("The map", ShowMap())] if scene.party.position else []),
        Offer("What the party carries", people.ShowSupplies()),
        Offer("The weather", road.ShowWeather()),
        *([Offer("The calendar", ShowMonth())] if scene.campaign.dating else []),
        *([Offer("The week ahead", Plan(), hint="Will we make it?")] if plays else []),
        Offer("The story since last time", ShowRecap()),
        Offer("The journal", ShowLog()),
        Offer("What Wayfare keeps about you", ShowPrivacy()),
    ]


def _own(scene: GameScene) -> list[Offer]:
    offers = [Offer("Sheet", people.ShowCharacter())]
    if markable(scene):
        offers.append(Offer("Mark a change", AskWhatToMark()))
    if scene.tables.parts.dreams:
        offers += [
            Offer("Anchors", AskForAnchors(), hint="What your dreams are made of"),
            Offer("Dream limits", SetWishes(), hint="What must stay out, and how they reach you"),
            Offer("Dream journal", ShowJournal()),
        ]
    return offers


def ask_which_check(context: PartyContext, _: AskWhichCheck) -> Card:
    checks = sorted(offered(context.scene).items(), key=lambda check: check[1])
    offers = [Offer(name, road.Check(key)) for key, name in checks]
    return Card("🎲 Make a check", menus=[Menu("Which?", offers)], private=True)


def ask_what_to_use(context: PartyContext, _: AskWhatToUse) -> Card:
    scene = context.scene
    offers = [
        Offer(name, use, hint=f"{number(scene.held(item))} in the stores")
        for item, name in [*names_on_hand(scene).items()][:MOST_ITEMS]
        if (use := people.UseSupplies(item, min(1, scene.held(item)))).amount
    ]
    if not offers:
        raise Refusal("The stores are empty.")
    return Card("🎒 Use one", menus=[Menu("Of what?", offers)], private=True)


def ask_what_to_mark(context: PartyContext, action: AskWhatToMark) -> Card:
    scene = context.scene
    who = scene.sheet_owner(action.character)
    offers = [
        Offer(name, AskHowMuch(key, who.ref), hint=f"Now {who[key]}")
        for key, name in markable(scene).items()
    ]
    return Card(f"✏️ {who.name}", menus=[Menu("What changes?", offers)], private=True)


def ask_how_much(context: PartyContext, action: AskHowMuch) -> Card:
    who, names = context.scene.sheet_owner(action.character), markable(context.scene)
    what = choose(action.what, names, "value")
    label, hint = f"{names[what]}, now {who[what]}", "+1 adds, -1 takes away, 2 sets"
    blank = Blank("amount", label, LONGEST_AMOUNT, hint=hint)
    return Card(who.name, form=Form(people.Mark(what, "", who.ref), [blank]))
