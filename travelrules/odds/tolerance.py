"""The error that is promised, and the shares of it that the approximations may spend.

Errors are in the cumulative distribution: the chance of having arrived by any given time.
Some modules set limits of their own, and the whole is tested, not proved.
"""

from math import exp, log, pi, sqrt

TOLERANCE = 0.005
PROMISED_DAYS = 425
"""The tolerance is promised for a passage that takes fewer days than this."""
PROMISED_HOLD = 0.8
"""The tolerance is promised for a process whose states hold with at most this chance."""
MOST_PARTS = 50
"""The promise also covers a sum of this many independent times."""

HARMLESS_ATOM = 2 * (0.4 * TOLERANCE)
"""An atom is a single value with a chance of its own. Binning can put half of that chance on the
wrong side of the finish, and may spend 40% of the tolerance in this way."""

NORMAL_CURVATURE = exp(-1 / 2) / sqrt(2 * pi)
"""The most that the standard normal's cumulative chance has, one deviation from the mean."""

BINNING_VARIANCE = (0.25 * TOLERANCE) / (NORMAL_CURVATURE / 2)
"""The share by which binning may raise a variance, for 25% of the tolerance. Raising it by a share
x moves a normal distribution's cumulative chance by at most x times half its curvature."""

NEGLIGIBLE = (0.1 * TOLERANCE) / MOST_PARTS
"""A chance that every part of a sum may ignore, for 10% of the tolerance between them."""

TRACE = NEGLIGIBLE / 100
"""A chance that may be ignored a hundred times in one part, or put down to rounding."""

HARMLESS_STRIDE = 0.4 * TOLERANCE
"""A chance whose time may be moved by up to a stride. Atoms are over by then, so it has their
share."""

UNSEEN = NEGLIGIBLE / 100_000
"""A chance that may be ignored for each of some twenty outcomes on each of thousands of days."""

TAIL_DEVIATIONS = sqrt(2 * log(1 / NEGLIGIBLE))
"""A normal tail beyond this many standard deviations is negligible, by the Chernoff bound."""
