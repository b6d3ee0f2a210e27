"""Chances, worked out without sampling."""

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
