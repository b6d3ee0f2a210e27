"""The first-passage time: when the total run first reaches a distance.

`methods` picks a lattice. A `Walk` then carries the distribution of the distance left from dawn to
dawn, with the finish as an absorbing barrier, and a `FinishLine` reads off what each day absorbs.
That goes on until the chance of being still under way is negligible, or the last day is reached.
"""

from fractions import Fraction
from operator import add
from typing import NamedTuple

from travelrules.odds import occupancy, rows, tails
from travelrules.odds.atoms import Atoms
from travelrules.odds.chain import Chain, chain_of
from travelrules.odds.distribution import Distribution
from travelrules.odds.finish_line import FinishLine
from travelrules.odds.lattice import BinnedLattice
from travelrules.odds.methods import (
    JOINED_BELOW,
    Method,
    Tail,
    Use,
    choose_method,
    choose_tail,
    is_worth_a_leap,
    tries_spectral,
    use_until,
)
from travelrules.odds.moments import Moments, is_out_of_reach, moments_of
from travelrules.odds.process import TENTHS, Process
from travelrules.odds.slow import Slow, as_part
from travelrules.odds.spectral import time_by_inversion
from travelrules.odds.tolerance import NEGLIGIBLE
from travelrules.odds.walk import TRIM_EVERY, Walk

BRANCH_WORK = 200_000
"""What it costs to set a walk up and to pass its time on, for each kind."""


class FirstPassage(NamedTuple):
    tenths: Distribution
    days_in_state: tuple[float, ...]
    """The expected number of days on which an increment is drawn in each state."""
    work: float = 0
    """Operations on cells, the same on every machine. Leaps and `spectral` count for nothing."""


_Solved = tuple[Distribution, dict[int, float], float]
"""A `FirstPassage` for one branch, whose days are listed only for the states that it has."""


def time_to_cover(
    distance: Fraction, process: Process, *, last_day: int, use: Use = "alone"
) -> Slow[FirstPassage]:
    """In tenths of a day, rounded up. A tie arrives, and a last day counts in proportion."""
    days_in_state = [0.0] * len(process.states)
    if distance <= 0:
        return FirstPassage(Distribution.certain(0), tuple(days_in_state))
    whole_chain = chain_of(process, distance)
    length = int(distance / whole_chain.unit)

    branches = whole_chain.branches(JOINED_BELOW)
    times, all_work = [], 0.0
    for index, (chance, chain) in enumerate(branches):
        solving = _solve(chain, length, last_day, chance, use_until(last_day, use, chain))
        tenths, days_by_state, work = yield from as_part(solving, index, len(branches))
        times.append((chance, tenths))
        all_work += work + BRANCH_WORK * len(chain.kinds)
        for state, days in days_by_state.items():
            days_in_state[state] += chance * days
    return FirstPassage(Distribution.mixed(times), tuple(days_in_state), all_work)


def _solve(chain: Chain, length: int, last_day: int, chance: float, use: Use) -> Slow[_Solved]:
    moments = moments_of(chain, length, last_day)
    if is_out_of_reach(chain, length, moments, last_day):
        return Distribution.never(), chain.by_state(occupancy.days_by_kind(chain, last_day)), 0

    method = choose_method(chain, length, moments, chance, use)
    if tries_spectral(method, moments):
        distance = method.lattice.distance
        if tenths := time_by_inversion(chain, distance, moments, last_day):
            yield 1
            days_by_kind = occupancy.days_until(chain, distance, tenths, last_day)
            return tenths, chain.by_state(days_by_kind), 0
    tail = choose_tail(method, length, use)
    return (yield from _walk(method, tail, moments, last_day))


def _walk(method: Method, tail: Tail | None, moments: Moments, last_day: int) -> Slow[_Solved]:
    name, chain, lattice, harmless_atom = method
    walk, finish_line, atoms = Walk(chain, lattice), FinishLine(chain, lattice), None
    if name == "rough":
        atoms = Atoms(chain, int(lattice.distance), lattice.cell, harmless_atom)
    else:
        walk.start()

    arrivals: list[float] = []
    to_come: list[float] = []
    under_way, may_leap = 1.0, is_worth_a_leap(moments)
    while walk.day < last_day and under_way > NEGLIGIBLE / 2:
        if tail and walk.day % TRIM_EVERY == 0:
            if atoms and not atoms.is_empty:
                if walk.day >= tail.day:
                    atoms.release_all()
            elif walk.day >= tail.day and walk.cell < tail.cell:
                coarse = BinnedLattice(lattice.distance, tail.cell)
                walk, finish_line = walk.rebinned(chain, coarse), FinishLine(chain, coarse)
            elif to_come := tails.rest(tail, walk, arrivals, under_way, last_day):
                arrivals += to_come
                break
        if atoms and not atoms.is_empty:
            today = list(map(add, finish_line.arrivals(walk), atoms.run()))
            walk.run()
            walk.add(atoms.release())
            atoms.draw()
        elif walk.is_empty:
            break
        elif may_leap and walk.can_leap:
            walk.leap(last_day)
            arrivals += [0.0] * (walk.day * TENTHS - len(arrivals))
            may_leap = False
            continue
        else:
            today = finish_line.arrivals(walk)
            walk.run()
        walk.draw()
        arrivals += today
        under_way -= sum(today)
        # The estimate may be short, and progress must stay under 1.
        yield walk.day / max(moments.days_followed, walk.day + 10)

    late, days_by_kind = rows.total(walk.under_way()), walk.days_by_kind()
    if atoms:
        late += atoms.chance_under_way()
        days_by_kind = list(map(add, days_by_kind, atoms.days_by_kind))
    if to_come:
        late = max(0, under_way - sum(to_come))
        days_to_come = tails.days_by_kind(walk, chain.hold, len(to_come))
        days_by_kind = list(map(add, days_by_kind, days_to_come))
    # Rounding loses or gains a hair, which must not read as a chance of never arriving.
    whole = sum(arrivals) + (late if len(arrivals) == last_day * TENTHS else 0)
    tenths = Distribution(1, [chance / whole for chance in arrivals])
    return tenths, chain.by_state(days_by_kind), walk.work + (atoms.work if atoms else 0)
