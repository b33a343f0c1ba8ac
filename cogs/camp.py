"""Camp and rest."""

import time

from discord import app_commands

from bot.gateway.client import Wayfare
from bot.gateway.dispatch import Interaction
from cogs import bounds, options
from cogs.base import Cog
from rules.core.actions import night


class Camp(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    async def camp(
        self,
        interaction: Interaction,
        deadline: app_commands.Range[float, 0.01, 720.0] | None = None,
    ) -> None:
        """Camp until morning, and let everyone choose their night.

        Args:
            deadline: Real hours until the night resolves without the absent
        """
        due = round(time.time() + deadline * 3600) if deadline else None
        await self.bot.play(interaction, night.MakeCamp(due))

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.rename(kind="type")
    async def rest(
        self,
        interaction: Interaction,
        kind: options.RestKind = "",
        mode: options.Mode = "",
        minutes: bounds.RestMinutes | None = None,
        days: bounds.RestDays | None = None,
    ) -> None:
        """Rest the party now.

        Args:
            kind: Long by default, short with minutes, and extended with days
            mode: For everyone, in a game that has modes; by default each character's standing order
            minutes: The length of a short rest
            days: The length of an extended rest
        """
        await self.bot.play(interaction, night.Rest(kind, mode, minutes, days))


async def setup(bot: Wayfare) -> None:
    await bot.add_cog(Camp(bot))
