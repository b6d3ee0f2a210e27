"""The first-passage time: when the total run first reaches a distance.

`methods` picks a lattice. A `Walk` then carries the distribution of the distance left from dawn to
dawn, with the finish as an absorbing barrier, and a `FinishLine` reads off what each day absorbs.
That goes on until the chance of being still under way is negligible, or the last day is reached.
"""

from fractions import Fraction
from operator import add
from typing import NamedTuple

from travelrules.odds import occupancy, rows
from travelrules.odds.atoms import Atoms
from travelrules.odds.chain import Chain, chain_of
from travelrules.odds.distribution import Distribution
from travelrules.odds.finish_line import FinishLine
from travelrules.odds.methods import (
    Method,
    Tail,
    branches_of,
    choose_method,
    choose_tail,
    is_worth_a_leap,
    tries_spectral,
)
from travelrules.odds.moments import Moments, is_out_of_reach, moments_of
from travelrules.odds.process import TENTHS, Process
from travelrules.odds.slow import Slow, as_part
from travelrules.odds.spectral import time_by_inversion
from travelrules.odds.tolerance import NEGLIGIBLE
from travelrules.odds.uses import Use, use_for
from travelrules.odds.walk import Walk

BRANCH_WORK = 200_000
"""What it costs to set a walk up and to pass its time on, for each kind."""
REST_WORK = 15_000_000
"""About what it costs to coast or stride to the end."""
LOOK_EVERY = 8
"""Days between the times that `tails` looks at a walk. A look costs a few days' work."""
LOOK_GROWTH = 1 / 8
"""Later on, looks are this share of the days so far apart."""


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
    """In tenths of a day, rounded up. A tie arrives, and that day counts only in part."""
    days_in_state = [0.0] * len(process.states)
    if distance <= 0:
        return FirstPassage(Distribution.certain(0), tuple(days_in_state))
    whole_chain = chain_of(process, distance)
    length = int(distance / whole_chain.unit)

    use = use_for(whole_chain, length, last_day, use)
    branches = branches_of(whole_chain, use)
    times, all_work = [], 0.0
    for index, (chance, chain) in enumerate(branches):
        solving = _solve(chain, length, last_day, chance, use)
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
    tail = choose_tail(method, moments, chance, use)
    return (yield from _walk(method, tail, moments, last_day))


def _walk(method: Method, tail: Tail | None, moments: Moments, last_day: int) -> Slow[_Solved]:
    name, chain, lattice, _ = method
    walk, finish_line = Walk(chain, lattice), FinishLine(chain, lattice)
    atoms = Atoms(method, moments.days)
    (atoms if name == "rough" else walk).start()

    arrivals: list[float] = []
    under_way, may_leap = 1.0, is_worth_a_leap(moments)
    rest, next_look = None, LOOK_EVERY
    while walk.day < last_day and under_way > NEGLIGIBLE / 2:
        if tail and walk.day >= next_look:
            # Only a long hold has a tail, and other answers start sooner without this.
            from travelrules.odds import tails

            next_look = walk.day + max(LOOK_EVERY, int(LOOK_GROWTH * walk.day))
            if tails.may_widen(walk, atoms, tail):
                walk = walk.rebinned(tail.lattice)
                finish_line = FinishLine(chain, tail.lattice)
            if rest := tails.rest_of(walk, atoms, tail, last_day):
                break
        if not atoms.is_empty:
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

    late = rows.total(walk.under_way()) + atoms.chance_under_way()
    days_by_kind = list(map(add, walk.days_by_kind(), atoms.days_by_kind))
    if rest:
        to_come = rest.arrivals()
        arrivals += to_come
        late -= sum(to_come)
        days_by_kind = list(map(add, days_by_kind, rest.days_by_kind))
    # Rounding loses or gains a hair, which must not read as a chance of never arriving.
    whole = sum(arrivals) + (late if late > NEGLIGIBLE or walk.day == last_day else 0)
    tenths = Distribution(1, [chance / whole for chance in arrivals])
    return tenths, chain.by_state(days_by_kind), walk.work + atoms.work + (REST_WORK if rest else 0)
