"""Whether the chances will be smooth by the time they reach the finish.

Smooth chances can be blurred without harm. They are rough in two ways: one state can hold all the
way and repeat its likeliest run, or most runs can be near multiples of one spacing, so that their
totals bunch like the teeth of a comb. Blurring a lump or a tooth misplaces half of its chance.
"""

from cmath import exp as complex_exp
from math import exp, pi, sqrt
from operator import mul

from travelrules.odds.chain import Chain
from travelrules.odds.pace import Pace

SCAN_STEP = 0.7
"""In units of one over a day's deviation. Any longer, and the scan could step over a comb."""
RARE = 5e-4


def is_smooth(chain: Chain, distance: int, pace: Pace, harmless: float) -> bool:
    """Whether no lump or tooth has more than the chance `harmless`."""
    return _largest_lump(chain, distance) < harmless and not _has_comb(chain, pace, harmless)


def _largest_lump(chain: Chain, distance: int) -> float:
    largest = 0.0
    for kind in chain.kinds:
        mean = sum(map(mul, kind.runs, kind.runs.values()))
        if not mean:
            continue
        days = max(1, distance / mean)
        stays = chain.hold + (1 - chain.hold) * kind.fresh_chance
        stays *= 1 - sum(kind.losses.values())
        # The likeliest total of n days has about 1/sqrt(n) of the chance of the likeliest run.
        peak = max(kind.runs.values())
        likeliest = max(peak**days, peak / sqrt(days))
        largest = max(largest, kind.first_day_chance * min(1, stays) ** (days - 1) * likeliest)
    return largest


def _has_comb(chain: Chain, pace: Pace, harmless: float) -> bool:
    """Wind the runs round a circle, ever more tightly. At a comb's spacing they line up."""
    mean = sum(map(mul, pace.fresh_runs, pace.fresh_runs.values()))
    daily = sqrt(sum((run - mean) ** 2 * chance for run, chance in pace.fresh_runs.items()))
    if not daily:
        return True
    step = SCAN_STEP / daily
    runs = {run: chance for run, chance in pace.fresh_runs.items() if chance > RARE}
    rare = 1 - sum(runs.values())
    turns = [complex_exp(1j * step * run) for run in runs]
    points = [complex(chance) for chance in runs.values()]
    missed_by_scan = exp(SCAN_STEP**2 / 8)

    # A tooth has the chance of one spacing's width at the top of the bell curve.
    first_tooth = sqrt(2 * pi) / (step * pace.deviation * sqrt(pace.days))
    days_drawn = pace.days * pace.mean / mean
    before, rising = 1.0, False
    for steps in range(int(first_tooth / harmless) + 2):
        points = list(map(mul, points, turns))
        lined_up = abs(sum(points))
        if rising and lined_up < before:
            survives_a_day = chain.hold + (1 - chain.hold) * min(1, before * missed_by_scan + rare)
            if survives_a_day**days_drawn * first_tooth / steps > harmless:
                return True
        before, rising = lined_up, lined_up > before
    return False
