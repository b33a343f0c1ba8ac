"""The GM's screen."""

from bot.gateway.client import Wayfare
from bot.gateway.dispatch import Interaction
from bot.requests.gm_calls import ShowInbox
from cogs import bounds, options
from cogs.base import Cog, group
from rules.core.actions import night, people, road
from rules.core.game_time import HOUR


class Gm(Cog):
    gm = group("gm", "Change the world (GM)")

    @gm.command()
    async def scene(
        self,
        interaction: Interaction,
        terrain: options.Terrain = "",
        climate: options.Climate = "",
        domain: options.Domain = "",
        add: options.Feature = "",
        remove: options.Feature = "",
    ) -> None:
        """Say where the party is.

        Args:
            terrain: The land underfoot; brings its usual climate
            climate: One that lasts through changes of terrain; "none" ends it
            domain: A domain, in a game that has them, or none
            add: Something that is true here, such as a river or a guide
            remove: Something that no longer is
        """
        await self.bot.play(interaction, road.SetScene(terrain, climate, domain, add, remove))

    @gm.command(name="time")
    async def wait(
        self, interaction: Interaction, hours: bounds.WaitHours, sleeping: bool = False
    ) -> None:
        """Let time pass, with its meals, weather and weariness. A paused journey is kept.

        Args:
            hours: How long; 0.5 is half an hour
            sleeping: Sleep through each night on the way, and stay asleep if it ends in one
        """
        await self.bot.play(interaction, road.PassTime(round(hours * HOUR), sleeping))

    @gm.command()
    async def adjust(
        self,
        interaction: Interaction,
        what: options.Adjustable,
        amount: options.Phrase,
        character: options.Character = "",
    ) -> None:
        """Change anything on a sheet or in the stores.

        Args:
            what: What changes
            amount: +1 adds, -1 takes away, 2 sets
            character: Whose, or "everyone"
        """
        await self.bot.play(interaction, people.Adjust(what, amount, character))

    @gm.command()
    async def inbox(self, interaction: Interaction) -> None:
        """Read the GM news that is waiting for you."""
        await self.bot.play(interaction, ShowInbox())

    @gm.command()
    async def parties(self, interaction: Interaction) -> None:
        """Every party's date and true place."""
        await self.bot.play(interaction, people.ShowParties())

    @gm.command()
    async def encounter(self, interaction: Interaction) -> None:
        """Draw an encounter for this land."""
        await self.bot.play(interaction, road.RollEncounter())

    @gm.command()
    async def interrupt(
        self, interaction: Interaction, hours: bounds.AlarmHours | None = None
    ) -> None:
        """End a paused rest, or have the next one pause for you.

        Args:
            hours: How far into the next rest; 4 by default
        """
        await self.bot.play(
            interaction, night.Interrupt(None if hours is None else round(hours * HOUR))
        )

    @gm.command()
    async def outfit(self, interaction: Interaction) -> None:
        """Top the party up with all that it needs for a week here."""
        await self.bot.play(interaction, people.Outfit())

    @gm.command()
    async def death(self, interaction: Interaction, character: options.Character) -> None:
        """Record that a character has died.

        Args:
            character: Who
        """
        await self.bot.play(interaction, people.Kill(character))

    @gm.command()
    async def revive(self, interaction: Interaction, character: options.Fallen) -> None:
        """Bring a dead character back.

        Args:
            character: Who
        """
        await self.bot.play(interaction, people.Revive(character))


async def setup(bot: Wayfare) -> None:
    await bot.add_cog(Gm(bot))
