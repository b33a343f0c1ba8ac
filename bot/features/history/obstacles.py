"""What can stand in the way of an undo or a redo, and how to clear it."""

from bot.requests.context import PartyContext
from bot.store import log, maps, undo
from bot.store.record_set import Change, adapter
from bot.store.records import OF_THE_LAND, PARTIES, keys_to_check, kind_of
from rules.core.campaign import PastBasis, SetWeather
from rules.core.consistency import Record
from rules.core.linked import linked
from rules.core.refusal import Refusal
from rules.engine.game import GameScene
from rules.roll_tables.collection import referrers
from rules.world.weather.basis import bases_in_turn, first_difference, known_to
from rules.world.weather.periods import period_of


def why_in_the_way(
    context: PartyContext, obstacle: undo.InTheWay, parties: dict[str, str], *, steps: int
) -> str:
    db, campaign = context.db, context.campaign
    needed = log.find(db, campaign, obstacle.needed)
    entry = needed if needed and needed.undone else log.find(db, campaign, obstacle.number)
    if not entry:
        return "A later change is in the way."
    party = parties.get(f"#{entry.party}")
    title = f"“{entry.title}” in {party}" if party else f"“{entry.title}”"
    can_be_swapped = entry.number in undo.stack(db, campaign, entry.party, undone=entry.undone)
    if entry.undone and not can_be_swapped:
        return f"That came after {title}, which can no longer be redone. Give the command again."
    if not party and steps > 1:
        return f"{title} is in the way. Take them one at a time."
    if not (party and can_be_swapped) or entry.party == context.scene.party.id:
        return f"{title} is in the way."
    if entry.undone:
        return linked("{} is in the way. Bring it back first, with /redo in their channel.", title)
    return linked("{} is in the way. Take it back first, with /undo in their channel.", title)


def check_is_of_this_map(context: PartyContext, step: list[Change]) -> None:
    """A map that is out of use must come back as it was left, since nothing checks it meanwhile."""
    if maps.is_another_changed(context.db, context.campaign, step):
        raise Refusal(
            "That was done on a map that is not in use. Take the change of map back first."
        )


def land_to_check(after: PartyContext, changes: list[Change]) -> set[Record]:
    """What was swapped of the land, as it now stands."""
    records: set[Record] = set()
    for base in OF_THE_LAND:
        shelf, kind = after.records.by_kind[base], kind_of(base, after.scene.campaign.map)
        shelf.read_ahead(keys := {one.key for one in changes if one.kind == kind})
        for key in keys:
            records.update((base, one) for one in keys_to_check(base, key, shelf.image(key).state))
    return records


def removed(after: PartyContext, changes: list[Change], kind: str) -> set[str]:
    records = after.records.by_kind[kind]
    return {one.key for one in changes if one.kind == kind and not records.image(one.key).state}


def later_parties(context: PartyContext, number: int) -> dict[int, int]:
    """The others that have played since that action, each with its latest."""
    own, latest = context.scene.party.id, undo.latest_by_party(context.db, context.campaign)
    return {party: last for party, last in latest.items() if party != own and last > number}


def check_parties(
    before: GameScene, after: PartyContext, changes: list[Change], later: dict[int, int]
) -> None:
    """A party's later play rests on the party itself and on the map, even if it changed neither."""
    gone = {*map(int, removed(after, changes, PARTIES))}
    is_another_map = before.campaign.map != after.scene.campaign.map
    for party, latest in later.items():
        if is_another_map or party in gone:
            raise undo.InTheWay(latest)


def check_weather(
    bases: list[PastBasis], after: PartyContext, changes: list[Change], later: dict[int, int]
) -> None:
    """Weather that another party has since lived through, or been told of, must stay as it was."""
    scene = after.scene
    differs_from = first_difference(bases, bases_in_turn(scene), period_of(scene.party.minute))
    orders = _weather_orders_swapped(scene, changes)
    for key, latest in later.items():
        party = scene.world.parties.get(str(key))
        if not party or party.id == scene.party.id:
            continue
        has_lived_one = any(one.reaches(party.id) and one.start < party.minute for one in orders)
        if has_lived_one or known_to(party) > differs_from:
            raise undo.InTheWay(latest)


def _weather_orders_swapped(scene: GameScene, changes: list[Change]) -> set[SetWeather]:
    orders: set[SetWeather] = set()
    for change in changes:
        if change.kind == "weather":
            before = adapter(list[SetWeather]).validate_json(change.other.state or "[]")
            orders |= {*before} ^ {*scene.world.weather.get(change.key, ())}
    return orders


def check_tables(after: PartyContext, changes: list[Change], number: int) -> None:
    outlines = after.records.by_kind["table_outlines"]
    for table in removed(after, changes, "tables"):
        if table in after.scene.campaign.stand_ins.values():
            raise Refusal(linked("That table has since been put to use. /table list shows where."))
        for caller in referrers(after.scene.world, table):
            if (written := outlines.image(caller).version) > number:
                raise undo.InTheWay(written)
