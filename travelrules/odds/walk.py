"""The chances of being in each cell of a grid, carried from one day to the next."""

from collections.abc import Mapping, Sequence
from operator import add

from travelrules.odds import rows
from travelrules.odds.chain import Chain
from travelrules.odds.grid import Grid

TRIM_EVERY = 4
"""Days. Trimming costs about as much as carrying a few days' faint cells."""


class Walk:
    """A day has two halves: `run` from dawn to dusk, and `draw` from dusk to the next dawn."""

    def __init__(self, chain: Chain, grid: Grid) -> None:
        self.day = 0
        """How many days have been run."""
        self.first = grid.start_after(0)
        """The cell at which every row starts. Nobody is nearer to the finish."""
        self.by_kind = [0] * len(chain.kinds)
        """A row for each kind of day: where they are whose day is of that kind."""
        self._idle = [0] * (chain.longest_loss + 1) if chain.longest_loss else []
        """Weighted rows of those who are losing days, by how many they have still to lose."""
        self._every_dawn = [0] * len(chain.kinds)
        """Each kind's rows so far, added up. Only their totals mean anything."""

        self._grid = grid
        self._held, self._not_held = rows.weights([chain.hold, 1 - chain.hold])
        self._fresh = rows.weights(kind.fresh_chance for kind in chain.kinds)
        self._steps: list[rows.Step] = []
        self._losses: list[tuple[int, int, int]] = []
        """The index of a kind, a number of days that it may lose, and the weight of that."""
        self._longest_move = 0
        for index, kind in enumerate(chain.kinds):
            moves = dict(sorted(grid.moves(kind).items()))
            weights = iter(rows.weights([*kind.losses.values(), *moves.values()]))
            self._losses += [(index, days, next(weights)) for days in kind.losses]
            self._steps.append(rows.Step({-cells: next(weights) for cells in moves}))
            self._longest_move = max(self._longest_move, max(moves, default=0))

    @classmethod
    def from_the_start(cls, chain: Chain, grid: Grid) -> "Walk":
        walk = cls(chain, grid)
        walk.by_kind = [round(kind.first_day_chance * rows.CERTAIN) for kind in chain.kinds]
        return walk

    @property
    def is_empty(self) -> bool:
        return not any(self.by_kind) and not any(self._idle)

    def under_way(self) -> int:
        """The row of all who have not arrived."""
        return sum(self.by_kind) + rows.rounded([sum(self._idle)])[0]

    def days_by_kind(self) -> list[float]:
        """The expected number of days of each kind so far."""
        return [rows.total(row) for row in self._every_dawn]

    def add(self, chances_by_kind: Sequence[Mapping[int, float]]) -> None:
        """Put more chance into these cells."""
        nearest = min(min(chances, default=self.first) for chances in chances_by_kind)
        if nearest < self.first:
            self.by_kind = [rows.shifted(row, self.first - nearest) for row in self.by_kind]
            self._move_first(nearest)
        self.by_kind = [
            row + rows.from_chances(chances, self.first)
            for row, chances in zip(self.by_kind, chances_by_kind, strict=True)
        ]

    def run(self) -> None:
        """Whoever arrives today moves off the low end of the rows, and is gone."""
        dawn = self.by_kind
        self._every_dawn = list(map(add, self._every_dawn, dawn))
        for kind, days, weight in self._losses:
            self._idle[days] += dawn[kind] * weight

        stride = self._grid.start_after(self.day) - self._grid.start_after(self.day + 1)
        after_stride = self.first - stride
        self._move_first(max(0, after_stride - self._longest_move))
        room = after_stride - self.first
        self.by_kind = rows.rounded(
            [step.taken(row, room) for step, row in zip(self._steps, dawn, strict=True)]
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

    def _trim(self) -> None:
        """Drop the faint cells at both ends."""
        live = rows.live_cells(self.under_way())
        kept = rows.mask(live.stop)
        self.by_kind = [rows.shifted(row & kept, -live.start) for row in self.by_kind]
        self._move_first(self.first + live.start)

    def _move_first(self, first: int) -> None:
        """The caller has seen to the rows of each kind."""
        if first != self.first:
            self._idle = [rows.shifted(row, self.first - first) for row in self._idle]
            self.first = first
