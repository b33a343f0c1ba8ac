"""The hexcrawl, plugged into the engine."""

from functools import partial
from pathlib import Path

from rules.core.actions.night import Choose
from rules.engine.camping.orders import choices_for
from rules.engine.game import Game
from rules.games import common
from rules.games.wwn import options
from rules.games.wwn.camping import Bivouacking, choose_part
from rules.games.wwn.marching import Crawling, Foraging, explore_here
from rules.games.wwn.privation import Privation
from rules.games.wwn.resting import MODES, NightsRest
from rules.games.wwn.saves import ChecksAndSaves
from rules.games.wwn.schema import Tables
from rules.games.wwn.state import Adventurer, Company, CrawlScene

WWN = Game(
    id="wwn",
    name="Worlds Without Number",
    folders=(common.TABLES, common.WILDS, Path(__file__).parent / "tables", common.TOPICS),
    tables=Tables,
    scene=CrawlScene,
    party=Company,
    character=Adventurer,
    checking=ChecksAndSaves(),
    suffering=Privation(),
    marching=Crawling(),
    gathering=Foraging(),
    camping=Bivouacking(),
    resting=NightsRest(),
    rules={
        Choose: choose_part,
        options.GiveFirstAid: options.first_aid,
        options.WorkOnSpells: options.work_on_spells,
        options.AskToAttune: options.ask_to_attune,
        options.Attune: options.attune,
    },
    vocabulary={"mode": lambda _: MODES, "activity": partial(choices_for, part="activity")},
    own_steps=explore_here,
)
