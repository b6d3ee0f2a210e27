"""Many days in one go, by repeated squaring, while nobody is near the finish.

A long walk tries this once, when no atom and only one kind of day is left, and that kind never ends
or loses a day. Its runs are then independent and alike, so the move over 2n days is that over n
convolved with itself. `Distribution.plus` bins a widely spread move, so a long leap is approximate.
"""

from collections.abc import Callable, Mapping

from travelrules.odds.distribution import Distribution
from travelrules.odds.tolerance import TRACE

SHORTEST_LEAP = 32
"""In days. Fewer are quicker to walk."""
WIDEST_LEAP = 4000
"""In cells. Convolution costs more than linear time, so a wider move is made in several leaps."""


def leap(
    moved: Distribution, one_day: Mapping[int, float], room: Callable[[int], int], most_days: int
) -> tuple[int, Distribution]:
    """Add days to `moved`, and return how many with the new distribution. All is in cells.

    `room(n)` is the most that can have been moved after n more days without arriving.
    """

    def fits(after: Distribution, days: int) -> bool:
        return days <= most_days and after.total - after.chance_by(room(days)) < TRACE

    cells = range(min(one_day), max(one_day) + 1)
    leaps = [(1, Distribution(cells.start, [one_day.get(each, 0) for each in cells]))]
    while len(leaps[-1][1].chances) < WIDEST_LEAP and fits(leaps[-1][1], leaps[-1][0]):
        days, move = leaps[-1]
        leaps.append((2 * days, move.plus(move)))

    leapt = 0
    for days, move in reversed(leaps):
        while days >= SHORTEST_LEAP and fits(after := moved.plus(move), leapt + days):
            leapt, moved = leapt + days, after
    return leapt, moved
