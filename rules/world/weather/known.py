"""What has been worked out of the weather during one action."""

from typing import Any

from rules.core.land import Sky
from rules.core.scene import Scene
from rules.core.state.party import Place
from rules.world.weather.basis import present_locale
from rules.world.weather.fronts import Fronts
from rules.world.weather.locale import Locale
from rules.world.weather.model import Reading


class Local:
    """The weather of one place, by period."""

    def __init__(self, locale: Locale, fronts: Fronts) -> None:
        self.locale, self.fronts = locale, fronts
        self.readings: dict[int, tuple[Reading, Locale]] = {}
        self.skies: dict[int, Sky] = {}
        """The spell that was last asked for, in a period that has several."""
        self.last_sky: Sky | None = None
        self.falls: dict[int, Any] = {}


class _Known:
    """It is one party's, since the GM can set the weather for that one alone."""

    def __init__(self, scene: Scene) -> None:
        self.party, self._fronts = scene.party, Fronts(scene.dice)
        self._places: dict[Place, Local] = {}
        self.move(scene)

    def move(self, scene: Scene) -> None:
        """A march across a map comes back to the same few kinds of place."""
        place = scene.party.place
        here = self._places.get(place) or Local(present_locale(scene), self._fronts)
        self.place, self.here, self._places[place] = place, here, here


def weather_known(scene: Scene) -> Local:
    known: _Known | None = scene.weather_known
    if known is None or known.party is not scene.party:
        known = scene.weather_known = _Known(scene)
    elif known.place is not scene.party.place:
        known.move(scene)
    return known.here
