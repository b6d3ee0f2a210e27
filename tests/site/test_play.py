"""Whole evenings at the table, with restarts, Back and a second tab."""

import json

from playwright.sync_api import expect

from tests.site.driver import (
    copied,
    double_tap,
    enter,
    figure,
    named,
    press,
    reach,
    saved_file,
    settle,
    stored,
    visit,
)
from tests.site.phone import roll_the_hour
from travelrules import play

PLAY = '[data-calculator="play"]'


def expect_day(page, day):
    settle(page, widget=PLAY)
    expect(page.locator("[data-day]")).to_have_attribute("data-day", str(day))


def follow(page, label, calculator):
    reach(named(page, "link", label).first).click()
    settle(page, widget=f'[data-calculator="{calculator}"]')


def use_tool(page, label):
    page.locator("#tr-play-tools").evaluate("(fold) => { fold.open = true }")
    press(page, label)


def restarted(page):
    """A new tab has the same storage, and none of the old one's history."""
    other = page.context.new_page()
    page.close()
    return other


def the_game(page):
    [text] = [text for key, text in stored(page).items() if key.startswith("play/")]
    return json.loads(text)["inputs"]


def test_two_evenings(page):
    visit(page, "?from=Chiaroscuro&to=Arjuf&wind=12")
    follow(page, "Play it", "play")
    for name in ("0 successes", "Botch", "Skip to the next event"):
        expect(page.get_by_role("button", name=name, exact=True)).to_be_in_viewport(ratio=1)
    press(page, "3 successes")
    double_tap(page, "4 successes")
    use_tool(page, "Write a note")
    page.keyboard.type("A sail to the south")
    settle(page)
    expect_day(page, 3)
    odds = figure(page, "median_days")

    page = restarted(page)
    page.goto("")
    follow(page, "Continue Chiaroscuro to Arjuf, day 3", "play")
    assert figure(page, "median_days") == odds
    press(page, "Roll the day")
    use_tool(page, "Divert")
    enter(page, "_divert.distance", "50")
    press(page, "Set the course")
    press(page, "5 successes")
    expect(page.locator('[data-part="answer"]')).to_contain_text("Arrived on day 4")
    page.get_by_text("Share the story and the chart").click()
    assert "A sail to the south" in copied(page, "Copy the recap")

    page = restarted(page)
    visit(page, "calculators/log/")
    expect(page.get_by_text("Day 4, played")).to_be_visible()
    follow(page, "Play", "play")
    for step in ("day 4", "the new course", "day 3"):
        press(page, f"Undo {step}")
    expect_day(page, 3)
    assert figure(page, "median_days") == odds


def test_back_and_a_reload_never_lose_or_replay_a_day(page):
    visit(page, "calculators/voyage/")
    follow(page, "Play it", "play")
    press(page, "Roll the day")
    press(page, "4 successes")
    days = the_game(page)["played"]
    follow(page, "Change the plan", "voyage")
    page.go_back()
    expect_day(page, 3)
    page.go_back()
    settle(page, widget='[data-calculator="voyage"]')
    follow(page, "Go on playing", "play")
    page.reload()
    expect_day(page, 3)
    assert the_game(page)["played"] == days


def test_two_tabs_play_one_voyage(page):
    visit(page, "calculators/play/")
    other = page.context.new_page()
    visit(other, "calculators/play/")
    press(page, "5 successes")
    expect_day(other, 2)
    follow(other, "Change the plan", "voyage")
    press(page, "4 successes")
    enter(other, "deadline", "9")
    expect(page.locator('[data-part="answer"]')).to_contain_text("Your deadline is day 9")
    expect_day(page, 3)
    assert figure(page, "median_days") == figure(other, "median_days")


def test_a_long_voyage_goes_by_file(page):
    long = play(days=400, legs=[{"kind": "sail", "distance": 50_000}])
    for number, entry in enumerate(long["played"]):
        entry["note"] = f"Day {number}: {number**19:x}"
    visit(page, "calculators/play/")
    file = {"name": "long.json", "mimeType": "", "buffer": json.dumps(long).encode()}
    page.get_by_label("Open a file").set_input_files(file)
    page.get_by_text("too long for a link").wait_for(state="attached")
    press(page, "Roll the day")
    days = len(the_game(page)["played"])
    page.reload()
    settle(page)
    assert saved_file(page, "Save as a file").read_text("utf-8").count("- leg: 1") == days > 350


def test_a_chase_from_today_is_played_kept_and_written_into_the_day(page):
    visit(page, "calculators/play/")
    use_tool(page, "Set the wind")
    page.keyboard.type("19")
    press(page, "Close")
    press(page, "Chase from today")
    page.get_by_role("button", name="We are chased").click()
    settle(page, widget='[data-calculator="chase"]')
    roll_the_hour(page, 3, 4)

    page = restarted(page)
    page.goto("calculators/play/")
    follow(page, "Go on with the chase, hour 2", "chase")
    roll_the_hour(page, 0, 6)
    follow(page, "Back to the voyage", "play")
    expect(page.get_by_text("We were caught after 2 hours.").first).to_be_visible()


def test_what_undo_took_can_be_had_back(page):
    visit(page, "calculators/play/")
    press(page, "4 successes")
    use_tool(page, "Write a note")
    page.keyboard.type("A sail to the south")
    settle(page)
    before = the_game(page)
    press(page, "Undo the note")
    assert the_game(page) != before
    press(page, "Redo the note")
    assert the_game(page) == before
    expect(page.locator(".tr-written")).to_have_text("A sail to the south")


def test_a_deleted_voyage_can_be_had_back_after_a_reload(page):
    visit(page, "calculators/play/")
    press(page, "4 successes")
    before = the_game(page)
    visit(page, "table/saved/")
    press(page, "Delete the Dawn Heron, day 2")
    visit(page, "table/saved/")
    press(page, "Restore the Dawn Heron, day 2")
    follow(page, "The Dawn Heron, day 2", "play")
    assert the_game(page) == before
