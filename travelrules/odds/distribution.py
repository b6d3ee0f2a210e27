"""A probability distribution on the whole numbers, in which every time is returned.

It may be defective, with a total under 1: the rest is later than was followed, or never.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from decimal import MAX_EMAX, MAX_PREC, Context, Decimal
from itertools import accumulate, count
from operator import mul, sub
from typing import NamedTuple

from travelrules.odds.tolerance import NEGLIGIBLE, TRACE

DIGITS, CERTAINTY = 19, 3 * 10**9
"""A packed chance has this many digits and this scale, at which the product of two still fits."""
UNROUNDED = Context(prec=MAX_PREC, Emax=MAX_EMAX)


class Distribution(NamedTuple):
    """A distribution of whole numbers, whose chances may add up to less than 1."""

    least: int
    cumulative: tuple[float, ...]
    """The chance of `least`, of `least + 1` or less, and so on."""

    @classmethod
    def of(cls, least: int, chances: Iterable[float]) -> "Distribution":
        """Make a distribution from the chances of `least`, of `least + 1`, and so on."""
        running = list(accumulate(chances))
        if not any(running):
            return NEVER
        start, end = bisect_right(running, 0), bisect_left(running, running[-1]) + 1
        # A total that is all but 1 becomes exactly 1.
        whole = running[-1] if running[-1] > 1 - NEGLIGIBLE else 1
        return cls(least + start, tuple([each / whole for each in running[start:end]]))

    @classmethod
    def certain(cls, value: int) -> "Distribution":
        return cls(value, (1.0,))

    def __repr__(self) -> str:
        return f"<Distribution of {len(self.cumulative)} values from {self.least}>"

    @property
    def chances(self) -> list[float]:
        """The chances of `least`, of `least + 1`, and so on."""
        return list(map(sub, self.cumulative, (0, *self.cumulative)))

    @property
    def total(self) -> float:
        return self.cumulative[-1] if self.cumulative else 0.0

    @property
    def mean(self) -> float | None:
        """The mean, or None if the distribution is defective."""
        return self.least + len(self.cumulative) - sum(self.cumulative) if self.total == 1 else None

    def quantile(self, share: float) -> int | None:
        """Find the least value whose cumulative chance reaches `share`, or None if none does."""
        index = bisect_left(self.cumulative, share - TRACE)
        return self.least + index if index < len(self.cumulative) else None

    def chance_by(self, value: int) -> float:
        """Return the chance of `value` or less."""
        index = min(value - self.least, len(self.cumulative) - 1)
        return self.cumulative[index] if index >= 0 else 0.0

    def chance_before(self, other: "Distribution") -> float:
        """Return the chance of being less than an independent `other`, or of `other` missing."""
        if other.chance_by(self.least + len(self.cumulative) - 1) == 0:
            return self.total
        later = (1 - other.chance_by(value) for value in count(self.least))
        return min(self.total, sum(map(mul, self.chances, later)))

    def shifted(self, by: int) -> "Distribution":
        return Distribution(self.least + by, self.cumulative) if self.cumulative else NEVER

    def up_to(self, value: int) -> "Distribution":
        """Drop the chances of all values above `value`."""
        kept = max(0, value - self.least + 1)
        if kept >= len(self.cumulative):
            return self
        return Distribution.of(self.least, self.chances[:kept])

    def plus(self, other: "Distribution") -> "Distribution":
        """Add an independent value, by convolving the two rows of chances.

        As in `rows`, each is packed into one number, and the two are multiplied. These can be years
        long, so the number is a `Decimal`, whose long products are far quicker than an integer's.
        """
        for fixed, varied in (self, other), (other, self):
            if fixed.cumulative == (1,):
                return varied.shifted(fixed.least)
        if not (product := UNROUNDED.multiply(self._packed(), other._packed())):
            return NEVER
        digits = str(product).zfill(DIGITS * (len(self.cumulative) + len(other.cumulative) - 1))
        cells = [int(digits[at : at + DIGITS]) for at in range(0, len(digits), DIGITS)]
        scale = self.total * other.total / sum(cells)
        return Distribution.of(self.least + other.least, [cell * scale for cell in cells])

    def _packed(self) -> Decimal:
        cells = [str(round(chance * CERTAINTY)).zfill(DIGITS) for chance in self.chances]
        return Decimal("".join(cells) or 0)


NEVER = Distribution(0, ())
