"""A journey: hexes with nights between, which a decision can pause."""

from rules.action import Role
from rules.actions.night import Rest
from rules.actions.road import LeaveDungeon, Travel
from rules.calendar import DAY, EVENING, MORNING, is_bedtime, next_time
from rules.card import Card, Mood, Offer
from rules.clock import step
from rules.dice.source import pick
from rules.hexes.grid import HEX_MILES
from rules.hexes.movement import set_course, under_way
from rules.party import Journey, Option
from rules.refusal import Refusal
from rules.shared.decisions import pause_journey
from rules.shared.journeys import MOST_DAYS, plan_journey
from rules.words import counted, listed
from rules.wwn.checks import able, is_prostrate
from rules.wwn.dungeon import panel
from rules.wwn.larder import send_foragers
from rules.wwn.march import ROUNDING, march_on, progress, watch_minutes
from rules.wwn.needs import lacking
from rules.wwn.options import rest_menus
from rules.wwn.rest import bed_down, rest_on
from rules.wwn.state import CrawlScene

NO_LIMIT = 10 * DAY


def travel(scene: CrawlScene, action: Travel) -> Card:
    party, rule = scene.party, scene.tables.roads
    if party.dungeon:
        raise Refusal(
            f"The party is still in {party.dungeon.name}.", Offer("Leave", LeaveDungeon())
        )
    if action.watches is not None and not 1 <= action.watches <= rule.most_watches:
        raise Refusal(f"A day's march is 1 to {rule.most_watches} watches.")
    if reason := _unfit(scene):
        raise Refusal(reason, Offer("Rest", Rest(), main=True))
    journey = plan_journey(scene, action)
    set_course(scene, action)
    journey.watches = action.watches or rule.usual_watches
    camps_first = not action.push and party.march.minutes >= _day_length(scene, journey)
    if journey.days is None:
        journey.days, journey.miles = MOST_DAYS, (1 - progress(scene)) * HEX_MILES
        if not action.watches and (camps_first or not party.march.minutes):
            one_hex = min(scene.tables.paces[journey.pace].watches, rule.most_watches)
            journey.watches = max(journey.watches, one_hex)
    party.journey = journey
    scene.move_on()
    if camps_first:
        scene.tell("⛺ The day's march is done, so the party camps first.")
        bed_down(scene)
    return resume(scene)


def _day_length(scene: CrawlScene, journey: Journey) -> int:
    """Pushing on means no camp until the end, or for a journey of days, the longest day allowed."""
    position = scene.party.position
    if journey.push and (journey.miles is not None or (position and position.destination)):
        return NO_LIMIT
    return (scene.tables.roads.most_watches if journey.push else journey.watches) * watch_minutes(
        scene
    )


def _unfit(scene: CrawlScene) -> str:
    down = [who.name for who in scene.party.people if is_prostrate(scene, who)]
    return f"The party cannot march while {listed(down)} cannot stand." if down else ""


def resume(scene: CrawlScene) -> Card:
    carry_on(scene)
    party = scene.party
    if scene.miles:
        hexes = counted(round(scene.miles / HEX_MILES, 2), "hex", "hexes")
        pace = f" · {scene.pace.name} pace" if scene.pace else ""
        views = scene.terrain.views
        return Card(
            f"🥾 {hexes}{pace}", [pick(scene.die("View"), views)] if views else [], steps=True
        )
    if party.dungeon and not scene.headline:
        return panel(scene, party.dungeon)
    mood = Mood.DANGER if party.pending else Mood.CAMP if scene.headline else Mood.ROAD
    return Card(
        scene.headline or "🧭 The party halts", menus=rest_menus(scene), mood=mood, steps=True
    )


def carry_on(scene: CrawlScene) -> None:
    party = scene.party
    while not party.pending:
        if party.rest:
            rest_on(scene, party.rest)
        elif party.journey:
            _travel_on(scene, party.journey)
        else:
            break


def _travel_on(scene: CrawlScene, journey: Journey) -> None:
    party = scene.party
    is_there = (journey.miles is not None and journey.miles < ROUNDING) or not under_way(scene)
    left = _day_length(scene, journey) - party.march.minutes
    if not journey.days or is_there or not party.people:
        party.journey = None
    elif left <= 0:
        bed_down(scene)
    elif reason := _unfit(scene):
        scene.tell(reason, "unfit")
        party.journey = None
    elif party.march.minutes or not _stops_for_stores(scene, journey):
        march_on(scene, journey, left)
        if party.march.minutes >= _day_length(scene, journey):
            journey.days -= 1


def _stops_for_stores(scene: CrawlScene, journey: Journey) -> bool:
    """Before a day's march, forage by standing order, or else ask once."""
    short = [need for need in lacking(scene) if need in ("food", "water")]
    if short and (journey.forage or scene.party.forage_when_low):
        send_foragers(scene, able(scene), short)
    elif news := [need for need in short if need not in journey.warned]:
        journey.warned += news
        prompt = f"There is not enough {listed(news, 'or')} for tonight."
        pause_journey(scene, prompt, Role.LEADER, Option("forage", "Forage as we go", Role.LEADER))
    return bool(scene.party.pending)


def wait_until(scene: CrawlScene, minute: int) -> None:
    """Stay put, sleeping through each night that fits before `minute`."""
    party = scene.party
    while party.minute < minute and not party.pending:
        if is_bedtime(party.minute) and next_time(party.minute, MORNING) <= minute and party.people:
            bed_down(scene)
            carry_on(scene)
        else:
            step(scene, min(minute, next_time(party.minute, EVENING)) - party.minute)
