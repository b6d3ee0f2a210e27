"""A voyage is one stored thing: no ordinary tap replaces it, or makes a twin of it."""

import re

import pytest
from playwright.sync_api import expect

from tests.site.driver import figure, settle, visit
from tests.site.phone import (
    PLAY_IT,
    SAFE_ROLL,
    box,
    day,
    follow,
    go_back,
    link_to,
    make_plan,
    play,
    saved_things,
    tap,
    today,
    touch,
    write,
)


def to_the_planner(page):
    page.get_by_role("button", name="Menu", exact=True).tap()
    follow(page, "Voyage planner", "voyage")


def edit_from_the_menu(page):
    to_the_planner(page)
    write(page, "deadline", "60")


def roll_new_dice_on_the_bare_log(page):
    visit(page, "calculators/log/")
    tap(page, "Roll it all again")


def ask_advice_on_a_friends_link(page):
    visit(page, link_to("voyage", name="A friend's run").removesuffix("&house=mine"))
    tap(page, "What would get us there sooner?")


@pytest.mark.parametrize(
    "wander", [edit_from_the_menu, roll_new_dice_on_the_bare_log, ask_advice_on_a_friends_link]
)
def test_a_named_plan_is_not_replaced(page, wander):
    make_plan(page)
    days = figure(page, "median_days")
    wander(page)
    visit(page, "")
    to_the_planner(page)
    assert box(page, "name").input_value() == "Jade run"
    assert figure(page, "median_days") == days
    assert saved_things(page) == ["Jade run"]


def test_an_edit_after_back_changes_the_voyage_that_is_being_played(page):
    make_plan(page)
    follow(page, PLAY_IT, "play")
    play(page, SAFE_ROLL, SAFE_ROLL)
    go_back(page, "voyage")
    write(page, "deadline", "60")
    follow(page, PLAY_IT, "play")
    assert day(page) == 3
    expect(page.locator('[data-part="answer"]')).to_contain_text("day 60")
    assert saved_things(page) == ["Jade run, day 3"]


def test_a_trip_that_is_asked_again_offers_a_new_voyage_and_the_one_under_way(page):
    visit(page, "")
    follow(page, "Play it", "play")
    play(page, SAFE_ROLL, SAFE_ROLL)
    visit(page, "")
    follow(page, "Play it", "play")
    assert day(page) == 1
    offer = page.locator(".tr-note").get_by_role("link", name="Continue")
    expect(offer).to_have_text("Continue Chiaroscuro to Nexus, day 3")
    touch(offer)
    expect(page.locator("[data-day]")).to_have_attribute("data-day", "3")

    visit(page, "")
    follow(page, "Play it", "play")
    play(page, SAFE_ROLL)
    assert sorted(name.rpartition(", ")[2] for name in saved_things(page)) == ["day 2", "day 3"]


def log_rows(page):
    return page.get_by_role("row").all_inner_texts()


def test_a_wind_set_in_the_log_outlasts_back(page):
    make_plan(page)
    follow(page, "Preview the log", "log")
    # Day 1 may bring a storm that costs day 2, which then has no wind to set.
    for number, label, text in [(1, "Successes rolled", str(SAFE_ROLL)), (2, "Wind", "17")]:
        tap(page, f"Day {number}: set the wind or roll")
        editor = page.get_by_role("group", name=f"Day {number}", exact=True)
        editor.get_by_label(label, exact=True).fill(text)
        settle(page)
        tap(page, "Done")
    day_2 = page.get_by_role("row", name=re.compile(r"^Day 2\b"))
    expect(day_2).to_contain_text(re.compile("17 kn.*set by you"))
    go_back(page, "voyage")
    follow(page, "Preview the log", "log")
    expect(day_2).to_contain_text(re.compile("17 kn.*set by you"))


@pytest.mark.parametrize(
    ("has_a_plan", "address", "miles"),
    [
        (True, "calculators/log/", "1,234"),
        (False, "calculators/log/", "1,800"),
        (True, link_to("log"), "2,000"),
    ],
    ids=["own", "example", "friend's"],
)
def test_the_link_under_the_log_plays_that_voyage(page, has_a_plan, address, miles):
    if has_a_plan:
        make_plan(page)
    visit(page, address)
    follow(page, "Play it", "play")
    expect(today(page)).to_contain_text(f"{miles} miles")


def test_renaming_a_plan_keeps_its_log(page):
    make_plan(page)
    follow(page, "Preview the log", "log")
    days, rows = figure(page, "total_days"), log_rows(page)
    go_back(page, "voyage")
    write(page, "name", "Pearl run")
    follow(page, "Preview the log", "log")
    assert figure(page, "total_days") == days
    assert log_rows(page) == rows
