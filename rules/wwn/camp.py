"""The camp panel: the night's four needs, and how each stands."""

from rules.actions.night import Choose, DeadlinePassed, MakeCamp, OrderCharacter, Rest, ShowCamp
from rules.actions.people import ShowOrders
from rules.card import Card, Menu, Mood, Offer
from rules.names import as_names, choose
from rules.refusal import Refusal
from rules.shared.dashboard import show_orders
from rules.wwn.needs import difficulty_of, lacking, need_taken_care_of
from rules.wwn.rest import bed_down
from rules.wwn.state import NEEDS, CrawlScene

NEED_NAMES = as_names(NEEDS)
DUTIES = {"sentry": "Stand sentry on short rests", "none": "None"}


def make_camp(scene: CrawlScene, action: MakeCamp) -> Card:
    party = scene.party
    party.camping, party.deadline = True, action.deadline or party.deadline
    return show(scene, ShowCamp())


def show(scene: CrawlScene, _: ShowCamp) -> Card:
    short, free = lacking(scene), need_taken_care_of(scene)
    edge = ", with advantage" if scene.pace and scene.pace.forages else ""

    def line(need: str) -> str:
        if need == free:
            return f"✅ {NEED_NAMES[need]}: found by careful going"
        if need in short:
            return (
                f"🎲 {NEED_NAMES[need]}: Wisdom/Survive against {difficulty_of(scene, need)}{edge}"
            )
        return f"✅ {NEED_NAMES[need]}"

    offers = [Offer(name, Choose("need", need)) for need, name in NEED_NAMES.items()]
    return Card(
        "🛏️ A night indoors" if scene.indoors else "⛺ Making camp",
        [*map(line, NEEDS)],
        offers=[Offer("Sleep", Rest(), main=True)],
        menus=[Menu("Which need did careful going meet?", offers)] if free else [],
        mood=Mood.CAMP,
        deadline=scene.party.deadline,
    )


def choose_need(scene: CrawlScene, action: Choose) -> Card:
    scene.party.chosen_need = choose(action.choice, NEED_NAMES, "need")
    card = show(scene, ShowCamp())
    card.in_place = True
    return card


def deadline_passed(scene: CrawlScene, _: DeadlinePassed) -> Card:
    party = scene.party
    party.deadline = None
    if party.camping and party.people and not party.rest:
        scene.move_on()
        bed_down(scene)
    return scene.system.resume(scene)


def give_orders(scene: CrawlScene, action: OrderCharacter) -> Card:
    who = scene.own(action.character)
    for part, choice in action.choices:
        if part != "activity":
            raise Refusal(f"This game has no {part} order. It has one activity: sentry.")
        who.is_sentry = choose(choice, DUTIES, "activity") == "sentry"
    return show_orders(scene, ShowOrders())
