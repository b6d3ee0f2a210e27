"""Comparing names, and telling apart things that have the same one."""

import re
from collections.abc import Callable, Iterable
from itertools import count

from travelrules.text.numerals import normal_words

LONGEST_NAME = 200


def bare_name(name: str) -> str:
    """Returns a name's letters and digits, if it has any, without a leading "the"."""
    words = normal_words(name).replace("-", " ").removeprefix("the ")
    return "".join(filter(str.isalnum, words)) or words


def told_apart(name: str, others: Iterable[str]) -> str:
    """Returns a name with a number after it, if one of the others reads the same."""
    return _numbered(name, set(map(normal_words, others)), normal_words)


def all_told_apart(names: Iterable[str], read: Callable[[str], str] = normal_words) -> list[str]:
    """Numbers the names that repeat. The first with each name keeps it."""
    distinct, taken = [], set[str]()
    for name in names:
        distinct.append(_numbered(name, taken, read))
        taken.add(read(distinct[-1]))
    return distinct


def _numbered(name: str, taken: set[str], read: Callable[[str], str]) -> str:
    stem = re.sub(r" \(\d{1,3}\)$", "", name)[: LONGEST_NAME - 10]
    names = (f"{stem} ({number})" if number > 1 else name for number in count(1))
    return next(each for each in names if read(each) not in taken)
