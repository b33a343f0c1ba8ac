"""Dates, seasons and moons."""

import discord
from discord import app_commands

from bot.features.imports.actions import NOTE_CHOICES, ImportCalendar
from bot.gateway.client import Wayfare
from bot.gateway.dispatch import Interaction
from cogs import bounds, options
from cogs.base import Cog, choices, group
from rules.core.actions import calendar as actions
from rules.core.occasion import LONGEST_NOTE


class Calendar(Cog):
    calendar = group("calendar", "Dates, seasons and moons")

    @calendar.command()
    async def show(
        self, interaction: Interaction, month: options.Month = "", secrets: bool = False
    ) -> None:
        """The month, with its moons and events.

        Args:
            month: Another month, with a year if you like
            secrets: In private, with the secret events too (GM)
        """
        show = actions.ShowSecretMonth if secrets else actions.ShowMonth
        await self.bot.play(interaction, show(month))

    @calendar.command()
    async def use(
        self, interaction: Interaction, name: options.Calendar, date: bounds.Date = ""
    ) -> None:
        """Choose a calendar. The days get new names, and no time passes (GM).

        Args:
            name: Which calendar; none goes back to counting days
            date: What today is in it, such as 3 March 1495
        """
        await self.bot.play(interaction, actions.UseCalendar(name, date))

    @calendar.command(name="import")
    @app_commands.choices(notes=choices(*NOTE_CHOICES))
    async def bring(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        name: options.Phrase = "",
        notes: str = "",
    ) -> None:
        """Use a calendar from Simple Calendar or Fantasy Calendar, with its notes (GM).

        Args:
            file: The exported JSON
            name: Which calendar if the file has several, or else what to call it
            notes: Which to take; by default all, secret unless the file marks them public
        """
        await self.bot.play(interaction, ImportCalendar(name, notes, file.filename), file)

    @calendar.command(name="set")
    async def set_date(self, interaction: Interaction, date: options.Date) -> None:
        """Say what today's date is. No time passes (GM).

        Args:
            date: Such as 3 March, March 3rd 1495 or 1495-03-03
        """
        await self.bot.play(interaction, actions.SetDate(date))

    @calendar.command()
    @app_commands.choices(repeat=choices("once", "weekly", "monthly", "yearly", "moon"))
    async def add(
        self,
        interaction: Interaction,
        text: app_commands.Range[str, 1, LONGEST_NOTE],
        when: options.When,
        repeat: str = "",
        secret: bool = False,
        deadline: bool = False,
    ) -> None:
        """Put a festival, a deadline or a reminder in the calendar (GM).

        Args:
            text: What happens
            when: Such as 3 March, in 10 days, Monday at 18:00 or full moon
            repeat: How it comes round again
            secret: Only you see it, and play stops for you when it comes
            deadline: Play stops when it comes, and plans give the chance of beating it
        """
        await self.bot.play(interaction, actions.AddOccasion(text, when, repeat, secret, deadline))

    @calendar.command()
    async def remove(self, interaction: Interaction, event: options.Occasion) -> None:
        """Take an event out of the calendar, with all its repeats (GM).

        Args:
            event: Which one
        """
        await self.bot.play(interaction, actions.RemoveOccasion(event))


async def setup(bot: Wayfare) -> None:
    await bot.add_cog(Calendar(bot))
