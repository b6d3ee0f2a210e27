"""The promise of accuracy, through the whole program."""

import random

import pytest

import travelrules
from tests.odds import brute_force
from tests.odds.processes import worst_gap
from travelrules.formats.files import standard_rules
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.prospects import prospects


def test_fifty_biremes_do_not_drift():
    bireme = {"kind": "galley", "ship": "bireme", "climate": "mild", "pool": 4, "difficulty": 4}
    legs = [{**bireme, "distance": 730}] * 50
    voyage = travelrules.voyage(version=1, legs=legs, deadline=429)
    assert voyage.deadline_chance == pytest.approx(0.5070, abs=0.001)


def test_long_losses_do_not_throw_off_a_long_leg():
    """Twelve days lost at a time keep the short waves from settling. The mean is brute force's."""
    leg = {"kind": "sail", "distance": 50_000, "pool": 1, "multiplier": 7.77, "prevailing": "fair"}
    assert travelrules.voyage(legs=[leg]).mean_days == pytest.approx(81.055, abs=0.05)


def test_top_speed_in_several_winds_is_not_blurred_past_the_finish():
    """Four days at top speed fall just short, so nobody is in by then."""
    leg = {"kind": "sail", "distance": 50_000, "climate": "stormy", "multiplier": 100}
    river = {"storms": "ignored", "waters": "river", "hazards": 1}
    assert travelrules.voyage(legs=[leg | river]).arrived_by_day[3] < 0.002


def test_a_rare_loss_does_not_blur_runs_that_are_nearly_fixed():
    leg = {"kind": "sail", "distance": 243.5, "climate": "stormy", "multiplier": 0.01, "bonus": 3}
    [followed] = travelrules.voyage(legs=[leg | {"current": 1.37, "anchor": True}]).legs
    process = prospects(followed.leg.way, standard_rules()).process
    arrivals, _ = brute_force.passage(followed.leg.length, process, 15)
    assert worst_gap(followed.odds.tenths.up_to(150), arrivals) < 0.005


BIREME = {"kind": "galley", "ship": "bireme", "crew": "tireless"}


@pytest.mark.parametrize(
    ("holds", "leg", "day", "chance", "error"),
    [
        (90, {"kind": "galley", "rating": 4, "distance": 6341.4}, 66, 0.570, 0.004),
        (99, BIREME | {"pool": 3, "current": 0.2, "distance": 48793.1}, 406, 0.137, 0.02),
    ],
)
def test_oars_that_make_one_run_in_many_winds_are_not_blurred(holds, leg, day, chance, error):
    """Each chance is from 400,000 sampled voyages, so it is good to about 0.001."""
    house = {"voyage.weather.die": 100, "voyage.weather.holds": holds}
    voyage = travelrules.voyage(legs=[leg | {"climate": "stormy", "anchor": True}], house=house)
    assert voyage.arrived_by_day[day - 1] == pytest.approx(chance, abs=error)
    assert voyage.is_rough or error <= 0.005


def test_rare_spells_hove_to_do_not_blur_the_usual_voyage():
    """The chances are from a walk over every exact total."""
    leg = BIREME | {"distance": 25_149.3, "pool": 40, "anchor": True}
    voyage = travelrules.voyage(legs=[leg], house={"voyage.weather.holds": 8})
    assert voyage.arrived_by_day[208:213] == pytest.approx(
        [0.033, 0.1298, 0.3248, 0.5422, 0.6731], abs=0.003
    )


def random_leg(dice):
    """Short enough for brute force."""
    weather = dice.choice([{"climate": "mild"}, {"wind": 13}, {"wind": 19}, {"wind": 37}])
    return {
        **dice.choice([{"kind": "sail"}, {"kind": "galley", "ship": "bireme"}]),
        **weather,
        "distance": dice.randint(30, 200 if "climate" in weather else 900),
        "pool": dice.choice([4, 6, 9]),
        "multiplier": dice.choice([1, 1.37]),
        "current": dice.choice([0, 1.3]),
    }


@pytest.mark.parametrize("seed", range(12))
def test_random_and_repeated_legs_match_brute_force(seed):
    dice = random.Random(seed)
    legs = [random_leg(dice)] * dice.choice([1, 3, 20]) + [random_leg(dice)]
    voyage = travelrules.voyage(legs=legs)

    first, last = (
        brute_force.passage(leg.length, prospects(leg.way, standard_rules()).process, LAST_DAY)[0]
        for leg in (voyage.legs[0].leg, voyage.legs[-1].leg)
    )
    truth = brute_force.added(brute_force.repeated(first, len(legs) - 1), last)
    for day, chance in enumerate(voyage.arrived_by_day, 1):
        true_chance = sum(each for tenths, each in truth.items() if tenths <= day * 10)
        assert chance == pytest.approx(true_chance, abs=0.005)
    assert voyage.mean_days == pytest.approx(brute_force.mean(truth) / 10, abs=0.02, rel=0.001)
    assert voyage.median_days == pytest.approx(brute_force.quantile(truth, 0.5) / 10, abs=0.11)
