"""A rival who plays her own days."""

import pytest

from tests.browser.evening import CALM_EVENTS, SEA, games, played, roll_the_hour, table, use
from tests.browser.tab import Tab
from travelrules import explain, play
from travelrules.formats import links

STEADY = SEA | {"wind": "8"}
TO_THORNS = {"kind": "sail", "distance": "Chiaroscuro to Thorns", "wind": "8"}


def hers(tab):
    return tab.inputs()["rival"].get("played", [])


def gap(tab):
    return explain("play", **tab.inputs())["gap_miles"]


def caught(chase):
    while "Roll the hour" in chase.text("form"):
        roll_the_hour(chase, *((0, 7) if chase.inputs()["we"] == "quarry" else (7, 0)))


def race(book, legs=(STEADY,), **rival):
    return table(book, legs=legs, rival={"name": "The Gull", **rival})


def a_day(tab, ours, theirs):
    use(tab, "Set the miles", "Play the day", miles=str(ours))
    tab.press("The rival")
    tab.type("_hers.miles", str(theirs))
    tab.press("Set her miles")


@pytest.mark.parametrize(("start", "days"), [(0, 4), (3, 7), (-2.5, 2), (-9, 0)])
def test_her_days_are_played_until_her_clock_catches_ours(start, days):
    voyage = play(legs=[STEADY], rival={"head-start": start}, days=4)
    assert len(voyage["rival"].get("played", [])) == days


def test_she_has_her_own_dice_and_weather_however_our_days_are_played():
    given = {"legs": [SEA], "vessel": {"bonus": 6}, "rival": {"vessel": {"bonus": 6}}, "seed": 4}
    at_once, one_by_one = play(days=8, **given), given
    for _ in range(8):
        one_by_one = play(**one_by_one)
    assert at_once == one_by_one
    ours, theirs = ([day["wind"] for day in each["played"]] for each in (at_once, at_once["rival"]))
    assert ours != theirs


def test_the_gap_takes_her_day_in_proportion_and_off_our_route_is_straight():
    ours = [{"leg": 1, "miles": 100}]
    behind = {"head-start": -0.5, "played": [{"leg": 1, "miles": 120}]}
    assert explain("play", legs=[STEADY], played=ours, rival=behind)["gap_miles"] == 40
    north, east = (
        {"kind": "sail", "distance": 900, "track": each} for each in ("0 0, 0 900", "0 0, 900 0")
    )
    apart = {"legs": [east], "played": [{"leg": 1, "miles": 75}]}
    answer = explain("play", legs=[north], played=ours, rival=apart)
    assert (
        answer["gap_miles"] == pytest.approx(125) and "rival is 125 miles away" in answer["answer"]
    )


def test_the_storyteller_sets_her_miles_and_loses_her_time(book):
    tab = race(book)
    a_day(tab, 100, 160)
    assert "rival is 60 miles ahead" in tab.text("answer")
    before = tab.figure("first_chance")
    tab.press("The rival")
    tab.type("_delay.days", "2")
    tab.press("Delay her")
    assert tab.figure("first_chance") > before
    for _ in range(2):
        use(tab, "Set the miles", "Play the day", miles="100")
    assert "rival is 140 miles behind" in tab.text("answer")


@pytest.mark.parametrize(
    ("second_day", "said"),
    [((100, 100), None), ((150, 100), "You meet the Gull"), ((300, 100), "You overtake the Gull")],
)
def test_they_meet_within_sight_or_when_one_passes_the_other(second_day, said, book):
    tab = race(book)
    a_day(tab, 100, 160)
    a_day(tab, *second_day)
    assert ("met" in played(tab)[1], "Gull" in tab.copied("Copy the recap")) == (bool(said),) * 2
    assert not said or said in tab.text("form")


def test_a_meeting_starts_a_chase_with_both_ships_and_goes_into_the_record(book):
    tab = race(book, vessel={"rating": "2", "pool": "3"})
    a_day(tab, 100, 160)
    a_day(tab, 154.25, 100)
    tab.press("We chase her")
    chase = tab.inputs()
    assert (chase["we"], chase["lead"], chase.get("wind", "8")) == ("pursuer", "5 nm", "8")
    assert (chase["quarry"]["rating"], chase["quarry"]["pool"]) == ("2", "3")
    caught(tab)
    back = tab.follow("Back to the voyage")
    assert "The Gull is alongside" in back.text("form") and gap(back) == pytest.approx(0, abs=0.01)
    back.press("3 successes")
    told = "We ran after the Gull. We caught our quarry after 2 hours."
    assert told in back.copied("Copy the recap")


@pytest.mark.parametrize(("her_miles", "first"), [(299, True), (300, False), (900, False)])
def test_who_was_first_is_what_was_played(her_miles, first, book):
    tab = race(book, [STEADY | {"distance": "400"}])
    a_day(tab, 100, 100)
    a_day(tab, 200, her_miles)
    if first:
        tab.press("The rival")
        tab.type("_delay.days", "1")
        tab.press("Delay her")
    use(tab, "Set the miles", "Play the day", miles="100")
    assert tab.figure("first_chance") == first
    assert ("You are first" in tab.text("answer")) == first
    assert ("The Gull" in tab.copied("Copy the recap").splitlines()[-1]) != first


def test_a_dead_heat_is_not_told_as_a_loss(book):
    tab = race(book, [{"kind": "pace", "distance": "40", "miles-per-day": "40"}])
    tab.press("Next day")
    assert "It is a dead heat" in tab.text("answer") and tab.figure("first_chance") == 0
    assert "The Gull came in with us." in tab.copied("Copy the recap")


@pytest.mark.parametrize(
    ("first_day", "second_day", "told", "chase", "we"),
    [
        ((100, 160), (300, 100), "we overtook", "We chase her", "pursuer"),
        ((160, 100), (100, 300), "we were overtaken by", "She chases us", "quarry"),
    ],
)
def test_ships_that_pass_are_put_back_with_the_one_that_came_up_astern(
    first_day, second_day, told, chase, we, book
):
    tab = race(book)
    a_day(tab, *first_day)
    a_day(tab, *second_day)
    assert f"{told} **the Gull**" in tab.copied("Copy the recap")
    text = tab.text("form")
    assert text.index(chase) == min(text.index("We chase her"), text.index("She chases us"))
    tab.press(chase)
    assert (tab.inputs()["we"], tab.inputs()["lead"]) == (we, "3 nm")
    assert gap(tab.follow("Back to the voyage")) == pytest.approx(3.45 if we == "quarry" else -3.45)
    for _ in range(12):
        roll_the_hour(tab, 3, 3)
    back = tab.follow("Back to the voyage")
    assert gap(back) == pytest.approx(3.45 if we == "quarry" else -3.45, abs=0.01)
    assert played(back)[-1]["days"] == "0.5" and "out of the story" not in back.text("form")


def test_the_recap_does_not_tell_of_a_rival_who_is_in_another_port(book):
    tab = race(book, [TO_THORNS], **{"head-start": "40"})
    use(tab, "Divert", "Set the course, and end there", to="Yane")
    use(tab, "Set the miles", "Play the day", miles="900")
    assert "So ended" in tab.copied("Copy the recap") and "Gull" not in tab.copied("Copy the recap")


def test_putting_in_leaves_the_gap_along_the_route(book):
    tab = race(book, [TO_THORNS])
    a_day(tab, 300, 100)
    use(tab, "Put in", "Put in here", days="1")
    tab.press("Next day", "The rival")
    tab.type("_hers.miles", "100")
    tab.press("Set her miles")
    a_day(tab, 50, 100)
    assert gap(tab) == pytest.approx(50)


def test_a_leg_that_she_has_begun_stays_hers_when_we_drop_it(book):
    tab = race(book, [STEADY | {"distance": "200"}, STEADY], **{"head-start": "4"})
    tab.press("3 successes")
    days, plan = hers(tab), tab.follow("Change the plan")
    plan.press("Remove leg 2")
    assert (plan.state, hers(plan), len(plan.inputs()["rival"]["legs"])) == ("ready", days, 2)


def test_her_days_go_with_ours_when_one_is_taken_back_with_no_history(book):
    voyage = play(legs=[STEADY], rival={"name": "The Gull"}, days=3)
    tab = Tab(book, "play", f"voyage={links.pack(voyage)}")
    tab.press("Undo day 3")
    assert len(hers(tab)) == 2


def test_a_file_that_was_played_on_elsewhere_is_the_same_voyage(book, command):
    tab = race(book)
    tab.press("3 successes", "Save as a file")
    tab.open_file(command("play", "--days=2", file=tab.download)[1])
    assert (len(games(tab)), len(hers(tab))) == (1, 3)


def test_no_chase_is_offered_with_a_rival_who_went_by_days_ago(book):
    tab = race(book, **{"head-start": "-1"})
    tab.press("5 successes")
    use(tab, "Lose time", "Lose the time", days="10")
    assert "chases us" not in tab.text("form")
    assert "Meanwhile we were overtaken by **the Gull**." in tab.copied("Copy the recap")


def test_a_rival_who_is_yet_to_be_played_is_so_many_days_out_and_draws_no_warning(book):
    tab = table(book, legs=[{"kind": "pace", "distance": "900", "speed": "30", "over": "air"}])
    plan = tab.follow("Change the plan")
    plan.press("A rival on our route")
    plan.type("rival.head-start", "2")
    tab = plan.follow("Play it")
    assert "rival is 2 days into her voyage" in tab.text("answer") and "no effect" not in tab.text()


def test_they_meet_when_we_turn_back_and_pass_her_head_on(book):
    tab = race(book, [TO_THORNS])
    a_day(tab, 300, 100)
    use(tab, "Divert", "Set the course, and end there", to="Chiaroscuro")
    a_day(tab, 50, 50)
    assert "met" not in played(tab)[-1]
    a_day(tab, 100, 100)
    assert "You meet the Gull" in tab.text("form") and gap(tab) > 50
    tab.press("She chases us")
    caught(tab)
    assert gap(tab.follow("Back to the voyage")) < 1


def test_once_we_have_left_her_route_the_gap_is_straight(book):
    tab = race(book, [TO_THORNS])
    a_day(tab, 300, 100)
    use(tab, "Divert", "Set the course, and end there", to="Chiaroscuro")
    a_day(tab, 50, 50)
    assert "rival is 100 miles away" in tab.text("answer")


def test_ships_that_stay_in_sight_meet_only_once(book):
    tab = race(book)
    a_day(tab, 100, 160)
    a_day(tab, 155, 100)
    assert "You meet the GullShe is now 5 miles ahead" in tab.text("form")
    a_day(tab, 100, 102)
    assert "You meet" not in tab.text("form") and "rival is 7 miles ahead" in tab.text("answer")
    a_day(tab, 100, 150)
    a_day(tab, 150, 100)
    assert "You meet the Gull" in tab.text("form")


def test_a_rival_with_no_head_start_leaves_with_us(book):
    assert "The Gull leaves when you do" in race(book).text()


def test_travelling_on_stops_when_she_comes_in_sight_and_not_while_she_stays_there(book):
    road = [{"kind": "pace", "distance": "400 miles", "miles-per-day": "40"}]
    gull = {"name": "The Gull", "played": [{"leg": "1", "miles": m} for m in ("10", "65")]}
    tab = table(book, dict(CALM_EVENTS), legs=road, rival=gull)
    tab.press("Skip to the next event")
    assert len(played(tab)) == 2 and "You meet the Gull" in tab.text("form")
    tab.press("Skip to the next event")
    assert len(played(tab)) == 10
