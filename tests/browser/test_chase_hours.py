"""A chase played hour by hour, on its page."""

import json
import re
from urllib.parse import urlencode

import pytest

import travelrules
from tests.browser.evening import SEA, roll_the_hour, table
from tests.browser.tab import Tab
from travelrules import chase, explain


def chase_page(book, **inputs):
    given = {
        "lead": "5 nm",
        "wind": "12",
        **{name.replace("_", "."): text for name, text in inputs.items()},
    }
    return Tab(book, "chase", urlencode(given))


def hour(tab, quarry, pursuer, ours="", theirs=""):
    tab.type("_quarry.manoeuvre", ours)
    tab.type("_pursuer.manoeuvre", theirs)
    rolls = (pursuer, quarry) if tab.inputs().get("we") == "pursuer" else (quarry, pursuer)
    roll_the_hour(tab, *rolls)
    last = tab.inputs()["played"][-1]
    return float(last["quarry"]["knots"]), float(last["pursuer"]["knots"])


def test_the_page_opens_with_a_close_chase(book):
    assert 0.3 < Tab(book, "chase").figure("caught_chance") < 0.75


def test_an_hour_moves_the_gap_saves_itself_and_undoes_after_a_restart(book):
    tab = chase_page(book)
    assert hour(tab, 1, 4) == (3.6, 5.4)
    assert (
        tab.figure("caught_chance")
        == chase(lead="5 nm", wind=12, played=[{"gap": "3.2 nm"}]).caught_chance
    )
    tab.type("wind", "20")
    restarted = tab.reloaded()
    assert (restarted.inputs()["played"][0]["gap"], restarted.value("wind")) == ("3.2 nm", "20")
    restarted.press("Undo", "Undo")
    assert "played" not in restarted.inputs()
    assert restarted.value("wind") == "12"


def test_crowding_on_sail_passes_top_speed_or_carries_something_away(book):
    assert hour(chase_page(book, wind="30"), 3, 2, "crowd", "crowd") == (13.5, 0)


def test_lightening_ship_lasts_and_is_done_once(book):
    tab = chase_page(book)
    assert (
        hour(tab, 3, 3, "lighten") == hour(tab, 3, 3) == hour(tab, 3, 3, "lighten") == (5.28, 4.8)
    )


def test_ramming_speed_costs_the_next_hours_rowing(book):
    tab = chase_page(book, lead="50 nm", wind="0", pursuer_ship="bireme")
    tab.type("_pursuer.manoeuvre", "ram")
    tab.press("Next hour", "Next hour")
    tab.type("_pursuer.manoeuvre", "ram")
    tab.press("Next hour")
    assert [float(each["pursuer"]["knots"]) for each in tab.inputs()["played"]] == [8, 0, 5]


def test_the_shoals_test_both_unless_the_pursuer_stands_off(book):
    tab = chase_page(book)
    assert hour(tab, 4, 2, "shoals 4") == (5.4, pytest.approx(4.2 * 0.6))
    assert hour(tab, 4, "botch", "shoals 4", "stand-off") == (5.4, 1.5)


def test_nobody_runs_the_shoals_from_a_pursuer_who_cannot_move(book):
    tab = chase_page(book, quarry_ship="bireme")
    tab.type("_quarry.manoeuvre", "shoals 3")
    tab.type("wind", "0")
    assert "Run the shoals" not in tab.text("form")
    tab.press("Botch")
    assert tab.inputs()["played"][-1]["gap"] == "10 nm"


def test_a_manoeuvre_that_is_no_longer_open_is_not_shown_as_chosen(book):
    tab = chase_page(book, quarry_ship="trireme")
    tab.type("_quarry.manoeuvre", "ram")
    tab.type("wind", "force 8")
    assert "Ramming speed" not in tab.text("form")
    assert "selected" in tab.find("option", "None").attributes


def test_a_galley_that_rests_in_a_calm_says_so(book):
    tab = chase_page(book, wind="0", quarry_ship="trireme", pursuer_ship="trireme")
    hour(tab, 3, 3, "ram")
    assert "Your ship is becalmed while the rowers rest" in tab.text("answer")


def test_a_failure_to_crowd_on_sail_is_told_in_plain_words(book):
    tab = chase_page(book)
    hour(tab, 1, 1, "crowd")
    assert "made no way: the ship lost a spar or a sail" in tab.text("form")


def test_a_sure_catch_has_no_if():
    answer = explain("chase", lead=1, wind=0, pursuer={"ship": "trireme"})
    assert "the catch likely comes by hour 1" in json.dumps(answer)


@pytest.mark.parametrize(
    ("rolls", "caught", "said"),
    [
        (("botch", 3), 1, "She caught you after 1 hour, with your ship aground"),
        ((3, "botch"), 0, "You got away after 1 hour, with her ship aground"),
        (("botch", "botch"), 0, "Both ships ran aground after 1 hour"),
    ],
)
def test_a_botch_in_the_shoals_ends_it(rolls, caught, said, book):
    tab = chase_page(book)
    hour(tab, *rolls, "shoals 2")
    assert tab.figure("caught_chance") == caught
    assert said in tab.text("answer")
    assert "Roll the hour" not in tab.text("form")


def test_a_long_chase_is_told_in_days_and_hours():
    answer = explain("chase", lead="40 nm", wind=12, hours=240, pursuer={"pool": 7})
    assert len(answer["caught_by_hour"]) == 240
    assert "within 10 days" in answer["answer"]


def test_at_top_speed_the_rolls_hardly_matter():
    def notes(wind):
        return " ".join(note["text"] for note in explain("chase", lead=3, wind=wind)["notes"])

    assert "Only a manoeuvre, a Charm or a change of wind" in notes(30)
    assert not notes(12) and not notes(37)
    # In a calm there is no roll, and no manoeuvre to advise.
    assert not notes(0)


def test_a_chase_from_today_brings_our_ship_and_wind_and_writes_its_outcome(book):
    voyage = table(
        book, vessel={"rating": "5", "pool": "9"}, overrides=[{"day": "1", "wind": "19"}]
    )
    tab = voyage
    tab.press("Chase from today", "We give chase")
    assert (tab.value("wind"), tab.value("pursuer.rating"), tab.value("pursuer.pool")) == (
        "19",
        "5",
        "9",
    )
    hour(tab, 0, 9)
    back = tab.follow("Back to the voyage")
    back.press("3 successes")
    assert "We caught our quarry after 1 hour." in back.copied("Copy the recap")
    back.press("Undo day 1", "Undo hour 1")
    assert "We caught" not in back.text()


def test_undoing_the_start_of_a_chase_leads_back_to_the_voyage(book):
    tab = table(book)
    tab.press("Chase from today", "We are chased", "Undo starting the chase")
    assert (tab.view, "chases" in tab.inputs()) == ("play", False)


def test_a_chase_that_was_left_is_one_tap_away_on_later_days(book):
    tab = table(book, overrides=[{"day": "1", "wind": "12"}])
    tab.press("Chase from today", "We are chased")
    hour(tab, 3, 3)
    back = tab.follow("Back to the voyage")
    back.press("3 successes", "3 successes")
    assert "Hour 2" in back.follow("Go on with the chase, hour 2").text("form")


def test_setting_up_a_chase_stores_nothing_and_a_refused_wind_leaves_the_one_before(book):
    tab = chase_page(book)
    tab.type("wind", "3", "30", "300")
    assert (tab.state, tab.inputs()["wind"], tab.storage) == ("invalid", "12", {})


@pytest.mark.parametrize(("gap", "aground", "caught"), [(0, "pursuer", 0), (2, "quarry", 1)])
def test_a_ship_aground_ends_a_chase_whatever_the_gap(gap, aground, caught):
    odds = travelrules.chase(lead=3, played=[{"gap": gap, aground: {"aground": True}}])
    assert (odds.caught_chance, odds.escaped_chance) == (caught, 1 - caught)


def test_a_chase_that_a_house_rule_ends_is_told_in_its_voyage(book):
    tab = table(book, legs=[SEA | {"wind": "12"}])
    tab.press("Chase from today", "We are chased")
    for _ in range(2):
        roll_the_hour(tab, 2, 2)
    tab.at("table/house-rules/").type("chase.ending.hours", "1")
    assert "We escaped after 2 hours." in tab.at("calculators/play/").text("form")


def test_the_picture_has_the_gap_and_the_answer_says_who_gained(book):
    tab = chase_page(book)
    roll_the_hour(tab, 1, 4)
    assert "3.2 nm" in tab.text("picture")
    assert tab.text("answer").startswith("She gained 1.8 nm. ")
    assert "You rolled 1 and made 3.6 knots. She rolled 4 and made 5.4 knots." in tab.text("form")


def test_her_roll_is_made_for_her_unless_it_is_entered(book):
    tab = chase_page(book)
    assert "Her rollRolled for you" in tab.text("form")
    tab.press("2 successes")
    [played] = tab.inputs()["played"]
    assert (played["quarry"]["successes"], "successes" in played["pursuer"]) == ("2", True)
    tab.type("_pursuer.roll", "4")
    assert "Her roll4 successes" in tab.text("form")


def test_the_keypad_is_for_the_side_that_we_choose_even_after_a_restart(book):
    tab = chase_page(book, pursuer_pool="9")
    tab.type("we", "pursuer")
    assert "Our Wits + Sail, 9 dice" in tab.text("form")
    assert "that you will catch her" in tab.text("answer")
    tab.press("2 successes")
    restarted = tab.reloaded()
    restarted.press("3 successes")
    assert [each["pursuer"]["successes"] for each in restarted.inputs()["played"]] == ["2", "3"]
    restarted.press("Start it afresh")
    assert (restarted.value("we"), "played" in restarted.inputs()) == ("pursuer", False)


def test_a_chase_in_a_voyage_names_her_and_has_no_quarry_or_pursuer(book):
    rival = {"name": "The Wyld Hunt", "hunts": "yes", "head-start": "-2"}
    tab = table(book, legs=[SEA | {"wind": "12"}], rival=rival)
    tab.press("3 successes", "3 successes", "3 successes", "Chase from today", "She chases us")
    roll_the_hour(tab, 3, 4)
    assert "The Wyld Hunt gained" in tab.text("answer")
    assert "that the Wyld Hunt will catch you" in tab.text("answer")
    assert not re.search("quarry|pursuer", tab.text(), re.IGNORECASE)
    assert "we" not in tab.document().fields()


def test_two_ships_aground_are_not_told_as_an_escape(book):
    tab = table(book, legs=[SEA | {"wind": "12"}])
    tab.press("Chase from today", "We are chased")
    hour(tab, "botch", "botch", "shoals 2")
    assert tab.figure("caught_chance") == 0
    for told in tab.text("answer"), tab.follow("Back to the voyage").copied("Copy the recap"):
        assert "Both ships ran aground after 1 hour" in told
        assert "escaped" not in told
