"""Lattices, which divide the distance left into equal cells. Cell 0 is the nearest to the finish.

An exact lattice rounds nothing, but may need millions of cells. A binned one has cells of any size.
Both tell a walk where it starts, how far each run moves it, and from which cells a run arrives.
"""

from collections.abc import Iterable, Mapping
from math import ceil, gcd
from typing import NamedTuple

from travelrules.odds import TENTHS
from travelrules.odds.process import Chain, Kind


class ExactLattice(NamedTuple):
    """A lattice on which every run is `offset` plus a whole number of cells, so none is rounded.

    Runs of 7, 12 and 22 have a cell of 5 and an offset of 2. The offset moves the whole lattice
    each day, so its nearest point to the finish, cell 0, is a different `gap(day)` short of it.
    """

    distance: int
    cell: int
    offset: int

    @classmethod
    def fitting(cls, chain: Chain, distance: int) -> "ExactLattice":
        """Make the exact lattice with the widest cells that fit the runs of a chain."""
        # A run that covers the whole distance never lands on the lattice, so it need not fit.
        runs = {run for kind in chain.kinds for run in kind.runs if run < distance}
        least = 0 if chain.longest_loss else min(runs, default=0)
        cell = gcd(*(run - least for run in runs)) or least or distance
        return cls(distance, cell, least % cell)

    def start_after(self, days: int) -> int:
        """Return the cell that is reached in so many days of nothing but the offset."""
        return (self.distance - days * self.offset - 1) // self.cell

    def gap(self, day: int) -> int:
        """Return the distance from cell 0 to the finish after so many days."""
        return (self.distance - day * self.offset - 1) % self.cell + 1

    def moves(self, kind: Kind) -> dict[int, float]:
        """Return the chance of moving each number of cells, but for runs that always arrive."""
        return {
            run // self.cell: chance for run, chance in kind.runs.items() if run < self.distance
        }

    def reaches(self, kind: Kind, day: int) -> Iterable[tuple[list[float], float]]:
        """Yield, for each run, the cells that arrive by the end of each tenth, and its chance."""
        gap, cell = self.gap(day) * TENTHS, self.cell * TENTHS
        for run, chance in kind.runs.items():
            yield [(run * tenth - gap) // cell + 1 for tenth in range(1, TENTHS + 1)], chance


class BinnedLattice(NamedTuple):
    """A lattice on which a run that ends between two cells is shared between them.

    This linear binning keeps the mean, and adds a little variance. A cell's chance is taken as
    uniform across it, and the finish is the edge of cell 0. The methods are as `ExactLattice`'s.
    """

    distance: float
    cell: float

    @classmethod
    def centred(cls, distance: float, most: float) -> "BinnedLattice":
        """Make a lattice with cells no wider than `most`, and the start in the middle of one."""
        return cls(distance, distance / (ceil(distance / most) + 0.5))

    @classmethod
    def fitting(cls, run: int, distance: float, most: float) -> "BinnedLattice":
        """Make a lattice with cells no wider than `most`, which divide `run` if it is longer."""
        return cls(distance, run / ceil(run / most) if run >= most else most)

    def keeping_mean(self, chance_by_run: Mapping[int, float]) -> "BinnedLattice":
        """Shrink the lattice so that binning does not raise the mean time to cross it.

        A variance v added to runs of mean m leaves the median time about as it was, but raises the
        mean as would a further distance of v / 2m.
        """
        cell, runs = self.cell, chance_by_run.items()
        added = sum([chance * (run % cell) * (cell - run % cell) for run, chance in runs])
        mean = sum([chance * run for run, chance in runs])
        scale = 1 - added / (2 * mean * self.distance) if mean else 1
        return BinnedLattice(self.distance * scale, cell * scale)

    def start_after(self, days: int) -> int:
        return int(self.distance / self.cell)

    def gap(self, day: int) -> int:
        # There is no offset, so the finish stays at the edge of cell 0.
        return 0

    def moves(self, kind: Kind) -> dict[int, float]:
        furthest = self.start_after(0) + 1
        moves = binned(kind.runs.items(), self.cell)
        return {cells: chance for cells, chance in moves.items() if cells <= furthest}

    def reaches(self, kind: Kind, day: int) -> Iterable[tuple[list[float], float]]:
        for cells, chance in binned(kind.runs.items(), self.cell).items():
            yield [cells * tenth / TENTHS for tenth in range(1, TENTHS + 1)], chance


Lattice = ExactLattice | BinnedLattice


def continuity_corrected(distance: int, chance_by_run: Mapping[int, float]) -> float:
    """Return the distance that takes as long on average as this one, once totals are binned.

    True totals are multiples of a spacing, so to reach a threshold is to reach the next multiple,
    which a continuous total does half a spacing sooner. Each tenth of the last day has a threshold
    of its own, and the correction is their mean. It is too small to show in one time, but not in
    the sum of many.
    """
    spacing = gcd(*(run for run in chance_by_run if run < distance))
    if not spacing:
        return distance
    # A run is the last in proportion to its length. Modulo the spacing, each tenth of it depends
    # only on (run / spacing) mod 10.
    weights = [0.0] * TENTHS
    for run, chance in chance_by_run.items():
        weights[run // spacing % TENTHS] += run * chance
    to_next_multiple = sum(
        weight * ((digit * tenth * spacing - distance * TENTHS) % (spacing * TENTHS)) / TENTHS
        for digit, weight in enumerate(weights)
        for tenth in range(TENTHS)
    )
    return distance + to_next_multiple / (sum(weights) * TENTHS) - spacing / 2


def binned(chances: Iterable[tuple[float, float]], cell: float) -> dict[int, float]:
    """Share each (value, chance) between the two nearest cells, so as to keep the mean."""
    by_cell: dict[int, float] = {}
    for value, chance in chances:
        whole, rest = divmod(value, cell)
        lower = int(whole)
        upper_chance = chance * (rest / cell)
        by_cell[lower] = by_cell.get(lower, 0) + (chance - upper_chance)
        if rest:
            by_cell[lower + 1] = by_cell.get(lower + 1, 0) + upper_chance
    return by_cell
