"""What will become of a time, which tells `methods` how much detail and work it deserves.

A time that is the whole answer shows all of its detail. In a sum of many, errors in the mean add
up, but the other parts blur fine detail away.
"""

from math import sqrt
from typing import Literal

from travelrules.odds.chain import Chain
from travelrules.odds.distribution import Distribution
from travelrules.odds.moments import moments_of
from travelrules.odds.process import TENTHS
from travelrules.odds.tolerance import MOST_PARTS, TOLERANCE

FEW_PARTS = 4
"""Up to this many times each have the whole tolerance. Their worst errors are assumed not to
coincide."""
FEW_UNBROKEN = 0.4
"""For `at_last_day`: if a spell has less chance than this of lasting to that day, the time is
treated as `blurred`. It was measured."""
WIDE_DAYS = 0.4 * (0.5 / TENTHS) * sqrt(MOST_PARTS / 2) / TOLERANCE
"""Blurring can move a time's mean by half a tenth of a day. Beside this standard deviation that is
harmless, even if half of a sum's parts move alike: a normal density is at most 0.4."""

Use = Literal["alone", "among_few", "at_last_day", "summed", "smoothed", "blurred"]
"""
- `alone`: it is the whole answer, or one of two.
- `among_few`: it is one of up to `FEW_PARTS` in a sum.
- `at_last_day`: either of those, but only the chance by the last day is read.
- `summed`: it is among so many that their errors add up.
- `smoothed`: as that, but it joins a sum that is already spread out, which hides fine detail.
- `blurred`: only its moments show. `use_for` makes this of a `smoothed` time that is widely spread,
  and of a `smoothed` or `at_last_day` one whose kinds hold long.
"""
AMONG_MANY = ("summed", "smoothed", "blurred")
WORK_SHARES: dict[Use, float] = {
    "alone": 1,
    "among_few": 1 / 3,
    "at_last_day": 1 / 3,
    "summed": 1 / 12,
    "smoothed": 1 / 32,
    "blurred": 1 / 64,
}
"""Of `MOST_WORK`, past which a fine cell widens towards a coarse one. They were measured."""


def use_in_sum(parts: int, sum_so_far: Distribution, only_last_day: bool = False) -> Use:
    """The use of the next term, in a sum of so many random times."""
    if parts > FEW_PARTS:
        return "smoothed" if max(sum_so_far.chances) < 2 * TOLERANCE else "summed"
    if only_last_day:
        return "at_last_day"
    return "among_few" if parts > 2 else "alone"


def use_for(chain: Chain, distance: int, last_day: int, asked: Use) -> Use:
    """The use that was asked for, unless this chain calls for more detail, or needs less."""
    if asked == "smoothed":
        moments = moments_of(chain, distance, last_day)
        if moments.spread <= moments.mean:
            return "summed"  # It varies by under a day, so binning would change how it rounds.
        return "blurred" if chain.holds_long or moments.spread > WIDE_DAYS * moments.mean else asked
    if asked == "at_last_day" and chain.holds_long and chain.hold**last_day < FEW_UNBROKEN:
        return "blurred"
    return asked
