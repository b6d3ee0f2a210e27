"""Doubles, and the table's own Charms."""

import icepool
import pytest

from tests.browser.evening import SEA, played, roll_the_hour, table, use
from tests.browser.tab import Tab
from travelrules import chase, explain, galley, play, river, sail, trip, voyage
from travelrules.formats import links
from travelrules.problems import InputError

BREEZE = SEA | {"wind": "8"}
EXCELLENCY, STORM_WIND = (
    {"name": "Excellency", "dice": "4"},
    {"name": "Wind, come", "multiplier": "2"},
)
DOUBLE_NINES = 8 @ icepool.d10.map(lambda face: (face >= 7) + (face >= 9))


def switch_on(tab, name):
    [box] = [each for each in tab.document().elements if each.attributes.get("value") == name][:1]
    tab.type(box.attributes["name"], name)


@pytest.mark.parametrize(
    ("calculator", "figure", "given"),
    [
        (sail, "knots", {"wind": 13}),
        (galley, "nm_per_day", {"wind": 13}),
        (river, "mph", {"hazards": 3, "twisty": True}),
    ],
)
def test_double_nines_weigh_each_speed_as_icepool_does(calculator, figure, given):
    expected = sum(
        getattr(calculator(successes=n, **given), figure) * DOUBLE_NINES.probability(n)
        for n in DOUBLE_NINES
    )
    assert calculator(pool=8, doubles=9, **given).mean == expected


def test_doubles_reach_trips_legs_and_chases_and_no_extra():
    def days(**inputs):
        return voyage(legs=[SEA | inputs.pop("leg", {})], **inputs).mean_days

    assert days(vessel={"doubles": 8}) == days(leg={"doubles": 8}) < days()
    assert days(vessel={"doubles": 8, "extra": True}) == days(vessel={"extra": True})
    assert explain("trip", distance=2000, doubles=8)["mean_days"] == days(leg={"doubles": 8})
    assert trip(distance=90, hull="river", hazards=3, doubles=7) != trip(
        distance=90, hull="river", hazards=3
    )
    odds = [chase(lead=3, wind=13, pursuer={"doubles": each}).caught_chance for each in (None, 8)]
    assert odds[0] < odds[1]


@pytest.mark.parametrize("typed", ["9", "9s", "Double 9s", "double 9's"])
def test_doubles_are_read_as_they_are_said(typed):
    assert sail(successes="9 9 10 7 2", doubles=typed).successes == 7


def test_charms_add_to_a_legs_own_captain_and_the_lowest_doubles_holds():
    charms = [
        {"name": "A", "dice": 2, "bonus": 1, "doubles": 8, "multiplier": 2, "always": True},
        {"name": "B", "dice": 1, "doubles": 9, "multiplier": 1.5, "always": True},
    ]
    charmed = voyage(legs=[SEA | {"pool": 5, "multiplier": 0.5}], vessel={"charms": charms})
    plain = voyage(legs=[SEA | {"pool": 8, "bonus": 1, "doubles": 8, "multiplier": 1.5}])
    assert charmed.days == plain.days


@pytest.mark.parametrize(
    ("charms", "message"),
    [
        ([EXCELLENCY, {"name": "excellency"}], "Another Charm is called"),
        ([{"dice": 2}], "name"),
        ([{"name": each, "dice": 40} for each in "AB"], "the limit is 60"),
        ([{"name": each, "multiplier": 40} for each in "AB"], "the limit is 100"),
    ],
)
def test_charms_that_make_no_sense_are_refused(charms, message):
    with pytest.raises(InputError, match=message):
        voyage(legs=[SEA], vessel={"charms": charms})


def test_willpower_is_one_tap_for_one_day_and_leaves_the_odds_alone(book):
    tab, plain = table(book, legs=[BREEZE]), table(book, legs=[BREEZE])
    odds = tab.figure("median_days")
    switch_on(tab, "Willpower")
    assert tab.figure("median_days") == odds
    assert "Botch" not in tab.text("form")
    tab.press("2 successes", "2 successes")
    plain.press("3 successes", "2 successes")
    assert [each["miles"] for each in played(tab)] == [each["miles"] for each in played(plain)]
    assert [each.get("charms") for each in played(tab)] == [["Willpower"], None]
    assert "On day 1 we called on Willpower" in tab.copied("Copy the recap")


def test_a_charms_dice_join_the_days_own_and_the_weather_stays():
    given = {"legs": [SEA], "vessel": {"charms": [EXCELLENCY]}, "seed": 3}
    [plain], [charmed] = play(**given)["played"], play(charms="excellency", **given)["played"]
    assert (charmed["wind"], charmed["charms"]) == (plain["wind"], ["Excellency"])
    assert charmed["dice"].split()[:6] == plain["dice"].split()
    assert len(charmed["dice"].split()) == 10
    with pytest.raises(InputError, match="Use Willpower or Excellency"):
        play(charms="Excellence", **given)


def test_a_corrected_day_keeps_its_charm_though_the_charm_has_gone(book):
    tab = table(book, legs=[BREEZE], vessel={"charms": [STORM_WIND]})
    switch_on(tab, "Wind, come")
    tab.press("2 successes", "Charms", "Remove Wind, come", "Correct day 1")
    tab.type("_correction.successes", "5")
    tab.press("Correct it")
    assert (played(tab)[0]["miles"], played(tab)[0]["charms"]) == ("220.8", ["Wind, come"])


def test_a_charm_is_written_changed_saved_with_the_ship_and_picked_again(book):
    tab = table(book)
    tab.press("Charms", "+ Excellency", "Keep the Charm", "Change Excellency")
    tab.type("_charm.always", "yes")
    tab.press("Keep the Charm")
    assert "Wits + Sail, 10 dice" in tab.text("form")
    plan = tab.follow("Change the plan")
    plan.type("_save-as-vessel", "Heron")
    plan.send("save?kind=ship&path=vessel")
    other = table(book, tab.storage, name="Another")
    other.press("Ship and captain")
    other.choose("Ship", "Heron (saved)")
    assert other.inputs()["vessel"]["charms"] == [EXCELLENCY | {"always": "yes"}]
    assert Tab(book, "saved", storage=tab.storage).follow("Heron").state == "ready"


def test_a_charm_counts_for_one_hour_of_a_chase_and_is_told(book):
    tab = table(book, legs=[BREEZE], vessel={"charms": [STORM_WIND]})
    tab.press("Chase from today", "We are chased")
    tab.type("hours", "2")
    switch_on(tab, "Wind, come")
    for _ in range(2):
        roll_the_hour(tab, 5)
    assert [each["quarry"]["knots"] for each in tab.inputs()["played"]] == ["8", "4"]
    recap = tab.follow("Back to the voyage").copied("Copy the recap")
    assert "We escaped after 2 hours. We called on Wind, come." in recap


@pytest.mark.parametrize(
    ("wind", "said"),
    [
        ("8", "Seven successes give full speed for this wind."),
        ("24", "Three successes give the ship's top speed."),
    ],
)
def test_the_screen_says_which_limit_holds(wind, said, book):
    tab = table(book, legs=[SEA | {"wind": wind}])
    assert "Wits + Sail, 6 dice" in tab.text("form") and said in tab.text("form")
    tab.press("8 successes")
    assert f"8 successes, at {said.partition(' give ')[2]}" in tab.text("form")
    tab.press("2 successes")
    assert "2 successes. " in tab.text("form")


def test_no_charm_is_offered_where_it_could_do_nothing(book):
    boat = {"kind": "river", "distance": "300"}
    assert "Wind, come" not in table(book, legs=[boat], vessel={"charms": [STORM_WIND]}).html(
        "form"
    )
    hired = table(book, legs=[SEA | {"hired": "yes"}])
    use(hired, "Set the wind", wind="8")
    assert "Willpower" not in hired.text("form")


def test_a_files_nameless_charm_can_be_removed_in_the_planner(book):
    packed = links.pack({"legs": [SEA], "vessel": {"charms": [{"dice": "2"}]}})
    tab = Tab(book, "voyage", f"voyage={packed}")
    assert tab.state == "invalid"
    tab.press("Remove ")
    assert tab.state == "ready"


def test_in_a_calm_a_galleys_limit_is_her_rowers(book):
    tab = table(book, legs=[SEA | {"kind": "galley", "ship": "trireme", "wind": "0"}])
    assert "Any roll gives the rowers' best speed." in tab.text("form")


def front_page_with_the_heron(book):
    plan = table(book, vessel={"charms": [EXCELLENCY | {"always": "yes"}, STORM_WIND]})
    plan = plan.follow("Change the plan")
    plan.type("_save-as-vessel", "Heron")
    plan.send("save?kind=ship&path=vessel")
    front = Tab(book, "trip", "from=Chiaroscuro&to=Arjuf", plan.storage)
    usual = front.figure("median_days")
    front.choose("Ship", "Heron (saved)")
    return front, usual


def test_the_front_page_counts_a_saved_ships_charms_and_carries_them_into_play(book):
    front, usual = front_page_with_the_heron(book)
    assert "With Charms: Excellency and Wind, come" in front.text("form")
    assert front.reloaded().figure("median_days") == front.figure("median_days") < usual
    game = front.follow("Play it")
    assert game.figure("median_days") == front.figure("median_days")
    assert game.inputs()["vessel"]["charms"] == [EXCELLENCY | {"always": "yes"}, STORM_WIND]


def test_a_saved_ships_charms_go_with_her(book):
    front, usual = front_page_with_the_heron(book)
    charmed = front.figure("median_days")
    front.press("Agata")
    assert "Charms" not in front.text()
    front.choose("Ship", "Heron (saved)")
    assert front.figure("median_days") == charmed
    front.choose("Ship", "Blue Water Merchant")
    assert (front.figure("median_days"), "Charms" in front.text()) == (usual, False)


@pytest.mark.parametrize("charms", ["x", "[1]", '[{"name": "A", "dice": "99"}]', '{"a": 1}'])
def test_charms_that_a_link_has_garbled_can_be_left_out(charms, book):
    front = Tab(book, "trip", links.write_query({"distance": "500", "charms": charms}))
    assert front.state == "invalid" and "cannot be read" in front.text("form")
    front.choose("Ship", "Fast Courier")
    assert front.state == "ready"
