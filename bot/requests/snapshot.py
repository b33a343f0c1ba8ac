"""A party as a worker process sees it: to be read, and not changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from bot.requests.context import PartyContext, RequestContext, load_party
from bot.requests.reach import Reach
from bot.requests.request import Request
from bot.store import servers
from bot.store.database import reading
from bot.store.servers import PartyKey
from rules.core.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Snapshot:
    path: Path
    request: Request
    party: PartyKey

    @classmethod
    def of(cls, context: PartyContext) -> Self:
        # Where the bot can post is asked of the live client, which cannot go to a worker.
        request = replace(context.request, reach=Reach())
        return cls(context.path, request, PartyKey(context.campaign, context.scene.party.id))

    @contextmanager
    def taken(self) -> Iterator[PartyContext]:
        """The campaign as it stands now, and as it stays whatever is written meanwhile."""
        with reading(self.path) as db:
            if not servers.server_of(db, self.party.campaign):
                raise Refusal("That campaign has been deleted.")
            yield load_party(RequestContext(db, self.path, self.request), self.party)
