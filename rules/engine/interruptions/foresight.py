"""What really lies ahead of a party, for a dream to foretell."""

from rules.core.dreams import Prophecy
from rules.core.game_time import DAY
from rules.core.grid import Coord
from rules.core.names import as_name
from rules.core.scene import Scene
from rules.core.state.character import Character
from rules.dreams.prophecy import awaited
from rules.engine.interruptions.encounters import are_drawn, in_season
from rules.world.calendar.day_names import day_names
from rules.world.maps.knowledge import charted, is_lost
from rules.world.weather.periods import period_of, start_of
from rules.world.weather.sky import sky_at, sky_now

MOST_EACH = 2
SPELLS_AHEAD = 6
HEXES_AROUND = 2
PATIENCE = 14 * DAY
"""How long a place or a creature is waited for."""


def things_to_come(scene: Scene, who: Character) -> list[Prophecy]:
    """From now, and not from the dream's own night, which a long journey has left behind."""
    standing = awaited(scene)
    # A prophecy is known by its dreamer and minute, which two of the GM's sendings may share.
    own = [one.dreamt for one in standing if one.character == who.id]
    if len(own) >= MOST_EACH or scene.party.minute in own:
        return []
    things = [*_weather(scene), *_places(scene)]
    if not any(one.kind == "creature" for one in standing):
        things += _creatures(scene)
    taken = {(one.kind, one.key) for one in standing}
    return [one for one in things if (one.kind, one.key) not in taken]


def _weather(scene: Scene) -> list[Prophecy]:
    next_period = period_of(scene.party.minute) + 1
    seen, coming = {sky_now(scene).kind}, []
    for period in range(next_period, next_period + SPELLS_AHEAD):
        kind, until = sky_at(scene, start_of(period)).kind, start_of(period + 1)
        if kind not in seen:
            coming.append(Prophecy(kind="weather", key=kind, sight=f"weather:{kind}", until=until))
        seen.add(kind)
    return coming


def _places(scene: Scene) -> list[Prophecy]:
    """Only the kind of landmark is shown, and never a name, a note or a site."""
    party, places = scene.party, []
    if not party.position or is_lost(scene):
        return []
    radius = scene.grid.hexes_for(HEXES_AROUND, least=1)
    for coord in scene.grid.within(party.position.true, radius):
        land = scene.world.hexes.get(str(coord))
        if land and land.landmark and not _is_visited(scene, coord):
            sight, until = f"landmark:{land.landmark}", party.minute + PATIENCE
            places.append(Prophecy(kind="place", key=str(coord), sight=sight, until=until))
    return places


def _is_visited(scene: Scene, coord: Coord) -> bool:
    look = charted(scene, coord)
    return look is not None and look.how == "visited"


def _creatures(scene: Scene) -> list[Prophecy]:
    party = scene.party
    if party.dungeon or not are_drawn(scene):
        return []
    return [
        Prophecy(kind="creature", key=key, sight=f"creature:{key}", until=party.minute + PATIENCE)
        for key, entry in in_season(scene, scene.tables.encounters).items()
        if entry.kind == "creature" and key not in party.met
    ]


def in_plain_words(scene: Scene, prophecy: Prophecy) -> str:
    """For the GM."""
    tables, key, by = scene.tables, prophecy.key, f"by {day_names(scene).on(prophecy.until)}"
    if prophecy.kind == "weather":
        name = tables.weather[key].name if key in tables.weather else as_name(key)
        return f"{name}, due here {by}"
    if prophecy.kind == "place":
        land = scene.world.hexes.get(key)
        name = (land.name or as_name(land.landmark)) if land else "A place"
        return f"{name} (hex {key}), if they go there {by}"
    names = (table[key].name for table in tables.encounters.values() if key in table)
    return f"{next(names, as_name(key))}, held for the next encounter on the road from here, {by}"
