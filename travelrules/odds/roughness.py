"""Whether the chances will be smooth by the time they reach the finish.

Smooth chances can be blurred without harm. They are rough in two ways: one state can hold all the
way and repeat its likeliest run, or most runs can be near multiples of one spacing, so that their
totals bunch like the teeth of a comb. Blurring a lump or a tooth misplaces half of its chance.
"""

from cmath import exp as complex_exp
from math import exp, pi, sqrt
from operator import mul

from travelrules.odds.chain import Chain, Kind
from travelrules.odds.pace import Pace

SCAN_STEP = 0.7
"""In units of one over a day's deviation. Any longer, and the scan could step over a comb."""
FEWEST_DRAWS = 2
"""With fewer fresh draws than this on the way, the states have not mixed."""
RARE = 5e-4
"""The scan leaves out runs this rare, and takes it that they line up."""


def is_smooth(chain: Chain, distance: int, pace: Pace, harmless: float, cell: float) -> bool:
    """Whether no lump or tooth that such cells would blur has more than the chance `harmless`."""
    if pace.days * (1 - chain.hold) < FEWEST_DRAWS:
        return False
    held = max(_lump_if_held(kind, chain.hold, distance, cell) for kind in chain.kinds)
    return held < harmless and not _has_comb(chain, pace, harmless)


def _lump_if_held(kind: Kind, hold: float, distance: int, cell: float) -> float:
    """The largest lump among those who have this kind of day all the way."""
    mean = kind.mean_run
    if not mean:
        return 0
    days = max(1, distance / mean)
    stays = (hold + (1 - hold) * kind.fresh_chance) * (1 - sum(kind.losses.values()))
    all_the_way: float = kind.first_day_chance * min(1, stays) ** (days - 1)

    # The likeliest total of n days has about 1/sqrt(n) of the chance of the likeliest run.
    peak = max(kind.runs.values())
    likeliest_total: float = max(peak**days, peak / sqrt(days))
    # Runs that hardly vary make one lump of all their totals.
    variance = sum([(run - mean) ** 2 * chance for run, chance in kind.runs.items()])
    blurred_together = cell**2 / (cell**2 + 24 * variance)
    return all_the_way * max(likeliest_total, blurred_together)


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

    # A tooth has the chance of one spacing's width at the top of the bell curve. After n steps of
    # the scan the spacing is an nth of the first, so the scan ends where any tooth is harmless.
    first_tooth = sqrt(2 * pi) / (step * pace.grain * sqrt(pace.days))
    days_drawn = pace.days * pace.mean / mean
    before, rising = 1.0, False
    for steps in range(int(first_tooth / harmless) + 2):
        points = list(map(mul, points, turns))
        lined_up = abs(sum(points))
        if rising and lined_up < before:
            # The step before was a peak. A held day keeps its comb, and a fresh one wears it down.
            survives_a_day = chain.hold + (1 - chain.hold) * min(1, before * missed_by_scan + rare)
            if survives_a_day**days_drawn * first_tooth / steps > harmless:
                return True
        before, rising = lined_up, lined_up > before
    return False
