"""Each calculator: its inputs, its rule function, and the report it shows."""

from importlib import import_module
from typing import Any

from travelrules.calculators.calculator import Calculator

CALCULATORS = {
    "sail": "Speed under sail",
    "galley": "A galley's day",
    "river": "Speed on a river",
    "trip": "Days to cover one distance",
    "voyage": "Arrival odds for a voyage of several legs",
    "log": "A voyage played out day by day",
    "chase": "The odds of a chase",
}
"""Each name is also a module here, a command and a page."""


def load(name: str) -> Calculator[Any, Any]:
    """Imported on first use, so that a page starts only the calculator that it shows."""
    if name not in CALCULATORS:
        raise KeyError(name)
    calculator: Calculator[Any, Any] = import_module(f"{__name__}.{name}").CALCULATOR
    return calculator
