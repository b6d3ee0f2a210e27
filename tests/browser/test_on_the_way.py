"""What a trip tells of its way: the ground, stops, stores, hiring, and the places' characters."""

from math import ceil

import pytest

from tests.browser.evening import use
from tests.browser.tab import Tab
from travelrules import explain, play, trip, voyage
from travelrules.problems import InputError


def asked(start, end, **inputs):
    return explain("trip", from_=start, to=end, **inputs)


def played(book, query, *miles):
    tab = Tab(book, "trip", query).follow("Play it")
    for each in miles:
        use(tab, "Set the miles", "Play the day", miles=str(each))
    return tab


@pytest.mark.parametrize(
    ("start", "end", "hull", "days"),
    [
        ("Calinside @ 2573, 175", "Port Calin", "sail", 2.4),
        ("Manor @ -5455, -4842", "Capstone", "sail", 8.1),
        ("Lookshy", "Farm @ 716, -1180", "sail", 24.8),
        ("Champoor", "Rathess", "horse", 88.2),
        ("Lookshy", "Nexus", "barge", 22.5),
    ],
)
def test_a_home_of_ones_own_gets_a_believable_answer(start, end, hull, days):
    assert asked(start, end, hull=hull)["median_days"] == days


@pytest.mark.parametrize("way", [{"hull": "towpath"}, {"hull": "towpath", "speed": 3}])
def test_the_towpath_keeps_to_rivers(way):
    legs = asked("Nexus", "Chiaroscuro", **way)["legs"]
    assert [(each["by"], each["hired"]) for each in legs] == [("river", False), ("sea", True)]


@pytest.mark.parametrize(
    ("terrain", "miles"),
    [("grassland", 30), ("desert", 20), ("forest", 16), ("Snow", 16), ("mountains", 6), (None, 20)],
)
def test_off_the_road_the_days_run_follows_the_terrain(terrain, miles):
    assert trip(distance=10 * miles, hull="horse", wild=True, terrain=terrain).median_days == 10


def test_terrain_does_not_slow_a_road_and_the_answer_says_so():
    answer = explain("trip", distance=400, hull="horse", terrain="desert")
    assert answer["median_days"] == 10
    assert "slows only wild country" in str(answer["notes"])


@pytest.mark.parametrize("ends", [("Champoor", "Rathess"), ("Chanos", "Arjuf"), ("Urim", "Gem")])
def test_two_places_make_one_leg_by_land_that_takes_as_long_as_the_route(ends):
    one = voyage(legs=[{"kind": "pace", "hull": "horse", "distance": " to ".join(ends)}])
    assert one.median_days == pytest.approx(asked(*ends, hull="horse")["median_days"], abs=0.5)


def test_the_days_sentence_names_the_terrain_and_counts_to_the_next_place(book):
    tab = played(book, "from=Urim&to=Zoatham&hull=horse", 30)
    assert "of Urim, crossing the grassland, with 1,360 miles to Zoatham." in tab.text("form")
    tab = played(book, "from=Lock&to=Zoatham&hull=horse", 400)
    assert "crossing the desert" in tab.text("form")


@pytest.mark.parametrize(
    "via",
    [
        "Kirighast; Thorns",
        "kirighast;thorns;",
        "Kirighast, Thorns",
        "Kirighast and then Thorns",
        ["Kirighast", "Thorns"],
    ],
)
def test_a_trip_calls_at_its_stops_in_order_and_spends_no_time_there(via):
    answer = asked("Chiaroscuro", "Lookshy", via=via)
    assert [each["to"] for each in answer["legs"]] == ["Kirighast", "Thorns", "Lookshy"]


def test_a_trip_may_go_round_the_isle_and_home_again():
    answer = asked("Arjuf", "Arjuf", via="The Imperial City; Chanos; Bittern")
    assert answer["route_miles"] == 10_010


@pytest.mark.parametrize(
    ("inputs", "said"),
    [
        ({"distance": 500, "via": "Thorns"}, "A stop needs a place to start from"),
        ({"from_": "Nexus", "days": 5, "via": "Thorns"}, "A stop needs a place to start from"),
        ({"from_": "Nexus", "to": "Gem", "via": "Yane; Thorms"}, "Did you mean Thorns?"),
        ({"from_": "Nexus", "to": "Gem", "via": "Yane;" * 11}, "the limit is 10 stops"),
        ({"from_": "Nexus", "to": "Nexus", "via": "Nexus"}, "two different places"),
    ],
)
def test_a_senseless_stop_is_refused_with_its_cause(inputs, said):
    with pytest.raises(InputError, match=said):
        trip(**inputs)


def test_a_stop_goes_with_the_link_the_plan_and_every_other_way(book):
    tab = Tab(book, "trip", "from=Chiaroscuro&to=Lookshy")
    tab.type("via", "Thorns")
    tab.press("Galley")
    assert tab.reloaded().figure("route_miles") == 2930
    assert "The living go round." in tab.text("form")
    plan = tab.follow("Plan it")
    plan.press("A route between two places")
    plan.type("_route.to", "Chiaroscuro")
    plan.type("_route.via", "Noble")
    plan.press("Add the route")
    ends = [each["destination"] for each in plan.inputs()["legs"]]
    assert ends == ["Thorns", "Lookshy", "Noble", "Chiaroscuro"]


def test_the_answer_tells_of_a_way_that_would_halve_the_time(book):
    tab = Tab(book, "trip", "from=Lookshy&to=Port+Calin&hull=horse")
    assert "If you take ship, it is only about 4½ days." in tab.text("answer")
    assert "If you" not in asked("Chiaroscuro", "Nexus")["answer"]


def test_hiring_is_listed_if_it_saves_a_fifth_and_is_one_tap_there_and_back(book):
    assert "Hiring" not in Tab(book, "trip", "from=Chiaroscuro&to=Nexus").text("details")
    tab = Tab(book, "trip", "from=Sijan&to=Icehome")
    tab.press("Hiring where quicker")
    assert tab.reloaded().figure("median_days") == 45
    tab.press("Your ship")
    assert tab.reloaded().figure("median_days") == 59.6


def test_stores_are_for_the_longest_stretch_between_places_at_its_unlucky_pace():
    answer = asked("Wavecrest", "Wu-Jian", via="Sunken Luthe")
    crossing = asked("Sunken Luthe", "Wu-Jian")["unlucky_days"]
    assert crossing / 2 < answer["stores_days"] <= crossing + 1
    ride = asked("Urim", "Zoatham", hull="horse")
    assert "Carry stores for 67 days, from Urim to Zoatham." in ride["answer"]


@pytest.mark.parametrize(
    "inputs", [{"from_": "Gloam", "to": "Noble", "hull": "agata"}, {"distance": 5000}]
)
def test_a_short_hop_or_a_bare_distance_says_nothing_of_stores(inputs):
    assert "stores" not in explain("trip", **inputs)["answer"]


def test_a_shunned_place_is_named_if_it_is_passed_and_not_if_it_is_the_goal():
    assert (
        "The way passes Bluehaven, which travellers shun."
        in asked("An-Teng", "Home @ -2850, -2120")["answer"]
    )
    assert "shun" not in asked("An-Teng", "Bluehaven")["answer"]


def test_what_a_place_is_known_for_is_told_when_chosen_first_passed_and_reached(book):
    query = "from=Chiaroscuro&to=Kirighast"
    assert "the bull god Ahlat" in Tab(book, "trip", query).text("form")
    assert "Yane: The chief city of Varang" in played(book, query, 400).text("form")
    assert "Varang" not in played(book, query, 400, 20).text("lead")
    assert "The capital of Harborhead" in played(book, query, 830).text("form")


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Yu-Shan", "by a gate"),
        ("yu shan", "by a gate"),
        ("Malfeas", "five days"),
        ("underworld", "shadowland"),
    ],
)
def test_a_place_beyond_creation_gets_its_own_answer(name, said, book):
    tab = Tab(book, "trip", f"from=Nexus&to={name}")
    assert (tab.state, "is on no chart." in tab.text("answer")) == ("ready", True)
    assert said in tab.text("answer")
    assert "Put it on the chart" not in tab.text("form")
    assert said in Tab(book, "trip", f"from={name}&days=5").text("answer")
    with pytest.raises(InputError, match=said):
        trip(from_="Nexus", to="Gem", via=name)


def test_a_diversion_on_horseback_finds_the_ship_only_where_it_was_left(book):
    for ridden, is_hired in [(200, False), (2500, True)]:
        tab = played(book, "from=Chiaroscuro&to=Gem&rating=5", 960, ridden)
        use(tab, "Divert", "Set the course, and end there", to="Capstone")
        last = voyage(**tab.inputs()).legs[-1].leg
        assert (last.line, last.is_hired) == ("sea", is_hired)


@pytest.mark.parametrize(
    ("query", "ends"),
    [
        ("from=Zoatham&to=Here+@+1705,+-4500&hull=horse", ("Lookshy", "Nexus", "horse")),
        ("from=Lookshy&to=Nexus", ("Chiaroscuro", "Arjuf", "sail")),
        ("from=Lookshy&to=Nexus&hull=barge", ("Nexus", "Lookshy", "barge")),
    ],
)
def test_a_routed_leg_that_is_given_new_ends_keeps_none_of_its_old_ground(query, ends, book):
    plan, (start, end, hull) = Tab(book, "trip", query).follow("Plan it"), ends
    plan.type("legs.1.distance", f"{start} to {end}")
    assert plan.figure("median_days") == asked(start, end, hull=hull)["median_days"]
    assert {"terrain", "direction", "track"}.isdisjoint(plan.inputs()["legs"][0])


def test_a_second_stop_is_added_to_the_first(book, command):
    tab = Tab(book, "trip", "from=Chiaroscuro&to=Lookshy&via=Thorns")
    assert 'value="via=Thorns%3B+Gloam"' in tab.html("form")
    flags = "--from", "Chiaroscuro", "--to", "Lookshy", "--via", "Thorns", "--via", "Gloam"
    said = command("trip", *flags)[1]
    assert "Thorns to Gloam" in said
    assert "The way passes Thorns, which travellers shun." in said and "Mask of Winters" in said


def test_the_summary_names_a_stop_that_lies_within_one_of_its_stages():
    said = asked("Chiaroscuro", "Lookshy", via="Gem")["answer"]
    assert "By sea to the Lap, ride by way of Gem to the Lap, then by sea." in said


def test_stores_never_outlast_the_whole_unlucky_trip():
    answer = asked("Sijan", "Icehome")
    assert answer["stores_days"] == ceil(answer["unlucky_days"])


def test_play_also_says_that_two_legs_do_not_join(book):
    trip_page = Tab(book, "trip", "from=Chiaroscuro&to=Lookshy&via=Yane;Thorns")
    plan = trip_page.follow("Plan it")
    plan.press("Remove leg 2")
    game = plan.follow("Play it")
    assert "Legs do not join" in game.text("answer")
    assert "Leg 1 ends at Yane, but leg 2 starts at Thorns" in game.text("details")


def test_a_recap_of_a_few_yards_counts_them(command):
    stroll = play(legs=[{"kind": "pace", "hull": "on-foot", "distance": "320 yards"}])
    assert "320 yards" in command("log", "--format", "recap", file=stroll)[1]


def test_new_ends_for_a_leg_under_way_are_refused_since_they_would_move_the_ship(book):
    plan = played(book, "from=Lookshy&to=Nexus&hull=barge", 77).follow("Change the plan")
    before = plan.inputs()
    plan.type("legs.1.distance", "Great Forks to Nexus")
    assert "You have begun this leg, so it stays" in plan.text("form")
    assert plan.inputs() == before
