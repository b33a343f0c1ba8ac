"""A campaign with a marker word in every secret, and who may read each."""

import re
from types import SimpleNamespace

from bot.features.dreams.actions import ShareDream
from tests.whole.direct import ANN, BO, CY, GM, RIVER, SCREEN, Upload

HOME, FAR = "0202", "0909"
GMS_ALONE = {"qznote", "qzname", "qzsite", "qzroll", "qzblind", "qztable", "qzrow", "qzrumour"}
GMS_ALONE |= {"qzevent", "qzarrival", "qzuntold"}
YET_TO_BE_DREAMT = {"qzomen", "qzwaiting"}
ANNS_AND_THE_GMS = {"qzdream", "qzanswer", "qzreply", "qzanchor"}
ANNS_ALONE = {"qzavoid"}
MARKERS = GMS_ALONE | YET_TO_BE_DREAMT | ANNS_AND_THE_GMS | ANNS_ALONE
MAP = "\n".join(f"{x:02}{y:02} grass" for x in range(1, 11) for y in range(1, 11)).encode()


def markers_in(text):
    return {*re.findall("|".join(MARKERS), text.lower())}


def plant(service, system):
    """Ann and Bo are on the road, and Cy is in another party at the same place and time."""
    service.start(system)
    do, press = service.do, service.press
    do(GM, "map import", file=Upload("map.txt", MAP))
    do(GM.at(RIVER), "party create", name="The River")
    do(CY.at(RIVER), "character create", name="Cy")
    for gm in (GM, GM.at(RIVER)):
        do(gm, "map hide", hex=HOME, radius=20)
        do(gm, "map place", hex=HOME)
    do(GM, "map edit", hex=HOME, notes="qznote")
    do(GM, "map edit", hex="0203", notes="qznote", sites="qzsite")
    do(GM, "map edit", hex=FAR, arrival="qzarrival", rumour="qzuntold")
    do(GM, "map edit", hex="0203", rumour="Wolves den there")
    do(GM, "map edit", hex=FAR, name="Qzname", landmark="town", sites="qzsite", notes="qznote")
    do(GM, "calendar add", text="qzevent", when="in 90 days", secret=True, deadline=True)
    do(GM, "roll", dice="1d6 qzroll", secret=True)
    do(ANN, "roll", dice="1d6 qzblind", secret=True)
    do(GM, "table import", file=Upload("qztable.txt", b"1-3 qzrow\n4-6 qzrow too"))
    do(GM, "table roll", name="qztable", secret=True)
    do(GM, "table import", file=Upload("Rumours.txt", b"1-3 Wolves\n4-6 Bears"))
    do(GM, "table import", file=Upload("Gossip.txt", b"1-3 qzrumour\n4-6 qzrumour too"))
    do(GM, "table use", name="Rumours", use="players")
    do(GM, "table use", name="Gossip", use="players")
    do(ANN, "table roll", name="Gossip", secret=True)
    do(ANN, "dream limits", avoid="qzavoid")
    do(ANN, "dream delivery", where="dm")
    dream = do(GM, "dream send", character="Ann", text="qzdream").mail[0][1]
    press(ANN, press(ANN, dream["Answer"])["Submit"], text="qzanswer")
    copy = do(GM, "dream journal", character="Ann")
    press(GM, press(GM, copy["Reply"])["Submit"], text="qzreply")
    do(GM, "dream send", character="Ann", text="qzwaiting", next_sleep=True)
    press(ANN, do(ANN, "dream anchors")["Submit"], home="qzanchor")
    do(GM, "dream omen", text="qzomen", character="Ann")
    do(GM, "campaign staff", gm_channel=SimpleNamespace(id=SCREEN))
    # Something harmless, for /undo to take back.
    do(BO, "supplies add", item="rope", amount=1)
    return service


def may_read(service, user):
    """What a message for this user's eyes alone may hold."""
    if user.id == GM.id:
        return GMS_ALONE | YET_TO_BE_DREAMT | ANNS_AND_THE_GMS
    if user.id != ANN.id:
        return set()
    dreamt = service.db.execute("SELECT json_extract(state, '$.text') FROM dreams").fetchall()
    return ANNS_AND_THE_GMS | ANNS_ALONE | (YET_TO_BE_DREAMT & markers_in(str(dreamt)))


def check_no_leak(service, user, shown):
    """Returns the markers that were rightly shown."""
    # The GM's own secrets are not to be had from a DM, or from another server.
    own = may_read(service, user) if user.id == ANN.id or user.server == GM.server else set()
    readers = {SCREEN: may_read(service, GM), ANN.id: may_read(service, ANN)}
    is_shared = isinstance(shown.action, ShareDream) and user.id == ANN.id
    in_public = own - ANNS_ALONE - {"qzanswer", "qzreply"} if is_shared else set()
    parts = [(shown, own if shown.private else set()), (shown.aside, own)]
    parts += [(letter, readers.get(address, in_public)) for address, letter in shown.mail]
    found = set()
    for part, allowed in parts:
        found |= (markers := markers_in(part.everything))
        assert markers <= allowed, f"{user} asked for {shown.action}: {part.text}"
    return found
