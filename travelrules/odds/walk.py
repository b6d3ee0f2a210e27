"""The joint distribution of the kind of day and the distance left, from one dawn to the next.

This is the forward (Chapman-Kolmogorov) recursion, run on whichever lattice `methods` chose.
There is one packed row for each kind of day, and a queue of rows for those who are losing days.
All rows begin at the same cell, and cover only the cells that have any chance.
"""

from collections.abc import Mapping, Sequence
from operator import add

from travelrules.odds import rows
from travelrules.odds.chain import Chain
from travelrules.odds.distribution import Distribution
from travelrules.odds.lattice import BinnedLattice, Lattice
from travelrules.odds.leap import leap
from travelrules.odds.tolerance import TRACE

PASS_OVERHEAD = 200
"""In cells: what it costs Python to begin a pass over a row."""
TRIM_EVERY = 8
"""Days. Trimming costs about as much as carrying a few days' noise."""


DistancesLeft = list[tuple[float, float]]
"""Distances from the finish, each with its chance."""


def lattice_row(lefts: DistancesLeft, lattice: BinnedLattice) -> int:
    """A row that starts at the finish."""
    return rows.from_positions([(left / lattice.cell - 0.5, chance) for left, chance in lefts])


class Walk:
    """A day has two halves: `run` from dawn to dusk, and `draw` from dusk to the next dawn."""

    def __init__(self, chain: Chain, lattice: Lattice) -> None:
        self.chain, self.lattice = chain, lattice
        self.day = 0
        """How many days have been run."""
        self.first = lattice.start_after(0)
        """The cell at which every row starts. Nobody is nearer to the finish."""
        self.by_kind = [0] * len(chain.kinds)
        """A row for each kind of day: where they are whose day is of that kind."""
        self._idle = [0] * (chain.longest_loss + 1) if chain.longest_loss else []
        """Weighted rows of those who are losing days, by how many they have still to lose."""
        self._every_dawn = [0] * len(chain.kinds)
        """Each kind's rows so far, added up. Only their totals mean anything."""
        self.work = 0
        """Done so far, in operations on one cell."""

        self._passes = chain.passes
        self._always_holds = chain.hold == 1
        self._held, self._not_held = rows.weights([chain.hold, 1 - chain.hold])
        self._fresh = rows.weights(kind.fresh_chance for kind in chain.kinds)
        self._kernels: list[rows.Kernel] = []
        self._losses: list[tuple[int, int, int]] = []
        """The index of a kind, a number of days that it may lose, and the weight of that."""
        self._longest_move = 0
        for index, kind in enumerate(chain.kinds):
            moves = dict(sorted(lattice.moves(kind).items()))
            weights = iter(rows.weights([*kind.losses.values(), *moves.values()]))
            self._losses += [(index, days, next(weights)) for days in kind.losses]
            self._kernels.append(rows.Kernel({-cells: next(weights) for cells in moves}))
            self._longest_move = max(self._longest_move, max(moves, default=0))

    def start(self) -> None:
        """Put all the chance at the start, on the first dawn."""
        self.by_kind = [round(kind.first_day_chance * rows.CERTAIN) for kind in self.chain.kinds]

    @property
    def is_empty(self) -> bool:
        return not any(self.by_kind) and not any(self._idle)

    def under_way(self) -> int:
        """The row of all who have not arrived."""
        return sum(self.by_kind) + (rows.rounded([sum(self._idle)])[0] if self._idle else 0)

    def days_by_kind(self) -> list[float]:
        """The expected number of days of each kind so far."""
        return [rows.total(row) for row in self._every_dawn]

    def add(self, totals_by_kind: Sequence[Mapping[int, float]]) -> None:
        """At dusk, bin in these totals: for each kind, and last for those whose lost days end."""
        cell = self.lattice.cell
        # Measured from here, the middle of cell 0 is at 0.
        middle = self.lattice.distance - cell / 2
        furthest = max(max(totals, default=0) for totals in totals_by_kind)
        nearest = min(self.first, int(max(0, middle - furthest) / cell))
        self.by_kind = [rows.shifted(row, self.first - nearest) for row in self.by_kind]
        self._move_first(nearest)
        *by_kind, returning = (
            rows.from_positions([((middle - at) / cell - nearest, p) for at, p in totals.items()])
            for totals in totals_by_kind
        )
        self.by_kind = list(map(add, self.by_kind, by_kind))
        if returning:
            self._idle[0] += returning * rows.FULL_WEIGHT

    def distances_left(self, row: int) -> DistancesLeft:
        """At dawn, those that have a chance in this row."""
        nearest, cells = self.lattice.gap(self.day) or self.lattice.cell / 2, rows.unpack(row)
        return [
            (nearest + at * self.lattice.cell, chance / rows.CERTAIN)
            for at, chance in enumerate(cells, self.first)
            if chance
        ]

    def idle_rows(self) -> list[int]:
        """At dawn, those who have one day still to lose, then two, and so on."""
        return rows.rounded(self._idle) if self._idle else []

    def rebinned(self, lattice: BinnedLattice) -> "Walk":
        """At dawn, the same walk on another lattice, with rows that start at the finish."""
        walk = Walk(self.chain, lattice)
        walk.day, walk.first, walk.work = self.day, 0, self.work
        walk._every_dawn = self._every_dawn
        walk.by_kind = [lattice_row(self.distances_left(row), lattice) for row in self.by_kind]
        walk._idle = [
            lattice_row(self.distances_left(row), lattice) * rows.FULL_WEIGHT
            for row in self.idle_rows()
        ]
        return walk

    def run(self) -> None:
        """Whoever arrives today moves off the low end of the rows, and is gone."""
        dawn = self.by_kind
        self._every_dawn = list(map(add, self._every_dawn, dawn))
        for kind, days, weight in self._losses:
            self._idle[days] += dawn[kind] * weight

        # Apply today's offset, 0 or 1 cell, and extend the rows by the longest move.
        offset = self.lattice.start_after(self.day) - self.lattice.start_after(self.day + 1)
        after_offset = self.first - offset
        self._move_first(max(0, after_offset - self._longest_move))
        room = after_offset - self.first
        self.by_kind = rows.rounded(
            [kernel.applied(row, room) for kernel, row in zip(self._kernels, dawn, strict=True)]
        )
        self.day += 1

    def draw(self) -> None:
        """Each kind of day holds, or is drawn fresh."""
        dusk, held = self.by_kind, self._held
        if len(dusk) > 1 or self._idle:
            weighted = sum(dusk) * self._not_held
            if self._idle:
                weighted += self._idle.pop(0)
                self._idle.append(0)
            [to_draw] = rows.rounded([weighted])
            self.by_kind = rows.rounded(
                [row * held + to_draw * fresh for row, fresh in zip(dusk, self._fresh, strict=True)]
            )
        if self.day % TRIM_EVERY == 0:
            self._trim()

    @property
    def can_leap(self) -> bool:
        """Whether everyone has one kind of day, and will have it on every day to come."""
        left = [kind for kind, row in zip(self.chain.kinds, self.by_kind, strict=True) if row]
        lasts = self._always_holds or len(self.chain.kinds) == 1
        return lasts and len(left) == 1 and not left[0].losses and not any(self._idle)

    def leap(self, last_day: int) -> None:
        """At dawn, skip the days on which nobody can arrive. Only if `can_leap`."""
        [index] = (index for index, row in enumerate(self.by_kind) if row)
        start_after, one_day = self.lattice.start_after, self.lattice.moves(self.chain.kinds[index])
        if sum(one_day.values()) < 1 - TRACE:
            return  # Some run covers the whole distance.
        cells = rows.unpack(self.by_kind[index])
        least = start_after(self.day) - self.first - len(cells) + 1
        moved = Distribution(least, [cell / rows.CERTAIN for cell in reversed(cells)])
        days, moved = leap(moved, one_day, lambda n: start_after(self.day + n), last_day - self.day)
        if days:
            self.day += days
            moved = moved.up_to(start_after(self.day))
            self.first = start_after(self.day) - (moved.least or 0) - len(moved.chances) + 1
            self.by_kind[index] = rows.pack([round(p * rows.CERTAIN) for p in moved.chances[::-1]])
            self._every_dawn[index] += days * sum(cells)

    def _trim(self) -> None:
        """Drop the cells of noise at both ends."""
        if self._always_holds:
            # Rounding would keep a trace of these kinds for ever, and so rule out a leap.
            self.by_kind = [
                0 if kind.losses and rows.total(row) < TRACE else row
                for kind, row in zip(self.chain.kinds, self.by_kind, strict=True)
            ]
        live = rows.live_cells(self.under_way())
        self.work += TRIM_EVERY * self._passes * (live.stop + PASS_OVERHEAD)
        kept = rows.mask(live.stop)
        self.by_kind = [rows.shifted(row & kept, -live.start) for row in self.by_kind]
        self._move_first(self.first + live.start)

    def _move_first(self, first: int) -> None:
        """The caller has seen to the rows of each kind."""
        if first != self.first:
            self._idle = [rows.shifted(row, self.first - first) for row in self._idle]
            self.first = first
