"""The GM's own tables coming in. Files are read in the worker."""

from functools import partial
from itertools import count
from pathlib import PurePath

from bot.features.imports.actions import AskForTable, ImportTables
from bot.formats.files import LARGEST_TEXT_FILE
from bot.formats.tables.reader import ImportedTables, read_tables
from bot.formats.text import decode
from bot.requests.context import PartyContext
from bot.requests.jobs import Job
from rules.core.action import Action, Press, Role
from rules.core.actions.road import ListTables
from rules.core.card import Blank, Card, Form, Mood, Offer, Section
from rules.core.names import LONGEST_NAME, fold, tidy
from rules.core.roll_table import RollTable
from rules.core.words import clip, counted, listed
from rules.roll_tables.collection import shelve

ROWS_SHOWN = 6
TABLES_SHOWN = 5


class ShelveTables(Action, role=Role.GM, press=Press.NEVER, any_party=True):
    found: ImportedTables


def ask_for_table(_: PartyContext, action: AskForTable) -> Card:
    blanks = [
        Blank("name", "Name", LONGEST_NAME, action.name, "Leave empty to use its title", False),
        Blank("text", "Paste the table", 4000, hint="1-2 Wolves\n3-6 A tinker with a secret"),
    ]
    return Card("Import a table", form=Form(ImportTables(), blanks))


def ask_table_reader(context: PartyContext, action: ImportTables) -> Job:
    name = tidy(action.name, "table") if action.name.strip() else ""
    if not action.file_name:
        return Job(partial(_tables_in_text, name, _unused_name(context), action.text))
    stem = PurePath(action.file_name).stem.replace("_", " ")
    return Job(partial(_tables_in_file, name, stem), largest_upload=LARGEST_TEXT_FILE)


def _unused_name(context: PartyContext) -> str:
    """For tables with no name or title, which must replace none."""
    taken = context.scene.world.table_outlines
    names = (f"Table {number}" if number > 1 else "Table" for number in count(1))
    return next(name for name in names if fold(name) not in taken)


def _tables_in_file(name: str, stem: str, content: bytes) -> ShelveTables:
    return _tables_in_text(name, stem, decode(content))


def _tables_in_text(name: str, stem: str, text: str) -> ShelveTables:
    """The name that the GM typed wins over a lone table's title, which wins over the file's."""
    found = read_tables(text, name or stem)
    if name and len(found.tables) == 1:
        found.tables[0].name = name
    return ShelveTables(found)


def keep_tables(context: PartyContext, action: ShelveTables) -> Card:
    scene, tables = context.scene, action.found.tables
    replaced = [table.name for table in tables if fold(table.name) in scene.world.table_outlines]
    shelve(scene, tables)
    remarks = [*action.found.remarks]
    if unshown := tables[TABLES_SHOWN:]:
        remarks.append(f"Also {listed(table.name for table in unshown)}.")
    if replaced:
        remarks.append(f"Replaced {listed(replaced)}. /undo takes that back.")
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
