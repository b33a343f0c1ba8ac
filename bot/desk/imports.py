"""The GM's own tables, rosters and homebrew coming in. Files are read in the worker."""

from functools import partial

from bot.desk.actions import (
    AskForTable,
    ImportPack,
    ImportRoster,
    ImportTables,
    PackSchema,
    RosterTemplate,
)
from bot.formats import packs
from bot.formats.files import MEGABYTE
from bot.formats.pack_file import read_pack, schema_of
from bot.formats.roster import Roster, read_roster, roster_template
from bot.formats.tables.reader import ImportedTables, read_tables
from bot.formats.text import decode
from bot.render.text import clip
from bot.request import Job, Present
from bot.sitting import Sitting
from rules.action import Action, Press, Role
from rules.actions.road import ListTables
from rules.card import Blank, Card, File, Form, Mood, Offer, Section
from rules.consistency import check_world
from rules.names import LONGEST_NAME, choose, fold, names_of
from rules.refusal import Refusal
from rules.roll_table import RollTable
from rules.shared.characters import KINDS, claim_menus, enlist
from rules.shared.gm_tables import shelve
from rules.words import counted, listed

LARGEST_FILE = 2 * MEGABYTE
ROWS_SHOWN = 6
TABLES_SHOWN = 5
PROBLEMS_SHOWN = 20


class ShelveTables(Action, role=Role.GM, press=Press.NEVER, any_party=True):
    found: ImportedTables


class Recruit(Action, role=Role.GM, press=Press.NEVER):
    roster: Roster


class UsePack(Action, role=Role.GM, press=Press.NEVER, any_party=True):
    pack: str
    summary: list[str]


def ask_for_table(_: Sitting, action: AskForTable) -> Card:
    blanks = [
        Blank("name", "Name", LONGEST_NAME, action.name, "Leave empty to use its title", False),
        Blank("text", "Paste the table", 4000, hint="1-2 Wolves\n3-6 A tinker with a secret"),
    ]
    return Card("Import a table", form=Form(ImportTables(), blanks))


def ask_table_reader(_: Sitting, action: ImportTables) -> Job:
    if action.text:
        return Job(partial(_tables_in, action.name, action.text.encode()))
    return Job(partial(_tables_in, action.name), largest_upload=LARGEST_FILE)


def _tables_in(name: str, content: bytes) -> ShelveTables:
    """A name that the GM typed wins over a title, and one that ends like a file's does not."""
    stem, dot, ending = name.rpartition(".")
    is_file = bool(dot) and ending.casefold() in ("txt", "csv", "tsv", "md", "json")
    name = " ".join((stem if is_file else name).split())[:LONGEST_NAME]
    found = read_tables(decode(content), name or "Table")
    if name and not is_file and len(found.tables) == 1:
        found.tables[0].name = name
    return ShelveTables(found)


def shelve_tables(sitting: Sitting, action: ShelveTables) -> Card:
    scene, tables = sitting.scene, action.found.tables
    replaced = [table.name for table in tables if fold(table.name) in scene.world.tables]
    shelve(scene, tables)
    remarks = [*action.found.remarks, *[f"Replaced {listed(replaced)}."] * bool(replaced)]
    sections = [*map(_preview, tables[:TABLES_SHOWN]), Section("Notes", remarks)]
    title = f"📖 {counted(len(tables), 'table')} imported"
    return Card(
        title, [], sections, [Offer("All tables", ListTables())], mood=Mood.SECRET, private=True
    )


def _preview(table: RollTable) -> Section:
    lines = [
        f"{row.low}{f'–{row.high}' * (row.high != row.low)}: {clip(row.text, 90)}"
        for row in table.rows[:ROWS_SHOWN]
    ]
    more = ["…"] if len(table.rows) > ROWS_SHOWN else []
    return Section(
        f"{table.name} · {table.formula}, {counted(len(table.rows), 'row')}", lines + more
    )


def ask_roster_reader(sitting: Sitting, _: ImportRoster) -> Job:
    return Job(
        partial(_roster_in, names_of(sitting.scene.tables.traits)), largest_upload=LARGEST_FILE
    )


def _roster_in(columns: dict[str, str], content: bytes) -> Recruit:
    return Recruit(read_roster(decode(content), columns))


def recruit(sitting: Sitting, action: Recruit) -> Card:
    scene, problems = sitting.scene, []
    for row in action.roster.recruits:
        try:
            enlist(scene, row.name, choose(row.kind or "character", KINDS, "kind"), row.scores, 0)
        except Refusal as refusal:
            problems.append(f"Line {row.line}: {refusal.reason}")
    if problems:
        raise Refusal("\n".join(["Nobody was imported.", *problems[:PROBLEMS_SHOWN]]))
    names = [row.name for row in action.roster.recruits]
    return Card(
        f"👋 {counted(len(names), 'newcomer')}",
        [f"{listed(names)}. Players, claim yours below.", *action.roster.remarks],
        menus=claim_menus(scene),
    )


def give_template(sitting: Sitting, _: RosterTemplate) -> Card:
    traits = sitting.scene.tables.traits.items()
    given = {key: t for key, t in traits if t.group != "burden" and (t.stretches or not t.limit)}
    content = roster_template(names_of(given), {key: trait.default for key, trait in given.items()})
    lines = ["One row for each character. Only the name is needed. Then use /character import."]
    return Card("📋 Roster template", lines, file=File("roster.csv", content), private=True)


def ask_pack_reader(sitting: Sitting, _: ImportPack) -> Job:
    return Job(partial(_pack_in, sitting.scene.system.id), largest_upload=LARGEST_FILE)


def _pack_in(system: str, content: bytes) -> UsePack:
    return UsePack(*read_pack(system, decode(content)))


def use_pack(sitting: Sitting, action: UsePack) -> Card:
    scene = sitting.scene
    replaces = ["It takes the place of the earlier pack."] if scene.campaign.pack else []
    scene.world.packs[packs.KEY], scene.campaign.pack = action.pack, packs.fingerprint(action.pack)
    scene.tables = packs.tables_with(scene.system, scene.campaign.pack, scene.world.packs)
    check_world(scene.tables, scene.world)
    return Card("📦 Homebrew in use", [*action.summary, *replaces], mood=Mood.SECRET, private=True)


def give_schema(sitting: Sitting, _: PackSchema) -> Job:
    return Job(partial(_schema, sitting.scene.system.id))


def _schema(system: str) -> Present:
    file = File(f"{system}.schema.json", schema_of(system))
    lines = ["Attach a YAML pack to /campaign homebrew. An editor can check it against this."]
    return Present(Card("📦 Homebrew", lines, file=file, private=True))
