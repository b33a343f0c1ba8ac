"""Numbers and text whose limits Discord's picker enforces, taken from the rules that check them.

A picker is the same in every campaign, so each is as wide as any game needs. Where a rule wants
more than zero, it is the rule that says so.
"""

from discord.app_commands import Range

from bot.pictures.own_map.fit import FEWEST_A_SIDE, MOST_A_SIDE
from bot.store.undo import DEPTH
from rules.core.game_time import HOUR
from rules.core.grid import LARGEST_HEX_MILES, SMALLEST_HEX_MILES
from rules.core.hex import LONGEST_ARRIVAL, LONGEST_RUMOUR, LONGEST_SITE, MOST_SITES
from rules.core.names import LONGEST_NAME
from rules.core.schema.rest import LONGEST_SHORT_REST, LONGEST_STAY, MOST_WATCHES_KEPT
from rules.core.schema.travel import MOST_WATCHES_MARCHED
from rules.core.schema.values import HIGHEST_TARGET
from rules.core.state.party import MOST_CHARACTERS
from rules.core.units import METRIC
from rules.dreams.calling import LONGEST_DREAM, LONGEST_OMEN
from rules.engine.camping.rest import LATEST_ALARM
from rules.engine.dungeon import MOST_TURNS
from rules.engine.free_checks import MOST_HELP
from rules.engine.hand import HIGHEST_TOTAL
from rules.engine.hardship.storms import LONGEST_SET_HOURS
from rules.engine.night.waiting import LONGEST_WAIT
from rules.engine.road.hazards import HIGHEST_CLIFF, LONGEST_EXPOSURE
from rules.engine.travel import MOST_DAYS, MOST_MILES
from rules.party.goods.coin import MOST_COINS
from rules.party.goods.supplies import MOST_OF_AN_ITEM
from rules.party.people.characters import LONGEST_SCORES
from rules.planner import premise
from rules.world.calendar.typed_dates import LONGEST_DATE
from rules.world.maps.authoring.editing import WIDEST_REVEAL
from rules.world.maps.generate import LARGEST_SIDE, SMALLEST_SIDE
from rules.world.weather.set_by_gm import LONGEST_SPELL

_km, _metres = METRIC.distance.shown, METRIC.length.shown

JourneyDays = Range[int, 1, MOST_DAYS]
PlanDays = Range[int, 1, premise.MOST_DAYS]
Miles = Range[float, 0, MOST_MILES]
Kilometres = Range[float, 0.0, _km(MOST_MILES)]
WatchesMarched = Range[int, 1, MOST_WATCHES_MARCHED]
Turns = Range[int, 1, MOST_TURNS]
WaitHours = Range[float, 0, LONGEST_WAIT // HOUR]

RestMinutes = Range[int, 1, LONGEST_SHORT_REST]
RestDays = Range[int, 1, LONGEST_STAY]
WatchesKept = Range[int, 0, MOST_WATCHES_KEPT]
AlarmHours = Range[float, 0, LATEST_ALARM // HOUR]

Target = Range[int, 1, HIGHEST_TARGET]
Bonus = Range[int, -MOST_HELP, MOST_HELP]
Total = Range[int, -HIGHEST_TOTAL, HIGHEST_TOTAL]
Helpers = Range[int, 0, MOST_CHARACTERS - 1]
Feet = Range[int, 1, HIGHEST_CLIFF]
Metres = Range[float, _metres(1), _metres(HIGHEST_CLIFF)]
HazardHours = Range[float, 0, LONGEST_EXPOSURE]
WeatherHours = Range[int, 1, LONGEST_SET_HOURS]
WeatherDays = Range[int, 1, LONGEST_SPELL]
Amount = Range[float, 0, max(MOST_COINS, MOST_OF_AN_ITEM)]

MapSide = Range[int, SMALLEST_SIDE, LARGEST_SIDE]
PictureSide = Range[int, FEWEST_A_SIDE, MOST_A_SIDE]
HexMiles = Range[float, SMALLEST_HEX_MILES, float(LARGEST_HEX_MILES)]
HexKilometres = Range[float, _km(SMALLEST_HEX_MILES), _km(LARGEST_HEX_MILES)]
Radius = Range[int, 0, WIDEST_REVEAL]
UndoSteps = Range[int, 1, DEPTH]

Name = Range[str, 1, LONGEST_NAME]
Names = Range[str, 1, MOST_CHARACTERS * (LONGEST_NAME + len(", "))]
Scores = Range[str, 1, LONGEST_SCORES]
Date = Range[str, 1, LONGEST_DATE]
Dream = Range[str, 1, LONGEST_DREAM]
Omen = Range[str, 1, LONGEST_OMEN]
Sites = Range[str, 1, MOST_SITES * (LONGEST_SITE + len("; "))]
Arrival = Range[str, 1, LONGEST_ARRIVAL]
Rumour = Range[str, 1, LONGEST_RUMOUR]
