"""The map page's Python: scales, routes, legs and what is stored."""

import json
import re
from functools import reduce
from html import unescape
from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.browser import store
from tests.browser.tab import Document, Tab
from travelrules import calculators
from travelrules.browser.last_traveller import LAST_TRAVELLER
from travelrules.browser.messages import Gesture, Request, merge
from travelrules.calculators.map.edits import MOST_STOPS
from travelrules.formats import links
from travelrules.formats.maps import map_tree, read_map
from travelrules.inputs.places import read_place, write_track
from travelrules.render.actions import do

VERSION_2 = (
    '{"version":2,"name":"Isles","size":[2000,1000],'
    '"scale":{"ends":[[100,50],[300,50]],"length":"100 km","ports":[]},"new_ends":null,'
    '"places":[{"name":"Home","at":[0,0]}],"routes":[{"id":1,"name":"","stops":['
    '{"id":1,"at":[0,0],"way":"sea"},{"id":2,"at":[300,400],"way":"road"}]}]}'
)


class MapTab:
    """Does what the page's script does."""

    def __init__(self, book, stored=()):
        self.book, self.stored, self.fields = book, dict(stored), {"_map": ""}

    def send(self, *actions, link=None):
        request = Request(
            "map",
            "../../",
            link=link or "",
            opening=link is not None,
            fields=self.fields,
            gestures=[Gesture(str(each)) for each in actions],
        )
        self.reply = reduce(merge, store.answered(request, self.stored, self.book))
        store.write(self.stored, self.reply["store"])
        self.plot = json.loads(self.reply["parts"]["plot"])
        shown = Document(self.reply["parts"]["form"]).fields()
        self.fields |= {name: shown[name] for name in ("_map", "_selected")}
        self.text = unescape("".join(self.reply["parts"].values()) + self.reply.get("notice", ""))

    def tap(self, *spots):
        self.send(*(do("add", at=f"{x} {y}") for x, y in spots))

    def tap_ports(self, *names):
        labels = {label["text"]: label["at"] for label in self.plot["labels"]}
        self.tap(*(labels[name] for name in names))

    def scale(self, **typed):
        self.fields |= {f"_scale.{name}": text for name, text in typed.items()}
        self.send(do("set-scale", by="length" if "length" in typed else "ports"))

    def add_picture(self, identity="isles", ends=((100, 50), (300, 50)), **scale):
        self.send(do("new-map", map=identity, name="Isles.jpg", size="2000 1000"))
        self.tap(*ends)
        self.scale(**(scale or {"length": "100 miles"}))

    def record(self, identity):
        return read_map(store.read(self.stored, self.book).items[f"map/{identity}"].tree)

    def figure(self, key):
        return float(re.search(f'data-result="{key}" data-value="(.*?)"', self.text)[1])

    def voyage(self):
        query = re.search(r'href="../../calculators/voyage/#?\?(.*?)"', self.text)[1]
        return calculators.load("voyage").linked(links.read_query(query))


@pytest.fixture
def tab(book):
    tab = MapTab(book)
    tab.send()
    return tab


@pytest.mark.parametrize("ship", [{}, {"hull": "trireme", "pool": "9"}, {"rating": "5"}])
def test_two_ports_give_the_front_pages_answer(ship, tab, command):
    flags = [word for name, text in ship.items() for word in (f"--{name}", text)]
    front = json.loads(
        command("trip", "--from", "Chiaroscuro", "--to", "Nexus", *flags, "--json")[1]
    )
    tab.fields |= ship
    tab.tap_ports("Chiaroscuro", "Nexus")
    assert tab.figure("route_miles") == front["route_miles"] == 3300
    assert tab.figure("median_days") == front["median_days"]
    assert "map" not in tab.voyage()


@pytest.mark.parametrize(
    "way",
    [
        {},
        {"hull": "river"},
        *({"hull": "pace", "speed": "9", "over": each} for each in ("land", "air")),
    ],
)
@pytest.mark.parametrize("end", ["Gem", "Champoor", "Arjuf"])
def test_any_traveller_has_the_front_pages_legs(end, way, tab, book):
    front = Tab(book, "trip", links.write_query({"from": "Nexus", "to": end, **way}))
    tab.fields |= way
    tab.tap_ports("Nexus", end)
    assert tab.voyage()["legs"] == front.follow("Plan it").inputs()["legs"]


def test_lesser_places_are_named_last_unless_a_route_calls_there(tab):
    def styles():
        return {label["text"]: label["style"] for label in tab.plot["labels"]}

    in_order = list(dict.fromkeys(styles().values()))
    assert in_order == ["port", "area", "lesser"]
    assert (styles()["Nexus"], styles()["Urim"]) == ("port", "lesser")
    tab.tap_ports("Urim", "Ember")
    assert styles()["Urim"] == "call"


@pytest.mark.parametrize(
    ("length", "miles", "shown"),
    [("100", 250, "250 miles"), ("100 KM", 155.34, "250 km"), ("2,000 n.m.", 5750, "5,000 nm")],
)
def test_a_scale_bar_in_any_unit_gives_distances_in_that_unit(length, miles, shown, tab):
    tab.add_picture(length=length)
    tab.tap((0, 0), (300, 400))
    assert tab.figure("route_miles") == pytest.approx(miles, rel=0.002)
    assert tab.voyage()["legs"][0]["distance"] == shown


@pytest.mark.parametrize(
    ("typed", "ends", "cause"),
    [
        ({"length": ""}, [(0, 0), (90, 0)], "Enter the distance"),
        ({"length": "2.050 km"}, [(0, 0), (90, 0)], "is unclear"),
        ({"length": "0"}, [(0, 0), (90, 0)], "more than 0"),
        ({"length": "5"}, [(0, 0), (2, 0)], "too close together"),
        ({"first": "Nexus", "second": "nexus"}, [(0, 0), (90, 0)], "two different places"),
        ({"first": "Nexsu", "second": "Thorns"}, [(0, 0), (90, 0)], "Did you mean Nexus?"),
    ],
)
def test_a_bad_scale_is_refused_with_its_cause(typed, ends, cause, tab):
    tab.add_picture(ends=ends, **typed)
    assert cause in tab.text
    assert tab.record("isles").scale is None


def on_picture(name, book, shift=0):
    """On a map of Creation with 172 pixels to 500 miles."""
    east, north = read_place(name, book).at
    return round(2900 + shift + east * 0.344), round(1800 + north * 0.344)


def test_two_ports_put_every_port_and_route_on_a_picture(tab, book):
    tab.add_picture(
        ends=[on_picture(n, book) for n in ("Coral", "Nexus")], first="coral", second="Nexus"
    )
    assert len(tab.plot["labels"]) == 109
    assert all(dist(each["at"], on_picture(each["text"], book)) < 2 for each in tab.plot["labels"])
    tab.tap_ports("Chiaroscuro", "Nexus")
    assert tab.figure("route_miles") == 3300
    assert tab.voyage()["map"] == "isles"
    assert tab.voyage()["legs"][-1]["track"].endswith("{} {}".format(*on_picture("Nexus", book)))

    tab.send(
        do("start-scale"), do("move", stop=1, at="{} {}".format(*on_picture("Nexus", book, 40)))
    )
    tab.scale(first="Coral", second="Nexus")
    assert tab.figure("route_miles") == 3300


def test_ports_named_the_wrong_way_round_are_questioned(tab, book):
    tab.add_picture(
        ends=[on_picture(n, book) for n in ("Coral", "Nexus")], first="Nexus", second="Coral"
    )
    assert "right way round" in tab.reply["notice"]


def test_legs_end_at_places_and_where_the_way_changes(tab):
    tab.add_picture()
    tab.tap((0, 0), (200, 0), (400, 0), (600, 0), (800, 0))
    tab.send(do("name-place", at="400 0", text="Old Mill "), do("mark-way", stop=5, way="upstream"))
    tab.tap((900, 0), (1000, 0))
    tab.send(do("mark-way", stop=7, way="road"))
    legs = tab.voyage()["legs"]
    assert [(leg["title"], leg["kind"], leg["distance"], leg["track"]) for leg in legs] == [
        ("By sea to Old Mill", "sail", "200 miles", "0 0, 200 0, 400 0"),
        ("By sea", "sail", "100 miles", "400 0, 600 0"),
        ("Upriver", "sail", "150 miles", "600 0, 800 0, 900 0"),
        ("By road", "pace", "50 miles", "900 0, 1000 0"),
    ]
    assert (legs[2]["waters"], legs[2]["direction"]) == ("river", "upstream")


def test_a_place_moves_with_its_point_on_every_route(tab):
    tab.add_picture()
    tab.tap((0, 0), (200, 0))
    tab.send(do("name-place", at="200 0", text="Home"), do("new-route"))
    tab.tap((200, 0), (200, 600))
    tab.send(do("move", stop=1, at="400 0"), do("open-route", route=1))
    assert tab.figure("route_miles") == 200
    assert tab.voyage()["name"] == "To Home"
    assert len(tab.record("isles").routes) == 2


def test_maps_are_never_mixed(tab):
    tab.tap_ports("Chiaroscuro", "Nexus")
    tab.add_picture("one")
    tab.tap((0, 0), (200, 0))
    tab.add_picture("two")
    assert tab.plot["stops"] == []
    assert tab.record("two").name == "Isles (2)"
    del tab.stored["map/two"]
    tab.send(do("add", at="5 5", on="two"))
    assert tab.figure("route_miles") == 3300


def test_the_distance_stays_when_there_are_no_days(tab):
    tab.fields["pool"] = "x"
    tab.tap_ports("Chiaroscuro", "Nexus")
    assert tab.figure("route_miles") == 3300
    assert "not a number" in tab.text
    assert "Plan this voyage" not in tab.text


def test_limits_are_named(tab):
    tab.add_picture()
    tab.tap(*((step, 0) for step in range(MOST_STOPS + 1)))
    assert "at most 200 points" in tab.text
    tab.send(*(do("mark-way", stop=stop, way="road") for stop in range(2, 60, 2)))
    assert "the limit is 50" in tab.text


def test_a_stored_map_keeps_opening(book):
    tab = MapTab(book, {"map/isles": VERSION_2})
    tab.send(do("open-map", map="isles"))
    assert tab.voyage()["legs"][0]["distance"] == "250 km"


@pytest.mark.parametrize(
    "text",
    [
        "{",
        "[]",
        '{"version":2}',
        VERSION_2.replace(":2,", ":9,", 1),
        VERSION_2.replace("road", "air"),
    ],
)
def test_a_record_that_cannot_be_read_is_kept(text, book):
    tab = MapTab(book, {"map/chart": text})
    tab.tap((0, 0))
    assert "cannot be read" in tab.text
    assert tab.stored == {"map/chart": text}


def test_names_stay_text(tab):
    tab.add_picture()
    tab.tap((0, 0), (200, 0), (400, 0))
    name = "<img src=x>"
    tab.send(
        do("name-place", at="0 0", text=name),
        do("name-map", text=name),
        do("name-route", text=name),
    )
    assert name in tab.text
    assert name not in tab.reply["parts"]["form"] + tab.reply["parts"]["answer"]


SPOTS = st.sampled_from(["0 0", "200 0", "200 300", "900 -2255"])
NUMBERS = st.integers(0, 4)
ACTIONS = st.one_of(
    st.builds(do, st.just("add"), at=SPOTS),
    st.builds(do, st.just("move"), stop=NUMBERS, at=SPOTS),
    st.builds(do, st.sampled_from(["select", "remove", "split"]), stop=NUMBERS),
    st.builds(do, st.just("name-place"), at=SPOTS, text=st.sampled_from(["", "Home"])),
    st.builds(do, st.sampled_from(["open-route", "delete-route"]), route=NUMBERS),
    st.builds(do, st.just("open-map"), map=st.sampled_from(["isles", "chart"])),
    st.just(do("delete-map", on="isles")),
    st.builds(do, st.sampled_from(["new-route", "start-scale", "keep-scale"])),
)


@given(st.lists(ACTIONS, max_size=12))
def test_any_run_of_actions_is_answered_and_reads_back(book, actions):
    tab = MapTab(book, {"map/isles": VERSION_2})
    tab.send(do("open-map", map="isles"), *actions)
    assert tab.reply["state"] == "ready"
    library = store.read(tab.stored, book)
    assert not library.unreadable
    assert all(
        read_map(map_tree(record := read_map(each.tree))) == record
        for each in library.items.values()
    )


@pytest.mark.parametrize(
    "front",
    [
        "prevailing=foul",
        "climate=stormy&storms=ignored&model=1&anchor=yes",
        "wind=12&hull=trireme&crew=tireless&hazards=2",
        "hull=pace&miles-per-day=30",
    ],
)
def test_the_map_takes_all_of_the_front_pages_question(front, book):
    trip = Tab(book, "trip", f"from=Chiaroscuro&to=Lookshy&{front}", {LAST_TRAVELLER: ""})
    trip.type("to", "Nexus")
    days, from_it = trip.figure("median_days"), links.write_query({"trip": trip.address["own"]})
    for stored, link in [(trip.storage, ""), ({LAST_TRAVELLER: ""}, from_it)]:
        tab = Tab(book, "map", link, stored)
        tab.send("add?at=900+-2255", f"add?at={write_track([read_place('Nexus', book).at])}")
        assert tab.figure("median_days") == tab.reloaded().figure("median_days") == days


def test_a_ship_chosen_on_the_map_lasts_until_the_front_page_is_given_another(book):
    storage = {LAST_TRAVELLER: ""}
    Tab(book, "map", "", storage).type("pool", "11")
    assert [Tab(book, view, "", storage).value("pool") for view in ("map", "trip")] == ["11", "11"]
    Tab(book, "trip", "", storage).type("pool", "9")
    assert Tab(book, "map", "", storage).value("pool") == "9"


def test_places_routes_and_maps_of_one_name_are_told_apart(tab):
    tab.tap((0, 0), (500, 0), (900, 0))
    for at, name in [("0 0", "Home"), ("500 0", " home"), ("900 0", "Nexus")]:
        tab.send(do("name-place", at=at, text=name))
    assert {"Home", "home (2)", "Nexus", "Nexus (2)"} <= {
        each["text"] for each in tab.plot["labels"]
    }
    assert "Another has this name, so this is “Nexus (2)”" in tab.text
    for east in (100, 200):
        tab.send("new-route")
        tab.tap((east, 900), (east, 1000))
        tab.send(do("name-route", text="Run"))
    tab.send("new-route")
    assert "Run (2), 100 miles" in tab.text

    for identity in ("b", "a"):
        tab.add_picture(identity)
        tab.send(do("name-map", text="chart of creation"))
    tab.send(do("open-map", map="b"))
    tab.tap((5, 5))
    names = {each.id: each.name for each in store.read(tab.stored, tab.book).of_kind("map")}
    assert names == {
        "chart": "Chart of Creation",
        "b": "chart of creation (2)",
        "a": "chart of creation (3)",
    }


@pytest.mark.parametrize(("length", "calls"), [("100 miles", True), ("100 yards", False)])
def test_naming_a_point_changes_the_days_only_as_a_call_that_is_told(length, calls, tab):
    tab.add_picture(length=length)
    tab.tap((0, 0), (500, 0), (1000, 0))
    unnamed = tab.reply["parts"]["answer"]
    tab.send(do("name-place", at="500 0", text="Haven"))
    assert (tab.reply["parts"]["answer"] != unnamed) == calls
    assert ("Calling at Haven. " in tab.reply["parts"]["answer"]) == calls


def test_saved_things_counts_maps(tab, book):
    tab.add_picture()
    assert "1 thing saved." in Tab(book, "saved", storage=tab.stored).text("answer")


def test_version_2_maps_of_one_name_are_told_apart(book):
    tab = MapTab(book, {"map/a": VERSION_2, "map/b": VERSION_2})
    tab.send()
    assert ">Isles<" in tab.text
    assert ">Isles (2)<" in tab.text


@pytest.mark.parametrize(
    ("length", "shown"), [("500 yards", "1,000 yards"), ("880 ft", "1,760 feet")]
)
def test_a_small_scale_is_read_and_a_route_is_shown_in_any_unit(length, shown, tab):
    tab.add_picture(length=length)
    tab.tap((0, 0), (400, 0))
    assert shown in tab.text
    tab.send(do("open-map", map="chart"))
    tab.tap_ports("Chiaroscuro", "Nexus")
    days = tab.figure("median_days")
    tab.send(do("show-in", unit="league"))
    tab.send(link="")
    assert "1,100 leagues" in tab.text
    assert tab.figure("route_miles") == 3300
    # Each leg is planned in whole leagues.
    assert tab.figure("median_days") == pytest.approx(days, abs=0.11)


@pytest.mark.parametrize("is_a_picture", [False, True])
def test_a_chosen_unit_is_that_of_the_whole_answer_and_of_its_plan(is_a_picture, tab, book):
    if is_a_picture:
        tab.add_picture()
    tab.tap((1400, -1600), (1500, -1600), (1600, -1600))
    tab.send(do("mark-way", stop=3, way="road"), do("show-in", unit="km"))
    assert "km to the" in tab.reply["parts"]["answer"]
    assert "miles" not in Document(tab.reply["parts"]["answer"]).root.text
    assert all(leg["distance"].endswith(" km") for leg in tab.voyage()["legs"])


def test_a_route_that_is_added_to_a_plan_takes_its_unit(tab, book):
    tab.tap_ports("Thorns", "Chiaroscuro")
    tab.send(do("show-in", unit="km"))
    plan = Tab(book, "voyage", f"voyage={links.pack(tab.voyage())}")
    plan.press("A route between two places")
    plan.type("_route.to", "Arjuf")
    plan.press("Add the route")
    assert [leg["distance"].split()[1] for leg in plan.inputs()["legs"]] == ["km", "km"]


@pytest.mark.parametrize("unit", ["mile", "league"])
def test_a_unit_far_longer_than_the_route_leaves_its_time_alone(unit, tab):
    tab.fields["hull"] = "horse"
    tab.add_picture(length="100 yards")
    tab.tap((0, 0), (240, 0))
    hours = tab.figure("median_hours")
    tab.send(do("show-in", unit=unit))
    assert tab.figure("median_hours") == pytest.approx(hours, rel=0.01)
