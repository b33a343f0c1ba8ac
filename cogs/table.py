"""The GM's own random tables."""

import discord
from discord import app_commands

from bot.features.imports.actions import AskForTable, ImportTables
from bot.gateway.client import Wayfare
from bot.gateway.dispatch import Interaction
from cogs import bounds, options
from cogs.base import Cog, choices, group
from rules.core.actions import road


class Table(Cog):
    table = group("table", "Your own random tables")

    @table.command()
    async def roll(
        self, interaction: Interaction, name: options.Table, secret: bool = False
    ) -> None:
        """Roll on a table.

        Args:
            name: Which table
            secret: Only the GM sees the result
        """
        await self.bot.play(interaction, road.RollOnTable(name, secret))

    @table.command(name="import")
    async def bring(
        self, interaction: Interaction, file: discord.Attachment, name: bounds.Name = ""
    ) -> None:
        """Add a table from a file (GM).

        Args:
            file: Plain text, CSV, Markdown or Foundry JSON
            name: By default its title, or the name of the file
        """
        await self.bot.play(interaction, ImportTables(name, file_name=file.filename), file)

    @table.command()
    async def paste(self, interaction: Interaction, name: bounds.Name = "") -> None:
        """Add a table by pasting it (GM).

        Args:
            name: By default its title
        """
        await self.bot.play(interaction, AskForTable(name))

    @table.command(name="list")
    async def show(self, interaction: Interaction) -> None:
        """The tables that you can roll on."""
        await self.bot.play(interaction, road.ListTables())

    @table.command()
    @app_commands.choices(use=choices("encounters", "forage", "sites", "dreams", "players"))
    async def use(
        self, interaction: Interaction, name: options.Table, use: str, land: options.Land = ""
    ) -> None:
        """Have a table stand in for a built-in one, or open it to players (GM).

        Args:
            name: Which table, or "built-in" to go back
            use: What for. "players" turns their access on or off
            land: In one terrain or domain, or in dungeons; everywhere by default
        """
        await self.bot.play(interaction, road.UseTable(name, use, land))

    @table.command()
    async def delete(self, interaction: Interaction, name: options.Table) -> None:
        """Delete a table (GM).

        Args:
            name: Which table
        """
        await self.bot.play(interaction, road.DeleteTable(name))


async def setup(bot: Wayfare) -> None:
    await bot.add_cog(Table(bot))
