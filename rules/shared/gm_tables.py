"""The GM's own random tables, rolled by hand or standing in for built-in ones."""

from rules.actions.road import DeleteTable, ListTables, RollOnTable, UseTable
from rules.card import Card, Mood, Section
from rules.names import choose, fold, names_of
from rules.refusal import Refusal
from rules.roll_table import Drawn, RollTable, check_loops, roll_table
from rules.scene import AnyScene
from rules.words import counted

MOST_TABLES = 500
EVERYWHERE = "everywhere"
BUILT_IN = "built-in"
USES = {
    "encounters": "Encounters",
    "forage": "Forage finds",
    "sites": "Sites",
    "dreams": "Dream images",
    "players": "Players may roll it",
}


def lands(scene: AnyScene) -> dict[str, str]:
    tables = scene.tables
    return {EVERYWHERE: "Everywhere"} | names_of(tables.terrains) | names_of(tables.domains)


def table_names(scene: AnyScene) -> dict[str, str]:
    """A table's very name can give away a secret, so players see only those opened to them."""
    opened = {key for use, key in scene.campaign.stand_ins.items() if use.startswith("players/")}
    keys = scene.world.tables if scene.actor.is_gm else opened
    return {key: key.replace("-", " ").capitalize() for key in sorted(keys)}


def shelve(scene: AnyScene, tables: list[RollTable]) -> None:
    shelf = scene.world.tables
    for table in tables:
        shelf[fold(table.name)] = table
    if len(shelf) > MOST_TABLES:
        raise Refusal(f"A campaign can have {MOST_TABLES} tables. Delete some with /table delete.")
    check_loops(tables, lambda name: shelf.get(fold(name)))


def _draw(scene: AnyScene, table: RollTable) -> Drawn:
    shelf = scene.world.tables
    return roll_table(table, scene.die("Table"), lambda name: shelf.get(fold(name)))


def stand_in(scene: AnyScene, use: str) -> str:
    """A result from the GM's table for this use in this land, if they have one."""
    stand_ins, place = scene.campaign.stand_ins, scene.party.place
    if stand_ins:
        for land in (place.domain, place.terrain, EVERYWHERE):
            if key := stand_ins.get(f"{use}/{land}"):
                return " ".join(_draw(scene, scene.world.tables[key]).texts)
    return ""


def roll(scene: AnyScene, action: RollOnTable) -> Card:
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


def show(scene: AnyScene, _: ListTables) -> Card:
    lines = []
    for key in table_names(scene):
        table = scene.world.tables[key]
        lines.append(f"{table.name}: {table.formula}, {counted(len(table.rows), 'row')}")
    card = Card("📖 Tables", lines or ["None yet. A GM can add one with /table import."])
    if scene.actor.is_gm:
        uses = [f"{key}: {use}" for use, key in scene.campaign.stand_ins.items()]
        card.sections.append(Section("In use", uses))
    card.private = True
    return card


def put_to_use(scene: AnyScene, action: UseTable) -> Card:
    use = choose(action.use, USES, "use")
    key = choose(action.name, table_names(scene) | {BUILT_IN: "Built-in"}, "table")
    land = key if use == "players" else choose(action.land or EVERYWHERE, lands(scene), "land")
    stand_ins, slot = scene.campaign.stand_ins, f"{use}/{land}"
    if key == BUILT_IN or (use == "players" and slot in stand_ins):
        stand_ins.pop(slot, None)
    else:
        stand_ins[slot] = key
    return show(scene, ListTables())


def delete(scene: AnyScene, action: DeleteTable) -> Card:
    key = choose(action.name, table_names(scene), "table")
    del scene.world.tables[key]
    campaign = scene.campaign
    campaign.stand_ins = {use: other for use, other in campaign.stand_ins.items() if other != key}
    return show(scene, ListTables())
