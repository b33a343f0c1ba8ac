"""The sky."""

from bot.gateway.client import Wayfare
from bot.gateway.dispatch import Interaction
from cogs import bounds, options
from cogs.base import Cog, group
from rules.core.actions import road


class Weather(Cog):
    weather = group("weather", "The sky, now and next")

    @weather.command()
    async def now(self, interaction: Interaction) -> None:
        """The weather, what is underfoot, and the time of year."""
        await self.bot.play(interaction, road.ShowWeather())

    @weather.command()
    async def predict(self, interaction: Interaction, character: options.Character = "") -> None:
        """Read the sky. A failed reading sounds just as sure.

        Args:
            character: Who; your own character by default
        """
        await self.bot.play(interaction, road.PredictWeather(character))

    @weather.command()
    async def roll(self, interaction: Interaction, table: options.WeatherTable = "") -> None:
        """Roll new weather (GM).

        Args:
            table: Which table; natural by default
        """
        await self.bot.play(interaction, road.RollWeather(table))

    @weather.command(name="set")
    async def change(
        self,
        interaction: Interaction,
        kind: options.Weather = "",
        temperature: options.Phrase = "",
        hours: bounds.WeatherHours | None = None,
        days: bounds.WeatherDays | None = None,
        only_here: bool = False,
    ) -> None:
        """Choose the weather, the temperature or both (GM).

        Args:
            kind: What weather; "natural" ends what you have set
            temperature: Such as -10, 15F or 30 °C
            hours: How long it lasts
            days: Or a spell of days
            only_here: For this party alone
        """
        action = road.ChangeWeather(kind, hours, temperature, days, only_here)
        await self.bot.play(interaction, action)


async def setup(bot: Wayfare) -> None:
    await bot.add_cog(Weather(bot))
