"""A range, like `400-450 miles`, where one figure is wanted."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import TypeVar

from travelrules.problems import InputError, Problem, problems_of, quote
from travelrules.text.numerals import exact, normal_words, read_quantity
from travelrules.text.phrases import listed
from travelrules.text.tidying import unhedged

LONGEST_RANGE = 60
NUMBER = r"-?[\d.,]*\d"
RANGE = (
    rf"(?:between |from )?(?P<before>[a-z ]*?)(?P<low>{NUMBER})(?P<unit>[a-z/% ]*?)"
    rf" ?(?:-+|~|\.\.+|to |or |(?<![a-z])and ) ?"
    rf"(?:(?P=before))?(?P<high>{NUMBER})(?P<after>\D*(?: \d+)?)"
)

T = TypeVar("T")


def one_figure(read: Callable[[str], T], text: str) -> T:
    """Reads text with `read`. If the text is a range, the error offers its ends and its middle."""
    try:
        return read(text)
    except InputError:
        if not (figures := _figures(text)):
            raise
    valid = ([each for each in ways if not problems_of(partial(read, each))] for ways in figures)
    offers = tuple(dict.fromkeys(ways[0] for ways in valid if ways))
    if not offers:
        read(figures[0][0])  # Something else is wrong too, and this says what.
    message = f"{quote(text)} is a range. Choose {listed(offers, 'or')}."
    raise InputError(Problem(message, offers=offers))


def _figures(text: str) -> list[list[str]]:
    """Returns the ways to write a range's low end, middle and high end, with the best first."""
    words = unhedged(normal_words(text)) if len(text) <= LONGEST_RANGE else ""
    if open_ended := re.fullmatch(r"([^+]*\d) ?\+(\D*)", words):
        return [["".join(open_ended.groups())]]
    if not (match := re.fullmatch(RANGE, words)):
        return []
    before, low, unit, high, after = match.groups()
    if unit.strip() and unit.strip().rstrip("s") != after.strip().rstrip("s"):
        return [[before + low + unit], [before + high + after]]
    try:
        total = sum(read_quantity(each, thousands=True)[0] for each in (low, high))
    except InputError:
        return []
    middle, whole = Fraction(total, 2), (total + 1) // 2
    middles = [f"{whole:,}"] if middle == whole and "," in low + high else []
    figures = [[low], [*middles, exact(middle), str(whole)], [high]]
    one = re.sub("(?<=[a-z]{2})s$", "", after)
    return [[before + each + (one if each == "1" else after) for each in ways] for ways in figures]
