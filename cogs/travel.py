"""Setting out, and asking whether it is wise."""

from discord import app_commands

from bot.features.planning.actions import Plan
from bot.gateway.client import Wayfare
from bot.gateway.dispatch import Interaction
from cogs import bounds, options
from cogs.base import Cog
from rules.core.actions import road


class Travel(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    async def travel(
        self,
        interaction: Interaction,
        days: bounds.JourneyDays | None = None,
        miles: bounds.Miles | None = None,
        km: bounds.Kilometres | None = None,
        pace: options.Pace = "",
        to: options.Place = "",
        direction: options.Direction = "",
        push: bool = False,
        watches: bounds.WatchesMarched | None = None,
        forage: bool | None = None,
    ) -> None:
        """Set out. The bot keeps the time, the weather and the stores.

        Args:
            days: How many days, with nights in camp between; with miles or to, the most
            miles: Go on until this far has been covered; with days or to, the most
            km: Go on for this many kilometres; with days or to, the most
            pace: How fast; by default the standing order, or else normal
            to: A known place or hex on the map
            direction: Strike out this way on the map
            push: March on past a day's limit or into the dark, and pay for it
            watches: Watches to march each day, in a game that counts them
            forage: Forage when stores run low, on this journey; by default the standing order
        """
        await self.bot.play(
            interaction, road.Travel(pace, to, direction, days, miles, push, watches, km, forage)
        )

    @app_commands.command()
    @app_commands.guild_only()
    async def plan(
        self,
        interaction: Interaction,
        days: bounds.PlanDays | None = None,
        to: options.Place = "",
        pace: options.Pace = "",
        miles: bounds.Miles | None = None,
        km: bounds.Kilometres | None = None,
        direction: options.Direction = "",
    ) -> None:
        """Will we make it? The odds and supplies for a journey, at each pace.

        Args:
            days: How many days of travel; a week by default
            to: A known place or hex on the map
            pace: Only this pace
            miles: A distance to cover
            km: A distance to cover, in kilometres
            direction: Strike out this way on the map
        """
        await self.bot.play(interaction, Plan(days, to, pace, miles, direction, km))


async def setup(bot: Wayfare) -> None:
    await bot.add_cog(Travel(bot))
