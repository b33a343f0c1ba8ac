"""The party's stores."""

from bot.gateway.client import Wayfare
from bot.gateway.dispatch import Interaction
from cogs import bounds, options
from cogs.base import Cog, group
from rules.core.actions import goods, people


class Supplies(Cog):
    supplies = group("supplies", "Food, water, fuel and gear")

    @supplies.command()
    async def show(self, interaction: Interaction) -> None:
        """What the party carries, and how long it will last."""
        await self.bot.play(interaction, people.ShowSupplies())

    @supplies.command()
    async def add(
        self,
        interaction: Interaction,
        item: options.Item,
        amount: bounds.Amount,
        weight: options.Measure = "",
        price: options.Measure = "",
    ) -> None:
        """Put something in the stores.

        Args:
            item: Food, water, fuel, known gear, or anything by name
            amount: How much
            weight: Of each, such as 900 lb or 2 kg, if the campaign counts load
            price: Of each, such as 5 sp, if the campaign counts load
        """
        await self.bot.play(interaction, people.AddSupplies(item, amount, weight, price))

    @supplies.command()
    async def use(
        self,
        interaction: Interaction,
        item: options.StockedItem,
        amount: bounds.Amount,
        character: options.Character = "",
    ) -> None:
        """Take something out of the stores.

        Args:
            item: What
            amount: How much
            character: Who eats or drinks it, to ease their hunger or thirst
        """
        await self.bot.play(interaction, people.UseSupplies(item, amount, character))

    @supplies.command()
    async def cache(
        self,
        interaction: Interaction,
        item: options.CacheableItem = "",
        amount: bounds.Amount | None = None,
        take: bool = False,
    ) -> None:
        """Leave something here for whoever comes, take it up, or list the party's caches.

        Args:
            item: What
            amount: How much, if not all of it
            take: Take it from the cache here. With no item, take everything
        """
        action = goods.UseCache(item, amount, take)
        await self.bot.play(
            interaction, goods.ShowCaches() if action == goods.UseCache() else action
        )


async def setup(bot: Wayfare) -> None:
    await bot.add_cog(Supplies(bot))
