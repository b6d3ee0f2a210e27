"""A played day stays as it was told, and the recaps tell each thing once."""

import json
import re
from itertools import pairwise

import pytest

from tests.browser import store
from tests.browser.evening import CALM_EVENTS, SEA, correct, day, played, run, table, use
from tests.browser.tab import Tab
from tests.browser.test_secret_places import COASTING
from tests.browser.test_the_story import route, told, with_event
from travelrules import play
from travelrules.formats.voyages import VoyageFile
from travelrules.playing.prompts import prompt_of

BY_PARAGON = [
    {"kind": "sail", "distance": each, "wind": "8"}
    for each in ("Chiaroscuro to Paragon", "Paragon to the Lap")
]


def quiet(book, **plan):
    return table(book, dict(CALM_EVENTS), **plan)


def recap(tab):
    return tab.copied("Copy the recap")


def copy_the_recap(tab):
    text = recap(tab)
    tab.send(tab.find("button", "Copy the recap").attributes["data-then"])
    assert recap(tab) == text
    return text


def state_of(tab):
    return VoyageFile.salvage(tab.inputs(), tab.book).state


@pytest.mark.parametrize(
    "rule",
    [
        {"voyage.whereabouts.offing": "1000"},
        {"voyage.whereabouts.offing": "0"},
        {"sea.wind.4.from": "12"},
        {"ports.routes.rounding": "100"},
    ],
)
def test_a_house_rule_changes_nothing_that_was_told(rule, book):
    tab = quiet(book, legs=[COASTING | {"distance": "Kirighast to Paragon", "wind": "11"}])
    run(tab, 300, 150, 4000)

    def all_told():
        tab.press("Share the chart")
        return recap(tab), tab.copied("Copy it day by day"), tab.picture

    before = all_told()
    tab.storage["house"] = json.dumps({"version": 2, "rules": rule})
    tab.send()
    assert store.read(tab.storage, book).rules.changes == rule and all_told() == before


def test_a_day_is_told_as_it_was_stored_whatever_the_chart_now_says(command):
    entry = {"leg": 1, "miles": 450, "passed": ["Old Yane"], "ended": "9 miles east of Old Yane"}
    said = told(command, {"legs": [COASTING], "played": [entry]})
    assert "past Old Yane" in said and "That left us 9 miles east of Old Yane." in said
    assert said.count("Yane") == 2


def test_a_place_is_named_once_though_she_is_off_it_for_days(book):
    tab = quiet(book, legs=[COASTING])
    run(tab, 440)
    assert "we passed **Yane**. The chief city of Varang" in copy_the_recap(tab)
    run(tab, 10)
    use(tab, "Put in", "Put in here", days="1")
    tab.press("Next day")
    run(tab, 10)
    assert "**Yane" not in recap(tab) and "Varang" not in recap(tab) + tab.text("form")


def test_an_ending_and_a_chase_that_came_after_a_recap_are_in_the_next(book):
    tab = with_event(book, "realm-patrol")
    use(tab, "Write a note", note="The cook is missing.")
    assert "cook" in copy_the_recap(tab)
    ran = next(each.say for each in prompt_of("realm-patrol", book).endings if each.chase)
    chase = tab.reloaded()
    chase.press(f"{ran} (a chase)")
    while "Roll the hour" in chase.text():
        chase.press("Roll the hour")
    tab.send()
    late = copy_the_recap(tab)
    assert ran[1:] in late and "**chase**" in late and "cook" not in late
    use(tab, "Write a note", note="The cook is missing. So is the cat.")
    run(tab, 100)
    after = recap(tab)
    assert "So is the cat." in after
    assert not any(each in after for each in ("cook", "chase", ran[1:]))


def test_a_long_note_is_told_once_and_the_same_words_on_another_day_are_told_again(book):
    note = "Ask @everyone about *the* cook. " + "x" * 400
    tab = quiet(book)
    for _ in range(2):
        use(tab, "Write a note", note=note)
        assert "cook" in copy_the_recap(tab)
        run(tab, 100)
        assert "cook" not in copy_the_recap(tab)


def test_days_that_are_undone_and_played_again_are_told_again(book):
    tab = quiet(book)
    run(tab, 10, 10, 10)
    copy_the_recap(tab)
    tab.press("Undo", "Undo")
    run(tab, 20, 20, 20)
    assert "Days 2 to 4" in recap(tab)


def test_a_storm_that_is_corrected_away_does_not_hide_a_day_from_the_next_recap(book):
    tab = quiet(book, legs=[SEA | {"wind": "12"}])
    use(tab, "Set the wind", wind="50")
    tab.press("0 successes", "3 successes")
    copy_the_recap(tab)
    tab.press("3 successes")
    correct(tab, 1, successes="9")
    assert "\nDay 3." in recap(tab)


def test_a_correction_keeps_the_days_event_and_what_came_of_it(book):
    tab = table(book, legs=[SEA | {"wind": "8"}])
    tab.press("Botch")
    while not (
        costly := [e for e in tab.document().elements if e.tag == "button" and "(lose " in e.text]
    ):
        tab.press("Reroll the event")
    tab.press(costly[-1].text)
    before = played(tab)
    correct(tab, 1, botch="", successes="3")
    first, lost = played(tab)
    assert (first["event"], first["outcome"]) == (before[0]["event"], before[0]["outcome"])
    assert (first["successes"], lost) == ("3", before[1])
    assert "That cost us" in recap(tab)


@pytest.mark.parametrize("knots", ["2", "24"])
def test_a_correction_leaves_each_landfall_where_it_was(knots, book):
    tab = quiet(book, legs=BY_PARAGON)
    while "Paragon**" not in (recap(tab) if played(tab) else ""):
        tab.press("3 successes")
    tab.press("3 successes")
    before, miles = state_of(tab).sighting, played(tab)[0]["miles"]
    correct(tab, 1, wind=knots)
    assert "made landfall since, so you stay where you are" in tab.text("notice")
    assert recap(tab).count("reached **Paragon**") == 1 and played(tab)[0]["miles"] != miles
    assert state_of(tab).sighting.miles_run == before.miles_run


def test_a_correction_before_a_turn_leaves_no_gap_in_the_track(book):
    tab = quiet(book, legs=[COASTING])
    run(tab, 250, 100)
    use(tab, "Divert", "Set the course, and end there", to="Paragon")
    correct(tab, 1, miles="0")
    assert "changed course since" in tab.text("notice")
    for one, other in pairwise(state_of(tab).voyage.legs):
        assert one.track[-1] == pytest.approx(other.track[0], abs=1)


@pytest.mark.parametrize(
    ("miles", "said", "recapped"),
    [
        ("50", "That puts you 50 miles back.", "left us 150 miles"),
        ("350", "That puts you 250 miles further on.", "On day 2 we passed **Yane**"),
        ("800", "That brings you to Kirighast, and no further.", "On day 2 we reached"),
    ],
)
def test_a_correction_with_nothing_since_moves_the_ship(miles, said, recapped, book):
    tab = quiet(book, legs=[COASTING, SEA])
    run(tab, 100, 100)
    correct(tab, 1, miles=miles)
    assert said in tab.text("notice") and recapped in recap(tab)
    assert state_of(tab).sighting.miles_run == min(830, int(miles) + 100)


def test_emptied_miles_follow_the_roll_and_an_emptied_roll_is_asked_for(book):
    tab = quiet(book, legs=[SEA | {"wind": "8"}])
    tab.press("5 successes")
    before = played(tab)
    correct(tab, 1, miles="7")
    correct(tab, 1, miles="")
    assert played(tab) == before
    correct(tab, 1, successes="")
    assert "Enter the successes" in tab.text("form") and "corrected" not in tab.text("notice")


def test_a_roll_that_was_set_for_today_is_shown(book):
    tab = quiet(book, overrides=[{"day": "1", "successes": "5"}])
    tab.press("Play 5 successes")
    assert played(tab)[0]["successes"] == "5"


def test_a_charm_is_told_for_the_days_that_it_was_used(command):
    days = [{"leg": 1, "miles": 50} for _ in range(5)]
    days[1]["charms"] = ["Willpower", "Excellency"]
    days[3]["charms"] = ["Excellency"]
    said = told(command, {"legs": [SEA], "played": days})
    assert "On day 2 we called on Willpower. We called on Excellency on days 2 and 4." in said


def test_one_day_is_one_day_after_half_a_day_is_lost(book):
    tab = quiet(book)
    use(tab, "Lose time", "Lose the time", days="0.5")
    run(tab, 100)
    copy_the_recap(tab)
    run(tab, 100)
    assert day(tab) == 3 and "\nDay 2." in recap(tab)


def test_a_ride_is_told_by_its_country_and_places(book, command):
    said = told(command, play(days=999, **route("Chiaroscuro", "Gem", book, hull="caravan")))
    assert re.search(r"We followed the road .*across the desert.* for \d+ days", said)
    assert "miles" not in said and "we reached **Gem**. A mining town" in said


def test_a_landing_and_what_was_hired_are_told(book, command):
    said = told(command, play(days=999, **route("Chiaroscuro", "Gem", book)))
    assert "We went ashore and hired horses." in said


def test_the_play_screen_says_you(book):
    tab = Tab(book, "trip", "from=Chiaroscuro&to=Gem&hull=caravan").follow("Play it")
    run(tab, 9000)
    while "You reach the grassland." not in tab.text("form"):
        run(tab, 9000)
    assert "She " not in tab.text("form")


@pytest.mark.parametrize(("leg", "text"), [(1, "900"), (2, "900"), (2, "Yane to Kirighast")])
def test_the_planner_cannot_redraw_what_has_been_travelled(leg, text, book):
    tab = quiet(book, legs=[SEA | {"distance": "100"}, COASTING])
    run(tab, 100, 100)
    plan = tab.follow("Change the plan")
    before = plan.inputs()
    plan.type(f"legs.{leg}.distance", text)
    assert "add another after it" in plan.text("form") and plan.inputs() == before
    assert f"so it stays “{before['legs'][leg - 1]['distance']}”" in plan.text("form")


def test_a_stay_is_told_as_far_as_it_has_gone_and_where_it_is(book):
    tab = quiet(book, legs=[COASTING])
    run(tab, 300)
    use(tab, "Put in", "Put in here", days="5")
    tab.press("Next day", "Next day")
    first = copy_the_recap(tab)
    assert "We stayed 2 days in port." in first and re.search(r"left us \d+ miles", first)
    tab.press("Next day", "Next day", "Next day")
    assert "We stayed on for 3 days in port." in recap(tab)


def test_a_day_before_lost_time_is_still_told(book):
    tab = quiet(book, legs=[COASTING])
    run(tab, 250)
    use(tab, "Lose time", "Lose the time", days="2")
    assert "250 miles. On day 2 we lost 2 days." in recap(tab)


def test_a_long_road_is_told_one_country_at_a_time(book):
    tab = Tab(book, "trip", "from=Chiaroscuro&to=Gem&hull=caravan", dict(CALM_EVENTS))
    tab = tab.follow("Play it")
    while state_of(tab).today:
        tab.press("Skip to the next event")
    assert re.search(r"the road across the desert for \d+ days", recap(tab))


def test_a_place_that_takes_days_to_pass_opens_only_the_first(book):
    tab = quiet(book, legs=[COASTING])
    run(tab, 300, 100)
    assert "Passing Yane" in tab.text("form")
    run(tab, 20)
    assert "Passing" not in tab.text("form") and "Put in here" in tab.text("form")
