"""Taking the names that a user gave their characters out of a campaign's story."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from sqlite3 import Connection
from typing import Any

import orjson

from bot.render.text import escape
from bot.requests.context import PartyContext
from bot.store import dreams, log, names, notes, people
from bot.store.dream_texts import DreamTexts
from bot.store.dreams import Turn
from bot.store.names import Borne
from rules.core.events import Subject
from rules.core.names import LONGEST_NAME
from rules.core.note import LONGEST_NOTE
from rules.core.state.party import stored_sheets
from rules.core.words import capitalised

LOG_A_STAGE = 100_000
"""Characters of stored events."""
DREAMS_A_STAGE = 200
_PROSE = {
    *("text", "who", "purpose", "cause", "modifiers", "notes"),
    *("label", "title", "body", "footer"),
}
"""The fields of events and pages that can hold a name. Ids are never among them."""
_UNSPACED = "\u0e00-\u0eff\u2e80-\ud7af"
"""Scripts in which a name has no space after it."""


@dataclass(frozen=True, slots=True)
class Renaming:
    character: int
    old: str
    new: str
    actions: range
    """Those that used the old name for this character."""
    is_unique: bool
    """Whether nobody else goes by it, so that it means them at any date."""
    pattern: re.Pattern[str]

    def __call__(self, text: str) -> str:
        return self.pattern.sub(lambda found: self.new if found["old"] else found[0], text)


def renamings_for(context: PartyContext, *, present_too: bool) -> list[Renaming]:
    """To the name that each character has now, or else to one that is nobody's."""
    scene, parties = context.scene, [*context.scene.world.parties.values()]
    present = {who.id: who.name for party in parties for who in party.cast}
    db, campaign = context.db, context.campaign
    borne = names.of_user(db, campaign, context.request.user)
    wanted = dict(present)
    for one in borne:
        is_theirs = wanted.get(one.character) == one.name
        if one.character not in wanted or (present_too and is_theirs):
            wanted[one.character] = _anonymous({*wanted.values()})
    kept, everyones = {scene.campaign.name, *wanted.values()}, names.of_campaign(db, campaign)
    renamings = [
        Renaming(
            one.character,
            one.name,
            wanted[one.character],
            _span(one, everyones, scene.serial),
            one.name not in kept,
            _finder(one.name, kept),
        )
        for one in borne
        if one.name != wanted[one.character]
    ]
    return sorted(renamings, key=lambda one: -len(one.old))


def _span(name: Borne, everyones: list[Borne], now: int) -> range:
    """A name lasts for as long as the character bore it, whoever played them."""
    uses = [one for one in everyones if (one.character, one.name) == (name.character, name.name)]
    return range(min(one.since for one in uses), max(one.until or now for one in uses) + 1)


def _anonymous(taken: set[str]) -> str:
    numbered = (f"Traveller {number}" for number in range(1, len(taken) + 2))
    return next(name for name in numbered if name not in taken)


def _finder(name: str, kept: set[str]) -> re.Pattern[str]:
    """The name as a whole word, unless it is only part of a longer name that stays."""
    longer = [re.escape(other) for other in kept if name in other and other != name]
    # A dream gives it a capital at the start of a sentence.
    forms = {name} | ({capitalised(name)} - kept)
    letter = rf"[^\W{_UNSPACED}]"
    spellings = "|".join(map(re.escape, forms | {*map(escape, forms)}))
    return re.compile("|".join([*longer, rf"(?<!{letter})(?P<old>{spellings})(?!{letter})"]))


def _in_text(text: str, renamings: Sequence[Renaming]) -> str:
    for rename in renamings:
        text = rename(text)
    return text


def _in_prose(value: Any, renamings: Sequence[Renaming], *, is_prose: bool = False) -> Any:
    if isinstance(value, dict):
        return {k: _in_prose(v, renamings, is_prose=k in _PROSE) for k, v in value.items()}
    if isinstance(value, list):
        return [_in_prose(inner, renamings, is_prose=is_prose) for inner in value]
    return _in_text(value, renamings) if is_prose and isinstance(value, str) else value


def _in_json(stored: str, renamings: Sequence[Renaming]) -> str:
    return orjson.dumps(_in_prose(orjson.loads(stored), renamings)).decode()


def in_party(party: dict[str, Any], renamings: Sequence[Renaming]) -> Any:
    """For a party as it is stored."""
    new_names = {(one.character, one.old): one.new for one in renamings}
    for who in stored_sheets(party):
        who["name"] = new_names.get((who["id"], who["name"]), who["name"])
    unique = [one for one in renamings if one.is_unique]
    party["name"] = _in_text(party["name"], unique)[:LONGEST_NAME]
    return _in_prose(party, unique) if unique else party


def in_merger(stored: str, renamings: Sequence[Renaming]) -> str:
    merger, unique = orjson.loads(stored), [one for one in renamings if one.is_unique]
    return orjson.dumps(merger | {"name": _in_text(merger["name"], unique)[:LONGEST_NAME]}).decode()


def _in_entry(entry: log.Entry, renamings: Sequence[Renaming]) -> log.Entry:
    """With both its names made one, the news of a renaming would say nothing."""
    events = orjson.loads(entry.stored_events)
    kept = [
        new
        for old, new in zip(events, _in_prose(events, renamings), strict=True)
        if new == old or old.get("topic") != Subject.RENAMED
    ]
    title = _in_text(entry.title, renamings)
    return entry._replace(title=title, stored_events=orjson.dumps(kept).decode())


def replace_in_history(
    db: Connection, campaign: int, renamings: Sequence[Renaming]
) -> Iterator[None]:
    """In unsent letters, notes, the log and others' dreams, dreamt or not. It pauses often."""
    if not renamings:
        return
    unique = [one for one in renamings if one.is_unique]
    for key, pages in people.party_letters(db, campaign):
        people.rewrite_letter(db, key, _in_json(pages, unique))
    texts = DreamTexts(db, campaign)
    texts.update({key: _in_text(text, unique) for key, text in texts.items()})
    for note in notes.Notes(db, campaign, "").whole():
        used = [one for one in renamings if one.is_unique or note.number in one.actions]
        if (text := _in_text(note.text, used)) != note.text:
            notes.rewrite(db, note.id, text[:LONGEST_NOTE])
    earliest = min(one.actions.start for one in renamings)
    yield from _replace_in_log(db, campaign, renamings, earliest)
    yield from _replace_in_dreams(db, campaign, renamings, earliest)
    for one in renamings:
        names.rename(db, campaign, one.character, one.old, one.new)


def _replace_in_log(
    db: Connection, campaign: int, renamings: Sequence[Renaming], earliest: int
) -> Iterator[None]:
    read = 0
    for number in range(earliest, log.next_number(db, campaign)):
        used = [one for one in renamings if number in one.actions]
        if used and (entry := log.find(db, campaign, number)):
            log.rewrite(db, campaign, _in_entry(entry, used))
            read += len(entry.title) + len(entry.stored_events)
        if read >= LOG_A_STAGE:
            read = 0
            yield


def _replace_in_dreams(
    db: Connection, campaign: int, renamings: Sequence[Renaming], earliest: int
) -> Iterator[None]:
    keys = iter(dreams.keys_from(db, campaign, earliest))
    while some := [*islice(keys, DREAMS_A_STAGE)]:
        yield
        for dream in filter(None, (dreams.find(db, key) for key in some)):
            used = [one for one in renamings if one.is_unique or dream.number in one.actions]
            dream.name, dream.text, dream.question, dream.omen = (
                _in_text(text, used)
                for text in (dream.name, dream.text, dream.question, dream.omen)
            )
            dream.turns = [Turn(turn.by_gm, _in_text(turn.text, used)) for turn in dream.turns]
            dreams.update(db, dream)
