"""Dreams in every state, what they grow from, and the letters that carry them."""

from dataclasses import replace

from bot.store import dreams, letters
from bot.store.letters import Route
from tests.kept.making.recorder import named
from tests.whole.direct import ANN, BO, CY, GM, MANAGER

DM = 850_000_000_000_000_001, 860_000_000_000_000_001
"""The channel and the id of a dream's message."""
MOST_SENDINGS = 60
ANCHORS = {
    "home": "The mill at Osk",
    "loved_one": "My sister Ilse",
    "fear": "Deep wells",
    "hope": "To see the sea",
    "regret": "The letter I never sent",
}


def set_wishes(service):
    service.do(ANN.in_dm, "dream delivery", where="dm")
    service.do(ANN.in_dm, "dream limits", avoid="snakes, teeth")
    service.do(BO.in_dm, "dream limits", avoid="drowning and fire", nightmares=False)
    service.do(CY.in_dm, "dream limits", avoid="insects, clowns")


def _anchor(seat, user, **anchors):
    seat.fill(user, seat.do(user, "dream anchors"), **anchors)


def _send(seat, character, text):
    """Gives the dream as its dreamer sees it."""
    seat.gm("dream send", character=character, text=text)
    return seat.do(ANN if character == "Ann" else BO, "dream journal")


def _answer(seat, user, dream, text):
    seat.fill(user, seat.press(user, dream["Answer"]), text=text)


def _reply(seat, character, text):
    copy = seat.gm("dream journal", character=character)
    seat.fill(GM, seat.press(GM, copy["Reply"]), text=text)


def _note_message(seat):
    """As the postman does once the latest dream has gone by DM."""
    *_, dream = dreams.of_campaign(seat.service.db, seat.context.campaign)
    dreams.update(seat.service.db, replace(dream, message=DM))


def _begin(service, key, system="nowhere-land"):
    seat = service.begin(key, system)
    seat.rule("dreams", "send")
    seat.rule("encounters", "none")
    seat.gm("weather set", kind="clear", hours=12)
    return seat


def long_night(service):
    seat = _begin(service, "long-night")
    _anchor(seat, ANN, **ANCHORS)
    seat.do(CY, "character create", name="Cy")
    seat.gm("dream omen", text="A white heron, facing north", character="Ann")
    seat.gm("dream send", character="Ann", tone="nightmare")
    dream = _send(seat, "Ann", "Salt, as far as you can see.\nWhich way do you walk?")
    _note_message(seat)
    _answer(seat, ANN, dream, "Towards the bell.")
    _reply(seat, "Ann", "The bell is under the salt.")
    seat.press(ANN, dream["Share"])
    _answer(seat, BO, _send(seat, "Bø", "A door stands in a field."), "I knock.")
    _send(seat, "Bø", "A second moon rises.")
    seat.gm("undo")
    seat.rule("dreams", "review")
    for verdict in ("Skip", "Redraw", "Send", "Edit"):
        seat.gm("dream send", character="Bø")
        seat.press(GM, seat.gm("dream journal", character="Bø")[verdict])
    seat.gm("dream omen", text="A ladder with no top rung", character="Cy")
    seat.gm("dream choose", character="Cy", tone="nightmare")
    seat.gm("dream choose", character="Bø", tone="neither")
    seat.gm("dream send", character="Ann", text="The mill wheel turns backwards.", next_sleep=True)
    writing = seat.gm("dream write", character="Ann", next_sleep=True)
    seat.fill(GM, writing, text="Ilse is at the gate.\n\nShe has not aged.")


def slept_on(service):
    """The top of each undo stack has a queued dream that was dreamt, or anchors after a rest."""
    for system in ("nowhere-land", "wwn"):
        seat = _begin(service, f"{system}-dreamt", system)
        for text in ("A boat waits on the roof.", "The boat has gone."):
            seat.gm("dream send", character="Ann", text=text, next_sleep=True)
        seat.gm("party orders", leaders="everyone")
        seat.do(ANN, "rest")
    seat = _begin(service, "anchors-after-rest")
    _anchor(seat, ANN, home="A first thought")
    seat.gm("rest")
    _anchor(seat, ANN, home="The ferry house", fear="Bells")


def full_journal(service):
    seat = _begin(service, "full-journal", "wwn")
    seat.do(CY, "character create", name="Cy")
    for night in range(1, 23):
        seat.gm("dream send", character="Cy", text=f"You count {night} crows.")


def taken_over(service):
    seat = _begin(service, "taken-over")
    _anchor(seat, ANN, home="The sealed orchard", regret="The sealed quarrel")
    _answer(seat, ANN, _send(seat, "Ann", "A sealed dream of pears."), "A sealed answer.")
    seat.gm("dream send", character="Bø", text="A sealed dream that waits.", next_sleep=True)
    seat.do(MANAGER, "campaign takeover")
    seat = service.seats["taken-over"] = replace(seat, run_by=MANAGER)
    _send(seat, "Ann", "An open dream of plums.")


def merged(service):
    """The party that is merged away leaves a journal, and news that the GM has not read."""
    seat = _begin(service, "merged")
    scouts = seat.split("The Scouts", "Bø")
    scouts.do(BO, "forage")
    scouts.do(BO, "roll", dice="1d20 to eavesdrop", secret=True)
    _answer(scouts, BO, _send(scouts, "Bø", "The scouts' own dream."), "The scouts' own answer.")
    seat.press(GM, seat.gm("party meet", party="The Scouts")["Travel as one"])
    seat.do(ANN, "roll", dice="1d20 to pick the lock", secret=True)


def _sleep(seat):
    seat.gm("dream choose", character="Ann", tone="dream")
    return seat.gm("gm time", hours=24, sleeping=True)


def threaded(service):
    """Ann has made a choice in a dream that returns, and Bø's thread is yet to begin."""
    seat = _begin(service, "threaded", "any")
    seat.gm("dream thread", character="Ann", begin="the-horse")
    for _ in range(4):
        _sleep(seat)
        choices = [one for one in seat.do(ANN, "dream journal").controls if "Choose" in one.kind]
        if choices:
            seat.press(ANN, choices[0])
            break
    seat.gm("dream thread", character="Bø", begin="the-siege")
    threads = seat.gm("dream thread").controls
    seat.press(GM, next(one for one in threads if one.payload.endswith('"the-horse"')))


def foretold(service):
    """Dreams have foretold weather, a place and a creature. Those that would not are never sent."""
    seat = service.begin("foretold", "any")
    seat.upload("map import", "map.txt", "0101 plain\n0102 plain tower\n0201 plain ruin")
    seat.gm("map place", hex="0101")

    def kinds():
        return {one.kind for one in seat.party.prophecies}

    for name in ("Ann", "Bø") * MOST_SENDINGS:
        before = kinds()
        with service.trial():
            seat.gm("dream send", character=name)
            is_new = kinds() > before
        if is_new:
            seat.gm("dream send", character=name)
        if len(kinds()) == 3:
            return
        if name == "Bø":
            seat.gm("gm time", hours=0.25)


def undelivered(service):
    """Played last, for nothing is delivered after it."""
    seat = _begin(service, "undelivered")
    seat.gm("campaign staff", gm_channel=named(service.new_channel()))
    _send(seat, "Ann", "A dream that is taken back.")
    _note_message(seat)
    service.delivers = False
    seat.gm("undo")
    seat.press(BO, _send(seat, "Bø", "A dream for the whole party.")["Share"])
    _send(seat, "Ann", "A dream that is still in the post.")
    address = seat.context.staff.channel
    failed = letters.next_for(service.db, address, 0)
    assert failed.route == Route.GM
    letters.retry(service.db, failed, 0)
