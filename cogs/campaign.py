"""Starting, setting up and carrying away a campaign."""

import discord
from discord import app_commands

from bot.features.campaigns.actions import (
    AskToDelete,
    ChangeStaff,
    ExportCampaign,
    ImportCampaign,
    LimitStarters,
    StartCampaign,
    TakeOver,
)
from bot.features.imports.actions import ImportPack, PackSchema
from bot.gateway.client import Wayfare
from bot.gateway.dispatch import Interaction
from cogs import bounds, options
from cogs.base import Cog, choices, group
from rules.core.actions import road
from rules.games.registry import GAMES


class Campaign(Cog):
    campaign = group("campaign", "Start and run a campaign")

    @campaign.command()
    @app_commands.choices(system=choices(*GAMES))
    async def start(self, interaction: Interaction, name: bounds.Name, system: str = "") -> None:
        """Start a campaign, with a party in this channel and you as its GM.

        Args:
            name: What the campaign is called
            system: Your rules; “any” suits a game that is not listed. Nowhere Land by default
        """
        await self.bot.play(interaction, StartCampaign(name, system))

    @campaign.command()
    async def settings(
        self, interaction: Interaction, rule: options.Switch = "", value: options.SwitchValue = ""
    ) -> None:
        """See the house rules, or change one (GM).

        Args:
            rule: The house rule to change
            value: What to set it to
        """
        await self.bot.play(
            interaction, road.SetHouseRule(rule, value) if rule or value else road.ShowSettings()
        )

    @campaign.command()
    @app_commands.choices(clear=choices("gm-role", "gm-channel"))
    async def staff(
        self,
        interaction: Interaction,
        add_gm: discord.Member | None = None,
        remove_gm: discord.User | None = None,
        gm_role: discord.Role | None = None,
        gm_channel: options.Channel | None = None,
        clear: str = "",
        name: bounds.Name = "",
    ) -> None:
        """Say who runs the campaign, and where GM news goes (GM).

        Args:
            add_gm: Make someone a co-GM
            remove_gm: Stand a GM down
            gm_role: Everyone with this role is a GM
            gm_channel: A channel that players cannot see, for secrets and dreams
            clear: Stop using the GM role or the GM channel
            name: Rename the campaign
        """
        ids = [one.id if one else 0 for one in (add_gm, remove_gm, gm_role, gm_channel)]
        await self.bot.play(interaction, ChangeStaff(ids[0], ids[1], ids[2], ids[3], name, clear))

    @campaign.command()
    async def homebrew(
        self, interaction: Interaction, file: discord.Attachment | None = None
    ) -> None:
        """Add your own lands, weather, hazards and rules (GM).

        Args:
            file: A YAML pack; leave out to get the schema
        """
        await self.bot.play(interaction, ImportPack() if file else PackSchema(), file)

    @campaign.command()
    async def export(self, interaction: Interaction) -> None:
        """Download the whole campaign, privately (GM)."""
        await self.bot.play(interaction, ExportCampaign())

    @campaign.command(name="import")
    async def restore(self, interaction: Interaction, file: discord.Attachment) -> None:
        """Restore an exported campaign in this channel.

        Args:
            file: A file from /campaign export
        """
        await self.bot.play(interaction, ImportCampaign(), file)

    @campaign.command()
    async def delete(self, interaction: Interaction) -> None:
        """Delete the campaign, after asking (GM)."""
        await self.bot.play(interaction, AskToDelete())

    @campaign.command()
    async def takeover(self, interaction: Interaction) -> None:
        """Become the GM of this campaign (Manage Server)."""
        await self.bot.play(interaction, TakeOver())

    @campaign.command()
    async def starters(self, interaction: Interaction, role: discord.Role | None = None) -> None:
        """Limit who may start a campaign on this server (Manage Server).

        Args:
            role: The role needed; leave out to let anyone
        """
        await self.bot.play(interaction, LimitStarters(role.id if role else None))


async def setup(bot: Wayfare) -> None:
    await bot.add_cog(Campaign(bot))
