"""Dreams."""

from discord import app_commands

from bot.features.dreams.actions import AskToWrite, SetWishes, ShowDreamsOf, ShowJournal
from bot.gateway.client import Wayfare
from bot.gateway.dispatch import Interaction
from cogs import bounds, options
from cogs.base import Cog, choices, group
from rules.core.actions import night
from rules.core.slots import PRONOUNS


class Dream(Cog):
    dream = group("dream", "Dreams and nightmares", guild_only=False)

    @dream.command()
    @app_commands.choices(where=choices("dm", "private"))
    async def delivery(self, interaction: Interaction, where: str) -> None:
        """Choose how your dreams reach you.

        Args:
            where: By DM, or behind a button that only you can open
        """
        await self.bot.play(interaction, SetWishes(where))

    @dream.command()
    async def limits(
        self,
        interaction: Interaction,
        avoid: options.Theme = "",
        allow: options.AvoidedTheme = "",
        nightmares: bool | None = None,
    ) -> None:
        """Say what must never be in your dreams. Nobody else is told.

        Args:
            avoid: Themes, or a list in your own words
            allow: Themes or words to take off your list
            nightmares: Whether nightmares may come at all
        """
        await self.bot.play(interaction, SetWishes("", nightmares, avoid, allow))

    @dream.command()
    async def journal(self, interaction: Interaction, character: options.OnRoster = "") -> None:
        """Read your dreams again.

        Args:
            character: Someone else's (GM)
        """
        await self.bot.play(interaction, ShowDreamsOf(character) if character else ShowJournal())

    @dream.command()
    @app_commands.choices(pronouns=choices(*PRONOUNS), loved_one_pronouns=choices(*PRONOUNS))
    async def anchors(
        self,
        interaction: Interaction,
        character: options.OnRoster = "",
        pronouns: str = "",
        loved_one_pronouns: str = "",
    ) -> None:
        """Give your character's dreams a home, a loved one, a fear, a hope and a regret.

        Args:
            character: Who; your own character by default
            pronouns: Your character's, for when companions dream of them
            loved_one_pronouns: Those of the one they love
        """
        action = night.AskForAnchors(character, pronouns, loved_one_pronouns)
        await self.bot.play(interaction, action)

    @dream.command()
    @app_commands.choices(tone=choices("dream", "nightmare"))
    async def send(
        self,
        interaction: Interaction,
        character: options.Character,
        text: bounds.Dream = "",
        tone: str = "",
        next_sleep: bool = False,
    ) -> None:
        """Send a character a dream (GM).

        Args:
            character: Who dreams it
            text: Your own words; leave out to have one woven
            tone: For a woven one
            next_sleep: Leave it waiting until they next sleep
        """
        await self.bot.play(interaction, night.SendDream(character, tone, next_sleep, text))

    @dream.command()
    async def write(
        self, interaction: Interaction, character: options.Character, next_sleep: bool = False
    ) -> None:
        """Write a character a dream of several paragraphs (GM).

        Args:
            character: Who dreams it
            next_sleep: Leave it waiting until they next sleep
        """
        await self.bot.play(interaction, AskToWrite(character, next_sleep))

    @dream.command()
    @app_commands.choices(tone=choices("dream", "nightmare", "neither", "dice"))
    async def choose(
        self, interaction: Interaction, character: options.Character, tone: str
    ) -> None:
        """Choose what a character's next sleep brings (GM).

        Args:
            character: Who
            tone: Or hand it back to the dice
        """
        await self.bot.play(interaction, night.ChooseDream(character, tone))

    @dream.command()
    async def omen(
        self,
        interaction: Interaction,
        text: bounds.Omen,
        character: options.Character = "",
    ) -> None:
        """Plant an image in dreams to come (GM).

        Args:
            text: What they will see or hear
            character: Who; everyone by default
        """
        await self.bot.play(interaction, night.PlantOmen(text, character))

    @dream.command()
    async def thread(
        self,
        interaction: Interaction,
        character: options.Character = "",
        begin: options.Thread = "",
    ) -> None:
        """See where the dreams that return have got to, and begin or end one (GM).

        Args:
            character: Whose; everyone's by default
            begin: A thread for their next dream to start
        """
        action = night.SetThread(character, begin) if begin else night.ShowThreads(character)
        await self.bot.play(interaction, action)

    @dream.command()
    async def waiting(self, interaction: Interaction, character: options.Character = "") -> None:
        """See or cancel the dreams, omens and prophecies that are still to come (GM).

        Args:
            character: Whose; everyone's by default
        """
        await self.bot.play(interaction, night.ShowWaitingDreams(character))

    @dream.command()
    @app_commands.choices(tone=choices("dream", "nightmare"))
    async def prompt(self, interaction: Interaction, tone: str = "") -> None:
        """Post a dream or nightmare prompt in the channel.

        Args:
            tone: Either, by default
        """
        await self.bot.play(interaction, night.PromptDream(tone))


async def setup(bot: Wayfare) -> None:
    await bot.add_cog(Dream(bot))
