"""Each calculator: its inputs, how they become the rules' values, and the report it shows."""

from importlib import import_module
from typing import Any, NamedTuple

from travelrules.calculators.calculator import Calculator
from travelrules.problems import InputError, unknown_name


class Listing(NamedTuple):
    module: str
    summary: str


CALCULATORS = {
    "sail": Listing("sail", "Speed under sail"),
    "galley": Listing("galley", "A galley's day"),
    "river": Listing("river", "Speed on a river"),
    "trip": Listing("trip.answer", "Days between two places or for a distance, or how far in days"),
    "voyage": Listing("voyage.planner", "Arrival odds for a voyage of several legs"),
    "play": Listing("play.answer", "Play the next day of a voyage, and print the voyage"),
    "log": Listing("log.answer", "A voyage day by day: what was played, then the seeded rest"),
    "chase": Listing("chase.answer", "The odds of a chase"),
}
"""Each name is also a command and a page. Its module defines `CALCULATOR`."""


def load(name: str) -> Calculator[Any, Any]:
    """Imports a calculator on first use, so that a page starts only the one that it shows."""
    if name not in CALCULATORS:
        raise InputError(unknown_name(name, CALCULATORS))
    module = import_module(f"{__name__}.{CALCULATORS[name].module}")
    calculator: Calculator[Any, Any] = module.CALCULATOR
    return calculator
