"""A leg's first days, followed by their exact totals.

A grid that does not fit the runs would split a tie between two cells. That matters most on a
short trip, when a few totals hold most of the chance, and those are cheap to list one by one.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from travelrules.journeys.spread import Spread
from travelrules.journeys.track import TENTHS, Track

MOST_SUMS = 60_000
UNNOTICED = 1e-11

Totals = dict[int, float]


class Opening(NamedTuple):
    arrivals: list[float]
    dawns: list[list[float]]
    """The chance of being under way in each weather at each dawn, the last one included."""
    spread: Spread


def opening_days(track: Track, shares: Sequence[float], hold: float) -> Opening:
    rows: list[Totals] = [{0: share} for share in shares]
    arrivals: list[float] = []
    dawns = [list(shares)]
    sums = 0
    while track.exact_runs and any(rows):
        sums += len(rows) * 10 + sum(
            len(row) * (len(runs) + 1) for row, runs in zip(rows, track.exact_runs, strict=True)
        )
        if sums > MOST_SUMS:
            break
        today = [0.0] * TENTHS
        moved: list[Totals] = [defaultdict(float) for _ in rows]
        for row, runs, after in zip(rows, track.exact_runs, moved, strict=True):
            for total, share in row.items():
                left = track.length - total
                for run, chance in runs:
                    if run >= left:
                        today[(left * TENTHS - 1) // run] += share * chance
                    else:
                        after[total + run] += share * chance
        arrivals += today
        rows = _mixed(moved, shares, hold)
        dawns.append([sum(row.values()) for row in rows])
    return Opening(arrivals, dawns, _on_the_grid(rows, track, len(dawns) - 1))


def _mixed(rows: list[Totals], shares: Sequence[float], hold: float) -> list[Totals]:
    every: Totals = defaultdict(float)
    for row in rows:
        for total, chance in row.items():
            every[total] += chance
    likely = [(total, chance) for total, chance in every.items() if chance > UNNOTICED]
    return [
        {total: hold * row.get(total, 0) + (1 - hold) * share * chance for total, chance in likely}
        for row, share in zip(rows, shares, strict=True)
    ]


def _on_the_grid(rows: list[Totals], track: Track, days: int) -> Spread:
    last = track.finish_after(days)[0] - 1
    origin = days * track.stride
    cells = [(total - origin) // track.cell for total in rows[0]] or [last]
    first = min(cells)
    grid = [[0.0] * (min(max(cells) + 1, last) - first + 1) for _ in rows]
    for row, chances in zip(rows, grid, strict=True):
        for total, chance in row.items():
            cell, rest = divmod(total - origin, track.cell)
            chances[cell - first] += chance * (1 - rest / track.cell)
            chances[min(cell + 1, last) - first] += chance * (rest / track.cell)
    return Spread.of(*grid, first=first)
