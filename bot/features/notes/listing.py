"""Reading notes back, and offering those that the reader may remove."""

from bot.features.notes.actions import RemoveNote, ShowNotes
from bot.requests.context import PartyContext
from bot.requests.log_spans import log_spans_of
from rules.core.card import Card, Menu, Offer
from rules.core.note import Note
from rules.engine.game import GameScene
from rules.world.calendar.day_names import day_names
from rules.world.maps.hex_notes import hex_of, notes_on_map, signed_note
from rules.world.maps.knowledge import name_of, notebook

ON_A_PAGE = 10


def note_line(scene: GameScene, note: Note) -> str:
    at = note.hex and hex_of(note, notebook(scene))
    return f"✍️ {signed_note(scene, note)}" + (f", on {name_of(scene, at)}" if at else "")


def minute_of(scene: GameScene, note: Note) -> int:
    """Undo can take the party back to before a note was written, and the note stays."""
    return min(note.minute, scene.party.minute)


def _readable(context: PartyContext) -> list[Note]:
    """The party's, those copied on to its map, and the reader's own from any other party."""
    spans, user = log_spans_of(context), context.request.user
    copied = {note.id for notes in notes_on_map(context.scene).values() for note in notes}
    return [
        note
        for note in context.notes.whole()
        if note.user == user or note.id in copied or any(one.holds(note) for one in spans)
    ]


def show(context: PartyContext, action: ShowNotes) -> Card:
    scene, names = context.scene, day_names(context.scene)
    older = [note for note in _readable(context) if note.id < action.before or not action.before]
    shown = older[-ON_A_PAGE:]
    lines = [f"{names.on(minute_of(scene, note))} · {note_line(scene, note)}" for note in shown]
    removals = [
        Offer(note.text, RemoveNote(note.id), hint=names.on(minute_of(scene, note)))
        for note in shown
        if scene.actor.is_gm or note.user == scene.actor.user
    ]
    return Card(
        f"✍️ Notes of {scene.party.name}",
        lines or ["None yet. /note writes one in the journal, or on a hex of the map."],
        offers=[Offer("Older", ShowNotes(shown[0].id))] if len(older) > ON_A_PAGE else [],
        menus=[Menu("Remove a note", removals)],
        private=True,
        in_place=bool(action.before),
    )
