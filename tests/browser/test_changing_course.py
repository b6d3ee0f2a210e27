"""Putting in, diverting and refitting, and what must stay as it was meanwhile."""

from fractions import Fraction

import pytest

from tests.browser.evening import SEA, day, lengths, played, table, use
from tests.browser.tab import Tab
from travelrules import log, voyage
from travelrules.formats import links
from travelrules.formats.voyages import VoyageFile
from travelrules.journeys.lengths import Length
from travelrules.playing.commands import apply
from travelrules.playing.turns import Goal, divert
from travelrules.problems import InputError

BREEZE = {"kind": "sail", "distance": "500", "wind": "8"}
UPRIVER = {"kind": "river", "distance": "Nexus to Great Forks", "strength": "5"}


def test_putting_in_and_diverting_need_no_arithmetic_and_can_be_undone_after_a_restart(book):
    tab = table(book, legs=[SEA, {"kind": "stay", "days": "9"}], rival={"head-start": "1"})
    use(tab, "Set the miles", "Play the day", miles="300")
    plan = tab.inputs()["legs"]
    use(tab, "Put in", "Put in here", days="2")
    assert lengths(tab) == [300, 2, 1700, 9]
    tab.press("Next day")
    use(tab, "Divert", "Set the course, and end there", distance="150 nm")
    assert lengths(tab) == [300, 1, 172.5]
    hers = VoyageFile.read(tab.inputs(), book).state.voyage.rival.legs
    assert [leg.length for leg in hers] == [2000, 9]

    restarted = Tab(book, "play", storage=tab.storage)
    restarted.press("Undo", "Undo", "Undo")
    assert (restarted.inputs()["legs"], day(restarted)) == (plan, 2)


def test_diverting_to_a_port_goes_from_where_she_is(book):
    tab = Tab(book, "trip", "from=Chiaroscuro&to=Nexus").follow("Play it")
    use(tab, "Set the miles", "Play the day", miles="100")
    use(tab, "Divert", "Set the course, and end there", to="Chiaroscuro")
    assert lengths(tab) == [100, 100]
    assert "<svg" in tab.parts["picture"]


def test_time_lost_in_port_lengthens_the_stay(book):
    tab = table(book, legs=[{"kind": "stay", "days": "3"}])
    use(tab, "Lose time", "Lose the time", days="1.5")
    assert tab.figure("median_days") == 4.5


@pytest.mark.parametrize(
    ("legs", "tool", "button", "texts"),
    [
        ([{"kind": "stay", "days": "3"}, BREEZE], "Lose time", "Lose the time", {"days": "5"}),
        ([BREEZE], "Ship and captain", None, {"ship": "trireme"}),
        ([BREEZE], "Put in", "Put in here", {"days": "2"}),
        ([BREEZE], "Divert", "Set the course", {"distance": "20"}),
    ],
)
def test_nothing_that_befalls_us_changes_the_rivals_days(legs, tool, button, texts, book):
    tab, alone = (table(book, legs=legs, rival={"name": "The Gull"}) for _ in range(2))
    tab.press("Roll the day" if len(legs) == 1 else "Next day")
    use(tab, tool, button, **texts)
    for each in (tab, alone):
        use(each, "Lose time", "Lose the time", days="60")
    assert tab.inputs()["rival"]["played"] == alone.inputs()["rival"]["played"]
    assert voyage(**tab.inputs()).race.days == voyage(**alone.inputs()).race.days


def test_advice_helps_us_and_not_the_rival(book):
    plan = {"legs": [{"kind": "river", "distance": "300"}], "rival": {"name": "The Gull"}}
    tab = Tab(book, "voyage", f"voyage={links.pack(plan)}")
    tab.press("What would get us there sooner?", "Apply: Another crew of rowers")
    after = voyage(**tab.inputs())
    assert (after.race.days, after.first_chance) == (voyage(**plan).race.days, pytest.approx(1))


@pytest.mark.parametrize(
    ("tool", "button", "texts"),
    [("Put in", "Put in here", {"days": "1"}), ("Divert", "Set the course", {"distance": "900"})],
)
def test_a_planned_day_keeps_its_day_on_a_new_course(tool, button, texts, book):
    planned = {"day": "4", "leg": "1", "wind": "19", "note": "The hermit"}
    tab = table(book, legs=[BREEZE], overrides=[planned])
    tab.press("3 successes")
    use(tab, tool, button, **texts)
    fourth = log(**tab.inputs()).days[3]
    assert (fourth.day, fourth.events.wind.knots, fourth.events.note) == (4, 19, "The hermit")


def test_a_note_for_a_whole_day_is_written_once_and_can_be_cleared(book):
    plan = {"legs": [BREEZE], "overrides": [{"day": "1", "note": "Fog"}]}
    tab = table(book, **plan)
    use(tab, "Lose time", "Lose the time", days="0.5")
    tab.press("3 successes")
    assert [each.get("note") for each in played(tab)] == [None, "Fog"]
    tab = table(book, **plan)
    use(tab, "Write a note", note="")
    assert "overrides" not in tab.inputs()


@pytest.mark.parametrize(
    "way", [{"kind": "river", "strength": "5"}, {"kind": "pace", "speed": "9"}]
)
def test_a_boat_or_a_pace_is_still_one_after_diverting_to_a_port(way, book):
    tab = table(book, legs=[way | {"distance": "Nexus to Great Forks"}])
    use(tab, "Set the miles", "Play the day", miles="100")
    use(tab, "Divert", "Set the course, and end there", to="Nexus")
    _, back = tab.inputs()["legs"]
    assert back.items() >= (way | {"distance": "100 miles"}).items()
    if way["kind"] == "river":
        assert (back.get("direction"), back["current"]) == (None, "1.3")


def test_a_refused_course_changes_nothing(book):
    tab = table(book, legs=[UPRIVER])
    use(tab, "Set the miles", "Play the day", miles="100")
    before = tab.inputs()
    use(tab, "Divert", "Set the course", to="Mishaka")
    assert tab.find("a", "Put it on the chart")
    assert tab.inputs() == before

    tab = table(book, legs=[SEA] * 50)
    tab.press("3 successes")
    before = tab.inputs()
    use(tab, "Put in", "Put in here", days="1")
    assert tab.inputs() == before


def test_a_leg_that_is_broken_off_announces_no_arrival(book):
    tab = Tab(book, "trip", "from=Chiaroscuro&to=Thorns").follow("Play it")
    use(tab, "Set the miles", "Play the day", miles="360")
    assert "1,970 miles to Thorns." in tab.text("form")
    use(tab, "Put in", "Put in here", days="1")
    assert "reaches" not in tab.text("form")
    assert "Breaks off on day 1" in tab.html("form") and "Arrives" not in tab.html("form")
    plan = tab.follow("Change the plan")
    plan.type("deadline", "40")
    assert "1. Chiaroscuro to Thorns, in part" in plan.text("form")


def test_a_detour_to_a_port_comes_back_to_where_the_plan_goes_on(book):
    tab = Tab(book, "trip", "from=Thorns&to=Nexus").follow("Play it")
    use(tab, "Set the miles", "Play the day", miles="500")
    use(tab, "Divert", "Set it, then go on as planned", to="Port Calin")
    ends = [each.leg.destination for each in voyage(**tab.inputs()).legs]
    assert ends == [None, "Port Calin", "Lookshy", "Nexus"]


def test_losing_some_hours_leaves_the_day_its_wind_and_its_note(book):
    for seed in "123456":
        tab = table(book, seed=seed, overrides=[{"day": "1", "leg": "1", "note": "An ambush"}])
        wind = log(**tab.inputs()).days[0].events.wind
        use(tab, "Lose time", "Lose the time", days="6 hours")
        lost, sailed, *_ = (row.events for row in log(**tab.inputs()).days)
        assert (lost.tenths, lost.note, sailed.wind, sailed.note) == (3, None, wind, "An ambush")


def test_todays_note_and_wind_stay_with_today_when_a_correction_moves_it(book):
    tab = table(book, legs=[SEA | {"wind": "12"}])
    use(tab, "Set the wind", wind="50")
    tab.press("9 successes")
    use(tab, "Write a note", note="The cook is missing.")
    use(tab, "Set the wind", wind="7")
    tab.send("open-correction?day=1")
    tab.type("_correction.successes", "0")
    tab.press("Correct it")
    assert day(tab) > 2
    assert "7 knots" in tab.text("form")
    assert "The cook is missing." in tab.text("form")


def test_a_diversion_from_a_tab_that_has_not_seen_the_last_leg_go_is_refused(book):
    record = VoyageFile.salvage({"legs": []}, book).record
    with pytest.raises(InputError, match="is over"):
        apply(record, divert("0", Goal(None, Length(Fraction(400)), "Yane"), False, "new"), book)


def test_a_rival_keeps_her_own_stays_and_shares_our_distances(book):
    legs = [BREEZE, {"kind": "stay", "days": "3"}, BREEZE]
    plan = table(book, legs=legs).follow("Change the plan")
    plan.press("A rival on our route")
    plan.type("legs.2.days", "9")
    plan.press("A stay")
    plan.type("legs.3.distance", "100")
    hers = VoyageFile.read(plan.inputs(), book).state.voyage.rival.legs
    assert [leg.length for leg in hers] == [500, 3, 100]
