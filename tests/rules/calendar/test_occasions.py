"""Events in the calendar. Gregorian campaigns begin on Saturday 15 April 2000."""

import calendar as gregorian
from datetime import date, timedelta

import pytest

from bot.render.report import summary
from rules.core.actions.calendar import (
    AddOccasion,
    RemoveOccasion,
    SetDate,
    ShowOccasions,
    UseCalendar,
)
from rules.core.actions.night import Rest
from rules.core.actions.people import CreateParty, Meet, Merge, ShowParty
from rules.core.actions.road import (
    EnterDungeon,
    Forage,
    LeaveDungeon,
    NextTurn,
    PassTime,
    SetHouseRule,
    Travel,
)
from rules.core.events import GM, PARTY, Subject, Told, seen_by
from rules.core.occasion import MAIN_PHASES, ByMoon, Monthly, Occasion, OnDay, Weekly, Yearly
from rules.core.refusal import Refusal
from rules.planner.premise import premise_of
from rules.play import vocabulary
from rules.world.calendar.almanac import almanac_of
from rules.world.calendar.occasions import add_occasions, every_occasion, occurrences
from rules.world.calendar.recurrence import key_of, keys_on, next_day
from tests.scripted import ALL_OFF, Game

HOUR, DAY = 60, 1440
FIRST = date(2000, 4, 15)


def campaign(calendar="gregorian", system="wwn", **house_rules):
    game = Game("Ann", "Bo", system=system, **(house_rules or ALL_OFF))
    game.do(UseCalendar(calendar))
    return game


def days_of(game, within):
    found = occurrences(game.new_scene(), range(1, within + 1), with_secrets=True)
    return [one.day for one in found]


def dates_of(game, within):
    return [FIRST + timedelta(day - 1) for day in days_of(game, within)]


def announced(game, audience=PARTY):
    told = [one for one in seen_by(game.scene.events, {audience}) if isinstance(one, Told)]
    return [(one.minute, one.text) for one in told if one.topic is Subject.OCCASION]


def words_of(card):
    return "\n".join([card.title, *card.lines, *(f"{h}: {body}" for h, body in card.sections)])


@pytest.mark.parametrize(
    ("typed", "day", "time"),
    [
        ("in 10 days", date(2000, 4, 25), None),
        ("Day 40", date(2000, 5, 24), None),
        ("3 March", date(2001, 3, 3), None),
        ("2000-12-25 at 6:30pm", date(2000, 12, 25), 18 * HOUR + 30),
        ("at noon on May 1st", date(2000, 5, 1), 12 * HOUR),
        ("Monday, 12am", date(2000, 4, 17), 0),
        ("Saturday", date(2000, 4, 22), None),
        ("Saturday 18:00", FIRST, 18 * HOUR),
        ("07:00", date(2000, 4, 16), 7 * HOUR),
        ("tonight", FIRST, 20 * HOUR),
        ("in 20 hours", date(2000, 4, 16), 4 * HOUR),
        ("tomorrow at midnight", date(2000, 4, 16), DAY - 1),
        ("tomorrow morning", date(2000, 4, 16), 8 * HOUR),
        ("fri night", date(2000, 4, 21), 20 * HOUR),
        ("this evening", FIRST, 18 * HOUR),
        ("noon", FIRST, 12 * HOUR),
        ("6.30 p.m.", FIRST, 18 * HOUR + 30),
        ("20.4 at 18", date(2000, 4, 20), 18 * HOUR),
        ("in 1 night", date(2000, 4, 16), None),
        ("in half an hour", FIRST, 8 * HOUR + 30),
        ("in two hours", FIRST, 10 * HOUR),
        # Three and a half mean months, and four, after the new moon of 6 January at 18:14.
        ("full moon", date(2000, 4, 19), None),
        ("next new moon of the moon", date(2000, 5, 3), None),
    ],
)
def test_when_is_read_as_people_type_it(typed, day, time):
    game = campaign()
    game.do(AddOccasion("Fair", typed))
    assert dates_of(game, 400) == [day]
    assert every_occasion(game.world)[0].time == time


@pytest.mark.parametrize(
    ("typed", "when"),
    [
        ("Fridays at 6pm", Weekly("Friday")),
        ("every fri", Weekly("Friday")),
        ("every 3 March", Yearly("March", 3)),
        ("every 20th", Monthly(20)),
        ("the 1st of each month at noon", Monthly(1)),
    ],
)
def test_the_words_can_say_how_it_repeats(typed, when):
    game = campaign()
    game.do(AddOccasion("Fair", typed))
    assert every_occasion(game.world)[0].when == when


@pytest.mark.parametrize(
    ("calendar", "action", "why"),
    [
        ("none", AddOccasion("Fair", "in 3 days", "weekly"), "only counts days"),
        ("none", AddOccasion("Fair", "full moon"), "no moon"),
        ("none", AddOccasion("Fair", "3 days ago"), "before the campaign began"),
        ("none", AddOccasion("Fair", "Day 999999999"), "goes beyond"),
        ("none", AddOccasion(" ", "tomorrow"), "Say what happens"),
        ("none", AddOccasion("Fair", " "), "Say when"),
        ("none", AddOccasion("Fair", "tomorrow at 25:00"), "no time of day"),
        ("none", AddOccasion("Tax", "today", deadline=True), "never come"),
        ("drovers", AddOccasion("Fair", "Year's End", "weekly"), "outside the week"),
        ("drovers", AddOccasion("Fair", "2 Drovetide", "monthly"), "between months"),
        ("drovers", AddOccasion("Fair", "full moon", "monthly"), "Choose “moon”"),
        ("drovers", AddOccasion("Fair", "tomorrow", "moon"), "put a phase"),
        ("drovers", AddOccasion("Fair", "full moon of Selûne"), "no moon called"),
        ("drovers", AddOccasion("Fair", "every 3 days"), "not clear"),
        ("drovers", AddOccasion("Fair", "every month"), "not clear"),
        ("drovers", AddOccasion("Fair", "tomorrow at 6"), "6am or 6pm"),
        ("drovers", SetDate("3 Thaw at 18:00"), "/gm time"),
        ("drovers", AddOccasion("Fair", "every Midweek", "once"), "repeats"),
    ],
)
def test_a_refusal_says_why(calendar, action, why):
    with pytest.raises(Refusal, match=why):
        campaign(calendar).do(action)


def test_the_31st_falls_on_the_last_day_of_every_month():
    game = campaign()
    assert "on the last day" in words_of(game.do(AddOccasion("Rent", "31 May", "monthly")))
    months = [divmod(2000 * 12 + month, 12) for month in range(4, 16)]
    ends = [date(y, m + 1, gregorian.monthrange(y, m + 1)[1]) for y, m in months]
    assert dates_of(game, 390) == ends


def test_a_leap_day_is_kept_every_year_and_a_leap_festival_only_in_its_own():
    game = campaign()
    assert "last of February" in words_of(game.do(AddOccasion("Feast", "29 February", "yearly")))
    assert dates_of(game, 1450) == [
        *(date(y, 2, 28) for y in (2001, 2002, 2003)),
        date(2004, 2, 29),
    ]
    game = campaign("drovers")
    assert "only in the years" in words_of(game.do(AddOccasion("Feast", "Stray Day", "yearly")))
    first, second = days_of(game, 1900)
    assert second - first == 4 * 365 + 1


def test_a_weekly_one_begins_when_it_was_told_to_and_passes_over_days_outside_the_week():
    game = campaign("drovers")
    game.do(SetDate("1 Wolfmonth 413"))
    game.do(AddOccasion("Market", "22 Wolfmonth", "weekly"))
    assert days_of(game, 45) == [22, 29, 37, 44]


@pytest.mark.parametrize("calendar", ["gregorian", "drovers"])
def test_the_next_day_is_the_first_on_which_it_falls(calendar):
    almanac = almanac_of(campaign(calendar).new_scene())
    months, (moon,) = almanac.calendar.months, almanac.calendar.moons
    whens = [Weekly(almanac.calendar.week[2]), Monthly(1), Monthly(28), Monthly(30)]
    whens += [Yearly(month.name, month.most_days) for month in (months[1], months[-1])]
    whens += [ByMoon(moon.name, phase) for phase in MAIN_PHASES]
    by_day = {day: keys_on(almanac, day) for day in range(1, 1900)}
    for when in whens:
        days = [day for day, keys in by_day.items() if key_of(when) in keys]
        for start in (1, 2, 17, 322, 323, 324, 325, 400):
            expected = next((day for day in days if day >= start), None)
            assert next_day(almanac, when, start) == expected, when


def test_each_party_hears_of_it_once_through_a_split_and_a_merge():
    game = campaign("none")
    game.do(AddOccasion("Fair", "tomorrow"))
    game.do(CreateParty("Scouts", 7, "Bo"))
    first, scouts = game.world.parties.values()
    game.do(PassTime(DAY))
    assert announced(game) == [(DAY + 8 * HOUR, "📌 Fair")]
    game.party = scouts
    game.do(Meet(first.name))
    assert announced(game) == [(DAY + 8 * HOUR, "📌 Fair")]
    game.do(Merge(first.name))
    game.do(PassTime(DAY))
    assert not announced(game)


def test_a_long_report_keeps_it():
    game = campaign()
    game.do(AddOccasion("Fair", "in 20 days"))
    game.do(Travel(days=40))
    news = [Told(minute, f"News {minute}") for minute in range(0, 40 * DAY, DAY // 2)]
    sections, _ = summary(sorted(game.scene.events + news, key=lambda one: one.minute), {})
    assert "📌 Fair" in str(sections)


@pytest.mark.parametrize("action", [Travel(days=5), Rest("extended", days=5), PassTime(5 * DAY)])
@pytest.mark.parametrize("kind", ["secret", "deadline"])
def test_it_stops_play_for_the_gm_who_may_stop_there(action, kind):
    game = campaign()
    game.do(AddOccasion("Raid", "in 2 days", **{kind: True}))
    game.do(action)
    assert game.party.minute == 2 * DAY + 8 * HOUR
    assert len(announced(game, GM if kind == "secret" else PARTY)) == 1
    assert not announced(game, PARTY if kind == "secret" else GM)
    with pytest.raises(Refusal):
        game.answer("continue", by=game.player("Ann"))
    game.answer("stop")
    assert (game.party.minute, game.party.is_passing_days) == (2 * DAY + 8 * HOUR, False)


def test_a_days_event_finds_the_party_up_and_rested():
    game = campaign()
    game.do(AddOccasion("Raid", "tomorrow", secret=True))
    game.do(PassTime(12 * HOUR))
    assert game.do(Rest()).title == "🌅 Morning"
    assert game.party.pending
    assert not game.party.rest


def test_one_in_the_night_costs_no_sleep_unless_the_gm_says_so():
    for answer, is_rested in (("continue", True), ("interrupt", False)):
        game = campaign(system="5e")
        game.do(AddOccasion("Raid", "tomorrow at 01:00", secret=True))
        game.do(PassTime(12 * HOUR))
        game.do(Rest())
        assert game.party.minute == DAY + HOUR
        game.answer(answer)
        assert not game.party.rest
        assert (game["Ann"].long_rest_at is not None) == is_rested


def test_an_errand_passes_none_by():
    game = campaign(encounters="none")
    for when in ("in 10 minutes", "in 20 minutes"):
        game.do(AddOccasion("Raid", when, secret=True))
    game.do(Forage(character="Ann"))
    assert [minute - 8 * HOUR for minute, _ in announced(game, GM)] == [10, 20]
    assert len(game.party.pending) == 1


def test_dungeon_turns_stop_for_it_and_leaving_does_not_dodge_it():
    game = campaign()
    game.do(AddOccasion("Flood", "in 25 minutes", secret=True))
    game.do(EnterDungeon())
    game.do(NextTurn(5))
    assert game.party.minute == 8 * HOUR + 30
    game.do(LeaveDungeon())
    assert game.party.pending


def test_the_checks_that_players_are_asked_for_do_not_give_a_secret_away():
    def asked(*secrets):
        game = campaign(system="nowhere-land", encounters="none")
        game.do(SetHouseRule("rolls", "players"))
        for secret in secrets:
            game.do(secret)
        game.do(Travel("fast", days=2))
        return game.party.pending[0].wanted, announced(game, GM)

    wanted, _ = asked()
    assert len({one.key for one in wanted}) > 1
    assert asked(AddOccasion("Raid", "in 1 hour", secret=True)) == (wanted, [])


def test_players_and_plans_know_only_public_ones():
    game = campaign()
    game.do(AddOccasion("Tax", "in 3 days", deadline=True))
    card = game.do(AddOccasion("Raid", "in 2 days", secret=True, deadline=True))
    assert card.private
    assert "Raid" not in card.title
    ann = game.player("Ann")
    for shown in (
        words_of(game.do(ShowParty())),
        words_of(game.do(ShowOccasions(), by=ann)),
        str(vocabulary(game.new_scene(ann), "occasion")),
        str(premise_of(game.new_scene(), Travel(miles=30))),
    ):
        assert "Tax" in shown
        assert "Raid" not in shown
    assert "🔒 ⌛ Raid: 17 April, in 2 days" in words_of(game.do(ShowOccasions()))


def test_a_new_date_keeps_dates_and_waits_and_tells_what_it_has_passed():
    game = campaign()
    game.do(AddOccasion("Feast", "1 May", "yearly"))
    game.do(AddOccasion("Ransom", "in 10 days", deadline=True))
    game.do(AddOccasion("Tax", "20 April", deadline=True))
    game.do(AddOccasion("Raid", "30 April", secret=True, deadline=True))
    game.do(SetDate("28 April"))
    assert days_of(game, 20) == [3, 4, 11]
    assert not game.party.pending
    assert [(one.audience, one.text) for one in game.scene.events] == [
        (PARTY, "⚠️ Now in the past, and so not announced: “Tax”."),
        (GM, "⌛ Now due in 2 days: “Raid”."),
    ]


def test_what_a_new_calendar_lacks_is_set_aside_until_it_returns():
    game = campaign()
    game.do(AddOccasion("Feast", "1 May", "yearly"))
    game.do(UseCalendar("drovers"))
    assert "Set aside" in game.told
    assert "no such day: ['• Feast: every 1 May']" in words_of(game.do(ShowOccasions()))
    game.do(UseCalendar("gregorian"))
    assert dates_of(game, 30) == [date(2000, 5, 1)]


def test_removing_goes_by_title_and_asks_between_namesakes():
    game = campaign()
    for text, when in (
        ("Fair", "1 May"),
        ("Fair day", "1 May"),
        ("Tax", "2 May"),
        ("Tax", "3 May"),
    ):
        game.do(AddOccasion(text, when))
    game.do(RemoveOccasion("fair"))
    with pytest.raises(Refusal, match="2 May or Tax · 3 May"):
        game.do(RemoveOccasion("tax"))
    game.do(RemoveOccasion("Tax · 3 May"))
    assert [one.title for one in every_occasion(game.world)] == ["Fair day", "Tax"]
    assert game.campaign.occasion_count == 2


def test_many_are_added_together_or_not_at_all():
    game = campaign()
    notes = [Occasion(title="Note", when=OnDay(day)) for day in range(1, 2002)]
    with pytest.raises(Refusal, match="2,000 events"):
        add_occasions(game.new_scene(), notes)
    with pytest.raises(Refusal, match="50 events on the same day"):
        add_occasions(game.new_scene(), [Occasion(title=str(n), when=OnDay(2)) for n in range(51)])
    assert not game.world.occasions
    assert len(add_occasions(game.new_scene(), notes[:1000])) == 1000
    assert len(add_occasions(game.new_scene(), notes[:1001])) == 1
