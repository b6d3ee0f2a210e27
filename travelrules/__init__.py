"""Sea and river travel rules for Exalted."""

from importlib import import_module
from typing import TYPE_CHECKING

from travelrules.problems import InputError

__all__ = [
    "InputError",
    "chase",
    "explain",
    "galley",
    "log",
    "play",
    "river",
    "sail",
    "trip",
    "voyage",
]

if TYPE_CHECKING:
    from travelrules.api import chase, explain, galley, log, play, river, sail, trip, voyage
else:

    def __getattr__(name: str) -> object:
        # The API loads YAML, which a browser would wait for and not use.
        if name in __all__:
            return getattr(import_module("travelrules.api"), name)
        raise AttributeError(f"module 'travelrules' has no attribute {name!r}")
