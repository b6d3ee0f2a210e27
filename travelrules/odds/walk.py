"""The forward (Chapman-Kolmogorov) recursion: one day's step, and the arrivals during that day.

A `Walk` holds the joint distribution of the kind of day and the distance left, on a lattice.
A kind of day is a state of the Markov chain (see `process`). Each kind has a row, which is an
array of probabilities packed into one integer (see `rows`). A queue of further rows holds the
paths that are losing days. All rows begin at the same cell, and cover only the cells that have any
chance.

`daily_arrivals` reads from a walk the chance of arriving in each tenth of the coming day.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from operator import add, mul

from travelrules.odds import TENTHS, rows
from travelrules.odds.lattice import Lattice
from travelrules.odds.process import Chain, Kind

TRIM_EVERY = 8
"""The days between trims of the rows. A trim costs about as much as carrying a few days' noise."""
NEXT_TENTH = [
    rows.shifted(1, tenth + 1) % rows.shifted(1, TENTHS) - rows.shifted(1, tenth)
    for tenth in range(TENTHS)
]
"""Rows that, added to a row of ten tenths, move a weight of 1 to the next tenth, or drop it."""


class Walk:
    """The distribution of the paths that have not arrived. Each day, call `run`, then `draw`."""

    def __init__(self, chain: Chain, lattice: Lattice) -> None:
        self.chain, self.lattice = chain, lattice
        self.day = 0
        """The number of days that have been run."""
        self.first = lattice.start_after(0)
        """The cell at which every row starts. No path is nearer to the finish."""
        self.by_kind = [0] * len(chain.kinds)
        """For each kind, the row of the paths whose day is of that kind."""
        self._idle = [0] * (chain.longest_loss + 1) if chain.longest_loss else []
        """Weighted rows of the paths that are losing days, by how many they have still to lose."""
        self._every_day = [0] * len(chain.kinds)
        """Each kind's rows so far, added up. Only their totals mean anything."""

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
        """Put all the chance at the starting point. Until then the walk is empty."""
        self.by_kind = [round(kind.first_day_chance * rows.CERTAIN) for kind in self.chain.kinds]

    @property
    def is_empty(self) -> bool:
        return not any(self.by_kind) and not any(self._idle)

    def under_way(self) -> int:
        """Return the row of all the paths that have not arrived."""
        return sum(self.by_kind) + (rows.rounded([sum(self._idle)])[0] if self._idle else 0)

    def days_by_kind(self) -> list[float]:
        """Return the expected number of days of each kind so far."""
        return [rows.total(row) for row in self._every_day]

    def run(self) -> None:
        """Add one day's run. Paths that arrive move off the low end of the rows, and are gone."""
        before = self.by_kind
        self._every_day = list(map(add, self._every_day, before))
        for kind, days, weight in self._losses:
            self._idle[days] += before[kind] * weight

        # Apply today's offset, 0 or 1 cell, and extend the rows by the longest move.
        offset = self.lattice.start_after(self.day) - self.lattice.start_after(self.day + 1)
        after_offset = self.first - offset
        self._move_first(max(0, after_offset - self._longest_move))
        room = after_offset - self.first
        self.by_kind = rows.rounded(
            [kernel.applied(row, room) for kernel, row in zip(self._kernels, before, strict=True)]
        )
        self.day += 1

    def add(self, totals_by_kind: Sequence[Mapping[int, float]]) -> None:
        """Bin exact totals into the rows, between `run` and `draw`.

        There is a group of totals for each kind, and a last one for paths whose lost days end now.
        """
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

    def draw(self) -> None:
        """Choose the next day's kind: each one holds, or is drawn fresh."""
        ended, held = self.by_kind, self._held
        if len(ended) > 1 or self._idle:
            weighted = sum(ended) * self._not_held
            if self._idle:
                weighted += self._idle.pop(0)
                self._idle.append(0)
            [free] = rows.rounded([weighted])
            self.by_kind = rows.rounded(
                [row * held + free * fresh for row, fresh in zip(ended, self._fresh, strict=True)]
            )
        if self.day % TRIM_EVERY == 0:
            self._trim()

    def _trim(self) -> None:
        """Drop the cells at both ends that hold only rounding noise."""
        live = rows.live_cells(self.under_way())
        kept = rows.mask(live.stop)
        self.by_kind = [rows.shifted(row & kept, -live.start) for row in self.by_kind]
        self._move_first(self.first + live.start)

    def _move_first(self, first: int) -> None:
        """Start the rows at another cell. The caller shifts `by_kind`, and this the idle rows."""
        if first != self.first:
            self._idle = [rows.shifted(row, self.first - first) for row in self._idle]
            self.first = first


def daily_arrivals(walk: Walk) -> Iterator[list[float]]:
    """Yield, whenever asked, the chance of arriving in each tenth of the walk's next day.

    A run is made at an even speed, so from a distance d short, a run r arrives after d / r of the
    day. The chances are therefore a dot product of the cells near the finish with a fixed table.
    Each entry of the table is itself a packed row of ten cells, so one product serves all tenths.
    """
    lattice = walk.lattice
    in_reach = min(lattice.start_after(0) + 1, int(walk.chain.longest_run / lattice.cell)) + 1
    while walk.first >= in_reach:
        yield [0.0] * TENTHS
    while True:
        gap = lattice.gap(walk.day)
        tables = [_arrival_table(kind, lattice, walk.day, in_reach) for kind in walk.chain.kinds]
        masks = [(rows.mask(len(table)), len(table) * rows.CELL_BYTES) for table in tables]
        # Laying every kind's cells end to end leaves one sum of products, which runs in C.
        entries = [entry for table in tables for entry in table]
        while lattice.gap(walk.day) == gap:
            cells = [
                (rows.shifted(row & mask, walk.first) & mask).to_bytes(size, "little")
                for row, (mask, size) in zip(walk.by_kind, masks, strict=True)
            ]
            arrived = sum(map(mul, memoryview(b"".join(cells)).cast("Q"), entries))
            by_tenth = [cell / (rows.CERTAIN * rows.FULL_WEIGHT) for cell in rows.unpack(arrived)]
            yield by_tenth + [0.0] * (TENTHS - len(by_tenth))


def _arrival_table(kind: Kind, lattice: Lattice, day: int, most_cells: int) -> list[int]:
    """List, for each cell in a kind's reach, the weight of arriving in each tenth of a day.

    From cell 0 outwards, a run's arrival slips to the next tenth at each of ten places. The table
    is the running total of those changes.
    """
    cells = min(most_cells, int(max(kind.runs, default=0) / lattice.cell) + 1)
    changes = [0] * (cells + 1)
    for reaches, chance in lattice.reaches(kind, day):
        weight = round(chance * rows.FULL_WEIGHT)
        changes[0] += weight
        for reach, change in zip(reaches, NEXT_TENTH, strict=True):
            if reach >= cells:
                break
            cell = int(reach)
            in_time = int(weight * (reach - cell))
            changes[cell] += (weight - in_time) * change
            if in_time:
                changes[cell + 1] += in_time * change
    return list(accumulate(changes[:cells]))
