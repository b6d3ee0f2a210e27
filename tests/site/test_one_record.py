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
    download,
    follow,
    go_back,
    link_to,
    listed,
    make_plan,
    open_file,
    play,
    saved_things,
    set_house_rule,
    set_sail,
    tap,
    today,
    touch,
    write,
)


def edit_from_the_plan_tab(page):
    follow(page, "Plan", "voyage")
    write(page, "deadline", "60")


def roll_new_dice_on_the_bare_log(page):
    visit(page, "calculators/log/")
    tap(page, "New dice")


def ask_advice_on_a_friends_link(page):
    visit(page, link_to("voyage", name="A friend's run").removesuffix("&house=mine"))
    tap(page, "What would get us there sooner?")


@pytest.mark.parametrize(
    "wander", [edit_from_the_plan_tab, roll_new_dice_on_the_bare_log, ask_advice_on_a_friends_link]
)
def test_a_named_plan_is_not_replaced(phone, wander):
    make_plan(phone)
    days = figure(phone, "median_days")
    wander(phone)
    visit(phone, "")
    follow(phone, "Plan", "voyage")
    assert box(phone, "name").input_value() == "Jade run"
    assert figure(phone, "median_days") == days
    assert saved_things(phone) == ["Jade run"]


def test_an_edit_after_back_changes_the_voyage_that_is_being_played(phone):
    make_plan(phone)
    follow(phone, PLAY_IT, "play")
    play(phone, SAFE_ROLL, SAFE_ROLL)
    go_back(phone, "voyage")
    write(phone, "deadline", "60")
    follow(phone, PLAY_IT, "play")
    assert day(phone) == 3
    expect(phone.locator('[data-part="answer"]')).to_contain_text("making day 60")
    assert saved_things(phone) == ["Jade run, day 3"]


def test_a_trip_that_is_asked_again_offers_a_new_voyage_and_the_one_under_way(phone):
    visit(phone, "")
    follow(phone, "Play it day by day", "play")
    play(phone, SAFE_ROLL, SAFE_ROLL)
    visit(phone, "")
    follow(phone, "Play it day by day", "play")
    assert day(phone) == 1
    offer = phone.locator(".tr-note").get_by_role("link", name="Continue")
    expect(offer).to_have_text("Continue Chiaroscuro to Nexus, day 3")
    touch(offer)
    expect(phone.locator("[data-day]")).to_have_attribute("data-day", "3")

    visit(phone, "")
    follow(phone, "Play it day by day", "play")
    play(phone, SAFE_ROLL)
    assert sorted(name.rpartition(", ")[2] for name in saved_things(phone)) == ["day 2", "day 3"]


def log_rows(page):
    return page.get_by_role("row").all_inner_texts()


def test_a_wind_set_in_the_log_outlasts_back(phone):
    make_plan(phone)
    follow(phone, "Preview the log", "log")
    # Day 1 may bring a storm that costs day 2, which then has no wind to set.
    for number, label, text in [(1, "Successes rolled", str(SAFE_ROLL)), (2, "Wind", "17")]:
        tap(phone, f"Day {number}: set the wind or roll")
        editor = phone.get_by_role("group", name=f"Day {number}", exact=True)
        editor.get_by_label(label, exact=True).fill(text)
        settle(phone)
        tap(phone, "Done")
    day_2 = phone.get_by_role("row", name=re.compile(r"^Day 2\b"))
    expect(day_2).to_contain_text(re.compile("17 kn.*set by you"))
    go_back(phone, "voyage")
    follow(phone, "Preview the log", "log")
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
def test_the_link_under_the_log_plays_that_voyage(phone, has_a_plan, address, miles):
    if has_a_plan:
        make_plan(phone)
    visit(phone, address)
    follow(phone, "play it", "play")
    expect(today(phone)).to_contain_text(f"{miles} miles")


def test_renaming_a_plan_keeps_its_log(phone):
    make_plan(phone)
    follow(phone, "Preview the log", "log")
    days, rows = figure(phone, "total_days"), log_rows(phone)
    go_back(phone, "voyage")
    write(phone, "name", "Pearl run")
    follow(phone, "Preview the log", "log")
    assert figure(phone, "total_days") == days
    assert log_rows(phone) == rows


def change_a_house_rule(page):
    set_house_rule(page, "sea.efficiency.baseline", "20")


def play_another_day(page):
    visit(page, "calculators/play/")
    play(page, 3)


@pytest.mark.parametrize(
    ("move_on", "row"),
    [(change_a_house_rule, "Jade run, day 2"), (play_another_day, "Jade run, day 3")],
)
def test_importing_an_earlier_export_adds_nothing(phone, move_on, row):
    # The export then holds rules of its own, which the change leaves behind.
    set_house_rule(phone, "sea.efficiency.baseline", "15")
    set_sail(phone)
    play(phone, 3)
    visit(phone, "table/saved/")
    export = download(phone, "Export all")
    move_on(phone)
    assert saved_things(phone) == [row]
    open_file(phone, export, "Import a file")
    assert listed(phone) == [row]
