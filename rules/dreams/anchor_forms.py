"""Turning a player's answer into words that a sentence can hold, in the second person.

Whatever is in any doubt does not fit, and is quoted instead.
"""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise, takewhile
from pathlib import Path

import yaml

from rules.core.schema.data import TextLoader
from rules.core.slots import PRONOUNS, Fill
from rules.core.words import capitalised
from rules.dreams.anchor_typing import is_no_answer, tidied

MOST_WORDS = 14
_PLAIN = re.compile(r"[^\W_]+(?:(?:[’-]|’? |, |\. )[^\W_]+)*’?")
_ASIDE = re.compile(r"\s*(?:\(.*|[–—].*| - .*|, (?:who|which|where|but|because|though|and I)\b.*)")
_RELATIVES = {"i", "we", "who", "that", "which", "where", "what", "being", "getting"}
_CLAUSES = {"i", "i’m", "it", "it’s", "he", "she", "they", "that", "if", "when", "to", "because"}
_PARTICLES = {"of", "the", "de", "del", "da", "du", "van", "von", "al", "bin", "ap", "la", "le"}
_TITLES = re.compile(r"\b(St|Mt|Mr|Mrs|Dr|Ft)\. ")
_SAYS_WHO = re.compile(r"\W+(?:(?:my|his|her|their) )?(?:(?!my )\w+ )?(\w+)(?:/\w+)?\)?")
"""An aside such as “(my late wife)” or “(she/her)”."""
_ADVERB = r"(?:\w+ly|already|also|always|ever|just|never|now|once|still) "
_TO_SECOND_PERSON = [
    (re.compile(pattern, re.IGNORECASE), words)
    for pattern, words in (
        (rf"\bI ({_ADVERB})?am\b|\bI’m\b", r"you \1are"),
        (rf"((?:^|\bI ){_ADVERB})was(n’t)?\b", r"\1were\2"),
        (r"(?:(?<=^)|(?<=\bI )|(?<=\band )|(?<=\bbut )|(?<=\bnever ))was(n’t)?\b", r"were\1"),
        (r"\bI\b(?!-)|\bme\b|\bwe\b|\bus\b", "you"),
        (r"\bmy\b|\bour\b", "your"),
        (r"\bmyself\b", "yourself"),
        (r"\bourselves\b", "yourselves"),
        (r"(?<=\bof )mine\b|(?<=\bwas )mine\b|(?<=\bis )mine\b|\bours\b", "yours"),
    )
]


@cache
def _words() -> dict[str, frozenset[str]]:
    lists = yaml.load((Path(__file__).parent / "anchor_words.yaml").read_bytes(), TextLoader)
    return {
        name: frozenset(words.split() if isinstance(words, str) else words)
        for name, words in lists.items()
    }


def _is(kind: str, word: str) -> bool:
    return word.lower().rstrip(",") in _words()[kind]


def _is_past(word: str) -> bool:
    is_regular = word.lower().rstrip(",").endswith("ed") and not _is("not_pasts", word)
    return is_regular or _is("pasts", word)


def _addressed(words: list[str]) -> str:
    text = " ".join(words)
    for pattern, second_person in _TO_SECOND_PERSON:
        text = pattern.sub(second_person, text)
    return text


def _lowered(words: list[str]) -> list[str]:
    return [words[0].lower(), *words[1:]]


def _is_a_sentence(words: list[str]) -> bool:
    """It has a verb of its own, and not only one in a clause such as “the man I left”."""
    if words[0].lower() in _CLAUSES:
        return True
    for at, word in enumerate(words[1:], 1):
        before = words[at - 1].lower()
        if before in _RELATIVES or word in ("called", "named"):
            return False
        is_present = word.endswith("s") and _is("verbs", word[:-1]) and at + 1 < len(words)
        may_be_verb = word.islower() and (is_present or _is_past(word) or _is("auxiliaries", word))
        if may_be_verb and not (_is("determiners", before) or before.endswith("’s")):
            return True
    return False


def _is_a_name(words: list[str]) -> bool:
    is_capitalised = all(word[0].isupper() or word in _PARTICLES for word in words)
    return is_capitalised and words[0][0].isupper() and not _is("determiners", words[0])


def _named_thing(words: list[str]) -> str:
    """A name, or a phrase that has its own article."""
    if _is_a_sentence(words) or any(word.endswith(",") for word in words):
        return ""
    if words[0].lower() in ("a", "an", "the", "my", "our"):
        return _addressed(_lowered(words)) if words[1:] else ""
    owner = [*takewhile(lambda word: word[0].isupper(), words)]
    is_owned = any(word.endswith("’s") for word in owner)
    return " ".join(words) if is_owned or _is_a_name(words) else ""


def _home(words: list[str], _: str) -> Fill:
    if words[0].lower() in ("in", "at", "on") and words[1:]:
        words = words[1:]
    if words[0].endswith(",") or (len(words) > 2 and words[1].endswith(",")):
        # “Saltmarsh, a fishing town” is Saltmarsh.
        words = " ".join(words).partition(",")[0].split()
    if len(words) == 1:
        words = ["the", words[0].lower()] if _is("places", words[0]) else [capitalised(words[0])]
    return Fill("" if words[0].lower() == "home" else _named_thing(words))


def _pronouns_of(words: list[str]) -> str:
    """Going by the last word for a relation, as in “my mother’s brother”."""
    before_of = " ".join(words).partition(" of ")[0].split()
    known = [kind for word in before_of for kind in PRONOUNS if _is(kind, word)]
    return known[-1] if known else ""


def _ends_in_a_name(words: list[str]) -> bool:
    """As in “my brother tam”."""
    *_, relation, last = words
    return bool(_pronouns_of([relation])) and not (_pronouns_of([last]) or _is("not_names", last))


def _loved(words: list[str], pronouns: str) -> Fill:
    first, _, second = " ".join(words).partition(", ")
    if second:
        one, other = first.split(), second.split()
        words = other + one if _is_a_name(one) else one + other
        if not (_is_a_name(one) or _is_a_name(other)) or words[0].lower() not in ("my", "our"):
            words = one
    if len(words) == 1 and _pronouns_of(words):
        words = ["my", words[0].lower()]
    elif len(words) == 1:
        words = [capitalised(words[0])]
    elif _ends_in_a_name(words):
        words = [*words[:-1], capitalised(words[-1])]
    last = next(word for word in reversed(words) if word.islower() or word is words[0])
    is_plural = last.endswith("s") and not last.endswith(("ss", "’s")) and last.islower()
    has_clause = not _RELATIVES.isdisjoint(word.lower() for word in words)
    if is_plural or has_clause or "and" in words or any(_is("several", word) for word in words):
        return Fill("")
    name = re.search(
        r"^(?:my|our) [^A-Z]+ ([A-Z][^ ]*(?: [A-Z][^ ]*)*)$", " ".join(_lowered(words))
    )
    is_of_a_place = name and words[-len(name[1].split()) - 1] in ("of", "from", "in", "at")
    again = name[1] if name and not is_of_a_place else ""
    return Fill(_named_thing(words), again, pronouns or _pronouns_of(words) or "they")


def _fear(words: list[str], _: str) -> Fill:
    if [word.lower() for word in words[:2]] == ["to", "be"] and words[2:]:
        words = ["being", *words[2:]]
    first = words[0].lower().rstrip(",")
    if _is("foreign", first) and words[1:] and (words[0].islower() or words[1].islower()):
        return Fill("")
    is_a_command = _is("verbs", first) and words[1:2] in (["my"], ["the"], ["a"], ["alone"], ["me"])
    is_a_gerund = first.endswith("ing") or (first in ("not", "never") and len(words) > 1)
    opens_a_clause = first.partition("’")[0] in _CLAUSES
    if is_a_command or opens_a_clause or (not is_a_gerund and _is_a_sentence(words)):
        return Fill("")
    is_common = re.search(r"(ing|ness|tion|ment|ure|ity|age|[^aeiou]th|death|[^isuo]s)$", first)
    is_a_title = len(words) > 1 and words[1][0].isupper() and words[1] != "I"
    is_plain = (is_common or is_a_gerund or _is("plain_words", first)) and not is_a_title
    if is_plain or _is("determiners", first) or first == "what":
        words = _lowered(words)
    return Fill(_addressed(words))


def _verb_among(words: list[str]) -> list[str]:
    """The words from the first that is not an adverb."""
    rest = (
        words[2:]
        if [word.lower() for word in words[:2]] in (["one", "day"], ["some", "day"])
        else words
    )
    while rest and _is("adverbs", rest[0]):
        rest = rest[1:]
    return rest


def _hope(words: list[str], _: str) -> Fill:
    verb, *rest = _verb_among(words) or [""]
    is_whole = rest[0] not in ("of", "is", "and") if rest else _is("complete_verbs", verb)
    return Fill(_addressed(_lowered(words)) if _is("verbs", verb) and is_whole else "")


def _regret(words: list[str], _: str) -> Fill:
    verb, *rest = _verb_among(words) or [""]
    is_whole = bool(rest) or verb.lower() not in ("was", "did", "had", "could", "would", "got")
    return Fill(_addressed(_lowered(words)) if _is_past(verb) and is_whole else "")


_WHO = r"(?:I|s?he|they)"
_FORMS: dict[str, tuple[str, Callable[[list[str], str], Fill]]] = {
    "home": (r"(?:my )?home is |I(?:’m| am| come) from |I (?:live|grew up) (?=in|at|on)", _home),
    "loved-one": (rf"{_WHO} loves? ", _loved),
    "fear": (
        rf"(?:{_WHO}(?:’m|’s| am| is) )?(?:afraid|scared|frightened|terrified) of "
        rf"|{_WHO} fears? |(?:a |the )?fear of |of ",
        _fear,
    ),
    "hope": (rf"(?:{_WHO} )?(?:hopes?|wants?|wish(?:es)?|longs?) to |to ", _hope),
    "regret": (r"(?:I )?regret (?:that )?I |(?:that )?I ", _regret),
}
"""For each anchor, the words of its question that a player may have repeated, and its reader."""


def _has_another_voice(text: str) -> bool:
    """It speaks to someone, or perhaps of the character, as in “avenge her father”."""
    words = text.lower().split()
    if any(_is("second_person", word) for word in words):
        return True
    if any(word in ("i", "me", "my", "myself") for word in words):
        return False
    after_her = [word for before, word in pairwise(words) if before == "her"]
    is_possessive = not all(_is("after_her", one) or _is("determiners", one) for one in after_her)
    return is_possessive or any(_is("third_person", word) for word in words)


def _pronouns_in(aside: re.Match[str] | None) -> str:
    said = aside and _SAYS_WHO.fullmatch(aside[0])
    return _pronouns_of([said[1]]) if said else ""


@lru_cache(maxsize=2048)
def fitted(anchor: str, typed: str, pronouns: str = "") -> Fill | None:
    repeated, read = _FORMS[anchor]
    whole = re.sub(rf"^(?:{repeated})", "", tidied(typed), flags=re.IGNORECASE)
    text = re.sub(r"^(?:his|her|their) ", "my ", _ASIDE.sub("", whole), flags=re.IGNORECASE)
    words = text.split()
    is_one_phrase = _PLAIN.fullmatch(text) and ". " not in _TITLES.sub("", text)
    is_shouted = len(text) > 3 and text.isupper()
    if not is_one_phrase or len(words) > MOST_WORDS or is_shouted or _has_another_voice(text):
        return None
    if is_no_answer(typed) or is_no_answer(text) or _is("nobody", text):
        return None
    fill = read(words, pronouns if pronouns in PRONOUNS else _pronouns_in(_ASIDE.search(whole)))
    return fill if fill.words else None


def in_a_sentence(name: str) -> str:
    return f"the {name[4:]}" if name.startswith("The ") else name
