from fractions import Fraction
from itertools import product
from random import Random

import icepool
import pytest

from travelrules.rulebook import house
from travelrules.rules.captain import Captain
from travelrules.rules.dice import read_faces, roll_pool


@pytest.mark.parametrize("doubles", [None, 10, 9, 8, 7])
@pytest.mark.parametrize("extra", [False, True])
@pytest.mark.parametrize("pool", [1, 2, 6, 13, 60])
def test_the_odds_are_icepools(pool, extra, doubles, book):
    die = icepool.d10.map(lambda face: (face >= 7) + (face >= (doubles or 10) and not extra))
    theirs = pool @ die
    odds = Captain(pool, extra, doubles=doubles).odds(book)
    assert dict(odds.chances()) == {n: theirs.probability(n) for n in theirs}
    assert odds.median == theirs.median_low()
    assert Fraction(odds.botches, odds.total) == Fraction(6, 10) ** pool - Fraction(1, 2) ** pool


def test_house_dice_agree_with_every_way_they_can_fall(book):
    changes = {"sides": 6, "target": 4, "double_from": 6, "double_worth": 3}
    rules = house.apply({"dice.roll": changes, "dice.botch.face": 2}, book)
    rolls = [read_faces(faces, 6, rules) for faces in product(range(1, 7), repeat=3)]
    odds = Captain(3).odds(rules)
    assert list(odds.ways) == [sum(roll.successes == n for roll in rolls) for n in range(10)]
    assert odds.botches == sum(roll.botch for roll in rolls)


def test_a_seed_gives_these_dice_in_every_version(book):
    assert roll_pool(6, None, Random(1).random, book).faces == (2, 9, 8, 3, 5, 5)
