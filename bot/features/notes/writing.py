"""Writing a note, and taking one out."""

from collections.abc import Iterable

from bot.features.notes.actions import ALL_NOTES, RemoveNote, WriteNote
from bot.render.pages import PAGES
from bot.render.text import escape
from bot.requests.context import PartyContext
from bot.store import notes, people
from rules.core.actions.maps import ShowMap
from rules.core.card import Card, Offer
from rules.core.grid import Coord
from rules.core.names import fold, is_blank
from rules.core.note import LONGEST_NOTE, MOST_BY_ONE, MOST_IN_A_CAMPAIGN, Note
from rules.core.refusal import Refusal
from rules.engine.game import GameScene
from rules.world.maps.hex_notes import meant_by
from rules.world.maps.knowledge import find_hex, known, name_of, position_of


def write(context: PartyContext, action: WriteNote) -> Card:
    scene, text = context.scene, _tidied(action.text)
    at = _known_hex(scene, action.hex) if action.hex.strip() else None
    _check_room(context)
    own = scene.party.roster_of(scene.actor.user)
    author = own[0] if own and not scene.actor.is_gm else None
    note = Note(
        party=scene.party.id,
        number=scene.serial,
        minute=scene.party.minute,
        user=scene.actor.user,
        character=author.id if author else 0,
        text=text,
        hex=at,
        true_hex=at and meant_by(scene, at),
    )
    key = notes.add(context.db, context.campaign, scene.campaign.map, note)
    deed = f"marks {name_of(scene, at)}" if at else "writes in the journal"
    offers = [Offer("Map", ShowMap(str(at)))] if at else []
    return Card(
        f"✍️ {author.name if author else 'The GM'} {deed}",
        [_quoted(note)],
        offers=[*offers, ALL_NOTES, Offer("Remove", RemoveNote(key))],
    )


def _quoted(note: Note) -> str:
    return f"“{note.text}”"


def _tidied(typed: str) -> str:
    """On one line, so that it cannot pass for a line of the story."""
    text = " ".join(typed.split())
    if is_blank(text):
        raise Refusal("A note needs some words.")
    if len(text) > LONGEST_NOTE:
        raise Refusal(f"A note can have {LONGEST_NOTE} characters; that has {len(text):,}.")
    return text


def _known_hex(scene: GameScene, typed: str) -> Coord:
    """It reads the party's map alone, so that the answer tells nothing of the true one."""
    here = position_of(scene).believed
    at = here if fold(typed) == "here" else find_hex(scene, typed)
    if not known(scene, at):
        raise Refusal(
            f"Hex {at} is not on the party's map. Leave out the hex to write in the journal.",
            Offer("Map", ShowMap()),
        )
    return at


def _check_room(context: PartyContext) -> None:
    own, everyones = context.notes.count(context.request.user)
    if own >= MOST_BY_ONE:
        raise Refusal(f"You can keep {MOST_BY_ONE} notes in a campaign. Remove one.", ALL_NOTES)
    if everyones >= MOST_IN_A_CAMPAIGN:
        raise Refusal(f"A campaign can keep {MOST_IN_A_CAMPAIGN:,} notes. Remove one.", ALL_NOTES)


def remove(context: PartyContext, action: RemoveNote) -> Card:
    note, actor = context.notes.find(action.note), context.scene.actor
    if not note:
        raise Refusal("That note is gone already.")
    if note.user != actor.user and not actor.is_gm:
        raise Refusal("Only its author or the GM can remove a note.")
    notes.remove(context.db, note.id)
    recall(context, [note])
    return Card("🗑️ Note removed", [_quoted(note)], offers=[ALL_NOTES], private=True)


def recall(context: PartyContext, gone: Iterable[Note]) -> None:
    """One that was written from another channel may still be in the post."""
    bodies = {escape(_quoted(note)) for note in gone}
    for key, content in people.party_letters(context.db, context.campaign):
        if any(page.body in bodies for page in PAGES.validate_json(content)):
            people.rewrite_letter(context.db, key, None)
