"""House rules: changed values, checked so that the rules still work with them."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import Any

from travelrules.formats import links
from travelrules.forms.fields import Choice, Field, Number, Whole, as_text
from travelrules.forms.inputs import as_group
from travelrules.problems import InputError, Problem, join_path, unknown_name
from travelrules.rulebook.book import Rulebook
from travelrules.rules.wind import force_of
from travelrules.text.numerals import exact
from travelrules.text.phrases import show, with_unit

# Each value may not be above the next.
ORDERED = [
    ("dice.roll.target", "dice.roll.sides"),
    ("dice.roll.target", "dice.roll.double_from"),
    ("sea.day.anchored_hours", "sea.day.hours"),
    ("daily.method.gale_from", "daily.method.gale_to"),
    ("river.fast_water.fast_over", "river.fast_water.whitewater_from"),
    ("river.fast_water.whitewater_from", "river.fast_water.flood_over"),
    ("voyage.weather.holds", "voyage.weather.die"),
    ("voyage.odds.lucky", "voyage.odds.likely"),
    ("voyage.odds.likely", "voyage.odds.unlucky"),
]
# Each value must be below the next.
RISING = [
    ("dice.botch.face", "dice.roll.target"),
    ("daily.method.breeze_force", "daily.method.gale_from"),
]


@lru_cache(maxsize=1024)
def field_for(key: str, book: Rulebook) -> Field[Any]:
    setting = book.settings[key]
    field: Field[Any]
    if setting.kind == "switch":
        field = Choice(setting.label, setting.option_names, setting.standard)
    else:
        kind = Number if setting.kind == "number" else Whole
        units = (setting.unit,) if setting.unit else ()
        field = kind(setting.label, setting.least, setting.most, setting.standard, units=units)
    if setting.least.startswith("-"):
        field.keyboard = "text"  # Phones' number pads have no minus sign.
    field.hint = "" if setting.options else f"Standard: {with_unit(setting.standard, setting.unit)}"
    return field


def apply(given: object, book: Rulebook) -> Rulebook:
    """The standard rules with these changes: `{"sea.efficiency.baseline": 15}`, flat or nested."""
    standard = book.standard
    changes: dict[str, str] = {}
    problems = []
    seen = set()
    for key, value in _flatten(as_group(given)):
        try:
            if key not in standard.settings:
                raise InputError(unknown_name(key, standard.settings))
            if key in seen:
                raise InputError("This is given twice.")
            seen.add(key)
            if (text := canonical(key, value, standard)) != standard.text(key):
                changes[key] = text
        except InputError as error:
            problems += error.under(key)
    if problems:
        raise InputError(*problems)
    return _changed_copy(tuple(sorted(changes.items())), standard) if changes else standard


def link_parameters(book: Rulebook) -> dict[str, str]:
    return {"house": links.pack(book.changes)} if book.changes else {}


def page_address(book: Rulebook) -> str:
    """The house rules page, from the site's root, offering these rules."""
    return f"table/house-rules/?{links.write_query(link_parameters(book))}"


def from_link(parameters: Mapping[str, str], book: Rulebook) -> Rulebook:
    """The rules that a link was made under. One with no house rules means the standard ones."""
    packed = parameters.get("house")
    return apply(links.unpack(packed, "house") if packed else {}, book)


def _flatten(given: Mapping[Any, object], path: str = "") -> Iterator[tuple[str, object]]:
    for name, value in given.items():
        key = join_path(path, str(name).strip().casefold())
        # No key has more parts than a table's cell, so anything deeper is simply unknown.
        if isinstance(value, Mapping) and key.count(".") < 3:
            yield from _flatten(value, key)
        else:
            yield key, value


def canonical(key: str, given: object, standard: Rulebook) -> str:
    """A value as the data would spell it. A blank is the standard value."""
    if as_text(given) == standard.text(key):
        return standard.text(key)
    value = field_for(key, standard).read(given, standard)
    if isinstance(value, str):
        return value
    return standard.text(key) if value == standard.number(key) else exact(Fraction(value))


# Results are cached by rulebook, so the same changes must give the same object.
@lru_cache(maxsize=8)
def _changed_copy(changes: tuple[tuple[str, str], ...], standard: Rulebook) -> Rulebook:
    book = Rulebook(standard.data, dict(changes), standard)
    if problems := list(conflicts(book)):
        raise InputError(*problems)
    return book


def conflicts(book: Rulebook) -> Iterator[Problem]:
    """Values that are each in range, but break the rules together."""
    starts = [f"sea.wind.{force}.from" for force in book.rows("sea.wind")]
    winds = [f"sea.force_knots.{force}.knots" for force in book.rows("sea.wind")]
    if book.number(starts[0]) != 0:
        yield Problem("A calm must start at 0 knots.", starts[0])
    if bands := list(_out_of_order(list(pairwise(starts)), book, strict=True)):
        yield from bands
    else:
        for force, key in enumerate(winds):
            if force_of(book.number(key), book) != force:
                message = (
                    f"Force {force} blows at {book.text(key)} knots, which is outside its band. "
                    "Change “Wind forces” and “A wind given as a force” together."
                )
                yield Problem(message, _blamed([key, *starts[force : force + 2]], book))
    yield from _out_of_order(ORDERED, book, strict=False)
    yield from _out_of_order(RISING, book, strict=True)
    for climate, column in book.rules["voyage.climates"].table["columns"].items():
        keys = [f"voyage.climates.{force}.{climate}" for force in book.rows("voyage.climates")]
        if (total := sum(map(book.whole, keys))) != 100:
            message = f"The {column['label'].lower()} climate must add up to 100, not {total}."
            yield Problem(message, _blamed(keys, book))


def _out_of_order(pairs: list[tuple[str, str]], book: Rulebook, strict: bool) -> Iterator[Problem]:
    for low, high in pairs:
        if book.number(low) > book.number(high) or (
            strict and book.number(low) == book.number(high)
        ):
            first, second = (
                f"“{book.settings[key].label}” ({show(book.number(key))})" for key in (low, high)
            )
            relation = "must be below" if strict else "cannot be above"
            yield Problem(f"{first} {relation} {second}.", _blamed([low, high], book))


def _blamed(keys: list[str], book: Rulebook) -> str:
    return next((key for key in keys if key in book.changes), keys[0])
