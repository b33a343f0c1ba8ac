"""Choosing a calendar and saying what today is. The days get new names, and no clock moves."""

from rules.core.actions.calendar import SetDate, ShowMonth, UseCalendar
from rules.core.campaign import Dating
from rules.core.card import Card, Offer, Section
from rules.core.game_time import day_of
from rules.core.linked import linked
from rules.core.names import choose, names_of
from rules.core.refusal import Refusal
from rules.core.scene import Scene
from rules.core.schema.calendar import IMPORTED, NO_CALENDAR, Calendar
from rules.core.schema.tables import GameTables
from rules.world.calendar.almanac import Almanac, almanac_of, kept_calendar
from rules.world.calendar.day_names import day_names
from rules.world.calendar.day_text import day_lines
from rules.world.calendar.redating import report_redating
from rules.world.calendar.typed_dates import read_date
from rules.world.calendar.typed_times import take_time
from rules.world.weather.basis import earlier_basis_until, keeping_lived_weather
from rules.world.weather.periods import start_of

MOST_OFFERED = 4


def redate(scene: Scene, dating: Dating | None, to_keep: Calendar | None = None) -> None:
    """Every change of what the days are called comes through here.

    `to_keep` is a new calendar for the world's records, for a `dating` that is `kept`.
    """
    kept, before = scene.world.calendars, almanac_of(scene)
    with keeping_lived_weather(scene):
        for key in kept.keys() - {IMPORTED, dating and dating.calendar}:
            del kept[key]
        if dating and to_keep:
            kept[dating.calendar] = to_keep.model_dump_json(exclude_defaults=True)
        scene.campaign.dating = dating
    report_redating(scene, before)


def first_dating(tables: GameTables) -> Dating | None:
    """That of a new campaign."""
    key = tables.starting_calendar
    return Dating(key, Almanac.starting(tables.calendars[key], 1).first_day) if key else None


def calendars_of(scene: Scene) -> dict[str, Calendar]:
    kept = {key: kept_calendar(stored) for key, stored in scene.world.calendars.items()}
    return {**scene.tables.calendars, **kept}


def calendar_names(scene: Scene) -> dict[str, str]:
    names = names_of(calendars_of(scene))
    if IMPORTED in names:
        names[IMPORTED] += " (imported)"
    return names | {NO_CALENDAR: "None: count the days"}


def calendar_offers(scene: Scene) -> list[Offer]:
    """The GM's own come first."""
    names = [*names_of(calendars_of(scene)).items()][::-1][:MOST_OFFERED]
    return [Offer(f"{name} (GM)", UseCalendar(key)) for key, name in names]


def use(scene: Scene, action: UseCalendar) -> Card:
    key, today = choose(action.name, calendar_names(scene), "calendar"), day_of(scene.party.minute)
    if key == NO_CALENDAR:
        return _count_days(scene, action)
    in_use, almanac = scene.campaign.dating, almanac_of(scene)
    if not (almanac and in_use and in_use.calendar == key):
        almanac = Almanac.starting(calendars_of(scene)[key], today)
    if take_time(almanac, action.date).time is not None:
        raise Refusal(linked("Give the date without an hour. To move the clock on, use /gm time."))
    day = read_date(almanac, action.date, today, upcoming=False) if action.date else today
    redate(scene, Dating(key, almanac.first_day + day - today, key in scene.world.calendars))
    return today_card(scene)


def set_date(scene: Scene, action: SetDate) -> Card:
    if not scene.campaign.dating:
        raise Refusal(
            linked(
                "This campaign only counts days. "
                "First choose a calendar, here or with /calendar use."
            ),
            *calendar_offers(scene),
        )
    return use(scene, UseCalendar(scene.campaign.dating.calendar, action.date))


def _count_days(scene: Scene, action: UseCalendar) -> Card:
    if action.date:
        raise Refusal("Without a calendar there is no date to set. Leave “date” out.")
    redate(scene, None)
    return Card(
        f"📅 Today is Day {day_of(scene.party.minute)}",
        ["Days are counted from the start of the campaign, with no seasons or moons."],
    )


def today_card(scene: Scene) -> Card:
    """For a campaign that has a calendar. Only this party's date is told."""
    almanac, today = almanac_of(scene), day_of(scene.party.minute)
    assert almanac
    note = f"Calendar: {almanac.calendar.name}. No time has passed."
    if (settled := start_of(earlier_basis_until(scene))) > scene.party.minute:
        note += f" The weather stays as it would have been until {day_names(scene).at(settled)}."
    if len(scene.world.parties) > 1:
        note += " Every other party is as many days ahead or behind as it was."
    return Card(
        f"📅 Today is {almanac.full_name_of(today)}",
        day_lines(almanac, today),
        [Section("", [note])],
        [Offer("Show the month", ShowMonth())],
    )
