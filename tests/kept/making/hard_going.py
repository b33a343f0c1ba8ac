"""Parties caught in the middle of things, which fill the corners of each game's saved state."""

from bot.store import dreams
from tests.kept.making.worlds import MAP
from tests.whole.direct import ANN, BO, CY, GM


def _settled_in(seat):
    """Well into a warded night in a domain, with something learnt from the nights before."""
    seat.rule("encounters", "none")
    seat.do(CY, "character create", name="Cy")
    seat.gm("gm scene", domain="verdant-tangle")
    seat.gm("supplies add", item="warding-kit", amount=1)
    seat.adjust("drift", 2, "Ann")
    seat.do(ANN, "party nights", downtime="species", focus="anima")
    seat.do(BO, "party nights", mode="light", watches=2, downtime="mapping", activity="cook")
    seat.do(CY, "party nights", downtime="train")
    seat.gm("weather set", kind="clear", hours=12)
    seat.ask(GM, "rest")
    seat.ask(GM, "rest", type="short")
    seat.do(CY, "party nights", activity="stand-watch")
    camp = seat.ask(GM, "camp")
    for control in camp.controls:
        if control.payload == 'Improve["wards"':
            seat.press(GM, control)
    seat.gm("gm interrupt", hours=3)
    seat.ask(GM, "rest")


def _has_learnt(seat):
    party = seat.party
    ann, bo, _ = party.characters
    return party.rest and party.camp.wards and ann.species and bo.maps


def _snowed_in(seat):
    """Hungry in a lean-to, with the cold at work, and melting ice for water."""
    seat.rule("encounters", "none")
    seat.gm("gm scene", terrain="tundra")
    seat.gm("gm outfit")
    seat.adjust("tent", 0)
    seat.press(BO, seat.ask(GM, "rest", mode="deep")["Build shelter"])
    seat.adjust("water", 1)
    seat.ask(ANN, "forage", **{"for": "water"})
    seat.adjust("cold-weather-gear", 0)
    seat.adjust("hunger", 4, "Ann")
    seat.ask(ANN, "supplies use", item="food", amount=1, character="Ann")
    seat.ask(GM, "gm time", hours=0.5)
    seat.ask(BO, "track", age="ancient", ground="hard")


def _is_snowed_in(seat):
    party = seat.party
    return party.lean_to and party.trail and party.trail.lost and not party.pending


def _on_the_map(seat):
    seat.upload("map import", "map.txt", MAP)
    seat.gm("map reveal", hex="0303", radius=5)


def _forced_march(seat):
    """Stopped on the way to a far hex, with no food left."""
    _on_the_map(seat)
    seat.rule("encounters", "common")
    seat.adjust("food", 0)
    short = seat.gm("travel", to="0506", push=True)
    for control in short.controls:
        if control.label == "Forage as we go":
            seat.press(GM, control)


def _is_on_its_way(seat):
    party = seat.party
    return party.pending and party.journey and party.position.route and party.miles


def _deep_dream(seat):
    seat.adjust("drift", 2, "Ann")
    seat.gm("weather set", kind="clear", hours=12)
    seat.ask(GM, "rest", mode="deep")
    seat.gm("gm scene", terrain="swamp")
    seat.ask(GM, "gm outfit")
    seat.ask(GM, "travel", days=1, pace="fast")


def _has_toiled(seat):
    party, dreamt = seat.party, dreams.of_campaign(seat.service.db, seat.context.campaign)
    return any(dream.deep for dream in dreamt) and party.march.tested and party.toil_owed


def _scouted(seat):
    """A night's scouting shows the hexes around, on a map of pointy tops."""
    seat.rule("encounters", "none")
    seat.upload("map import", "map.txt", "0101 forest\n0201 forest\n0102 swamp\noption horizontal")
    seat.do(ANN, "party nights", activity="scout")
    seat.ask(GM, "rest")


def _has_scouted(seat):
    return any(one.how == "scouted" for one in seat.context.scene.world.sightings.values())


def _dry_night(seat):
    seat.gm("gm scene", terrain="desert")
    seat.adjust("food", 0)
    seat.gm("rest")


def _combing(seat):
    _on_the_map(seat)
    seat.gm("map place", hex="0303")
    seat.rule("encounters", "common")
    seat.gm("travel", to="0303", pace="cautious")


def _worn_out(seat):
    """Sleepless and hustled into Stress, with foraged food that will spoil."""
    seat.rule("encounters", "none")
    seat.do(BO, "forage")
    seat.gm("gm time", hours=24)
    seat.gm("travel", days=1, pace="hustling", watches=3)


def _careful_camp(seat):
    seat.rule("encounters", "none")
    seat.gm("gm scene", terrain="desert")
    seat.adjust("tent", 0)
    seat.gm("travel", days=1, pace="cautious")
    choices = seat.press(ANN, seat.gm("camp")["Choose"])
    seat.press(ANN, choices["Careful going found shelter"])


STORIES = {
    "nowhere-land": {
        "settled-in": (_settled_in, _has_learnt),
        "snowed-in": (_snowed_in, _is_snowed_in),
        "scouted": (_scouted, _has_scouted),
        "deep-dream": (_deep_dream, _has_toiled),
    },
    "wwn": {
        "dry-night": (_dry_night, lambda seat: seat.party.skins_low),
        "forced-march": (_forced_march, _is_on_its_way),
        "combing": (_combing, lambda seat: seat.party.leg.in_place),
        "worn-out": (_worn_out, lambda seat: seat.party.perishable and seat.party.strained),
        "careful-camp": (_careful_camp, lambda seat: seat.party.camp.chosen_need),
    },
}


def go_the_hard_way(service):
    service.begin_each(STORIES)
