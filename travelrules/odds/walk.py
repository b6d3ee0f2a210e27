"""The chances of being in each cell of a grid, carried from one dawn to the next."""

from collections.abc import Mapping, Sequence

from travelrules.odds import rows
from travelrules.odds.chain import Chain
from travelrules.odds.grid import Grid


class Walk:
    def __init__(self, chain: Chain, grid: Grid) -> None:
        self.day = 0
        """How many days have passed."""
        self.first = grid.start_after(0)
        """The cell at which every row starts. Nobody is nearer to the finish."""
        self.dawn = [0] * len(chain.kinds)
        """A row for each kind of day: where they are who have that kind ahead of them."""
        self._idle = [0] * (chain.longest_loss + 1 if chain.longest_loss else 0)
        """Weighted rows of those who are losing days, by how many they have still to lose."""
        self._dawns_added = [0] * len(chain.kinds)

        self._grid = grid
        self._held, self._not_held = rows.weights([chain.hold, 1 - chain.hold])
        self._fresh = rows.weights(kind.fresh_chance for kind in chain.kinds)
        self._steps: list[rows.Step] = []
        self._losses: list[tuple[int, int, int]] = []
        self._longest_move = 0
        for index, kind in enumerate(chain.kinds):
            moves = sorted(grid.moves(kind).items())
            weights = iter(rows.weights([*kind.losses.values(), *(chance for _, chance in moves)]))
            self._losses += [(index, days, next(weights)) for days in kind.losses]
            self._steps.append(rows.Step({-cells: next(weights) for cells, _ in moves}))
            self._longest_move = max(self._longest_move, moves[-1][0] if moves else 0)

    @property
    def is_empty(self) -> bool:
        return not any(self.dawn) and not any(self._idle)

    def add(self, chances_by_kind: Sequence[Mapping[int, float]]) -> None:
        """Put more chance into these cells at this dawn."""
        nearest = min(min(chances, default=self.first) for chances in chances_by_kind)
        if nearest < self.first:
            self.dawn = [rows.shifted(row, self.first - nearest) for row in self.dawn]
            self._start_rows_at(nearest)
        self.dawn = [
            row + rows.from_chances(chances, self.first)
            for row, chances in zip(self.dawn, chances_by_kind, strict=True)
        ]

    def under_way(self) -> int:
        """The row of all who have not arrived, from the cell `first`."""
        return sum(self.dawn) + rows.rounded([sum(self._idle)])[0]

    def days_by_kind(self) -> list[float]:
        """The expected number of days of each kind so far."""
        return [rows.total(row) for row in self._dawns_added]

    def pass_a_day(self) -> None:
        """Whoever arrives today moves off the low end of the rows, and is gone."""
        self._dawns_added = [sum(pair) for pair in zip(self._dawns_added, self.dawn, strict=True)]
        for kind, days, weight in self._losses:
            self._idle[days] += self.dawn[kind] * weight

        stride = self._grid.start_after(self.day) - self._grid.start_after(self.day + 1)
        was_first = self.first
        self._start_rows_at(max(0, was_first - stride - self._longest_move))
        further = was_first - stride - self.first
        moved = [step.taken(row, further) for step, row in zip(self._steps, self.dawn, strict=True)]
        self.dawn = self._drawn_again(rows.rounded(moved))
        self.day += 1
        self._trim(at_most=was_first - self.first)

    def _drawn_again(self, dusk: list[int]) -> list[int]:
        if len(dusk) == 1 and not self._idle:
            return dusk
        to_draw = sum(dusk) * self._not_held
        if self._idle:
            to_draw += self._idle.pop(0)
            self._idle.append(0)
        [to_draw] = rows.rounded([to_draw])
        held = self._held
        return rows.rounded(
            [row * held + to_draw * fresh for row, fresh in zip(dusk, self._fresh, strict=True)]
        )

    def _trim(self, at_most: int) -> None:
        """Drop faint cells from both ends, but keep room at the front for those who are idle."""
        everyone = sum(self.dawn)
        live = rows.live_cells(everyone)
        front = min(live.start, at_most) if live else at_most
        if front or live.stop < rows.width(everyone):
            kept, bits = rows.mask(live.stop), front * rows.CELL_BITS
            self.dawn = [(row & kept) >> bits for row in self.dawn]
            self._start_rows_at(self.first + front)

    def _start_rows_at(self, first: int) -> None:
        if first != self.first:
            self._idle = [rows.shifted(row, self.first - first) for row in self._idle]
            self.first = first
