"""The `hull` input, which holds a published ship or pace by name (`voyage.vessel`)."""

from collections.abc import Mapping
from typing import Self

from travelrules.forms.inputs import Inputs
from travelrules.rulebook.book import Rulebook

SHIP_FIGURES: tuple[str, ...] = ("rating", "ship")
PACE_FIGURES: tuple[str, ...] = ("speed", "hours", "over", "miles-per-day")


def ship_names(book: Rulebook) -> dict[str, str]:
    return book.names("sea.ships")


def galley_names(book: Rulebook) -> dict[str, str]:
    return book.names("galley.oars")


def pace_names(book: Rulebook) -> dict[str, str]:
    return book.names("voyage.paces")


def figures_of(hull: object, book: Rulebook) -> dict[str, str]:
    """Returns the inputs that a published ship or pace stands for, and none for any other hull."""
    if hull in book.rows("sea.ships"):
        return {"rating": book.text(f"sea.ships.{hull}.rating")}
    if hull in book.rows("voyage.paces"):
        return {key: book.text(f"voyage.paces.{hull}.{key}") for key in ("speed", "hours", "over")}
    return {}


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
        figures = figures_of(hull, book)
        is_a_pace = "speed" in figures
        names = PACE_FIGURES if is_a_pace else SHIP_FIGURES
        typed = {name for name in names if given.get(name) not in (None, "")}
        if not (figures and typed):
            return {}
        if "miles-per-day" in typed:
            typed |= {"speed", "hours"}
        others = {name: text for name, text in figures.items() if name not in typed}
        return {**others, "hull": cls.own_hull(is_a_pace)}

    @classmethod
    def own_hull(cls, is_a_pace: bool) -> str:
        """Returns what `hull` holds for a ship or a pace that is the user's own."""
        return ""
