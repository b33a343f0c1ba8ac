"""Errands, tests and hazards."""

from discord import app_commands

from bot.gateway.client import Wayfare
from bot.gateway.dispatch import Interaction
from cogs import bounds, options
from cogs.base import Cog, choices
from rules.core.actions import road


class Survival(Cog):
    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.rename(seeking="for")
    @app_commands.choices(seeking=choices("food", "water", "fuel"))
    async def forage(
        self,
        interaction: Interaction,
        seeking: str = "food",
        character: options.Character = "",
        helpers: bounds.Helpers | None = None,
        full_day: bool = False,
    ) -> None:
        """Search the land. Errands from one halt overlap.

        Args:
            seeking: Food by default
            character: Who; your own character by default
            helpers: How many others go too
            full_day: Search all day, in a game that allows it
        """
        await self.bot.play(interaction, road.Forage(seeking, character, helpers, full_day))

    @app_commands.command()
    @app_commands.guild_only()
    async def track(
        self,
        interaction: Interaction,
        age: options.Age = "",
        ground: options.Ground = "",
        character: options.Character = "",
        covered: bool = False,
        rain: bool | None = None,
        party: options.OtherParty = "",
    ) -> None:
        """Pick up a trail.

        Args:
            age: How old the tracks are: a word, hours or days
            ground: What they were made in
            character: Who; your own character by default
            covered: The quarry is hiding its tracks
            rain: Rained on since; by default the real weather decides
            party: Look for another party's real trail here, which has its own age
        """
        await self.bot.play(interaction, road.Track(age, ground, character, rain, covered, party))

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.choices(edge=choices("advantage", "disadvantage"))
    async def check(
        self,
        interaction: Interaction,
        test: options.Test = "",
        character: options.Character = "",
        target: bounds.Target | None = None,
        attribute: options.Attribute = "",
        bonus: bounds.Bonus = 0,
        dice: bounds.Bonus = 0,
        edge: str = "",
        total: bounds.Total | None = None,
    ) -> None:
        """Roll a test with every modifier and the exact odds, in a game that Wayfare rolls.

        Args:
            test: A skill, an attribute or a task
            character: Who; your own character by default
            target: Another target number
            attribute: Roll with another attribute
            bonus: In your favour, or negative for against
            dice: Extra dice, in a game of dice pools
            edge: Advantage or disadvantage
            total: What you rolled by hand
        """
        await self.bot.play(
            interaction, road.Check(test, character, target, attribute, bonus, dice, edge, total)
        )

    @app_commands.command()
    @app_commands.guild_only()
    async def hazard(
        self,
        interaction: Interaction,
        kind: options.Hazard,
        character: options.Character = "",
        target: bounds.Target | None = None,
        feet: bounds.Feet | None = None,
        metres: bounds.Metres | None = None,
        hours: bounds.HazardHours | None = None,
    ) -> None:
        """Spring a hazard on the party (GM).

        Args:
            kind: Which hazard
            character: Just this character, with no chance to spot it
            target: Another target number, for a hazard that has one
            feet: The height of a cliff or a fall
            metres: The height of a cliff or a fall, in metres
            hours: How long it goes on
        """
        await self.bot.play(
            interaction, road.FaceHazard(kind, character, target, feet, hours, metres)
        )


async def setup(bot: Wayfare) -> None:
    await bot.add_cog(Survival(bot))
