"""The table's own places and maps, as every page knows them."""

import json

import pytest

from tests.browser.evening import use
from tests.browser.tab import Tab
from tests.browser.test_map import VERSION_2, MapTab, on_picture
from travelrules import explain, voyage
from travelrules.formats import links
from travelrules.render.actions import do


def name(tab, at, text):
    tab.send(do("name-place", at="{} {}".format(*at), text=text))


@pytest.fixture
def home(book):
    """Storage, with Earlsport on the chart."""
    tab = MapTab(book)
    tab.tap((-5100, 900))
    name(tab, (-5100, 900), "Earlsport")
    return tab.stored


def test_a_place_is_offered_drawn_and_carried_by_its_link(home, book):
    tab = Tab(book, "trip", "from=Wavecrest&to=Coral", home)
    assert tab.find("option", "Earlsport") and "tr-own-dot" in tab.html("form")
    tab.type("to", "earlsport")
    miles = tab.figure("route_miles")
    assert tab.reloaded().value("to") == "Earlsport"
    elsewhere = Tab(book, "trip", tab.copied("Copy link"))
    assert (elsewhere.value("to"), elsewhere.figure("route_miles")) == (
        "Earlsport @ -5100, 900",
        miles,
    )
    assert "Earlsport</text>" in elsewhere.html("form")


def test_a_voyage_to_it_opens_for_someone_who_lacks_it(home, book):
    plan = Tab(book, "trip", "distance=100", home).follow("Plan it")
    plan.type("legs.1.distance", "Coral to Earlsport")
    plan.press("A route between two places")
    assert plan.value("_route.from") == "Earlsport"
    plan.type("_route.to", "Chanos")
    plan.press("Add the route")
    game = plan.follow("Play it")
    game.press("3 successes")
    use(game, "Divert", "Set it, then go on as planned", to="Brightwork")
    ends = [each["to"] for each in explain("voyage", **game.inputs())["legs"]]
    assert ends == [None, "Brightwork", "Earlsport", "Chanos"]


def test_house_rules_and_places_do_not_disturb_each_other(home, book):
    home["house"] = json.dumps({"version": 3, "inputs": {"rules": {"galley.rating.usual": "2"}}})
    tab = Tab(book, "trip", storage=home)
    tab.type("to", "Earlsport")
    assert tab.state == "ready" and "house rules" not in tab.text("details")


def test_an_unknown_name_is_put_on_the_chart_with_one_tap(book):
    trip = Tab(book, "trip", "from=Nexus&to=Mishaka")
    chart = trip.follow("Put it on the chart").reloaded()
    assert "Tap where Mishaka is." in chart.text("answer")
    chart.send("add?at=4200+-900")
    trip.send()
    assert (
        trip.figure("route_miles") == explain("trip", from_="Nexus", to="4200, -900")["route_miles"]
    )
    assert "Tap where" not in chart.reloaded().text("answer")
    chart.press("Undo")
    trip.send()
    assert trip.state == "invalid"


def test_a_home_port_that_missed_the_coast_is_a_short_ride_from_it(book):
    chart = Tab(book, "trip", "from=Home&to=Wavecrest").follow("Put it on the chart").reloaded()
    chart.send("add?at=-1000+-100")
    assert "Go back" in chart.text("notice")
    trip = Tab(book, "trip", "from=Home&to=Wavecrest", chart.storage)
    assert "miles to the coast, then by sea." in trip.text("answer")


def test_places_are_exported_with_everything_else(home, book):
    elsewhere = Tab(book, "saved")
    for said in ("Brought in 1 thing.", "You have all of it already."):
        elsewhere.import_backup(home)
        assert said in elsewhere.text("notice")
    assert Tab(book, "trip", "from=Coral&to=Earlsport", elsewhere.storage).state == "ready"


def tied_picture(book, stored=()):
    tab = MapTab(book, stored)
    ends = [on_picture(each, book) for each in ("Coral", "Nexus")]
    tab.add_picture(ends=ends, first="Coral", second="Nexus")
    return tab


def test_a_tied_picture_and_the_chart_share_their_places(home, book):
    tab = tied_picture(book, home)
    assert "Earlsport" in [each["text"] for each in tab.plot["labels"]]
    name(tab, on_picture("Here @ 1410, -1625", book), "The Wreck")
    assert Tab(book, "trip", "from=Wreck&to=Kirighast", tab.stored).figure("route_miles") == 370


def test_a_voyage_on_a_tied_picture_is_diverted_on_it(book):
    tab = tied_picture(book)
    tab.tap_ports("Chiaroscuro", "Thorns")
    game = Tab(book, "play", f"voyage={links.pack(tab.voyage())}", tab.stored)
    use(game, "Set the miles", "Play the day", miles="800")
    use(game, "Divert", "Set the course, and end there", to="Kirighast")
    new = voyage(**game.inputs()).legs[-1].leg
    assert new.length == pytest.approx(350, abs=10)
    assert new.track[-1] == pytest.approx(on_picture("Kirighast", book), abs=1)


@pytest.fixture
def isles(book):
    """A pixel is half a kilometre. Home and the Mill are joined by sea, then a road to Nexus."""
    tab = MapTab(book)
    tab.add_picture(length="100 km")
    tab.tap((0, 0), (300, 400), (600, 0))
    tab.send("new-route")
    tab.tap((600, 0), (600, 100))
    tab.send(do("mark-way", stop=2, way="road"), "new-route")
    for at, text in [
        ((0, 0), "Home"),
        ((600, 0), "Mill"),
        ((600, 100), "Nexus"),
        ((9, 900), "Far"),
    ]:
        name(tab, at, text)
    return tab


def test_from_and_to_follow_the_routes_drawn_on_another_world(isles, book):
    tab = Tab(
        book, "trip", links.write_query({"from": "Home", "to": "Nexus (Isles)"}), isles.stored
    )
    assert "550 km. By sea to Mill, then ride." in tab.text("answer")
    assert tab.follow("Plan it").inputs()["map"] == "isles"
    isles.tap((0, 0), (600, 100))
    assert isles.figure("median_days") == tab.figure("median_days")
    isles.send(do("mark-way", stop=2, way="sea"))
    assert "304 km" in isles.text


def test_a_trip_on_another_world_is_shared_as_a_voyage_that_anyone_can_open(isles, book):
    tab = Tab(book, "trip", "from=Home&to=Mill", isles.stored)
    assert (
        ">Mill<" in "".join(tab.parts.values()).partition("data-own-map")[2].partition("</svg>")[0]
    )
    link = tab.find("button", "Copy link").attributes["data-copy-link"]
    assert Tab(book, "trip").at(link).figure("median_days") == tab.figure("median_days")


@pytest.mark.parametrize(
    ("end", "said"),
    [("Far", "No route that you have drawn joins Home to Far."), ("Nexus", "on different maps")],
)
def test_what_no_drawn_route_joins_is_said(end, said, isles, book):
    assert said in Tab(book, "trip", f"from=Home&to={end}", isles.stored).text()


def test_how_far_and_diversions_follow_them_too(isles, book):
    assert (
        "Likely in 9 days: Nexus (Isles) and Mill."
        in Tab(book, "trip", "from=Home&days=9", isles.stored).text()
    )
    game = Tab(book, "trip", "from=Home&to=Mill", isles.stored).follow("Play it")
    use(game, "Set the miles", "Play the day", miles="300 km")
    use(game, "Divert", "Set the course, and end there", to="Home")
    assert game.inputs()["legs"][-1]["distance"] == "300 km"


def test_a_place_that_version_2_kept_on_the_chart_is_known_at_once(book):
    chart = json.loads(VERSION_2) | {"name": "", "size": None, "scale": None}
    chart["places"] = [{"name": "Home", "at": [1410, -1625]}]
    tab = Tab(book, "trip", "from=Home&to=Kirighast", {"map/chart": json.dumps(chart)})
    assert tab.figure("route_miles") == 370


@pytest.mark.parametrize(
    "question",
    [{"from": "Coral", "to": "Earlsport"}, {"distance": "Coral to Earlsport"}],
)
def test_the_front_page_follows_a_place_that_has_been_dragged(question, home, book):
    tab = Tab(book, "trip", links.write_query(question), home)
    tab.type("pool", "7")
    old_link, old_miles = tab.copied("Copy link"), tab.figure("route_miles")
    chart = MapTab(book, home)
    chart.send(do("move", stop=1, at="-5100 -400"))
    miles = explain("trip", from_="Coral", to="-5100, -400")["route_miles"]
    for query in (tab.address["own"], tab.address["remembered"]):
        back = Tab(book, "trip", query, chart.stored)
        assert back.figure("route_miles") == miles != old_miles
        assert Tab(book, "trip", back.address["shown"]).figure("route_miles") == miles
    assert Tab(book, "trip", old_link).figure("route_miles") == old_miles


def test_a_friends_place_is_not_taken_for_the_users_own_of_that_name(home, book):
    theirs = "Earlsport @ -5100, 9000"
    tab = Tab(book, "trip", links.write_query({"from": "Coral", "to": theirs}), home)
    assert tab.reloaded().value("to") == theirs


@pytest.mark.parametrize(
    ("question", "is_local"),
    [("from=Home&days=9", True), ("from=Home&to=Far", True), ("from=Home&to=Mill", False)],
)
def test_a_link_that_needs_the_users_own_map_says_so(question, is_local, isles, book):
    menu = Tab(book, "trip", question, isles.stored).text("lead")
    assert ("Copy linkHome is on your own map, so this link" in menu) == is_local


def test_a_place_beyond_creation_is_not_taken_for_one_on_your_own_map(home, book):
    tab = Tab(book, "trip", "from=Earlsport&to=Yu-Shan", home)
    assert "by a gate" in tab.text("answer")
    assert "your own map" not in tab.text("details")


def test_the_map_says_when_no_drawn_route_reaches_a_stop(isles):
    isles.tap((0, 0), (600, 100))
    isles.send(do("add", at="900 900"))
    isles.send(do("mark-way", stop=3, way="found"))
    assert "No route reaches Point 3, so a straight road is used." in isles.text


def test_a_longer_name_at_the_point_of_an_own_place_keeps_its_point(home, book):
    asked = {"from": "Coral", "to": "New Earlsport @ -5100, 900"}
    tab = Tab(book, "trip", links.write_query(asked), home)
    assert tab.value("to") == tab.reloaded().value("to") == asked["to"]
