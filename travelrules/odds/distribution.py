"""A probability mass function on the whole numbers, in which every time is returned.

It may be defective, with a total under 1: the rest is later than was followed, or never.
"""

from bisect import bisect_left
from collections.abc import Iterable
from decimal import MAX_EMAX, MAX_PREC, Context, Decimal
from functools import cached_property
from itertools import accumulate, count
from operator import mul
from typing import Final

from travelrules.odds.tolerance import NEGLIGIBLE, TRACE

DIGITS, CERTAINTY = 19, 3 * 10**9
"""A packed chance has this many digits and this scale, at which the product of two still fits."""
UNROUNDED = Context(prec=MAX_PREC, Emax=MAX_EMAX)


class Distribution:
    """An immutable distribution of whole numbers, whose chances may add up to less than 1."""

    def __init__(self, least: int, chances: Iterable[float]) -> None:
        """Make a distribution from the chances of `least`, of `least + 1`, and so on."""
        given = tuple(chances)
        start = next((at for at, chance in enumerate(given) if chance), len(given))
        end = len(given) - next((at for at, chance in enumerate(reversed(given)) if chance), 0)
        total = sum(given)
        self._first = least + start
        self.chances: Final = given[start:end]
        """The chances of `least`, of `least + 1`, and so on."""
        self.total: Final = 1.0 if total > 1 - NEGLIGIBLE else float(total)
        self._scale = self.total / total if total else 1.0
        """The factor that makes the chances of a complete distribution add up to exactly 1."""

    @classmethod
    def certain(cls, value: int) -> "Distribution":
        return cls(value, [1.0])

    @classmethod
    def never(cls) -> "Distribution":
        return cls(0, [])

    def __repr__(self) -> str:
        return f"<Distribution of {len(self.chances)} values from {self.least}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Distribution):
            return NotImplemented
        return (self.least, self.chances) == (other.least, other.chances)

    def __hash__(self) -> int:
        return hash((self.least, self.chances))

    @property
    def least(self) -> int | None:
        """The lowest value with any chance."""
        return self._first if self.chances else None

    @property
    def complete(self) -> bool:
        return self.total == 1

    @property
    def mean(self) -> float | None:
        if not self.complete:
            return None
        return self._first + sum(map(mul, self.chances, count(0.0))) * self._scale

    def quantile(self, share: float) -> int | None:
        """Find the least value whose cumulative chance reaches `share`, or None if none does."""
        index = bisect_left(self._running, (share - TRACE) / self._scale)
        return self._first + index if index < len(self._running) else None

    def chance_by(self, value: int) -> float:
        """Return the chance of `value` or less."""
        index = value - self._first
        if index < 0:
            return 0.0
        if index >= len(self.chances) - 1:
            return self.total
        return min(self.total, self._running[index] * self._scale)

    def chance_before(self, other: "Distribution") -> float:
        """Return the chance of being less than an independent `other`, or of `other` missing."""
        if self.least is None:
            return 0.0
        if other.chance_by(self._first + len(self.chances) - 1) == 0:
            return self.total
        later = (1 - other.chance_by(value) for value in count(self._first))
        return min(self.total, sum(map(mul, self.chances, later)) * self._scale)

    def shifted(self, by: int) -> "Distribution":
        return Distribution(self._first + by, self.chances)

    def up_to(self, value: int) -> "Distribution":
        """Drop the chances of all values above `value`."""
        kept = max(0, value - self._first + 1)
        if kept >= len(self.chances):
            return self
        return Distribution(self._first, [chance * self._scale for chance in self.chances[:kept]])

    def plus(self, other: "Distribution") -> "Distribution":
        """Add an independent value, by convolving the two rows of chances.

        As in `rows`, each is packed into one number, and the two are multiplied. These can be years
        long, so the number is a `Decimal`, whose long products are far quicker than an integer's.
        """
        for fixed, varied in (self, other), (other, self):
            if fixed.complete and len(fixed.chances) == 1:
                return varied.shifted(fixed._first)
        if not (product := UNROUNDED.multiply(self._packed(), other._packed())):
            return Distribution.never()
        digits = str(product).zfill(DIGITS * (len(self.chances) + len(other.chances) - 1))
        cells = [int(digits[at : at + DIGITS]) for at in range(0, len(digits), DIGITS)]
        scale = self.total * other.total / sum(cells)
        return Distribution(self._first + other._first, [cell * scale for cell in cells])

    def _packed(self) -> Decimal:
        cells = [str(round(chance * CERTAINTY)).zfill(DIGITS) for chance in self.chances]
        return Decimal("".join(cells) or 0)

    @cached_property
    def _running(self) -> list[float]:
        return list(accumulate(self.chances))
