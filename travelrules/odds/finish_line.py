"""Reads off a walk at dawn the chance of arriving in each tenth of that day."""

from itertools import accumulate
from operator import mul

from travelrules.odds import rows
from travelrules.odds.chain import Chain, Kind
from travelrules.odds.grid import Grid
from travelrules.odds.process import TENTHS
from travelrules.odds.walk import Walk

IN_TENTH = [1 << tenth * rows.CELL_BITS for tenth in range(TENTHS)]
"""Rows of ten cells, one for each tenth of a day."""
NEXT_TENTH = [later - now for now, later in zip(IN_TENTH, [*IN_TENTH[1:], 0], strict=True)]
"""Adding one of these moves a weight from its tenth to the next, or past the end of the day."""


class FinishLine:
    def __init__(self, chain: Chain, grid: Grid) -> None:
        self._kinds = chain.kinds
        self._grid = grid
        self._cells_in_reach = min(grid.start_after(0) + 1, int(chain.longest_run / grid.cell)) + 1
        self._gap: int | None = None
        """The one for which the table was drawn up."""
        self._masks: list[tuple[int, int]] = []
        """For each kind, the mask of the cells in its reach, and their size in bytes."""
        self._table: list[int] = []
        """For each kind and each cell in its reach, the weight of arriving in each tenth."""

    def arrivals(self, walk: Walk) -> list[float]:
        if walk.first >= self._cells_in_reach:
            return [0.0] * TENTHS
        if self._gap != self._grid.gap(walk.day):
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
        self._gap = self._grid.gap(day)
        self._masks = [(rows.mask(len(table)), len(table) * rows.CELL_BYTES) for table in tables]
        self._table = [entry for table in tables for entry in table]

    def _table_for(self, kind: Kind, day: int) -> list[int]:
        """Going out from the finish, a run arrives a tenth later at each of ten places.

        So the table is the running total of those changes.
        """
        cells = min(self._cells_in_reach, int(max(kind.runs, default=0) / self._grid.cell) + 1)
        changes = [0] * (cells + 1)
        for reaches, chance in self._grid.reaches(kind, day):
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
