"""A trip of under a day is told in hours, however many legs it has."""

import pytest

from tests.browser.tab import Tab
from tests.browser.test_map import MapTab
from travelrules import explain, voyage
from travelrules.render.actions import do


def ride(distance):
    return {"kind": "pace", "hull": "horse", "distance": distance}


def test_three_short_legs_take_minutes_and_keep_their_tenths():
    answer = explain("voyage", legs=[ride("100 yards"), ride("100 yards"), ride("120 yards")])
    assert answer["answer"].strip() == "About 3 minutes under way."
    assert answer["median_hours"] == pytest.approx(320 / 1760 / 4)
    assert answer["mean_days"] == answer["median_days"] == 0.3


@pytest.mark.parametrize("parts", [2, 3, 40])
@pytest.mark.parametrize("kind", ["sail", "galley", "river"])
def test_cutting_a_short_trip_into_legs_leaves_its_hours_alone(kind, parts):
    whole = voyage(legs=[{"kind": kind, "distance": 6}]).hours
    cut = voyage(legs=[{"kind": kind, "distance": 6 / parts}] * parts).hours
    assert whole.likely and cut == pytest.approx(whole)


def test_legs_that_fill_more_than_a_day_are_told_in_days():
    assert voyage(legs=[ride(20), ride(20)]).hours.likely == 10
    assert explain("voyage", legs=[ride(30), ride(30)])["answer"].startswith("About 1½ days.")


def test_an_unlucky_time_may_run_into_the_next_day():
    answer = explain("voyage", legs=[{"kind": "sail", "distance": 40}] * 2)
    assert "under way" in answer["answer"] and "to over a day." in answer["answer"]


def test_a_short_stay_counts_by_the_clock():
    legs = [ride(4), {"kind": "stay", "days": 0.25}, ride(4)]
    assert explain("voyage", legs=legs)["answer"].strip() == "About 8 hours."


def test_a_pace_in_miles_a_day_takes_the_usual_hours():
    assert voyage(legs=[{"kind": "pace", "miles-per-day": 30, "distance": 10}]).hours.likely == 4


def test_a_dozen_short_legs_end_on_the_day_of_departure():
    answer = explain("voyage", legs=[ride("88 yards")] * 12, depart="1 Ascending Air")
    assert answer["answer"] == "About 9 minutes under way. You arrive on day 1, 1 Ascending Air."


def test_every_page_gives_the_same_minutes(book):
    chart = MapTab(book)
    chart.fields["hull"] = "horse"
    chart.add_picture(length="100 yards")
    chart.tap((0, 0), (200, 0), (400, 0), (640, 0))
    chart.send(
        do("mark-way", stop=3, way="sea"),
        do("name-place", at="0 0", text="Gate"),
        do("name-place", at="640 0", text="Keep"),
    )
    front = Tab(book, "trip", "from=Gate&to=Keep&hull=horse", chart.stored)
    plan = front.follow("Plan it")
    assert len(plan.inputs()["legs"]) == 3
    for tab in (chart, front, plan):
        assert tab.figure("median_hours") == front.figure("median_hours")
    assert "About 3 minutes under way." in front.text("answer")
    assert "Horse + passage 320 yards 3 minutes" in front.text("details")
    assert "0.1 days" not in plan.text()
