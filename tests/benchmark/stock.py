"""Large inputs for the benchmark."""

from contextlib import closing

from bot.features.campaigns.actions import StartCampaign
from bot.requests.request import Request
from bot.service.transaction import run_transaction
from bot.store.database import Store, connect
from rules.core.actions.people import CreateCharacter
from rules.core.actions.road import SetHouseRule, Travel
from tests.calendar_files import as_bytes, note, simple_export
from tests.map_pictures import HexPicture, grainy, saved

PARTY = "Ann", "Bo", "Cy", "Di"


def noted_calendar(notes):
    """A Simple Calendar export."""
    text = "<p>The ferrymen meet to set the year's tolls, and quarrel until dawn.</p>" * 4
    entries = [note(f"Note {n}", 0, n % 30, year=301 + n // 30, content=text) for n in range(notes)]
    return as_bytes(simple_export(entries))


def plains(columns, rows):
    lines = (f"{c}.{r} plain" for c in range(1, columns + 1) for r in range(1, rows + 1))
    return "\n".join(lines).encode()


def painting(columns, rows, radius):
    """A JPEG of a hex map with a grain all over, which is the slow kind to pack and unpack."""
    return saved(grainy(HexPicture(columns, rows, radius).image()), "JPEG", quality=85)


def crowded_database(path, *, campaigns, log_entries):
    """Each campaign has four characters and has travelled. Returns the first one's GM."""
    Store(path).close()
    actions = [
        StartCampaign("Crowd"),
        SetHouseRule("encounters", "none"),
        *map(CreateCharacter, PARTY),
        Travel(),
    ]
    with closing(connect(path)) as db:
        db.execute("BEGIN")
        for key in range(1, campaigns + 1):
            for action in actions:
                run_transaction(db, path, Request(action=action, user=key, server=key, channel=key))
        last = db.execute("SELECT * FROM log WHERE campaign = 1 ORDER BY number DESC").fetchone()
        copies = ((1, last[1] + n, *last[2:]) for n in range(1, log_entries + 1))
        db.executemany(f"INSERT INTO log VALUES ({', '.join('?' * len(last))})", copies)
        db.execute("COMMIT")
    return {"id": 1, "server": 1, "channel": 1}


def hex_key(hexes, *, markdown=False):
    """For the first hexes of a map of 20 rows, or of 50 if that is not enough."""
    rows = 20 if hexes <= 600 else 50
    numbers = [f"{at // rows + 1:02}{at % rows + 1:02}" for at in range(hexes)]
    words, notes = "A rope bars the road. " * 6, "Six bandits wait in the trees. " * 19
    if markdown:
        return "".join(f"## {n} Toll {n}\n> {words}\n\n{notes}\n\n" for n in numbers).encode()
    lines = [f'{n},Toll {n},{words},"{notes}"' for n in numbers]
    return "\n".join(["Hex,Name,Read aloud,Notes", *lines]).encode()
