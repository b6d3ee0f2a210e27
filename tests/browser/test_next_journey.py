"""Arrival as a scene, and the journey that follows it."""

import json
import re

import pytest

from tests.browser.evening import SEA, games, table, use
from tests.browser.tab import Tab
from tests.browser.test_map import MapTab
from travelrules import log
from travelrules.formats.maps import NamedSpot, map_tree
from travelrules.formats.voyages import VoyageFile
from travelrules.playing.events import open_threads
from travelrules.playing.prompts import prompts

HERON = {
    "name": "Dawn Heron",
    "hull": "fast-courier",
    "pool": "9",
    "charms": [{"name": "Fair wind", "dice": "2"}],
}
BARGE = {"kind": "river", "hull": "barge", "current": "1.3"}


def arrived(book, way="Chiaroscuro to Yane", leg=SEA, days=({},), **plan):
    """The last of the `days` covers any distance."""
    played = [{"leg": "1", "miles": "10", **each} for each in days]
    played[-1]["miles"] = "9000"
    return table(book, legs=[leg | {"distance": way}], played=played, **plan)


def state_of(tab):
    return VoyageFile.read(tab.inputs(), tab.book).state


def fill_in(tab, **texts):
    [start] = [
        each
        for each in tab.document().elements
        if each.tag == "button" and each.text.startswith("Next journey")
    ]
    tab.press(start.text)
    for name, text in texts.items():
        tab.type(f"_next.{name}", text)


def go_on(tab, **texts):
    fill_in(tab, **texts)
    tab.press("Set out")
    return state_of(tab)


def play_out(tab):
    while not state_of(tab).has_arrived:
        tab.press("Skip to the next event")


def filled(tab):
    return [
        each.text
        for each in tab.document().elements
        if "tr-primary" in (each.attributes.get("class") or "")
    ]


def heading(tab):
    return next(each.text for each in tab.document().elements if each.tag == "h2")


def thread(book):
    """The keys of a thread's first three steps, which all come at sea."""
    known = prompts(book)

    def after(key):
        return [at.then for at in known[key].endings if at.then and "sea" in known[at.then].where]

    return next(
        (first, second, third)
        for first in known
        if "sea" in known[first].occasions
        for second in after(first)
        for third in after(second)
    )


def test_arrival_is_a_scene_with_one_filled_button(book):
    gale, quiet = {"flags": "gale"}, {}
    days = [gale, gale, quiet, gale, quiet]
    tab = arrived(book, "Lookshy to Nexus", days=days, depart="27 Ascending Water", deadline="4")
    assert heading(tab) == "Nexus Day 5 · 3 Resplendent Water"
    assert "Guild" in tab.text("form")
    miles = state_of(tab).voyage.legs[0].miles
    assert f"{miles} miles in 5 days, 1 day late, with two gales." in tab.text("form")
    assert filled(tab) == ["Next journey from Nexus"]
    assert "Divert" not in tab.text()
    tab.press("Share the chart")
    assert "Nexus" in tab.picture


def test_the_last_days_event_can_still_be_ended_and_its_thread_is_told(book):
    first, second, _ = thread(book)
    prompt = prompts(book)[first]
    tab = arrived(book, days=[{"event": first}])
    ending = next(each for each in prompt.endings if each.then == second)
    tab.press(next(at.text for at in tab.document().elements
                   if at.tag == "button" and at.text.startswith(ending.say)))  # fmt: skip
    assert f"not heard the last of “{prompt.title}”" in tab.text("form")


def test_the_next_journey_starts_where_and_when_this_one_ended(book):
    days = [{"days": "2.5"}]
    tab = arrived(book, days=days, depart="4 Calibration 768", vessel=HERON, deadline="9", rival={})
    before = state_of(tab)
    state = go_on(tab, to="Kirighast", days="a week")
    assert heading(tab) == "Day 1 1 Ascending Air 769"
    assert "You are at Yane, with 7 days to stay." in tab.text()
    assert state.name == "Yane to Kirighast"
    plan = state.record.plan
    assert (plan.vessel, plan.deadline, plan.rival) == (before.record.plan.vessel, None, None)


def test_both_voyages_are_kept_and_the_new_one_is_continued(book):
    tab = table(book, legs=[SEA | {"distance": "Chiaroscuro to Yane"}])
    play_out(tab)
    [old] = games(tab)
    go_on(tab, to="Paragon")
    [new] = [each for each in games(tab) if each != old]
    assert (new.title, new.summary.is_under_way) == ("Yane to Paragon, day 1", True)
    assert "You leave Yane" in Tab(book, "play", "", tab.storage).text()


def test_asking_twice_opens_the_one_journey_as_it_now_stands(book):
    tab = table(book, legs=[SEA | {"distance": "Chiaroscuro to Yane"}])
    play_out(tab)
    other = tab.reloaded()
    fill_in(tab, to="Paragon")
    tab.send(*[tab.find("button", "Set out").attributes["data-action"]] * 2)
    tab.press("Roll the day")
    other.send("recapped?start=0&stop=1")
    assert go_on(other, to="Paragon").record == state_of(tab).record
    assert len(games(tab)) == 2


def test_an_arrival_that_was_undone_elsewhere_starts_nothing(book):
    tab = table(book, legs=[SEA | {"distance": "Chiaroscuro to Yane"}])
    play_out(tab)
    fill_in(tab, to="Paragon")
    tab.reloaded().press("Undo")
    tab.press("Set out")
    assert "moved on" in tab.text("notice")
    assert len(games(tab)) == 1


def test_a_voyages_own_house_rules_go_with_it(book):
    tab = arrived(book, house={"voyage.calendar.month_days": "30"}, depart="29 Ascending Air")
    tab.address["own"] = tab.address["shown"]
    tab = tab.reloaded()
    fill_in(tab, to="Paragon")
    tab.press("Set out")
    assert heading(tab) == "Day 1 30 Ascending Air"


def test_a_barge_is_followed_by_a_ship_that_sails_as_the_front_pages_does(book):
    tab = arrived(book, "Nexus to Lookshy", BARGE)
    legs = go_on(tab, to="Chiaroscuro", by="ship").voyage.legs
    front = Tab(book, "trip", "from=Lookshy&to=Chiaroscuro").follow("Play it")
    assert legs == state_of(front).voyage.legs


@pytest.mark.parametrize(
    "own", [{"vessel": HERON}, {"leg": {"kind": "galley", "ship": "bireme", "pool": "9"}}]
)
def test_the_partys_ship_and_captain_outlast_a_ride(book, own):
    tab = arrived(book, **own)
    way = state_of(tab).voyage.legs[0].way
    assert {leg.hull for leg in go_on(tab, to="Chiaroscuro", by="horse").record.plan.legs} == {
        "horse"
    }
    play_out(tab)
    assert go_on(tab, to="Yane", by="ship").voyage.legs[0].way == way


def test_another_ship_keeps_the_captain_and_the_charms(book):
    tab = arrived(book, vessel=HERON)
    was = state_of(tab).vessel
    plan = go_on(tab, to="Paragon", by="trireme").record.plan
    assert plan.vessel == was._replace(name=None, hull=None, ship="trireme")
    assert {leg.kind for leg in plan.legs} == {"galley"}


def test_a_voyage_with_no_track_is_followed_by_a_distance(book):
    tab = arrived(book, "300 km", {"kind": "pace", "hull": "caravan"})
    assert heading(tab) == "Journey's end Day 1"
    fill_in(tab, name="the tomb")
    tab.press("Set out")
    assert "Enter the distance from here" in tab.text("form")
    tab.type("_next.distance", "80 km")
    tab.press("Set out")
    assert "80 km to the tomb" in tab.text()
    assert state_of(tab).leg.hull == "caravan"
    play_out(tab)
    assert filled(tab) == ["Next journey from the tomb"]
    assert go_on(tab, distance="50", by="barge").leg.current
    assert "You leave the tomb" in tab.text()


def test_a_place_of_the_tables_own_is_left_by_name(book):
    tab = arrived(book, "Chiaroscuro to Earlsport @ -5100, 900")
    assert filled(tab) == ["Next journey from Earlsport"]
    assert go_on(tab, to="Yane").name == "Earlsport to Yane"


def test_a_voyage_on_the_tables_own_map_goes_on_across_that_map(book):
    drawn = MapTab(book)
    drawn.send()
    drawn.add_picture()
    drawn.tap((100, 100), (300, 100), (300, 400))
    key = "map/isles"
    entry = json.loads(drawn.stored[key])
    ends = NamedSpot("Home", (100, 100)), NamedSpot("Far Point", (300, 400))
    entry["inputs"] = map_tree(drawn.record("isles")._replace(places=ends))
    drawn.stored[key] = json.dumps(entry)
    drawn.send()
    played = [{"leg": "1", "miles": "9000"}]
    tab = table(book, drawn.stored, **drawn.voyage(), played=played)
    assert filled(tab) == ["Next journey from Far Point"]
    state = go_on(tab, to="Home")
    assert (state.name, state.record.plan.map) == ("Far Point to Home", "isles")
    assert state.voyage.legs[-1].track[-1] == (100, 100)


def test_a_voyage_that_ends_at_no_place_goes_on_from_that_point(book):
    leg = SEA | {"track": "1400 -1600, 1300 -1200"}
    tab = arrived(book, "400", leg)
    assert filled(tab) == ["Next journey"]
    assert go_on(tab, to="Yane").voyage.legs[0].track[0] == (1300, -1200)


def test_going_nowhere_is_refused_beside_the_box(book):
    tab = arrived(book)
    fill_in(tab, to="Yane")
    tab.press("Set out")
    assert "there already" in tab.text("form")


def test_an_open_thread_keeps_its_wait_and_does_not_start_again(book):
    first, second, third = thread(book)
    ended = {"outcome": "So it went"}
    days = [ended | {"event": first, "sequel": second}, ended | {"event": second, "sequel": third}]
    tab = arrived(book, days=[*days, {}])
    state = go_on(tab, to="Wavecrest")
    assert list(open_threads(state.progress.events)) == [third]
    calm = [{"day": str(day), "wind": "10", "successes": "3"} for day in range(1, 60)]
    rows = log(**tab.inputs(), overrides=calm).days
    events = {row.events.event: row.day for row in reversed(rows)}
    assert events[third] == prompts(book)[third].after_days - 1
    assert first not in events
    tab.press("Follow-ups")
    assert "an earlier journey" in tab.text()
    tab.press(f"Drop {prompts(book)[second].title}")
    assert not open_threads(state_of(tab).progress.events)


@pytest.mark.parametrize(
    ("date", "said"),
    [
        ("1 Resplendent Water", "The moon is new."),
        ("15 Descending Fire", "The moon is full."),
        ("1 Calibration", "There is no moon."),
        ("5 Calibration", "There is no moon."),
    ],
)
def test_the_days_line_tells_of_the_moon(book, date, said):
    assert f"to go. {said}" in table(book, depart=date).text("form")


def test_the_moon_is_not_mentioned_on_other_days(book):
    for dates in {}, {"depart": "2 Ascending Air"}, {"depart": "14 Ascending Air"}:
        assert "moon" not in table(book, **dates).text("form")


def test_the_moon_is_full_in_the_middle_of_a_month_of_any_length(book):
    tab = table(book, house={"voyage.calendar.month_days": "10"}, depart="6 Ascending Air")
    assert "The moon is full." in tab.text("form")


def test_a_hunter_comes_too_and_closes_while_we_stay(book):
    hunt = {"name": "The Wyld Hunt", "hunts": "yes", "head-start": "-3"}
    tab = table(book, legs=[SEA | {"distance": "Chiaroscuro to Yane"}], rival=hunt)
    use(tab, "Set the miles", "Play the day", miles="900")
    [said] = re.findall(r"The Wyld Hunt is about \w+ days behind", tab.text("answer"))
    assert "Hunt" not in tab.copied("Copy the recap")
    go_on(tab, to="Paragon", by="caravan", days="a week")
    assert said in tab.text("form")
    while "has found you" not in tab.text("form"):
        tab.press("Next day")
    assert state_of(tab).day <= 8


def test_setting_out_for_nowhere_asks_where(book):
    tab = arrived(book)
    fill_in(tab)
    tab.press("Set out")
    assert "Say where you are bound." in tab.text("form")
