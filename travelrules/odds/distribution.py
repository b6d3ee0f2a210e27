"""A probability mass function on the whole numbers, in which every time is returned.

It may be defective, with a total under 1: the rest is later than was followed, or never. The sum of
two is a convolution, done by multiplying packed `rows`. Long rows are slow to multiply, so where
their chances are low and even, they are binned first.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import accumulate, chain, count, groupby, repeat
from operator import add, mul, sub

from travelrules.odds import rows
from travelrules.odds.tolerance import NEGLIGIBLE, TOLERANCE, TRACE

FACTOR_SCALE = 3 << 30
"""The scale at which the product of two chances fits a cell of a packed row."""
LONG_ROW = 6000
"""The cells past which a row is split into its peaks and a low background, which is binned."""
BACKGROUND_BIN = 15
"""The values of a background that are binned together. It is odd, so that a bin has a middle."""
BACKGROUND_CHANCE = TOLERANCE / BACKGROUND_BIN / 2
"""The most chance that a value in a background has, so that a bin holds half the tolerance."""
PEAK_BLOCK = 128
"""The values in one block. Peaks are cut out in whole blocks, which keeps them few."""


class Distribution:
    """An immutable distribution of whole numbers, whose chances may add up to less than 1."""

    def __init__(self, least: int, chances: Iterable[float]) -> None:
        """Make a distribution from the chances of `least`, of `least + 1`, and so on."""
        given = tuple(chances)
        start = next((at for at, chance in enumerate(given) if chance), len(given))
        end = len(given) - next((at for at, chance in enumerate(reversed(given)) if chance), 0)
        total = sum(given)
        self._first = least + start
        self._chances = given[start:end]
        self._total = 1.0 if total > 1 - NEGLIGIBLE else float(total)
        self._scale = self._total / total if total else 1.0
        """The factor that makes the chances of a complete distribution add up to exactly 1."""

    @classmethod
    def certain(cls, value: int) -> "Distribution":
        return cls(value, [1.0])

    @classmethod
    def never(cls) -> "Distribution":
        return cls(0, [])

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
        """The chances of `least`, of `least + 1`, and so on."""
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
        """Find the least value whose cumulative chance reaches `share`, or None if none does."""
        index = bisect_left(self._running, (share - TRACE) / self._scale)
        return self._first + index if index < len(self._running) else None

    def chance_by(self, value: int) -> float:
        """Return the chance of `value` or less."""
        index = value - self._first
        if index < 0:
            return 0.0
        if index >= len(self._chances) - 1:
            return self._total
        return min(self._total, self._running[index] * self._scale)

    def chance_before(self, other: "Distribution") -> float:
        """Return the chance of being less than an independent `other`, or of `other` missing."""
        if self.least is None:
            return 0.0
        if other.chance_by(self._first + len(self._chances) - 1) == 0:
            return self._total
        later = (1 - other.chance_by(value) for value in count(self._first))
        return min(self._total, sum(map(mul, self._chances, later)) * self._scale)

    def shifted(self, by: int) -> "Distribution":
        return Distribution(self._first + by, self._chances)

    def up_to(self, value: int) -> "Distribution":
        """Drop the chances of all values above `value`."""
        kept = max(0, value - self._first + 1)
        if kept >= len(self._chances):
            return self
        return Distribution(self._first, [chance * self._scale for chance in self._chances[:kept]])

    def plus(self, other: "Distribution") -> "Distribution":
        """Add an independent value. If either is widely spread, both are binned first."""
        for fixed, varied in (self, other), (other, self):
            if fixed.complete and len(fixed._chances) == 1:
                return varied.shifted(fixed._first)
        bin_size = max(self._bin_size_beside(other), other._bin_size_beside(self))
        cells_squared = len(self._chances) * len(other._chances) / bin_size**2
        if bin_size >= BACKGROUND_BIN or cells_squared < LONG_ROW**2:
            return self._convolved(other, bin_size)
        # A sum is no sharper than its smoother part, so only peaks with peaks need every value.
        peaks, background = self._peaks_and_background()
        other_peaks, other_background = other._peaks_and_background()
        parts = [one._convolved(another, 1) for one in peaks for another in other_peaks]
        parts.append(_superposed(peaks)._convolved(other_background, BACKGROUND_BIN))
        parts.append(background._convolved(other, BACKGROUND_BIN))
        return _superposed([each for each in parts if each._chances])

    def _peaks_and_background(self) -> tuple[list["Distribution"], "Distribution"]:
        """Split into peaks and a background. The first block is a peak, to keep the least value."""
        background, peaks = list(self._chances), []

        def is_peak(start: int) -> bool:
            return not start or max(self._chances[start : start + PEAK_BLOCK]) > BACKGROUND_CHANCE

        for are_peaks, blocks in groupby(range(0, len(background), PEAK_BLOCK), is_peak):
            if are_peaks:
                starts = list(blocks)
                place = slice(starts[0], starts[-1] + PEAK_BLOCK)
                peaks.append(Distribution(self._first + place.start, background[place]))
                background[place] = [0.0] * len(background[place])
        return peaks, Distribution(self._first, background)

    def _convolved(self, other: "Distribution", bin_size: int) -> "Distribution":
        """Convolve with `other`, after binning each so many values together."""
        products = rows.unpack(self._packed(bin_size) * other._packed(bin_size))
        if not products:
            return Distribution.never()
        scale = self._total * other._total / sum(products) / bin_size
        chances = [cell * scale for cell in products]
        spread = chain.from_iterable(zip(*[chances] * bin_size, strict=True))
        return Distribution(self._first + other._first - bin_size // 2, spread)

    def _bin_size_beside(self, other: "Distribution") -> int:
        """Choose an odd number of values to bin together, holding at most the tolerance."""
        # At most half of each least value, so the smear from a cut by `up_to` stays beyond it.
        most = min(TOLERANCE / max(self._chances, default=1), self._first / 2, other._first / 2)
        return max(1, int(most) - 1) | 1

    def _packed(self, bin_size: int) -> int:
        """Pack into a row, sharing each chance between the nearest two bins."""
        chances: Sequence[float] = self._chances
        if bin_size > 1:
            # Second differences of the twice-summed chances do that, without a loop in Python.
            twice_summed = accumulate(accumulate(self._chances + (0.0,) * 2 * bin_size))
            marks = [0.0, 0.0, *list(twice_summed)[bin_size - 1 :: bin_size]]
            steps = list(map(sub, marks[1:], marks))
            chances = [max(0, each) / bin_size for each in map(sub, steps[1:], steps)]
        return rows.pack([int(chance * FACTOR_SCALE + 0.5) for chance in chances])

    @cached_property
    def _running(self) -> list[float]:
        return list(accumulate(self._chances))


def _superposed(parts: Sequence[Distribution]) -> Distribution:
    """Add up the chances that these parts of one distribution give to each value."""
    first = min(each._first for each in parts)
    chances = [0.0] * max(each._first - first + len(each._chances) for each in parts)
    for each in parts:
        place = slice(each._first - first, each._first - first + len(each._chances))
        chances[place] = map(add, chances[place], map(mul, each._chances, repeat(each._scale)))
    return Distribution(first, chances)
