"""The speed goals. Each is a ratio that no measurement of its kind should exceed."""

from dataclasses import dataclass, field


@dataclass
class Goal:
    most: float
    work: str = ""
    ratios: dict[str, float] = field(default_factory=dict)
    """By what was measured."""

    def is_met_by(self, measured, ratio):
        """The ratio is also kept, for the headlines."""
        self.ratios[measured] = ratio
        return ratio <= self.most


TRAVEL = Goal(3, "A day's `/travel` for four, in every game, against the floor")
TRAVEL_ON_A_MAP = Goal(3, "The same on a map")
EVERYDAY = Goal(3, "Every other everyday command, button and autocomplete, against the floor")
FIRST_CHART = Goal(25_000, "`/plan days:10` for four: its first chart, against an Avrae roll")
FINAL_CHART = Goal(100_000, "Its final chart")
DAY_AND_NIGHT = Goal(2, "A day and night for four, fed or starving, against an Avrae roll")
DICE = Goal(1 / 4, "Parsing, rolling and formatting dice, against an Avrae roll")
DRAWING = Goal(1 / 3, "A 30×20 map, drawn or over a picture, against Pillow at 2× and shrinking")
SIZE = Goal(1.2, "`/travel` with a crowded database, map or calendar, against a fresh one")
MEMORY = Goal(2, "Resident memory after 50,000 actions, against the floor")
ANOTHERS_COMMAND = Goal(100, "Another server's command during heavy work, against the floor")
ANOTHERS_MAP = Goal(3, "Its map, against an idle one")

HEADLINES = (
    TRAVEL,
    TRAVEL_ON_A_MAP,
    EVERYDAY,
    FIRST_CHART,
    FINAL_CHART,
    DAY_AND_NIGHT,
    DICE,
    DRAWING,
    SIZE,
    MEMORY,
    ANOTHERS_COMMAND,
    ANOTHERS_MAP,
)
