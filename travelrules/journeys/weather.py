"""Steady wind, or a climate in which the wind changes from day to day."""

from fractions import Fraction

from travelrules.rulebook.book import Rulebook
from travelrules.rules.dice import Chance, roll_die
from travelrules.rules.wind import knots_of


def climate_names(book: Rulebook) -> dict[str, str]:
    columns = book.rules["voyage.climates"].table["columns"]
    return {"steady": "Steady wind"} | {name: column["label"] for name, column in columns.items()}


def climate_winds(climate: str, book: Rulebook) -> list[tuple[Fraction, int]]:
    """Each wind in knots, and how many faces of the d100 give it."""
    return [
        (knots_of(force, book), faces)
        for force in book.rows("voyage.climates")
        if (faces := book.whole(f"voyage.climates.{force}.{climate}"))
    ]


def hold_chance(book: Rulebook) -> float:
    return book.whole("voyage.weather.holds") / book.whole("voyage.weather.die")


def roll_wind(climate: str, yesterday: Fraction | None, chance: Chance, book: Rulebook) -> Fraction:
    dawn = roll_die(book.whole("voyage.weather.die"), chance)
    if yesterday is not None and dawn <= book.whole("voyage.weather.holds"):
        return yesterday
    d100 = [wind for wind, faces in climate_winds(climate, book) for _ in range(faces)]
    return d100[roll_die(len(d100), chance) - 1]
