"""Whether the total's distribution will be smooth enough to bin by the time it reaches the finish.

`methods` asks this when the exact lattice is costly. Binning misplaces up to half the chance of an
atom, so the answer is no if there may be a large one. There are three main causes:

- One run, which several kinds of day may share, is repeated all the way.
- One kind of day holds all the way, so the total has only that kind's few values.
- Most runs lie near multiples of one spacing, so the totals bunch like the teeth of a comb. The
  characteristic function of a day's run then has a peak near 1 at 2 pi / spacing. That peak, to
  the power of the days, is the share of the comb that survives.
"""

from cmath import exp
from math import pi, sqrt
from operator import mul

from travelrules.odds.chain import Chain, Kind
from travelrules.odds.moments import Moments
from travelrules.odds.tolerance import TOLERANCE

SCAN_STEP = 0.7
"""A frequency, in units of 1 / `Moments.daily_deviation`. A peak reaches about 2 units each way,
so several steps fall on it. Shorter steps would only cost time."""
LOBE_STEPS = round(2 / SCAN_STEP)
FEWEST_DRAWS = 2
"""With fewer fresh draws than this on the way, the chain has not mixed, so it counts as rough."""
RARE = TOLERANCE / 10
"""The scan leaves out runs with less chance than this, and assumes that they fit the comb."""


def is_smooth(
    chain: Chain, distance: int, moments: Moments, harmless_atom: float, cell: float
) -> bool:
    """Whether cells of this size would smear no atom with more chance than `harmless_atom`."""
    if moments.days * (1 - chain.hold) < FEWEST_DRAWS or not cell:
        return False
    held = max(_atom_if_held(kind, chain.hold, distance, cell) for kind in chain.kinds)
    repeated = _atom_if_repeated(chain, distance, moments)
    return max(held, repeated) < harmless_atom and not _has_comb(chain, moments, harmless_atom)


def _atom_if_repeated(chain: Chain, distance: int, moments: Moments) -> float:
    """About the largest chance of making one run every day, in whatever kinds of day."""
    in_kinds: dict[int, list[tuple[float, float]]] = {}
    for kind in chain.kinds:
        for run, chance in kind.runs.items():
            in_kinds.setdefault(run, []).append((kind.fresh_chance, chance))
    largest = 0.0
    for run, chance in moments.fresh_runs.items():
        if run and chance > RARE:
            # A power mean: the more repeats, the more of them fall in the kinds that favour it.
            repeats = distance / run - 1
            power = max(1, repeats)
            held = sum([fresh * p ** (power + 1) for fresh, p in in_kinds.get(run, ())]) / chance
            again = chain.hold * held ** (1 / power) + (1 - chain.hold) * chance
            largest = max(largest, chance * again ** max(0, repeats))
    return largest


def _atom_if_held(kind: Kind, hold: float, distance: int, cell: float) -> float:
    """The largest atom among the paths that have this kind of day all the way."""
    mean = kind.mean_run
    if not mean:
        return 0
    days = max(1, distance / mean)
    stays = (hold + (1 - hold) * kind.fresh_chance) * kind.no_loss_chance
    all_the_way: float = kind.first_day_chance * min(1, stays) ** (days - 1)

    # By the local limit theorem, the chance of the likeliest total falls as 1 / sqrt(days).
    peak = max(kind.runs.values())
    likeliest_total: float = max(peak**days, peak / sqrt(days))
    # If runs vary by much less than a cell, all of their totals act as one atom.
    within_a_cell = cell**2 / (cell**2 + 24 * kind.run_variance)
    return all_the_way * max(likeliest_total, within_a_cell)


def _has_comb(chain: Chain, moments: Moments, harmless_atom: float) -> bool:
    """Scan the characteristic function's modulus for a peak that survives all the days."""
    step = SCAN_STEP / moments.daily_deviation
    runs = {run: chance for run, chance in moments.fresh_runs.items() if chance > RARE}
    # Add to each peak the chance of the omitted runs, and `TOLERANCE` for the parabola's error.
    margin = 1 - sum(runs.values()) + TOLERANCE
    rotations = [exp(1j * step * run) for run in runs]
    terms = [complex(chance) for chance in runs.values()]

    # A tooth holds the chance of one spacing's width at the top of the normal curve. After n steps
    # the spacing is an nth of the first, so the scan ends where even a whole tooth is harmless.
    first_tooth = sqrt(2 * pi) / (step * moments.bulk_deviation * sqrt(moments.days))
    drawn_mean = sum(map(mul, moments.fresh_runs, moments.fresh_runs.values()))
    days_drawn = moments.days * moments.mean / drawn_mean
    left = middle = 0.0
    for steps in range(int(first_tooth / harmless_atom) + 2):
        terms = list(map(mul, terms, rotations))
        right = abs(sum(terms))
        # Where a normal run's modulus has all but gone, a high one means that rare outliers carry
        # the variance. The rest then form a spike far narrower than the cells were sized for.
        if steps == LOBE_STEPS and right**days_drawn > 10 * TOLERANCE:
            return True
        if steps > 1 and left < middle >= right:
            # The true peak lies between steps, at the top of the parabola through these three.
            peak = middle + (right - left) ** 2 / (8 * (2 * middle - left - right))
            # To be safe, a day on which the kind holds is taken to leave the comb whole.
            survives_a_day = chain.hold + (1 - chain.hold) * min(1, peak + margin)
            if survives_a_day**days_drawn * first_tooth / steps > harmless_atom:
                return True
        left, middle = middle, right
    return False
