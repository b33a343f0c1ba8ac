"""A campaign stopped at each kind of decision, in each game."""

from tests.whole.direct import ANN, GM


def _hazard(kind, **options):
    return lambda seat: seat.gm("hazard", kind=kind, **options)


def _two_in_quicksand(seat):
    seat.gm("character create", name="Porter", kind="hireling")
    sinking = seat.gm("hazard", kind="quicksand", character="Ann")
    seat.press(GM, sinking["Pull them out"])


def _frostbite(seat):
    seat.gm("hazard", kind="cold", character="Ann", target=30)


def _thirst(seat):
    seat.rule("encounters", "none")
    seat.adjust("water", 0)
    seat.adjust("thirst", 4, "Ann")
    seat.gm("gm time", hours=96, sleeping=True)


def _alarm_in_a_stay(seat):
    seat.gm("gm interrupt", hours=3)
    seat.gm("rest", type="extended", days=3, mode="light")


def _busy_road(seat):
    seat.rule("encounters", "common")
    seat.gm("travel", days=3)


def _no_food(seat):
    seat.adjust("food", 0)
    seat.gm("travel", days=2)


def _deadly_land(seat):
    seat.gm("gm scene", terrain="tundra")
    seat.gm("travel", days=2)


def _restless_land(seat):
    seat.gm("gm scene", domain="the-null")
    seat.gm("travel", days=1)


def _rockfall(seat):
    seat.adjust("hp", 1, "Ann")
    seat.gm("hazard", kind="rockfall", character="Ann")


def _underground(seat):
    seat.gm("dungeon enter", name="The Undercroft")
    seat.gm("supplies add", item="lantern-oil", amount=2)
    seat.gm("dungeon light", source="lantern-oil")


def _wanderer(seat):
    _underground(seat)
    seat.gm("rest", type="short", mode="with-a-sentry")


def _stopped_at(kind, *, during="", waiting=1):
    """`during` is what the party is in the middle of."""

    def is_wanted(seat):
        party = seat.party
        first = party.pending[0] if len(party.pending) >= waiting else None
        return first and first.kind == kind and (not during or getattr(party, during))

    return is_wanted


def _freezing(seat):
    seat.rule("encounters", "none")
    seat.gm("weather set", temperature="-40 C", days=2)
    seat.gm("gm time", hours=24)


def _laid_low(seat):
    seat.gm("gm scene", domain="the-null")
    for name in ("Ann", "Bø"):
        seat.adjust("exhaustion", 5, name)
    for _ in range(3):
        answers = [one for one in seat.ask(GM, "travel").controls if one.label == "Continue"]
        if answers:
            seat.press(GM, answers[0])


def _overloaded(seat):
    seat.gm("supplies add", item="Bell", amount=1, weight="400 lb", price="50 gp")
    seat.gm("travel")


def _on_a_map(seat):
    seat.rule("encounters", "none")
    seat.rule("navigation", "off")
    seat.upload("map import", "map.txt", "0101 hill\n0102 grass\n0103 grass\n0103-0101 river")
    seat.gm("map place", hex="0101")


def _keyed_hex(seat):
    _on_a_map(seat)
    seat.gm("map edit", hex="0102", arrival="A rope bars the road.", notes="Six bandits.")
    seat.gm("travel", direction="south", days=2)


def _cache_on_the_way(seat):
    _on_a_map(seat)
    seat.gm("map place", hex="0102")
    seat.gm("supplies cache", item="food", amount=2)
    seat.gm("map place", hex="0101")
    seat.gm("travel", direction="south", days=2)


def _boat_on_land(seat):
    seat.gm("supplies add", item="keelboat", amount=1)
    seat.gm("travel")


def _deadline(seat):
    seat.gm("calendar add", text="The ransom is due", when="tomorrow", deadline=True)
    seat.gm("gm time", hours=48, sleeping=True)


def _own_dice(seat):
    """One total is in, and the rest are awaited until a deadline."""
    seat.rule("rolls", "players")
    seat.rule("roll-deadline", "24")
    asked = seat.gm("travel", pace="fast", days=2)
    seat.fill(ANN, seat.press(ANN, asked["Enter roll"]), totals="13")


def _own_errand(seat):
    seat.gm("gm scene", terrain="desert")
    seat.adjust("hunger", 3, "Ann")
    seat.do(ANN, "forage")


PAUSES = {
    "nowhere-land": {
        "quicksand": (_two_in_quicksand, _stopped_at("quicksand", waiting=2)),
        "ice": (_hazard("thin-ice", character="Ann"), _stopped_at("ice")),
        "snare": (_hazard("vines", character="Ann"), _stopped_at("snare")),
        "cliff": (_hazard("cliff", feet=40), _stopped_at("cliff")),
        "fall": (_hazard("fall", character="Ann", feet=20), _stopped_at("fall")),
        "digit": (_frostbite, _stopped_at("digit")),
        "death": (_thirst, _stopped_at("dying")),
        "night-in-a-stay": (_alarm_in_a_stay, _stopped_at("disturbance", during="stay")),
        "deadly-land": (_deadly_land, _stopped_at("unprotected")),
        "restless-land": (_restless_land, _stopped_at("relentless")),
        "stranded": (_laid_low, _stopped_at("stranded")),
        "rolls": (_own_dice, _stopped_at("rolls", during="given")),
    },
    "wwn": {
        "death": (_rockfall, _stopped_at("mortal-wound")),
        "night-on-the-road": (_busy_road, _stopped_at("disturbance", during="journey")),
        "wanderer": (_wanderer, _stopped_at("wanderer", during="rest")),
    },
    "5e": {
        "caught-out": (_freezing, _stopped_at("caught-out")),
        "overloaded": (_overloaded, _stopped_at("overloaded")),
        "mooring": (_boat_on_land, _stopped_at("mooring")),
        "no-food": (_no_food, _stopped_at("shortage")),
    },
    "any": {
        "keyed-hex": (_keyed_hex, _stopped_at("hex")),
        "cache": (_cache_on_the_way, _stopped_at("cache")),
        "deadline": (_deadline, _stopped_at("occasion", during="wait")),
        "errand": (_own_errand, _stopped_at("errand-rolls")),
    },
}


def pause_everywhere(service):
    service.begin_each(PAUSES)
