"""No house rule locks a voyage, a failed save says so, and whatever was built reopens."""

import json
from bisect import bisect

from playwright.sync_api import expect

from tests.site.driver import settle, stored, visit, wait_for_the_address
from tests.site.phone import (
    PLAY_IT,
    SAFE_ROLL,
    SEA,
    answered,
    box,
    day,
    download,
    fill_the_disk,
    follow,
    make_plan,
    open_file,
    play,
    set_house_rule,
    tap,
    use_tool,
    wipe,
    words,
    write,
)
from travelrules.formats.documents import fits_a_file

SEASONS = "voyage.calendar.seasons"
# The longest note, at three bytes a character, fills a file in the fewest days.
LONG_NOTE = "海" * 500


def play_day_2(page):
    page.goto("calculators/play/")
    answered(page)
    assert "cannot be played" not in words(page)
    assert day(page) == 2
    play(page, SAFE_ROLL)
    assert day(page) == 3


def test_a_shorter_month_does_not_lock_a_voyage(page):
    # The example is due on the 28th of a month.
    visit(page, "calculators/voyage/")
    follow(page, PLAY_IT, "play")
    play(page, SAFE_ROLL)
    set_house_rule(page, "voyage.calendar.month_days", "20")
    play_day_2(page)
    follow(page, "Change the plan", "voyage")
    assert "Not as set. Resplendent Water has days 1 to 20." in words(page)


def test_renaming_the_seasons_twice_does_not_lock_a_voyage(page):
    set_house_rule(page, SEASONS, "Wind, Rain, Stone, Leaf, Flame")
    visit(page, "calculators/voyage/")
    # The usual names are always understood, but these are about to be forgotten.
    write(page, "depart", "7 Ascending Rain 768")
    follow(page, PLAY_IT, "play")
    play(page, SAFE_ROLL)
    set_house_rule(page, SEASONS, "Frost, Flood, Dust, Bloom, Ember")
    play_day_2(page)
    expect(page.locator("[data-day]")).to_contain_text("9 Ascending Flood 768")


def test_not_saved_outlasts_a_reload(page):
    visit(page, "calculators/play/")
    fill_the_disk(page)
    play(page, SAFE_ROLL, SAFE_ROLL)
    alert = page.get_by_role("alert").filter(has_text="Not saved")
    expect(alert).to_be_visible()
    wait_for_the_address(page)
    page.reload()
    settle(page)
    assert day(page) == 3
    expect(alert).to_be_visible()


def open_a_nearly_full_voyage(page):
    """Returns the days played."""

    def voyage(days):
        played = [{"leg": 1, "miles": 10, "note": LONG_NOTE}] * days
        return {"legs": [SEA | {"distance": "9000 miles"}], "played": played}

    days = bisect(range(5000), False, key=lambda days: not fits_a_file(voyage(days))) - 3
    visit(page, "calculators/play/")
    open_file(page, json.dumps(voyage(days), ensure_ascii=False))
    return days


def write_notes_until_refused(page, most):
    """Returns how many were taken."""
    for taken in range(most):
        use_tool(page, "Write a note")
        write(page, "_note.note", LONG_NOTE)
        if "1 MB" in words(page):
            return taken
        play(page, 3)
        if "1 MB" in words(page):
            return taken + 1
    return most


def test_the_largest_voyage_that_can_be_built_reopens_from_its_file(page):
    days = open_a_nearly_full_voyage(page)
    assert day(page) == days + 1
    tries = 6
    notes = write_notes_until_refused(page, tries)
    last_day, file = day(page), download(page, "Save as a file")

    context = page.context
    wipe(context)
    elsewhere = context.new_page()
    visit(elsewhere, "calculators/play/")
    assert "Opened the file" in open_file(elsewhere, file)
    assert day(elsewhere) == last_day
    assert file.read_text("utf-8").count(LONG_NOTE) == days + notes
    assert notes < tries, "the limit was never reached"


def test_house_rules_that_were_not_stored_are_offered_again_after_a_reload(page):
    visit(page, "table/house-rules/")
    fill_the_disk(page)
    write(page, "galley.shifts.hours", "10")
    expect(page.locator('[data-part="answer"]')).to_contain_text("not stored")
    page.reload()
    settle(page)
    assert "Not saved" in words(page)
    tap(page, "Use these instead of mine")
    assert box(page, "galley.shifts.hours").input_value() == "10"


def test_with_storage_full_a_voyage_can_be_deleted_to_make_room(page):
    make_plan(page)
    visit(page, "table/saved/")
    fill_the_disk(page)
    for label in ("Delete Jade run", "Delete Jade run for good", "Delete it"):
        tap(page, label)
    assert stored(page) == {}
