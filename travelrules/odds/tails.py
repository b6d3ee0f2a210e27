"""The end of a first passage in closed form, where kinds hold so long that a few lag far behind.

- `faded`: the last few are waiting for a spell to end, so they arrive at a geometric rate.
- `coasted`: everyone has a kind that lasts for ever, and goes on at its mean run.
"""

from itertools import accumulate, repeat
from math import ceil, inf, log
from operator import mul

from travelrules.odds import rows
from travelrules.odds.methods import Tail
from travelrules.odds.process import TENTHS
from travelrules.odds.tolerance import HARMLESS_TAIL, NEGLIGIBLE, UNSEEN
from travelrules.odds.walk import Walk

RATE_DAYS = 20
"""The rate at which a tail fades is read over this many days, to even out those that are lost."""


def rest(
    tail: Tail, walk: Walk, arrivals: list[float], under_way: float, last_day: int
) -> list[float]:
    """At dawn, the arrivals still to come by tenths. None are given if it is too soon to tell."""
    most_tenths = (last_day - walk.day) * TENTHS
    if tail.ending == "faded" and walk.day >= tail.day and under_way < HARMLESS_TAIL:
        return _faded(arrivals[-RATE_DAYS * TENTHS :], under_way, most_tenths)
    if tail.ending == "coasted":
        pairs = zip(walk.kinds, walk.by_kind, strict=True)
        settled = sum(row for kind, row in pairs if not kind.losses)
        if rows.total(walk.under_way() - settled) < NEGLIGIBLE:
            return _coasted(walk, most_tenths)
    return []


def days_by_kind(walk: Walk, hold: float, tenths: int) -> list[float]:
    """Among so many tenths after the walk has stopped, until each one's spell ends."""
    days, most = [], min(tenths / TENTHS, 1 / (1 - hold) if hold < 1 else inf)
    for kind, row in zip(walk.kinds, walk.by_kind, strict=True):
        pace = kind.mean_run
        to_go = [(left / pace if pace else inf, p) for left, p in walk.distances_left(row)]
        days.append(0 if kind.losses else sum(min(n, most) * p for n, p in to_go))
    return days


def _faded(recent: list[float], under_way: float, most_tenths: int) -> list[float]:
    kept = (under_way / (under_way + max(sum(recent), NEGLIGIBLE))) ** (1 / len(recent))
    tenths = min(most_tenths, ceil(log(NEGLIGIBLE / 2 / under_way, kept)))
    return list(accumulate(repeat(kept, tenths - 1), mul, initial=under_way * (1 - kept)))


def _coasted(walk: Walk, most_tenths: int) -> list[float]:
    changes = [0.0] * (most_tenths + 1)
    for kind, row in zip(walk.kinds, walk.by_kind, strict=True):
        if pace := kind.mean_run / TENTHS:
            # A cell's chance arrives evenly over the time that it takes to cross the cell.
            crossing = max(1, round(walk.cell / pace))
            for left, chance in walk.distances_left(row):
                start = max(0, round(left / pace - crossing / 2))
                changes[min(start, most_tenths)] += chance / crossing
                changes[min(start + crossing, most_tenths)] -= chance / crossing
    # Adding and taking away leaves a trace of rounding error, which is no arrival.
    return [each if each > UNSEEN else 0 for each in accumulate(changes[:-1])]
