"""The commands that set a campaign up and keep it in order, each beside the floor's one command."""

from tests.benchmark.commands import TABLES, Stopwatch, new_campaign
from tests.benchmark.goals import EVERYDAY
from tests.docs.schemas import DOCS
from tests.loopback.payloads import snowflake

MANAGE_SERVER = 1 << 5


def timed(person, watch):
    async def command(name, /, goal=EVERYDAY, **options):
        reply = await watch(f"`/{name}`", person(name, **options), goal)
        assert not reply.refused, f"/{name} was refused, so it has no time: {reply.text}"
        return reply

    return command


async def characters(gm, ann, watch):
    as_gm, as_ann = timed(gm, watch), timed(ann, watch)
    as_newcomer = timed(gm.neighbour(), watch)
    await as_newcomer("character create", name="Wren")
    await as_newcomer("character edit", name="Wrenna")
    await as_newcomer("character bench", character="Wrenna")
    await as_newcomer("character retire")
    bring_back = gm("character retire", bring_back="Wrenna")
    assert not (await watch("`/character retire bring_back`", bring_back, EVERYDAY)).refused
    await gm("character retire", character="Wrenna")
    await as_ann("character mark", what="exhaustion", amount="+1")
    await as_gm("character template", goal=None)
    await as_gm("character import", goal=None, file=("roster.csv", b"Name\nOdo\nPell"))
    await as_newcomer("character claim", character="Odo")
    await as_gm("gm death", character="Pell")
    await as_gm("gm revive", character="Pell")
    await as_ann("supplies use", item="food", amount=20)
    await as_gm("gm outfit")
    await as_gm("party orders", navigator="Ann")
    await as_ann("party nights", mode="deep")


async def dreams(gm, ann, watch):
    as_gm, as_ann = timed(gm, watch), timed(ann, watch)
    await as_ann("dream delivery", where="private")
    await as_ann("dream limits", nightmares=False)
    await as_ann("dream anchors")
    await as_gm("dream write", character="Ann")
    await as_gm("dream choose", character="Ann", tone="dream")
    await as_gm("dream omen", text="a bell under the ice")
    await as_gm("dream waiting")
    await as_gm("dream prompt")
    await as_gm("dream thread", character="Bo", begin="Second Helpings")
    await as_gm("dream send", character="Bo")
    await as_gm("dream thread")


async def parties(gm, _, watch):
    as_gm = timed(gm, watch)
    await as_gm("party split", name="Scouts", characters="Ann", channel=snowflake())
    await timed(gm.at(snowflake()), watch)("party move", party="Scouts")
    await as_gm("gm parties")
    await gm("gm time", hours=1)
    await timed(gm.at(snowflake()), watch)("party create", name="Porters")
    scouts = gm.at(snowflake())
    await scouts("party move", party="Scouts")
    await timed(scouts, watch)("party meet", party="Benchmark")
    await as_gm("party give", party="Scouts", item="food", amount=1)
    await as_gm("party share-map", party="Scouts")
    await as_gm("character move", character="Bo", party="Scouts")
    await as_gm("party merge", party="Scouts")


async def maps(gm, _, watch):
    as_gm = timed(gm, watch)
    await as_gm("map generate", goal=None, seed="1")
    await as_gm("map edit", hex="0505", terrain="plains", name="Osk")
    await as_gm("map paint", hexes="0808+2", terrain="swamp")
    await as_gm("map paint", hexes="0101 0505 0910", line="road")
    await as_gm("map scale", miles=6)
    await as_gm("map reveal", hex="0303", radius=1)
    await as_gm("map hide", hex="0303")
    await as_gm("map place", hex="0505")
    await as_gm("map export", goal=None)


async def behind_the_screen(gm, _, watch):
    as_gm = timed(gm, watch)
    await gm("table import", file=("finds.txt", b"1-3 Nuts\n4-6 Berries"))
    await as_gm("table paste")
    await as_gm("table list")
    await as_gm("table use", name="finds", use="players")
    await as_gm("table delete", name="finds")
    await as_gm("weather roll")
    await as_gm("weather set", kind="fog", days=30)
    await as_gm("gm interrupt")
    await as_gm("gm encounter")
    await as_gm("gm inbox")


async def campaign(gm, ann, watch):
    as_gm, as_ann = timed(gm, watch), timed(ann, watch)
    as_manager = timed(gm.neighbour(permissions=MANAGE_SERVER), watch)
    pack = (DOCS / "examples/glass-sea.yaml").read_bytes()
    await as_gm("campaign settings", rule="encounters", value="none")
    await as_gm("campaign staff", name="The long road")
    await as_gm("campaign homebrew", goal=None, file=("pack.yaml", pack))
    await as_ann("privacy show")
    await as_ann("privacy export", goal=None)
    await as_ann("privacy erase")
    [export] = (await gm("campaign export")).message.files.items()
    await timed(gm.at(snowflake()), watch)("campaign import", goal=None, file=export)
    await as_gm("campaign delete")
    await as_manager("campaign starters", role=snowflake())
    await as_manager("campaign takeover")


async def second_game(gateway, watch):
    gm = gateway.person()
    ann = gm.neighbour()
    as_gm, as_ann = timed(gm, watch), timed(ann, watch)
    await as_gm("campaign start", name="Benchmark", system="wwn")
    await ann("character create", name="Ann")
    await gm("gm death", character="Ann")
    await as_ann("character stand-in")
    await gm("supplies add", item="torch", amount=2)
    await gm("campaign settings", rule="encounters", value="none")
    await gm("dungeon enter")
    await as_gm("dungeon light")
    await as_gm("dungeon turn")
    await as_gm("dungeon leave")


async def run(gateway, floor):
    watch = Stopwatch(floor)
    for _ in range(TABLES // 4):
        gm, ann = await new_campaign(gateway)
        await watch.level()
        for play in (characters, dreams, maps, parties, behind_the_screen, campaign):
            await play(gm, ann, watch)
        await second_game(gateway, watch)
    watch.report("Setting up and keeping order")
