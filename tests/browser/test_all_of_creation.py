"""The front page and play across all of Creation: changing, comparing, diverting, and how far."""

import pytest

from tests.browser.evening import lengths, table, use
from tests.browser.tab import Tab
from travelrules import explain, log, trip, voyage
from travelrules.browser import replies
from travelrules.browser.messages import Request
from travelrules.formats import links
from travelrules.playing.prompts import prompt_of
from travelrules.render.sea_chart.ornaments import HULL_AND_SAILS
from travelrules.world.chart import chart

HORSE = {"hull": "pace", "speed": 4, "hours": 10}


@pytest.mark.parametrize(
    ("start", "end", "way", "said"),
    [
        ("Chiaroscuro", "Gem", {}, "3,580 miles. By sea to the Lap, then ride."),
        ("Wavecrest", "Nexus", HORSE, "Take ship to Lookshy, then by road."),
        ("Gem", "Juche", HORSE, "By road to the Lap, take ship to Arjuf, then by road and"),
        ("Sijan", "Thorns", {"hull": "river"}, "By river to Lookshy, then take ship."),
        (
            "Ascension",
            "Dajaz",
            {},
            "Ride 1,460 miles to the coast, by sea to Goldenseal, then ride.",
        ),
        ("Gem", "Lock", {}, "870 miles by road, on hired horses."),
        ("Gem", "Coral", {"hull": "river"}, "miles. Ride to the Lap, then take ship."),
    ],
)
def test_the_answer_says_where_she_changes(start, end, way, said):
    assert said in explain("trip", from_=start, to=end, **way)["answer"]


def test_a_hired_ship_is_the_usual_one_whatever_becomes_of_ours(book):
    boat = Tab(book, "trip", "from=Sijan&to=Thorns&hull=river&pool=14&bonus=2")
    plan = boat.follow("Plan it")
    plan.choose("Ship", "Trireme")
    *_, hired = voyage(**plan.inputs()).legs
    assert hired.takes == trip(from_="Lookshy", to="Thorns").days
    assert "600 miles, hired" in plan.text("form")


def test_legs_carry_their_ends_and_rivers_into_a_file(book):
    plan = Tab(book, "trip", "from=Thorns&to=Great+Forks").follow("Plan it").inputs()
    _, river = explain("voyage", **plan)["legs"]
    assert (river["from"], river["to"]) == ("Lookshy", "Great Forks")
    assert river["rivers"] == ["the Yanaze", "the Yellow River"]


@pytest.mark.parametrize(
    ("inputs", "occasion"),
    [
        ({}, "road"),
        ({"over": "air"}, "air"),
        ({"over": "water"}, "sea"),
        ({"over": "water", "waters": "river"}, "river"),
    ],
)
def test_what_a_pace_goes_over_decides_its_events(inputs, occasion, book):
    days = log(legs=[{"kind": "pace", "distance": 900, "miles-per-day": 10, **inputs}]).days
    events = {row.events.event for row in days} - {None}
    assert events and all(occasion in prompt_of(each, book).occasions for each in events)


def test_wild_country_halves_the_days_run():
    assert trip(distance=400, wild=True, **HORSE).median_days == 20


def ways(start, end, **inputs):
    return {each["way"]: each for each in explain("trip", from_=start, to=end, **inputs)["ways"]}


FLYERS = ["Cirrus Skiff", "Agata", "Stormwind Rider"]


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        ("Chanos", "Arjuf", ["Your ship", "Galley", "Barge", "Horse", "Caravan", *FLYERS]),
        ("Wavecrest", "Nexus", ["Your ship", "Galley", *FLYERS]),
    ],
)
def test_the_table_leaves_out_the_ways_that_make_no_sense(start, end, expected):
    assert list(ways(start, end)) == expected
    assert list(ways("Gem", "Lock", hull="horse")) == ["Horse", "Caravan", *FLYERS]


def test_each_way_is_one_tap_from_its_own_figures(book):
    ours = {"rating": 5, "pool": 11, "climate": "stormy", "multiplier": 2}
    query = links.write_query({"from": "Chanos", "to": "Arjuf", **ours})
    for label, row in ways("Chanos", "Arjuf", **ours).items():
        tab = Tab(book, "trip", query)
        tab.press("Barge + horse" if label == "Barge" else label)
        tab = tab.reloaded()
        assert (tab.figure("route_miles"), tab.figure("median_days")) == (
            row["route_miles"],
            row["likely_days"],
        )
        assert "no effect" not in tab.text()


@pytest.mark.parametrize("where", ["from=Chiaroscuro&to=Nexus", "distance=900"])
@pytest.mark.parametrize("other", ["Horse", "Rowing boat", "Agata"])
def test_the_captain_and_the_weather_come_back_with_a_ship_from_the_list(where, other, book):
    tab = Tab(book, "trip", f"{where}&pool=11&climate=stormy")
    tab.choose("Ship", "Fast Courier")
    days = tab.figure("median_days")
    tab.choose("Ship", other)
    tab.choose("Ship", "Caravan")
    tab.choose("Ship", "Fast Courier")
    assert (tab.value("pool"), tab.figure("median_days")) == ("11", days)


def test_a_river_boat_is_not_compared_where_there_is_no_river(book):
    tab = Tab(book, "trip", "from=Lap&to=Paragon&hull=river")
    tab.press("Caravan")
    assert "Rowing boat" not in tab.text("details")


def test_how_far_says_which_places_she_hires_for():
    far = explain("trip", from_="Lookshy", days=10, hull="river")
    assert "You take ship for these. Upriver you make" in far["answer"]
    assert (
        "You take ship for some of these."
        in explain("trip", from_="Nexus", days=30, **HORSE)["answer"]
    )
    assert "You ride for some of these." in explain("trip", from_="Nexus", days=30)["answer"]
    assert "these" not in explain("trip", from_="Wavecrest", days=10)["answer"]


@pytest.mark.parametrize(("way", "is_a_ship"), [("", True), ("hull=pace&speed=4", False)])
def test_she_is_drawn_as_a_ship_only_on_the_water(way, is_a_ship, book):
    game = Tab(book, "trip", f"from=Chanos&to=Arjuf&{way}").follow("Play it")
    drawn = "".join(game.parts.values())
    assert "tr-ship" in drawn and (HULL_AND_SAILS in drawn) == is_a_ship


def test_a_rival_by_road_rides_between_our_ends(book):
    plan = Tab(book, "trip", "from=Chiaroscuro&to=Nexus").follow("Plan it")
    plan.press("A rival by road")
    assert voyage(**plan.inputs()).race.days == trip(from_="Chiaroscuro", to="Nexus", **HORSE).days


def test_the_answer_does_not_wait_for_the_table(book):
    *_, last = all_replies = list(replies(Request("trip", "", link="from=Gem&to=Nexus"), book))
    answer = next(each for each in all_replies if "state" in each)
    assert answer["urgent"] and "Agata" not in answer["parts"]["details"]
    assert last is not answer and "Agata" in last["parts"]["details"]


@pytest.mark.parametrize("way", [{}, {"hull": "river"}, HORSE, {"hull": "trireme", "hazards": 2}])
@pytest.mark.parametrize(("start", "days"), [("Nexus", 21), ("Here @ 1410, -1625", 9), ("Gem", 75)])
def test_each_place_in_reach_has_exactly_the_chance_of_its_trip(start, days, way, book):
    reach = explain("trip", from_=start, days=days, **way)["reach"]
    by_trips = {}
    for place in chart(book).places.values():
        near = (
            place.name != start
            and abs(
                complex(*place.at) - complex(*(3285, -210) if start == "Nexus" else (500, -2500))
            )
            < 4000
        )
        by_day = trip(from_=start, to=place.name, **way).arrived_by_day if near else (0,) * days
        by_trips[place.name] = (*by_day, *[1] * days)[days - 1]
    expected = {name: chance for name, chance in by_trips.items() if chance >= 0.1}
    assert {each["place"]: each["chance"] for each in reach} == pytest.approx(expected, abs=1e-4)


def test_how_far_from_a_river_port_is_told_in_places_and_in_river_miles(book):
    tab = Tab(book, "trip", "from=Nexus&days=10")
    assert "No place is likely in reach in 10 days. With luck, Lookshy. Downriver" in tab.text(
        "answer"
    )
    assert tab.figure("likely_miles") == pytest.approx(504, abs=1)
    tab.type("days", "21")
    assert "Likely in 21 days: Gloam, Thorns and 3 more. With luck, Pneuma, " in tab.text("answer")
    assert "tr-open-dot" in tab.html("form") and "Jiara</text>" in tab.html("form")
    tab.press("The trip to Jiara")
    assert tab.figure("route_miles") == 1630


def under_way(book, query, miles):
    tab = Tab(book, "trip", query).follow("Play it")
    use(tab, "Set the miles", "Play the day", miles=miles)
    return tab


def test_a_diversion_crosses_open_water_to_the_nearest_place_in_the_days_offered(book):
    tab = under_way(book, "from=Chiaroscuro&to=Thorns", "800")
    tab.press("Divert")
    offers = [each for each in tab.document().elements if "aria-pressed" in each.attributes]
    assert [each.text.split()[0] for each in offers] == [
        "Kirighast",
        "Yane",
        "Chiaroscuro",
        "Jiara",
    ]
    tab.press(offers[0].text, "Set the course, and end there")
    assert lengths(tab) == [800, 340]
    assert tab.figure("median_days") == 1 + float(offers[0].text.split()[1])
    use(tab, "Set the miles", "Play the day", miles="100")
    use(tab, "Divert", "Set the course, and end there", to="Urim")
    assert [each.leg.line for each in voyage(**tab.inputs()).legs[2:]] == ["sea", "trail", "road"]


@pytest.mark.parametrize(
    ("query", "miles", "to", "expected"),
    [
        (
            "from=Wavecrest&to=Nexus&hull=pace&speed=9",
            "300",
            "Great Forks",
            [("sea", True), ("road", False)],
        ),
        ("from=Gem&to=Arjuf&rating=5", "300", "Paragon", [("road", True), ("sea", False)]),
        ("from=Gem&to=Arjuf&hull=pace&speed=30&over=air", "300", "Onyx", [("air", False)]),
        ("from=Nexus&to=Lookshy&hull=river", "100", "Thorns", [("river", False), ("sea", True)]),
    ],
)
def test_a_diversion_is_by_her_own_means_even_from_a_hired_leg(query, miles, to, expected, book):
    tab = under_way(book, query, miles)
    use(tab, "Divert", "Set the course, and end there", to=to)
    _, *legs = voyage(**tab.inputs()).legs
    assert [(each.leg.line, each.leg.is_hired) for each in legs] == expected


def test_a_voyage_that_is_not_on_the_chart_is_diverted_by_a_distance(book):
    tab = table(book)
    tab.press("Divert")
    assert "_divert.to" not in tab.document().fields()


def test_the_planner_adds_a_route_by_any_means(book):
    plan = Tab(book, "trip", "from=Nexus&to=Lookshy").follow("Plan it")
    plan.press("A route between two places")
    plan.type("_route.to", "Thorns")
    plan.type("_route.by", "caravan")
    plan.press("Add the route", "A route between two places")
    plan.type("_route.to", "Jiara")
    plan.press("Add the route")
    _, road, trail = voyage(**plan.inputs()).legs
    assert [(each.leg.line, each.miles_per_day) for each in (road, trail)] == [
        ("road", 16),
        ("trail", 12),
    ]


def test_an_unknown_place_can_be_given_a_distance(book):
    tab = Tab(book, "trip", "from=Nexus&to=Mishaka")
    tab.press("Give a distance")
    tab.type("distance", "900")
    assert tab.state == "ready"
