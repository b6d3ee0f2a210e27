"""A stay or a diversion is an event, so the days and the plan before it can be gone back to."""

import re

from playwright.sync_api import expect

from tests.site.driver import figure, unfold, visit
from tests.site.phone import (
    answered,
    day,
    divert,
    follow,
    play,
    set_sail,
    set_wind,
    tap,
    today,
    use_tool,
    write,
)

# Its runs are whole tenths of a mile, which keeps rounding out of the tests of a diversion.
ROUND_WIND = "20"


def correct(page, number, successes):
    use_tool(page, f"Correct day {number}")
    form = page.get_by_role("group", name=f"Correct day {number}")
    form.get_by_label("Successes rolled").fill(str(successes))
    answered(page)
    tap(page, "Correct it")
    assert page.locator(".tr-error:visible").all_inner_texts() == []


def days_so_far(page):
    """Each row as its day and the words after it, from the first day on."""
    unfold(page)
    rows = page.locator(".tr-things li").all_inner_texts()
    return [row.partition(": ")[::2] for row in reversed(rows)]


def miles_to_go(page):
    return miles_in(today(page).inner_text().partition(", with ")[2])


def miles_in(text):
    return float(re.search(r"([\d,.]+) miles", text)[1].replace(",", ""))


def test_a_day_before_a_stay_can_be_corrected(page):
    visit(page, "calculators/play/")
    play(page, 1)
    use_tool(page, "Put in")
    write(page, "_stay.days", "1")
    tap(page, "Put in here")
    tap(page, "Next day")
    left = miles_to_go(page)
    correct(page, 1, 5)
    (_, at_sea), (_, in_port) = days_so_far(page)
    assert "5 successes" in at_sea
    assert "in port" in in_port
    assert (day(page), miles_to_go(page)) == (3, left)


def test_a_shorter_day_before_a_diversion_leaves_her_on_the_new_course(page):
    set_sail(page, wind=ROUND_WIND)
    play(page, 3)
    divert(page, "500", "Yane")
    correct(page, 1, 1)
    expect(today(page)).to_contain_text("500 miles to Yane")
    [(_, first)] = days_so_far(page)
    assert "1 success" in first
    assert day(page) == 2


def test_a_longer_day_before_a_diversion_is_still_a_whole_day(page):
    set_sail(page, wind=ROUND_WIND)
    play(page, 3)
    set_wind(page, 10)
    play(page, 3)
    divert(page, "500", "Yane")
    play(page, 3)
    before, left = days_so_far(page), miles_to_go(page)
    correct(page, 2, 6)
    after = days_so_far(page)
    assert [label for label, _ in after] == ["Day 1", "Day 2", "Day 3"]
    assert "6 successes" in after[1][1]
    assert miles_in(after[1][1]) > miles_in(before[1][1])
    assert (after[0], after[2]) == (before[0], before[2])
    assert (day(page), miles_to_go(page)) == (4, left)


def test_starting_afresh_after_a_diversion_gives_the_plan_as_it_was(page):
    set_sail(page)
    days = figure(page, "median_days")
    play(page, 3)
    divert(page, "500", "Yane")
    tap(page, "Start this plan afresh")
    expect(page.locator("[data-day]")).to_have_attribute("data-day", "1")
    expect(today(page)).to_contain_text("2,000 miles")
    follow(page, "Change the plan", "voyage")
    assert page.locator('[name$=".kind"]').count() == 1
    assert figure(page, "median_days") == days
