"""The likeliest totals, followed exactly beside a walk on a binned lattice.

An atom is a single total with a chance of its own. Binning smears it over a few cells, so if it
ties with the finish, or nearly does, up to half of its chance arrives at the wrong time. This is
used when `methods` finds the distribution rough and no exact lattice affordable.

All the chance starts here, in dictionaries keyed by the exact total. Each dusk, all but the
likeliest totals are released to the walk for good, and those too once none is harmful. A day's
arrivals are those from here plus those from the walk.

If kinds hold for weeks, an atom in a kind with one slow run can outlast all the rest by years. Such
a *drifter* stays exact after every other atom is released, and does not stop `tails` ending a walk.
"""

from collections import defaultdict
from typing import NamedTuple

from travelrules.odds.methods import Method
from travelrules.odds.process import TENTHS
from travelrules.odds.walk import DistancesLeft

Totals = dict[int, float]
"""The chance of each total."""

MOST_KEPT = 100
DAILY_SUMS, MOST_SUMS = 6000, 2_500_000
"""Caps on the totals kept times a day's passes: for one day, and for the whole passage. They trade
time for error, and were measured."""
FEWEST_PIECES = 40
"""Small atoms can merge into a large one: this many, or one for each day if that is more. So while
any atom is harmful, those that are so many times less than harmful are kept too."""
TOTAL_WORK = 1000
"""What one total costs for a day, in operations on one cell of a packed row."""


class Drifter(NamedTuple):
    kind: int
    run: int
    left: float
    chance: float


class Atoms:
    """A day is `run`, `release` and `draw`, in step with the two halves of a `Walk`'s."""

    def __init__(self, method: Method, days: float) -> None:
        """It is empty until `start`. `days` is about how many the passage takes."""
        self._chain = chain = method.chain
        self._distance, self._cell = int(method.lattice.distance), method.lattice.cell
        self._harmless_atom = method.harmless_atom
        self._pieces = max(FEWEST_PIECES, days)
        self._slow_runs = chain.slow_runs
        self._most_kept = 1 + min(MOST_KEPT, min(DAILY_SUMS, int(MOST_SUMS / days)) // chain.passes)
        self._by_kind: list[Totals] = [{} for _ in chain.kinds]
        self._idle: list[Totals] = [defaultdict(float) for _ in range(chain.longest_loss + 1)]
        """Those who are losing days, by how many they have still to lose."""
        self._likeliest_tenth = 0.0
        """The most chance that has arrived in any one tenth of a day."""
        self._harm_by_kind = [
            1 - chain.stays(kind) if index in self._slow_runs else 1
            for index, kind in enumerate(chain.kinds)
        ]
        """In a kind with one slow run, only the share that leaves it each day counts."""
        self.work = 0
        """Done so far, in operations on one cell."""
        self.days_by_kind = [0.0] * len(chain.kinds)

    def start(self) -> None:
        """Put all the chance at the start, on the first dawn."""
        self._by_kind = [{0: kind.first_day_chance} for kind in self._chain.kinds]

    @property
    def is_empty(self) -> bool:
        return not any(self._by_kind) and not any(self._idle)

    def chance_under_way(self) -> float:
        return sum(sum(totals.values()) for totals in self._by_kind + self._idle)

    def run(self) -> list[float]:
        """From dawn to dusk. Returns the chance of arriving in each tenth of the day."""
        arrivals = [0.0] * TENTHS
        for index, kind in enumerate(self._chain.kinds):
            dawn, dusk = self._by_kind[index].items(), defaultdict[int, float](float)
            self.days_by_kind[index] += sum(self._by_kind[index].values())
            for run, run_chance in kind.runs.items():
                enough = self._distance - run
                for total, chance in dawn:
                    if total < enough:
                        dusk[total + run] += chance * run_chance
                    else:
                        tenth = ((self._distance - total) * TENTHS - 1) // run
                        arrivals[tenth] += chance * run_chance
            for days, loss_chance in kind.losses.items():
                idle = self._idle[days]
                for total, chance in dawn:
                    idle[total] += chance * loss_chance
            self._by_kind[index] = dusk
        self._likeliest_tenth = max(self._likeliest_tenth, *arrivals)
        return arrivals

    def release(self) -> list[Totals]:
        """Remove and return the totals that are not worth keeping.

        There is a group for each kind, and a last one for those whose lost days end now.
        """
        groups = [*self._by_kind, self._idle[0]]
        self.work += TOTAL_WORK * sum(map(len, groups))
        # Be stricter if one time has most of the chance: a sum of such times smooths no errors.
        harmless = self._harmless_atom * (1 - self._likeliest_tenth)
        kept = self._worth_keeping(groups, harmless)
        *self._by_kind, self._idle[0] = (
            {total: totals.pop(total) for total in kept if total in totals} for totals in groups
        )
        for index, run in self._slow_runs.items():
            drifting = [total for total, p in groups[index].items() if run and p > harmless / 4]
            self._by_kind[index] |= {total: groups[index].pop(total) for total in drifting}
        return groups

    def _worth_keeping(self, groups: list[Totals], harmless: float) -> list[int]:
        """The likeliest totals, up to the cap, or none at all once no atom is harmful."""
        pooled: Totals = defaultdict(float)
        for totals, share in zip(groups, [*self._harm_by_kind, 1], strict=True):
            for total, chance in totals.items():
                pooled[total] += chance * share
        likeliest = sorted(pooled, key=pooled.__getitem__, reverse=True)[: self._most_kept]
        # Totals in the same half of a cell are smeared as one.
        clusters: dict[float, float] = defaultdict(float)
        for total in likeliest:
            clusters[2 * total // self._cell] += pooled[total]
        if max(clusters.values(), default=0) <= harmless:
            return []
        return [total for total in likeliest if pooled[total] > harmless / self._pieces]

    def distances_left(self, kind: int) -> DistancesLeft:
        return [(self._distance - total, chance) for total, chance in self._by_kind[kind].items()]

    def drifters_and_others(self) -> tuple[list[Drifter], DistancesLeft]:
        """At dawn, everything that is kept here."""
        drifters = []
        others: DistancesLeft = [
            (self._distance - total, p) for totals in self._idle for total, p in totals.items()
        ]
        for kind in range(len(self._by_kind)):
            if run := self._slow_runs.get(kind):
                drifters += [Drifter(kind, run, *each) for each in self.distances_left(kind)]
            else:
                others += self.distances_left(kind)
        return drifters, others

    def draw(self) -> None:
        """From dusk to dawn: each kind of day holds, or is drawn fresh."""
        hold, to_draw = self._chain.hold, defaultdict(float, self._idle.pop(0))
        self._idle.append(defaultdict(float))
        for totals in self._by_kind:
            for total, chance in totals.items():
                to_draw[total] += (1 - hold) * chance
        self._by_kind = [
            {
                total: at_dawn
                for total, chance in to_draw.items()
                if (at_dawn := hold * totals.get(total, 0) + kind.fresh_chance * chance)
            }
            for kind, totals in zip(self._chain.kinds, self._by_kind, strict=True)
        ]
