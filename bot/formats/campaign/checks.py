"""Holding an imported campaign to the limits that play keeps."""

from typing import Any

from pydantic import ValidationError

from bot.formats.limits import MOST_ROWS
from rules.core.campaign import Campaign, Dating, World
from rules.core.consistency import check_world
from rules.core.grid import Coord
from rules.core.names import LONGEST_NAME, fold
from rules.core.refusal import Refusal
from rules.core.roll_table import RollTable
from rules.core.scene import IDS_PER_ACTION
from rules.core.schema.calendar import IMPORTED, LAST_YEAR, LONGEST_YEAR
from rules.core.schema.tables import GameTables
from rules.core.state.character import Character
from rules.core.state.party import MOST_CHARACTERS, MOST_RETIRED, Party
from rules.engine.road.caches import MOST_AT_A_SITE, MOST_NOTES
from rules.party.goods.supplies import MOST_OF_AN_ITEM
from rules.party.parties import MOST_PARTIES
from rules.roll_tables.collection import MOST_TABLES, USES
from rules.roll_tables.rolling import possible_totals
from rules.world.calendar.almanac import kept_calendar
from rules.world.calendar.occasions import (
    MOST_IN_A_RECORD,
    MOST_OCCASIONS,
    every_occasion,
    record_of,
)
from rules.world.weather.basis import MOST_PAST, PAST, read_basis

_LONGEST_SEED = 100
_FULLEST_STORE = 10 * MOST_PARTIES * MOST_OF_AN_ITEM
"""Foraging, and parties that join, can take a store past what may be added by hand."""


def damaged(place: str, why: str) -> Refusal:
    return Refusal(f"That export is damaged at {place:.200}: {why:.200}. Nothing was imported.")


def check_campaign(tables: GameTables, campaign: Campaign, world: World, last_action: int) -> None:
    _check_header(tables, campaign)
    _check_calendars(tables, campaign.dating, world)
    _check_occasions(campaign, world, last_action)
    if not 1 <= len(world.parties) <= MOST_PARTIES:
        raise damaged("parties", f"a campaign has from 1 to {MOST_PARTIES}")
    for key, party in world.parties.items():
        _check_party(tables, key, party, last_action)
    _check_map(campaign, world)
    _check_caches(world)
    _check_picture(campaign, world)
    _check_weather(world)
    if len(world.tables) > MOST_TABLES:
        raise damaged("tables", f"a campaign can have {MOST_TABLES}")
    for key, table in world.tables.items():
        _check_table(key, table)
    check_world(tables, world)


def _check_header(tables: GameTables, campaign: Campaign) -> None:
    if not campaign.name.strip() or len(campaign.seed) > _LONGEST_SEED:
        raise damaged("campaign", "it needs a name, and its own seed")
    for key, value in campaign.house_rules.items():
        switch = tables.switches.get(key)
        if not (switch and switch.allows(value)):
            raise damaged(f"the house rule {key}", "this game has no such setting")
    for slot in campaign.stand_ins:
        if slot.partition("/")[0] not in USES:
            raise damaged(f"stand_ins › {slot}", "a table has no such use")


def _check_calendars(tables: GameTables, dating: Dating | None, world: World) -> None:
    for key, stored in world.calendars.items():
        if key not in (IMPORTED, dating and dating.calendar):
            raise damaged(f"the calendar {key}", "nothing uses it")
        try:
            kept_calendar(stored)
        except ValidationError as invalid:
            raise damaged(f"the calendar {key}", invalid.errors()[0]["msg"]) from None
    if dating and dating.calendar not in (world.calendars if dating.kept else tables.calendars):
        raise damaged("campaign › dating", f"there is no calendar called “{dating.calendar}”")
    if dating and abs(dating.first_day) > 2 * LAST_YEAR * LONGEST_YEAR:
        raise damaged("campaign › dating", "no calendar reaches that day")


def _check_occasions(campaign: Campaign, world: World, last_action: int) -> None:
    for key, record in world.occasions.items():
        if not 0 < len(record) <= MOST_IN_A_RECORD or any(record_of(one) != key for one in record):
            raise damaged(f"occasions › {key}", "they are not the events of that day")
    ids = [one.id for one in every_occasion(world)]
    if not len(ids) == len({*ids}) == campaign.occasion_count <= MOST_OCCASIONS:
        raise damaged("campaign › occasion_count", "that is not how many events it has")
    if ids and ids[-1] >= (last_action + 1) * IDS_PER_ACTION:
        raise damaged("occasions", "one is ahead of the log")


def _check_weather(world: World) -> None:
    for key, bases in world.weather_bases.items():
        if key != PAST or len(bases) > MOST_PAST:
            raise damaged("weather_bases", f"it is one list, of up to {MOST_PAST}")
        try:
            for past in bases:
                read_basis(past.basis)
        except ValidationError as invalid:
            raise damaged("weather_bases", invalid.errors()[0]["msg"]) from None


def _check_party(tables: GameTables, key: str, party: Party[Any], last_action: int) -> None:
    place, everyone = f"the party {party.name}", party.sheets
    ids = [party.id, *(who.id for who in everyone), *(decision.id for decision in party.pending)]
    # Ids are made from action numbers, so a later one would be given out again.
    if key != str(party.id) or not all(0 < one < (last_action + 1) * IDS_PER_ACTION for one in ids):
        raise damaged(place, "it is ahead of the log")
    if len(party.roster) > MOST_CHARACTERS:
        raise damaged(place, f"a party can have {MOST_CHARACTERS} members")
    if len(party.retired) > MOST_RETIRED:
        raise damaged(place, f"a party remembers up to {MOST_RETIRED} who have retired")
    if not all(one.name.strip() for one in (party, *everyone)):
        raise damaged(place, "a name is empty")
    _check_stores(place, party.stores)
    if len(party.caches) > MOST_NOTES:
        raise damaged(place, f"a party remembers up to {MOST_NOTES} caches")
    for note in party.caches:
        _check_stores(place, note.left.stores)
    for who in everyone:
        _check_scores(tables, who)


def _check_stores(place: str, stores: dict[str, float]) -> None:
    for item, amount in stores.items():
        if not (0 < len(item.strip()) <= LONGEST_NAME and amount <= _FULLEST_STORE):
            raise damaged(place, f"it cannot carry {amount:g} of “{item}”")


def _check_caches(world: World) -> None:
    for site, caches in world.caches.items():
        place = f"caches › {site}"
        if Coord.parse(site) and site not in world.hexes:
            raise damaged(place, "the map has no such hex")
        if not 0 < len(caches) <= MOST_AT_A_SITE:
            raise damaged(place, f"one place has from 1 to {MOST_AT_A_SITE}")
        for cache in caches:
            _check_stores(place, cache.stores)


def _check_scores(tables: GameTables, who: Character) -> None:
    if unknown := sorted(who.scores.keys() - tables.traits.keys()):
        raise damaged(who.name, f"this game has no score called “{unknown[0]}”")
    for key, trait in tables.traits.items():
        high = max(trait.high, who[trait.limit])
        if not trait.low <= who[key] <= high:
            raise damaged(who.name, f"{trait.name} runs from {trait.low} to {high}")


def _check_map(campaign: Campaign, world: World) -> None:
    coords = [coord for key in world.hexes if (coord := Coord.parse(key)) and str(coord) == key]
    if len(coords) < len(world.hexes):
        raise damaged("hexes", "one has no hex number")
    for key, land in world.hexes.items():
        if excess := land.overlong():
            raise damaged(f"hex {key}", f"it has {excess}")
    columns, rows = [coord.column for coord in coords], [coord.row for coord in coords]
    corners = ((min(columns), min(rows)), (max(columns), max(rows))) if coords else None
    if campaign.bounds != corners:
        raise damaged("campaign › bounds", "they are not the corners of the map")


def _check_picture(campaign: Campaign, world: World) -> None:
    if campaign.has_picture != bool(world.sheets):
        raise damaged("campaign › has_picture", "it does not agree with the sheets")
    if not world.sheets:
        return
    # Imported here, so that Pillow takes up memory in the worker alone.
    from bot.pictures.own_map.sheets import fault_in

    if fault := fault_in(world.sheets, campaign.grid.pointy):
        raise damaged("sheets", fault)


def _check_table(key: str, table: RollTable) -> None:
    place = f"the table {key}"
    if not key or key != fold(table.name) or len(table.name) > LONGEST_NAME:
        raise damaged(place, "its key does not spell its name")
    if len(table.rows) > MOST_ROWS:
        raise damaged(place, f"a table can have {MOST_ROWS:,} rows")
    try:
        possible_totals(table.formula)
    except Refusal as refusal:
        raise damaged(place, refusal.reason.removesuffix(".")) from None
