"""Each event as a line of plain text, and all of them in order for Details."""

from collections.abc import Sequence

from rules.core.card import Section
from rules.core.dice.notation import show_faces
from rules.core.events import (
    GM,
    Changed,
    Event,
    Marched,
    Rolled,
    Told,
    last_minute,
    outlasts_its_day,
    times_of,
)
from rules.core.units import IMPERIAL, Unit, Units
from rules.core.words import number, signed
from rules.world.calendar.day_names import COUNTED, DayNames

MOST_CAUSES = 4
MOST_ICONS = 4


def roll_line(roll: Rolled, names: DayNames = COUNTED) -> str:
    who = f"{roll.who}, " if roll.who else ""
    mark = "✓" if roll.success else "✗ critical" if roll.critical else "✗"
    if not roll.dice:
        return f"🎲 {who}{roll.purpose} {mark}{_how_often(roll, names)}"
    if roll.repeats:
        outcome = "" if roll.target is None else f" {_against(roll)} {mark}"
        return f"🎲 {who}{roll.purpose}{outcome}{_how_often(roll, names)}"
    faces = f" {show_faces(roll.faces, roll.dropped)}" if roll.faces else ""
    helps = ",".join(f" {what} {why}" for what, why in roll.modifiers)
    line = f"🎲 {who}{roll.purpose} {roll.dice}{faces}{helps} = {number(roll.total)}"
    note = f" ({', '.join(roll.notes)})" if roll.notes else ""
    return line + note if roll.target is None else f"{line} {_against(roll)}{note} {mark}"


def _against(roll: Rolled) -> str:
    return f"vs {number(roll.target or 0)}" + (" or less" if roll.under else "")


def story_line(event: Told | Rolled, names: DayNames = COUNTED) -> str:
    return (
        event.text + _how_often(event, names)
        if isinstance(event, Told)
        else roll_line(event, names)
    )


def march_line(stretches: Sequence[Marched], shown: float, unit: Unit) -> str:
    icons = "".join([*dict.fromkeys(one.icon for one in stretches)][:MOST_ICONS])
    lands = ", ".join(dict.fromkeys(one.land for one in stretches))
    skies = [*dict.fromkeys(one.weather for one in stretches)]
    distance = unit.words(shown) if shown else "No headway"
    line = f"{icons} {distance} · {lands}"
    return f"{line} · {skies[0]}" if len(skies) == 1 else line


def _how_often(event: Event, names: DayNames) -> str:
    return f" (×{times_of(event):,}{by_when(event, names)})" if event.repeats else ""


def by_when(event: Event, names: DayNames) -> str:
    return f" by {names.on(last_minute(event))}" if outlasts_its_day(event) else ""


def change_line(run: Sequence[Changed]) -> str:
    """From first to last, and why."""
    before, after = number(run[0].before), number(run[-1].after)
    movement = f"back to {after}" if before == after else f"{before} → {after}"
    why = _causes(run)
    return f"{run[0].what} {movement} ({why})" if why else f"{run[0].what} {movement}"


def _causes(run: Sequence[Changed]) -> str:
    """With several, each has its amount, and the amounts add up."""
    amounts: dict[tuple[str, bool], float] = {}
    for change in run:
        key = change.cause, change.after > change.before
        amounts[key] = amounts.get(key, 0) + change.after - change.before
    if len(amounts) == 1:
        return run[0].cause
    shares = [(by, cause) for (cause, _), by in amounts.items()]
    if len(shares) > MOST_CAUSES:
        others = sum(by for by, _ in shares[MOST_CAUSES - 1 :])
        shares[MOST_CAUSES - 1 :] = [(others, "otherwise")]
    unnamed = "" if run[0].character else "used"
    return ", ".join(
        f"{signed(by)} {cause or (unnamed if by < 0 else '')}".strip() for by, cause in shares
    )


def _share(change: Changed, names: DayNames) -> str:
    """What one cause added up to. Others came between, so it has no true before and after."""
    cause = f" ({change.cause})" if change.cause else ""
    return f"{change.what} {signed(change.after - change.before)}{cause}{by_when(change, names)}"


def event_line(event: Event, names: DayNames = COUNTED, units: Units = IMPERIAL) -> str:
    if isinstance(event, Changed):
        line = _share(event, names) if event.repeats else change_line([event])
        line = f"{event.who}: {line}" if event.character else line
    elif isinstance(event, Marched):
        line = march_line([event], units.distance.shown(event.miles), units.distance)
    else:
        line = story_line(event, names)
    return f"🔒 {line}" if event.audience == GM else line


def details(
    events: Sequence[Event], names: DayNames = COUNTED, units: Units = IMPERIAL
) -> list[Section]:
    moments: dict[int, list[str]] = {}
    for event in events:
        moments.setdefault(event.minute, []).append(event_line(event, names, units))
    sections = [Section(names.at(minute), lines) for minute, lines in sorted(moments.items())]
    if any(event.repeats for event in events):
        sections.insert(0, Section("", ["Whatever was repeated is added up where it began."]))
    return sections
