"""Finding sites, by searching a hex or by chance on the march."""

import math
from dataclasses import replace

from rules.core.events import GM, Subject
from rules.core.grid import BOOK_HEX_MILES
from rules.core.hex import LONGEST_SITE, MOST_SITES
from rules.core.scene import Scene
from rules.core.words import counted
from rules.engine.checks import best_at, try_task
from rules.engine.game import GameScene
from rules.engine.interruptions.encounters import draw, local
from rules.roll_tables.collection import stand_in
from rules.world.maps.knowledge import discover_site


def look_for_sites(scene: GameScene) -> None:
    scout = best_at(scene, "find-site")
    if not try_task(scene, scout, "find-site", shown=True).success:
        return
    if site := _next_site(scene):
        scene.tell(f"🏚️ {scout.name} finds a site: {site.rstrip('.')}.", Subject.DISCOVERY)
    else:
        scene.tell("This hex has no more to find.")


def come_upon_site(scene: Scene) -> None:
    site = _next_site(scene) if scene.party.position else _invent_site(scene)
    if site:
        scene.tell(f"🏚️ The party finds a site: {site.rstrip('.')}.", Subject.DISCOVERY)


def _next_site(scene: Scene) -> str:
    """A hex on the map is stocked when it is first searched, unless the GM has marked it."""
    position = scene.party.position
    if not position:
        _count_sites(scene)
        return _invent_site(scene)
    land = scene.world.hexes[str(position.true)]
    if not land.sites:
        sites = dict.fromkeys(_invent_site(scene) for _ in range(_count_sites(scene)))
        scene.world.hexes[str(position.true)] = replace(land, sites=tuple(sites))
    return discover_site(scene)


def _count_sites(scene: Scene) -> int:
    rolled = scene.roll(scene.tables.roads.sites, "sites-in-the-hex", audience=GM)
    area = (scene.grid.miles / BOOK_HEX_MILES) ** 2
    count = min(math.ceil(rolled * area), MOST_SITES)
    scene.tell_gm(f"This hex holds {counted(count, 'site')}.", minor=True)
    return count


def _invent_site(scene: Scene) -> str:
    own = stand_in(scene, "sites")[:LONGEST_SITE]
    return own or draw(scene, local(scene, scene.tables.sites), "site").name
