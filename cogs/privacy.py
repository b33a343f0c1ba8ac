"""A user's own data."""

from bot.client import Wayfare
from bot.desk import actions as desk
from bot.dispatch import Interaction
from cogs.base import Cog, group


class Privacy(Cog):
    privacy = group("privacy", "Your own data", guild_only=False)

    @privacy.command()
    async def show(self, interaction: Interaction) -> None:
        """What Wayfare keeps about you."""
        await self.bot.play(interaction, desk.ShowPrivacy())

    @privacy.command()
    async def export(self, interaction: Interaction) -> None:
        """Download it."""
        await self.bot.play(interaction, desk.ExportOwnData())

    @privacy.command()
    async def erase(self, interaction: Interaction) -> None:
        """Erase it, after asking."""
        await self.bot.play(interaction, desk.AskToErase())


async def setup(bot: Wayfare) -> None:
    await bot.add_cog(Privacy(bot))
