"""`python -m tests.kept.keep` writes this version's database and exports into its format's folder.

Once a format is released, its folder never changes again.
"""

from pathlib import Path

from bot.formats.campaign_file import VERSION
from tests.docs.schemas import DOCS
from tests.whole.direct import ANN, BO, GM, RIVER, ROAD, SPARE, Service, Upload

HERE = Path(__file__).parent
CHANNELS = {"nowhere-land": ROAD, "wwn": SPARE}


def play_a_while(service, system):
    gm, ann, bo = (user.at(CHANNELS[system]) for user in (GM, ANN, BO))
    do = service.do
    do(gm, "campaign start", name="The Salt Road", system=system)
    do(ann, "character create", name="Ann")
    do(bo, "character create", name="Bø")
    do(gm, "campaign settings", rule="encounters", value="none")
    do(gm, "table import", file=Upload("Rumours.txt", b"1-3 Wolves\n4-6 Bears"))
    do(gm, "map import", file=Upload("map.txt", b"0101 plain village\n0102 plain\n0103 forest"))
    do(gm, "map edit", hex="0103", notes="A secret", sites="A well")
    do(gm, "weather set", kind="clear")
    do(gm, "travel", direction="south", miles=12)
    dream = do(gm, "dream send", character="Ann", text="Salt, as far as you can see.").mail[0][1]
    shown = service.press(ann, dream["Read my dream"])
    service.press(ann, service.press(ann, shown["Answer"])["Submit"], text="I walk on.")
    return gm, ann


def main():
    folder = HERE / f"format-{VERSION}"
    folder.mkdir(exist_ok=True)
    (folder / "wayfare.db").unlink(missing_ok=True)
    service = Service(folder / "wayfare.db")
    gm, ann = play_a_while(service, "nowhere-land")
    pack = Upload("pack.yaml", (DOCS / "examples/glass-sea.yaml").read_bytes())
    service.do(gm, "campaign homebrew", file=pack)
    service.do(gm.at(RIVER), "party create", name="The River")
    service.press(ann, service.do(ann, "dream anchors")["Submit"], home="Osk")
    service.do(gm, "camp")
    gm, _ = play_a_while(service, "wwn")
    service.do(gm, "dungeon enter")
    for system, channel in CHANNELS.items():
        (folder / f"{system}.json").write_bytes(service.do(GM.at(channel), "campaign export").file)
    # Or a test's first interactions would count as repeats of these.
    service.db.execute("DELETE FROM handled")
    service.db.executescript("PRAGMA journal_mode = DELETE; PRAGMA page_size = 1024; VACUUM")
    service.db.close()


if __name__ == "__main__":
    main()
