"""The time for a long, smooth passage, at a cost that does not grow with the distance.

The chances of the distance run are a sum of waves (their Fourier series). A day multiplies each
wave by a number, and once the mix of states has settled it is the same number every day, so any
later day is one power away. Smooth chances need only a few dozen waves.
"""

from cmath import exp, log
from itertools import count, islice, pairwise
from math import inf, pi, sqrt
from operator import mul
from typing import NamedTuple

from travelrules.odds import drift
from travelrules.odds.chain import Chain
from travelrules.odds.distribution import NEGLIGIBLE, Distribution
from travelrules.odds.pace import Pace
from travelrules.odds.process import TENTHS
from travelrules.odds.slow import Slow

MOST_WAVES = 120
FAINT = 1e-6
"""A wave this low is left out, with all that are shorter."""
SETTLED = 1e-5
"""A wave is followed day by day until the doubt in its height is this small."""
UNSETTLED = 2e-3
"""With more doubt than this left in a wave on the first day read, the method is given up."""
RIPPLE = 1e-4
"""So it is if the readings stray this far from what a chance can do."""
EARLY_DEVIATIONS = 4.5
"""Reading starts this long before the usual time, when next to nobody has arrived."""
SPAN_DEVIATIONS = 15
"""The series repeats, so it must span every gap between a total and the finish on any day read."""
READINGS = 12
"""To a deviation of the time. Between readings the chance is spread evenly."""


class Wave(NamedTuple):
    """After n more days it stands at `height * exp(growth * n)`."""

    height: complex
    growth: complex


def time_by_waves(
    chain: Chain, distance: float, pace: Pace, last_day: int
) -> Slow[Distribution | None]:
    """None if the chances turn out not to suit the method."""
    usual_days = distance / pace.mean
    deviation_days = pace.deviation * sqrt(usual_days) / pace.mean
    too_soon = usual_days - EARLY_DEVIATIONS * deviation_days
    first_day = int(max(distance / chain.longest_run - 1, too_soon))
    span_days = SPAN_DEVIATIONS * deviation_days + 2 * chain.longest_loss + 4
    spacing = pi / (span_days * pace.mean)

    waves = []
    for number in count(0.5):
        wave = _wave_on(first_day, number * spacing, chain, pace.mean)
        if wave is None or number > MOST_WAVES:
            return None
        if abs(wave.height) < FAINT:
            break
        # Times these, the waves add up to -1/2 for a total short of the finish, and 1/2 past it.
        term = exp(-1j * number * spacing * distance) / (1j * pi * number)
        waves.append(Wave(wave.height * term, wave.growth))
        # No progress is claimed, since a grid may yet have to start from the beginning.
        yield 0

    tenths_apart = max(1, int(deviation_days * TENTHS / READINGS))
    days_to_read = usual_days + span_days * 2 / 3 - first_day
    arrived = _readings(waves, tenths_apart / TENTHS, days_to_read)
    if arrived is None:
        return None
    chances: list[float] = []
    for before, after in pairwise(arrived):
        chances += [(after - before) / arrived[-1] / tenths_apart] * tenths_apart
    return Distribution(first_day * TENTHS + 1, chances).up_to(last_day * TENTHS)


def _wave_on(day: int, frequency: float, chain: Chain, mean_run: float) -> Wave | None:
    """The mean of `exp(i * frequency * total)` after so many days. None if it has not settled."""
    turn = 1j * frequency
    factors = [
        sum([chance * exp(turn * run) for run, chance in kind.runs.items()], 0j)
        for kind in chain.kinds
    ]
    dawns = drift.dawns(chain, factors)
    height = factor = 1 + 0j
    settled_days = today = 0
    doubt = inf
    longest_loss = chain.longest_loss
    for today, (dawn, idle) in enumerate(islice(dawns, 1, day + 1), 1):
        new_height = sum(dawn) + idle
        if abs(new_height) < FAINT:
            return Wave(0, 0)
        # An error in the factor is repeated on every day that is left.
        doubt = abs(new_height - height * factor) * day
        height, factor = new_height, new_height / height
        settled_days = settled_days + 1 if doubt < SETTLED else 0
        # A quiet spell proves nothing while those who lost days may still come back.
        if settled_days > min(today / 2, longest_loss) + 1:
            break
    if doubt > UNSETTLED or abs(factor) > 1:
        return None
    # The mean run's turn is taken out and put back, or the logarithm could lose whole turns.
    growth = log(factor * exp(-turn * mean_run)) + turn * mean_run
    return Wave(height * exp(growth * (day - today)), growth)


def _readings(waves: list[Wave], days_apart: float, most_days: float) -> list[float] | None:
    """The chance of having arrived at even times. None unless it climbs from 0 to 1."""
    heights = [wave.height for wave in waves]
    factors = [exp(wave.growth * days_apart) for wave in waves]
    if abs(0.5 + sum(heights).real) > RIPPLE:
        return None
    arrived = [0.0]
    while len(arrived) * days_apart < most_days:
        heights = list(map(mul, heights, factors))
        reading = 0.5 + sum(heights).real
        if not arrived[-1] - RIPPLE < reading < 1 + RIPPLE:
            return None
        arrived.append(max(arrived[-1], reading) if reading > FAINT else arrived[-1])
        if reading > 1 - NEGLIGIBLE / 2:
            return arrived
    return None


def days_by_kind(chain: Chain, time: Distribution, last_day: int) -> list[float]:
    """Those of a chain with no finish, over the number of days that she expects to start."""
    first_day = (time.least or 0) // TENTHS
    started = float(first_day)
    for day in range(first_day, last_day):
        if time.chance_by(day * TENTHS) == 1:
            break
        started += 1 - time.chance_by(day * TENTHS)
    days = drift.days_by_kind(chain, started)

    # She is likelier to arrive on a fast kind of day, which cuts short the time it would hold.
    runs = [each * kind.mean_run for each, kind in zip(days, chain.kinds, strict=True)]
    cut_short = time.total * chain.hold / (1 - chain.hold)
    return [
        each - cut_short * (run / sum(runs) - each / sum(days))
        for each, run in zip(days, runs, strict=True)
    ]
