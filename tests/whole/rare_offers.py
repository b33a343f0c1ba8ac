"""Replies whose controls come only after some play, in the campaign that `secrets` plants.

Each is set up for real and not on trial, because a job reads only what has been committed.
"""

from tests.map_pictures import HexPicture, saved
from tests.whole.direct import ANN, GM, SPARE, Upload
from tests.whole.secrets import HOME

KEY = Upload("key.csv", f"Hex,Notes\n{HOME},qznote again".encode())
LUCK = Upload("pack.yaml", b"traits: {luck: {name: Luck, group: skill, high: 3}}")
PLAIN = Upload("pack.yaml", b"paces: {normal: {name: Steady}}")
THREAD = b"""
dreams:
  threads:
    the-door:
      title: The Door
      tone: dream
      parts:
        knock: {gist: a knock, text: A knock., question: "Well?", choices: {Open: end, Wait: end}}
        end: {gist: the end, text: It stops., question: "Who was it?"}
"""


def _keys(service):
    yield service.do(GM, "map import", file=KEY)
    service.do(GM, "map edit", hex=HOME, arrival="A gate stands open.")
    service.do(GM, "map place", hex=HOME)
    service.do(GM, "map reveal", hex="0203", rumour="Wolves den there")
    yield service.do(ANN, "map show")


def _looks(service):
    yield service(GM, "calendar show")
    for _ in range(2):
        service.do(GM, "recap")
        service.do(GM, "gm time", hours=1)
        service.let_pass(days=7)
    yield service.do(GM, "recap", secrets=True)


def _goods(service):
    service.do(GM, "supplies add", item="Iron rations", amount=2)
    yield service(GM, "supplies add", item="trail rations", amount=2)
    yield service.do(GM, "supplies show")
    with service.trial():
        service.do(GM, "campaign settings", rule="load", value="on")
        yield service.do(GM, "supplies add", item="Bell", amount=1, weight="900 lb")
        yield service.do(GM, "supplies show")
    if service.game == "nowhere-land":
        with service.trial():
            service.do(GM, "gm adjust", what="water", amount="0")
            service.do(GM, "supplies add", item="foul-water", amount=3)
            yield service.do(ANN, "forage", **{"for": "fuel"})


def _shopping(service):
    if service.game == "5e":
        service.do(GM, "gm scene", add="town")
        service.do(GM, "gm adjust", what="food", amount="0")
        yield service.do(ANN, "plan", days=2, direction="north")
        for _ in range(2):
            service.do(GM, "undo")


def _packs(service):
    if service.game != "any":
        return
    service.do(GM, "campaign homebrew", file=LUCK)
    service.do(GM, "character edit", character="Ann", scores="Luck 2")
    yield service.do(GM, "campaign homebrew", file=PLAIN)


def _dreams(service):
    """The dreams that were planted come first, and then the thread."""
    service.do(GM, "campaign settings", rule="encounters", value="none")
    service.do(GM, "campaign settings", rule="dreams", value="review")
    service.do(GM, "campaign homebrew", file=Upload("pack.yaml", THREAD))
    service.do(GM, "dream thread", character="Ann", begin="the-door")
    for _ in range(3):
        service.do(GM, "weather set", kind="clear", days=1)
        for name in ("Ann", "Bo"):
            service.do(GM, "dream choose", character=name, tone="dream")
        yield (night := service.do(GM, "gm time", hours=24, sleeping=True))
        for control in (one for _, news in night.mail for one in news.controls):
            if control.kind == "SendAllDreams":
                yield service.press(GM, control)
        yield service.do(GM, "dream thread", character="Ann")


def _own_rolls(service):
    if service.game != "any":
        service.do(GM, "campaign settings", rule="rolls", value="players")
        yield (asked := service.do(ANN, "forage"))
        service.press(ANN, asked["Never mind"])
        hazard = "insects" if service.game == "nowhere-land" else "climb"
        yield service.do(GM, "hazard", kind=hazard, character="Ann")
        service.do(GM, "undo")


def _picture(service):
    """The new map leaves a cache on no map."""
    service.do(GM, "supplies cache", item="food", amount=1)
    picture = Upload("map.png", saved(HexPicture(5, 4, radius=16).image()))
    yield (shown := service.do(GM, "map import", file=picture, columns=5, rows=4))
    for label in ("It fits", "Use this map", "Replace the map"):
        yield (shown := service.press(GM, shown[label]))
    again = service.do(GM, "map import", file=picture, columns=5, rows=4)
    yield service.press(GM, again["It fits"])
    yield service.do(GM, "gm parties")
    yield service.do(GM, "supplies cache")


def _new_campaign(service):
    yield service.do(GM.at(SPARE), "campaign start", name="Another")


def rare_offers(service):
    for story in (
        _keys,
        _looks,
        _goods,
        _shopping,
        _dreams,
        _packs,
        _own_rolls,
        _picture,
        _new_campaign,
    ):
        yield from story(service)
