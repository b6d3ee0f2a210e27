"""The ships and paces that the rules name, as the inputs that each fills in."""

from collections.abc import Callable
from functools import wraps

from travelrules.inputs.ships import galley_names
from travelrules.rulebook.book import Rulebook

InputsByName = dict[str, dict[str, str]]


def _traceable(entries: Callable[[Rulebook], InputsByName]) -> Callable[[Rulebook], InputsByName]:
    """One that a house rule has changed fills in its name too, so that an answer can say so."""

    @wraps(entries)
    def traced(book: Rulebook) -> InputsByName:
        standard = entries(book.standard)
        return {
            name: values if values == standard[name] else values | {"picked": name}
            for name, values in entries(book).items()
        }

    return traced


@_traceable
def named_ships(book: Rulebook) -> InputsByName:
    return {
        name: {"rating": book.text(f"sea.ships.{row}.rating"), "ship": "", "crew": ""}
        for row, name in book.names("sea.ships").items()
    }


@_traceable
def named_galleys(book: Rulebook) -> InputsByName:
    galley = {"rating": book.text("galley.rating.usual"), "crew": "living"}
    return {name: {**galley, "ship": row} for row, name in galley_names(book).items()}


@_traceable
def named_paces(book: Rulebook) -> InputsByName:
    return {
        name: {"miles-per-day": ""}
        | {key: book.text(f"voyage.paces.{row}.{key}") for key in ("speed", "hours", "over")}
        for row, name in book.names("voyage.paces").items()
    }


def pace_of(row: str, book: Rulebook) -> dict[str, str]:
    return named_paces(book)[book.text(f"voyage.paces.{row}.name")]


def usual_pace(book: Rulebook) -> dict[str, str]:
    """The first in the table, which is what a traveller hires."""
    return pace_of(book.rows("voyage.paces")[0], book)


LISTS_BY_RULE = {
    "sea.ships": named_ships,
    "galley.rating": named_galleys,
    "voyage.paces": named_paces,
}
