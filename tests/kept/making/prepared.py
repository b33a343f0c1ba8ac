"""What a GM prepares: a picture for a map, its key, a calendar, and a game of their own."""

from bot.store import panels, pings
from tests.calendar_files import as_bytes, note, simple_export
from tests.kept.making.worlds import PACKS
from tests.map_pictures import HexPicture, saved
from tests.whole.direct import ANN, BO, CY, GM, Upload

KEY = """\
Hex,Name,Read aloud,Notes,Rumour,Stop
0302,Bandit toll,A rope bars the road.,Six bandits want 5 gp a head.,Nobody passes free.,always
0103,Old Ford,,Leeches.,The ford has moved.,
"""
EVENTS = [
    {"text": "The ransom is due", "when": "20 May 1495 14:00", "deadline": True},
    {"text": "The cult meets", "when": "full moon", "repeat": "moon", "secret": True},
    {"text": "Market", "when": "18 May", "repeat": "weekly"},
    {"text": "Rent", "when": "28 May", "repeat": "monthly"},
    {"text": "Founders' Day", "when": "1 June", "repeat": "yearly"},
]
FEAST = note("Eel Feast", month=1, day=2, repeats=3, content="Bring a bucket.")
PANEL = 870_000_000_000_000_001


def _offer_picture(seat, columns):
    picture = Upload("map.png", saved(HexPicture(columns, 3, radius=16).image()))
    return seat.gm("map import", file=picture, columns=columns, rows=3)


def _press_on(seat, shown, *labels):
    for label in labels:
        shown = seat.press(GM, shown[label])
    return shown


def _begin(service, key, system):
    seat = service.begin(key, system)
    seat.rule("encounters", "none")
    seat.rule("navigation", "off")
    return seat


def pictured(service):
    """One picture is the map, with a key. Another is half way through its import."""
    seat = _begin(service, "pictured", "5e")
    seat.gm("supplies cache", item="torch", amount=2)
    _press_on(seat, _offer_picture(seat, 3), "It fits", "Use this map")
    _press_on(seat, _offer_picture(seat, 3), "It fits", "Change only the picture")
    seat.gm("map paint", hexes="all", terrain="plains")
    seat.gm("map paint", hexes="0301 0303", line="river")
    seat.gm("map paint", hexes="0302", line="reverse-river")
    seat.upload("map import", "key.csv", KEY)
    seat.gm("map place", hex="0302")
    seat.gm("map reveal", hex="0103", rumour="The ford has moved.")
    seat.do(ANN, "note", text="Good water under the bridge", hex="here")
    seat.gm("supplies add", item="Bell", amount=1, weight="9 lb", price="50 gp")
    for item in ("Bell", "gp", "food"):
        seat.gm("supplies cache", item=item, amount=1)
    seat.gm("supplies add", item="rowboat", amount=1)
    seat.upload("map import", "key.csv", "Hex,Notes\n0302,Seven bandits now.")
    _press_on(seat, _offer_picture(seat, 4), "➡️", "It fits")


def dated(service):
    """Days lived under three calendars, with every kind of event."""
    seat = _begin(service, "dated", "any")
    seat.gm("calendar add", text="The tax man", when="in 90 days")
    seat.gm("gm time", hours=24, sleeping=True)
    seat.gm("calendar import", file=Upload("calendar.json", as_bytes(simple_export([FEAST]))))
    seat.gm("gm time", hours=24, sleeping=True)
    seat.gm("calendar use", name="gregorian", date="12 May 1495")
    for event in EVENTS:
        seat.gm("calendar add", **event)
    seat.gm("calendar show", secrets=True)
    seat.gm("weather set", temperature="15 C", days=2, only_here=True)


def open_table(service):
    """A bench, a retirement, a note and a recap, and a camp whose players have been pinged."""
    seat = _begin(service, "open-table", "5e")
    for name in ("Cy", "Dee", "Edda"):
        seat.do(CY, "character create", name=name)
    seat.fill(CY, seat.do(CY, "dream anchors", character="Dee"), home="The lock house")
    seat.gm("party orders", pace="slow")
    seat.do(ANN, "note", text="We killed the abbot")
    seat.do(ANN, "recap")
    seat.gm("gm time", hours=2)
    seat.do(CY, "character bench", character="Cy")
    for name in ("Dee", "Edda"):
        seat.do(CY, "character retire", character=name)
    seat.gm("character retire", bring_back="Edda")
    seat.gm("character edit", character="Edda", player=BO)
    seat.gm("camp", deadline=24.0)
    # As the client does once it knows which message shows the camp.
    for keep in (panels.note, pings.note_message):
        keep(service.db, seat.context.party_key, (seat.channel, PANEL))
    service.let_pass(minutes=5)


def defined(service):
    seat = _begin(service, "defined", "any")
    seat.upload("campaign homebrew", "pack.yaml", PACKS["any"])
    seat.do(ANN, "character edit", scores="Brawn 13, Wits 8, Woodcraft 1")
    seat.do(ANN, "check", test="brawn")
    seat.gm("map generate", seed="kept", columns=5, rows=5)
    seat.gm("map scale", km=10)
    seat.rule("units", "metric")
    seat.rule("rolls", "players")
    seat.do(ANN, "forage")
