"""A campaign on the loopback gateway, and ways to see what became of it."""

import re
import sqlite3
from contextlib import closing
from dataclasses import dataclass

from tests.loopback.gateway import until
from tests.loopback.payloads import snowflake
from tests.loopback.people import Person


@dataclass
class Party:
    gm: Person
    ann: Person
    screen: int
    """The GM's channel."""

    @property
    def posts(self):
        return self.gm.gateway.posts[self.gm.channel]

    @property
    def news(self):
        return self.gm.gateway.posts[self.screen]

    def add_pebble(self, who=None):
        return (who or self.ann)("supplies add", item="pebble", amount=1)

    async def pebbles(self):
        stores = await self.gm("supplies show")
        assert not stores.refused, stores.text
        found = re.search(r"pebble(?: × ([\d,]+))?", stores.text, re.IGNORECASE)
        return int((found[1] or "1").replace(",", "")) if found else 0

    def send_dream(self, text):
        return self.gm("dream send", character="Ann", text=text)


async def gather_party(gateway, system="nowhere-land"):
    """On a server of its own. Ann takes her dreams by DM."""
    gm = gateway.person()
    party = Party(gm, gm.neighbour(), snowflake())
    for who, command, options in (
        (gm, "campaign start", {"name": "The Salt Road", "system": system}),
        (gm, "campaign settings", {"rule": "encounters", "value": "none"}),
        (gm, "campaign staff", {"gm_channel": party.screen}),
        (party.ann, "dream delivery", {"where": "dm"}),
        (party.ann, "character create", {"name": "Ann"}),
    ):
        reply = await who(command, **options)
        assert not reply.refused, reply.text
    return party


async def opened(ask):
    """A form cannot be deferred, so a machine that stalls has to be asked again."""
    for _ in range(5):
        if (form := await ask()).modal:
            return form
    raise AssertionError(form.text)


def column(database, query, *values):
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True, timeout=60)) as db:
        return [row[0] for row in db.execute(query, values)]


async def outbox_emptied(database):
    await until(lambda: not column(database, "SELECT 1 FROM letters WHERE due IS NOT NULL"))


async def settled(bot):
    await until(lambda: not bot._under_way)
    await outbox_emptied(bot.store.path)


def holding(text, messages):
    return [message for message in messages if text in message.text]
