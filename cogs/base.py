"""What every cog has: the bot, and options that autocomplete from the campaign's own words."""

from discord import app_commands
from discord.ext import commands

from bot.client import Wayfare
from bot.desk.actions import Suggest
from bot.dispatch import Interaction


class Cog(commands.Cog):
    def __init__(self, bot: Wayfare) -> None:
        self.bot = bot


def group(name: str, description: str, *, guild_only: bool = True) -> app_commands.Group:
    return app_commands.Group(name=name, description=description, guild_only=guild_only)


def choices(*values: str) -> list[app_commands.Choice[str]]:
    """For the few words that are the same in every game."""
    return [app_commands.Choice(name=value, value=value) for value in values]


class Suggested(app_commands.Transformer[Wayfare]):
    """Free text, with suggestions. Users can submit anything, so the rules check it again."""

    def __init__(self, subject: str, depends_on: str = "") -> None:
        self._subject, self._depends_on = subject, depends_on

    @property
    def max_value(self) -> int:
        return 200

    async def transform(self, interaction: Interaction, value: str, /) -> str:
        return value.strip()

    async def autocomplete(  # type: ignore[override]
        self, interaction: Interaction, value: str, /
    ) -> list[app_commands.Choice[str]]:
        context = getattr(interaction.namespace, self._depends_on) if self._depends_on else ""
        bot: Wayfare = interaction.client
        return await bot.suggest(interaction, Suggest(self._subject, value, context or ""))
