"""The `hull` input, which holds a published ship, boat or pace by name (`voyage.vessel`)."""

from collections.abc import Mapping
from typing import Self

from travelrules.forms.inputs import Inputs
from travelrules.journeys.leg_plan import ROWING_BOAT
from travelrules.rulebook.book import Rulebook

SHIP_FIGURES: tuple[str, ...] = ("rating", "ship")
PACE_FIGURES: tuple[str, ...] = ("speed", "hours", "over", "miles-per-day")
BOAT_FIGURES: tuple[str, ...] = ("speed", "crews", "pilot-bonus")
PUBLISHED = {
    "sail": ("sea.ships", SHIP_FIGURES),
    "river": ("voyage.boats", BOAT_FIGURES),
    "pace": ("voyage.paces", PACE_FIGURES),
}
"""For each kind of leg, the rule that lists its hulls, and the inputs that make one your own."""


def ship_names(book: Rulebook) -> dict[str, str]:
    return book.names("sea.ships")


def galley_names(book: Rulebook) -> dict[str, str]:
    return book.names("galley.oars")


def boat_names(book: Rulebook) -> dict[str, str]:
    return book.names("voyage.boats")


def pace_names(book: Rulebook) -> dict[str, str]:
    return book.names("voyage.paces")


def means_of_travel(book: Rulebook) -> dict[str, str]:
    """Returns the ways in which a party can travel a new route, with their labels."""
    boats = {**boat_names(book), "boat": ROWING_BOAT}
    return {"": "As before", "ship": "Our ship", **boats, **pace_names(book)}


def kind_of_hull(hull: object, book: Rulebook) -> str | None:
    """Returns the kind of leg that a published hull travels, and None for any other hull."""
    return next((kind for kind, (rule, _) in PUBLISHED.items() if hull in book.rows(rule)), None)


def figures_of(hull: object, book: Rulebook) -> dict[str, str]:
    """Returns the inputs that a published hull stands for, and none for any other hull."""
    if not (kind := kind_of_hull(hull, book)):
        return {}
    rule, names = PUBLISHED[kind]
    keys = {name: f"{rule}.{hull}.{name.replace('-', '_')}" for name in names}
    return {name: book.text(key) for name, key in keys.items() if key in book}


class HullInputs(Inputs):
    """Inputs with a `hull`. Giving any figure of a published hull makes it the user's own."""

    @classmethod
    def salvage(cls, given: object, book: Rulebook) -> Self:
        inputs = super().salvage(given, book)
        changes = cls.made_own(inputs.value("hull"), inputs.given, book)
        return super().salvage({**inputs.given, **changes}, book) if changes else inputs

    @classmethod
    def made_own(cls, hull: object, given: Mapping[str, object], book: Rulebook) -> dict[str, str]:
        """Returns the edits that swap a published name for its figures, once one is given."""
        kind = kind_of_hull(hull, book)
        names = PUBLISHED[kind][1] if kind else ()
        typed = {name for name in names if given.get(name) not in (None, "")}
        if not (kind and typed):
            return {}
        if "miles-per-day" in typed:
            typed |= {"speed", "hours"}
        others = {name: text for name, text in figures_of(hull, book).items() if name not in typed}
        return {**others, "hull": cls.own_hull(kind)}

    @classmethod
    def own_hull(cls, kind: str) -> str:
        """Returns what `hull` holds for the user's own vessel on this kind of leg."""
        return ""
