"""Chances, worked out without sampling. This package knows runs, states and a finish line.

Say each day's run is 10 or 20, at even odds, and the distance is 25:

>>> from fractions import Fraction
>>> from travelrules.odds import Outcome, Process, State, time_to_cover
>>> from travelrules.odds.slow import finish
>>> day = State(1, (Outcome(Fraction(10), 0.5), Outcome(Fraction(20), 0.5)))
>>> tenths = finish(time_to_cover(Fraction(25), Process((day,)), last_day=9)).tenths
>>> [tenths.chance_by(tenth) for tenth in (12, 13, 15, 18, 23, 25)]
[0.0, 0.25, 0.5, 0.75, 0.875, 1.0]

At the second dawn she is 5 or 15 short. From 5 short she needs a quarter of a 20 or half of a 10,
so she arrives at 1.3 or 1.5 days. From 15 short a 20 brings her in at 1.8, and a 10 leaves her 5
short at the third dawn.

That is the whole method: keep the chance of being each distance short, read off who arrives today,
and move the rest on by a day's run. The rest of the package makes it quick.

1. `chain` turns a `Process` into whole numbers, and merges the states that are alike.
2. `grid` lays the distance out in cells. `walk` carries a row of chances for each kind of day from
   dawn to dawn, with a queue for lost days, and `finish_line` reads the arrivals. A row is one big
   integer (`rows`), so that the arithmetic is done in C. `follow` is the loop over days.
3. `passage` picks the cheapest way that is accurate enough, from the estimates in `pace`:

   - An exact grid, on which every total is a cell, if that is little work.
   - If `roughness` finds that the chances will be smooth, a coarse grid that shares each run
     between two cells. For a long passage, `waves` skips the days in the middle.
   - If they will be rough, the exact grid again where it can be afforded. Otherwise a fine grid,
     with the likeliest totals kept exact beside it in `lumps`, so that a tie still arrives.

`distance` walks with no finish in reach, and `exits` moves one row between two bounds. Times and
distances come back as a `Distribution`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from travelrules.odds.distance import distance_after
    from travelrules.odds.distribution import Distribution
    from travelrules.odds.exits import Exits, first_exit
    from travelrules.odds.passage import Passage, fineness, time_to_cover
    from travelrules.odds.process import TENTHS, Outcome, Process, State

__all__ = [
    "TENTHS",
    "Distribution",
    "Exits",
    "Outcome",
    "Passage",
    "Process",
    "State",
    "distance_after",
    "fineness",
    "first_exit",
    "time_to_cover",
]

_NAMES_BY_MODULE = {
    "distance": ("distance_after",),
    "distribution": ("Distribution",),
    "exits": ("Exits", "first_exit"),
    "passage": ("Passage", "fineness", "time_to_cover"),
    "process": ("TENTHS", "Outcome", "Process", "State"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Import on first use: a page pays at start-up for every module that it loads."""
        for module, names in _NAMES_BY_MODULE.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
