"""Dungeon turns."""

from bot.gateway.client import Wayfare
from bot.gateway.dispatch import Interaction
from cogs import bounds, options
from cogs.base import Cog, group
from rules.core.actions import road


class Dungeon(Cog):
    dungeon = group("dungeon", "Ten-minute turns, light and wandering monsters")

    @dungeon.command()
    async def enter(self, interaction: Interaction, name: bounds.Name = "") -> None:
        """Start counting turns, or bring the panel back.

        Args:
            name: What the place is called
        """
        await self.bot.play(interaction, road.EnterDungeon(name))

    @dungeon.command()
    async def turn(self, interaction: Interaction, turns: bounds.Turns = 1) -> None:
        """Spend turns, stopping for anything that wanders by.

        Args:
            turns: How many
        """
        await self.bot.play(interaction, road.NextTurn(turns))

    @dungeon.command()
    async def light(self, interaction: Interaction, source: options.LightSource = "") -> None:
        """Light a torch or a lantern from the stores.

        Args:
            source: By default a torch, or whatever else there is
        """
        await self.bot.play(interaction, road.Light(source))

    @dungeon.command()
    async def leave(self, interaction: Interaction) -> None:
        """Come back out."""
        await self.bot.play(interaction, road.LeaveDungeon())


async def setup(bot: Wayfare) -> None:
    await bot.add_cog(Dungeon(bot))
