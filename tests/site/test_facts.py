"""Facts are stored as facts, and never read back out of a title or a half-typed number."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.site.driver import figure, store, unfold, visit
from tests.site.phone import (
    PLAY_IT,
    SEA,
    answered,
    box,
    day,
    divert,
    download,
    follow,
    link_to,
    open_file,
    play,
    second_tab,
    set_house_rule,
    set_sail,
    tap,
    today,
    touch,
    type_slowly,
    use_tool,
    words,
    write,
)


def test_a_legs_name_is_not_taken_for_a_destination(page):
    visit(page, link_to("voyage", legs=[SEA | {"distance": "50 miles"}]))
    write(page, "legs.1.name", "Hoping to outrun the Wyld Hunt")
    follow(page, PLAY_IT, "play")
    at_dawn = words(page)
    play(page, 5)
    assert "reaches outrun" not in words(page)
    assert "miles to outrun" not in at_dawn
    expect(today(page)).to_contain_text("Journey's end")


def test_a_diverted_voyage_ends_where_she_went(page):
    visit(page, "?from=Chiaroscuro&to=Nexus&wind=12")
    follow(page, "Play it", "play")
    play(page, 3)
    divert(page, "50", "Yane")
    play(page, 5)
    expect(today(page).get_by_role("heading", level=2)).to_contain_text("Yane")


def test_a_day_written_with_a_leading_zero_is_the_same_day(page):
    visit(page, "calculators/play/")
    overrides = [{"day": "01", "leg": 1, "wind": 10}]
    open_file(page, json.dumps({"legs": [SEA], "overrides": overrides}))
    expect(today(page)).to_contain_text("10 knots")
    use_tool(page, "Set the wind")
    write(page, "_wind.wind", "15")
    assert "set twice" not in words(page)
    expect(today(page)).to_contain_text("15 knots")
    play(page, 3)
    assert day(page) == 2


def test_a_planned_day_follows_a_leg_written_with_a_leading_zero(page):
    visit(page, "calculators/voyage/")
    legs = [{"kind": "stay", "days": 1}, SEA, SEA]
    overrides = [{"day": 3, "leg": "02", "wind": 20}]
    open_file(page, json.dumps({"legs": legs, "overrides": overrides}))
    unfold(page)
    tap(page, "Remove leg 1")
    follow(page, "Preview the log", "log")
    expect(page.get_by_role("row", name=re.compile(r"^Day 3\b"))).to_contain_text("20 kn")


def expect_refused(page, name, text):
    expect(box(page, name)).to_have_value(text)
    expect(box(page, name)).to_have_attribute("aria-invalid", "true")


@pytest.mark.parametrize(
    ("tool", "name", "in_force"),
    [("Set the wind", "_wind.wind", "12 knots"), ("Ship and captain", "_vessel.pool", "6 dice")],
    ids=["wind", "dice"],
)
def test_a_refused_number_leaves_today_as_it_was(page, tool, name, in_force):
    set_sail(page)
    play(page, 3)
    use_tool(page, tool)
    type_slowly(page, name, "300")
    expect_refused(page, name, "300")
    expect(today(page)).to_contain_text(in_force)
    visit(page, "calculators/play/")
    assert day(page) == 2
    expect(today(page)).to_contain_text(in_force)


def test_dice_refused_in_the_planner_leave_the_captain_as_she_was(page):
    set_sail(page)
    play(page, 3)
    follow(page, "Change the plan", "voyage")
    type_slowly(page, "vessel.pool", "300")
    expect_refused(page, "vessel.pool", "300")
    visit(page, "calculators/play/")
    assert day(page) == 2
    expect(today(page)).to_contain_text("6 dice")


def test_a_refused_house_rule_leaves_the_one_before_it_in_force(page):
    hours = "galley.shifts.hours"
    # Not the standard 12, so that falling back to the standard rule fails too.
    set_house_rule(page, hours, "10")
    galley = second_tab(page, "calculators/galley/?successes=5&house=mine")
    visit(page, "table/house-rules/")
    unfold(page)
    touch(box(page, hours))
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.type("3")
    expect(galley.locator(".tr-widget")).to_contain_text("She rows 3 hours")
    # Another tab stores something between the keys.
    ship = json.dumps({"version": 2, "inputs": {}})
    store(galley.context.new_page(), {"ship/Tern": ship})
    page.keyboard.type("0")
    answered(page)
    expect_refused(page, hours, "30")
    expect(galley.locator(".tr-widget")).to_contain_text("She rows 10 hours")


def add_a_rival(page):
    visit(page, "calculators/voyage/")
    use_tool(page, "A rival on our route")


def rivals_days(page):
    return json.loads(download(page, "Save the figures as JSON").read_bytes())["rival_days"]


def test_our_new_crew_does_not_speed_the_rival(page):
    add_a_rival(page)
    ours, hers = figure(page, "median_days"), rivals_days(page)
    write(page, "legs.3.crews", "3")
    assert figure(page, "median_days") < ours
    assert rivals_days(page) == hers


def test_the_rival_still_shares_our_route_after_we_take_advice(page):
    add_a_rival(page)
    far = rivals_days(page)
    write(page, "legs.1.distance", "500 miles")
    near = rivals_days(page)
    assert near < far
    write(page, "legs.1.distance", "1,800 miles")
    tap(page, "What would get us there sooner?")
    tap(page, "Apply: Another crew of rowers")
    assert rivals_days(page) == far
    write(page, "legs.1.distance", "500 miles")
    assert rivals_days(page) == near
