"""Where the party stands, and its standing orders."""

from typing import Literal, cast

from rules.core.action import Role
from rules.core.actions.night import DropOrders, OrderCharacter
from rules.core.actions.people import JOIN, Help, OrderParty, ShowOrders, ShowParty
from rules.core.card import Card, Offer, Section
from rules.core.linked import linked
from rules.core.names import choose, names_of
from rules.core.refusal import Refusal
from rules.core.switched_off import refuse_if_off
from rules.core.unused_options import refuse_if_given
from rules.core.words import listed
from rules.engine.camping.camp_panel import camp_wait_lines
from rules.engine.camping.orders import NONE, give_orders, orders_in_words, ways_to_drop
from rules.engine.game import GameScene
from rules.engine.goods.load_text import overload_warning
from rules.engine.pauses.awaited import awaited_now
from rules.engine.pauses.awaited_rolls import WITHOUT_THE_ABSENT
from rules.engine.road.overload import LIGHTEN, Overloaded, what_to_cache
from rules.engine.road.road_orders import road_orders_line, standing_pace
from rules.engine.status import clock_line, place_line
from rules.engine.weather.weather_text import in_brief
from rules.party.goods.supplies import staple_lines
from rules.party.people.characters import claim_menus
from rules.party.people.roster import bench_menus
from rules.party.people.sheets import ailments
from rules.world.calendar.day_text import today_lines
from rules.world.calendar.occasion_text import dashboard_lines
from rules.world.daylight import icon_at
from rules.world.weather.sky import sky_now

LEADERS = {"gm": "Only the GM", "caller": "The GM and the caller", "everyone": "Everyone"}


def show(scene: GameScene, _: ShowParty) -> Card:
    party, sky = scene.party, sky_now(scene).weather
    lines = [f"🕰️ {clock_line(scene, in_full=True)}", *today_lines(scene)]
    lines += [f"📍 {place_line(scene)}", f"{icon_at(scene, sky, party.minute)} {in_brief(scene)}"]
    if party.miles:
        lines.append(f"🥾 {scene.units.distance(party.miles)} so far")
    if orders := road_orders_line(scene):
        lines.append(orders)
    lines += dashboard_lines(scene)
    is_asked = any(isinstance(one, Overloaded) for one in party.pending[:1])
    if warning := "" if is_asked else overload_warning(scene):
        lines.append(f"{warning} {what_to_cache(scene)}")
    members = [
        f"{who.name}{'' if who.kind == 'character' else f' ({who.kind})'}: "
        + (", ".join(ailments(scene, who)) or "well")
        for who in party.characters
    ]
    sections = [Section("Stores", staple_lines(scene)), Section("Travellers", members)]
    if party.benched:
        sections.append(Section("On the bench", [listed(who.name for who in party.benched)]))
    sections.append(Section("", camp_wait_lines(scene)))
    card = Card(f"🧭 {party.name}", lines, sections, menus=claim_menus(scene), steps=True)
    card.offers = [LIGHTEN] if warning else []
    card.after_steps = [Offer("More…", Help())]
    card.footer = f"{scene.campaign.name} · {scene.game.name}"
    card.menus += bench_menus(scene)
    card.deadline = next((wait.deadline for wait in awaited_now(scene) if wait.deadline), None)
    card.at_deadline = WITHOUT_THE_ABSENT
    if not party.roster:
        card.sections = [Section("Travellers", ["Nobody yet. Press Join to make a character."])]
        card.offers, card.steps = [JOIN], bool(party.pending)
    return card


def order_party(scene: GameScene, action: OrderParty) -> Card:
    party = scene.party
    if action.brave_storms is not None and not any(
        one.hazard for one in scene.tables.weather.values()
    ):
        raise Refusal("Storms stop nobody in this game.", Offer("Orders", ShowOrders()))
    if action.caller or action.leaders or action.brave_storms is not None:
        scene.permit(Role.GM)
    if action.navigator:
        refuse_if_off(scene, "navigation")
        if scene.tables.checks.asked:
            raise Refusal(
                linked("Keeping to the way is the whole party's luck. /rules lost says how.")
            )
        party.navigator = scene.find(action.navigator).id
    if action.caller:
        party.caller, party.leaders = scene.find(action.caller).id, "caller"
    if action.leaders:
        leaders = choose(action.leaders, LEADERS, "choice of leaders")
        if leaders != "caller":
            refuse_if_given(action, "caller", because="A caller leads only with leaders:caller.")
        party.leaders = cast(Literal["gm", "caller", "everyone"], leaders)
    _order_the_road(scene, action)
    return show_orders(scene, ShowOrders())


def _order_the_road(scene: GameScene, action: OrderParty) -> None:
    party = scene.party
    if action.pace:
        scene.permit(Role.LEADER)
        pace = choose(action.pace, {**names_of(scene.tables.paces), NONE: "None"}, "pace")
        if pace != NONE:
            refuse_if_off(scene, scene.tables.paces[pace].part)
        party.pace = "" if pace == NONE else pace
    if action.forage is not None:
        refuse_if_off(scene, "needs")
        party.forage_when_low = action.forage
    if action.brave_storms is not None:
        party.braves_storms = action.brave_storms


def order_character(scene: GameScene, action: OrderCharacter) -> Card:
    who = scene.own(action.character)
    give_orders(scene, who, action.choices)
    return show_orders(scene, ShowOrders(who.ref))


def drop_orders(scene: GameScene, action: DropOrders) -> Card:
    who, camp = scene.own(action.character), scene.party.camp
    if camp and who.id in camp.ready:
        camp.plans.setdefault(who.id, who.orders)
    who.orders = {}
    return Card(f"📋 {who.name} has no standing orders", ["Each camp will wait for their choice."])


def show_orders(scene: GameScene, action: ShowOrders) -> Card:
    party = scene.party
    navigator, caller = party.by_id(party.navigator), party.by_id(party.caller)
    lines = [
        f"Moves and rests the party: {LEADERS[party.leaders]}",
        f"Caller: {caller.name if caller else 'nobody'}",
    ]
    if scene.tables.parts.navigation and not scene.tables.checks.asked:
        lines.append(f"Navigator: {navigator.name if navigator else 'whoever is best at it'}")
    pace = standing_pace(scene)
    lines.append(f"Pace: {scene.tables.paces[pace].name if pace else 'no order'}")
    if scene.tables.parts.needs:
        order = "forage as we go" if party.forage_when_low else "stop and ask"
        lines.append(f"When stores run low: {order}")
    if party.braves_storms:
        lines.append("In a storm or the midday heat: push through")
    with_orders = [who for who in party.people if who.orders]
    shown = [scene.find(action.character)] if action.character else with_orders
    if not shown:
        lines.append("Nobody has orders for the night. /party nights gives them.")
    nights = Section("At night", [f"{who.name}: {orders_in_words(scene, who)}" for who in shown])
    offers = ways_to_drop(shown[0]) if action.character else []
    return Card("📋 Standing orders", lines, [nights], offers)
