"""Nowhere Land, plugged into the engine."""

from functools import partial
from pathlib import Path

from rules.core.actions.night import Choose
from rules.core.names import as_names
from rules.engine.camping.orders import choices_for
from rules.engine.game import Game, Timer
from rules.games import common
from rules.games.nowhere import site
from rules.games.nowhere.body import Hardship, warm_up
from rules.games.nowhere.camping import Encamping, choose_part
from rules.games.nowhere.marching import ForcedMarching
from rules.games.nowhere.pools import PoolChecking
from rules.games.nowhere.resting import ModesOfRest
from rules.games.nowhere.schema.tables import Tables
from rules.games.nowhere.state import Expedition, NowhereScene, Traveller

NOWHERE_LAND = Game(
    id="nowhere-land",
    name="Nowhere Land",
    folders=(common.TABLES, Path(__file__).parent / "tables", common.TOPICS),
    tables=Tables,
    scene=NowhereScene,
    party=Expedition,
    character=Traveller,
    checking=PoolChecking(),
    suffering=Hardship(),
    marching=ForcedMarching(),
    camping=Encamping(),
    resting=ModesOfRest(),
    timers=[Timer(elapse=warm_up)],
    rules={Choose: choose_part, site.Improve: site.improve},
    vocabulary={
        "mode": lambda scene: as_names(scene.regime.long),
        "nightly-mode": partial(choices_for, part="mode"),
        **{part: partial(choices_for, part=part) for part in ("activity", "downtime", "focus")},
    },
)
