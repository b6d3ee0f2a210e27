"""Places, as people type them."""

import pytest

from travelrules import explain
from travelrules.inputs.places import read_place, write_place
from travelrules.problems import InputError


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
        ("Gem", "gem"),
        ("Whitewall", "whitewall"),
        ("Yane", "yane"),
        ("skullstone", "onyx"),
        ("Harborhead", "kirighast"),
        ("Harbourhead", "kirighast"),
        ("Dragon’s Jaw", "an-teng"),
        ("dragons jaw", "an-teng"),
        ("Nexus @ 3285, -210", "nexus"),
    ],
)
def test_a_place_is_found_however_it_is_typed(typed, key, book):
    assert read_place(typed, book).key == key


@pytest.mark.parametrize(
    "point", ["-5100, 900", "-5100,900", "-5100 900", "(−5,100, +900)", "-5100.2; 899.8"]
)
def test_a_point_is_read_however_it_is_typed_and_is_written_as_it_reads(point, book):
    named, bare = (read_place(each, book) for each in (f"Earl's Port@ {point}", point))
    assert (named.name, named.at, bare.at) == ("Earl's Port", (-5100, 900), (-5100, 900))
    assert [read_place(write_place(each), book) for each in (named, bare)] == [named, bare]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Loookshy", "Lookshy"),
        ("Chiarascuro", "Chiaroscuro"),
        ("Nexsu", "Nexus"),
        ("chia", "Chiaroscuro"),
        ("Skulstone", "Skullstone"),
        ("Meru", "Mount Meru"),
        ("steel lotus", "City of Steel Lotus"),
        ("Rest", None),
        *((name, None) for name in ("Mishaka", "Calinside", "Zed")),
    ],
)
def test_only_a_real_slip_gets_a_hint(typed, meant, book):
    with pytest.raises(InputError) as refusal:
        read_place(typed, book)
    [problem] = refusal.value.problems
    assert problem.offers == ((meant,) if meant else ())
    assert ("Add it on the map, or give a distance." in problem.message) == (meant is None)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("x" * 100_000, "too long"),
        ("Home @ the west", "Write a point"),
        ("Home @ 1e9, 0", "Write a point"),
        ("410", "Write a point"),
        ("Home @ 0, 90000", "the limit is 15,000 miles"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_no_place_is_refused_with_its_cause(typed, said, book):
    with pytest.raises(InputError, match=said):
        read_place(typed, book)


def test_the_answer_shows_which_place_another_name_was_taken_for():
    assert "to Onyx (Skullstone)" in explain("trip", from_="Coral", to="skullstone")["answer"]


@pytest.mark.parametrize(
    ("leg", "miles", "by"),
    [
        ({"kind": "sail", "distance": "Way to Go @ 1410, -1625 to Harborhead"}, 370, "sea"),
        ({"kind": "sail", "distance": "“from chiaroscuro to the Lap”"}, 960, "sea"),
        ({"kind": "pace", "speed": 4, "distance": "Chanos to Arjuf"}, 1650, "trail"),
        ({"kind": "sail", "distance": "Icehome to Pneuma"}, 7780, "sea"),
        ({"kind": "pace", "speed": 4, "distance": "Gem to Lock"}, 870, "road"),
        ({"kind": "pace", "speed": 4, "distance": "Urim → Zoatham"}, 1390, "trail"),
        ({"kind": "pace", "speed": 4, "over": "air", "distance": "Chanos to Arjuf"}, 1500, "air"),
    ],
)
def test_two_places_as_a_legs_distance_follow_that_legs_own_lines(leg, miles, by):
    [found] = explain("voyage", legs=[leg])["legs"]
    assert (found["miles"], found["by"]) == (miles, by)


@pytest.mark.parametrize(
    ("distance", "said"),
    [("Gem to Lock", "by road, where this leg cannot go"), ("Paragon to Gem", "several legs")],
)
def test_a_leg_cannot_go_off_its_own_lines(distance, said):
    with pytest.raises(InputError, match=said):
        explain("voyage", legs=[{"kind": "sail", "distance": distance}])
