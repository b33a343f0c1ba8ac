"""Where the bot can post by itself. A reply to an interaction needs no permission; letters do."""

import asyncio
from collections.abc import Awaitable, Callable


class Reach:
    """With no Discord to ask, every channel is open."""

    def barrier(self, server: int, channel: int) -> str:
        """What someone must do before the bot can post there, if anything. May raise `Unsure`."""
        return ""

    async def find_barrier(self, server: int, channel: int) -> str:
        """The same, outside a transaction."""
        try:
            return self.barrier(server, channel)
        except Unsure as unsure:
            await unsure.find_out()
            return self.barrier(server, channel)


class Unsure(Exception):
    """Only Discord can say. The transaction rolls back, and is run again once it has been asked."""

    def __init__(self, *questions: Callable[[], Awaitable[None]]) -> None:
        self.questions = questions

    async def find_out(self) -> None:
        await asyncio.gather(*(ask() for ask in self.questions))
