"""Finding a campaign's recorded facts in what its users are shown.

When a reply's wording changes, these change with it. The facts never do.
"""

import json
import re

from tests.whole.direct import User

MAXIMA = {"Max HP": "HP", "Imagination maximum": "Imagination"}
"""Scores that a sheet shows as another's upper limit."""
SIZES = "Tiny", "Small", "Medium", "Large", "Huge", "Gargantuan"
REWORDED = {
    "There is not enough food for tonight.": "There is not enough food for another day.",
    "Something disturbs the rest.": "Something has found the party.",
    "Something has found the camp.": "Something has found the party.",
}


def words(shown):
    """The reply as it reads, without what keeps text from being Markdown, or gaps from closing."""
    return shown.text.replace("\\", "").replace("\u200b", "")


def whole(service, user, shown):
    """Every page of a view."""
    text = words(shown)
    while more := [one for one in shown.controls if one.label == "More ▶"]:
        shown = service.press(user, more[0])
        text += words(shown)
    return text


def look(service, user, name, /, **options):
    return whole(service, user, service.do(user, name, **options))


def lacks(text, wanted):
    return [part for part in wanted if part not in text]


def has_amount(text, name, amount):
    """One of a thing may be shown as its bare name."""
    figure = re.escape(f"{round(amount, 1):g}")
    counted = re.search(rf"{re.escape(name)}\W{{1,4}}{figure}(?!\.?\d)", text)
    return counted or (amount == 1 and re.search(rf"^{re.escape(name)}$", text, re.MULTILINE))


def shows_score(sheet, name, score):
    if name in MAXIMA:
        return re.search(rf"{MAXIMA[name]} \d+/{score}\b", sheet)
    if name == "Size":
        return f"Size {SIZES[score - 1]}" in sheet
    # A sheet leaves out the usual appetite.
    return (name, score) == ("Appetite", 1) or has_amount(sheet, name, score)


def option_of(shown, label):
    """Where several characters are asked at once, each option begins with a name."""
    return next((one for one in shown.controls if f": {one.label}".endswith(f": {label}")), None)


def check_clock_and_stores(service, gm, party):
    shown = service.do(gm, "party show")
    text = whole(service, gm, shown)
    day = party["day"]
    clock = f"{party.get('date') or f'Day {day}'}, {party['time']}"
    names = [who["name"] for who in party["characters"]]
    assert not lacks(text, [party["name"], clock, party["terrain"], party["weather"], *names])
    for decision in party["decisions"][:1]:
        assert REWORDED.get(decision["prompt"], decision["prompt"]) in text
        assert all(option_of(shown, label) for label in decision["options"])
    stores = look(service, gm, "supplies show")
    for name, held in party["stores"].items():
        assert has_amount(stores, name, held), f"{held} {name} in {stores}"


def check_character(service, kept, party, who):
    user = kept.user(who["player"], party) if who["player"] else kept.gm(party)
    sheet = look(service, user, "character show", character=who["name"])
    for name, score in who["scores"].items():
        assert shows_score(sheet, name, score), f"{name} {score} in {sheet}"
    assert not lacks(sheet, who["conditions"])
    if who["anchors"]:
        form = service.do(user, "dream anchors", character=who["name"]).form
        assert [blank.value for blank in form.blanks if blank.value] == [*who["anchors"].values()]


def check_party(service, kept, party):
    gm = kept.gm(party)
    check_clock_and_stores(service, gm, party)
    for who in party["characters"]:
        check_character(service, kept, party, who)
    if party["fallen"]:
        assert [*service.suggest(gm, "gm revive", "character").values()] == party["fallen"]
    journal = "".join(look(service, gm, "log", day=str(day + 1)) for day in range(party["day"]))
    assert not lacks(journal, party["log"])
    if where := party["hex"]:
        assert where["believed"] in look(service, gm, "party show")
        assert where["true"] in look(service, gm, "gm parties")
        with service.trial():
            hidden = look(service, gm, "map hide", hex=where["true"], radius=7)
        assert re.search(rf"\b{len(party['known_hexes'])} hex", hidden), hidden


def check_world(service, kept):
    gm = kept.gm()
    settings = look(service, gm, "campaign settings").casefold()
    assert kept["name"].casefold() in settings
    for rule, value in kept["house_rules"].items():
        assert f"{rule.replace('-', ' ')}: {value}" in settings
    for coord, land in kept["hexes"].items():
        wanted = land["terrain"], land["name"], land["notes"], *land["sites"]
        assert not lacks(look(service, gm, "map edit", hex=coord), wanted)
    assert not lacks(look(service, gm, "table list"), kept["tables"])


def own_data(service, user):
    return json.loads(service.do(User(user).in_dm, "privacy export").file)


def check_dreams(service, dreams):
    """Each dreamer can take away every dream that reached them, and none that did not."""
    for user in {dream["user"] for dream in dreams}:
        taken = {dream["text"]: dream for dream in own_data(service, user)["dreams"]}
        for dream in (dream for dream in dreams if dream["user"] == user):
            if dream["status"] != "sent":
                assert dream["text"] not in taken
                continue
            found = taken[dream["text"]]
            assert (found["title"], found["question"]) == (dream["title"], dream["question"])
            assert [turn["text"] for turn in found["turns"]] == dream["turns"]


def journal(service, user, **options):
    """The text of each dream in a journal, whatever page it is on, veiled or not."""
    page, texts = service.do(user, "dream journal", **options), []
    while page:
        entries = [one for one in page.controls if one.kind in ("ShowDream", "ShowDreamToGm")]
        for shown in (page, *(service.press(user, entry) for entry in entries)):
            veils = [one for one in shown.controls if one.label == "Read it anyway"]
            texts.append(words(service.press(user, veils[0]) if veils else shown))
        earlier = [one for one in page.controls if one.label == "Earlier dreams"]
        page = earlier and service.press(user, earlier[0])
    return "\n".join(texts)
