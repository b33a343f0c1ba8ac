"""The map."""

import discord
from discord import app_commands

from bot.features.maps.actions import ExportMap, GenerateMap, ImportMap
from bot.gateway.client import Wayfare
from bot.gateway.dispatch import Interaction
from cogs import bounds, options
from cogs.base import Cog, Suggested, group
from rules.core.actions import maps

TruePlace = app_commands.Transform[str, Suggested("hex")]
Notes = app_commands.Range[str, 1, 6000]  # The most that Discord takes in an option.


class Map(Cog):
    hexmap = group("map", "The hex map")

    @hexmap.command()
    async def show(
        self, interaction: Interaction, centre: options.Place = "", true: bool = False
    ) -> None:
        """Draw what the party knows of the land.

        Args:
            centre: Centre on this hex or place
            true: The true map, privately (GM)
        """
        await self.bot.play(interaction, maps.ShowTrueMap(centre) if true else maps.ShowMap(centre))

    @hexmap.command()
    async def generate(
        self,
        interaction: Interaction,
        seed: options.Phrase = "",
        columns: bounds.MapSide = 20,
        rows: bounds.MapSide = 16,
    ) -> None:
        """Make a map (GM).

        Args:
            seed: The same seed gives the same map
            columns: How many hexes across; 20 by default
            rows: How many hexes down; 16 by default
        """
        await self.bot.play(interaction, GenerateMap(seed, columns, rows))

    @hexmap.command(name="import")
    async def bring(
        self,
        interaction: Interaction,
        file: discord.Attachment,
        columns: bounds.PictureSide | None = None,
        rows: bounds.PictureSide | None = None,
        key: bool = False,
    ) -> None:
        """Bring in your map, or your key to its hexes (GM).

        Args:
            file: A PNG, JPEG or WebP picture, a Text Mapper map, or a key in CSV or Markdown
            columns: How many hexes across a picture is. Wayfare counts them if it can
            rows: How many hexes down
            key: Read it as a key, even if it looks like a map
        """
        await self.bot.play(interaction, ImportMap(key, columns, rows), file)

    @hexmap.command()
    async def export(self, interaction: Interaction) -> None:
        """Download the true map as a Text Mapper file (GM)."""
        await self.bot.play(interaction, ExportMap())

    @hexmap.command()
    @app_commands.rename(where="hex")
    async def edit(
        self,
        interaction: Interaction,
        where: TruePlace,
        terrain: options.Terrain = "",
        climate: options.Climate = "",
        domain: options.Domain = "",
        name: bounds.Name = "",
        landmark: options.Landmark = "",
        sites: bounds.Sites = "",
        notes: Notes = "",
        arrival: bounds.Arrival = "",
        stop: options.Stop = "",
        rumour: bounds.Rumour = "",
    ) -> None:
        """See or change a hex, privately. "none" clears a part (GM).

        Args:
            where: A hex such as 0304, or any named place
            terrain: Its terrain
            climate: Its climate
            domain: Its domain, in a game that has them
            name: Its name
            landmark: A settlement or a building
            sites: Places to discover, with semicolons between
            notes: For you alone, shown when a party arrives
            arrival: Read out to a party that arrives
            stop: When play waits for you here. With notes, the first time that each party comes
            rumour: What is said of it, kept until you reveal the hex with it
        """
        edit = maps.EditHex(
            where, terrain, climate, domain, name, landmark, sites, notes, arrival, stop, rumour
        )
        await self.bot.play(
            interaction, maps.ShowHex(where) if edit == maps.EditHex(where) else edit
        )

    @hexmap.command()
    async def paint(
        self,
        interaction: Interaction,
        hexes: options.Text,
        terrain: options.Terrain = "",
        line: maps.Line | None = None,
        climate: options.Climate = "",
        domain: options.Domain = "",
    ) -> None:
        """Change many hexes at once, or draw a road or river (GM).

        Args:
            hexes: A list, 0101 0102; corner to corner, 0101-0305; a radius, 0304+2; or all
            terrain: Their terrain
            line: Draw or erase this from each hex to the next, in order, or turn a river round
            climate: Their climate, or "none" for the terrain's usual one
            domain: Their domain, in a game that has them
        """
        await self.bot.play(interaction, maps.PaintMap(hexes, terrain, climate, domain, line))

    @hexmap.command()
    async def scale(
        self,
        interaction: Interaction,
        miles: bounds.HexMiles | None = None,
        km: bounds.HexKilometres | None = None,
    ) -> None:
        """See or set how far it is across a hex (GM).

        Args:
            miles: 12 on a new map
            km: The same, in kilometres
        """
        is_asking = miles is None and km is None
        await self.bot.play(
            interaction, maps.ShowScale() if is_asking else maps.SetScale(miles, km)
        )

    @hexmap.command()
    @app_commands.rename(where="hex")
    async def reveal(
        self,
        interaction: Interaction,
        where: TruePlace,
        radius: bounds.Radius = 0,
        rumour: bounds.Rumour = "",
    ) -> None:
        """Tell this party of a place, and add it to their map (GM).

        Args:
            where: A hex such as 0304, or any named place
            radius: And so many hexes around it
            rumour: What they hear of it, which they can read again under /map show
        """
        await self.bot.play(interaction, maps.Reveal(where, radius, rumour))

    @hexmap.command()
    @app_commands.rename(where="hex")
    async def hide(
        self, interaction: Interaction, where: TruePlace, radius: bounds.Radius = 0
    ) -> None:
        """Take land off this party's map (GM).

        Args:
            where: A hex such as 0304, or any named place
            radius: And so many hexes around it
        """
        await self.bot.play(interaction, maps.Hide(where, radius))

    @hexmap.command()
    @app_commands.rename(where="hex")
    async def place(self, interaction: Interaction, where: TruePlace) -> None:
        """Put this party in a hex (GM).

        Args:
            where: A hex such as 0304, or any named place
        """
        await self.bot.play(interaction, maps.PlaceParty(where))


async def setup(bot: Wayfare) -> None:
    await bot.add_cog(Map(bot))
