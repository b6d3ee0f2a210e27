"""A long first passage by Fourier inversion, at a cost that does not grow with the distance.

It is tried when `methods` finds the distribution smooth and the passage is not short. It checks
its own result, and if that fails the caller walks a coarse lattice instead.

1. Runs are never negative, so arriving by day n is the same as total(n) >= distance.
2. The chance of that is a sum over frequencies w of the characteristic function
   E[exp(i w total(n))], by the Gil-Pelaez formula and the midpoint rule. A smooth distribution
   needs only a few dozen frequencies.
3. Each fresh draw is a renewal, so the generating function over n of the characteristic function
   has a closed form. Once the chain has mixed, only its nearest pole matters, and the
   characteristic function is `amplitude * exp(growth * n)`. A fractional n interpolates between
   dawns, which is close enough over many days.
"""

from cmath import exp
from itertools import count, pairwise
from math import pi, sqrt
from operator import mul

from travelrules.odds.chain import Chain
from travelrules.odds.distribution import Distribution
from travelrules.odds.moments import Moments
from travelrules.odds.process import TENTHS
from travelrules.odds.tolerance import (
    MOST_PARTS,
    NEGLIGIBLE,
    NORMAL_CURVATURE,
    TAIL_DEVIATIONS,
    TOLERANCE,
    TRACE,
)

MOST_FREQUENCIES = 120
"""A normal distribution needs about 20. With many more than this, a walk is as quick."""
MOST_NEWTON_STEPS = 12
"""It takes two or three when the pole is where it is expected."""
RIPPLE = TOLERANCE / MOST_PARTS
"""The most by which the result may start above 0, fall, or miss 1."""
READING_STEP = sqrt(8 * 2 * RIPPLE / NORMAL_CURVATURE)
"""The step, in standard deviations of the time, at which linear interpolation errs by two ripples.
It errs by step²/8 times the curvature."""


def time_by_inversion(
    chain: Chain, distance: float, moments: Moments, last_day: int
) -> Distribution | None:
    """In tenths of a day. None if the distribution turns out not to suit the method."""
    usual_days = distance / moments.mean
    deviation_days = moments.deviation * sqrt(usual_days) / moments.mean
    bulk_days = deviation_days * moments.bulk_deviation / moments.deviation
    # The time is skewed much as a lognormal is, so its early tail is short.
    too_soon = usual_days * exp(-TAIL_DEVIATIONS * deviation_days / usual_days).real
    first_day = int(max(distance / chain.longest_run - 1, too_soon))
    # The midpoint rule is periodic in distance, so it is right only for totals within this many
    # days' run of the finish. One tail is for the totals, and two are for the days that are read.
    span_days = 3 * TAIL_DEVIATIONS * deviation_days + 2 * chain.longest_loss + 4
    spacing = pi / (span_days * moments.mean)

    terms, growths = [], []
    # The growth is nearly a parabola in the frequency, so the last three give a guess at the next.
    recent = [
        1j * n * spacing * moments.mean - (n * spacing * moments.deviation) ** 2 / 2
        for n in (-2.5, -1.5, -0.5)
    ]
    for number in count(0.5):
        if number > MOST_FREQUENCIES:
            return None
        pole = _pole(chain, number * spacing, recent[0] + 3 * (recent[2] - recent[1]))
        if pole is None:
            break  # The checks will tell if the terms left out mattered.
        amplitude, growth = pole
        term = amplitude * exp(growth * first_day - 1j * number * spacing * distance)
        terms.append(term / (1j * pi * number))
        growths.append(growth)
        recent = [*recent[1:], growth]
        if abs(terms[-1]) < NEGLIGIBLE / 10:
            break

    tenths_apart = max(1, int(bulk_days * TENTHS * READING_STEP))
    days_to_read = usual_days + span_days * 2 / 3 - first_day
    arrived = _cumulative(terms, growths, tenths_apart / TENTHS, days_to_read)
    if arrived is None:
        return None
    chances: list[float] = []
    for before, after in pairwise(arrived):
        chances += [(after - before) / arrived[-1] / tenths_apart] * tenths_apart
    return Distribution(first_day * TENTHS + 1, chances).up_to(last_day * TENTHS)


def _pole(chain: Chain, frequency: float, growth: complex) -> tuple[complex, complex] | None:
    """The amplitude and the growth, by Newton's method from a guess. None if it finds no pole.

    A cycle lasts from one fresh draw to the next. Its transform is
    E[exp(i frequency (its total)) z^(its days)], and the pole is the z = exp(-growth) at which
    that is 1. Near that pole p, the generating function over the days is amplitude / (1 - z / p).
    """
    hold, turn = chain.hold, 1j * frequency
    run_transforms = [
        sum([chance * exp(turn * run) for run, chance in kind.runs.items()], 0j)
        for kind in chain.kinds
    ]
    for _ in range(MOST_NEWTON_STEPS):
        if abs(growth.real) > 1:
            return None  # It has strayed, and the powers below could overflow.
        z = exp(-growth)
        # The transform of a fresh cycle, its derivative by log z, and that of the first cycle.
        cycle = derivative = first_cycle = 0j
        # With 1 - cycle added, and over 1 - z, this is the transform of a cycle not yet ended.
        unended = 0j
        for kind, run_transform in zip(chain.kinds, run_transforms, strict=True):
            # A cycle is a geometric number of days that hold, and then one that ends it.
            day = run_transform * z
            holding = 1 / (1 - hold * day)
            ending = ending_slope = (1 - hold) * day
            change = day - z
            for days, chance in kind.losses.items():
                lost = chance * z ** (days + 1)
                ending += lost
                ending_slope += lost * (days + 1)
                change += chance * z
            weight = kind.fresh_chance * holding
            cycle += weight * ending
            derivative += weight * (ending_slope + ending * holding * hold * day)
            first_cycle += kind.first_day_chance * holding * ending
            unended += weight * change
        step = (cycle - 1) / derivative
        growth += step
        if abs(step) < TRACE:
            return first_cycle * (unended + 1 - cycle) / (1 - z) / derivative, growth
    return None


def _cumulative(
    terms: list[complex], growths: list[complex], days_apart: float, most_days: float
) -> list[float] | None:
    """The chance of having arrived, at even intervals. None unless it climbs from 0 to 1."""
    factors = [exp(growth * days_apart) for growth in growths]
    if abs(0.5 + sum(terms).real) > RIPPLE:
        return None
    arrived = [0.0]
    while arrived[-1] < 1 - NEGLIGIBLE / 2 and len(arrived) * days_apart < most_days:
        terms = list(map(mul, terms, factors))
        reading = 0.5 + sum(terms).real
        if not arrived[-1] - RIPPLE < reading < 1 + RIPPLE:
            return None
        arrived.append(max(arrived[-1], reading) if reading > NEGLIGIBLE / 10 else arrived[-1])
    return arrived if arrived[-1] > 1 - RIPPLE else None
