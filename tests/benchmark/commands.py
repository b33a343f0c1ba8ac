"""Commands, buttons and autocomplete on the real process, each beside the floor's one command."""

import asyncio
from collections import defaultdict
from statistics import median

from rules.games.registry import GAMES
from tests.benchmark.goals import EVERYDAY, TRAVEL, TRAVEL_ON_A_MAP
from tests.benchmark.sheet import RATIOS, against, heading
from tests.benchmark.stock import PARTY, hex_key, noted_calendar, plains

TABLES = 40
TIMED = set()
"""The commands that have a sample."""
_COMMAND, _SUBCOMMANDS = 2, (1, 2)


class Stopwatch:
    """Every sample is followed by one of the floor, so that both see the same machine."""

    def __init__(self, floor):
        self._floor, self._samples, self._goals = floor.person(), defaultdict(list), {}

    async def __call__(self, name, act, goal=EVERYDAY):
        await settle()
        reply = await act
        if not reply.refused:
            await settle()
            self._samples[name].append((reply.seconds, (await self._floor("nothing")).seconds))
            self._goals[name] = goal
            if reply.event["type"] == _COMMAND:
                TIMED.add(full_name(reply.event["data"]))
        return reply

    async def level(self):
        """After untimed work the bot's caches are warm, which would flatter the next sample."""
        await settle()
        await self._floor("nothing")

    def report(self, title):
        heading(title, *RATIOS)
        for name, samples in self._samples.items():
            ours, floor = zip(*samples, strict=True)
            against(name, median(ours), median(floor), self._goals[name], where=title)


def full_name(command):
    below = [one for one in command.get("options", ()) if one["type"] in _SUBCOMMANDS]
    return " ".join([command["name"], *map(full_name, below)])


async def settle():
    """Let the last reply's follow-ups and letters go out."""
    await asyncio.sleep(0.004)


async def new_campaign(gateway, system="nowhere-land", names=PARTY):
    gm = gateway.person()
    await gm("campaign start", name="Benchmark", system=system)
    players = [gm.neighbour() for _ in names]
    for player, name in zip(players, names, strict=True):
        await player("character create", name=name)
        await player("dream delivery", where="dm")
    return gm, players[0]


async def unpaused(gm, reply):
    """Answer whatever the road has thrown up."""
    while "Waiting on" in reply.text and "⏸" in reply.text:
        reply = await gm.press(reply, "Continue" if "Continue" in reply.labels else reply.labels[0])
    return reply


def commands_of(person, watch):
    async def command(name, /, goal=EVERYDAY, **options):
        shown = " ".join([f"/{name}", *(f"{key}:{value}" for key, value in options.items())])
        return await watch(f"`{shown}`", person(name, **options), goal)

    return command


async def answered(player, watch, reply):
    """Whether the game asked how a check went."""
    if is_asked := "Made it" in reply.labels:
        await watch("Button: Made it", player.press(reply, "Made it"))
    return is_asked


async def play_every_game(gm, ann, watch):
    as_gm, as_ann = commands_of(gm, watch), commands_of(ann, watch)
    await watch.level()
    await unpaused(gm, await as_gm("travel", goal=TRAVEL))
    await as_gm("undo")
    await unpaused(gm, await as_gm("redo"))
    board = await as_ann("party show")
    is_asked = await answered(ann, watch, await watch("Button: Forage", ann.press(board, "Forage")))
    for name in ("weather now", "weather predict", "supplies show", "character show"):
        await as_ann(name)
    if not is_asked:
        await as_ann("check")
    await answered(ann, watch, await as_ann("forage"))
    await answered(ann, watch, await as_ann("track", age="fresh"))
    await as_gm("supplies add", item="food", amount=2)
    await as_ann("supplies cache", item="food", amount=2)
    await as_ann("supplies cache", take=True)
    await as_ann("roll", dice="4d6kh3+2")
    await as_ann("rules", topic="travel")
    await as_ann("help")
    await as_ann("note", text="We killed the abbot")
    await as_ann("log")
    await as_ann("recap")
    await as_gm("recap", secrets=True)
    await unpaused(gm, await as_gm("rest", type="short"))
    await as_gm("gm time", hours=1)
    await as_gm("gm adjust", what="food", amount="+1")
    await as_gm("gm scene", terrain="plains")
    await as_gm("weather set", kind="clear")
    await as_gm("dream send", character="Ann", text="Salt.")
    await as_gm("calendar add", text="Tax", when="in 30 days", deadline=True)
    await watch("Autocomplete: an event", gm.autocomplete("calendar remove", "event", "t"))
    await as_gm("calendar remove", event="Tax")
    await watch("Autocomplete: a character", ann.autocomplete("check", "character", "a"))
    await watch("Autocomplete: a rule", ann.autocomplete("rules", "topic", "ca"))
    await watch("Form: open Edit", ann("character edit"))


async def play_nowhere_land(gm, ann, watch):
    as_gm = commands_of(gm, watch)
    await play_every_game(gm, ann, watch)
    await as_gm("hazard", kind="insects")
    panel = await as_gm("camp")
    menus = await watch("Button: Choose", ann.press(panel, "Choose"))
    await watch("Menu: a camp choice", ann.press(menus, "Scout"))
    await watch("Button: Ready", ann.press(menus, "Ready"))
    morning = await unpaused(gm, await as_gm("rest", mode="deep"))
    if "Details" in morning.labels:
        await watch("Button: Details", ann.press(morning, "Details"))
    await commands_of(ann, watch)("dream journal")
    # How the night went decides what is offered.
    if "Travel" in (board := await gm("party show")).labels:
        await unpaused(gm, await watch("Button: Travel", gm.press(board, "Travel")))
    await unpaused(gm, await as_gm("rest"))
    await unpaused(gm, await as_gm("travel", goal=None, days=3))


async def play_wwn(gm, ann, watch):
    as_gm = commands_of(gm, watch)
    await play_every_game(gm, ann, watch)
    await as_gm("camp")
    await unpaused(gm, await as_gm("rest"))
    await unpaused(gm, await as_gm("travel", pace="cautious"))
    panel = await as_gm("dungeon enter")
    await watch("Button: Next turn", gm.press(panel, "Next turn"))


async def play_plainly(gm, ann, watch):
    as_gm = commands_of(gm, watch)
    await play_every_game(gm, ann, watch)
    panel = await as_gm("camp")
    await watch("Button: Choose", ann.press(panel, "Choose"))
    await watch("Button: Ready", ann.press(panel, "Ready"))
    await unpaused(gm, await as_gm("rest"))
    await unpaused(gm, await as_gm("travel", goal=None, days=3))
    panel = await as_gm("dungeon enter")
    await watch("Button: Next turn", gm.press(panel, "Next turn"))


async def play_own_dice(gateway, watch):
    gm, ann = await new_campaign(gateway, "5e")
    await gm("campaign settings", rule="rolls", value="players")
    call = await watch("`/travel` in 5E, as far as the players' rolls", gm("travel"))
    await watch("Button: Roll for me", ann.press(call, "Roll for me"))
    await gm("dream thread", character="Ann", begin="Second Helpings")
    await gm("dream send", character="Ann")
    await watch("Button: a choice in a dream", ann.press(await ann("dream journal"), "Sit down"))


async def play_by_post(gateway, watch):
    gm, ann = await new_campaign(gateway, "5e")
    await gm("party orders", pace="slow", forage=True)
    await unpaused(gm, await watch("`/travel`, on standing orders", gm("travel")))
    panel = await watch("`/camp`, with four pings to schedule", gm("camp", deadline=24))
    menus = await ann.press(panel, "Choose")
    await watch("Menu: a spell, with pings to put off", ann.press(menus, "Goodberry"))


async def play_laden(gateway, watch):
    gm, ann = await new_campaign(gateway, "5e")
    await commands_of(ann, watch)("supplies add", item="Bell", amount=1, weight="900 lb")
    halt = await watch("`/travel`, as far as the warning of overload", gm("travel"))
    await unpaused(gm, await watch("Button: Cache that and go on", gm.press(halt, halt.labels[0])))
    await gm("gm scene", terrain="urban")
    await gm("gm adjust", what="food", amount="0")
    bill = await watch("Button: Restock, with load", ann.press(await ann("party show"), "Restock"))
    await watch("Button: Pay", ann.press(bill, bill.labels[0]))


async def play_dated(gateway, watch):
    gm, ann = await new_campaign(gateway)
    as_gm = commands_of(gm, watch)
    await as_gm("calendar use", name="gregorian")
    await as_gm("calendar set", date="March 3rd, 1495")
    await watch("Autocomplete: a date", gm.autocomplete("calendar set", "date", "3 ma"))
    month = await watch("`/calendar show`", ann("calendar show"), None)
    await watch("Button: the next month", ann.press(month, "April ▶"), None)


async def play_keyed(gateway, watch):
    gm, ann = await new_campaign(gateway)
    await gm("campaign settings", rule="encounters", value="none")
    await gm("map import", file=("map.txt", plains(30, 20)))
    await watch("`/map import`, a key of 50", gm("map import", file=("key.csv", hex_key(50))), None)
    await gm("map place", hex="0210")
    await watch("`/map edit`, arrival", gm("map edit", hex="0211", arrival="A cairn."))
    await watch("`/map reveal`, with a rumour", gm("map reveal", hex="0215", rumour="It glows."))
    march = await watch("`/travel`, to a keyed hex", gm("travel", to="0211"), TRAVEL_ON_A_MAP)
    await unpaused(gm, march)
    await watch("Button: Rumours", ann.press(await ann("map show"), "Rumours"))


async def play_long(gateway, watch):
    gm, ann = await new_campaign(gateway)
    await gm("campaign settings", rule="encounters", value="none")
    await gm("campaign settings", rule="needs", value="off")
    await gm("map import", file=("map.txt", plains(30, 20)))
    await watch("`/note`, on a hex", ann("note", text="Good water", hex="here"))
    for day in range(1, 61):
        await unpaused(gm, await gm("travel", direction=("north", "south")[day // 2 % 2]))
        if day in (16, 60):
            await watch.level()
            await watch(f"`/recap`, after {day} marches", ann("recap"))


OWN_EVENINGS = {"nowhere-land": play_nowhere_land, "wwn": play_wwn}


async def play_large(gateway, watch):
    gm, _ = await new_campaign(gateway, names=[f"Traveller {n}" for n in range(30)])
    await gm("campaign settings", rule="encounters", value="none")
    for item, amount in (("food", 1000), ("waterskin", 1000), ("water", 1000), ("fuel", 30)):
        await gm("supplies add", item=item, amount=amount)
    await watch("`/party show`, 30 characters", gm("party show"), None)
    await watch("`/travel`, 30 characters", gm("travel"), None)
    await watch("`/travel days:30`, 30 characters", gm("travel", days=30), None)
    gm, _ = await new_campaign(gateway)
    table = ("finds.txt", b"1-3 Nuts\n4-6 Berries")
    await watch("`/table import`", gm("table import", file=table), None)
    await watch("`/table roll`", gm("table roll", name="finds"))
    await watch("`/map import`, 30×20", gm("map import", file=("map.txt", plains(30, 20))), None)
    march = await watch("`/travel` on a map", gm("travel", direction="north"), TRAVEL_ON_A_MAP)
    await unpaused(gm, march)
    await watch("`/map show`", gm("map show"), None)
    await gm("map scale", miles=1)
    await gm("map place", hex="0101")
    march = await watch(
        "`/travel` over 1-mile hexes", gm("travel", direction="se"), TRAVEL_ON_A_MAP
    )
    await unpaused(gm, march)
    await watch("`/campaign export`", gm("campaign export"), None)
    calendar = ("export.json", noted_calendar(200))
    await watch("`/calendar import`, 200 notes", gm("calendar import", file=calendar), None)


async def run(gateway, floor):
    for system, game in GAMES.items():
        watch, play = Stopwatch(floor), OWN_EVENINGS.get(system, play_plainly)
        for _ in range(TABLES):
            await play(*await new_campaign(gateway, system), watch)
        watch.report(f"{game.name}, four characters")
    watch = Stopwatch(floor)
    for _ in range(TABLES // 4):
        await play_own_dice(gateway, watch)
        await play_by_post(gateway, watch)
        await play_large(gateway, watch)
        await play_dated(gateway, watch)
        await play_keyed(gateway, watch)
        await play_laden(gateway, watch)
        await play_long(gateway, watch)
    watch.report("Own dice, load, large parties, calendars, maps and files")
