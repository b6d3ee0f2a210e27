import re

import pytest

from travelrules import explain, voyage

PLAN = {"legs": [{"kind": "sail", "distance": 900, "anchor": True}], "deadline": 16, "rival": {}}


@pytest.mark.parametrize(
    ("leg", "holds", "is_given"),
    [
        ({"kind": "sail", "distance": 900}, 8, True),
        ({"kind": "sail", "distance": 900}, 9, False),
        ({"kind": "sail", "distance": 900, "wind": 8}, 9, True),
        ({"kind": "sail", "distance": 37_000, "wind": 8}, 5, True),
        ({"kind": "sail", "distance": 39_000, "wind": 8}, 5, False),
        ({"kind": "stay", "days": 500}, 5, True),
    ],
)
def test_advice_is_declined_for_a_leg_of_a_year_or_a_wind_that_seldom_changes(
    leg, holds, is_given, command
):
    plan = {"legs": [{"kind": "river", "distance": 100}, leg]}
    plan["house"] = {"voyage.weather.holds": holds}
    assert bool(explain("voyage", advice=True, **plan)["advice"]) == is_given
    _, said, _ = command("voyage", "--advice", file=plan)
    assert ("There is no advice for a voyage with a leg of 425 days" in said) != is_given


def test_the_terminal_shows_no_button_and_no_chance_that_stays_the_same(command):
    _, said, _ = command("voyage", "--advice", file=PLAN | {"deadline": 1})
    table = said.partition("What would help most\n")[2].partition("\n\n")[0].splitlines()
    assert table[0].split() == ["Change", "Gain"]
    assert re.search(r" sooner; arrive first \d+% → [\d.]+%$", table[1])


@pytest.mark.parametrize(
    ("leg", "words"),
    [
        (
            {"kind": "sail", "distance": 50_000, "multiplier": 0.01},
            "bring you in within 4,250 days.",
        ),
        ({"kind": "stay", "days": 2}, "help."),
    ],
)
def test_advice_with_nothing_to_offer_claims_only_what_it_knows(leg, words, command):
    _, said, _ = command("voyage", "--advice", file={"legs": [leg]})
    assert f"No single change of ship, captain or crew would {words}" in said


def test_going_on_by_night_is_raced_against_a_rival_who_still_anchors():
    found = {each["change"]: each for each in explain("voyage", advice=True, **PLAN)["advice"]}
    better = voyage(legs=[{"kind": "sail", "distance": 900}], rival={"legs": PLAN["legs"]})
    assert found["night"]["first_chance"] == pytest.approx(better.first_chance)


def test_advice_on_many_legs_has_the_figures_of_the_changed_voyage():
    legs = [{"kind": "sail", "distance": 500 + 70 * each, "climate": "stormy"} for each in range(7)]
    plan = {"legs": legs, "deadline": 45, "rival": {}}
    found = {each["change"]: each for each in explain("voyage", advice=True, **plan)["advice"]}
    better = voyage(vessel={"pool": 8}, **plan)
    assert found["dice"]["days"] == pytest.approx(better.mean_days)
    assert found["dice"]["deadline_chance"] == pytest.approx(better.deadline_chance)
    assert found["dice"]["first_chance"] == pytest.approx(better.first_chance)
