"""How long it takes to cover a distance, by the cheapest method that is accurate enough."""

from fractions import Fraction
from math import sqrt
from typing import NamedTuple

from travelrules.odds import drift, waves
from travelrules.odds.chain import Chain, chain_of, with_fewer_kinds
from travelrules.odds.distribution import Distribution
from travelrules.odds.follow import Followed, follow, follow_with_lumps
from travelrules.odds.grid import BlurredGrid, ExactGrid, distance_without_ties
from travelrules.odds.lumps import Lumps
from travelrules.odds.pace import Pace, is_out_of_reach, pace_of, work_on
from travelrules.odds.process import Process
from travelrules.odds.roughness import is_smooth
from travelrules.odds.slow import Slow, as_part

FEW_PARTS = 4
HARMLESS = 0.004
"""The most chance in one lump that may be blurred. Half of it can be misplaced."""

COARSE_CELLS = 4
"""To the grain of a day's run, where the chances are smooth."""
FINE_CELLS = 25
"""The same, where they are rough."""
MOST_CELLS = 100_000

LITTLE_WORK = 300_000
"""Less than it costs to look for a better method."""
LUMPS_WORK = 10_000_000
"""About what it costs to follow lumps."""
WAVES_DAYS = 70
"""From this length, waves are quicker than a coarse grid."""


class Passage(NamedTuple):
    tenths: Distribution
    days_in_state: tuple[float, ...]
    """The expected number of days on which an outcome is drawn in each state."""


def fineness(parts: int) -> int:
    """How many times finer to work on each of so many times that will be added together."""
    return 1 if parts <= FEW_PARTS else 3


def time_to_cover(
    distance: Fraction, process: Process, *, last_day: int, parts: int = 1
) -> Slow[Passage]:
    """In tenths of a day, rounded up. A tie arrives, and a last day counts in proportion."""
    days_in_state = [0.0] * len(process.states)
    if distance <= 0:
        return Passage(Distribution.certain(0), tuple(days_in_state))
    whole_chain = chain_of(process, distance)
    length = int(distance / whole_chain.unit)

    branches = whole_chain.branches()
    finer = fineness(parts)
    times = []
    for index, (chance, chain) in enumerate(branches):
        harmless = HARMLESS / finer / sqrt(chance)
        work = _by_the_best_method(chain, length, last_day, finer, harmless)
        followed = yield from as_part(work, index, len(branches))
        times.append((chance, followed.tenths))
        for state, days in followed.days_by_state.items():
            days_in_state[state] += chance * days
    return Passage(Distribution.mixed(times), tuple(days_in_state))


def _by_the_best_method(
    chain: Chain, length: int, last_day: int, finer: int, harmless: float
) -> Slow[Followed]:
    pace = pace_of(chain, length, last_day)
    if is_out_of_reach(chain, length, pace, last_day):
        return Followed(Distribution.never(), chain.by_state(drift.days_by_kind(chain, last_day)))

    exact = ExactGrid.fitting(chain, length)
    exact_work = work_on(chain, pace, exact.cell)
    if exact_work < LITTLE_WORK:
        return (yield from follow(chain, exact, pace, last_day))

    coarse_cell = pace.grain / (COARSE_CELLS * finer)
    if is_smooth(chain, length, pace, harmless, coarse_cell):
        return (yield from _smoothly(chain, length, coarse_cell, pace, last_day))

    fine_cell = max(pace.grain / FINE_CELLS, pace.window / MOST_CELLS)
    if exact_work < LUMPS_WORK + 3 * work_on(chain, pace, fine_cell):
        return (yield from follow(chain, exact, pace, last_day))
    fine = BlurredGrid.fitting(pace.likeliest_run, length, fine_cell)
    lumps = Lumps(chain, length, fine_cell / 2, harmless)
    return (yield from follow_with_lumps(chain, fine, lumps, pace, last_day))


def _smoothly(chain: Chain, length: int, cell: float, pace: Pace, last_day: int) -> Slow[Followed]:
    grid = BlurredGrid.centred(distance_without_ties(length, pace.fresh_runs), cell)
    if pace.days > WAVES_DAYS:
        tenths = yield from waves.time_by_waves(chain, grid.distance, pace, last_day)
        if tenths is not None:
            return Followed(tenths, chain.by_state(waves.days_by_kind(chain, tenths, last_day)))
    # Blurring widens the chances a little, and merging narrows them by as much.
    merged = with_fewer_kinds(chain, grid.variance_added(pace.fresh_runs), pace.echoes)
    return (yield from follow(merged, grid, pace, last_day))
