"""What follows the dawn at which `tails` ends a walk: the arrivals, and the days of each kind."""

from itertools import accumulate
from math import inf

from travelrules.odds.process import TENTHS
from travelrules.odds.tolerance import UNSEEN
from travelrules.odds.walk import DistancesLeft


class Rest:
    def __init__(self, first_day: int, last_day: int, kinds: int) -> None:
        self._first_tenth, self.last_day = first_day * TENTHS, last_day
        self.days_by_kind = [0.0] * kinds
        self._changes: dict[int, float] = {}
        """How much more chance of arriving each tenth has than the one before."""

    def arrive(self, chance: float, middle: float, span: float) -> None:
        """Evenly over `span` tenths, around a time that is in tenths from the very start."""
        middle -= self._first_tenth
        tenths = max(1, round(min(span, 2 * middle)))
        start = max(0, round(middle - tenths / 2))
        for at, change in (start, chance / tenths), (start + tenths, -chance / tenths):
            self._changes[at] = self._changes.get(at, 0) + change

    def arrive_exactly(self, chance: float, day: int, left: float, run: float) -> None:
        """From so far short at the dawn after `day` days, at this run a day. A tie arrives."""
        self.arrive(chance, day * TENTHS - (-left * TENTHS // run) - 0.5, 1)

    def arrivals(self) -> list[float]:
        """The chance of arriving in each tenth of a day, from the walk's end up to `last_day`."""
        most = self.last_day * TENTHS - self._first_tenth
        changes = [0.0] * min(most, max(self._changes, default=0))
        for at, change in self._changes.items():
            if at < len(changes):
                changes[at] = change
        # Adding and taking away leaves a trace of rounding error, which is no arrival.
        return [each if each > UNSEEN / 1000 else 0 for each in accumulate(changes)]


def days_spent(lefts: DistancesLeft, speed: float, most_days: float) -> float:
    """The expected days under way, up to `most_days`."""
    return sum([min(left / speed if speed else inf, most_days) * p for left, p in lefts])
