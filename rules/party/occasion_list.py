"""The list of what is in the calendar."""

from dataclasses import replace

from rules.core.actions.calendar import ShowOccasions
from rules.core.card import Card, Offer, Section
from rules.core.occasion import Occasion
from rules.core.scene import Scene
from rules.world.calendar.almanac import almanac_of
from rules.world.calendar.occasion_text import coming_text, marked_title, opening, when_text
from rules.world.calendar.occasions import Occurrence, every_occasion, next_occurrence
from rules.world.calendar.recurrence import fits

ALL_EVENTS = Offer("All events", ShowOccasions())
NOTE_IN_A_LIST = 150


def known_occasions(scene: Scene) -> list[Occasion]:
    """All that the actor may know of."""
    return [one for one in every_occasion(scene.world) if scene.actor.is_gm or not one.is_secret]


def show(scene: Scene, _: ShowOccasions) -> Card:
    almanac = almanac_of(scene)
    coming, past, set_aside = [], [], []
    for occasion in known_occasions(scene):
        if occurrence := next_occurrence(almanac, occasion, scene.party.minute):
            coming.append(occurrence)
        elif fits(almanac, occasion.when):
            past.append(_entry(occasion, when_text(scene, occasion)))
        else:
            set_aside.append(_entry(occasion, when_text(scene, occasion)))
    coming.sort(key=lambda one: one.minute)
    sections = [
        Section("To come", [_coming_entry(scene, one) for one in coming]),
        Section("Set aside: this calendar has no such day", set_aside),
        Section("Past", past),
    ]
    is_empty = not (coming or past or set_aside)
    lines = ["Nothing to show. The GM adds events with /calendar add."] if is_empty else []
    return Card("📌 Events", lines, sections, private=True)


def _coming_entry(scene: Scene, coming: Occurrence) -> str:
    occasion, when = coming.occasion, coming_text(scene, coming)
    if occasion.repeats:
        when += f" ({when_text(scene, replace(occasion, time=None))})"
    return _entry(occasion, when)


def _entry(occasion: Occasion, when: str) -> str:
    line = f"• {marked_title(occasion)}: {when}"
    return f"{line}\n{opening(occasion.note, NOTE_IN_A_LIST)}" if occasion.note else line
