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

FAINT = 1e-3
"""A total is faint if it has this share of the likeliest one's chance, or less."""
MOST_SUMS = 2_000_000


class Lumps:
    def __init__(self, chain: Chain, distance: int, cell: float, harmless: float) -> None:
        self.dawn: list[Totals] = [{0: kind.first_day_chance} for kind in chain.kinds]
        self.days_by_kind = [0.0] * len(chain.kinds)
        self._idle: list[Totals] = [defaultdict(float) for _ in range(chain.longest_loss + 1)]
        """Those who are losing days, by how many they have still to lose."""
        self._chain = chain
        self._distance = distance
        self._cell = cell
        self._harmless = harmless
        self._day = 0
        self._sums = 0

    @property
    def is_empty(self) -> bool:
        return not any(self.dawn) and not any(self._idle)

    def under_way(self) -> float:
        return sum(sum(totals.values()) for totals in self.dawn + self._idle)

    def take_faint(self) -> list[Totals]:
        """Give up the totals that a grid can be trusted with, for each kind of day."""
        if self._sums > MOST_SUMS or self._largest_lump() < self._harmless:
            faint, self.dawn = self.dawn, [{} for _ in self.dawn]
            return faint
        least = FAINT * max(max(totals.values(), default=0) for totals in self.dawn)
        faint = [{at: p for at, p in totals.items() if p <= least} for totals in self.dawn]
        self.dawn = [{at: p for at, p in totals.items() if p > least} for totals in self.dawn]
        return faint

    def pass_a_day(self) -> list[float]:
        """Returns the chance of arriving in each tenth of it."""
        arrivals = [0.0] * TENTHS
        dusk: list[Totals] = []
        for index, (kind, totals) in enumerate(zip(self._chain.kinds, self.dawn, strict=True)):
            self.days_by_kind[index] += sum(totals.values())
            self._sums += len(totals) * len(kind.runs)
            moved: Totals = defaultdict(float)
            for total, chance in totals.items():
                left = self._distance - total
                for run, run_chance in kind.runs.items():
                    if run >= left:
                        arrivals[(left * TENTHS - 1) // run] += chance * run_chance
                    else:
                        moved[total + run] += chance * run_chance
                for days, loss_chance in kind.losses.items():
                    self._idle[days][total] += chance * loss_chance
            dusk.append(moved)
        self.dawn = self._drawn_again(dusk)
        self._day += 1
        return arrivals

    def _drawn_again(self, dusk: list[Totals]) -> list[Totals]:
        hold = self._chain.hold
        to_draw = self._idle.pop(0)
        self._idle.append(defaultdict(float))
        for totals in dusk:
            for total, chance in totals.items():
                to_draw[total] += (1 - hold) * chance
        self._sums += len(to_draw) * len(dusk)
        return [
            {
                total: hold * totals.get(total, 0) + kind.fresh_chance * chance
                for total, chance in to_draw.items()
            }
            for kind, totals in zip(self._chain.kinds, dusk, strict=True)
        ]

    def _largest_lump(self) -> float:
        """Totals that the grid could not tell apart by now count as one."""
        blur = self._cell * (1 + self._day / 6) ** 0.5
        lumps: dict[float, float] = defaultdict(float)
        for totals in self.dawn:
            for total, chance in totals.items():
                lumps[total // blur] += chance
        return max(lumps.values(), default=0)
