"""The one router: between the chart's places, and from any point."""

from itertools import pairwise, permutations
from math import dist

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from travelrules.calculators.trip.inputs import TripInputs
from travelrules.formats.files import standard_rules
from travelrules.inputs.places import read_place
from travelrules.rulebook import house
from travelrules.world.chart import chart
from travelrules.world.geography import Place
from travelrules.world.geometry import between as part_way
from travelrules.world.geometry import length, nearest_point, point_along
from travelrules.world.land import whole_land
from travelrules.world.routes import OWN_LINES, route

CHART = chart(standard_rules())
SIDES = [side for each in whole_land(CHART.land) for side in pairwise((*each, each[0]))]


def between(start, end, book, going="water"):
    return route(read_place(start, book), read_place(end, book), going, book)


def legs(found):
    return [(each.name, each.direction) for each in found.sections]


def from_point(point, end, book, going="water"):
    return route(Place("", point), read_place(end, book), going, book)


@pytest.mark.parametrize(
    ("start", "end", "going", "miles"),
    [
        ("Chiaroscuro", "Arjuf", "water", 1800),
        ("Chiaroscuro", "Nexus", "water", 3330),
        ("Great Forks", "Sijan", "water", 1600),
        ("The Imperial City", "Wu-Jian", "water", 6130),
        ("Chanos", "Arjuf", "water", 5000),
        ("Chanos", "Arjuf", "land", 1840),
        ("Chanos", "Arjuf", "air", 1500),
        ("Here @ 1410, -1625", "Kirighast", "water", 370),
        ("1000, -1800", "Arjuf", "water", 1660),
    ],
)
def test_a_route_has_its_miles_either_way(start, end, going, miles, book):
    assert between(start, end, book, going).miles == between(end, start, book, going).miles == miles


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        ("Chiaroscuro", "Nexus", ["Chiaroscuro to Lookshy", "Upriver to Nexus"]),
        ("Great Forks", "Sijan", ["Downriver to the fork", "Upriver to Sijan"]),
        ("Sijan", "Icehome", ["Upriver to the sea", "By sea to Icehome"]),
        ("Icehome", "Sijan", ["Icehome to the river", "Downriver to Sijan"]),
        ("The Lap", "The Imperial City", ["The Lap to the Imperial City"]),
        ("Paragon", "Gem", ["Paragon to the Lap", "By road to Gem"]),
        ("Nexus", "Champoor", ["Upriver to the trail", "By trail to Champoor"]),
        ("Nexus", "Nexus", []),
    ],
)
def test_sections_are_named_for_players(start, end, expected, book):
    assert [each.name for each in between(start, end, book).sections] == expected


def test_a_section_has_its_ends_and_its_rivers(book):
    sea, river = between("Thorns", "Great Forks", book).sections
    assert (sea.origin, sea.destination, sea.rivers) == ("Thorns", "Lookshy", ())
    assert (river.origin, river.rivers) == ("Lookshy", ("the Yanaze", "the Yellow River"))


@pytest.mark.parametrize("going", OWN_LINES)
def test_every_place_is_reached_from_every_other(going, book):
    miles = {}
    for start, end in permutations(CHART.places.values(), 2):
        found = route(start, end, going, book)
        miles[start, end] = found.miles
        assert (found.points[0], found.points[-1]) == (start.at, end.at)
        assert all(one.points[-1] == two.points[0] for one, two in pairwise(found.sections))
        assert all(abs(length(one.points) - one.miles) <= 5 for one in found.sections)
    assert len(miles) == 64 * 63
    assert all(miles[start, end] == miles[end, start] for start, end in miles)


def test_a_road_that_doubles_back_through_a_town_keeps_those_miles(book):
    by_the_lap = (between(*ends, book, "land") for ends in [("An-Teng", "Lap"), ("Lap", "Gem")])
    assert between("An-Teng", "Gem", book, "land").miles == pytest.approx(
        sum(each.miles for each in by_the_lap), abs=10
    )


def test_house_rules_change_the_way_and_the_rounding(book):
    def kinds(start, end, going, **changes):
        rules = house.apply({f"ports.{key}": value for key, value in changes.items()}, book)
        return {each.kind for each in between(start, end, rules, going).sections}

    assert "river" in kinds("Lookshy", "Icehome", "water")
    assert "river" not in kinds("Lookshy", "Icehome", "water", routes_river_weight=100)
    assert kinds("Nexus", "Gloam", "land") == {"road", "sea"}
    assert kinds("Nexus", "Gloam", "land", routes_road_weight=100) == {"river", "sea"}
    coarse = house.apply({"ports.routes.rounding": "100"}, book)
    assert between("Chiaroscuro", "Nexus", coarse).miles == 3300


@pytest.mark.parametrize("share", [0, 0.1, 0.5, 0.9, 0.99, 1])
def test_a_ship_under_way_goes_on_or_turns_back(share, book):
    planned = between("Chiaroscuro", "Nexus", book)
    here = point_along(planned.points, share)
    onward, back = (from_point(here, port, book) for port in ("Nexus", "Chiaroscuro"))
    # Open water may cut a corner that the lanes go round.
    assert -40 <= onward.miles - (1 - share) * planned.miles <= 15
    assert back.miles == pytest.approx(share * planned.miles, abs=15)


def test_turning_back_on_a_river_runs_with_the_current(book):
    here = point_along(between("Lookshy", "Nexus", book).points, 0.8)
    assert legs(from_point(here, "Thorns", book)) == [
        ("Downriver to Lookshy", "downstream"),
        ("Lookshy to Thorns", None),
    ]


@pytest.mark.parametrize(("start", "end"), [("Great Forks", "Sijan"), ("Icehome", "Sijan")])
def test_a_ship_at_the_end_of_a_section_has_none_of_it_left(start, end, book):
    first, *rest = between(start, end, book).sections
    assert list(from_point(first.points[-1], end, book).sections) == rest


@pytest.mark.parametrize(
    ("start", "end", "going", "expected"),
    [
        ("3100, -180", "Lookshy", "river", [("river", 430)]),
        ("3100, -180", "3200, -230", "river", [("river", 150)]),
        ("3200, -230", "3100, -180", "river", [("river", 150)]),
        ("-4000, 0", "-3000, 0", "water", [("sea", 1000)]),
        ("5000, 3000", "5300, 3400", "land", [("trail", 500)]),
        ("1700, -1500", "Jiara", "water", [("sea", 650)]),
        ("300, 2000", "Grieve", "land", [("trail", 200), ("sea", 410)]),
    ],
    ids=["by a river", "up it", "down it", "open sea", "wilds", "a shore", "an island"],
)
def test_a_free_point_is_joined_to_what_is_near_or_in_sight(start, end, going, expected, book):
    assert [
        (each.kind, each.miles) for each in between(start, end, book, going).sections
    ] == expected


def depth_inland(point):
    """By brute force. It is 0 at sea."""
    x, y = point
    crossings = sum(
        (y1 > y) != (y2 > y) and x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
        for (x1, y1), (x2, y2) in SIDES
    )
    return crossings % 2 and min(dist(point, nearest_point(point, *side)) for side in SIDES)


POINTS = st.builds("Here @ {}, {}".format, st.integers(-7000, 9500), st.integers(-5500, 4600))
PLACES = POINTS | st.sampled_from([each.name for each in CHART.places.values()])
PACE = {"hull": "pace", "speed": "4"}
TRAVELLERS = st.sampled_from(
    [
        {},
        {"hull": "trireme"},
        {"hull": "river"},
        *(PACE | {"over": each} for each in OWN_LINES if each != "river"),
    ]
)


@settings(max_examples=150)
@given(PLACES, PLACES, TRAVELLERS)
@example("Here @ 3600, 3500", "Tusk", {})
@example("Here @ 5200, -1700", "Here @ -2300, 3800", {})
def test_legs_join_end_to_end_and_none_at_sea_crosses_land(book, start, end, traveller):
    ends = [read_place(each, book).at for each in (start, end)]
    if ends[0] == ends[1]:
        return
    voyage = TripInputs.read({"from": start, "to": end, **traveller}, book).plan.voyage()
    tracks = [leg.track for leg in voyage.legs]
    assert [tracks[0][0], tracks[-1][-1]] == ends
    assert all(one[-1] == two[0] for one, two in pairwise(tracks))
    assert all(one.destination == two.origin for one, two in pairwise(voyage.legs))
    at_sea = (side for leg in voyage.legs if leg.line == "sea" for side in pairwise(leg.track))
    for side in at_sea:
        steps = int(dist(*side) / 40) + 1
        for point in (part_way(*side, step / steps) for step in range(steps)):
            # A point that is near the coast counts as on it.
            assert depth_inland(point) <= 1 or min(dist(point, each) for each in ends) <= 55


@pytest.mark.parametrize(
    ("share", "point"), [(-1, (0, 0)), (0.25, (5, 0)), (0.75, (10, 5)), (2, (10, 10))]
)
def test_a_point_along_a_line_stays_on_it(share, point):
    assert point_along([(0, 0), (0, 0), (10, 0), (10, 10)], share) == point
