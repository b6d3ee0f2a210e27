"""Chances, worked out without sampling. This package knows days, runs, states and a finish.

Say each day's run is 10 or 20, at even odds, and the distance is 25:

>>> from fractions import Fraction
>>> from travelrules.odds import Increment, Process, State, time_to_cover
>>> from travelrules.odds.slow import finish
>>> day = State(1, (Increment(Fraction(10), 0.5), Increment(Fraction(20), 0.5)))
>>> tenths = finish(time_to_cover(Fraction(25), Process((day,)), last_day=9)).tenths
>>> [tenths.chance_by(tenth) for tenth in (12, 13, 15, 18, 23, 25)]
[0.0, 0.25, 0.5, 0.75, 0.875, 1.0]

At the second dawn the total is 5 or 15 short. From 5 short it takes a quarter of a 20 or half of a
10, which arrives at 1.3 or 1.5 days. From 15 short a 20 arrives at 1.8, and a 10 leaves it 5 short
at the third dawn.

That is the whole method: keep the chance of being each distance short, read off what arrives
today, and convolve the rest with a day's run. Everything else makes it quick.

The questions:

- `first_passage`: when does the total of a Markov additive `process` reach a distance?
- `distance`: what is that total after so many days?
- `exits`: when does a random walk leave an interval, and by which end?

How the first two are answered:

1. `chain` turns the process into whole numbers, and merges the states that are alike.
2. `methods` chooses a `lattice`, from the estimates in `moments` and `smoothness`, so as to keep
   within the `tolerance` for the time's intended use (`uses`).
3. `walk` carries the distribution on that lattice from dawn to dawn, in the big integers of `rows`,
   and `finish_line` reads the arrivals.
4. There are two short cuts for many days, `leap` and `spectral`, and `atoms` keeps exact what a
   lattice would smear. `occupancy` counts the days in each state where no walk does.
5. Where states hold for weeks, `tails` ends a walk early, often in `strides`, and gives the `rest`.

Times come back as a `distribution`, and all work is `slow`: it can be paused.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from travelrules.odds.distance import distance_after
    from travelrules.odds.distribution import Distribution
    from travelrules.odds.exits import first_exit
    from travelrules.odds.first_passage import time_to_cover
    from travelrules.odds.process import TENTHS, Increment, Process, State

__all__ = [
    "TENTHS",
    "Distribution",
    "Increment",
    "Process",
    "State",
    "distance_after",
    "first_exit",
    "time_to_cover",
]

_NAMES_BY_MODULE = {
    "distance": ("distance_after",),
    "distribution": ("Distribution",),
    "exits": ("first_exit",),
    "first_passage": ("time_to_cover",),
    "process": ("TENTHS", "Increment", "Process", "State"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Import on first use: a page pays at start-up for every module that it loads."""
        for module, names in _NAMES_BY_MODULE.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
