"""The accuracy that the engine promises, and how that error is shared among its approximations.

Errors are in the cumulative distribution: the probability of having arrived by any given time.
The shares are guides. The total is tested against brute force, not proved.
"""

from math import exp, log, pi, sqrt

TOLERANCE = 0.005
"""The largest error that is promised."""
PROMISED_DAYS = 425
"""The tolerance is promised for a passage that takes fewer days than this."""
PROMISED_HOLD = 0.8
"""The tolerance is promised for a process whose states hold with at most this chance."""
MOST_PARTS = 50
"""The tolerance is also promised for a sum of this many independent times."""

HARMLESS_ATOM = 2 * (0.4 * TOLERANCE)
"""The largest atom (a single value with a probability of its own) that may be binned. Binning can
put half of an atom on the wrong side of the finish, and may use 40% of the tolerance on that."""

NORMAL_CURVATURE = exp(-1 / 2) / sqrt(2 * pi)
"""The largest second derivative of the standard normal's cumulative distribution."""

BINNING_VARIANCE = (0.25 * TOLERANCE) / (NORMAL_CURVATURE / 2)
"""The share by which binning may raise a variance, for 25% of the tolerance. Raising it by a share
x moves a normal distribution's cumulative chance by at most x times half its curvature."""

NEGLIGIBLE = (0.1 * TOLERANCE) / MOST_PARTS
"""A chance that every part of a sum may ignore, for 10% of the tolerance between them."""

TRACE = NEGLIGIBLE / 100
"""A chance that may be ignored a hundred times in one part, or put down to rounding."""

UNSEEN = NEGLIGIBLE / 100_000
"""A chance that may be ignored for each of some twenty outcomes on each of thousands of days."""

TAIL_DEVIATIONS = sqrt(2 * log(1 / NEGLIGIBLE))
"""A normal tail beyond this many standard deviations is negligible, by the Chernoff bound."""
