"""Making and changing characters."""

import discord
from discord import app_commands

from bot.features.imports.actions import ImportRoster, RosterTemplate
from bot.gateway.client import Wayfare
from bot.gateway.dispatch import Interaction
from cogs import bounds, options
from cogs.base import Cog, choices, group
from rules.core.actions import people, road


class Character(Cog):
    character = group("character", "Make and change characters")

    @character.command()
    @app_commands.choices(kind=choices("character", "hireling", "mount"))
    async def create(
        self,
        interaction: Interaction,
        name: bounds.Name,
        player: discord.Member | None = None,
        scores: bounds.Scores = "",
        kind: str = "",
    ) -> None:
        """Make a character, who joins this channel's party with a week's supplies.

        Args:
            name: The character's name
            player: Whose it is, if not yours (GM)
            scores: In a game that has them: names and numbers, with commas between
            kind: A hireling or a mount (GM)
        """
        await self.bot.play(
            interaction, people.CreateCharacter(name, scores, kind, player.id if player else 0)
        )

    @character.command()
    async def show(self, interaction: Interaction, character: options.OnRoster = "") -> None:
        """Show a character sheet.

        Args:
            character: Who; your own character by default
        """
        await self.bot.play(interaction, people.ShowCharacter(character))

    @character.command()
    async def edit(
        self,
        interaction: Interaction,
        character: options.OnRoster = "",
        name: bounds.Name = "",
        scores: bounds.Scores = "",
        player: discord.Member | None = None,
    ) -> None:
        """Rename a character, or change their sheet.

        Args:
            character: Who; your own character by default
            name: A new name
            scores: In a game that has them: names and numbers, with commas between
            player: A new player (GM)
        """
        edit = people.EditCharacter(character, name, scores, player.id if player else 0)
        await self.bot.play(
            interaction, edit if name or scores or player else people.AskToEdit(character)
        )

    @character.command()
    async def mark(
        self,
        interaction: Interaction,
        what: options.Markable,
        amount: options.Phrase,
        character: options.Character = "",
    ) -> None:
        """Record hunger, harm or points spent.

        Args:
            what: What changes
            amount: +1 adds, -1 takes away, 2 sets
            character: Who; your own character by default
        """
        await self.bot.play(interaction, people.Mark(what, amount, character))

    @character.command()
    async def bench(self, interaction: Interaction, character: options.OnRoster) -> None:
        """Take a character out of play for now, or bring them back.

        Args:
            character: Who
        """
        await self.bot.play(interaction, people.Bench(character))

    @character.command()
    async def move(
        self, interaction: Interaction, character: options.OnRoster, party: options.OtherParty
    ) -> None:
        """Take a character to another party, with their sheet and dreams (GM).

        Args:
            character: Who
            party: The party that they join
        """
        await self.bot.play(interaction, people.MoveCharacter(character, party))

    @character.command()
    async def retire(
        self,
        interaction: Interaction,
        character: options.OnRoster = "",
        bring_back: options.Retired = "",
    ) -> None:
        """Take a character out of the party, or bring a retired one back.

        Args:
            character: Who; your own character by default
            bring_back: Someone who has retired, to return without their anchors (GM)
        """
        retire = people.RetireCharacter(character)
        await self.bot.play(
            interaction, people.Unretire(bring_back, character) if bring_back else retire
        )

    @character.command(name="import")
    async def roster(self, interaction: Interaction, file: discord.Attachment) -> None:
        """Add characters from a spreadsheet, for players to claim (GM).

        Args:
            file: A CSV file with a name column
        """
        await self.bot.play(interaction, ImportRoster(), file)

    @character.command()
    async def template(self, interaction: Interaction) -> None:
        """Download a spreadsheet to fill in for /character import."""
        await self.bot.play(interaction, RosterTemplate())

    @character.command()
    async def claim(self, interaction: Interaction, character: options.Character) -> None:
        """Take a character that has no player.

        Args:
            character: Who
        """
        await self.bot.play(interaction, people.ClaimCharacter(character))

    @character.command(name="stand-in")
    async def stand_in(self, interaction: Interaction) -> None:
        """Roll someone to play until a fallen character is back, in a game that does so."""
        await self.bot.play(interaction, road.RollStandIn())


async def setup(bot: Wayfare) -> None:
    await bot.add_cog(Character(bot))
