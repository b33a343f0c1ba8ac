"""Dates, seasons and moons."""

from bot.gateway.client import Wayfare
from bot.gateway.dispatch import Interaction
from cogs import options
from cogs.base import Cog, group
from rules.core.actions import calendar as actions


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
        self, interaction: Interaction, name: options.Calendar, date: options.Name = ""
    ) -> None:
        """Choose a calendar. The days get new names, and no time passes (GM).

        Args:
            name: Which calendar; none goes back to counting days
            date: What today is in it, such as 3 March 1495
        """
        await self.bot.play(interaction, actions.UseCalendar(name, date))

    @calendar.command(name="set")
    async def set_date(self, interaction: Interaction, date: options.Date) -> None:
        """Say what today's date is. No time passes (GM).

        Args:
            date: Such as 3 March, March 3rd 1495 or 1495-03-03
        """
        await self.bot.play(interaction, actions.SetDate(date))


async def setup(bot: Wayfare) -> None:
    await bot.add_cog(Calendar(bot))
