from collections import defaultdict
from fractions import Fraction

import pytest

from travelrules import InputError, chase, sail


def test_odd_multipliers_agree_with_brute_force():
    ships = {
        "quarry": {"pool": 3, "multiplier": 1.37777},
        "pursuer": {"pool": 4, "multiplier": 1.41111},
    }
    quarry, pursuer = (sail(wind=12.37, **ship).outcomes for ship in ships.values())
    gaps, caught = {Fraction(2): 1.0}, [0.0]
    for _ in range(6):
        moved = defaultdict(float)
        for gap, share in gaps.items():
            for flees in quarry:
                for follows in pursuer:
                    moved[gap + flees.value - follows.value] += share * float(
                        flees.chance * follows.chance
                    )
        caught.append(caught[-1] + sum(share for gap, share in moved.items() if gap <= 0))
        gaps = {gap: share for gap, share in moved.items() if 0 < gap <= 12}
    ours = chase(lead="2 nm", wind=12.37, hours=6, **ships)
    assert ours.caught_by_hour == pytest.approx(caught[1:], abs=0.002)
    assert ours.caught_chance + ours.out_of_sight_chance + ours.escaped_chance == pytest.approx(1)


def test_a_gap_of_zero_is_caught():
    odds = chase(lead="14 nm", wind=0, pursuer={"ship": "trireme"})
    assert odds.caught_by_hour[:2] == (0, 1)
    assert odds.closing_knots == pytest.approx(7)


def test_a_gap_equal_to_sight_is_still_in_sight():
    odds = chase(lead="5 nm", wind=0, quarry={"ship": "trireme"})
    assert odds.out_of_sight_by_hour[:2] == (0, 1)


def test_a_living_crew_rows_only_the_first_half_of_each_day():
    def caught_in(crew):
        return chase(
            lead="91 nm", wind=0, hours=48, pursuer={"ship": "trireme", "crew": crew}
        ).likely_hour

    assert (caught_in("living"), caught_in("tireless")) == (25, 10)


def test_two_becalmed_ships_last_until_nightfall():
    assert chase(lead=1, wind=0).escaped_chance == 1


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [
        ({"sight": 4}, "sight: .*less than the lead"),
        ({"quarry": {"crew": "tireless"}}, "Only a galley"),
    ],
)
def test_an_impossible_chase_is_refused(inputs, cause):
    with pytest.raises(InputError, match=cause):
        chase(lead=5, **inputs)
