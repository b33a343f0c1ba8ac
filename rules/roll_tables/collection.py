"""The GM's own random tables, rolled by hand or standing in for built-in ones."""

from dataclasses import replace

from rules.core.actions.road import DeleteTable, ListTables, RollOnTable, UseTable
from rules.core.campaign import World
from rules.core.card import Card, Mood, Offer, Section
from rules.core.land import DUNGEON
from rules.core.linked import linked
from rules.core.names import as_names, choose, fold, names_of
from rules.core.refusal import Refusal
from rules.core.roll_table import RollTable
from rules.core.scene import Scene
from rules.core.words import counted, listed
from rules.roll_tables.rolling import Drawn, check_loops, outline_of, roll_table

MOST_TABLES = 500
EVERYWHERE = "everywhere"
BUILT_IN = "built-in"
PLAYERS = "players"
USES = {
    "encounters": "Encounters",
    "forage": "Forage finds",
    "sites": "Sites",
    "dreams": "Dream images",
    PLAYERS: "Players may roll it",
}


def lands(scene: Scene) -> dict[str, str]:
    tables = scene.tables
    anywhere = {EVERYWHERE: "Everywhere", DUNGEON: "Dungeons"}
    return anywhere | names_of(tables.terrains) | names_of(tables.domains)


def table_names(scene: Scene) -> dict[str, str]:
    """A table's very name can give away a secret, so players see only those opened to them."""
    stand_ins, is_gm = scene.campaign.stand_ins, scene.actor.is_gm
    keys = [key for key in scene.world.table_outlines if is_gm or f"{PLAYERS}/{key}" in stand_ins]
    return as_names(sorted(keys))


def shelve(scene: Scene, tables: list[RollTable]) -> None:
    world = scene.world
    for table in tables:
        if (key := fold(table.name)) in ("", BUILT_IN):
            raise Refusal(f"A table cannot be called “{table.name}”. Give it another name.")
        world.tables[key], world.table_outlines[key] = table, outline_of(table)
    if len(world.table_outlines) > MOST_TABLES:
        raise Refusal(
            linked("A campaign can have {} tables. Delete some with /table delete.", MOST_TABLES)
        )
    check_loops([fold(table.name) for table in tables], world.table_outlines)


def referrers(world: World, key: str) -> dict[str, str]:
    """The names of the tables that roll on this one, by key."""
    outlines = world.table_outlines.items()
    return {other: outline.name for other, outline in outlines if key in outline.references}


def _draw(scene: Scene, table: RollTable) -> Drawn:
    shelf = scene.world.tables
    return roll_table(table, scene.die("table"), lambda name: shelf.get(fold(name)))


def stand_in(scene: Scene, use: str) -> str:
    """A result from the GM's table for this use in this land, if they have one."""
    if stand_ins := scene.campaign.stand_ins:
        for land in (*scene.land.kinds, EVERYWHERE):
            key = stand_ins.get(f"{use}/{land}")
            # Another party's undo may have taken the table's import back.
            if key and (table := scene.world.tables.get(key)):
                return " ".join(_draw(scene, table).texts)
    return ""


def roll(scene: Scene, action: RollOnTable) -> Card:
    table = scene.world.tables[choose(action.name, table_names(scene), "table")]
    drawn = _draw(scene, table)
    work = f"🎲 {drawn.work} = {drawn.total}"
    if not action.secret:
        for line in (work, *drawn.texts):
            scene.tell(line)
        return Card(f"📖 {table.name}")
    for line in (f"📖 {table.name}: {work}", *drawn.texts):
        scene.tell_gm(line)
    return Card("📖 Rolled for the GM", private=True, mood=Mood.SECRET)


def show(scene: Scene, _: ListTables) -> Card:
    tables = {key: scene.world.table_outlines[key] for key in table_names(scene)}
    lines = [f"{t.name}: {t.formula}, {counted(t.rows, 'row')}" for t in tables.values()]
    if not scene.actor.is_gm:
        return Card("📖 Tables", lines or ["The GM has opened none to players."], private=True)
    uses = [
        f"{tables[key].name}: {_use_line(scene, slot)}"
        for slot, key in scene.campaign.stand_ins.items()
        if key in tables
    ]
    lines = lines or ["None yet. Add one with /table import or /table paste."]
    return Card("📖 Tables", lines, [Section("In use", uses)], private=True)


def _use_line(scene: Scene, slot: str) -> str:
    use, _, land = slot.partition("/")
    return USES[use] if use == PLAYERS else f"{USES[use]} · {lands(scene).get(land, land)}"


def put_to_use(scene: Scene, action: UseTable) -> Card:
    use, names = choose(action.use, USES, "use"), table_names(scene)
    if use == PLAYERS and action.land:
        raise Refusal("Players can roll a table in every land or in none. Leave land out.")
    if use == PLAYERS:
        key = land = choose(action.name, names, "table")
    else:
        key = choose(action.name, names | {BUILT_IN: "Built-in"}, "table")
        land = choose(action.land or EVERYWHERE, lands(scene), "land")
    stand_ins, slot = scene.campaign.stand_ins, f"{use}/{land}"
    if key == BUILT_IN or (use == PLAYERS and slot in stand_ins):
        stand_ins.pop(slot, None)
    else:
        stand_ins[slot] = key
    return replace(show(scene, ListTables()), title="📖 Tables in use changed")


def delete(scene: Scene, action: DeleteTable) -> Card:
    key = choose(action.name, table_names(scene), "table")
    world, campaign = scene.world, scene.campaign
    table, callers = world.table_outlines[key], referrers(world, key)
    anyway = Offer("Delete anyway", DeleteTable(key, anyway=True))
    if callers and not action.anyway:
        raise Refusal(
            f"{table.name} is rolled by {listed(callers.values())}. Without it, those rolls "
            f"would show “[{table.name}]” as written.",
            anyway,
        )
    slots = [slot for slot, used in campaign.stand_ins.items() if used == key]
    if (uses := [slot for slot in slots if not slot.startswith(PLAYERS)]) and not action.anyway:
        raise Refusal(f"{table.name} is in use for {_use_line(scene, uses[0])}.", anyway)
    del world.tables[key], world.table_outlines[key]
    campaign.stand_ins = {use: other for use, other in campaign.stand_ins.items() if other != key}
    return replace(show(scene, ListTables()), title=f"📖 {table.name} is deleted")
