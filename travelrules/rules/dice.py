"""Exalted's dice: exact odds for a pool, and rolls of it."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from travelrules.rulebook.book import Rulebook

LARGEST_POOL = 60
MOST_SUCCESSES = 120
MOST_BONUS = 30

RandomSource = Callable[[], float]
"""A source of numbers from 0 up to 1."""


class PoolOdds(NamedTuple):
    ways: tuple[int, ...]
    """The number of the `total` possible rolls that give 0, 1, 2… successes."""
    botches: int
    total: int

    @property
    def median(self) -> int:
        return bisect_left(list(accumulate(self.ways)), (self.total + 1) // 2)

    def chances(self) -> list[tuple[int, Fraction]]:
        return [(n, Fraction(ways, self.total)) for n, ways in enumerate(self.ways) if ways]


class Roll(NamedTuple):
    faces: tuple[int, ...]
    """The dice's faces. Empty if the roll was made at the table, or is hypothetical."""
    successes: int
    botch: bool

    def faces_text(self) -> str:
        return " ".join(map(str, sorted(self.faces, reverse=True)))


def successes_on(face: int, doubles_from: int | None, book: Rulebook) -> int:
    """Returns a face's successes. `doubles_from` is None for an extra, who doubles nothing."""
    if face < book.whole("dice.roll.target"):
        return 0
    if doubles_from is None or face < doubles_from:
        return 1
    return book.whole("dice.roll.double_worth")


@lru_cache(maxsize=64)
def pool_odds(pool: int, doubles_from: int | None, book: Rulebook) -> PoolOdds:
    sides = book.whole("dice.roll.sides")
    worth = [successes_on(face, doubles_from, book) for face in range(1, sides + 1)]
    die = [worth.count(successes) for successes in range(max(worth) + 1)]
    ways = [1]
    for _ in range(pool):
        rolled = [0] * (len(ways) + len(die) - 1)
        for so_far, ways_so_far in enumerate(ways):
            for successes, faces in enumerate(die):
                rolled[so_far + successes] += ways_so_far * faces
        ways = rolled
    harmless_faces = die[0] - book.whole("dice.botch.face")
    return PoolOdds(tuple(ways), ways[0] - harmless_faces**pool, sides**pool)


BOTCH = Roll((), 0, botch=True)


def read_faces(faces: Sequence[int], doubles_from: int | None, book: Rulebook) -> Roll:
    successes = sum(successes_on(face, doubles_from, book) for face in faces)
    botch = successes == 0 and any(face <= book.whole("dice.botch.face") for face in faces)
    return Roll(tuple(faces), successes, botch)


def roll_die(sides: int, source: RandomSource) -> int:
    # Python keeps only Random.random() the same across versions, so seeded dice rest on it.
    return 1 + int(source() * sides)


def roll_pool(pool: int, doubles_from: int | None, source: RandomSource, book: Rulebook) -> Roll:
    sides = book.whole("dice.roll.sides")
    return read_faces([roll_die(sides, source) for _ in range(pool)], doubles_from, book)
