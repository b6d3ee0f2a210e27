"""House rules: changed values, checked so that the rules still work with them."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from travelrules.problems import MOST_UNKNOWN_NAMES, InputError, Problem, join_path, quote
from travelrules.rulebook.book import Rulebook, Setting
from travelrules.rulebook.calendar_names import read_names
from travelrules.rulebook.conflicts import conflicts
from travelrules.text.keys import as_group, as_text, read_choice, unknown_key
from travelrules.text.numerals import exact, read_quantity
from travelrules.text.phrases import show
from travelrules.text.ranges import one_figure
from travelrules.text.tidying import unquoted


def apply(given: object, book: Rulebook) -> Rulebook:
    """Returns the standard rules with these changes, whose keys may be dotted or nested."""
    standard = book.standard
    texts: dict[str, str] = {}
    problems: list[Problem] = []
    for key, value in by_key(as_group(given)):
        if setting := standard.setting_named(key):
            try:
                if setting.key in texts:
                    raise InputError("This is given twice.")
                texts[setting.key] = canonical(setting, value)
            except InputError as error:
                problems += error.under(key)
        elif len(problems) < MOST_UNKNOWN_NAMES:
            problems.append(Problem(unknown_key(key, standard.settings), key))
    if problems:
        raise InputError(*problems)
    changes = sorted((key, text) for key, text in texts.items() if text != standard.text(key))
    return _changed_copy(tuple(changes), standard) if changes else standard


def apply_what_fits(typed: Mapping[str, str], book: Rulebook) -> tuple[Rulebook, list[Problem]]:
    """Lays the valid edits over `book`. Returns those rules, and a problem for each other edit."""
    before = written(book)
    trying = {key: text for key, text in typed.items() if key in book.standard.settings}
    problems: list[Problem] = []
    while True:
        try:
            return apply(before | trying, book), problems
        except InputError as error:
            for problem in error.problems:
                for key in [each for each in problem.involves or [problem.path] if each in trying]:
                    del trying[key]
                    problems.append(problem._replace(path=key))


def written(book: Rulebook) -> dict[str, str]:
    """Returns a rulebook's changes, as text that `apply` reads back the same."""
    return {
        key: f"{text}%" if looks_like_a_share(book.settings[key], text) else text
        for key, text in book.changes.items()
    }


def by_key(given: Mapping[Any, object], path: str = "") -> Iterator[tuple[str, object]]:
    for name, value in given.items():
        key = join_path(path, str(name).strip().casefold())
        # No key has more parts than a table's cell, so anything deeper is simply unknown.
        if isinstance(value, Mapping) and key.count(".") < 3:
            yield from by_key(value, key)
        else:
            yield key, value


def looks_like_a_share(setting: Setting, given: object) -> bool:
    """Says whether this is a percentage under 1 with no sign, like 0.05, which may mean 5%."""
    if setting.unit != "%":
        return False
    try:
        number, unit = read_quantity(as_text(given))
    except InputError:
        return False
    return 0 < abs(number) < 1 and not unit


def canonical(setting: Setting, given: object) -> str:
    """Checks a value, and returns it as the data would spell it. A blank is the standard value."""
    if setting.counts:
        return read_names(setting, given)
    text = unquoted(as_text(given))
    if text in ("", setting.standard):
        return setting.standard
    if setting.options:
        return read_choice(text, setting.option_names)
    number = one_figure(lambda each: _number(setting, each), text)
    return setting.standard if number == Fraction(setting.standard) else exact(number)


def _number(setting: Setting, text: str) -> Fraction:
    number, unit = read_quantity(text)
    if unit and unit != setting.unit.replace(" ", ""):
        raise InputError(f"{quote(text)} has a unit that does not fit. Give just the number.")
    if looks_like_a_share(setting, text):
        whole, tiny = show(number * 100, 6), show(number, 6)
        raise InputError(f"This is a percentage. Write {whole} for {whole}%, or {tiny}% if so.")
    least, most = Fraction(setting.least), Fraction(setting.most)
    if not least <= number <= most:
        limits = f"{show(least)} to {show(most)} {setting.unit}"
        raise InputError(f"This must be from {limits.strip()}.")
    if setting.kind != "number" and number.denominator != 1:
        raise InputError("This must be a whole number.")
    return number


# Results are cached by rulebook, so the same changes must give the same object.
@lru_cache(maxsize=8)
def _changed_copy(changes: tuple[tuple[str, str], ...], standard: Rulebook) -> Rulebook:
    book = Rulebook(standard.data, dict(changes), standard)
    if problems := list(conflicts(book)):
        raise InputError(*problems)
    return book
