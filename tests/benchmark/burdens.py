"""The heaviest things that one table may ask for, and the campaigns in which to ask them."""

import asyncio
from contextlib import closing
from dataclasses import replace
from itertools import product

from bot.store.undo import DEPTH
from rules.world.maps.authoring.painting import MOST_AT_ONCE
from tests.benchmark.plans import finished
from tests.benchmark.stock import hex_key, painting, plains
from tests.docs.schemas import DOCS
from tests.loopback.gateway import until
from tests.whole.direct import Service, Upload, User

SERVER, CHANNEL, GM = 1, 100, 10
PARTIES = 20
SIDE = 100
TABLES, ROWS = 100, 10_000
PLAN_WATCHED = 10

_GM = User(GM, channel=CHANNEL, server=SERVER)


def party_of(size, system="nowhere-land", **scene):
    def stock(play):
        play.do(_GM, "campaign start", name="Heavy", system=system)
        play.do(_GM, "campaign settings", rule="encounters", value="none")
        for number in range(size):
            play.do(replace(_GM, id=GM + 1 + number), "character create", name=f"P{number}")
        if scene:
            play.do(_GM, "gm scene", **scene)

    return stock


def provisioned(size, **scene):
    def stock(play):
        party_of(size, **scene)(play)
        for item in ("food", "waterskin", "water", "fuel"):
            play.do(_GM, "supplies add", item=item, amount=5000)

    return stock


def deep_sleepers(play):
    provisioned(60)(play)
    for number in range(60):
        play.do(replace(_GM, id=GM + 1 + number), "party nights", mode="deep")


def long_dreamt(play):
    """Undo holds as many copies of the party as it can."""
    deep_sleepers(play)
    play.do(_GM, "travel", days=60)
    for _ in range(DEPTH):
        play.do(_GM, "supplies add", item="food", amount=1)


def many_tables(play):
    party_of(1)(play)
    rows = "\n".join(
        f"{row} Something found on the road, number {row}" for row in range(1, ROWS + 1)
    )
    for number in range(TABLES):
        play.do(_GM, "table import", file=Upload(f"finds {number}.txt", rows.encode()))


def known_world(play):
    """Every party has been told of every hex."""
    party_of(PARTIES + 3)(play)
    play.do(_GM, "map import", file=Upload("map.txt", plains(SIDE, SIDE)))
    for column, row in product((17, 50, 83), (13, 38, 63, 88)):
        play.do(_GM, "map reveal", hex=f"{column}.{row}", radius=30)
    for number in range(1, PARTIES):
        channel = User(CHANNEL + number)
        play.do(_GM, "party split", name=f"Band {number}", characters=f"P{number}", channel=channel)
    play.path.with_name("export").write_bytes(play.do(_GM, "campaign export").file)


def unknown_world(play):
    party_of(1)(play)
    play.do(_GM, "map import", file=Upload("map.txt", plains(SIDE, SIDE)))


def fine_world(play):
    unknown_world(play)
    for _ in range(SIDE * SIDE // MOST_AT_ONCE):
        play.do(_GM, "map paint", hexes="all", terrain="hills")
    play.do(_GM, "map scale", miles=1)
    play.do(_GM, "map place", hex="0101")
    play.do(_GM, "campaign settings", rule="encounters", value="none")


def picture_at_hand(play):
    """Near the limits of both hexes and pixels."""
    party_of(1)(play)
    play.path.with_name("picture").write_bytes(painting(SIDE, SIDE, radius=48))


def pictured_world(play):
    picture_at_hand(play)
    file = Upload("map.jpg", play.path.with_name("picture").read_bytes())
    shown = play.do(_GM, "map import", file=file, columns=SIDE, rows=SIDE)
    for label in ("It fits", "Use this map"):
        shown = play.press(_GM, shown[label])
    play.path.with_name("picture").write_bytes(painting(SIDE, SIDE, radius=46))


def build(stock, path):
    play = Service(path)
    with closing(play.db):
        stock(play)


async def _press(gm, reply, label):
    """A long reply has its buttons on a later message."""
    await until(lambda: label in reply.labels)
    return await gm.press(reply, label)


def asking(command, *presses, **options):
    async def act(gm, _):
        reply = await gm(command, **options)
        for label in presses:
            reply = reply if reply.refused else await _press(gm, reply, label)
        return [reply]

    return act


def planning(times, days=30):
    async def act(gm, _):
        """A plan is the same step over and over, for as long as it lasts."""
        plans = [asyncio.create_task(finished(gm("plan", days=days))) for _ in range(times)]
        done, left = await asyncio.wait(plans, timeout=PLAN_WATCHED)
        for plan in left:
            plan.cancel()
        return [plan.result() for plan in done]

    return act


def undoing(act):
    async def and_back(gm, folder):
        return [*await act(gm, folder), await gm("undo"), await gm("redo")]

    return and_back


async def resting(*_):
    await asyncio.sleep(2)
    return []


async def restoring(gm, folder):
    export = "campaign.json", (folder / "export").read_bytes()
    return [await gm.at(CHANNEL - 1)("campaign import", file=export)]


def importing_a_picture(*presses):
    async def act(gm, folder):
        file = "map.jpg", (folder / "picture").read_bytes()
        return await asking("map import", *presses, file=file, columns=SIDE, rows=SIDE)(gm, folder)

    return act


def erasing(button):
    async def act(gm, folder):
        return await asking("privacy erase", button)(gm.neighbour(id=GM + 1), folder)

    return act


_WAIT = asking("gm time", "Details", hours=1440)
_NEW_PICTURE = importing_a_picture("It fits", "Use this map")
_SAME_HEXES = importing_a_picture("It fits", "Change only the picture")
_PACK = "pack.yaml", (DOCS / "examples/glass-sea.yaml").read_bytes()

BURDENS = [
    (party_of(1), {"Nothing heavy, for comparison": resting}),
    (provisioned(6, add="toxic"), {"60 days in toxic air and its Details, 6 characters": _WAIT}),
    (provisioned(60, add="toxic"), {"The same, 60 characters": _WAIT}),
    (party_of(60, terrain="desert"), {"Waiting until they are dying in a desert": _WAIT}),
    (party_of(60, "wwn"), {"The same in Worlds Without Number": _WAIT}),
    (
        provisioned(60),
        {
            "`/travel days:60`, 60 characters": asking("travel", days=60),
            "30 days of extended rest, 60 characters": asking("rest", type="extended", days=30),
            "48 hours of `/hazard`, 60 characters": asking("hazard", kind="toxic air", hours=48),
        },
    ),
    (
        deep_sleepers,
        {"60 nights' dreams for 60, undone and redone": undoing(asking("travel", days=60))},
    ),
    (long_dreamt, {"Erasing one of them, names too": erasing("Erase for good, names too")}),
    (
        party_of(8, domain="frozen expanse"),
        {
            "The first 10 s of `/plan days:30`, 8 in the Frozen Expanse": planning(1),
            "Three such plans at once": planning(3),
        },
    ),
    (many_tables, {"`/table list`, 100 tables of 10,000 rows": asking("table list")}),
    (
        unknown_world,
        {
            "`/map reveal radius:30`, undone and redone": undoing(
                asking("map reveal", hex="50.50", radius=30)
            ),
            "`/map paint hexes:all` on 100×100, undone and redone": undoing(
                asking("map paint", hexes="all", terrain="forest")
            ),
            "`/map import`, a key of 2,500 hexes, undone and redone": undoing(
                asking("map import", file=("key.csv", hex_key(2500)))
            ),
            "The whole true map, 100×100": asking("map show", "The whole map", true=True),
        },
    ),
    (picture_at_hand, {"A picture of 100×100 hexes and 60 million pixels": _NEW_PICTURE}),
    (pictured_world, {"Changing only that picture, undone and redone": undoing(_SAME_HEXES)}),
    (
        fine_world,
        {
            "`/travel days:60` over 1-mile hexes": asking(
                "travel", direction="south-east", days=60
            ),
            "The first 10 s of `/plan days:3` there": planning(1, days=3),
        },
    ),
    (
        known_world,
        {
            "`/campaign export`, 20 parties who each know 100×100 hexes": asking("campaign export"),
            "`/campaign import` of that": restoring,
            "`/campaign delete` of that": asking("campaign delete", "Delete for good"),
            "Replacing its map": asking("map generate", "Replace the map", columns=SIDE, rows=SIDE),
            "`/party split` there, undone and redone": undoing(
                asking("party split", name="Scouts", characters="P0", channel=CHANNEL - 1)
            ),
            "`/party merge` there, undone and redone": undoing(
                asking("party merge", party="Band 1")
            ),
            "`/party share-map` there": asking("party share-map", party="Band 1"),
            "`/map show` there": asking("map show"),
            "All that a party knows, drawn": asking("map show", "All that we know"),
            "`/campaign homebrew` there": asking("campaign homebrew", file=_PACK),
            "`/privacy erase` there": erasing("Erase for good"),
        },
    ),
]
"""Each campaign, and what is asked in a fresh copy of it."""
