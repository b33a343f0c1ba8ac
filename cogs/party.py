"""The party, its orders, and other parties."""

from discord import app_commands

from bot.gateway.client import Wayfare
from bot.gateway.dispatch import Interaction
from cogs import bounds, options
from cogs.base import Cog, choices, group
from rules.core.actions import night, people


class Party(Cog):
    party = group("party", "The party and its orders")

    @party.command()
    async def show(self, interaction: Interaction) -> None:
        """The time, the place, the stores and how everyone is."""
        await self.bot.play(interaction, people.ShowParty())

    @party.command()
    @app_commands.choices(leaders=choices("gm", "caller", "everyone"))
    async def orders(
        self,
        interaction: Interaction,
        navigator: options.Character = "",
        pace: options.Pace = "",
        forage: bool | None = None,
        caller: options.Character = "",
        leaders: str = "",
        brave_storms: bool | None = None,
    ) -> None:
        """See or change the party's standing orders.

        Args:
            navigator: Who finds the way
            pace: For the Travel button, and a /travel that names none; "none" clears it
            forage: Forage as we go: refill when stores run low, instead of stopping
            caller: Whose player may move and rest the party (GM)
            leaders: Who may move and rest the party (GM)
            brave_storms: Push through harmful weather instead of sheltering (GM)
        """
        orders = people.OrderParty(navigator, caller, leaders, forage, brave_storms, pace)
        await self.bot.play(
            interaction, people.ShowOrders() if orders == people.OrderParty() else orders
        )

    @party.command()
    async def nights(
        self,
        interaction: Interaction,
        character: options.Character = "",
        mode: options.NightlyMode = "",
        activity: options.Activity = "",
        downtime: options.Downtime = "",
        watches: bounds.WatchesKept | None = None,
        focus: options.Focus = "",
        patient: options.Character = "",
        spells: options.Spells = "",
    ) -> None:
        """Standing orders for how a character rests. "none" clears one.

        Args:
            character: Who; your own character by default
            mode: How to rest
            activity: What to do before sleep
            downtime: What to do while resting
            watches: How many watches to keep
            focus: What to recover first
            patient: Whom to tend first
            spells: What to cast in camp, for food, water or shelter
        """
        given = {
            "mode": mode,
            "activity": activity,
            "downtime": downtime,
            "watches": "" if watches is None else str(watches),
            "focus": focus,
            "patient": patient,
            "spells": spells,
        }
        orders = tuple((part, choice) for part, choice in given.items() if choice)
        await self.bot.play(
            interaction,
            night.OrderCharacter(character, orders) if orders else people.ShowOrders(character),
        )

    @party.command()
    async def create(
        self, interaction: Interaction, name: bounds.Name, campaign: options.OwnCampaign = ""
    ) -> None:
        """Start another party of your campaign in this channel or thread (GM).

        Args:
            name: What the party is called
            campaign: Which campaign, if you run several
        """
        await self.bot.play(
            interaction, people.CreateParty(name, interaction.channel_id or 0, "", campaign)
        )

    @party.command()
    async def split(
        self,
        interaction: Interaction,
        name: bounds.Name,
        characters: bounds.Names,
        channel: options.Channel,
    ) -> None:
        """Send some characters off as a new party, with their share of the stores (GM).

        Args:
            name: What the new party is called
            characters: Who goes, with commas between
            channel: Where they will play
        """
        await self.bot.play(interaction, people.CreateParty(name, channel.id, characters))

    @party.command()
    async def move(
        self, interaction: Interaction, party: options.AnyParty, campaign: options.OwnCampaign = ""
    ) -> None:
        """Bring a party to this channel or thread (GM).

        Args:
            party: Which party
            campaign: Which campaign, if you run several
        """
        await self.bot.play(
            interaction, people.MoveParty(party, interaction.channel_id or 0, campaign)
        )

    @party.command()
    async def meet(self, interaction: Interaction, party: options.OtherParty) -> None:
        """Wait here until another party's time, and meet it (GM).

        Args:
            party: The other party
        """
        await self.bot.play(interaction, people.Meet(party))

    @party.command()
    async def merge(self, interaction: Interaction, party: options.OtherParty) -> None:
        """Take a party that you have met into this one (GM).

        Args:
            party: The other party
        """
        await self.bot.play(interaction, people.Merge(party))

    @party.command()
    async def give(
        self,
        interaction: Interaction,
        party: options.OtherParty,
        item: options.StockedItem,
        amount: bounds.Amount,
    ) -> None:
        """Hand supplies to a party that you have met.

        Args:
            party: The other party
            item: What
            amount: How much
        """
        await self.bot.play(interaction, people.Give(party, item, amount))

    @party.command(name="share-map")
    async def share_map(self, interaction: Interaction, party: options.OtherParty) -> None:
        """Let a party that you have met copy your map.

        Args:
            party: The other party
        """
        await self.bot.play(interaction, people.ShareMap(party))


async def setup(bot: Wayfare) -> None:
    await bot.add_cog(Party(bot))
