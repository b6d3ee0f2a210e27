"""One test for each ruling that the cases leave open."""

from fractions import Fraction

import pytest

from travelrules import explain, galley, river, sail
from travelrules.reference.blocks import block_html
from travelrules.reference.figures import SAMPLE_POOLS, manoeuvre_speeds
from travelrules.render.page import Page


def said(calculator, **inputs):
    answer = explain(calculator, **inputs)
    texts = [each["text"] for each in (*answer["notes"], *answer["working"])]
    return " ".join([answer["answer"], *texts])


@pytest.mark.parametrize(
    ("wind", "force"),
    [(0.49, 0), (0.5, 1), (3.49, 1), (3.5, 2), (63.49, 11), (63.5, 12), (200, 12)],
)
def test_the_wind_rounds_half_up_to_find_its_force(wind, force):
    assert sail(wind=wind, successes=0).force == force


def test_model_1_leaves_out_difficulty_and_says_so():
    assert sail(model=1, successes=5, difficulty=3).knots == 4
    assert "difficulty 3 is left out" in said("sail", model=1, successes=5, difficulty=3)


def test_the_multiplier_applies_after_top_speed():
    assert sail(rating=1, wind=24, successes=9, multiplier=2).knots == 6


def test_a_bonus_rules_out_a_botch_and_a_rating_does_not():
    assert sail(rating=5).botch_chance > 0
    assert sail(bonus=1).botch_chance == 0


@pytest.mark.parametrize("calculator", ["sail", "galley"])
@pytest.mark.parametrize("successes", [None, 3])
def test_storm_rolls_are_due_from_force_8(calculator, successes):
    assert "Savage Seas p. 25" in said(calculator, wind=34, successes=successes)
    assert "Savage Seas" not in said(calculator, wind=33, successes=successes)


def test_rolled_dice_flag_a_botch():
    assert explain("sail", pool=2, successes=0, dice="1 5")["notes"][0]["text"].startswith(
        "A botch"
    )
    assert not explain("sail", pool=2, successes=0, dice="2 5")["notes"]


def test_a_galley_takes_the_faster_of_oars_and_sail():
    assert galley(ship="bireme", wind=19, successes=9).nm_per_day == 9 * 24


def test_a_tireless_bireme_rows_faster_than_a_living_one_can_ram():
    assert galley(ship="bireme", crew="tireless", successes=0).nm_per_day == 204


def test_the_multiplier_speeds_the_oars_too():
    assert galley(successes=5, multiplier=2).nm_per_day == 264


def test_oars_stop_at_force_7():
    assert galley(wind=27, successes=0).rowing_hours == 12
    assert galley(wind=28, successes=0, crew="tireless").rowing_hours == 0


def test_more_than_a_full_crew_adds_nothing():
    assert river(crew_share=300, successes=1).mph == river(successes=1).mph


def test_an_empty_boat_only_drifts():
    assert river(crew_share=0, successes=1).mph == 0
    assert river(crew_share=0, current=3, successes=1).mph == 3


@pytest.mark.parametrize(("mph", "adds"), [(5, 0), (5.1, 1), (9.9, 1), (10, 2), (15, 2), (15.1, 3)])
def test_fast_water_follows_the_current(mph, adds):
    assert river(current=mph, successes=0).difficulty == 1 + adds
    assert river(current=mph, fast_water=0, successes=0).difficulty == 1


def test_who_runs_aground():
    assert river(hazards=3, twisty=True, successes=0).aground
    assert not river(hazards=3, twisty=True, successes=1).aground
    assert river(light="anima", successes=2).aground
    assert not river(light="anima", successes=3).aground


def test_the_river_answer_says_how_long_and_how_far():
    steady = explain("river", strength=6, successes=1, endurance_successes=3)
    assert (steady["endurance_hours"], steady["endurance_miles"]) == (7, 17.5)
    racing = explain("river", strength=6, successes=1, endurance_successes=3, racing=True)
    assert (racing["endurance_hours"], racing["endurance_miles"]) == (1.5, 7.5)


def test_the_other_reading_spares_the_rating():
    house = {"sea.difficulty_floor.reading": "spares-rating"}
    assert sail(successes=0, difficulty=4, house=house).efficiency == Fraction(25, 100)


def test_the_other_reading_spares_the_current():
    house = {"river.penalty_scope.reading": "own-speed"}
    assert river(strength=6, current=3, successes=0, house=house).mph == 5
    assert river(strength=6, current=3, successes=0).mph == Fraction(22, 5)


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("sea.models", "Model 2"),
        ("sea.tacking", "may then raise the difficulty of the Wits+Sail roll by 3 or 4"),
        ("galley.no_rowing", "gale"),
        ("daily.miles", "1.15"),
        ("river.strength", "average"),
        ("river.difficulty", "over 5 mph"),
        ("sea.wind", "0 (ours)"),
        ("river.light", "Magical sight (ours)"),
    ],
)
def test_what_the_source_states_is_credited_to_it(rule, words, book):
    html = block_html(f"rule {rule}", Page(book, ""))
    assert 'data-origin="source"' in html
    assert words in html


def test_the_table_of_manoeuvres_follows_the_rules(book):
    usual, crowding, shoals, standing_off, _ = (
        [float(cell) for cell in row[1:]] for row in manoeuvre_speeds(book).rows
    )
    by_pool = [explain("sail", wind="force 4", pool=pool)["mean_knots"] for pool in SAMPLE_POOLS]
    assert usual == pytest.approx(by_pool, abs=0.05)
    assert standing_off == pytest.approx([knots / 2 for knots in by_pool], abs=0.05)
    assert crowding[0] < usual[0] and crowding[-1] > usual[-1]
    assert shoals[0] / usual[0] < shoals[-1] / usual[-1] <= 1
