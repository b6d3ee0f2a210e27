"""The chart's ports, and the routes between them."""

import copy
from itertools import pairwise
from math import dist

import pytest

from travelrules.journeys.chart import chart, find_port, length, read_chart
from travelrules.journeys.routes import point_along, route, route_from, routes_from
from travelrules.problems import InputError
from travelrules.rulebook import house


def between(start, end, book):
    return route(find_port(start, book), find_port(end, book), book)


def legs(found):
    return [(each.name, each.direction) for each in found.stretches]


@pytest.mark.parametrize(
    ("start", "end", "miles"),
    [
        ("Chiaroscuro", "Arjuf", 1800),
        ("Chiaroscuro", "Nexus", 3330),
        ("Great Forks", "Sijan", 1600),
        ("The Imperial City", "Wu-Jian", 6130),
    ],
)
def test_a_route_has_the_miles_of_an_independent_implementation(start, end, miles, book):
    assert between(start, end, book).miles == miles


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        (
            "Chiaroscuro",
            "Nexus",
            [("Chiaroscuro to Lookshy", None), ("Upriver to Nexus", "upstream")],
        ),
        (
            "Great Forks",
            "Sijan",
            [("Downriver to the fork", "downstream"), ("Upriver to Sijan", "upstream")],
        ),
        ("Sijan", "Icehome", [("Upriver to the sea", "upstream"), ("By sea to Icehome", None)]),
        (
            "Icehome",
            "Sijan",
            [("Icehome to the river", None), ("Downriver to Sijan", "downstream")],
        ),
        ("The Lap", "The Imperial City", [("The Lap to the Imperial City", None)]),
        ("Nexus", "Nexus", []),
    ],
)
def test_stretches_are_named_for_players(start, end, expected, book):
    assert legs(between(start, end, book)) == expected


def test_no_water_joins_the_dreaming_sea_to_the_rest(book):
    assert between("Nexus", "Champoor", book) is None
    reached = {each.end.region for each in routes_from(find_port("Champoor", book), book)}
    assert reached == {"Dreaming Sea"}


def test_every_route_is_unbroken_and_as_long_as_the_way_back(book):
    routes = [each for port in chart(book).ports.values() for each in routes_from(port, book)]
    miles = {(each.start, each.end): each.miles for each in routes}
    assert len(routes) == 38 * 37 + 5 * 4
    for each in routes:
        assert each.miles == miles[each.end, each.start]
        assert (each.points[0], each.points[-1]) == (each.start.at, each.end.at)
        assert all(one.points[-1] == two.points[0] for one, two in pairwise(each.stretches))
        assert all(abs(length(one.points) - one.miles) <= 5 for one in each.stretches)


def test_house_rules_change_the_way_and_the_rounding(book):
    def has_river(rules):
        return any(each.direction for each in between("Lookshy", "Icehome", rules).stretches)

    assert has_river(book)
    assert not has_river(house.apply({"ports.routes.river_weight": "100"}, book))
    coarse = house.apply({"ports.routes.rounding": "100"}, book)
    assert between("Chiaroscuro", "Nexus", coarse).miles == 3300


@pytest.mark.parametrize("share", [0, 0.1, 0.5, 0.9, 0.99, 1])
def test_a_ship_under_way_goes_on_or_turns_back(share, book):
    planned = between("Chiaroscuro", "Nexus", book)
    here = point_along(planned.points, share)
    onward, back = (route_from(here, port, book) for port in (planned.end, planned.start))
    assert onward.miles == pytest.approx((1 - share) * planned.miles, abs=15)
    assert back.miles == pytest.approx(share * planned.miles, abs=15)
    assert dist(onward.points[0], here) < 1


def test_turning_back_on_a_river_runs_with_the_current(book):
    here = point_along(between("Lookshy", "Nexus", book).points, 0.8)
    assert legs(route_from(here, find_port("Thorns", book), book)) == [
        ("Downriver to Lookshy", "downstream"),
        ("Lookshy to Thorns", None),
    ]
    assert route_from(here, find_port("Ysyr", book), book) is None


@pytest.mark.parametrize(("start", "end"), [("Great Forks", "Sijan"), ("Icehome", "Sijan")])
def test_a_ship_at_the_end_of_a_stretch_has_none_of_it_left(start, end, book):
    planned = between(start, end, book)
    first, *rest = planned.stretches
    assert list(route_from(first.points[-1], planned.end, book).stretches) == rest


@pytest.mark.parametrize(
    ("share", "point"), [(-1, (0, 0)), (0.25, (5, 0)), (0.75, (10, 5)), (2, (10, 10))]
)
def test_a_point_along_a_line_stays_on_it(share, point):
    assert point_along([(0, 0), (0, 0), (10, 0), (10, 10)], share) == point


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("  the  IMPERIAL city ", "imperial-city"),
        ("Imperial-City", "imperial-city"),
        ("the-lap", "lap"),
        ("wu jian", "wu-jian"),
        ("Wu–Jian", "wu-jian"),
        ("AnTeng", "an-teng"),
        ("Y'danna", "ydanna"),
    ],
)
def test_a_port_is_found_however_it_is_typed(typed, key, book):
    assert find_port(typed, book).key == key


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Chiarascuro", "nearest name is “Chiaroscuro”"),
        ("chia", "nearest name is “Chiaroscuro”"),
        ("Luthe", "nearest name is “Sunken Luthe”"),
        ("x" * 100_000, "is not a port"),
        (" ", "Name a port"),
    ],
    ids=lambda text: text[:20],
)
def test_an_unknown_port_gets_the_nearest_name(typed, said, book):
    with pytest.raises(InputError, match=said):
        find_port(typed, book)


@pytest.mark.parametrize(
    ("section", "key", "entry", "said"),
    [
        ("ports", "nexus", {"name": "Nexus", "region": "East"}, "ports.nexus: “at” is missing"),
        ("ports", "nexus", "Nexus", "ports.nexus: “name” is missing"),
        ("ports", "new", {"name": "Lap", "region": "South", "at": ["0", "0"]}, "also names lap"),
        ("marks", "m1", ["12", "north"], "marks.m1: .* is not a point"),
        ("marks", "m1", ["12", "nan"], "is not a point"),
        ("marks", "m1", "12", "is not a point"),
        ("marks", "nexus", ["0", "0"], "A port has the same key"),
        ("sea", 2, {"from": "nexsus", "to": "m1"}, "sea.3: “nexsus” .* nearest is “nexus”"),
        ("rivers", 0, {"from": "nexus", "too": "m1"}, "rivers.1: “too” .* nearest is “to”"),
        ("land", 1, [["0", "0"]], "land.2: This needs at least 3 points"),
    ],
)
def test_a_damaged_chart_names_the_entry_and_its_fault(section, key, entry, said, book):
    damaged = copy.deepcopy(book.data["chart"])
    damaged[section][key] = entry
    with pytest.raises(InputError, match=f"^chart.yaml, .*{said}"):
        read_chart(damaged)


@pytest.mark.parametrize("data", [None, {}, [], {"ports": ["Nexus"]}, {"prots": {}}])
def test_a_chart_needs_its_ports(data):
    with pytest.raises(InputError, match=r"^chart\.yaml.*ports"):
        read_chart(data)
