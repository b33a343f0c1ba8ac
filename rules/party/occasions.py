"""`/calendar add` and `remove`."""

from dataclasses import replace

from rules.core.actions.calendar import AddOccasion, RemoveOccasion
from rules.core.card import Card, Mood, Offer
from rules.core.game_time import time_of
from rules.core.linked import linked
from rules.core.names import choose, fold
from rules.core.occasion import (
    LONGEST_NOTE,
    LONGEST_TITLE,
    Monthly,
    Occasion,
    Yearly,
)
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.words import capitalised
from rules.engine.time.dating import calendar_offers
from rules.party.occasion_list import ALL_EVENTS, known_occasions
from rules.world.calendar.almanac import Almanac, almanac_of
from rules.world.calendar.occasion_text import coming_text, opening, when_text
from rules.world.calendar.occasions import (
    add_occasions,
    next_occurrence,
    remove_occasion,
)
from rules.world.calendar.typed_when import REPEATS, read_when


def add(scene: Scene, action: AddOccasion) -> Card:
    almanac = almanac_of(scene)
    repeat = choose(action.repeat, REPEATS, "repeat") if action.repeat else ""
    if not almanac and repeat not in ("", "once"):
        raise Refusal(
            "This campaign only counts days, so it has no weeks, months, years or moons to repeat "
            "by. Choose a calendar first, or leave out “repeat”.",
            *calendar_offers(scene),
        )
    title, note = _title_and_note(action.text)
    when, time, since = read_when(almanac, action.when, repeat, scene.party.minute)
    occasion = Occasion(title=title, note=note, when=when, time=time, since=since)
    occasion = replace(occasion, is_secret=action.secret, is_deadline=action.deadline)
    if occasion.stops_play and not _is_ahead_of_anyone(scene, occasion):
        raise Refusal(
            f"That would never come: {when_text(scene, replace(occasion, time=occasion.comes_at))} "
            "is not ahead of any party. Try a later day or hour, such as “in 2 hours”."
        )
    if not (added := add_occasions(scene, [occasion])):
        raise Refusal("That is in the calendar already.", ALL_EVENTS)
    card = _card(occasion, "Added", _what_to_expect(scene, occasion))
    card.offers = [ALL_EVENTS, Offer("Remove (GM)", RemoveOccasion(_ref(added[0])))]
    return card


def _title_and_note(typed: str) -> tuple[str, str]:
    """A long text is its own note, and its opening is its title."""
    text = " ".join(typed.split())
    if not text:
        raise Refusal("Say what happens, in “text”.")
    if len(text) > LONGEST_NOTE:
        raise Refusal(f"An event can have {LONGEST_NOTE:,} characters; that has {len(text):,}.")
    return (text, "") if len(text) <= LONGEST_TITLE else (opening(text, LONGEST_TITLE), text)


def _is_ahead_of_anyone(scene: Scene, occasion: Occasion) -> bool:
    hindmost = min(party.minute for party in scene.world.parties.values())
    return next_occurrence(almanac_of(scene), occasion, hindmost) is not None


def _card(occasion: Occasion, done: str, lines: list[str]) -> Card:
    """The log and undo quote a title, so a secret's has none of its words."""
    if occasion.is_secret:
        title = f"🔒 {done} a secret event"
        return Card(title, [occasion.title, *lines], mood=Mood.SECRET, private=True)
    return Card(f"{'⌛' if occasion.is_deadline else '📌'} {done}: {occasion.title}", lines)


def _what_to_expect(scene: Scene, occasion: Occasion) -> list[str]:
    almanac, when = almanac_of(scene), when_text(scene, occasion)
    if not (coming := next_occurrence(almanac, occasion, scene.party.minute)):
        return [f"{when}. This party has reached it already, so it is not announced here."]
    first = f"{coming_text(scene, coming)}."
    if occasion.repeats:
        first = f"{capitalised(when)}. Next: {first}"
    return [first, *_oddities(almanac, occasion), _effect(occasion)]


def _oddities(almanac: Almanac | None, occasion: Occasion) -> list[str]:
    """What it does where the calendar is uneven."""
    months = almanac.calendar.months if almanac else []
    match occasion.when:
        case Monthly(day) if any(day > one.fewest_days for one in months if not one.festival):
            return ["In a shorter month it falls on the last day."]
        case Yearly(name, day) if any(one.name == name and not one.fewest_days for one in months):
            return [f"It comes only in the years that have {name}."]
        case Yearly(name, day) if any(one.name == name and day > one.fewest_days for one in months):
            return [f"In a year without that day it falls on the last of {name}."]
    return []


def _effect(occasion: Occasion) -> str:
    hour = f" at {time_of(occasion.comes_at)} that day" if occasion.time is None else ""
    if occasion.is_secret:
        return f"Play stops for you{hour}. Players see only that it waits for the GM."
    if occasion.is_deadline:
        return f"Play stops for the GM{hour}. /plan gives the chance of arriving in time."
    return "Each party is told as it gets there."


def remove(scene: Scene, action: RemoveOccasion) -> Card:
    occasion = _find(scene, action.event)
    remove_occasion(scene, occasion)
    card = _card(occasion, "Removed", [f"It was set for {when_text(scene, occasion)}."])
    card.offers = [ALL_EVENTS]
    return card


def _ref(occasion: Occasion) -> str:
    return f"#{occasion.id}"


def _find(scene: Scene, typed: str) -> Occasion:
    by_ref = {_ref(one): one for one in known_occasions(scene)}
    if typed in by_ref:
        return by_ref[typed]
    if not by_ref:
        raise Refusal(linked("The calendar has no events. /calendar add makes one."))
    if typed.startswith("#") and typed[1:].isdecimal():
        raise Refusal("That event is no longer in the calendar.", ALL_EVENTS)
    namesakes = [one for one in by_ref.values() if fold(one.title) == fold(typed)]
    if len(namesakes) == 1:
        return namesakes[0]
    names = {_ref(one): _label(scene, one) for one in namesakes or by_ref.values()}
    return by_ref[choose(typed, names, "event")]


def _label(scene: Scene, occasion: Occasion) -> str:
    secrecy = " · secret" if occasion.is_secret else ""
    return f"{opening(occasion.title, LONGEST_TITLE // 2)} · {when_text(scene, occasion)}{secrecy}"


def occasion_names(scene: Scene) -> dict[str, str]:
    """The newest first."""
    return {_ref(one): _label(scene, one) for one in reversed(known_occasions(scene))}
