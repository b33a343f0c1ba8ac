"""Adding its small map to a journey's message. Nobody waits for one, so any may be dropped."""

import logging
from collections.abc import Callable
from functools import partial

from bot.faults import describe
from bot.features.maps.small_map import drawing_of, still_stands
from bot.gateway import widgets
from bot.gateway.answering import UNREACHABLE
from bot.render.pages import Stretch
from bot.service.jobs import Jobs
from bot.store.database import Store
from rules.core.refusal import Refusal

logger = logging.getLogger(__name__)

MOST_WAITING = 20
MOST_FOR_A_CAMPAIGN = 3


class SmallMaps:
    def __init__(self, store: Store, jobs: Jobs, spawn: Callable[..., None]) -> None:
        self._store, self._jobs, self._spawn = store, jobs, spawn
        self.most_waiting = MOST_WAITING
        self._waiting: list[int] = []
        """The campaign of each."""

    def add(self, stretch: Stretch, edit: widgets.Edit | None) -> None:
        """`edit` changes the message, and is None where the bot may not attach files."""
        is_busy = len(self._waiting) >= self.most_waiting
        if edit and not is_busy and self._waiting.count(stretch.campaign) < MOST_FOR_A_CAMPAIGN:
            self._waiting.append(stretch.campaign)
            self._spawn(self._try(stretch, edit))

    async def _try(self, stretch: Stretch, edit: widgets.Edit) -> None:
        try:
            await self._draw_and_attach(stretch, edit)
        except (Refusal, *UNREACHABLE) as error:
            logger.info("A small map was dropped: %s", describe(error))
        finally:
            self._waiting.remove(stretch.campaign)

    async def _draw_and_attach(self, stretch: Stretch, edit: widgets.Edit) -> None:
        read = self._store.read
        if not (draw := await read(partial(drawing_of, path=self._store.path, stretch=stretch))):
            return
        picture = await self._jobs.run_unasked(draw)
        if await read(partial(still_stands, stretch=stretch)):
            # An edit leaves what it does not name, so newer words and buttons are safe from it.
            await edit(attachments=[widgets.upload(picture)])
