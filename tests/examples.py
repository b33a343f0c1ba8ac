"""How many examples a property is tried on, and that they are the same ones every time."""

from hypothesis import settings
from hypothesis.internal.conjecture import providers

USUAL, LONG = 100, 1000


def seed_examples(*, is_long):
    # Hypothesis mixes in the literals of every module that is loaded, and has no setting against
    # it. Any edit, or running one file alone, would then change the examples of every test.
    providers._get_local_constants = providers.Constants
    most = LONG if is_long else USUAL
    settings.register_profile(
        "seeded", max_examples=most, derandomize=True, deadline=None, database=None
    )
    settings.load_profile("seeded")


def examples(count):
    """So many, or ten times as many with `--long`."""
    return settings(max_examples=count * settings.default.max_examples // USUAL)
