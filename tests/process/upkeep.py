"""A campaign that goes round everything but the road, and what must hold wherever it is cut off."""

import json
from itertools import count, cycle

from rules.core.state.party import stored_sheets
from tests.loopback.payloads import snowflake
from tests.map_pictures import HexPicture, saved
from tests.process.party import column, gather_party

PICTURE = "map.png", saved(HexPicture(5, 4, radius=16).image())
HEXES = [f"{x:02}{y:02}" for x in range(1, 31) for y in range(1, 31)]
MAP = "map.txt", "\n".join([*(f"{at} grass" for at in HEXES), "0101-0102-0103 river"]).encode()
STONES = 1000


async def _press_on(who, reply, *labels):
    """Each in turn, if it is offered."""
    for label in labels:
        if label in reply.labels:
            reply = await who.press(reply, label)
    return reply


class Upkeep:
    def __init__(self, party, database, first):
        self.party, self.gm, self.ann, self._database = party, party.gm, party.ann, database
        self._numbers, self._other = count(), party.gm.at(snowflake())
        steps = [self._write, self._key, self._roster, self._picture, self._goods, self._map]
        steps += [self._camp, self._roll, self._recap]
        self._steps = cycle(steps[first:] + steps[:first])

    @classmethod
    async def begin(cls, gateway, database, system, first):
        self = cls(await gather_party(gateway, system), database, first)
        for who, command, options in (
            (self.gm, "character create", {"name": "Bo"}),
            (self.gm, "calendar use", {"name": "gregorian"}),
            (self.gm, "campaign settings", {"rule": "load", "value": "on"}),
            (self.gm, "supplies add", {"item": "stone", "amount": STONES}),
            (self._other, "party create", {"name": "Others"}),
        ):
            reply = await who(command, **options)
            assert not reply.refused, reply.text
        return self

    async def play(self):
        while True:
            await next(self._steps)()

    async def _write(self):
        await self.ann("note", text=f"Note <{next(self._numbers)}>")
        await self.gm("calendar add", text=f"Fair <{next(self._numbers)}>", when="in 9000 days")

    async def _key(self):
        number = next(self._numbers)
        rows = "\n".join(["Hex,Rumour", *(f"{at},Key <{number}>" for at in HEXES)])
        asked = await self.gm("map import", file=("key.csv", rows.encode()), key=True)
        await _press_on(self.gm, asked, *(one for one in asked.labels if "Replace" in one))

    async def _picture(self):
        fitted = await self.gm("map import", file=PICTURE, columns=5, rows=4)
        await _press_on(self.gm, fitted, "It fits", "Use this map", "Replace the map")

    async def _map(self):
        await _press_on(self.gm, await self.gm("map import", file=MAP), "Replace the map")

    async def _roster(self):
        await self.gm("character bench", character="Bo")
        await self.gm("character bench", character="Bo")
        await self.gm("character move", character="Bo", party="Others")
        await self._other("character move", character="Bo", party="The Salt Road")

    async def _goods(self):
        await self.gm("supplies add", item="boat", amount=1)
        await self.gm("supplies cache", item="boat")
        await self.ann("supplies cache", item="stone", amount=3)
        await self.ann("supplies cache", item="stone", amount=1, take=True)

    async def _camp(self):
        await self.gm("gm outfit")
        await _press_on(self.ann, await self.gm("camp", deadline=24.0), "Choose", "Ready")
        await _press_on(self.gm, await self.gm("rest"), "Roll for the absent (GM)", "Continue")

    async def _roll(self):
        await self.gm("campaign settings", rule="rolls", value="players")
        await _press_on(self.ann, await self.ann("forage"), "Roll for me", "Made it")
        await self.gm("campaign settings", rule="rolls", value="bot")

    async def _recap(self):
        await self.ann("recap")

    def _column(self, what, table, where="1", *values):
        query = f"SELECT {what} FROM {table} JOIN campaigns c ON c.id = campaign"
        query += f" WHERE server = ? AND {where}"
        return column(self._database, query, self.gm.server, *values)

    def _records(self, kind):
        return [*map(json.loads, self._column("state", "records", "kind = ? AND state > ''", kind))]

    def check(self, written):
        """`written` is the text of each note and event that was applied. Gives the map's state."""
        events = [one["title"] for filed in self._records("occasions") for one in filed]
        assert sorted(self._column("text", "notes") + events) == sorted(written)

        parties = self._records("parties")
        assert sorted(who["name"] for one in parties for who in stored_sheets(one)) == ["Ann", "Bo"]
        stores = parties + [cache for site in self._records("caches") for cache in site]
        assert sum(one["stores"].get("stone", 0) for one in stores) == STONES

        (header,) = self._records("campaign")
        hexes, sheets = (self._records(f"{kind}@{header['map']}") for kind in ("hexes", "sheets"))
        assert len(hexes) == (20 if header["has_picture"] else len(HEXES) if header["map"] else 0)
        assert bool(sheets) == header["has_picture"]
        rumours = {land.get("rumour", "") for land in hexes}
        assert len(rumours) <= 1, "a key is laid whole or not at all"
        return header["map"], header["has_picture"], *rumours
