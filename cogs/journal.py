"""Looking back, taking back, and looking things up."""

from discord import app_commands

from bot.features.history.actions import AskToUndo, Redo, ShowLog, ShowRecap, ShowSecretRecap, Undo
from bot.features.notes.actions import WriteNote
from bot.gateway.client import Wayfare
from bot.gateway.dispatch import Interaction
from cogs import bounds, options
from cogs.base import Cog
from rules.core.actions import road
from rules.core.actions.people import Help
from rules.core.note import LONGEST_NOTE


class Journal(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    async def log(self, interaction: Interaction, day: options.PastDate = "") -> None:
        """The journey's journal, a day at a time.

        Args:
            day: Its number or date; today by default
        """
        await self.bot.play(interaction, ShowLog(typed=day))

    @app_commands.command()
    @app_commands.guild_only()
    async def recap(self, interaction: Interaction, secrets: bool = False) -> None:
        """The story since last time, in one message.

        Args:
            secrets: In private, with the secrets and loose ends too (GM)
        """
        await self.bot.play(interaction, ShowSecretRecap() if secrets else ShowRecap())

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.rename(place="hex")
    async def note(
        self,
        interaction: Interaction,
        text: app_commands.Range[str, 1, LONGEST_NOTE],
        place: options.Place = "",
    ) -> None:
        """Write in the party's journal, or on its map.

        Args:
            text: Your own words, which the whole party can read
            place: A hex of the party's map to mark: its number, its name, or “here”
        """
        await self.bot.play(interaction, WriteNote(text, place))

    @app_commands.command()
    @app_commands.guild_only()
    async def undo(self, interaction: Interaction, steps: bounds.UndoSteps = 1) -> None:
        """Take back the last action (GM). The dice will fall the same way again.

        Args:
            steps: Go back further, after seeing what that would undo
        """
        await self.bot.play(interaction, Undo() if steps == 1 else AskToUndo(steps))

    @app_commands.command()
    @app_commands.guild_only()
    async def redo(self, interaction: Interaction) -> None:
        """Put back what was just undone (GM)."""
        await self.bot.play(interaction, Redo())

    @app_commands.command()
    @app_commands.guild_only()
    async def rules(self, interaction: Interaction, topic: options.Topic = "") -> None:
        """Any rule, with this campaign's numbers.

        Args:
            topic: What about
        """
        await self.bot.play(interaction, road.ExplainRule(topic))

    @app_commands.command(name="help")
    async def guide(self, interaction: Interaction) -> None:
        """What to do next."""
        await self.bot.play(interaction, Help())


async def setup(bot: Wayfare) -> None:
    await bot.add_cog(Journal(bot))
