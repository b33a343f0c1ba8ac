"""Each file reader, at a usual size and at ten times that."""

import tracemalloc
from statistics import median

import orjson

from bot.formats.calendars.reader import Wanted, read_calendar
from bot.formats.campaign.reader import read_campaign
from bot.formats.campaign.writer import write_campaign
from bot.formats.hex_key.reader import read_key
from bot.formats.packs.reader import read_pack
from bot.formats.roster import read_roster
from bot.formats.tables.reader import read_tables
from bot.formats.text import decode
from bot.formats.text_mapper.reader import read_map
from bot.store.database import connect
from rules.core.grid import Coord
from rules.games.registry import GAMES
from tests.benchmark.engine import timed
from tests.benchmark.sheet import heading, row, time_of
from tests.benchmark.stock import crowded_database, hex_key, noted_calendar, plains


def plain_table(rows):
    text = "\n".join(f"{n}. A tinker with {n} secrets and 1d4 goats" for n in range(1, rows + 1))
    return lambda: read_tables(decode(text.encode()), "Table")


def foundry_table(rows):
    results = [{"range": [n, n], "text": f"<p>Find {n}</p>"} for n in range(1, rows + 1)]
    content = orjson.dumps({"name": "Finds", "formula": f"1d{rows}", "results": results})
    return lambda: read_tables(decode(content), "Table")


def roster(rows):
    text = "Name;Forma;Survival\n" + "\n".join(f"Renée {n};3;1" for n in range(rows))
    traits = GAMES["nowhere-land"].built_in_tables.traits
    return lambda: read_roster(decode(text.encode()), traits)


def text_map(hexes):
    content = plains(hexes // 20, 20)
    return lambda: read_map(decode(content), terrains=["plains"], climates=[], domains=[])


def key(*, markdown):
    def of_size(hexes):
        content, bounds = hex_key(hexes, markdown=markdown), (Coord(1, 1), Coord(30, 20))
        return lambda: read_key(decode(content), bounds, {"plains": "Plains"})

    return of_size


def pack(terrains):
    text = "terrains:\n" + "".join(
        f"  land-{n}: {{name: Land {n}, speed: 0.5}}\n" for n in range(terrains)
    )
    return lambda: read_pack("nowhere-land", decode(text.encode()))


def calendar(notes):
    content = noted_calendar(notes)
    return lambda: read_calendar(decode(content), Wanted())


def campaign(folder):
    def of_size(entries):
        path = folder / f"export-{entries}.db"
        gm = crowded_database(path, campaigns=1, log_entries=entries)
        db = connect(path)
        content = write_campaign(db, 1, gm["id"])
        db.close()
        return lambda: read_campaign(content)

    return of_size


def measure(read):
    seconds = median(timed(read) for _ in range(3))
    tracemalloc.start()
    read()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{time_of(seconds)}, {peak / 2**20:.1f} MiB"


def run(folder):
    heading("File readers", "File", "Usual size", "Time and peak memory", "At ten times the size")
    for name, make, size, unit in (
        ("Plain table", plain_table, 100, "rows"),
        ("Foundry table", foundry_table, 100, "rows"),
        ("Roster", roster, 20, "rows"),
        ("Text Mapper map", text_map, 600, "hexes"),
        ("Hex key in CSV", key(markdown=False), 50, "hexes"),
        ("Hex key in Markdown", key(markdown=True), 50, "hexes"),
        ("Homebrew pack", pack, 20, "terrains"),
        ("Calendar export", calendar, 200, "notes"),
        ("Campaign export", campaign(folder), 1000, "actions"),
    ):
        row(name, f"{size:,} {unit}", measure(make(size)), measure(make(size * 10)))
