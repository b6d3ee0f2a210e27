"""The one router: between the chart's places, and from any point."""

import random
from itertools import combinations, pairwise
from math import dist

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from site_overrides.steps.mesh import fresh_mesh
from travelrules.calculators.trip.inputs import TripInputs
from travelrules.formats.files import standard_rules
from travelrules.inputs.places import read_place
from travelrules.rulebook import house
from travelrules.world.chart import chart
from travelrules.world.geography import THE_CHART, Place
from travelrules.world.geometry import between as part_way
from travelrules.world.geometry import length, nearest_point, point_along
from travelrules.world.outlines import whole_land
from travelrules.world.routes import (
    OWN_LINES,
    ground_around,
    route,
    route_by_way_of,
    straight_route,
)

CHART = chart(standard_rules())
SIDES = [side for each in whole_land(CHART.land) for side in pairwise((*each, each[0]))]
MILES_A_DAY = {"sea": 110, "downstream": 50, "upstream": 28, "road": 40, "grassland": 30}
MILES_A_DAY |= {"desert": 20, "forest": 16, "snow": 16, "mountains": 6}


def between(start, end, book, going="water", **options):
    return route(read_place(start, book), read_place(end, book), going, book, **options)


def grounds(found):
    return [each.direction or each.terrain or each.kind for each in found.sections]


def usual_days(found):
    pairs = zip(found.sections, grounds(found), strict=True)
    return sum(length(each.points) / MILES_A_DAY[ground] for each, ground in pairs)


def from_point(point, end, book, going="water"):
    return route(Place("", point), read_place(end, book), going, book)


def is_land(point):
    """By brute force, and with none of the router's own geometry."""
    x, y = point
    return (
        1
        & sum(
            (y1 > y) != (y2 > y) and x < x1 + (x2 - x1) * (y - y1) / (y2 - y1)
            for (x1, y1), (x2, y2) in SIDES
        )
        == 1
    )


def miles_from_the_coast(point):
    return min(dist(point, nearest_point(point, *side)) for side in SIDES)


def test_the_stored_mesh_is_what_the_chart_makes(book):
    is_fresh = fresh_mesh() == book.data["mesh"]
    assert is_fresh, "Run `python -m site_overrides.steps.mesh`."


@pytest.mark.parametrize(
    ("start", "end", "going", "miles"),
    [
        ("Chiaroscuro", "Arjuf", "water", 1790),
        ("Chiaroscuro", "Nexus", "water", 3300),
        ("Great Forks", "Sijan", "water", 1600),
        ("The Imperial City", "Wu-Jian", "water", 5980),
        ("Chanos", "Arjuf", "air", 1500),
        ("Calinside @ 2573, 175", "Port Calin", "water", 250),
        ("Manor @ -5455, -4842", "Capstone", "land", 290),
        ("Champoor", "Rathess", "land", 1970),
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
        ("Lookshy", "Farm @ 716, -1180", ["Lookshy to the coast", "Across grassland to Farm"]),
        ("Gem", "Zoatham", ["By road", "Across the desert to Zoatham"]),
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
def test_every_place_is_reached_from_every_other_in_a_few_straight_lines(going, book):
    pairs = list(combinations(CHART.places.values(), 2))
    assert len(pairs) == 109 * 108 / 2
    for start, end in pairs:
        found = route(start, end, going, book)
        assert (found.points[0], found.points[-1]) == (start.at, end.at)
        assert all(one.points[-1] == two.points[0] for one, two in pairwise(found.sections))
        assert all(abs(length(one.points) - one.miles) <= 10 for one in found.sections)
        assert len(found.sections) <= 25
        assert all(len(one.points) <= 20 for one in found.sections if one.kind == "sea")


def test_no_point_on_a_coast_is_sent_far_round_to_its_nearest_port(book):
    """A ship may have to round a cape, so the measure is a rider's way as well as her own."""
    dice, ports = random.Random(1), [each for each in CHART.places.values() if each.is_port]
    shores = [side for side in SIDES if dist(*side) < 2000]
    for side in dice.choices(shores, [dist(*side) for side in shores], k=400):
        home = Place("Home", tuple(map(round, part_way(*side, dice.random()))))
        port = min(ports, key=lambda each: dist(each.at, home.at))
        found = route(home, port, "water", book, hiring="if quicker")
        assert usual_days(found) <= dist(home.at, port.at) / MILES_A_DAY["snow"] + 2


def test_house_rules_change_the_way_and_the_rounding(book):
    def kinds(start, end, going, **changes):
        rules = house.apply({f"ports.{key}": value for key, value in changes.items()}, book)
        return {each.kind for each in between(start, end, rules, going).sections}

    assert "river" in kinds("Icehome", "Lookshy", "water")
    assert "river" not in kinds("Icehome", "Lookshy", "water", routes_downstream=1)
    assert kinds("Gloam", "Nexus", "land") == {"road", "sea"}
    assert kinds("Gloam", "Nexus", "land", routes_road=1) == {"river", "sea"}
    coarse = house.apply({"ports.routes.rounding": "100"}, book)
    assert between("Chiaroscuro", "Arjuf", coarse).miles == 1800


@pytest.mark.parametrize("share", [0, 0.1, 0.5, 0.9, 0.99, 1])
def test_a_ship_under_way_goes_on_or_turns_back(share, book):
    planned = between("Chiaroscuro", "Nexus", book)
    here = point_along(planned.points, share)
    onward, back = (from_point(here, port, book) for port in ("Nexus", "Chiaroscuro"))
    assert onward.miles == pytest.approx((1 - share) * planned.miles, abs=15)
    assert back.miles == pytest.approx(share * planned.miles, abs=15)


def test_turning_back_on_a_river_runs_with_the_current(book):
    here = point_along(between("Lookshy", "Nexus", book).points, 0.8)
    assert grounds(from_point(here, "Thorns", book)) == ["downstream", "sea"]


@pytest.mark.parametrize(("start", "end"), [("Great Forks", "Sijan"), ("Icehome", "Sijan")])
def test_a_ship_at_the_end_of_a_section_has_none_of_it_left(start, end, book):
    first, *rest = between(start, end, book).sections
    assert grounds(from_point(first.points[-1], end, book)) == [each.direction for each in rest]


@pytest.mark.parametrize(
    ("start", "end", "going", "expected"),
    [
        ("3100, -180", "Lookshy", "river", ["downstream"]),
        ("3100, -180", "3200, -230", "river", ["upstream"]),
        ("3200, -230", "3100, -180", "river", ["downstream"]),
        ("3050, -220", "3085, -220", "river", ["upstream"]),
        ("-4000, 0", "-3000, 0", "water", ["sea"]),
        ("5000, 3000", "5300, 3400", "land", ["snow"]),
        ("1700, -1500", "Jiara", "water", ["sea"]),
        ("300, 2000", "Grieve", "land", ["snow", "sea"]),
        ("12000, 0", "Lost Zarlath", "land", ["forest"]),
    ],
    ids=[
        "by a river",
        "up it",
        "down it",
        "by a bend",
        "sea",
        "wilds",
        "a shore",
        "an island",
        "off the edge",
    ],
)
def test_any_point_has_a_way(start, end, going, expected, book):
    assert grounds(between(start, end, book, going)) == expected


@pytest.mark.parametrize(
    ("stops", "going", "hired"),
    [
        (["Lookshy", "Chiaroscuro"], "river", [True]),
        (["Chiaroscuro", "Lookshy", "Nexus"], "river", [True, False]),
        (["Gem", "Arjuf"], "water", [True, False]),
        (["Chiaroscuro", "Gem", "Arjuf"], "water", [False, True, True, False]),
        (["Lookshy", "Chiaroscuro", "Urim", "Yane", "Arjuf"], "water", [False, True, True, True]),
        (["Arjuf", "Paragon", "Urim"], "land", [True, False]),
    ],
    ids=["no river", "first water", "from inland", "come back to", "left behind", "a horse"],
)
def test_a_vessel_stays_where_it_is_left(stops, going, hired, book):
    found = route_by_way_of([read_place(each, book) for each in stops], going, book, THE_CHART)
    stages = [each.is_hired for each in found.sections]
    assert stages == hired


def test_a_ship_left_at_the_start_is_not_found_on_another_sea(book):
    assert all(each.is_hired for each in between("Nexus", "Champoor", book).sections)


@pytest.mark.parametrize(
    ("start", "end", "going", "expected"),
    [
        ("0, -3000", "2000, -3500", "water", ["desert"]),
        ("Chiaroscuro", "900, -1000", "water", ["sea", "grassland"]),
        ("Chiaroscuro", "Yane", "water", ["sea"]),
        ("900, -2300", "900, -1500", "water", ["sea"]),
        ("-4000, 0", "-3000, 0", "land", ["sea"]),
        ("2900, -230", "3200, -200", "river", ["upstream"]),
        ("2900, -280", "3200, -240", "land", ["road"]),
        ("750, -2340", "600, -2380", "land", ["grassland", "road"]),
        ("Paragon", "Radimel's Seat", "land", ["sea"]),
        ("-4000, 0", "0, 0", "air", ["air"]),
    ],
)
def test_a_straight_line_is_cut_by_the_ground_under_it(start, end, going, expected, book):
    ends = (read_place(each, book) for each in (start, end))
    assert grounds(straight_route(*ends, going, book, THE_CHART)) == expected


POINTS = st.tuples(st.integers(-7000, 9500), st.integers(-5500, 4600))
PLACES = POINTS.map("Here @ {0[0]}, {0[1]}".format) | st.sampled_from(list(CHART.places))
HULLS = ["sail", "trireme", "river", "barge", "towpath", "horse", "agata"]
NEAR = 55
"""A point that is near the coast counts as on it."""


@settings(max_examples=200)
@given(PLACES, PLACES, st.sampled_from(HULLS), st.booleans())
@example("Here @ 3600, 3500", "Tusk", "sail", False)
@example("Here @ 5200, -1700", "Here @ -2300, 3800", "sail", False)
def test_legs_join_end_to_end_and_keep_to_their_element(book, start, end, hull, hire):
    ends = [read_place(each, book).at for each in (start, end)]
    if ends[0] == ends[1]:
        return
    trip = TripInputs.read({"from": start, "to": end, "hull": hull, "hire": hire}, book)
    voyage = trip.plan.voyage()
    tracks = [leg.track for leg in voyage.legs]
    assert [tracks[0][0], tracks[-1][-1]] == ends
    assert all(one[-1] == two[0] for one, two in pairwise(tracks))
    assert all(one.destination == two.origin for one, two in pairwise(voyage.legs))
    for leg in (each for each in voyage.legs if each.line in ("sea", "road", "trail")):
        for step in range(steps := int(length(leg.track) / 40) + 1):
            point = point_along(leg.track, step / steps)
            if is_land(point) == (leg.line == "sea"):
                # The roads are drawn more exactly than the coasts, and may clip a bay.
                is_by_an_end = (
                    min(dist(point, each) for each in (leg.track[0], leg.track[-1])) <= NEAR
                )
                assert miles_from_the_coast(point) <= (
                    NEAR if is_by_an_end or leg.line == "road" else 1
                )


@settings(max_examples=200)
@given(
    POINTS,
    POINTS,
    st.sampled_from([(20, 0), (0, -20), (-14, 14)]),
    st.sampled_from(["water", "river", "land"]),
)
def test_moving_an_end_a_little_adds_little(book, start, end, step, going):
    moved = end[0] + step[0], end[1] + step[1]
    first, second = (route(Place("", start), Place("", each), going, book) for each in (end, moved))
    is_on_the_same_ground = ground_around(end, book, THE_CHART) == ground_around(
        moved, book, THE_CHART
    )
    if is_on_the_same_ground:
        assert usual_days(second) <= usual_days(first) + 5


@pytest.mark.parametrize(
    ("share", "point"), [(-1, (0, 0)), (0.25, (5, 0)), (0.75, (10, 5)), (2, (10, 10))]
)
def test_a_point_along_a_line_stays_on_it(share, point):
    assert point_along([(0, 0), (0, 0), (10, 0), (10, 10)], share) == point
