"""A probability mass function on the whole numbers, in which every time is returned.

It may be defective, with a total under 1: the rest is later than was followed, or never. A sum is
a convolution, done as one multiplication of packed `rows`.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import accumulate, chain, count
from operator import mul, sub

from travelrules.odds import rows
from travelrules.odds.tolerance import NEGLIGIBLE, TOLERANCE

ROUNDING = NEGLIGIBLE / 100
"""A running total this close to a share has reached it."""
FACTOR_SCALE = 3 << 30
"""Two chances scaled by this have a product that fits a cell of a packed row."""


class Distribution:
    """Immutable. The total may be under 1: the rest lies beyond the values that were followed."""

    def __init__(self, least: int, chances: Iterable[float]) -> None:
        """`chances` are those of `least`, of `least + 1`, and so on."""
        given = tuple(chances)
        start = next((at for at, chance in enumerate(given) if chance), len(given))
        end = len(given) - next((at for at, chance in enumerate(reversed(given)) if chance), 0)
        total = sum(given)
        self._first = least + start
        self._chances = given[start:end]
        self._total = 1.0 if total > 1 - NEGLIGIBLE else float(total)
        self._scale = self._total / total if total else 1.0
        """What makes the chances of a complete distribution add up to exactly 1."""

    @classmethod
    def certain(cls, value: int) -> "Distribution":
        return cls(value, [1.0])

    @classmethod
    def never(cls) -> "Distribution":
        return cls(0, [])

    @classmethod
    def mixed(cls, choices: Sequence[tuple[float, "Distribution"]]) -> "Distribution":
        """One of these, picked by the chances beside them."""
        if len(choices) == 1:
            return choices[0][1]
        first = min(each._first for _, each in choices)
        chances = [0.0] * max(each._first - first + len(each._chances) for _, each in choices)
        for picked, each in choices:
            for at, chance in enumerate(each._chances, each._first - first):
                chances[at] += picked * chance * each._scale
        return cls(first, chances)

    def __repr__(self) -> str:
        return f"<Distribution of {len(self._chances)} values from {self.least}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Distribution):
            return NotImplemented
        return (self.least, self._chances) == (other.least, other._chances)

    def __hash__(self) -> int:
        return hash((self.least, self._chances))

    @property
    def least(self) -> int | None:
        """The lowest value with any chance."""
        return self._first if self._chances else None

    @property
    def chances(self) -> tuple[float, ...]:
        """Those of `least`, of `least + 1`, and so on."""
        return self._chances

    @property
    def total(self) -> float:
        return self._total

    @property
    def complete(self) -> bool:
        return self._total == 1

    @property
    def mean(self) -> float | None:
        if not self.complete:
            return None
        return self._first + sum(map(mul, self._chances, count(0.0))) * self._scale

    def quantile(self, share: float) -> int | None:
        """The least value whose running total reaches `share`, or None if that lies beyond."""
        index = bisect_left(self._running, (share - ROUNDING) / self._scale)
        return self._first + index if index < len(self._running) else None

    def chance_by(self, value: int) -> float:
        """The chance of `value` or less."""
        index = value - self._first
        if index < 0:
            return 0.0
        if index >= len(self._chances) - 1:
            return self._total
        return min(self._total, self._running[index] * self._scale)

    def chance_before(self, other: "Distribution") -> float:
        """The chance of being less than an independent `other`, whose remainder counts as later."""
        if self.least is None:
            return 0.0
        if other.chance_by(self._first + len(self._chances) - 1) == 0:
            return self._total
        later = (1 - other.chance_by(value) for value in count(self._first))
        return min(self._total, sum(map(mul, self._chances, later)) * self._scale)

    def shifted(self, by: int) -> "Distribution":
        return Distribution(self._first + by, self._chances)

    def up_to(self, value: int) -> "Distribution":
        """Without whatever lies beyond `value`."""
        kept = max(0, value - self._first + 1)
        if kept >= len(self._chances):
            return self
        return Distribution(self._first, [chance * self._scale for chance in self._chances[:kept]])

    def plus(self, other: "Distribution") -> "Distribution":
        """The sum of two independent values. If one is widely spread, both are binned first."""
        for fixed, varied in (self, other), (other, self):
            if fixed.complete and len(fixed._chances) == 1:
                return varied.shifted(fixed._first)
        stride = max(self._stride_beside(other), other._stride_beside(self))
        products = rows.unpack(self._packed(stride) * other._packed(stride))
        if not products:
            return Distribution.never()
        scale = self._total * other._total / sum(products) / stride
        chances = [cell * scale for cell in products]
        spread = chain.from_iterable(zip(*[chances] * stride, strict=True))
        return Distribution(self._first + other._first - stride // 2, spread)

    def _stride_beside(self, other: "Distribution") -> int:
        """An odd number of values that a sum may bin together, holding at most the tolerance."""
        # The stride is at most half of either least value. So the sum moves an edge left by
        # `up_to` further past that cut than binning can smear it back.
        most = min(TOLERANCE / max(self._chances, default=1), self._first / 2, other._first / 2)
        return max(1, int(most) - 1) | 1

    def _packed(self, stride: int) -> int:
        """Each chance is shared between the nearest two of every `stride` values."""
        chances: Sequence[float] = self._chances
        if stride > 1:
            # Second differences of the twice-summed chances do that, without a loop in Python.
            twice_summed = accumulate(accumulate(self._chances + (0.0,) * 2 * stride))
            marks = [0.0, 0.0, *list(twice_summed)[stride - 1 :: stride]]
            steps = list(map(sub, marks[1:], marks))
            chances = [max(0, each) / stride for each in map(sub, steps[1:], steps)]
        return rows.pack([int(chance * FACTOR_SCALE + 0.5) for chance in chances])

    @cached_property
    def _running(self) -> list[float]:
        return list(accumulate(self._chances))
