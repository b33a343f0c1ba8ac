"""Reading scores as players type them, or paste them from a sheet of their own."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rules.core.names import choose, find, fold, names_of
from rules.core.refusal import Refusal
from rules.core.schema.sheet import MODIFIER, UNIT_OF_LENGTH, Trait
from rules.core.schema.tables import GameTables
from rules.core.words import first_few, listed

_LONGEST_QUOTE = 40
_MOST_QUOTED = 8
_BETWEEN = r"[\s,;|·]*"
_GAP = r"[\s_:=-]*"
_FIGURE = rf"[-+−]?\d{{1,6}}(?:\.\d\d?)?(?!\.?\d)(?:{UNIT_OF_LENGTH})?"
_SCORE = re.compile(rf"([^\W\d][^\d,;:=+\n]*?)[\s:=]*({_FIGURE})\.?{_BETWEEN}")
_ANYTHING = re.compile(
    rf"(.[^,;|·\n]*?(?:(?<=\D)\d[\d/.]*|:(?!\s*[-+−]?\d)|(?=[,;|·\n]|$)))"
    rf"(?:{UNIT_OF_LENGTH})?{_BETWEEN}"
)
"""As far as a number, the colon of a heading, or the next entry."""
_DECORATION = re.compile(rf"[*`]|(?<=\d){MODIFIER}")
_DECIMAL_COMMA = re.compile(rf"(?<=\d),(?=\d{UNIT_OF_LENGTH})")
_NUMBER_FIRST = re.compile(rf"(?:^|(?<=[,;])) *({_FIGURE}) +([^\d,;\n]+)(?=[,;]|$)", re.MULTILINE)
_LINE_OF_SAVES = re.compile(r"\b(?:saves|saving throws)\b:?(.*)", re.IGNORECASE)


class Reading(NamedTuple):
    scores: dict[str, int]
    left_out: list[str]

    @property
    def remarks(self) -> list[str]:
        quotes = first_few([f"“{words[:_LONGEST_QUOTE]}”" for words in self.left_out], _MOST_QUOTED)
        return [f"Left out, as not on Wayfare's sheet: {listed(quotes)}."] if quotes else []


class _Found(NamedTuple):
    scores: dict[str, int]
    end: int


def example_scores(tables: GameTables) -> str:
    """Empty in a game whose characters are only a name."""
    own = [trait for trait in tables.traits.values() if trait.group != "burden"]
    return tables.checks.example or ", ".join(f"{one.name} {one.default}" for one in own[:2])


def readable_traits(tables: GameTables) -> dict[str, Trait]:
    """The sheet's own, and each passive score, which is another way to give a skill."""
    passives = {key: task for key, task in tables.tasks.items() if task.passive}
    return dict(tables.traits) | {
        key: Trait(name=task.name, group="skill") for key, task in passives.items()
    }


def as_on_the_sheet(tables: GameTables, given: Mapping[str, int]) -> dict[str, int]:
    """A passive score becomes its skill, unless that was given too."""
    scores = {key: value for key, value in given.items() if key in tables.traits}
    for key in given.keys() - scores.keys():
        task = tables.tasks[key]
        assert task.passive, "nothing else is readable"
        scores.setdefault(task.skill, given[key] - task.passive.base)
    return scores


def read_scores(tables: GameTables, text: str) -> Reading:
    """Read `Forma 4, Survival 2`."""
    if text.strip() and not example_scores(tables):
        raise Refusal("A character here is only a name. Keep the numbers on your own sheet.")
    text, scores, left_out, position = _plainly(tables, text), dict[str, int](), [], 0
    while position < len(text):
        found = (
            _read_words(tables, text, position)
            or _read_number(tables, text, position)
            or _read_row(tables, text, position)
        )
        if found:
            scores, position = scores | found.scores, found.end
        elif tables.checks.partial_sheet and (other := _ANYTHING.match(text, position)):
            position = other.end()
            if not other[1].endswith(":"):
                left_out.append(other[1].strip())
        else:
            raise Refusal(
                f"I can't read “{text[position:][:_LONGEST_QUOTE]}” as scores. "
                f"Write them like “{example_scores(tables)}”."
            )
    return Reading(as_on_the_sheet(tables, scores), left_out)


def _abilities(tables: GameTables) -> dict[str, str]:
    return {key: one.name for key, one in tables.traits.items() if one.average is not None}


def _plainly(tables: GameTables, text: str) -> str:
    """With each name before its number, and `Saves: Con +4` as `Con save +4`."""
    text = _DECIMAL_COMMA.sub(".", _DECORATION.sub("", text))
    text = _NUMBER_FIRST.sub(r"\2 \1", text)
    if abilities := _abilities(tables):
        names = _any_of([*abilities, *abilities.values()])
        bonus = re.compile(rf"\b({names})(?=[\s:]*[-+−]\d)", re.IGNORECASE)
        text = _LINE_OF_SAVES.sub(lambda line: bonus.sub(r"\1 save", line[1]).strip(), text)
    return text.strip()


def _read_number(tables: GameTables, text: str, position: int) -> _Found | None:
    match = _SCORE.match(text, position)
    traits = tables.memo("readable traits", lambda: readable_traits(tables))
    if not (match and (key := _trait_called(tables, traits, match[1]))):
        return None
    if match[2].isdigit():
        _check_not_passive(tables, key, int(match[2]))
    value = traits[key].read(match[2])
    if value is None and traits[key].length_in:
        raise Refusal(f"{traits[key].name} is {traits[key].expected}.")
    return None if value is None else _Found({key: value}, match.end())


def _trait_called(tables: GameTables, traits: Mapping[str, Trait], typed: str) -> str | None:
    """Among the words of a whole sheet, only the start of one name is safe to guess from."""
    other_words = {word: key for key, trait in traits.items() for word in trait.also}
    if key := other_words.get(fold(typed)) or find(typed, names_of(traits)):
        return key
    if not tables.checks.partial_sheet:
        return choose(typed, names_of(tables.traits), "score")
    begun = [key for key, one in tables.traits.items() if fold(one.name).startswith(fold(typed))]
    return begun[0] if len(begun) == 1 else None


def _check_not_passive(tables: GameTables, skill: str, value: int) -> None:
    """`Perception 15`, with no sign, is seldom the bonus that it seems to be."""
    for task in tables.tasks.values():
        if task.passive and task.skill == skill and value >= task.passive.base:
            name = tables.traits[skill].name
            raise Refusal(f"Do you mean “{task.name} {value}” or “{name} +{value}”? Write which.")


def _read_row(tables: GameTables, text: str, position: int) -> _Found | None:
    """Every ability in its usual order, with no names: `15 14 13 12 10 8`."""
    abilities = _abilities(tables)
    row = re.compile(r"[\s,/|]+".join([r"(\d\d?)\b"] * len(abilities)) + _BETWEEN)
    if not (abilities and (match := row.match(text, position))):
        return None
    return _Found(dict(zip(abilities, map(int, match.groups()), strict=True)), match.end())


def _read_words(tables: GameTables, text: str, position: int) -> _Found | None:
    """`Size Small`, `Small`, `trance` or `Trance no`."""
    for key, pattern in tables.memo("worded traits", lambda: _worded(tables)).items():
        if match := pattern.match(text, position):
            return _Found({key: tables.traits[key].read(match["value"] or "yes") or 0}, match.end())
    return None


def _worded(tables: GameTables) -> dict[str, re.Pattern[str]]:
    """Flags come first, since one may begin with the name of a value."""
    flags, named = {}, {}
    for key, trait in tables.traits.items():
        names = _any_of([trait.name, *trait.also])
        if trait.flag:
            flags[key] = rf"{names}(?:{_GAP}(?P<value>yes|no|[01]))?"
        elif trait.values:
            named[key] = rf"(?:{names}{_GAP})?(?P<value>{_any_of(trait.values.values())})"
    return {
        key: re.compile(rf"{pattern}\b\.?{_BETWEEN}", re.IGNORECASE)
        for key, pattern in (flags | named).items()
    }


def _any_of(phrases: Iterable[str]) -> str:
    spellings = (_GAP.join(map(re.escape, fold(phrase).split("-"))) for phrase in phrases)
    return f"(?:{'|'.join(sorted(spellings, key=len, reverse=True))})"
