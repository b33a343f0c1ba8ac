"""Going on with whatever the party is in the middle of, and saying where that got to."""

from rules.core.card import Card, Mood
from rules.core.dice.source import pick
from rules.core.events import Marched, distance_by_day
from rules.core.game_time import DAY, duration
from rules.core.words import counted, listed, number, percent
from rules.engine import dungeon
from rules.engine.game import GameScene
from rules.engine.journeys.journey import travel_on
from rules.engine.journeys.night_sailing import sleep_aboard
from rules.engine.night.sleep import rest_on, stay_on
from rules.engine.night.waiting import wait_on
from rules.engine.road.boating import icon_of, is_crewed, land_if_ashore
from rules.engine.road.legs import ROUNDING, crossing
from rules.engine.seasons import views_here
from rules.world.daylight import night_at

ASLEEP = "💤 The party is asleep."


def carry_on(scene: GameScene) -> None:
    party = scene.party
    while not (party.is_held or scene.must_pause()):
        is_travelling = party.journey and not party.pending
        if party.wait:
            wait_on(scene, party.wait)
        elif party.rest and party.journey and is_travelling and party.place.is_afloat:
            sleep_aboard(scene, party.journey, party.rest)
        elif party.rest and (is_travelling or not party.rest.in_wait):
            rest_on(scene, party.rest, party.rest.ends)
        elif party.stay:
            stay_on(scene, party.stay)
        elif party.journey and is_travelling:
            travel_on(scene, party.journey)
        else:
            break
    if not party.journey:
        party.march.until = 0
    if is_crewed(scene) and not party.rest:
        # A ship that came in by night has kept its sleepers aboard.
        land_if_ashore(scene)


def resume(scene: GameScene) -> Card:
    party = scene.party
    began, is_waiting = party.minute, party.wait is not None
    is_staying = party.rest is not None and party.rest.kind == "extended"
    carry_on(scene)
    marches = [event for event in scene.events if isinstance(event, Marched)]
    by_day = distance_by_day(marches, scene.units.distance)
    if any(by_day.values()):
        card = _march_report(scene, marches, by_day)
        card.lines += [ASLEEP] if party.rest and not party.pending else []
    elif is_waiting and party.minute > began:
        card = Card(f"⏳ {duration(party.minute - began).capitalize()} later")
        if party.rest and not party.pending:
            card.lines.append(ASLEEP)
    elif party.dungeon and not scene.outcome:
        card = dungeon.panel(scene, party.dungeon)
    else:
        card = scene.outcome or Card("🧭 The party halts")
        card.menus = scene.game.resting.menus(scene)
        days = round((party.minute - began) / DAY)
        if is_staying and days > 1 and not party.rest:
            card.title = f"🌅 {days} days of rest"
    card.mood, card.steps = Mood.DANGER if party.pending else card.mood, True
    return card


def _march_report(scene: GameScene, marches: list[Marched], by_day: dict[int, float]) -> Card:
    party = scene.party
    by_hex, miles = scene.tables.roads.leg == "hex", round(sum(one.miles for one in marches), 1)
    kept = dict.fromkeys([march.pace for march in marches])
    first, *later = [scene.tables.paces[pace].name for pace in kept]
    distance = scene.units.distance.words(sum(by_day.values()))
    if by_hex and not miles % scene.grid.miles:
        distance = f"{counted(miles / scene.grid.miles, 'hex', 'hexes')}, {distance}"
    lines = _next_view(scene, marches[0].minute)
    if scene.slowed:
        factors = ", ".join(f"{why} ×{number(by)}" for why, by in scene.slowed.items())
        is_one_day = len(by_day) == 1
        lines.append(f"Speed: {factors}" if is_one_day else f"Speed along the way: {factors}")
    position = crossing(scene)
    done = position.progress if position else party.leg.progress
    if by_hex and not party.journey and done > ROUNDING:
        lines.append(f"The party is {percent(done)} of the way through this hex.")
    if party.leg.in_place:
        return Card("🔎 Exploring the hex", lines)
    title = f"🥾 {distance} · {listed([first, *map(str.lower, later)])} pace"
    if afloat := round(sum(scene.sailed.values()), 1):
        vessels = dict.fromkeys(item for craft in scene.sailed for item in craft.vessels)
        names = listed(scene.tables.gear[item].name.lower() for item in vessels)
        by = f"by {names}" if vessels else "adrift"
        icon, part = icon_of(next(iter(scene.sailed))), scene.units.distance(afloat)
        title = f"{icon} {distance} {by}" if afloat >= miles else f"{title}, {part} {by}"
    return Card(title, lines)


def _next_view(scene: GameScene, set_out: int) -> list[str]:
    """Never the one before. Where the land has no other, there is none."""
    party, night = scene.party, night_at(scene, set_out)
    views = night.views if night else views_here(scene)
    fresh = [at for at in range(len(views)) if at != party.last_view]
    party.last_view = pick(scene.die("view"), fresh) if fresh else None
    return [] if party.last_view is None else [views[party.last_view]]
