"""Likely totals followed one by one, where no grid fits the runs.

A blurred grid splits a total that ties with the finish, or nearly does. That is harmless for a
faint total, but not for one that holds a lump of the chance. So totals are kept exact for as long
as there are lumps, and each is handed to the grid once it is faint.
"""

from collections import defaultdict

from travelrules.odds.chain import Chain
from travelrules.odds.process import TENTHS

Totals = dict[int, float]
"""The chance of each distance run."""

FAINT = 1e-5
"""A total is faint if it has no more chance than this, or is not among the likeliest."""
MOST_TOTALS = 1000


class Lumps:
    """Goes through a day in the same two halves as a `Walk`, and beside one."""

    def __init__(self, chain: Chain, distance: int, width: float, harmless: float) -> None:
        """Totals within `width` make one lump, and none is kept once all are `harmless`."""
        self._chain = chain
        self._distance = distance
        self._width = width
        self._harmless = harmless
        self._totals: list[Totals] = [{0: kind.first_day_chance} for kind in chain.kinds]
        self._idle: list[Totals] = [defaultdict(float) for _ in range(chain.longest_loss + 1)]
        """Those who are losing days, by how many they have still to lose."""
        self._likeliest_tenth = 0.0
        self.days_by_kind = [0.0] * len(chain.kinds)

    @property
    def is_empty(self) -> bool:
        return not any(self._totals) and not any(self._idle)

    def chance_under_way(self) -> float:
        return sum(sum(totals.values()) for totals in self._totals + self._idle)

    def take_faint(self) -> list[Totals]:
        """Give up the totals that a grid can be trusted with, for each kind of day."""
        every = self._totals
        # Times that are nearly certain do not blur each other when added: their errors add up.
        if self._largest_lump() <= self._harmless * max(0, 1 - self._likeliest_tenth):
            self._totals = [{} for _ in every]
            return every
        chances = sorted([chance for totals in every for chance in totals.values()], reverse=True)
        faint = max([FAINT, *chances[MOST_TOTALS : MOST_TOTALS + 1]])
        self._totals = [{at: p for at, p in totals.items() if p > faint} for totals in every]
        return [{at: p for at, p in totals.items() if p <= faint} for totals in every]

    def run(self) -> list[float]:
        """From dawn to dusk. Returns the chance of arriving in each tenth of the day."""
        arrivals = [0.0] * TENTHS
        for index, kind in enumerate(self._chain.kinds):
            moved: Totals = defaultdict(float)
            for total, chance in self._totals[index].items():
                self.days_by_kind[index] += chance
                left = self._distance - total
                for run, run_chance in kind.runs.items():
                    if run >= left:
                        arrivals[(left * TENTHS - 1) // run] += chance * run_chance
                    else:
                        moved[total + run] += chance * run_chance
                for days, loss_chance in kind.losses.items():
                    self._idle[days][total] += chance * loss_chance
            self._totals[index] = moved
        self._likeliest_tenth = max(self._likeliest_tenth, *arrivals)
        return arrivals

    def draw(self) -> None:
        """From dusk to dawn."""
        hold = self._chain.hold
        to_draw = self._idle.pop(0)
        self._idle.append(defaultdict(float))
        for totals in self._totals:
            for total, chance in totals.items():
                to_draw[total] += (1 - hold) * chance
        self._totals = [
            {
                total: hold * totals.get(total, 0) + kind.fresh_chance * chance
                for total, chance in to_draw.items()
            }
            for kind, totals in zip(self._chain.kinds, self._totals, strict=True)
        ]

    def _largest_lump(self) -> float:
        lumps: dict[float, float] = defaultdict(float)
        for totals in self._totals:
            for total, chance in totals.items():
                lumps[total // self._width] += chance
        return max(lumps.values(), default=0)
