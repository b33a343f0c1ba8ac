"""Finding everything that touches what a player never wants to dream of."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from rules.dreams.pieces import WHO, WORDS, Piece

_WORD = re.compile(r"[^\W_]+")
_IRREGULAR = {
    "calves": "calf",
    "children": "child",
    "feet": "foot",
    "geese": "goose",
    "halves": "half",
    "hooves": "hoof",
    "knives": "knife",
    "leaves": "leaf",
    "lice": "louse",
    "loaves": "loaf",
    "men": "man",
    "mice": "mouse",
    "oxen": "ox",
    "shelves": "shelf",
    "teeth": "tooth",
    "thieves": "thief",
    "wives": "wife",
    "wolves": "wolf",
    "women": "woman",
}
_PLURAL = re.compile(r"(?<=..[^s])s$")
_TENSE = re.compile(r"(?<=...)(ing|ed)$")
_DOUBLED = re.compile(r"(?<=..)([^aeiou])\1$")
_SILENT_E = re.compile(r"(?<=...)e$")


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    """Crude on purpose: a false match costs one scene, while a miss breaks a promise."""
    word = _TENSE.sub("", _PLURAL.sub("", _IRREGULAR.get(word, word)))
    word = _DOUBLED.sub(r"\1", _SILENT_E.sub("", word))
    return word[:-1] + "i" if word.endswith("y") else word


@lru_cache(maxsize=1024)
def _stems(text: str) -> str:
    """The stems of `text`, padded with spaces so that `in` finds only whole words."""
    return f" {' '.join(map(_stem, _WORD.findall(text.casefold())))} "


@dataclass(frozen=True, slots=True)
class Veto:
    """What one player's list rules out."""

    keys: frozenset[str]
    phrases: frozenset[str]

    def forbids(self, text: str) -> bool:
        """Whether text from outside the book, such as an anchor, touches the list."""
        if not self.phrases:
            return False
        stems = _stems(text)
        return any(phrase in stems for phrase in self.phrases)


class Concordance:
    """The pieces of a book, looked up by theme and by word."""

    def __init__(
        self,
        pieces: Mapping[str, Piece],
        themes: Mapping[str, str],
        cues: Mapping[str, Sequence[str]],
    ) -> None:
        self._texts: dict[str, str] = {}
        self._by_stem: dict[str, set[str]] = defaultdict(set)
        self._by_theme: dict[str, set[str]] = defaultdict(set)
        for key, piece in pieces.items():
            text = " ".join(piece.wording()).replace(WORDS, "").replace(WHO, "")
            self._texts[key] = _stems(text)
            for stem in self._texts[key].split():
                self._by_stem[stem].add(key)
            for theme in piece.themes:
                self._by_theme[theme].add(key)

        self._ids = frozenset(themes)
        self._cues = {theme: [_stems(cue) for cue in cues.get(theme, ())] for theme in themes}
        self._evoked: dict[str, set[str]] = defaultdict(set)
        for theme, label in themes.items():
            for name in (_stems(theme), _stems(label), *self._cues[theme]):
                self._evoked[name].add(theme)
        # A player's list rarely changes, so it is worked out once and not every night.
        self.veto = lru_cache(maxsize=1024)(self._veto)

    def _veto(self, avoid: tuple[str, ...]) -> Veto:
        keys: set[str] = set()
        phrases: set[str] = set()
        for entry in avoid:
            phrase = _stems(entry)
            # An id means its theme alone: "falling" has no quarrel with falling asleep.
            if entry not in self._ids and phrase.strip():
                phrases.add(phrase)
            for theme in self._evoked.get(phrase, ()):
                keys.update(self._by_theme.get(theme, ()))
                phrases.update(self._cues[theme])
        for phrase in phrases:
            keys.update(self._containing(phrase))
        return Veto(frozenset(keys), frozenset(phrases))

    def _containing(self, phrase: str) -> Iterable[str]:
        rarest = min((self._by_stem.get(stem, ()) for stem in phrase.split()), key=len, default=())
        return (key for key in rarest if phrase in self._texts[key])
