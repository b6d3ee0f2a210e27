"""The likeliest totals, followed exactly beside a walk on a binned lattice.

A total is the distance covered so far, and an atom is a single total with a probability of its own.
Binning smears an atom over a few cells, so if it ties with the finish, or nearly does, up to half
of it arrives at the wrong time. Atoms are followed when `methods` finds that some may be large, and
that an exact lattice costs too much.

All the probability starts here, in dictionaries keyed by the exact total. After each day's run, all
but the likeliest totals move permanently to the walk. The rest move too, once none is likely enough
for binning it to matter. A day's arrivals are those from here plus those from the walk.
"""

from collections import defaultdict

from travelrules.odds import TENTHS
from travelrules.odds.lattice import Lattice
from travelrules.odds.process import Chain

Totals = dict[int, float]
"""The chance of each total."""

MOST_KEPT = 100
"""The most totals that are kept exact."""
DAILY_SUMS, MOST_SUMS = 6000, 2_500_000
"""Caps on the totals kept times `Chain.passes`: for one day, and for the whole passage. They trade
time for error, and were measured."""
FEWEST_PIECES = 40
"""The number of small atoms that may merge into a large one, or one for each day if that is more.
While any atom is harmful, those that are this many times too small to be harmful are kept too."""


class Atoms:
    """Exact totals with their chances. A day is `run`, `release` and `draw`, beside a `Walk`."""

    def __init__(self, chain: Chain, lattice: Lattice, harmless_atom: float, days: float) -> None:
        """Make an empty set of atoms, for a passage that takes about `days`."""
        self._chain = chain
        self._distance, self._cell = int(lattice.distance), lattice.cell
        self._harmless_atom = harmless_atom
        self._pieces = max(FEWEST_PIECES, days)
        self._most_kept = 1 + min(MOST_KEPT, min(DAILY_SUMS, int(MOST_SUMS / days)) // chain.passes)
        self._by_kind: list[Totals] = [{} for _ in chain.kinds]
        self._idle: list[Totals] = [defaultdict(float) for _ in range(chain.longest_loss + 1)]
        """The paths that are losing days, by how many they have still to lose."""
        self._likeliest_tenth = 0.0
        """The most chance that has arrived in any one tenth of a day."""
        self.days_by_kind = [0.0] * len(chain.kinds)
        """The expected number of days of each kind so far."""

    def start(self) -> None:
        """Put all the chance at a total of 0."""
        self._by_kind = [{0: kind.first_day_chance} for kind in self._chain.kinds]

    @property
    def is_empty(self) -> bool:
        return not any(self._by_kind) and not any(self._idle)

    def chance_under_way(self) -> float:
        return sum(sum(totals.values()) for totals in self._by_kind + self._idle)

    def run(self) -> list[float]:
        """Add one day's run, and return the chance of arriving in each tenth of that day."""
        arrivals = [0.0] * TENTHS
        for index, kind in enumerate(self._chain.kinds):
            before, after = self._by_kind[index].items(), defaultdict[int, float](float)
            self.days_by_kind[index] += sum(self._by_kind[index].values())
            for run, run_chance in kind.runs.items():
                enough = self._distance - run
                for total, chance in before:
                    if total < enough:
                        after[total + run] += chance * run_chance
                    else:
                        tenth = ((self._distance - total) * TENTHS - 1) // run
                        arrivals[tenth] += chance * run_chance
            for days, loss_chance in kind.losses.items():
                idle = self._idle[days]
                for total, chance in before:
                    idle[total] += chance * loss_chance
            self._by_kind[index] = after
        self._likeliest_tenth = max(self._likeliest_tenth, *arrivals)
        return arrivals

    def release(self) -> list[Totals]:
        """Remove the totals that are not worth keeping, and return them for `Walk.add`."""
        groups = [*self._by_kind, self._idle[0]]
        # Be stricter if one time has most of the chance: a sum of such times smooths no errors.
        harmless = self._harmless_atom * (1 - self._likeliest_tenth)
        kept = self._worth_keeping(groups, harmless)
        *self._by_kind, self._idle[0] = (
            {total: totals.pop(total) for total in kept if total in totals} for totals in groups
        )
        return groups

    def _worth_keeping(self, groups: list[Totals], harmless: float) -> list[int]:
        """List the likeliest totals, up to the cap, or none at all once no atom is harmful."""
        pooled: Totals = defaultdict(float)
        for totals in groups:
            for total, chance in totals.items():
                pooled[total] += chance
        likeliest = sorted(pooled, key=pooled.__getitem__, reverse=True)[: self._most_kept]
        # Totals in the same half of a cell are smeared as one.
        clusters: dict[float, float] = defaultdict(float)
        for total in likeliest:
            clusters[2 * total // self._cell] += pooled[total]
        if max(clusters.values(), default=0) <= harmless:
            return []
        return [total for total in likeliest if pooled[total] > harmless / self._pieces]

    def draw(self) -> None:
        """Choose the next day's kind: each one holds, or is drawn fresh."""
        hold, to_draw = self._chain.hold, defaultdict(float, self._idle.pop(0))
        self._idle.append(defaultdict(float))
        for totals in self._by_kind:
            for total, chance in totals.items():
                to_draw[total] += (1 - hold) * chance
        self._by_kind = [
            {
                total: next_chance
                for total, chance in to_draw.items()
                if (next_chance := hold * totals.get(total, 0) + kind.fresh_chance * chance)
            }
            for kind, totals in zip(self._chain.kinds, self._by_kind, strict=True)
        ]
