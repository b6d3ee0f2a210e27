"""Undo takes back one change, and neither it nor a second tab destroys newer work."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.site.driver import DOUBLE_TAP_MS, settle, unfold, visit
from tests.site.phone import (
    REDO,
    SEA,
    UNDO,
    box,
    button,
    day,
    follow,
    listed,
    notice,
    open_file,
    play,
    roll_the_hour,
    saved_things,
    second_tab,
    set_sail,
    set_wind,
    tap,
    today,
    touch,
    use_tool,
    words,
    write,
    write_note,
)

NOTE = "A sail to the south"
CAUGHT = "We were caught after 2 hours."
# The quarry's successes and the pursuer's. In 19 knots, the second hour closes the gap.
HOURS = [(3, 4), (0, 6)]


def test_undoing_a_rename_takes_back_no_day_played_since(page):
    set_sail(page)
    play(page, 3)
    visit(page, "table/saved/")
    tap(page, "Rename Jade run, day 2")
    page.get_by_label("New name").fill("Pearl run")
    page.keyboard.press("Enter")
    expect(notice(page).get_by_role("button", name=UNDO)).to_be_visible()
    follow(page, "Pearl run, day 2", "play")
    play(page, 3, 3)
    page.go_back()
    settle(page, widget='[data-view="saved"]')
    # The offer may have gone. If it has not, it is refused in words.
    is_offered = button(page, UNDO).count()
    if is_offered:
        tap(page, UNDO)
    said = notice(page).inner_text()
    assert saved_things(page) == ["Pearl run, day 4"]
    assert said or not is_offered


def test_undo_takes_back_only_the_latest_house_rule_of_two_tabs(page):
    first, second = "sea.efficiency.baseline", "sea.day.hours"
    visit(page, "table/house-rules/")
    standard = box(page, second).input_value()
    other = second_tab(page, "table/house-rules/")
    write(page, first, "20")
    expect(box(other, first)).to_have_value("20")
    write(other, second, "18")
    expect(box(page, second)).to_have_value("18")
    tap(page, UNDO)
    visit(other, "table/house-rules/")
    assert [box(other, key).input_value() for key in (first, second)] == ["20", standard]


def chase(page, side, hours):
    use_tool(page, "Chase from today")
    follow(page, side, "chase")
    for rolls in hours:
        roll_the_hour(page, *rolls, we_flee=side == "We are chased")
    follow(page, "Back to the voyage", "play")


def test_undo_after_a_chase_takes_back_only_what_it_names(page):
    set_sail(page)
    set_wind(page, 19)
    write_note(page, NOTE)
    chase(page, "We are chased", HOURS)
    expect(today(page)).to_contain_text(CAUGHT)
    tap(page, UNDO)
    took_the_note = "the note" in notice(page).inner_text()
    left = [text for text in (NOTE, CAUGHT) if text in today(page).inner_text()]
    assert left == [CAUGHT if took_the_note else NOTE]
    tap(page, REDO)
    for text in (NOTE, CAUGHT):
        expect(today(page)).to_contain_text(text)


@pytest.mark.parametrize(
    ("hours", "outcomes"),
    [(HOURS[:1], [CAUGHT]), (HOURS, [CAUGHT, "We caught our quarry after 2 hours."])],
    ids=["unfinished", "finished"],
)
def test_a_second_chase_keeps_the_outcome_of_the_first(page, hours, outcomes):
    set_sail(page)
    set_wind(page, 19)
    chase(page, "We are chased", HOURS)
    expect(today(page)).to_contain_text(CAUGHT)
    chase(page, "We give chase", hours)
    assert [each for each in outcomes if each in words(page)] == outcomes
    play(page, 3)
    unfold(page)
    touch(button(page, "Copy the recap"))
    expect(notice(page)).to_contain_text("Copied")
    recap = page.evaluate("navigator.clipboard.readText()")
    assert [each for each in outcomes if each in recap] == outcomes


def open_in_two_tabs(page, tool):
    set_sail(page)
    play(page, 3)
    other = second_tab(page, "calculators/play/")
    assert day(other) == 2
    for tab in (page, other):
        use_tool(tab, tool)
    return other


def test_two_tabs_set_one_wind(page):
    other = open_in_two_tabs(page, "Set the wind")
    write(page, "_wind.wind", "30")
    expect(today(other)).to_contain_text("30 knots")
    touch(box(other, "_wind.foul"))
    for tab in (other, page):
        expect(today(tab)).to_contain_text(re.compile("heading into.*30 knots"))


def test_two_tabs_write_one_note(page):
    other = open_in_two_tabs(page, "Write a note")
    write(page, "_note.note", NOTE)
    expect(today(other)).to_contain_text(NOTE)
    touch(box(other, "_note.note"))
    other.keyboard.press("ControlOrMeta+End")
    other.keyboard.type(", and a whale")
    for tab in (other, page):
        expect(today(tab)).to_contain_text(f"{NOTE}, and a whale")


def test_two_tabs_change_one_captain(page):
    other = open_in_two_tabs(page, "Ship and captain")
    write(page, "_vessel.pool", "9")
    expect(today(other)).to_contain_text("9 dice")
    write(other, "_vessel.bonus", "1")
    for tab in (other, page):
        expect(today(tab)).to_contain_text(re.compile("9 dice.*1 bonus success"))


def test_a_slow_double_tap_deletes_one_plan(page):
    names = ["Jade run", "Pearl run"]
    plans = [
        {"version": 2, "kind": "voyage", "name": name, "inputs": {"name": name, "legs": [SEA]}}
        for name in names
    ]
    visit(page, "table/saved/")
    open_file(page, json.dumps({"version": 2, "saved": plans}), "Import a file")
    assert saved_things(page) == names
    upper, lower = page.locator(".tr-things li a").all_inner_texts()
    delete = button(page, re.compile(f"^Delete .*{upper}$"))
    delete.scroll_into_view_if_needed()
    spot = delete.bounding_box()
    lower_row = page.locator(".tr-things li", has_text=lower)
    place = lower_row.bounding_box()

    for _ in range(2):
        page.touchscreen.tap(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)
        settle(page)
        # Too slow to count as a double tap, and too quick for the reader to have looked again.
        page.evaluate("skipTimers", [DOUBLE_TAP_MS])
    assert lower in listed(page)
    assert lower_row.bounding_box() == pytest.approx(place, abs=1)

    visit(page, "table/saved/")
    expect(page.get_by_role("heading", name="Recently deleted")).to_be_visible()
    expect(button(page, re.compile("^Restore"))).to_have_count(1)
    tap(page, f"Restore {upper}")
    assert saved_things(page) == names
