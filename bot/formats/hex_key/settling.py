"""From entries as they were written to what each hex of the map is to have."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from bot.formats.hex_key.draft import Draft
from bot.formats.hex_key.numbers import Numbering, is_half
from bot.formats.hex_key.parts import PUBLIC, Part
from bot.formats.limits import MOST_CHARACTERS, check_limit
from bot.formats.lines import quoted
from bot.formats.text_mapper.words import LANDMARK_WORDS
from rules.core.grid import Coord
from rules.core.hex import LONGEST_SITE, MOST_SITES, Hex, Stop, stop_named
from rules.core.names import LONGEST_NAME, fold
from rules.world.maps.authoring.key import MOST_KEYED

_ASIDE = re.compile(
    r"\|\||<!--|%%|[(\[] ?(?:gm|dm|secret|referee|hidden)\b"
    r"|\b(?:gm|dm|secret|referee)s?(?: notes?| only)?:",
    re.IGNORECASE,
)
_VERDICT = r"(?:(?:half|partly|mostly)[ -])?(?:true|false)|untrue|a lie|t|f"
_ALL_SECRET = re.compile(r"[(\[](?:gm|dm|secret|referee|hidden)(?: only)?[)\]]\W*+$", re.IGNORECASE)
_TRUE_OR_FALSE = re.compile(
    rf"[(\[](?:{_VERDICT})(?:[)\]]|[,;:][^()\[\]]*+[)\]])|^(?:true|false):"
    r"|(?<=[.–—-]) (?:true|false)\.?$",
    re.IGNORECASE | re.MULTILINE,
)
_NOTHING = re.compile(
    r"[ ?.–—-]*+(?:empty(?: hex)?|nothing(?: here| of (?:note|interest))?|none|tbd|to ?do|)[ .]*+",
    re.IGNORECASE,
)
_BRACKETED = re.compile(r"([^(\[]*+)[(\[]([^()\[\]]++)[)\]]")
_BETWEEN_SITES = re.compile(r"[;\n]")

Texts = dict[Part, list[str]]


def settle(draft: Draft, numbering: Numbering, terrains: Mapping[str, str]) -> dict[Coord, Hex]:
    """A part of a hex is empty where the key does not give it."""
    hexes = {}
    for coord, texts in _gathered(draft, numbering).items():
        land = hexes[coord] = _Settling(draft, coord, texts, terrains).as_hex()
        if excess := land.overlong():
            draft.problems.append(f"Hex {coord} has {excess}.")
    return {coord: land for coord, land in hexes.items() if land != Hex("")}


def _gathered(draft: Draft, numbering: Numbering) -> dict[Coord, Texts]:
    hexes: dict[Coord, Texts] = {}
    size = 0
    for entry in draft.entries:
        for number in entry.numbers:
            coord = numbering.read(number)
            if is_half(number) and not numbering.holds(coord):
                draft.problems.append(
                    f"Line {entry.line}: “{number}” needs both a column and a row, like 0304."
                )
            if numbering.has_lost_a_zero(number):
                remark = "Put back the last 0 that a spreadsheet drops"
                draft.remark(remark, f"{number} is {coord}")
            if coord in hexes and entry.texts:
                draft.remark("Joined several entries for one hex", str(coord))
            texts = hexes.setdefault(coord, defaultdict(list))
            for part, text in _without_asides(draft, coord, entry.texts):
                texts[part].append(text)
                size += len(text) + 1
            # An entry for several hexes counts for each.
            check_limit(size, MOST_CHARACTERS, "characters")
    hexes = {coord: texts for coord, texts in hexes.items() if texts}
    check_limit(len(hexes), MOST_KEYED, "hexes")
    return hexes


def _without_asides(
    draft: Draft, coord: Coord, texts: list[tuple[Part, str]]
) -> Iterator[tuple[Part, str]]:
    """A spoiler, a comment, a `GM:` or a rumour's `(false)` is not for the players."""
    for part, text in texts:
        public, secret = _divided(part, text) if part in PUBLIC else (text, "")
        if public:
            yield part, public
        if secret:
            draft.remark("Moved an aside for the GM into the notes", str(coord))
            yield Part.NOTES, secret


def _divided(part: Part, text: str) -> tuple[str, str]:
    """What the players may have of a text, and what goes in the notes."""
    if _ALL_SECRET.search(text):
        return "", text
    aside = _ASIDE.search(text)
    public, secret = (text[: aside.start()], text[aside.start() :]) if aside else (text, "")
    if part is Part.RUMOUR and _TRUE_OR_FALSE.search(public):
        lines = (" ".join(line.split()) for line in _TRUE_OR_FALSE.sub("", public).split("\n"))
        tidied = (line.replace(" .", ".").strip(" :–—-") for line in lines)
        return "\n".join(tidied), f"Rumour: {text}"
    return public.strip(), secret


class _Settling:
    """Words that do not fit the part that they were given for are kept in the notes."""

    def __init__(
        self, draft: Draft, coord: Coord, texts: Texts, terrains: Mapping[str, str]
    ) -> None:
        self._draft, self._number, self._texts, self._terrains = draft, str(coord), texts, terrains
        for part in (Part.NAME, Part.NOTES, Part.ARRIVAL, Part.RUMOUR):
            # Or else play would stop at every hex that the key calls empty.
            if texts[part] and all(map(_NOTHING.fullmatch, texts[part])):
                draft.remark("Left out words such as “Empty” and “TBD”", self._number)
                texts[part].clear()
        self._spare: list[str] = []

    def as_hex(self) -> Hex:
        name, landmark, sites = self._name(), self._landmark(), self._sites()
        notes, stop = [*self._spare, *self._texts[Part.NOTES]], self._stop()
        return Hex(
            self._terrain(),
            name=name,
            landmark=landmark,
            sites=sites,
            notes="\n".join([*notes, *self._texts[Part.BACKGROUND]] if notes or stop else ()),
            arrival="\n".join(dict.fromkeys(self._texts[Part.ARRIVAL])),
            rumour="\n".join(dict.fromkeys(self._texts[Part.RUMOUR])),
            stop=stop,
        )

    def _unknown(self, word: str, kinds: str) -> None:
        self._draft.remark(f"Left out {kinds} that Wayfare does not know", quoted(word))

    def _keep(self, text: str, why: str) -> None:
        self._spare.append(text)
        self._draft.remark(f"Put in the notes, {why}", self._number)

    def _name(self) -> str:
        names = [*dict.fromkeys(filter(None, map(self._less_its_terrain, self._texts[Part.NAME])))]
        name = next((one for one in names if len(one) <= LONGEST_NAME), "")
        for other in names:
            if other != name:
                self._keep(other, f"as a hex has one name of up to {LONGEST_NAME} characters")
        return name

    def _less_its_terrain(self, name: str) -> str:
        name = " ".join(name.split())
        if fold(name) in self._terrains and not self._texts[Part.TERRAIN]:
            self._draft.remark("Taken for a terrain, and not a name", quoted(name))
            self._texts[Part.TERRAIN].append(name)
            return ""
        bracketed = _BRACKETED.fullmatch(name)
        if not (bracketed and fold(bracketed[2]) in self._terrains):
            return name
        self._texts[Part.TERRAIN].append(bracketed[2])
        return bracketed[1].strip()

    def _terrain(self) -> str:
        for text in self._texts[Part.TERRAIN]:
            words = fold(text).strip(".")
            wanted = {words, *re.split(r"\W+", words)}
            meant = (terrain for word, terrain in self._terrains.items() if word in wanted)
            if terrain := self._terrains.get(words) or next(meant, ""):
                return terrain
            self._unknown(text, "terrains")
        return ""

    def _stop(self) -> Stop:
        for word in self._texts[Part.STOP]:
            if stop := stop_named(word):
                return stop
            self._unknown(word, "stops")
        return ""

    def _landmark(self) -> str:
        landmark = ""
        for text in self._texts[Part.LANDMARK]:
            if known := LANDMARK_WORDS.get(fold(text).strip(".")):
                landmark = landmark or known
            else:
                self._keep(f"Landmark: {text}", "as the map has no symbol for their landmarks")
        return landmark

    def _sites(self) -> tuple[str, ...]:
        pieces = _BETWEEN_SITES.split("\n".join(self._texts[Part.SITES]))
        sites: list[str] = []
        for site in dict.fromkeys(filter(None, map(str.strip, pieces))):
            if len(site) <= LONGEST_SITE and len(sites) < MOST_SITES:
                sites.append(site)
            else:
                why = f"as a hex has {MOST_SITES} sites of up to {LONGEST_SITE} characters"
                self._keep(f"Site: {site}", why)
        return tuple(sites)
