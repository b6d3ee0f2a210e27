"""The one chooser of methods for `first_passage` and `distance`. It takes the first that applies:

1. `exact`: if a walk on the exact lattice is little work, nothing is gained by approximating.
2. `smooth`: if `smoothness` finds no atom or comb that matters, binning does no harm and a coarse
   lattice will do. A long first passage tries `spectral` before it is walked.
3. `exact` again, unless it costs much more than the last resort.
4. `rough`: a fine binned lattice. A first passage follows `atoms` beside it. Its cells are
   widened to fit `MOST_WORK` and `MOST_CELLS`, and then the error has no bound.

If kinds hold for weeks, a first passage's walk also gets a `Tail`, which lets `tails` end it early.
That, or a `leap`, makes even an `exact` walk approximate.

Work is counted in operations on one cell of a packed row, each about two nanoseconds in CPython.
"""

from math import inf, sqrt
from typing import Literal, NamedTuple

from travelrules.odds.chain import Chain, with_fewer_kinds
from travelrules.odds.lattice import BinnedLattice, ExactLattice, Lattice, continuity_corrected
from travelrules.odds.leap import SHORTEST_LEAP
from travelrules.odds.moments import Moments
from travelrules.odds.rows import MOST_CELLS, MOST_WORK
from travelrules.odds.smoothness import is_smooth
from travelrules.odds.tolerance import (
    BINNING_VARIANCE,
    HARMLESS_ATOM,
    HARMLESS_STRIDE,
    MOST_PARTS,
    TOLERANCE,
)
from travelrules.odds.uses import AMONG_MANY, FEW_PARTS, WORK_SHARES, Use

COARSE_CELL = sqrt(6 * BINNING_VARIANCE)
"""In units of `Moments.bulk_deviation`. Binning adds a variance of about a sixth of cell²."""
FINE_CELL = COARSE_CELL / 6
"""In units of `Moments.daily_deviation`. Dividing by 6 trades time for error, and was measured."""
SPECTRAL_DAYS = 25
"""Below this, `spectral` seldom passes its own checks, and trying it wastes time."""
DAYS_PER_PART = 6
"""The coarse cell narrows for a time under this many days, or `MOST_PARTS` times as many if summed.
It trades time for error, and was measured."""
CHOOSING_WORK = 300_000
"""About what it costs to test for smoothness and set up a binned lattice."""
ATOMS_WORK = 5_000_000
"""About what it costs to follow atoms."""
EXACT_PREMIUM = 3
"""The exact lattice is worth this many times the work of the fine one."""
JOINED_BELOW = 5 * TOLERANCE
"""Branches less likely than this share one walk, which then coasts: see `tails`."""
BLURRED_LEEWAY = 3
"""The tail of a `blurred` time may err this many times as much. It was measured."""
TAIL_CELLS = 48
"""The fewest that a tail has in the whole distance: fewer would hardly be quicker. Strides also
ignore how runs vary within a kind, which moves a total by about one of these."""


def branches_of(chain: Chain, use: Use) -> list[tuple[float, Chain]]:
    """For a first passage. Coasting keeps each branch's mean, and a long sum needs no more."""
    return chain.branches(joined_below=1 if use in AMONG_MANY else JOINED_BELOW)


class Method(NamedTuple):
    name: Literal["exact", "smooth", "rough"]
    chain: Chain
    """The one to walk, which may have fewer kinds than the one given."""
    lattice: Lattice
    harmless_atom: float = 0
    """If `rough`, the most chance in one atom that the lattice may be trusted with."""


def choose_method(
    chain: Chain,
    distance: int,
    moments: Moments,
    branch_chance: float,
    use: Use = "alone",
    resolution: float = inf,
) -> Method:
    """For totals near `distance`.

    A caller that reads distances, not times, gives the most by which one may be off: `resolution`.
    """
    daily_work, days_walked = moments.window * chain.passes, _days_walked(chain, moments)
    work_times_cell = days_walked * daily_work
    exact = ExactLattice.fitting(chain, distance)
    # An exact walk has no `atoms`, so a drifter's peak would put off its tail. Count every day.
    has_drifters = any(chain.slow_runs.values())
    exact_work = (moments.days_followed if has_drifters else days_walked) * daily_work / exact.cell
    if exact_work < CHOOSING_WORK:
        return Method("exact", chain, exact)

    harmless_atom = _harmless_atom(chain, branch_chance, use)
    if resolution < inf and moments.spread:
        # Half of an atom p moves a quantile by about 2p deviations: the median 1.3p, a decile 2.9p.
        harmless_atom = resolution / moments.spread / 2

    # Binning biases each part's mean by about cell². Biases add up in proportion to the parts,
    # while the spread that hides them grows only as the square root of parts times days.
    parts = MOST_PARTS if use in AMONG_MANY else 1
    widest = min(resolution, COARSE_CELL * moments.bulk_deviation)
    coarse = widest * min(1, moments.days / (DAYS_PER_PART * parts)) ** 0.25
    if is_smooth(chain, distance, moments, harmless_atom, coarse):
        # A walk of years may add twice the variance, to keep nearer to the limit on work.
        coarse = min(max(coarse, work_times_cell / MOST_WORK), sqrt(2) * coarse)
        lattice = BinnedLattice.centred(continuity_corrected(distance, moments.fresh_runs), coarse)
        # Binning adds variance and merging kinds removes it, so the two are made to cancel.
        spare = lattice.variance_added(moments.fresh_runs)
        return Method("smooth", with_fewer_kinds(chain, spare, moments.autocorrelation), lattice)

    # The fine cell is widened, as far as a coarse one, to bound the work and where a sum will
    # smooth the detail away.
    affordable = EXACT_PREMIUM * work_times_cell / (MOST_WORK * WORK_SHARES[use] * branch_chance)
    hidden = TOLERANCE * moments.spread if use in ("smoothed", "blurred") else 0
    widened = min(widest, max(affordable, hidden))
    fine = min(resolution / sqrt(moments.days), FINE_CELL * moments.daily_deviation)
    # Past that, it is widened only to keep within the limits on time and memory.
    most_work = MOST_WORK * sqrt(branch_chance)
    fine = max(fine, widened, work_times_cell / most_work, moments.window / MOST_CELLS)
    if exact_work < ATOMS_WORK + min(most_work, EXACT_PREMIUM * work_times_cell / fine):
        return Method("exact", chain, exact)
    lattice = BinnedLattice.fitting(moments.likeliest_run, distance, fine)
    return Method("rough", chain, lattice, harmless_atom)


def _days_walked(chain: Chain, moments: Moments) -> float:
    """Those that are neither leapt nor left to a tail."""
    if len(chain.kinds) == 1 and not chain.longest_loss and moments.days > 2 * SHORTEST_LEAP:
        return min(
            moments.days_followed, 2 * (moments.days_followed - moments.days + SHORTEST_LEAP)
        )
    if chain.holds_long:
        return min(moments.days_followed, moments.days + chain.longest_loss + SHORTEST_LEAP)
    return moments.days_followed


def _harmless_atom(chain: Chain, branch_chance: float, use: Use) -> float:
    """Errors are taken to add in quadrature, over branches and over the parts of a sum."""
    if use == "blurred":
        return 1
    # A long hold spreads each part of a sum so widely that it dilutes the others' errors.
    adds_up = use == "summed" and not chain.holds_long and branch_chance == 1
    return HARMLESS_ATOM / sqrt(MOST_PARTS / FEW_PARTS if adds_up else branch_chance)


def tries_spectral(method: Method, moments: Moments) -> bool:
    return method.name == "smooth" and moments.days > SPECTRAL_DAYS


def is_worth_a_leap(moments: Moments) -> bool:
    return moments.days_followed > 2 * SHORTEST_LEAP


class Tail(NamedTuple):
    """The terms on which `tails` may end a walk. Chances are within the walk's own branch."""

    may_coast: bool
    lattice: BinnedLattice
    """For stragglers. It has at least `TAIL_CELLS`, so it can be finer than an exact one."""
    harmless_peak: float
    """The highest peak that may be blurred by moving to that lattice."""
    harmless_stride: float
    """The most chance that a spell ends in one stride, or that strides may misplace otherwise."""


def choose_tail(method: Method, moments: Moments, branch_chance: float, use: Use) -> Tail | None:
    chain, lattice = method.chain, method.lattice
    if not chain.holds_long:
        return None
    # A branch with one absorbing kind may be likely, so it leaps instead, which is more exact.
    may_coast = chain.hold == 1 and sum(not kind.losses for kind in chain.kinds) > 1
    # Half a coarse cell, since the biases of a sum's tails add up.
    wide = max(lattice.cell, COARSE_CELL * moments.bulk_deviation / 2)
    leeway = (BLURRED_LEEWAY if use == "blurred" else 1) / sqrt(branch_chance)
    return Tail(
        may_coast,
        BinnedLattice(lattice.distance, min(wide, lattice.distance / TAIL_CELLS)),
        HARMLESS_ATOM * leeway,
        HARMLESS_STRIDE * leeway,
    )
