"""The screen that Continue will show, and the taps that are made on it before Python is up."""

import json

import pytest

from tests.browser.evening import CALM_EVENTS, day, games, played, table
from tests.browser.tab import Tab
from travelrules.browser import replies
from travelrules.browser.messages import Gesture, Request
from travelrules.formats import links

STEADY = [{"kind": "sail", "distance": "2000 miles", "wind": "12"}]
EVENTFUL = {"house": json.dumps({"version": 2, "rules": {"events.chance.share": "100"}})}


def under_way(book, **plan):
    tab = table(book, dict(CALM_EVENTS), legs=STEADY, **plan)
    tab.press("3 successes")
    return tab


def link_to_the_game(tab, view):
    kept = next((key for key in tab.storage if key.startswith(f"{view}/")), "")
    return links.record_query(kept.partition("/")[2])


def screen(tab, view="play", **request):
    link = link_to_the_game(tab, view)
    asked = Request(view, "", link=link, storage=tab.storage, ahead=True, **request)
    *_, last = replies(asked, tab.book)
    return last.get("screen")


def as_it_opens(tab, view="play"):
    parts = Tab(tab.book, view, link_to_the_game(tab, view), tab.storage).parts
    return {name: parts[name] for name in ("form", "answer", "details")}


def tap_on(tab, label):
    return Gesture(tab.find("button", label).attributes["data-action"], label=label, queued=True)


def chip(tab, label, is_on=True):
    [box] = [each for each in tab.document().elements if each.attributes.get("value") == label]
    return Gesture(edits={box.attributes["name"]: label if is_on else ""}, run=label)


def woken(tab, *gestures):
    """The first request of a page that has shown its kept screen until now."""
    tab.parts = {}
    tab.send(*gestures)
    return tab


def test_the_kept_screen_is_the_one_that_opening_would_draw(book):
    tab = under_way(book)
    tab.press("Roll for us", "Lose time")
    tab.type("_time.days", "3")
    assert screen(tab)["of"] == games(tab)[0].key
    assert screen(tab)["parts"] == as_it_opens(tab)
    assert "Lose the time" not in screen(tab)["parts"]["form"]


def test_it_has_a_change_that_was_made_in_another_view(book):
    planner = under_way(book).follow("Change the plan")
    planner.type("legs.1.distance", "900 miles")
    assert screen(planner)["parts"] == as_it_opens(planner)


def test_a_chase_that_stands_alone_has_one_too(book):
    tab = Tab(book, "chase")
    assert screen(tab, "chase") is None
    tab.press("Play the hour")
    assert screen(tab, "chase")["parts"] == as_it_opens(tab, "chase")


def test_what_is_only_looked_at_or_could_not_be_stored_has_none(book):
    assert screen(table(book)) is None
    tab = under_way(book)
    assert screen(tab, unsaved=[games(tab)[0].key]) is None


def test_it_rests_on_all_that_is_stored_but_other_games(book):
    tab = under_way(book)
    rests_on = tuple(screen(tab)["rests_on"])
    assert games(tab)[0].key in rests_on
    assert all(key.startswith(rests_on) for key in ("house", "map/a", "prompt/a", "ship/a"))
    assert not any(key.startswith(rests_on) for key in ("play/other", "chase/a", "last/"))


def test_queued_rolls_play_a_day_each_in_order(book):
    tab = under_way(book)
    woken(tab, tap_on(tab, "5 successes"), tap_on(tab, "2 successes"))
    assert [each["successes"] for each in played(tab)] == ["3", "5", "2"]
    tab.press("Undo")
    assert day(tab) == 3


def test_queued_rolls_stop_at_an_event_that_the_table_has_not_seen(book):
    tab = table(book, dict(EVENTFUL), legs=STEADY)
    tab.press("3 successes")
    woken(tab, *(tap_on(tab, each) for each in ("5 successes", "2 successes", "Sail on")))
    assert [each["successes"] for each in played(tab)] == ["3", "5"]
    assert "Not done: “2 successes” and “Sail on”.Day 2 brought news" in tab.text("notice")
    assert tab.find("button", "Drop the event")


def test_a_roll_queued_behind_an_events_ending_is_played(book):
    tab = table(book, dict(EVENTFUL), legs=STEADY)
    tab.press("3 successes")
    woken(tab, tap_on(tab, "We appealed to the queen (lose 1 day)"), tap_on(tab, "5 successes"))
    assert played(tab)[-1]["successes"] == "5"


def test_a_roll_queued_behind_a_reroll_stops_at_the_new_event_and_names_it(book):
    tab = table(book, dict(EVENTFUL), legs=STEADY)
    tab.press("3 successes")
    woken(tab, tap_on(tab, "Reroll the event"), tap_on(tab, "5 successes"))
    assert len(played(tab)) == 1
    [title] = [each.text for each in tab.document().elements if each.tag == "h3"]
    assert f"Not done: “5 successes”.Day 1 brought news: {title}." in tab.text("notice")


@pytest.mark.parametrize("tool", ["Set the wind", "Write a note", "Ship and captain"])
def test_the_day_is_not_played_past_a_tool_that_has_yet_to_be_filled_in(tool, book):
    tab = under_way(book)
    woken(tab, tap_on(tab, tool), tap_on(tab, "5 successes"))
    assert len(played(tab)) == 1
    assert f"Not done: “5 successes”.“{tool}” is open." in tab.text("notice")
    assert tab.find("legend", tool)


def test_a_roll_queued_behind_an_undo_plays_that_day_again(book):
    tab = table(book, dict(EVENTFUL), legs=STEADY)
    tab.press("3 successes", "4 successes")
    woken(tab, tap_on(tab, "Undo"), tap_on(tab, "5 successes"))
    assert [each["successes"] for each in played(tab)] == ["3", "5"]


def test_no_tap_is_made_behind_one_that_was_refused(book):
    tab = under_way(book)
    woken(tab, *(tap_on(tab, each) for each in ("5 successes", "Undo", "2 successes")))
    assert [each["successes"] for each in played(tab)] == ["3", "5"]
    assert "Not done: “Undo” and “2 successes”." in tab.text("notice")


def test_queued_rolls_stop_at_a_new_leg(book):
    tab = table(book, dict(CALM_EVENTS), legs=[STEADY[0] | {"distance": "200 miles"}, *STEADY])
    tab.press("3 successes")
    woken(tab, tap_on(tab, "5 successes"), tap_on(tab, "2 successes"))
    assert [each["successes"] for each in played(tab)] == ["3", "5"]
    assert "Not done: “2 successes”." in tab.text("notice")


def test_a_chip_counts_for_the_roll_after_it_and_no_other(book):
    tab = under_way(book)
    rolls = [tap_on(tab, f"{each} successes") for each in (5, 2, 4)]
    woken(tab, rolls[0], chip(tab, "Willpower"), *rolls[1:])
    assert ["charms" in each for each in played(tab)] == [False, False, True, False]


def test_a_chip_that_is_switched_off_again_does_not_count(book):
    tab = under_way(book, vessel={"charms": [{"name": "Gale", "dice": "3"}]})
    label = [each.text for each in tab.document().elements if each.tag == "label"][1]
    gestures = [chip(tab, label), tap_on(tab, "Lose time"), chip(tab, label, is_on=False)]
    woken(tab, *gestures, tap_on(tab, "5 successes"))
    assert "charms" not in played(tab)[-1]


def test_a_tap_whose_day_another_tab_has_played_is_refused_by_name(book):
    tab = under_way(book)
    taps = [tap_on(tab, "5 successes"), tap_on(tab, "4 successes")]
    tab.reloaded().press("2 successes")
    woken(tab, *taps)
    assert [each["successes"] for each in played(tab)] == ["3", "2"]
    assert "Not done: “5 successes” and “4 successes”." in tab.text("notice")
    assert "moved on since then, perhaps in another tab" in tab.text("notice")


def test_a_second_tabs_roll_for_the_same_day_is_refused_by_name(book):
    tab = under_way(book)
    woken(tab, tap_on(tab, "1 success"), tap_on(tab, "6 successes")._replace(queued=False))
    assert [each["successes"] for each in played(tab)] == ["3", "1"]
    assert "Not done: “6 successes”.The voyage has moved on" in tab.text("notice")


def test_a_refusal_is_not_hidden_by_a_later_tap(book):
    tab = under_way(book)
    late = tap_on(tab, "5 successes")
    other = tab.reloaded()
    other.press("2 successes")
    woken(tab, late, tap_on(other, "Undo")._replace(queued=False))
    assert "Not done: “5 successes”." in tab.text("notice")


def test_a_tap_that_the_one_before_it_outdates_blames_no_other_tab(book):
    tab = under_way(book)
    woken(tab, tap_on(tab, "5 successes"), tap_on(tab, "Undo"))
    assert day(tab) == 3
    assert "An earlier tap" in tab.text("notice")
    assert "another tab" not in tab.text("notice")


def test_queued_hours_of_a_chase_are_played_in_order(book):
    tab = Tab(book, "chase", "lead=5+nm&wind=12")
    tab.press("Play the hour")
    rolls = (Gesture(edits={"_quarry.roll": each, "_pursuer.roll": each}) for each in "43")
    woken(tab, *(each for edits in rolls for each in (edits, tap_on(tab, "Play the hour"))))
    assert [each["quarry"]["successes"] for each in tab.inputs()["played"][1:]] == ["4", "3"]
