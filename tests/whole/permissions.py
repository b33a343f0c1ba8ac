"""Who may use each command and control, as the design promises it."""

from dataclasses import replace
from types import SimpleNamespace
from typing import NamedTuple

from tests.calendar_files import as_bytes, simple_export
from tests.whole.direct import ANN, BO, CY, ELSEWHERE, GM, MANAGER, ROAD, SPARE, STRANGER, Upload
from tests.whole.secrets import FAR, HOME, MAP

VISITORS = {
    "gm": GM,
    "ann": ANN,
    "bo": BO,
    "another party's player": CY,
    "stranger": STRANGER,
    "manager": MANAGER,
    # With the GM's own id, so that nothing but where they are keeps them out.
    "another server": replace(GM, server=ELSEWHERE),
    "gm's dm": GM.in_dm,
    "ann's dm": ANN.in_dm,
}
THE_GM = {"gm"}
OWNER = {"gm", "ann"}
"""Ann's is the character concerned."""
MEMBERS = {"gm", "ann", "bo"}
THE_CHANNEL = MEMBERS | {"another party's player", "stranger", "manager"}
ANY_SERVER = THE_CHANNEL | {"another server"}
EVERYONE = set(VISITORS)
NOBODY = set()
"""For what a refusal offers."""
MANAGERS = {"manager"}
DREAMER = {"ann", "ann's dm"}
NOWHERE, WWN = "nowhere-land", "wwn"
ANY, FIFTH = "any", "5e"


class Case(NamedTuple):
    command: str
    who: set
    options: dict = {}
    after: tuple = ()
    """What the GM does first."""
    game: str = ""
    """The only one that has it."""
    channel: int = ROAD

    def is_in(self, game):
        needs_scores = self.command == "check" or "navigator" in self.options
        return self.game in ("", game) and not (game == ANY and needs_scores)


def case(command, who, after=(), game="", at=ROAD, **options):
    return Case(command, who, options, after, game, at)


def gm(command, **options):
    return command, options


_SPARE = SimpleNamespace(id=SPARE)
_ROSTER = Upload("roster.csv", b"name\nFay\nGus\n")
_PACK = Upload("pack.yaml", b"paces:\n  normal:\n    name: Steady\n")
_HUNGRY = gm("gm adjust", what="food", amount="1")
_BELOW = [gm("dungeon enter")]
_DEAD = [gm("gm death", character="Ann")]
_BENCHED = [gm("character bench", character="Ann")]
_REVIEW = [gm("campaign settings", rule="dreams", value="review")]
_WEAK = [gm("character edit", character="Ann", scores="Forma 1, Athletics 0")]
_DREAMY = [
    gm("gm time", hours=12),
    gm("weather set", kind="clear"),
    gm("dream choose", character="Bo", tone="dream"),
]
_FOUL = [
    gm("gm adjust", what="water", amount="0"),
    gm("supplies add", item="foul-water", amount=4),
    gm("camp"),
]
_TOWN = [gm("gm scene", add="town"), _HUNGRY]

CASES = [
    case("camp", THE_GM),
    case("camp", THE_GM, [gm("supplies use", item="tent", amount=1)], NOWHERE),
    case("campaign delete", THE_GM),
    case("campaign export", THE_GM),
    case("campaign homebrew", THE_CHANNEL),
    case("campaign homebrew", THE_GM, file=_PACK),
    case("campaign import", ANY_SERVER, at=SPARE, file=None),
    case("campaign settings", THE_CHANNEL),
    case("campaign settings", THE_GM, rule="encounters", value="common"),
    case("campaign staff", THE_GM, add_gm=STRANGER),
    case("campaign start", ANY_SERVER, at=SPARE, name="Another"),
    case("campaign starters", MANAGERS, role=_SPARE),
    case("campaign takeover", MANAGERS),
    case("character bench", OWNER, character="Ann"),
    case("character bench", OWNER, _BENCHED, character="Ann"),
    case("character edit", OWNER, _BENCHED, character="Ann", name="Annie"),
    case("character move", THE_GM, character="Ann", party="The River"),
    case("character retire", OWNER, _BENCHED, character="Ann"),
    case("character retire", THE_GM, [gm("character retire", character="Ann")], bring_back="Ann"),
    case("character show", THE_CHANNEL, _BENCHED, character="Ann"),
    case("dream anchors", OWNER, _BENCHED, character="Ann"),
    case("character claim", THE_CHANNEL, [gm("character import", file=_ROSTER)], character="Fay"),
    case("character create", THE_CHANNEL, name="Dee"),
    case("character create", THE_GM, name="Dee", player=SimpleNamespace(id=GM.id + 99)),
    case("character create", THE_GM, name="Mule", kind="mount"),
    case("character edit", OWNER, character="Ann"),
    case("character edit", OWNER, character="Ann", name="Annie"),
    case("character edit", THE_GM, character="Ann", player=BO),
    case("character import", THE_GM, file=_ROSTER),
    case("character mark", OWNER, game=NOWHERE, what="exhaustion", amount="+1", character="Ann"),
    case("character mark", OWNER, game=WWN, what="hp", amount="-1", character="Ann"),
    case("character mark", OWNER, game=ANY, what="hunger", amount="+1", character="Ann"),
    case("character mark", OWNER, game=FIFTH, what="exhaustion", amount="+1", character="Ann"),
    case("character retire", OWNER, character="Ann"),
    case("character show", THE_CHANNEL, character="Ann"),
    case("character stand-in", {"ann"}, _DEAD, WWN),
    case("character template", THE_CHANNEL),
    case("check", OWNER, character="Ann"),
    case("dream anchors", OWNER, character="Ann"),
    case("dream choose", THE_GM, character="Ann", tone="nightmare"),
    case("dream delivery", EVERYONE, where="private"),
    case("dream journal", EVERYONE),
    case("dream journal", THE_GM, character="Ann"),
    case("dream limits", EVERYONE, nightmares=False),
    case("dream omen", THE_GM, text="A bell"),
    case("dream prompt", MEMBERS),
    case("dream send", THE_GM, character="Bo", text="A bell"),
    case("dream send", THE_GM, _REVIEW, character="Ann"),
    case("dream thread", THE_GM),
    case("dream waiting", THE_GM),
    case("dream write", THE_GM, character="Ann"),
    case("dungeon enter", THE_GM),
    case("dungeon leave", THE_GM, _BELOW),
    case("dungeon light", MEMBERS, [gm("supplies add", item="torch", amount=3), *_BELOW]),
    case("dungeon turn", THE_GM, _BELOW),
    case("dungeon turn", NOBODY),
    case("forage", OWNER, character="Ann"),
    case("gm adjust", THE_GM, what="food", amount="+1"),
    case("gm death", THE_GM, character="Ann"),
    case("gm encounter", THE_GM),
    case("gm inbox", THE_GM),
    case("gm interrupt", THE_GM),
    case("gm outfit", THE_GM, [_HUNGRY]),
    case("gm parties", THE_GM),
    case("gm revive", THE_GM, _DEAD, character="Ann"),
    case("gm scene", THE_GM, terrain="forest"),
    case("gm time", THE_GM, hours=1),
    case("hazard", THE_GM, _WEAK, NOWHERE, kind="quicksand", character="Ann"),
    case("hazard", THE_GM, _WEAK, NOWHERE, kind="vines", character="Ann"),
    case("hazard", THE_GM, _WEAK, NOWHERE, kind="fall", character="Ann", feet=100),
    case("hazard", THE_GM, game=WWN, kind="quicksand", character="Ann"),
    case("hazard", THE_GM, game=ANY, kind="vermin", character="Ann"),
    case("hazard", THE_GM, game=FIFTH, kind="fall", character="Ann", feet=100),
    case("help", EVERYONE),
    case("log", THE_CHANNEL),
    case("map edit", THE_GM, hex="0203"),
    case("map edit", THE_GM, hex=FAR, terrain="forest"),
    case("map export", THE_GM),
    case("map generate", THE_GM, columns=4, rows=4),
    case("map paint", THE_GM, hexes=FAR, terrain="swamp"),
    case("map scale", THE_GM),
    case("map scale", THE_GM, miles=6),
    case("map hide", THE_GM, hex=FAR),
    case("map import", THE_GM, file=Upload("map.txt", MAP)),
    case("map place", THE_GM, hex="0302"),
    case("map reveal", THE_GM, hex="0203"),
    case("map show", THE_CHANNEL),
    case("map show", THE_GM, true=True),
    case("note", MEMBERS, text="We killed the abbot"),
    case("note", MEMBERS, text="Good water", hex="here"),
    case("note", NOBODY, text="What is here?", hex=FAR),
    case("party create", THE_GM, at=SPARE, name="Third"),
    case("party give", MEMBERS, party="The River", item="food", amount=1),
    case("party meet", THE_GM, party="The River"),
    case("party merge", THE_GM, party="The River"),
    case("party move", THE_GM, at=SPARE, party="The River"),
    case("party nights", OWNER, game=NOWHERE, character="Ann", mode="light"),
    case("party nights", OWNER, game=WWN, character="Ann", activity="none"),
    case("party nights", OWNER, game=ANY, character="Ann", watches=1),
    case("party nights", OWNER, game=FIFTH, character="Ann", spells="goodberry"),
    case("party orders", THE_CHANNEL),
    case("party orders", MEMBERS, navigator="Bo"),
    case("party orders", THE_GM, caller="Ann"),
    case("party orders", THE_GM, leaders="everyone"),
    case("party share-map", MEMBERS, party="The River"),
    case("party show", THE_CHANNEL),
    case("party show", THE_CHANNEL, _FOUL, NOWHERE),
    case("party split", THE_GM, name="Third", characters="Bo", channel=_SPARE),
    case("plan", MEMBERS, days=1, pace="normal"),
    case("privacy erase", EVERYONE),
    case("privacy export", EVERYONE),
    case("privacy show", EVERYONE),
    case("recap", THE_CHANNEL),
    case("recap", THE_GM, secrets=True),
    case("redo", THE_GM, [gm("undo")]),
    case("rest", THE_GM),
    case("rest", THE_GM, _DREAMY, NOWHERE, mode="deep"),
    case("rest", THE_GM, [gm("gm interrupt")], NOWHERE),
    case(
        "rest", THE_GM, [gm("gm adjust", what="hp", amount="1", character="Bo")], WWN, type="short"
    ),
    case("roll", EVERYONE, dice="2d6"),
    case("roll", MEMBERS, dice="2d6", secret=True),
    case("rules", THE_CHANNEL),
    case("supplies add", MEMBERS, item="food", amount=1),
    case("supplies add", NOBODY, item="water", amount=500),
    case("supplies add", MEMBERS, _TOWN, FIFTH, item="torch", amount=1),
    case("supplies cache", THE_CHANNEL, [gm("supplies cache", item="tent")]),
    case("supplies cache", MEMBERS, item="food", amount=1),
    case("supplies use", NOBODY, item="food", amount=500),
    case("supplies show", THE_CHANNEL, _TOWN),
    case("supplies use", MEMBERS, item="food", amount=1),
    case("table delete", THE_GM, name="Rumours"),
    case("table import", THE_GM, file=Upload("More.txt", b"1 Rain\n2 Snow")),
    case("table list", MEMBERS),
    case("table paste", THE_GM),
    case("table roll", MEMBERS, name="Rumours"),
    case("table roll", THE_GM, name="qz", secret=True),
    case("table use", THE_GM, name="Rumours", use="encounters"),
    case("track", OWNER, age="fresh", character="Ann"),
    case("travel", THE_GM, direction="north-east"),
    case("travel", THE_GM, [_HUNGRY, gm("map reveal", hex=HOME, radius=5)], to="0702"),
    case("undo", THE_GM),
    case("undo", THE_GM, steps=5),
    case("weather now", THE_CHANNEL),
    case("weather predict", OWNER, character="Ann"),
    case("calendar show", THE_CHANNEL, [gm("calendar use", name="gregorian")]),
    case("calendar show", THE_GM, [gm("calendar use", name="gregorian")], secrets=True),
    case("calendar add", THE_GM, text="The fair", when="in 10 days"),
    case("calendar remove", THE_GM, event="qzevent"),
    case("calendar use", THE_GM, name="gregorian"),
    case("calendar import", THE_GM, file=Upload("export.json", as_bytes(simple_export()))),
    case("calendar set", THE_GM, [gm("calendar use", name="gregorian")], date="3 March"),
    case("weather roll", THE_GM),
    case("weather set", THE_GM, kind="clear"),
]

_CONTROLS = [
    (
        EVERYONE,
        "AskToErase EraseOwnData ExportOwnData Help ShowPrivacy SetWishes ShowJournal TickThemes",
    ),
    (MEMBERS - THE_GM, "ReadDreams"),
    # Ann is the one whose character has died.
    ({"ann"}, "RollStandIn"),
    # Ann is the one whose check is awaited.
    (OWNER, "AskForRoll DropErrand GiveRoll RollForMe SayHowItWent"),
    (THE_GM, "RollForTheAbsent"),
    (DREAMER, "AnswerDream AskToAnswer ChooseInDream ShareDream ShowDream"),
    (
        THE_CHANNEL,
        "ShowWeather"
        " AskToJoin ClaimCharacter CreateCharacter DownloadLog ExplainRule ShowCamp"
        " ShowCharacter ShowDetails ShowLog ShowMap ShowParty ShowSettings ShowSupplies"
        " ShowCaches ShowMonth ShowNotes ShowOccasions ShowPlace ShowRecap ShowRumours",
    ),
    (
        MEMBERS,
        "AskForAnchors AskHowMuch AskWhatToMark AskWhatToUse AskWhichCheck Check Mark Plan Track"
        " AskWhoseNight DropOrders ShowChoices UseSupplies"
        " AddSupplies AskToAttune AskToEdit Attune Choose EditCharacter Forage GiveFirstAid"
        " Improve KeepTracking Light PredictWeather Purify Ready RemoveNote Restock"
        " Buy BuyList CountAs PayForRestock"
        " UseCache SetAnchors ShareMap Unbench WorkOnSpells ListTables",
    ),
    (
        THE_GM,
        "CacheExcess ChangeGame HandBackCache ShowUnmappedCaches WaiveList"
        " Grant ReturnToCache CancelDream SendAllDreams SetThread ShowWaitingDreams"
        " AskToReply AskToRewrite DeleteCampaign EnterDungeon ExportCampaign ExportMap ImportTables"
        " LeaveDungeon MakeCamp Merge NextTurn Outfit Redo ReplaceMap ReplyToDream Rest"
        " Reveal ReviewDream SendDream SetHouseRule ShowDreamToGm ShowInbox ShowNews ShowTrueMap"
        " AskToRecount GroupHexes GuessAgain NameGroup NudgeGrid Recount ShowFit ShowGroups"
        " SwapPicture UsePicture ConfirmPack ShowHex"
        " AskToKey ConfirmKey KeyHex SpreadRumour Unretire"
        " RemoveOccasion ShowSecretMonth ShowSecretRecap UseCalendar ShowHouseRule Travel Undo",
    ),
]
CONTROLS = {kind: who for who, kinds in _CONTROLS for kind in kinds.split()}
"""A members' control that names a character is for their player and the GM."""
_ANSWERS = [
    (THE_GM, "brief continue die forage free interrupt long outfit resume safe spare stop wound"),
    (THE_GM, "stabilise"),
    (OWNER, "ease persist struggle try"),
    # Ann is the one in need of it.
    (MEMBERS - {"ann"}, "pull rope"),
]
ANSWERS = {option: who for who, options in _ANSWERS for option in options.split()}
