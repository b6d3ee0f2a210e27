"""A hunter on our trail, and what a chase does to a voyage."""

import json

import pytest

from tests.browser.evening import (
    CALM_EVENTS,
    SEA,
    correct,
    day,
    played,
    roll_the_hour,
    run,
    table,
    use,
)
from tests.browser.tab import Tab
from travelrules import explain, play, voyage
from travelrules.formats import links
from travelrules.formats.voyages import VoyageFile
from travelrules.problems import InputError

STEADY = SEA | {"wind": "8"}
ROAD = {"kind": "pace", "distance": "800", "hull": "caravan"}
HUNT = {"name": "The Wyld Hunt", "hunts": "yes", "vessel": {"ship": "trireme"}}


def state(tab):
    return VoyageFile.read(tab.inputs(), tab.book).state


def gap(tab):
    return explain("play", **tab.inputs())["gap_miles"]


def quiet(book, legs=(STEADY,), **plan):
    return table(book, dict(CALM_EVENTS), legs=legs, **plan)


def hunted(book, legs=(STEADY,), miles=(300, 300), **behind):
    tab = quiet(book, legs)
    run(tab, *miles)
    use(tab, "Add a hunter", "Set her on your trail", name="The Wyld Hunt", **behind)
    return tab


def found(book):
    tab = hunted(book, miles=(300, 300), days="0.5")
    run(tab, 10)
    return tab


def play_out(chase, ours, theirs):
    while "Roll the hour" in chase.text("form"):
        roll_the_hour(chase, ours, theirs)
    return len(chase.inputs()["played"])


@pytest.mark.parametrize("miles", [(), (50,), (300, 300, 300)])
def test_she_is_added_on_any_day_so_many_days_behind(miles, book):
    tab = hunted(book, miles=miles, days="3")
    assert "The Wyld Hunt is about three days behind" in tab.text("form")
    assert "Expect her to find you first." in tab.text("answer")
    assert "no effect" not in tab.text()


def test_she_is_added_or_moved_so_many_miles_behind(book):
    tab = quiet(book)
    run(tab, 300, 300)
    use(tab, "Add a hunter", "Set her on your trail", miles="250")
    assert (gap(tab), "(250 miles)" in tab.text("form")) == (250, True)
    tab.press("The hunter")
    tab.type("_hunter.miles", "100 nm")
    tab.press("Move her that far behind")
    assert gap(tab) == pytest.approx(115)


def test_the_planner_adds_her_and_asks_how_far_behind(book):
    plan = quiet(book).follow("Change the plan")
    plan.press("Set her on your trail")
    assert "Enter the days or the miles" in plan.text("form")
    plan.type("_hunter.days", "a week")
    plan.type("_hunter.by", "horse")
    plan.press("Set her on your trail")
    assert plan.inputs()["rival"] == {"hunts": "yes", "head-start": "-7", "pace": {"hull": "horse"}}
    assert "about seven days behind" in plan.text("form") and "before she finds you" in plan.text(
        "answer"
    )


def test_her_odds_are_a_rivals_on_our_course_with_no_stays():
    legs = [SEA, {"kind": "stay", "days": 4}, SEA]
    hunter = voyage(legs=legs, rival=HUNT | {"head-start": -3})
    racer = {"head-start": -3, "legs": [SEA | {"kind": "galley"}] * 2}
    assert hunter.first_chance == pytest.approx(voyage(legs=legs, rival=racer).first_chance)


@pytest.mark.parametrize(
    ("her", "means"),
    [
        ({"vessel": {"ship": "trireme"}}, ["galley", "galley", "horse"]),
        ({"pace": {"hull": "on-foot"}}, ["sail", "sail", "on-foot"]),
        ({"pace": {"hull": "agata"}}, ["agata"] * 3),
    ],
)
def test_she_hires_where_her_vessel_cannot_go(her, means, book):
    barge = {"kind": "river", "hull": "barge", "distance": "300", "current": "1.3"}
    desert = ROAD | {"wild": "yes", "terrain": "desert"}
    given = {"legs": [barge, SEA, desert], "rival": {"hunts": "yes", "head-start": "-1", **her}}
    river, _, land = legs = VoyageFile.read(given, book).state.voyage.rival.legs
    assert [leg.way.means for leg in legs] == means
    if means[0] != "agata":
        assert river.way.setting == "river"
        assert land.way.day(None, None, book).run == (20 if "horse" in means else 12)


@pytest.mark.parametrize("wrong", [{"head-start": 2}, {"legs": [SEA]}])
def test_she_has_no_start_on_us_and_no_route_of_her_own(wrong):
    with pytest.raises(InputError, match="A hunter"):
        voyage(legs=[SEA], rival=HUNT | wrong)


@pytest.mark.parametrize("seed", range(6))
def test_she_never_passes_us_however_the_days_are_played(seed):
    legs = [SEA | {"distance": 500}, {"kind": "stay", "days": 3}, ROAD | {"distance": 100}]
    given = {"legs": legs, "rival": HUNT | {"head-start": -2}, "seed": seed}
    one_by_one, gaps = given, []
    for _ in range(9):
        one_by_one = play(**one_by_one)
        gaps.append(explain("play", **one_by_one)["gap_miles"])
    days = sum(-(-float(each.get("days", 1)) // 1) for each in one_by_one["played"])
    assert min(gaps) > 13 and play(days=int(days), **given) == one_by_one
    assert [each["met"] for each in one_by_one["played"] if "met" in each] == ["found"]


def test_she_follows_us_through_a_turn_and_finds_us_in_port(book):
    tab = hunted(
        book, [{"kind": "sail", "distance": "Chiaroscuro to Thorns", "wind": "8"}], days="3"
    )
    before = gap(tab)
    use(tab, "Divert", "Set the course, and end there", to="Arjuf")
    assert gap(tab) == pytest.approx(before) and "Hunt" not in tab.copied("Copy the recap")
    run(tab, 200)
    use(tab, "Put in", "Put in here", days="7")
    tab.press("Skip to the next event")
    assert "The Wyld Hunt has found you" in tab.text("form") and 6 <= day(tab) <= 8
    assert "we were found by **the Wyld Hunt**" in tab.copied("Copy the recap")
    assert "chases us" not in tab.text("form")


def test_she_keeps_her_station_until_it_is_settled(book):
    tab = found(book)
    run(tab, 400, 0, 90)
    assert gap(tab) == pytest.approx(13.8) and "has found you" in tab.text("form")
    assert tab.copied("Copy the recap").count("found") == 1
    assert "find you" not in tab.text() and "finds you" not in tab.text()


def test_she_is_put_out_of_the_story_and_what_was_told_of_her_stands(book):
    tab = found(book)
    tab.press("She is out of the story")
    assert "rival" not in tab.inputs() and "Add a hunter" in tab.text("form")
    recap = tab.copied("Copy the recap")
    assert "found by **the Wyld Hunt**" in recap and " we were rid of the Wyld Hunt." in recap


@pytest.mark.parametrize(("way", "days", "free"), [("She loses", 0, 2), ("We lose", 2, 1)])
def test_lost_days_settle_it_and_give_us_a_start(way, days, free, book):
    tab = found(book)
    before, other = day(tab), tab.reloaded()
    tab.press(f"{way} 2 days")
    other.press(f"{way} 2 days")
    tab = tab.reloaded()
    assert day(tab) == before + days and "has found you" not in tab.text("form")
    run(tab, *[100] * free)
    assert gap(tab) == pytest.approx(13.8 + 100 * free)
    run(tab, 100)
    assert gap(tab) < 13.8 + 100 * (free + 1)


def test_a_hunter_who_loses_the_chase_lies_at_its_gap_and_loses_a_day(book):
    tab = table(book, dict(CALM_EVENTS), legs=[SEA | {"wind": "24"}], vessel={"rating": "5"})
    run(tab, 300, 300)
    use(tab, "Add a hunter", "Set her on your trail", days="0", by="small-coaster")
    tab.press("She chases us")
    hours = play_out(tab, "7", "0")
    apart = float(tab.inputs()["played"][-1]["gap"].split()[0]) * 1.15
    back = tab.follow("Back to the voyage")
    assert state(back).progress.tenths == 20 + -(-hours * 10 // 24)
    assert gap(back) == pytest.approx(apart, abs=0.02) and "has found you" not in back.text("form")
    run(back, 100)
    assert gap(back) == pytest.approx(apart + 100, abs=0.02)


def test_a_chase_from_today_is_with_the_real_hunter_and_a_catch_is_settled_in_a_tap(book):
    tab = quiet(book)
    run(tab, 300)
    use(tab, "Add a hunter", "Set her on your trail", name="The Wyld Hunt", miles="90")
    tab.press("Chase from today", "She chases us")
    assert (tab.inputs()["pursuer"]["ship"], tab.inputs()["lead"]) == ("trireme", "3 nm")
    play_out(tab, "0", "0")
    back = tab.follow("Back to the voyage")
    assert gap(back) == 0 and "chases us" not in back.text("form").partition("Change today")[0]
    back.press("She loses 2 days")
    recap = back.copied("Copy the recap")
    assert recap.count("We ran from the Wyld Hunt. We were caught") == 1 and "we lost" not in recap


def test_a_chase_that_is_opened_and_left_is_dropped_with_no_trace(book):
    tab = hunted(book, days="2")
    before = tab.inputs()
    tab.press("Chase from today", "She chases us")
    back = tab.follow("Back to the voyage")
    assert "The Wyld Hunt is 3 miles behind" in back.text("form")
    back.press("Drop the chase")
    assert back.inputs() | {"changed": ""} == before | {"changed": ""}


def test_an_ending_can_change_until_the_voyage_goes_on_and_its_hours_pass_once(book):
    tab = quiet(book)
    tab.press("Chase from today", "We are chased")
    assert play_out(tab, "3", "3") == 12
    tab.type("hours", "24")
    assert play_out(tab, "3", "3") == 24
    back = tab.follow("Back to the voyage")
    assert [each.get("days", "1") for each in played(back)] == ["1"]
    run(back, 100)
    tab.type("hours", "30")
    assert "so it stands" in tab.text() and len(played(back.reloaded())) == 2


def test_taking_back_a_chases_time_with_no_history_opens_its_last_hour_again(book):
    tab = quiet(book)
    tab.press("Chase from today", "We are chased")
    play_out(tab, "3", "3")
    elsewhere = Tab(book, "play", f"voyage={links.pack(tab.follow('Back to the voyage').inputs())}")
    elsewhere.press("Undo day 1")
    assert "Go on with the chase, hour 12" in elsewhere.text("form") and not played(elsewhere)


def test_a_chase_that_is_finished_a_day_late_still_leaves_her_at_its_gap(book):
    tab = hunted(book, days="2")
    tab.press("Chase from today", "She chases us")
    run(tab.follow("Back to the voyage"), 100)
    play_out(tab, "0", "0")
    assert gap(tab.follow("Back to the voyage")) == 0


def test_an_old_chase_that_took_no_time_takes_none_when_it_is_touched(book):
    chase = {"id": "old", "we": "quarry", "day": "1", "lead": "3 nm", "played": [{"gap": "0"}]}
    tab = quiet(book, played=[{"leg": "1", "miles": "90"}], chases=[chase])
    tab.press("3 successes")
    old = Tab(book, "chase", links.record_query("old"), tab.storage)
    old.type("wind", "12")
    assert old.inputs()["wind"] == "12" and len(played(tab.reloaded())) == 2


@pytest.mark.parametrize("miles", [(), (300,)])
def test_a_hunter_who_is_put_within_sight_is_told_as_finding_us(miles, book):
    tab = hunted(book, miles=miles, days="0")
    run(tab, 100, 100)
    assert tab.copied("Copy the recap").count("found by **the Wyld Hunt**") == 1


def test_doubling_back_meets_her(book):
    legs = [{"kind": "sail", "distance": "Lookshy to Chiaroscuro", "wind": "8"}]
    tab = hunted(book, legs, days="2", by="small-coaster")
    use(tab, "Divert", "Set the course, and end there", to="Lookshy")
    run(tab, 30)
    assert "has found you" not in tab.text("form")
    run(tab, 120)
    assert "has found you" in tab.text("form") and gap(tab) == pytest.approx(13.8)


def test_ashore_her_tool_says_that_she_has_hired_and_can_remove_her(book):
    tab = hunted(book, [ROAD], miles=(100,), days="1")
    tab.press("The hunter")
    assert "She has hired horses." in tab.text("form") and "no effect" not in tab.text()
    tab.press("Remove her")
    assert "rival" not in tab.inputs()


def test_she_can_be_settled_when_she_is_upon_us_as_we_arrive(book):
    tab = found(book)
    run(tab, 5000)
    assert "The Wyld Hunt found us once." in tab.text("form")
    tab.press("She is out of the story")
    assert " we were rid of the Wyld Hunt." in tab.copied("Copy the recap")


def test_a_catch_is_asked_about_before_the_next_day_is_offered(book):
    tab = quiet(book, rival={"vessel": {"ship": "trireme"}})
    tab.press("Chase from today", "She chases us")
    play_out(tab, "0", "0")
    assert "afresh" not in tab.text("form")
    back = tab.follow("Back to the voyage")
    assert "Go on without settling it" in back.text("form")
    back.press("We lose 2 days")
    assert "without settling" not in back.text("form")


def wrecked_and_found(book):
    tab = hunted(book, miles=(200, 200), days="3")
    use(tab, "Set the wind", wind="45")
    tab.press("0 successes")
    assert "out of the story" not in tab.text("form")
    tab.press("Drop the event")
    return tab


def test_correcting_a_storm_away_leaves_her_as_far_behind_and_her_meeting_told(book):
    tab = wrecked_and_found(book)
    tab.press("She loses 2 days")
    run(tab, 150)
    days = state(tab).hunters_days_behind
    correct(tab, 3, successes="7", miles="1")
    assert day(tab) == 5 and state(tab).hunters_days_behind == pytest.approx(days, abs=0.1)
    assert "found by **the Wyld Hunt**" in tab.copied("Copy the recap")


def test_shortening_the_repairs_keeps_a_meeting_that_has_been_settled(book):
    tab = wrecked_and_found(book)
    tab.press("She loses 2 days")
    tab.choose("Repairs after the storm of day 3", "1 day")
    assert "about two days behind" in tab.text("form")
    assert "found by **the Wyld Hunt**" in tab.copied("Copy the recap")


def test_a_correction_that_lets_her_find_us_is_told(book):
    tab = quiet(book)
    run(tab, 200, 200, 200)
    use(tab, "Add a hunter", "Set her on your trail", name="The Wyld Hunt", miles="100")
    correct(tab, 2, miles="0")
    run(tab, 50)
    assert tab.copied("Copy the recap").count("found by **the Wyld Hunt**") == 1


def test_days_that_we_pay_are_told_in_their_place_and_can_be_taken_back_anywhere(book):
    tab = found(book)
    tab.press("We lose 2 days")
    assert "On day 4 we lost 2 days to **the Wyld Hunt**." in tab.copied("Copy the recap")
    elsewhere = Tab(book, "play", f"voyage={links.pack(tab.inputs())}")
    elsewhere.press("Undo day 4")
    assert "out of the story" in elsewhere.text("form")


@pytest.mark.parametrize(
    ("way", "means"), [("Gem to Yane", "horse"), ("Lookshy to Chiaroscuro", "galley")]
)
def test_behind_a_flight_she_goes_by_what_is_under_it(way, means, book):
    given = {"legs": [{"kind": "pace", "hull": "agata", "distance": way}], "rival": HUNT}
    [hers] = VoyageFile.read(given, book).state.voyage.rival.legs
    assert hers.way.means == means


def test_the_commands_say_that_she_has_found_us(command):
    file = json.dumps({"legs": [STEADY], "rival": HUNT | {"head-start": "-0.5"}})
    after = command("play", "--days=6", file=file)[1]
    assert after.count("We were found by the Wyld Hunt.") == 1
    assert "She has found you." in command("voyage", file=after)[1]


@pytest.mark.parametrize(
    ("days", "said"),
    [
        ("1", "Expect her to find"),
        ("7", " in 10 that you arrive before she"),
        ("30", "You should be in before"),
    ],
)
def test_her_odds_are_in_words_and_never_a_certainty_at_best(days, said, book):
    answer = hunted(book, days=days).text("answer")
    assert said in answer and "%" not in answer


def test_a_meeting_that_waits_for_a_storms_event_says_so(book):
    rival = {"name": "The Wyld Hunt", "hunts": "yes", "head-start": "-3"}
    tab = table(book, rival=rival, played=[{"leg": "1", "miles": "200", "days": "2"}])
    use(tab, "Set the wind", wind="gale")
    tab.press("0 successes")
    assert "The Wyld Hunt has found youFirst say how the storm's event ended" in tab.text("form")
    assert "She is out of the story" not in tab.text("form")
    tab.press("Drop the event", "She is out of the story")
    assert "rival" not in tab.inputs()
