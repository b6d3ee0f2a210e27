"""Values that are each in range, but break the rules together."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import floor

from travelrules.problems import Problem
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import show

# Each value may not be above the next.
ORDERED = [
    ("dice.roll.target", "dice.roll.sides"),
    ("dice.roll.target", "dice.roll.double_from"),
    ("sea.day.anchored_hours", "sea.day.hours"),
    ("daily.method.gale_from", "daily.method.gale_to"),
    ("river.fast_water.fast_over", "river.fast_water.whitewater_from"),
    ("river.fast_water.whitewater_from", "river.fast_water.flood_over"),
    ("voyage.weather.holds", "voyage.weather.die"),
    ("chase.shoals.easiest", "chase.shoals.hardest"),
    ("voyage.odds.lucky", "voyage.odds.likely"),
    ("voyage.odds.likely", "voyage.odds.unlucky"),
]
# Each value must be below the next.
RISING = [
    ("dice.botch.face", "dice.roll.target"),
    ("daily.method.breeze_force", "daily.method.gale_from"),
]


def conflicts(book: Rulebook) -> Iterator[Problem]:
    yield from _wind_scale(book)
    foul_winds = [
        (f"voyage.prevailing.{row}.foul", "voyage.prevailing.die")
        for row in book.rows("voyage.prevailing")
    ]
    yield from _out_of_order(ORDERED + foul_winds, book, strict=False)
    yield from _out_of_order(RISING, book, strict=True)
    for climate, column in book.rules["voyage.climates"].table["columns"].items():
        keys = [f"voyage.climates.{force}.{climate}" for force in book.rows("voyage.climates")]
        if (total := sum(map(book.whole, keys))) != 100:
            yield _between(keys, f"“{column['label']}” must add up to 100, not {total}.", book)


def _wind_scale(book: Rulebook) -> Iterator[Problem]:
    forces = book.rows("sea.wind")
    starts = [f"sea.wind.{force}.from" for force in forces]
    if book.number(starts[0]) != 0:
        yield Problem("A calm must start at 0 knots.", starts[0])
    if bands := list(_out_of_order(list(pairwise(starts)), book, strict=True)):
        yield from bands
        return
    for index, force in enumerate(forces):
        key, band = f"sea.force_knots.{force}.knots", starts[index : index + 2]
        rounded = floor(book.number(key) * 2 + 1) // 2
        if rounded < book.whole(band[0]) or any(rounded >= book.whole(end) for end in band[1:]):
            message = (
                f"Force {force} blows at {book.text(key)} knots, which is outside its band. "
                "Change “Wind forces” and “A wind given as a force” together."
            )
            yield _between([key, *band], message, book)


def _out_of_order(pairs: list[tuple[str, str]], book: Rulebook, strict: bool) -> Iterator[Problem]:
    for low, high in pairs:
        gap = book.number(high) - book.number(low)
        if gap < 0 or (strict and gap == 0):
            first, second = (
                f"“{book.settings[key].label}” ({show(book.number(key))})" for key in (low, high)
            )
            relation = "must be below" if strict else "cannot be above"
            yield _between([low, high], f"{first} {relation} {second}.", book)


def _between(keys: Sequence[str], message: str, book: Rulebook) -> Problem:
    changed = next((key for key in keys if key in book.changes), keys[0])
    return Problem(message, changed, involves=tuple(keys))
