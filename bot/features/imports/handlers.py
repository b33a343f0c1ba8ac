"""What answers each step of an import."""

from bot.features.imports import actions, calendars, homebrew, rosters, tables
from bot.requests.handlers import Handlers

HANDLERS = Handlers(
    in_party={
        actions.AskForTable: tables.ask_for_table,
        actions.ImportTables: tables.ask_table_reader,
        tables.ShelveTables: tables.keep_tables,
        actions.ImportCalendar: calendars.ask_calendar_reader,
        calendars.UseImportedCalendar: calendars.use_calendar,
        actions.ImportRoster: rosters.ask_roster_reader,
        rosters.Recruit: rosters.recruit,
        actions.RosterTemplate: rosters.give_template,
        actions.ImportPack: homebrew.ask_pack_reader,
        homebrew.UsePack: homebrew.use_pack,
        actions.ConfirmPack: homebrew.confirm,
        actions.PackSchema: homebrew.give_schema,
    },
)
