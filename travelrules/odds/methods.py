"""Chooses the lattice (the grid of distances) for a `Walk`, trading speed against accuracy.

`choose_method` takes the first of these that applies:

1. `exact`, if a walk on the exact lattice is little work, so that approximating gains nothing.
2. `smooth`, a coarse binned lattice, if `_is_smooth` finds that binning would smear no large atom.
3. `exact` again, unless it costs much more than the next.
4. `fine`, a fine binned lattice, beside which a first passage follows its `atoms`.

Accuracy is promised only within `PROMISED_DAYS` and `PROMISED_HOLD`. Beyond them, only `exact` and
`smooth` are trusted, and a method that would cost too much is replaced by `capped`: a binned
lattice with as many cells as can be afforded.

Work is counted in operations on one cell of a packed row, each about two nanoseconds in CPython.
"""

from cmath import exp
from math import inf, pi, sqrt
from operator import mul
from typing import Literal, NamedTuple

from travelrules.odds.lattice import BinnedLattice, ExactLattice, Lattice, continuity_corrected
from travelrules.odds.moments import Moments
from travelrules.odds.process import Chain, Kind
from travelrules.odds.rows import MOST_CELLS, MOST_WORK
from travelrules.odds.tolerance import (
    BINNING_VARIANCE,
    HARMLESS_ATOM,
    MOST_PARTS,
    NEGLIGIBLE,
    PROMISED_DAYS,
    PROMISED_HOLD,
    TOLERANCE,
)

Use = Literal["alone", "summed"]
"""Whether a travel time's distribution is used alone or in a small sum, or is summed with many."""
FEW_PARTS = 4
"""The most times in a sum that are each treated as alone. Their worst errors seldom coincide."""
WORK_BY_USE: dict[Use, float] = {"alone": MOST_WORK, "summed": MOST_WORK / 32}
"""The work that one walk aims to stay under."""

COARSE_CELL = sqrt(6 * BINNING_VARIANCE)
"""The coarse cell, in `Moments.bulk_deviation`s. Binning adds a variance of about cell² / 6."""
FINE_CELL = COARSE_CELL / 6
"""The fine cell, in `Moments.daily_deviation`s. The 6 trades time for error, and was measured."""
FEW_DAYS = 6
"""The days under which the coarse cell narrows. It trades time for error, and was measured."""
MOST_MEAN_DAYS = 1.25 * PROMISED_DAYS
"""The longest mean time that is treated as promised. A skewed time's mean is above its median."""
MOST_SHARPNESS = 2
"""The most `_sharpness` that a smooth total has. It was measured."""
SHARPNESS_FREQUENCIES = [1.5 * step for step in range(1, 13)]
"""The frequencies over which `_sharpness` integrates, times the total's standard deviation."""
FEWEST_CELLS = 32
"""The fewest cells in a capped lattice. Fewer would hardly be quicker."""
CHOOSING_WORK = 300_000
"""The approximate cost of testing for smoothness and setting up a binned lattice."""
ATOMS_WORK = 5_000_000
"""The approximate cost of following atoms."""
EXACT_PREMIUM = 3
"""The exact lattice is worth this many times the work of the fine one."""

SCAN_STEP = 0.7
"""The step between the frequencies that `_has_comb` tries, times `Moments.daily_deviation`. A peak
is about 4 wide on this scale, so several steps fall on it."""
FEWEST_DRAWS = 2
"""The fewest fresh draws in a passage for the chain to have mixed, as a smooth one must."""
RARE = TOLERANCE / 10
"""The chance under which `_has_comb` leaves a run out, and assumes that it fits the comb."""


class Method(NamedTuple):
    """A lattice to walk on, and the name of the reason for choosing it."""

    name: Literal["exact", "smooth", "fine", "capped"]
    lattice: Lattice
    harmless_atom: float = 0
    """For `fine`, the largest atom that the lattice may be trusted with."""
    is_rough: bool = False
    """Whether the error may be more than the tolerance."""
    negligible: float = NEGLIGIBLE
    """The chance of being still under way that a walk need not follow."""


def use_in_sum(parts: int) -> Use:
    """Return the use of each time in a sum of so many random times."""
    return "summed" if parts > FEW_PARTS else "alone"


def choose_method(
    chain: Chain, distance: int, moments: Moments, use: Use = "alone", resolution: float = inf
) -> Method:
    """Choose the lattice for totals near `distance`.

    A caller that reads distances, not times, gives the most by which one may be off: `resolution`.
    """
    # A walk on cells of any size costs this, divided by that size.
    work_times_cell = moments.days_followed * chain.passes * moments.window
    method = _accurate_method(chain, distance, moments, use, resolution, work_times_cell)
    if chain.hold <= PROMISED_HOLD and moments.days < MOST_MEAN_DAYS:
        return method
    affordable = min(work_times_cell / WORK_BY_USE[use], distance / FEWEST_CELLS)
    # Atoms in a state that holds for years would be followed for years, in each part of a sum.
    if method.lattice.cell < affordable or (method.name == "fine" and use == "summed"):
        lattice = BinnedLattice.centred(distance, affordable).keeping_mean(moments.fresh_runs)
        return Method("capped", lattice, is_rough=True)
    return method._replace(is_rough=method.name == "fine")


def _accurate_method(
    chain: Chain,
    distance: int,
    moments: Moments,
    use: Use,
    resolution: float,
    work_times_cell: float,
) -> Method:
    """Choose among the four methods that keep to the tolerance."""
    exact = ExactLattice.fitting(chain, distance)
    exact_work = work_times_cell / exact.cell
    if exact_work < CHOOSING_WORK:
        return Method("exact", exact)

    # The errors of a sum's parts are taken to add in quadrature.
    harmless_atom = HARMLESS_ATOM / sqrt(MOST_PARTS / FEW_PARTS if use == "summed" else 1)
    if resolution < inf and moments.spread:
        # Half of an atom p moves a quantile by about 2p deviations: the median 1.3p, a decile 2.9p.
        harmless_atom = resolution / moments.spread / 2

    widest = min(resolution, COARSE_CELL * moments.bulk_deviation)
    coarse = widest * min(1, moments.days / FEW_DAYS) ** 0.25
    if _is_smooth(chain, distance, moments, harmless_atom, coarse):
        runs = moments.fresh_runs
        lattice = BinnedLattice.centred(continuity_corrected(distance, runs), coarse)
        if use == "summed":
            # One time is read by its median, but in a sum it is errors in the mean that add up.
            return Method("smooth", lattice.keeping_mean(runs))
        # A few parts can each ignore more of their tails, which are most of the days walked.
        return Method("smooth", lattice, negligible=NEGLIGIBLE * MOST_PARTS / FEW_PARTS)

    # The fine cell is widened, as far as a coarse one, to bound the work.
    widened = min(widest, EXACT_PREMIUM * work_times_cell / WORK_BY_USE[use])
    fine = min(resolution / sqrt(moments.days), FINE_CELL * moments.daily_deviation)
    # Past that, it is widened only to keep within the limits on time and memory.
    fine = max(fine, widened, work_times_cell / MOST_WORK, moments.window / MOST_CELLS)
    if exact_work < ATOMS_WORK + min(MOST_WORK, EXACT_PREMIUM * work_times_cell / fine):
        return Method("exact", exact)
    lattice = BinnedLattice.fitting(moments.likeliest_run, distance, fine)
    return Method("fine", lattice, harmless_atom)


def _is_smooth(
    chain: Chain, distance: int, moments: Moments, harmless_atom: float, cell: float
) -> bool:
    """Test whether cells of this size would smear no atom over `harmless_atom`, nor any peak.

    A large atom at the finish has three main causes: one run repeated all the way, one kind of day
    held all the way, or totals that bunch like the teeth of a comb.
    """
    if moments.days * (1 - chain.hold) < FEWEST_DRAWS or not cell:
        return False
    held = max(_atom_if_held(kind, chain.hold, distance, cell) for kind in chain.kinds)
    if max(held, _atom_if_repeated(chain, distance, moments)) >= harmless_atom:
        return False
    is_sharp = _sharpness(chain, moments) > MOST_SHARPNESS
    return not is_sharp and not _has_comb(chain, moments, harmless_atom)


def _atom_if_repeated(chain: Chain, distance: int, moments: Moments) -> float:
    """Estimate the largest chance of making one run every day, in whatever kinds of day."""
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
    """Estimate the largest atom among the paths that have this kind of day all the way."""
    mean = sum(map(mul, kind.runs, kind.runs.values()))
    if not mean:
        return 0
    days = max(1, distance / mean)
    stays = (hold + (1 - hold) * kind.fresh_chance) * kind.no_loss_chance
    all_the_way: float = kind.first_day_chance * min(1, stays) ** (days - 1)

    # By the local limit theorem, the chance of the likeliest total falls as 1 / sqrt(days).
    peak = max(kind.runs.values())
    likeliest_total: float = max(peak**days, peak / sqrt(days))
    # If runs vary by much less than a cell, all of their totals act as one atom.
    variance = sum([(run - mean) ** 2 * chance for run, chance in kind.runs.items()])
    within_a_cell = cell**2 / (cell**2 + 24 * variance)
    return all_the_way * max(likeliest_total, within_a_cell)


def _has_comb(chain: Chain, moments: Moments, harmless_atom: float) -> bool:
    """Test whether most runs lie so near multiples of one spacing that the totals bunch.

    The characteristic function of a day's run then has a peak near 1 at 2 pi / spacing. That peak,
    to the power of the days, is the share of the comb that survives, so this scans for one.
    """
    step = SCAN_STEP / moments.daily_deviation
    runs = {run: chance for run, chance in moments.fresh_runs.items() if chance > RARE}
    # Add to each peak the chance of the omitted runs, and `TOLERANCE` for the parabola's error.
    margin = 1 - sum(runs.values()) + TOLERANCE
    rotations = [exp(1j * step * run) for run in runs]
    terms = [complex(chance) for chance in runs.values()]

    # A tooth holds the chance of one spacing's width at the top of the normal curve. After n steps
    # the spacing is an nth of the first, so the scan ends where even a whole tooth is harmless.
    first_tooth = sqrt(2 * pi) / (step * moments.bulk_deviation * sqrt(moments.days))
    days_drawn = moments.days * moments.mean / moments.fresh_mean
    left = middle = 0.0
    for steps in range(int(first_tooth / harmless_atom) + 2):
        terms = list(map(mul, terms, rotations))
        right = abs(sum(terms))
        if steps > 1 and left < middle >= right:
            # The true peak lies between steps, at the top of the parabola through these three.
            peak = middle + (right - left) ** 2 / (8 * (2 * middle - left - right))
            # To be safe, a day on which the kind holds is taken to leave the comb whole.
            survives_a_day = chain.hold + (1 - chain.hold) * min(1, peak + margin)
            if survives_a_day**days_drawn * first_tooth / steps > harmless_atom:
                return True
        left, middle = middle, right
    return False


def _sharpness(chain: Chain, moments: Moments) -> float:
    """Estimate how many times more a total suffers from added variance than a normal one would.

    Where rare spells carry most of the variance, the usual totals form a much narrower peak. The
    error is bounded by the integral of w |f(w)|, where f is the total's characteristic function.
    """
    hold, spread = chain.hold, moments.bulk_deviation * sqrt(moments.days)
    mean = moments.fresh_mean
    integral = 0.0
    for frequency in SHARPNESS_FREQUENCIES:
        turn, spell = 1j * frequency / spread, 0j
        for kind in chain.kinds:
            moved = sum([chance * exp(turn * run) for run, chance in kind.runs.items()])
            day = (moved + 1 - kind.no_loss_chance) * exp(-turn * mean)
            # A spell is a geometric number of such days.
            spell += kind.fresh_chance * (1 - hold) * day / (1 - hold * day)
        modulus = abs(spell) ** (moments.days * (1 - hold))
        integral += frequency * modulus * SHARPNESS_FREQUENCIES[0]
        if modulus < TOLERANCE:
            break
    return integral
