"""What running the bot leaves behind: undo and redo, an import, and the servers' own settings."""

from bot.store import servers
from tests.kept.making.recorder import PLAYED_AT, Seat, named, undo_depth
from tests.whole.direct import ANN, CY, ELSEWHERE, GM, MANAGER, Upload

STARTER_ROLE = 600_000_000_000_000_002
SNOWFLAKE = 1_500_000_000_000_000_000


def _offer_map(seat, name):
    text = f'0101 plain village "{name}"\n0102 plain\n0103 plain\n0104 plain'
    return seat.upload("map import", "map.txt", text)


@undo_depth(8)
def second_thoughts(service):
    """Both stacks hold a table's import, a map's replacement and a march. A third map waits."""
    seat = service.begin("second-thoughts", "nowhere-land")
    seat.rule("encounters", "none")
    seat.gm("weather set", kind="clear", hours=12)
    _offer_map(seat, "Firstham")
    for table, village in (("Birds", "Secondby"), ("Beasts", "Thirdwick")):
        seat.upload("table import", f"{table}.txt", "1-3 Small\n4-6 Large")
        seat.press(GM, _offer_map(seat, village)["Replace the map"])
        seat.gm("travel", direction="south", miles=4)
    for _ in range(3):
        undone = seat.gm("undo")
    seat.press(GM, undone["Redo"])
    seat.gm("undo")
    _offer_map(seat, "Draftwell")


def imported(service):
    """The import is all that its first party can undo. One party has no channel, and one is new."""
    original = service.begin("imported", "nowhere-land")
    original.gm("dream send", character="Bø", text="A dream from before the import.")
    original.split("The Unseated", "Bø")
    export = Upload("campaign.json", original.gm("campaign export").file)
    original.press(GM, original.gm("campaign delete")["Delete for good"])
    seat = service.seats["imported"] = Seat(service, service.new_channel())
    seat.gm("campaign import", file=export)
    later = seat.beside()
    later.gm("party create", name="The Latecomers", campaign="Imported")
    later.do(CY, "character create", name="Cy")
    later.do(CY, "forage")


def run_the_servers(service):
    service.begin("removed-server", "wwn", server=ELSEWHERE)
    servers.note_presence(service.db, ELSEWHERE, PLAYED_AT)
    service.do(MANAGER, "campaign starters", role=named(STARTER_ROLE))
    servers.keep_setting(service.db, "commands of 500000000000000001", "0" * 64)


def cut_off(service):
    """The bot stops half way through an import, with a ping and a panel's new words unsent."""
    servers.add_campaign(service.db, ELSEWHERE, hidden_at=PLAYED_AT)
    seat = service.seats["open-table"]
    seat.press(ANN, seat.press(ANN, seat.gm("camp")["Choose"])["Ready"])
    seat.do(ANN, "character bench", character="Ann")
    service.now += 19 * 3600
    service.post_pings()
    service.seats["long-wait"].gm("camp")  # Its ping is not yet due.


def forget_interactions(service):
    """Or a test's first interactions would count as repeats of these."""
    service.db.execute("DELETE FROM handled")
    servers.first_handling(service.db, SNOWFLAKE)
