"""Events in the calendar come once each, however time is split, and change nothing by coming."""

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from rules.core.actions.calendar import UseCalendar
from rules.core.actions.night import Rest
from rules.core.actions.road import PassTime, Travel
from rules.core.events import Subject, Told
from rules.core.game_time import day_of
from rules.core.occasion import Occasion, OnDay
from rules.world.calendar.occasions import add_occasions
from tests.examples import examples
from tests.rules.laws.playing import DAY, EVERY_GAME, party_in, see_through, seeds
from tests.rules.laws.test_splitting import outcome

commands = st.one_of(
    st.builds(PassTime, st.integers(1, DAY), st.booleans()),
    st.builds(Travel, days=st.integers(1, 2)),
    st.builds(Travel, miles=st.integers(1, 30)),
    st.sampled_from([Rest(), Rest("short"), Rest("extended", days=2)]),
)
minutes = st.integers(8 * 60 + 1, 3 * DAY) | st.sampled_from([DAY + 8 * 60, 2 * DAY + 8 * 60])


@pytest.mark.parametrize("rules", EVERY_GAME.values(), ids=EVERY_GAME)
@examples(15)
# A ship is under sail when a secret event pauses the night.
@example(seed=243, is_secret_at={961: True}, commands=[Travel(days=1)] * 2)
@given(
    seed=seeds,
    is_secret_at=st.dictionaries(minutes, st.booleans(), min_size=3, max_size=8),
    commands=st.lists(commands, min_size=2, max_size=4),
)
def test_each_comes_once_and_costs_nothing(rules, seed, is_secret_at, commands):
    plain, eventful = games = [party_in(rules, False, seed) for _ in range(2)]
    for game in games:
        game.do(UseCalendar("drovers"))
    add_occasions(
        eventful.new_scene(),
        [
            Occasion(title="Fair", when=OnDay(day_of(at)), time=at % DAY, is_secret=is_secret)
            for at, is_secret in is_secret_at.items()
        ],
    )
    events = []
    for command in commands:
        see_through(plain, command)
        events += see_through(eventful, command)
    heard = [
        one.minute for one in events if isinstance(one, Told) and one.topic is Subject.OCCASION
    ]
    assert heard == sorted(at for at in is_secret_at if at <= eventful.party.minute)
    assert outcome(eventful) == outcome(plain)
