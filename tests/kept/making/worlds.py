"""A well-used campaign in each game: a pack, a map, tables, several parties and an open camp."""

from functools import partial

from tests.docs.schemas import DOCS
from tests.kept.making.recorder import named, with_luck
from tests.whole.direct import ANN, BO, CY, GM, STRANGER

GM_ROLE = 600_000_000_000_000_001
PACKS = {
    "any": (DOCS / "examples/lantern-and-rope.yaml").read_text("utf-8"),
    "nowhere-land": (DOCS / "examples/glass-sea.yaml").read_text("utf-8"),
    "wwn": """\
terrains:
  salt-pan: {name: Salt pan, dry: true, treeless: true, colour: "#eeeeee"}
weather:
  salt-wind: {name: Salt wind, icon: 🧂, murky: true, text: It cracks the lips.}
conditions:
  salt-blind: {name: Salt blind, hinders: [wis]}
gear:
  glow-moss: {name: Glow moss, burns: 12}
paces:
  normal: {name: Steady}
""",
}
HOMEBREW = {
    "nowhere-land": ("glass-flats", "glass-rain", "cut-feet", "smoked-lenses"),
    "wwn": ("salt-pan", "salt-wind", "salt-blind", "glow-moss"),
}
"""A terrain, a kind of weather, a condition and a piece of gear from each pack."""
MAP = "\n".join(
    [
        '0101 plain village "Oakrest"',
        "0102 plain",
        '0103 hill keep climate-cold "The Tor"',
        "0104 swamp",
        *(f"0{column}0{row} forest" for column in range(2, 6) for row in range(1, 7)),
        "0101-0102-0103 road",
        "0104-0204 river",
        '# wayfare 0103 {"sites": ["A dry well", "A gibbet"], "notes": "The steward is a spy."}',
    ]
)
DULL = "Survival 0, Forma 2, Anima 1, Umbra 1, Reverie 1"
TABLES = {
    "Wares": "1-2 salt\n3-4 amber\n5-6 eels",
    "Strangers": "1-3 A pedlar of [Wares]\n4-6 A pilgrim",
    "Rumours": "1 The ford has moved\n2 The Tor is empty",
}


def _furnish(seat, system):
    terrain, _, condition, gear = HOMEBREW[system]
    seat.rule("encounters", "none")
    seat.upload("campaign homebrew", "pack.yaml", PACKS[system])
    for name, rows in TABLES.items():
        seat.upload("table import", f"{name}.txt", rows)
    seat.gm("table use", name="Strangers", use="encounters", land="forest")
    seat.gm("table use", name="Wares", use="forage")
    seat.gm("table use", name="Rumours", use="players")
    seat.upload("map import", "map.txt", MAP)
    seat.gm("map edit", hex="0505", terrain=terrain, name="Glitter", notes="It hums at dusk.")
    seat.gm("map reveal", hex="0505")
    seat.gm("character create", name="Porter", kind="hireling")
    seat.gm("character create", name="Mule", kind="mount")
    for name in ("Cy", "Dee", "Edda", "Old Tam", "Wyn"):
        seat.gm("character create", name=name, player=CY)
    seat.gm("gm death", character="Old Tam")
    seat.do(CY, "character retire", character="Wyn")
    seat.do(ANN, "character edit", name="Annika")
    seat.do(ANN, "character edit", name="Ann the Grey")
    seat.upload("character import", "roster.csv", "name,kind\nFay,character\n")
    seat.adjust(condition, "+1", "Porter")
    seat.gm("supplies add", item=gear, amount=2)
    seat.gm("supplies add", item="Grandmother's kettle", amount=1)
    seat.gm("party orders", navigator="Bø", caller="Ann", leaders="caller", forage=True)
    seat.gm("weather set", kind="clear", hours=12)


def _wander_off(seat, system):
    """Cy loses the way in the forest, and Dee picks up a trail."""
    trackers, strays = seat.split("The Trackers", "Dee"), seat.split("The Strays", "Cy")
    strays.gm("travel", direction="south", miles=7)
    trackers.gm("gm time", hours=5)
    trackers.do(CY, "track", ground="soft", party="The Strays")
    trackers.do(CY, "weather predict")
    strays.gm("map place", hex="0402")
    if system == "nowhere-land":
        strays.gm("character edit", character="Cy", scores=DULL)
    strays.gm("gm time", hours=20, sleeping=True)
    pace = "hustling" if system == "wwn" else "normal"
    strays.gm("travel", direction="south", miles=19, pace=pace, push=True)
    return trackers, strays


def _is_astray(seats):
    _, trackers, strays = seats
    scene, trail = strays.context.scene, trackers.party.trail
    notebook = scene.world.notebooks.get(str(scene.party.id))
    return notebook and notebook.misplaced and trail and trail.leads and not trail.lost


def _begin(service, key, system, seed):
    seat = service.begin(key, system, seed=seed)
    _furnish(seat, system)
    return seat, *_wander_off(seat, system)


def salt_road(service):
    seat, trackers, _ = with_luck(
        service, partial(_begin, service, "salt-road", "nowhere-land"), _is_astray
    )
    seat.gm("map edit", hex="0504", domain="glass-sea")
    for rule, value in {"needs": "exploration", "dice": "plain", "drift-alert": "4"}.items():
        seat.rule(rule, value)
    seat.do(ANN, "character edit", scores="Survival 3, Forma 4")
    seat.gm("travel", direction="south", miles=6)
    seat.adjust("forma-wounds", 2, "Bø")
    seat.adjust("drift", 1, "Ann")
    seat.do(BO, "party nights", mode="light", watches=1, downtime="mapping", focus="forma")
    seat.do(ANN, "party nights", activity="tend-wounds", patient="Bø")
    seat.gm("weather set", kind="fog", hours=6)
    trackers.gm("weather set", kind="glass-rain", hours=2)
    screen = named(service.new_channel())
    trackers.gm("campaign staff", add_gm=STRANGER, gm_role=named(GM_ROLE), gm_channel=screen)
    trackers.gm("campaign staff", add_gm=BO)
    trackers.gm("campaign staff", remove_gm=BO)
    camp = seat.gm("camp", deadline=24.0)
    choices = seat.press(ANN, camp["Choose"])
    for label in ("Cook", "Meditate", "Ready"):
        seat.press(ANN, choices[label])
    seat.press(CY, seat.press(CY, camp["Choose"])["Scout"])
    return seat


def hexcrawl(service):
    seat, trackers, _ = with_luck(service, partial(_begin, service, "hexcrawl", "wwn"), _is_astray)
    seat.rule("stress-alert", "8")
    seat.do(ANN, "character edit", scores="Survive 2, Magic 1, Constitution 14")
    seat.do(BO, "party nights", activity="sentry")
    seat.adjust("hp", 2, "Ann")
    seat.adjust("stress", 3, "Bø")
    seat.gm("travel", direction="south", miles=6, pace="cautious")
    seat.do(BO, "forage")
    rested = seat.gm("rest", type="short")
    attuning = seat.press(ANN, rested["Attune to an item, or give one up"])
    seat.fill(ANN, attuning, item="A green spellbook")
    seat.press(ANN, rested["Translate a spell"])
    seat.gm("weather set", kind="salt-wind", hours=8)
    seat.gm("camp", deadline=24.0)
    trackers.gm("gm interrupt", hours=2)


def delve(service):
    """Underground by torchlight, just rested, with a player whose only character has died."""

    def play(seed):
        seat = service.begin("delve", "wwn", seed=seed)
        seat.do(CY, "character create", name="Cy")
        seat.gm("gm death", character="Cy")
        seat.adjust("hp", 3, "Bø")
        seat.ask(GM, "dungeon turn")
        seat.gm("dungeon enter", name="The Undercroft")
        rested = seat.gm("rest", type="short", mode="with-a-sentry")
        if not seat.party.pending:
            service.press(seat.here(BO), rested["Attune to an item, or give one up"])
            seat.gm("dungeon light")
        return seat

    with_luck(service, play, lambda seat: not seat.party.pending)
