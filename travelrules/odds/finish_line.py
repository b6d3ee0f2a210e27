"""The chance of arriving in each tenth of a day, read from a walk at that day's dawn.

A run is made at an even speed, so from a distance d short, a run r arrives after d / r of the day.
The chances are therefore a dot product of the cells near the finish with a fixed table. Each entry
of the table is itself a packed row of ten cells, so one product serves all ten tenths.
"""

from itertools import accumulate
from operator import mul

from travelrules.odds import rows
from travelrules.odds.chain import Chain, Kind
from travelrules.odds.lattice import Lattice
from travelrules.odds.process import TENTHS
from travelrules.odds.walk import Walk

NEXT_TENTH = [
    rows.shifted(1, tenth + 1) % rows.shifted(1, TENTHS) - rows.shifted(1, tenth)
    for tenth in range(TENTHS)
]
"""Adding one of these to an entry moves a weight of 1 to the next tenth, or out of the day."""


class FinishLine:
    def __init__(self, chain: Chain, lattice: Lattice) -> None:
        self._kinds = chain.kinds
        self._lattice = lattice
        self._cells_in_reach = (
            min(lattice.start_after(0) + 1, int(chain.longest_run / lattice.cell)) + 1
        )
        self._gap: int | None = None
        """The lattice's gap when the table was drawn up. A new gap needs a new table."""
        self._masks: list[tuple[int, int]] = []
        """For each kind, the mask of the cells in its reach, and their size in bytes."""
        self._table: list[int] = []
        """For each kind and each cell in its reach, the weight of arriving in each tenth."""

    def arrivals(self, walk: Walk) -> list[float]:
        if walk.first >= self._cells_in_reach:
            return [0.0] * TENTHS
        if self._gap != self._lattice.gap(walk.day):
            self._draw_up_table(walk.day)
        dawn = walk.by_kind
        if walk.first:
            dawn = [rows.shifted(row, walk.first) for row in dawn]
        # Laying every kind's cells end to end leaves one sum of products, which runs in C.
        in_reach = b"".join(
            [
                (row & mask).to_bytes(size, "little")
                for row, (mask, size) in zip(dawn, self._masks, strict=True)
            ]
        )
        arrived = sum(map(mul, memoryview(in_reach).cast("Q"), self._table))
        by_tenth = [cell / (rows.CERTAIN * rows.FULL_WEIGHT) for cell in rows.unpack(arrived)]
        return by_tenth + [0.0] * (TENTHS - len(by_tenth))

    def _draw_up_table(self, day: int) -> None:
        tables = [self._table_for(kind, day) for kind in self._kinds]
        self._gap = self._lattice.gap(day)
        self._masks = [(rows.mask(len(table)), len(table) * rows.CELL_BYTES) for table in tables]
        self._table = [entry for table in tables for entry in table]

    def _table_for(self, kind: Kind, day: int) -> list[int]:
        """From cell 0 outwards, a run's arrival slips to the next tenth at each of ten places.

        Only those changes are entered, and their running total is the table.
        """
        cells = min(self._cells_in_reach, int(max(kind.runs, default=0) / self._lattice.cell) + 1)
        changes = [0] * (cells + 1)
        for reaches, chance in self._lattice.reaches(kind, day):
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
