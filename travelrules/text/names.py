"""Telling apart things that have the same name."""

from collections.abc import Iterable
from itertools import count

from travelrules.text.numerals import normal_words

LONGEST_NAME = 200


def told_apart(name: str, others: Iterable[str]) -> str:
    """With a number after it, if one of the others reads the same."""
    return _numbered(name, set(map(normal_words, others)))


def all_told_apart(names: Iterable[str]) -> list[str]:
    """The first with each name keeps it."""
    distinct, taken = [], set[str]()
    for name in names:
        distinct.append(_numbered(name, taken))
        taken.add(normal_words(distinct[-1]))
    return distinct


def _numbered(name: str, taken: set[str]) -> str:
    names = (
        f"{name[: LONGEST_NAME - 10]} ({number})" if number > 1 else name for number in count(1)
    )
    return next(each for each in names if normal_words(each) not in taken)
