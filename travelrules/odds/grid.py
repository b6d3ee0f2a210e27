"""The way to the finish, laid out in cells. Cell 0 is the nearest to the finish."""

from collections.abc import Iterable, Mapping
from math import ceil, gcd
from typing import NamedTuple

from travelrules.odds.chain import Chain, Kind
from travelrules.odds.process import TENTHS


class ExactGrid(NamedTuple):
    """Every run is `stride` and a whole number of cells, so every total is a point on the grid.

    The stride is taken off the distance, and so the finish falls at a new place in its cell each
    day: cell 0 lies `gap(day)` short of it.
    """

    distance: int
    cell: int
    stride: int

    @classmethod
    def fitting(cls, chain: Chain, distance: int) -> "ExactGrid":
        # A run that covers the whole distance never lands on the grid, so it need not fit.
        runs = {run for kind in chain.kinds for run in kind.runs if run < distance}
        least = 0 if chain.longest_loss else min(runs, default=0)
        cell = gcd(*(run - least for run in runs)) or least or distance
        return cls(distance, cell, least % cell)

    def start_after(self, days: int) -> int:
        """The cell of one who has made nothing but the stride for so many days."""
        return (self.distance - days * self.stride - 1) // self.cell

    def gap(self, day: int) -> int:
        return (self.distance - day * self.stride - 1) % self.cell + 1

    def moves(self, kind: Kind) -> dict[int, float]:
        """The chance of moving each number of cells. Runs that always arrive are left out."""
        return {
            run // self.cell: chance for run, chance in kind.runs.items() if run < self.distance
        }

    def reaches(self, kind: Kind, day: int) -> Iterable[tuple[list[float], float]]:
        """For each run: how many cells it brings home by the end of each tenth, and its chance."""
        gap, cell = self.gap(day) * TENTHS, self.cell * TENTHS
        for run, chance in kind.runs.items():
            yield [(run * tenth - gap) // cell + 1 for tenth in range(1, TENTHS + 1)], chance


class BlurredGrid(NamedTuple):
    """A run that ends between two cells is shared between them, in a way that keeps its mean.

    A cell's chance is spread evenly across it, and the finish is the edge of cell 0.
    """

    distance: float
    cell: float

    @classmethod
    def centred(cls, distance: float, most: float) -> "BlurredGrid":
        """With the start in the middle of a cell, where it needs no sharing."""
        return cls(distance, distance / (ceil(distance / most) + 0.5))

    @classmethod
    def fitting(cls, run: int, distance: float, most: float) -> "BlurredGrid":
        """With one run that needs no sharing."""
        return cls(distance, run / ceil(run / most) if run >= most else most)

    def start_after(self, days: int) -> int:
        return int(self.distance / self.cell)

    def gap(self, day: int) -> int:
        """There is no stride, so the finish stays at the edge of cell 0."""
        return 0

    def moves(self, kind: Kind) -> dict[int, float]:
        furthest = self.start_after(0) + 1
        moves = shared(kind.runs.items(), self.cell)
        return {cells: chance for cells, chance in moves.items() if cells <= furthest}

    def reaches(self, kind: Kind, day: int) -> Iterable[tuple[list[float], float]]:
        for cells, chance in shared(kind.runs.items(), self.cell).items():
            yield [cells * tenth / TENTHS for tenth in range(1, TENTHS + 1)], chance

    def variance_added(self, chance_by_run: Mapping[int, float]) -> float:
        """To a day's run, by sharing it."""
        cell = self.cell
        return sum(p * (run % cell) * (cell - run % cell) for run, p in chance_by_run.items())

    def placed(self, chance_by_total: Iterable[tuple[int, float]]) -> dict[int, float]:
        """The cells of those who have run these totals, and have not arrived."""
        middle = self.distance - self.cell / 2
        short = ((max(0, middle - total), chance) for total, chance in chance_by_total)
        return shared(short, self.cell)


Grid = ExactGrid | BlurredGrid


def distance_without_ties(distance: int, chance_by_run: Mapping[int, float]) -> float:
    """The distance that takes as long, on average, once totals are blurred.

    True totals are multiples of a spacing. One that falls short of what a tenth of a day needs
    must reach the next multiple, and one that ties arrives. Neither shows in one passage, but
    fifty add up.
    """
    spacing = gcd(*(run for run in chance_by_run if run < distance))
    if not spacing:
        return distance
    # She arrives on a run in proportion to its length. Only its last digit in spacings matters.
    weights = [0.0] * TENTHS
    for run, chance in chance_by_run.items():
        weights[run // spacing % TENTHS] += run * chance
    to_next_multiple = sum(
        weight * ((digit * tenth * spacing - distance * TENTHS) % (spacing * TENTHS)) / TENTHS
        for digit, weight in enumerate(weights)
        for tenth in range(TENTHS)
    )
    return distance + to_next_multiple / (sum(weights) * TENTHS) - spacing / 2


def shared(chances: Iterable[tuple[float, float]], cell: float) -> dict[int, float]:
    """Chances by cell. A value between two cells is shared so as to keep the mean."""
    by_cell: dict[int, float] = {}
    for value, chance in chances:
        whole, rest = divmod(value, cell)
        lower = int(whole)
        upper_chance = chance * (rest / cell)
        by_cell[lower] = by_cell.get(lower, 0) + (chance - upper_chance)
        if rest:
            by_cell[lower + 1] = by_cell.get(lower + 1, 0) + upper_chance
    return by_cell
