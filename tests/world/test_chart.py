"""Reading the chart, ours or a fork's."""

import copy

import pytest

from travelrules import calculators
from travelrules.odds.slow import finish
from travelrules.problems import InputError
from travelrules.rulebook.book import Rulebook
from travelrules.world.chart import read_chart


@pytest.mark.parametrize(
    ("section", "key", "entry", "said"),
    [
        ("ports", "nexus", {"name": "Nexus", "region": "East"}, "ports.nexus: “at” is missing"),
        ("ports", "nexus", "Nexus", "ports.nexus: “name” is missing"),
        ("ports", "new", {"name": "Lap", "region": "South", "at": ["0", "0"]}, "also names lap"),
        ("inland", "new", {"name": "Azure", "region": "West", "at": ["0", "0"]}, "names coral"),
        ("marks", "m1", ["12", "north"], "marks.m1: .* is not a point"),
        ("marks", "m1", ["12", "nan"], "is not a point"),
        ("marks", "m1", "12", "is not a point"),
        ("marks", "gem", ["0", "0"], "inland.gem: A mark or another place has the same key"),
        ("rivers", 2, {"from": "nexsus", "to": "m52"}, "rivers.3: “nexsus” .* nearest is “nexus”"),
        ("roads", 0, {"from": "nexus", "too": "m1"}, "roads.1: “too” .* nearest is “to”"),
        ("terrain", "swamp", [], "terrain.swamp: “swamp” is not a name used here"),
        ("terrain", "snow", "cold", "terrain.snow: This must hold a list of outlines"),
        ("elsewhere", 0, {"name": "Heaven"}, "elsewhere.1: “say” is missing"),
        ("elsewhere", 0, {"name": "Heaven", "say": "No", "shunned": "yes"}, "“shunned” is not"),
        ("areas", 0, {"name": "Sea", "at": ["0", "0"], "also": "Main"}, "“also” is not"),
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


def test_a_forks_chart_with_no_roads_and_no_land_still_answers(book):
    ports = {
        name.lower(): {"name": name, "region": "West", "at": [str(east), "0"]}
        for name, east in [("Avalon", 0), ("Lyonesse", 600), ("Ys", 900)]
    }
    data = {"ports": ports, "sea": [{"from": "avalon", "to": "lyonesse"}]}
    fork = Rulebook({**book.data, "chart": data})

    def trip(**given):
        return finish(calculators.load("trip").answer({"from": "Avalon", **given}, fork)).report

    assert trip(to="Lyonesse").data["route_miles"] == 600
    assert "by sea, in a hired ship." in trip(to="Lyonesse", hull="pace", speed=4).detail[3]
    assert trip(to="Home @ 300, 40").data["route_miles"] == 340
    assert not trip(to="Home @ 600, 800").data["arrives"]
    assert trip(to="Ys").data["cause"] == "No line on the chart joins Avalon to Ys."
    assert [each["place"] for each in trip(days=20).data["reach"]] == ["Lyonesse"]


def test_a_forks_chart_with_land_lanes_and_trails_needs_no_mesh_of_its_own(book):
    def place(name, east, north):
        return {"name": name, "region": "West", "at": [str(east), str(north)]}

    data = {
        "ports": {"avalon": place("Avalon", -10, 0), "ys": place("Ys", 1010, 0)},
        "inland": {"camelot": place("Camelot", 500, 0), "tor": place("Tor", 500, 200)},
        "sea": [{"from": "avalon", "to": "ys", "by": [["500", "-900"]]}],
        "trails": [{"from": "avalon", "to": "camelot"}],
        "land": [[["0", "0"], ["500", "-400"], ["1000", "0"], ["500", "400"]]],
    }
    fork = Rulebook({**book.data, "chart": data})

    def legs(**given):
        answer = finish(calculators.load("trip").answer({"from": "Avalon", **given}, fork))
        return [(each["by"], each["miles"]) for each in answer.report.data["legs"]]

    assert legs(to="Ys") == [("sea", 1300)]
    assert legs(to="Camelot", hull="horse") == [("trail", 510)]
    assert legs(to="Tor", hull="horse") == [("trail", 550)]
