"""Evenings at the table, without a browser."""

import json
import re

import pytest

from tests.browser.evening import CALM_EVENTS, SEA, day, games, played, table, use
from tests.browser.tab import Tab
from travelrules import log, play
from travelrules.formats.yaml_text import write_yaml


def test_a_day_takes_one_tap_and_survives_a_restart(book):
    tab = table(book)
    assert not tab.storage
    tab.press("4 successes", "Botch", "Roll the day")
    assert [(each["successes"], each.get("botch")) for each in played(tab)[:2]] == [
        ("4", None),
        ("0", "yes"),
    ]
    assert [each.title for each in games(tab)] == ["the voyage, day 4"]
    restarted = Tab(book, "play", storage=tab.storage)
    assert day(restarted) == 4
    restarted.press("Undo", "Undo")
    assert played(restarted) == played(tab)[:1]


def test_a_late_tap_plays_no_other_day(book):
    tab = table(book)
    action = tab.find("button", "3 successes").attributes["data-action"]
    for _ in range(2):
        tab.send(action)
    assert day(tab) == 2


def test_the_future_stays_hidden(book):
    tab = table(book)
    tomorrow = log(seed=5, legs=[SEA]).days
    assert not any(
        " ".join(map(str, sorted(row.events.roll.faces, reverse=True))) in tab.text()
        for row in tomorrow
        if row.events.roll
    )


def test_a_river_day_takes_the_endurance_roll_too(book):
    tab = table(book, legs=[{"kind": "river", "distance": "100", "strength": "6"}])
    tab.type("_endurance", "3")
    tab.press("2 successes")
    assert (played(tab)[0]["rowed"], played(tab)[0]["miles"]) == ("7", "17.5")
    assert tab.value("_endurance") == ""


def test_sailing_on_stops_at_an_event_or_the_end_of_a_leg_and_undoes_as_one(book):
    tab = table(book)
    tab.press("Skip to the next event")
    assert [bool(each.get("event")) for each in played(tab)][-1:] == [True]
    assert not any(each.get("event") for each in played(tab)[:-1])

    legs = [{"kind": "pace", "distance": "50", "miles-per-day": "10"}, SEA]
    tab = table(book, dict(CALM_EVENTS), legs=legs)
    tab.press("Skip to the next event")
    assert (day(tab), "You reach the end of this stretch" in tab.text("form")) == (6, True)
    tab.press("Undo days 1 to 5")
    assert day(tab) == 1


def test_undo_takes_a_storms_lost_days_with_it_and_keeps_the_note(book):
    tab = table(book)
    use(tab, "Set the wind", wind="gale")
    use(tab, "Write a note", note="Black sky")
    tab.press("2 successes")
    assert (day(tab), played(tab)[0]["note"]) == (8, "Black sky")
    tab.press("Undo")
    assert day(tab) == 1
    assert "Force 8" in tab.text("form") and "Black sky" in tab.text("form")


def test_a_charm_from_day_three_leaves_the_past_and_todays_wind_alone(book):
    tab = table(book, legs=[SEA | {"multiplier": "1.5"}])
    tab.press("3 successes", "3 successes")
    past, wind = played(tab), re.search(r"Force \d+", tab.text("form"))[0]
    plain = table(book, legs=[SEA], played=past)
    use(tab, "Ship and captain", multiplier="2", pool="13")
    assert wind in tab.text("form")
    for each in (tab, plain):
        each.press("3 successes")
    assert played(tab)[:2] == past
    assert float(played(tab)[2]["miles"]) == pytest.approx(2 * float(played(plain)[2]["miles"]))


def test_correcting_a_day_changes_that_day_alone(book):
    tab = table(book, dict(CALM_EVENTS), legs=[SEA | {"wind": "8"}])
    tab.press("2 successes", "3 successes", "4 successes")
    before = played(tab)
    tab.press("Correct day 2")
    tab.type("_correction.successes", "5")
    tab.press("Correct it")
    assert played(tab) == [before[0], before[1] | {"successes": "5", "miles": "110.4"}, before[2]]

    use(tab, "Ship and captain", multiplier="2")
    tab.press("Correct day 1")
    tab.type("_correction.successes", "5")
    tab.press("Correct it")
    assert played(tab)[0] == before[0] | {"successes": "5", "miles": "110.4"}


def test_a_day_is_corrected_under_the_rules_that_it_was_played_by(book):
    tab = table(book, dict(CALM_EVENTS), legs=[SEA | {"wind": "8"}])
    tab.press("2 successes")
    Tab(book, "house", storage=tab.storage).type("sea.day.hours", "12")
    tab.press("Correct day 1")
    tab.type("_correction.successes", "5")
    tab.press("Correct it")
    assert played(tab)[0]["miles"] == "110.4"


def test_a_day_that_was_written_by_hand_needs_its_miles_corrected_too(book):
    entry = {"leg": "1", "miles": "77", "wind": "8", "successes": "2"}
    tab = table(book, played=[entry])
    tab.press("Correct day 1")
    tab.type("_correction.successes", "5")
    tab.press("Correct it")
    assert "Correct them too" in tab.text("form")
    assert (played(tab), tab.value("_correction.successes")) == ([entry], "5")


def test_two_tabs_correct_one_day(book):
    tab = table(book, legs=[SEA | {"wind": "8"}])
    tab.press("2 successes", "Correct day 1")
    other = tab.reloaded()
    other.press("Correct day 1")
    tab.type("_correction.successes", "5")
    other.type("_correction.note", "Gulls")
    other.press("Correct it")
    tab.press("Correct it")
    assert played(tab)[0].items() >= {"miles": "110.4", "note": "Gulls"}.items()


def test_correcting_a_storms_roll_and_its_miles_takes_the_wreck_away(book):
    storm = {"leg": "1", "miles": "0", "wind": "60", "successes": "0", "flags": "gale damaged"}
    lost = {"leg": "1", "miles": "0", "days": "21", "flags": "lost", "cause": "storm"}
    tab = table(book, played=[storm, lost])
    tab.press("Correct day 1")
    tab.type("_correction.successes", "9")
    tab.type("_correction.miles", "200")
    tab.press("Correct it")
    corrected = {"miles": "200", "successes": "9", "flags": "gale", "set": "miles roll"}
    assert played(tab) == [storm | corrected]


def test_the_planner_shows_the_same_odds_and_its_edits_reach_the_game(book):
    tab = table(book, legs=[{"kind": "stay", "days": "1"}, SEA])
    tab.press("Next day", "3 successes")
    plan = tab.follow("Change the plan")
    assert plan.figure("median_days") == tab.figure("median_days")
    assert "done" in plan.text("form") and "Remove leg" not in plan.html("form")
    plan.press("A stay")
    back = plan.follow("Go on playing")
    assert (day(back), back.figure("median_days")) == (3, tab.figure("median_days") + 1)


def test_a_second_tab_with_an_old_form_overwrites_nothing(book):
    tab = table(book)
    tab.press("3 successes")
    old_plan, old_play = tab.follow("Change the plan"), tab.reloaded()
    use(tab, "Divert", "Set the course", distance="500")
    tab.press("3 successes")
    old_plan.type("deadline", "30")
    old_play.press("1 success")
    [game] = games(tab)
    assert all(game.tree[key] == tab.inputs()[key] for key in ("played", "legs"))
    assert "has moved on" in old_play.text("notice")
    assert game.tree["deadline"] == "30"


def test_a_plan_that_is_opened_again_is_a_new_voyage_that_offers_the_old(book):
    tab = table(book, name="Same")
    tab.press("3 successes")
    again = table(book, tab.storage, name="Same")
    assert (day(again), day(again.follow("Continue Same, day 2"))) == (1, 2)
    again.press("Botch")
    tab.press("Start this plan afresh", "Roll the day", "Undo")
    assert {each.title for each in games(tab)} == {"Same, day 2", "Same (2), day 2", "Same (3)"}


def test_a_game_that_cannot_be_stored_says_so_and_offers_the_file(book):
    tab = table(book)
    tab.press("3 successes")
    tab.send(unsaved=list(tab.storage))
    assert "will be lost" in tab.text("form")
    reloaded = Tab(book, "play", tab.address["own"])
    assert games(reloaded)[0].tree == games(tab)[0].tree


def test_four_hundred_days_with_notes_go_by_file(book):
    long = play(days=400, legs=[{"kind": "sail", "distance": 50_000}])
    entries = [each | {"note": f"Day {n}: {n**9:x} " * 8} for n, each in enumerate(long["played"])]
    tab = Tab(book, "play")
    tab.open_file(json.dumps(long | {"played": entries}))
    tab.press("Roll the day", "Save as a file")
    assert "too long for a link" in tab.text("form")
    other = Tab(book, "play")
    other.open_file(tab.download)
    assert day(other) == day(tab) > 400
    assert games(other)[0].tree == games(tab)[0].tree


def test_a_bad_entry_in_a_file_names_its_line_and_loses_nothing(book):
    tab = table(book)
    tab.press("3 successes")
    stored = dict(tab.storage)
    tab.open_file(write_yaml({"legs": [SEA], "played": [{"leg": "9", "miles": "1"}]}))
    assert "line 5, played.1.leg" in tab.text("notice")
    assert (day(tab), tab.storage) == (2, stored)


def test_a_rare_roll_is_one_tap_further(book):
    tab = table(book)
    tab.press("More numbers", "15 successes")
    assert played(tab)[0]["successes"] == "15"


def test_a_chase_in_a_foul_wind_has_both_ships_tacking(book):
    tab = table(book, overrides=[{"day": "1", "wind": "19", "foul": "yes"}])
    tab.press("Chase from today", "We are chased")
    assert (tab.value("quarry.difficulty"), tab.value("pursuer.difficulty")) == ("3", "3")


def test_a_race_is_decided_on_arrival_and_a_missed_deadline_is_called_passed(book):
    rival = {"name": "The Gull", "legs": [{"kind": "stay", "days": "2"}]}
    tab = table(book, legs=[{"kind": "stay", "days": "3"}], deadline="1", rival=rival)
    tab.press("Next day")
    assert "The deadline has passed." in tab.text("answer")
    tab.press("Next day", "Next day")
    assert "You are not first: the rival was in on day 2." in tab.text("answer")


def test_a_voyage_in_play_can_be_renamed(book):
    tab = table(book)
    tab.press("3 successes")
    saved = Tab(book, "saved", storage=tab.storage)
    saved.press("Rename the voyage, day 2")
    saved.type("_name", "The salt run")
    saved.press("Save")
    [game] = games(saved)
    assert (game.title, game.tree["played"]) == ("The salt run, day 2", tab.inputs()["played"])


def test_a_calm_has_no_dice_unless_there_are_oars(book):
    calm = [{"day": "1", "wind": "0"}]
    tab = table(book, overrides=calm)
    assert "No roll can move you." in tab.text("form") and "Wits + Sail" not in tab.text("lead")
    tab.press("Next day")
    assert (day(tab), played(tab)[0]["miles"]) == (2, "0")
    galley = table(book, overrides=calm, legs=[SEA | {"kind": "galley"}])
    assert "Wits + Sail" in galley.text("lead")


def test_the_rowers_roll_is_made_for_them_unless_it_is_entered(book):
    tab = table(book, legs=[{"kind": "river", "distance": "100"}])
    assert "The rowers' rollRolled for you" in tab.text("form")
    tab.press("2 successes")
    assert "rowed" in played(tab)[0]
