"""The planner says where a drawn leg does not start at the end of the last, and joins the two."""

from itertools import pairwise

import pytest

from tests.browser.tab import Tab
from tests.browser.test_map import MapTab
from travelrules import explain
from travelrules.formats import links
from travelrules.render.actions import do

JOIN = "Join them"


def sail(*ports):
    return [{"kind": "sail", "distance": f"{start} to {end}"} for start, end in pairwise(ports)]


def planner(book, legs):
    return Tab(book, "voyage", f"voyage={links.pack({'legs': legs})}")


@pytest.fixture
def plan(book):
    return planner(book, sail("Thorns", "Chiaroscuro", "Arjuf", "The Lap"))


def ends(tab):
    return [(leg["from"], leg["to"]) for leg in explain("voyage", **tab.inputs())["legs"]]


def test_a_removed_leg_leaves_a_gap_that_one_tap_fills(plan):
    whole, days = ends(plan), plan.figure("median_days")
    assert JOIN not in plan.text()
    plan.press("Remove leg 2")
    assert "Leg 1 ends at Chiaroscuro, but leg 2 starts at Arjuf, " in plan.text("form")
    assert "Legs do not join" in plan.text("answer")
    assert "leg 2 starts at Arjuf" in str(explain("voyage", **plan.inputs())["notes"])
    plan.press(JOIN)
    assert (ends(plan), plan.figure("median_days")) == (whole, days)
    assert "join" not in plan.text("answer") + plan.text("details")
    plan.press("Undo")
    assert JOIN in plan.text("form")


@pytest.mark.parametrize(
    "change",
    [
        lambda plan: plan.press("Move leg 1 down"),
        lambda plan: plan.press("Duplicate leg 2"),
        lambda plan: plan.type("legs.2.distance", "Paragon to Arjuf"),
    ],
)
def test_any_change_that_parts_two_legs_is_told_until_they_are_joined(change, plan):
    change(plan)
    gaps = plan.text("form").count(JOIN)
    assert gaps
    plan.press(*[JOIN] * gaps)
    assert JOIN not in plan.text("form")
    assert all(before[1] == after[0] for before, after in pairwise(ends(plan)))


def test_a_second_tap_adds_no_second_route(plan):
    plan.press("Remove leg 2")
    action = plan.find("button", JOIN).attributes["data-action"]
    plan.send(action, action)
    assert len(ends(plan)) == 3


def test_a_stay_covers_no_gap_but_a_leg_of_bare_miles_does(book):
    first, _, last = sail("Thorns", "Chiaroscuro", "Arjuf", "The Lap")
    assert "but leg 3 starts" in planner(book, [first, {"kind": "stay", "days": 2}, last]).text()
    assert JOIN not in planner(book, [first, {"kind": "sail", "distance": 900}, last]).text()


def test_legs_are_joined_on_the_users_own_picture(book):
    chart = MapTab(book)
    chart.add_picture(length="100 km")
    chart.tap((0, 0), (200, 0), (400, 0), (600, 0))
    chart.send(do("mark-way", stop=3, way="road"))
    plan = Tab(book, "voyage", f"voyage={links.pack(chart.voyage())}", chart.stored)
    days = plan.figure("median_days")
    plan.press("Remove leg 2")
    assert "Leg 2 starts 100 km from where leg 1 ends." in plan.text("form")
    plan.press(JOIN)
    assert plan.figure("median_days") == days
