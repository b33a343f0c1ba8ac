"""Names for generated places, and what may lie hidden in a hex."""

from collections.abc import Collection

from rules.core.dice.source import Die, pick
from rules.core.hex import SETTLEMENTS


def _words(text: str) -> list[str]:
    return text.split()


_STEMS = _words(
    "Alder Amber Ash Barley Bell Birch Bracken Bram Candle Cinder Clover Copper Corn Crane Crow "
    "Dun Elder Ember Fallow Fern Finch Flint Fox Gorse Hare Harrow Hazel Heron Holly Kettle Lark "
    "Linden Mallow Marl Mill Moss Nettle Oak Otter Pike Quill Reed Rook Rowan Rush Rye Sedge Sloe "
    "Sorrel Tallow Tansy Teasel Thistle Thorn Wether Willow Withy Wren Yarrow Yew"
)
_ENDINGS = {
    "sea": _words("haven mouth port quay strand wick ness sands"),
    "river": _words("ford bridge weir brook bank wade ferry beck"),
    "forest": _words("holt hurst glade shaw grove den"),
    "hills": _words("fell tor down combe crag howe"),
}
_PLAIN_ENDINGS = _words("by stead field ton worth cote ley garth cross stow")
_KEEPERS = _words(
    "Abbess Beggar Bellman Drover Falconer Ferryman Giant Hermit Jester Miser Orphan Pedlar "
    "Pilgrim Piper Regent Shepherd Sibyl Tinker Warden Weaver Widow Witch"
)
_MOODS = _words(
    "Ashen Blind Broken Crooked Drowsy Gilded Hollow Hungry Last Leaning Lonely Nameless Pale "
    "Patient Rusted Silent Sunken Thankless Weeping Whistling"
)
_NOUNS = {
    "house": _words("Rest Lodge Hearth Inn"),
    "keep": _words("Keep Hold Guard Gate"),
    "tower": _words("Tower Spire Watch Needle"),
    "castle": _words("Castle Seat Bastion Crown"),
    "shrine": _words("Shrine Altar Chapel Vigil"),
    "ruin": _words("Halls Court Arches Walls"),
    "ruined-tower": _words("Folly Stump Tooth Beacon"),
    "cave": _words("Maw Grotto Delve Throat"),
    "pyramid": _words("Tomb Steps Ziggurat Stair"),
}
_QUARTERS = _words("Upper Nether Little Great Old New East West")

_SITES_ANYWHERE = (
    "A ring of stones that is never counted the same twice",
    "A barrow with its door ajar",
    "A surveyor's camp, left in the middle of a meal",
    "A dry well with a new rope",
    "A milestone for a city that nobody has heard of",
    "A smugglers' cache under a cairn",
    "The hut of a hermit who trades in news",
    "A battlefield where nothing rusts",
    "A gibbet holding a scarecrow in fine clothes",
    "A stone table laid with stone food",
    "A pit trap with a ladder and an apology in it",
    "A circus wagon, its cage bent open from outside",
    "A grave with a bell pull, and a path worn to it",
    "A giant's dropped sandal, lived in by foxes",
    "A boundary stone with the same king named on both sides",
    "A ring of burnt ground around an unburnt cradle",
    "A signpost whose arms all point down",
    "A tax collector's strongbox, chained to a skeleton",
    "A spring that runs only while someone sings",
    "An iron door lying flat in the ground",
    "A row of nine graves, the last dug and empty",
    "A fallen star, fenced off with string",
    "A statue of a dog, with fresh bones left before it",
    "A sword in a boulder, put in hilt first",
    "A kiln full of clay hands",
    "A paved road that runs for a hundred paces",
    "A tent of black silk, with ash still warm in it",
    "A maze of low walls, with a chair at the middle",
    "A heap of keys as high as a horse",
    "A chessboard cut in the rock, with a game half played",
)
_SITES = {
    "plains": ("A chalk giant under the turf", "A wagon train sunk to its axles"),
    "forest": ("An orchard gone wild around a locked gate", "A stair inside a hollow oak"),
    "hills": ("A silver mine, boarded up from within", "A hill fort with one tended grave"),
    "mountains": ("A pass that is on no map", "A monastery bell frozen in a tarn"),
    "swamp": ("A causeway just under the water", "A village on stilts with its ladders drawn up"),
    "desert": ("A cistern beneath a fallen statue", "A ship on a bed of salt"),
    "jungle": ("An observatory strangled by figs", "A sinkhole with offerings at its rim"),
    "tundra": ("A hall built of whale ribs", "A hot spring ringed with footprints"),
    "coast": ("A wreck that shows at low tide", "A sea cave with mooring rings"),
    "volcanic": ("A forge built over a vent", "A street cast in ash"),
}


class Namer:
    """Never gives the same name twice."""

    def __init__(self, die: Die) -> None:
        self._die = die
        self._given: set[str] = set()

    def name(self, landmark: str, setting: str) -> str:
        crowded = False
        while (name := self._invent(landmark, setting, crowded)) in self._given:
            crowded = True
        self._given.add(name)
        return name

    def _invent(self, landmark: str, setting: str, crowded: bool) -> str:
        die = self._die
        if landmark in SETTLEMENTS:
            stem = pick(die, _STEMS)
            endings = _ENDINGS.get(setting, _PLAIN_ENDINGS)
            name = stem + pick(die, [ending for ending in endings if ending[0] != stem[-1]])
            return f"{pick(die, _QUARTERS)} {name}" if crowded else name
        first = f"{pick(die, _KEEPERS)}'s" if die(2) == 1 else pick(die, _MOODS)
        return f"{first} {pick(die, _NOUNS[landmark])}"


def hidden_site(die: Die, terrain: str, given: Collection[str]) -> str:
    """One that has not been given, while there are any."""
    suited = (*_SITES_ANYWHERE, *_SITES.get(terrain, ()) * 6)
    return pick(die, [site for site in suited if site not in given] or suited)
