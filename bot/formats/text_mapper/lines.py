"""Between Text Mapper's waypoints and the hex edges that a road or river crosses."""

from collections.abc import Iterator, Mapping, Sequence

from rules.core.grid import Coord, Grid, turned

# From the north-west, clockwise: the order in which Text Mapper settles ties.
_PREFERRED = (5, 0, 1, 2, 3, 4)


def steps_through(grid: Grid, waypoints: Sequence[Coord]) -> Iterator[tuple[Coord, int]]:
    """Each hex that the line leaves, and in which direction."""
    here = waypoints[0]
    for goal in waypoints[1:]:
        while here != goal:
            direction = _towards(grid, here, goal)
            yield here, direction
            here = grid.step(here, direction)


def chains_of(grid: Grid, exits: Mapping[Coord, Sequence[int]]) -> Iterator[list[Coord]]:
    """Runs of neighbouring hexes that between them cross every given edge once."""
    left = {at: list(directions) for at, directions in exits.items() if directions}
    # Starting from loose ends keeps each road in one piece.
    for start in sorted(left, key=lambda at: (len(left[at]) != 1, at)):
        while left[start]:
            chain = [start]
            while onward := left.get(chain[-1]):
                direction = onward.pop()
                chain.append(grid.step(chain[-1], direction))
                if (back := turned(direction, 3)) in left.get(chain[-1], ()):
                    left[chain[-1]].remove(back)
            yield chain


def _towards(grid: Grid, here: Coord, goal: Coord) -> int:
    def gap(direction: int) -> int:
        column, row = grid.step(here, direction)
        return (goal.column - column) ** 2 + (goal.row - row) ** 2

    return min(_PREFERRED, key=gap)
