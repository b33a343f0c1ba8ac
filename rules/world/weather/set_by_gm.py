"""The GM's changes to the weather. A spell of days is a change in each of its periods."""

from dataclasses import replace

from rules.core.campaign import SetWeather
from rules.core.scene import Scene
from rules.world.weather.periods import period_of

MOST_CHANGES = 20
"""In one period."""
LONGEST_SPELL = 30
"""Days."""
NATURAL = "natural"
"""As the kind of a change, it ends those before it."""


def changes_in(scene: Scene, period: int) -> list[SetWeather]:
    """Those that reach this party where it stands, in order of time."""
    changes = scene.world.weather.get(str(period))
    if not changes:
        return []
    has_sky = not scene.land.terrain.weather
    party = scene.party.id
    return [one for one in changes if one.reaches(party) and (has_sky or not one.needs_sky)]


def record(scene: Scene, change: SetWeather) -> None:
    key = str(period_of(change.start))
    changes = [*scene.world.weather.get(key, []), change]
    scene.world.weather[key] = sorted(changes, key=lambda one: one.start)[-MOST_CHANGES:]
    scene.forget_weather()


def is_behind(scene: Scene) -> bool:
    """Another party has lived through this time, so a change can only be for this one."""
    return any(other.minute > scene.party.minute for other in scene.world.parties.values())


def periods_with_changes(scene: Scene, first: int) -> list[int]:
    """From that one, as far as any spell could reach."""
    last = period_of(scene.party.minute) + 2 * LONGEST_SPELL
    return [period for period in range(first, last) if str(period) in scene.world.weather]


def share_changes(scene: Scene, with_party: int, since: int) -> None:
    """What the GM set for this party alone holds for both of its halves."""
    for period in periods_with_changes(scene, since):
        for change in [*scene.world.weather[str(period)]]:
            if change.party == scene.party.id:
                record(scene, replace(change, party=with_party))


def changes_told(scene: Scene) -> dict[str, list[SetWeather]]:
    """What this party knows to be set, from now on. A party that is ahead may know of more."""
    party, told = scene.party, {}
    for period in periods_with_changes(scene, period_of(party.minute) - 1):
        told[str(period)] = [
            one
            for one in scene.world.weather[str(period)]
            if one.reaches(party.id) and one.ordered_at <= party.minute
        ]
    return told
