"""Facts are stored as facts, and never read back out of a title or a half-typed number."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.site.driver import PREFIX, figure, unfold, visit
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


def test_a_legs_name_is_not_taken_for_a_destination(phone):
    visit(phone, link_to("voyage", legs=[SEA | {"distance": "50 miles"}]))
    write(phone, "legs.1.name", "Hoping to outrun the Wyld Hunt")
    follow(phone, PLAY_IT, "play")
    at_dawn = words(phone)
    play(phone, 5)
    assert "reaches outrun" not in words(phone)
    assert "miles to outrun" not in at_dawn
    expect(today(phone)).to_contain_text("Journey's end.")


def test_a_diverted_voyage_ends_where_she_went(phone):
    visit(phone, "?from=Chiaroscuro&to=Nexus&wind=12")
    follow(phone, "Play it day by day", "play")
    play(phone, 3)
    divert(phone, "50", "Yane")
    play(phone, 5)
    expect(today(phone)).to_contain_text("Journey's end at Yane.")


def test_a_day_written_with_a_leading_zero_is_the_same_day(phone):
    visit(phone, "calculators/play/")
    overrides = [{"day": "01", "leg": 1, "wind": 10}]
    open_file(phone, json.dumps({"legs": [SEA], "overrides": overrides}))
    expect(today(phone)).to_contain_text("10 knots")
    use_tool(phone, "Set the wind")
    write(phone, "_wind.wind", "15")
    assert "set twice" not in words(phone)
    expect(today(phone)).to_contain_text("15 knots")
    play(phone, 3)
    assert day(phone) == 2


def test_a_planned_day_follows_a_leg_written_with_a_leading_zero(phone):
    visit(phone, "calculators/voyage/")
    legs = [{"kind": "stay", "days": 1}, SEA, SEA]
    overrides = [{"day": 3, "leg": "02", "wind": 20}]
    open_file(phone, json.dumps({"legs": legs, "overrides": overrides}))
    unfold(phone)
    tap(phone, "Remove leg 1")
    follow(phone, "Preview the log", "log")
    expect(phone.get_by_role("row", name=re.compile(r"^Day 3\b"))).to_contain_text("20 kn")


def expect_refused(page, name, text):
    expect(box(page, name)).to_have_value(text)
    expect(box(page, name)).to_have_attribute("aria-invalid", "true")


@pytest.mark.parametrize(
    ("tool", "name", "in_force"),
    [("Set the wind", "_wind.wind", "12 knots"), ("Ship and captain", "_vessel.pool", "6 dice")],
    ids=["wind", "dice"],
)
def test_a_refused_number_leaves_today_as_it_was(phone, tool, name, in_force):
    set_sail(phone)
    play(phone, 3)
    use_tool(phone, tool)
    type_slowly(phone, name, "300")
    expect_refused(phone, name, "300")
    expect(today(phone)).to_contain_text(in_force)
    visit(phone, "calculators/play/")
    assert day(phone) == 2
    expect(today(phone)).to_contain_text(in_force)


def test_dice_refused_in_the_planner_leave_the_captain_as_she_was(phone):
    set_sail(phone)
    play(phone, 3)
    follow(phone, "Change the plan", "voyage")
    type_slowly(phone, "vessel.pool", "300")
    expect_refused(phone, "vessel.pool", "300")
    visit(phone, "calculators/play/")
    assert day(phone) == 2
    expect(today(phone)).to_contain_text("6 dice")


def test_a_refused_house_rule_leaves_the_one_before_it_in_force(phone):
    hours = "galley.shifts.hours"
    # Not the standard 12, so that falling back to the standard rule fails too.
    set_house_rule(phone, hours, "10")
    galley = second_tab(phone, "calculators/galley/?successes=5&house=mine")
    visit(phone, "table/house-rules/")
    unfold(phone)
    touch(box(phone, hours))
    phone.keyboard.press("ControlOrMeta+A")
    phone.keyboard.type("3")
    expect(galley.locator(".tr-widget")).to_contain_text("She rows 3 hours")
    # Another tab stores something between the keys.
    ship = json.dumps({"version": 2, "inputs": {}})
    galley.evaluate(
        "([key, text]) => localStorage.setItem(key, text)", [f"{PREFIX}ship/Tern", ship]
    )
    phone.wait_for_function("(key) => localStorage.getItem(key)", arg=f"{PREFIX}ship/Tern")
    phone.keyboard.type("0")
    answered(phone)
    expect_refused(phone, hours, "30")
    expect(galley.locator(".tr-widget")).to_contain_text("She rows 10 hours")


def add_a_rival(page):
    visit(page, "calculators/voyage/")
    use_tool(page, "A rival on our route")


def rivals_days(page):
    return json.loads(download(page, "Save the figures as JSON").read_bytes())["rival_days"]


def test_our_new_crew_does_not_speed_the_rival(phone):
    add_a_rival(phone)
    ours, hers = figure(phone, "median_days"), rivals_days(phone)
    write(phone, "legs.3.crews", "3")
    assert figure(phone, "median_days") < ours
    assert rivals_days(phone) == hers


def test_the_rival_still_shares_our_route_after_we_take_advice(phone):
    add_a_rival(phone)
    far = rivals_days(phone)
    write(phone, "legs.1.distance", "500 miles")
    near = rivals_days(phone)
    assert near < far
    write(phone, "legs.1.distance", "1,800 miles")
    tap(phone, "What would get us there sooner?")
    tap(phone, "Apply: Another crew of rowers")
    assert rivals_days(phone) == far
    write(phone, "legs.1.distance", "500 miles")
    assert rivals_days(phone) == near
