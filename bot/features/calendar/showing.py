"""`/calendar show`: a month's picture, drawn in the worker, under a few lines about today."""

from collections.abc import Sequence
from functools import partial

from bot.features.calendar.month_views import days_of_each, month_view, name_of_leaf, title_of_leaf
from bot.requests.context import PartyContext
from bot.requests.jobs import Job, Present
from rules.core.actions.calendar import ShowMonth, ShowSecretMonth
from rules.core.card import Card, Mood, Offer, Section
from rules.core.game_time import day_of, time_of
from rules.core.linked import linked
from rules.core.names import fold
from rules.core.occasion import Occasion
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.words import listed
from rules.engine.status import status
from rules.engine.time.dating import calendar_offers
from rules.party.occasion_list import ALL_EVENTS, known_occasions
from rules.world.calendar.almanac import Almanac, almanac_of
from rules.world.calendar.day_names import DayNames
from rules.world.calendar.day_text import day_lines
from rules.world.calendar.leaves import Leaf, leaf_with
from rules.world.calendar.occasion_text import when_text
from rules.world.calendar.occasions import Occurrence, occurrences
from rules.world.calendar.typed_dates import read_month

MOST_LISTED = 10
MOST_DATES = 3
"""Of one event that repeats."""


def show(context: PartyContext, action: ShowMonth) -> Job:
    scene, is_secret = context.scene, isinstance(action, ShowSecretMonth)
    almanac, today = almanac_of(scene), day_of(scene.party.minute)
    if not almanac:
        raise _no_calendar(scene)
    day = read_month(almanac, action.month, today) if action.month else today
    leaf = leaf_with(almanac, day if action.turned_to is None else action.turned_to)
    events = occurrences(scene, leaf.days, with_secrets=is_secret)
    card = Card(
        f"📅 {title_of_leaf(almanac, leaf)}",
        [f"Today is {almanac.full_name_of(today)}."],
        [Section("Events", _event_lines(scene, events))],
        [*_turns(almanac, leaf, today, type(action)), ALL_EVENTS],
        mood=Mood.SECRET if is_secret else Mood.ROAD,
        footer=status(scene),
        private=is_secret,
        in_place=action.turned_to is not None,
    )
    card.lines += day_lines(almanac, today) if today in leaf.days else []
    draw = partial(_draw_on, card, almanac, leaf, today, events)
    return Job(draw, public=not is_secret, in_place=card.in_place)


def _no_calendar(scene: Scene) -> Refusal:
    counting = f"It is Day {day_of(scene.party.minute)}: this campaign has no calendar."
    events = [ALL_EVENTS] if known_occasions(scene) else []
    if not scene.actor.is_gm:
        return Refusal(linked("{} The GM can choose one with /calendar use.", counting), *events)
    return Refusal(
        linked(
            "{} One would bring dates, seasons and moons. "
            "Choose one here or with /calendar use, or bring your own with /calendar import.",
            counting,
        ),
        *calendar_offers(scene),
        *events,
    )


def _turns(almanac: Almanac, leaf: Leaf, today: int, show: type[ShowMonth]) -> list[Offer]:
    before, after = leaf_with(almanac, leaf.days.start - 1), leaf_with(almanac, leaf.days.stop)
    is_near = before.days.start <= today < after.days.stop
    return [
        Offer(f"◀ {name_of_leaf(almanac, before)}", show(turned_to=before.days.start)),
        *([] if is_near else [Offer("Today", show(turned_to=today))]),
        Offer(f"{name_of_leaf(almanac, after)} ▶", show(turned_to=after.days.start)),
    ]


def _event_lines(scene: Scene, events: Sequence[Occurrence]) -> list[str]:
    """One for each event, however often it comes. If there are too many, the past ones go."""
    days, today = days_of_each(events), day_of(scene.party.minute)
    shown = {*sorted(days, key=lambda one: days[one][-1] < today)[:MOST_LISTED]}
    lines = [_event_line(scene, one, days[one]) for one in days if one in shown]
    return [*lines, f"…and {len(days) - len(shown):,} more."] if len(days) > len(shown) else lines


def _event_line(scene: Scene, occasion: Occasion, days: list[int]) -> str:
    if len(days) > MOST_DATES:
        when = when_text(scene, occasion).replace("every", "Every", 1)
    else:
        when = listed(map(DayNames(almanac_of(scene), days[0]).of, days))
        when += "" if occasion.time is None else f", {time_of(occasion.time)}"
    icon = "⌛" if occasion.is_deadline else "📌"
    words = when if fold(when) == fold(occasion.title) else f"{when}: {occasion.title}"
    return f"{'🔒' if occasion.is_secret else icon} {words}"


def _draw_on(
    card: Card, almanac: Almanac, leaf: Leaf, today: int, events: Sequence[Occurrence]
) -> Present:
    # Imported here, so that Pillow and the fonts take up memory in the worker alone.
    from bot.pictures.month.drawing import draw_month

    card.file = draw_month(month_view(almanac, leaf, today, events))
    return Present(card)
