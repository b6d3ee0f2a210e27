from contextlib import suppress
from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from travelrules import InputError, calculators, sail
from travelrules.formats.chases import ChaseFile
from travelrules.forms.inputs import Group, Many
from travelrules.inputs.legs import LEGS
from travelrules.inputs.plan import PlanInputs
from travelrules.journeys import calendar
from travelrules.text.numerals import exact, read_quantity
from travelrules.text.phrases import duration, show, show_chance

NM = F("1.15")
FIELDS = {
    name: field
    for inputs in (PlanInputs, *LEGS.values(), calculators.load("sail").inputs)
    for name, field in inputs.fields.items()
} | {"chase-hours": ChaseFile.fields["hours"]}
EVERY_FIELD = {
    field
    for inputs in (
        *LEGS.values(),
        *(calculators.load(name).inputs for name in calculators.CALCULATORS),
    )
    for field in inputs.fields.values()
    if not isinstance(field, Group | Many)
}


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        *(
            ("distance", text, 2050)
            for text in ("2050", "2,050 miles", "2 050 mi", "2\u202f050 MI.")
        ),
        *(
            ("distance", text, 1783 * NM)
            for text in ("1783nm", "1783 nautical miles", "1,783 n.m.")
        ),
        ("distance", "190km", 190 / F("1.609344")),
        ("distance", "2,05", F("2.05")),
        ("distance", "1,234.5", F("1234.5")),
        ("distance", "1½ miles", F(3, 2)),
        ("distance", "１２", 12),
        ("distance", "100 leagues", 300),
        ("distance", "~4800km", 4800 / F("1.609344")),
        *(
            ("distance", text, 410)
            for text in ("“410 miles”", '"410"', "'~ 410 mi'", "About 410 miles", "ca. 410", "≈410")
        ),
        *(("wind", text, 13) for text in ("about 13 knots", "Moderate breeze.")),
        ("kind", "Sail.", "sail"),
        ("climate", "“open sea”", "open-sea"),
        ("name", "“Dawn Heron”", "“Dawn Heron”"),
        *(("distance", text, F(text)) for text in ("0.125", "1645.293", "2.0500")),
        ("distance", 2.051, F("2.051")),
        *(("days", text, 14) for text in ("2 weeks", "14 days", "1/2 month")),
        ("days", "1,000", 1000),
        *(("days", text, 14) for text in ("a fortnight", "Two weeks", "1 week and 7 days")),
        *(("days", text, F(1, 2)) for text in ("12 hours", "12h", "half a day", "720 minutes")),
        *(("days", text, F(3, 2)) for text in ("1 day, 12 hrs", "a day and a half", "1d12h")),
        *(("chase-hours", text, 96) for text in ("4 days", "96", "four days", "3 days 24 hours")),
        ("hours", "half a day", 12),
        *(("deadline", text, 14) for text in ("in two weeks", "day 14", "336 hours")),
        *(
            ("distance", text, F(500, 1760))
            for text in ("500 yards", "500yd", "1,500 feet", "1500 ft.", "1500'")
        ),
        ("distance", "500 metres", F(1, 2) / F("1.609344")),
        *(("pool", text, 13) for text in ("13d10", "13 D10s", "13d")),
        *(("successes", text, 4) for text in ("4", "1 7 5 9 10", "1,7,5,9,10", "[10, 10]")),
        *(("wind", text, 12) for text in ("12", "12 kn", " 12 Knots ", "13.8 mph", 12.0)),
        *(("wind", text, 13) for text in ("force 4", "F4", "Force4", "moderate  breeze")),
        ("wind", "Gentle Breeze", 8),
        *(("current", text, F("1.3")) for text in ("1.3", "1,3", 1.3)),
        ("current", ".5 mph", F(1, 2)),
        ("current", "1/2 knot", NM / 2),
        ("current", 1e-05, F(1, 100000)),
        *(("rating", text, 3) for text in ("●●●", "•••", "●●●○○", "***", "● ● ●", "★★★☆☆", "ooo")),
        *(
            ("rating", text, 3)
            for text in ("three", "Three dots", "⚫\ufe0f⚫\ufe0f⚫\ufe0f", "Speed 3")
        ),
        ("rating", "Speed: ●●●●", 4),
        *(("distance", text, 600) for text in ("six hundred miles", "6 hundred", "Six-hundred")),
        *(("distance", text, 1000) for text in ("a thousand", "about one thousand miles")),
        *(("distance", text, 2500) for text in ("two and a half thousand", "2.5k miles")),
        *(
            ("distance", text, 1250)
            for text in ("twelve hundred and fifty", "a thousand two hundred fifty")
        ),
        ("distance", "two thousand, three hundred and forty-five nautical miles", 2345 * NM),
        *(("distance", text, F(5, 2)) for text in ("two and a half", "2 and 1/2 miles", "2-1/2")),
        *(("distance", text, F(1, 2)) for text in ("half a mile", "a half-mile", "one half")),
        *(("distance", text, F(3, 4)) for text in ("three quarters of a mile", "3/4 of a mile")),
        *(("distance", text, F(3, 2)) for text in ("a mile and a half", "half a league")),
        *(("distance", text, 3) for text in ("a league", "a quarter dozen miles")),
        *(("distance", text, 18) for text in ("half a dozen leagues", "eighteen")),
        ("distance", "twenty two and a half", F(45, 2)),
        ("days", "two and a half days", F(5, 2)),
        ("days", "a hundred and ninety days", 190),
        ("days", "a week and a day and a half", F(17, 2)),
        *(("speed", text, 3) for text in ("3 miles / hour", "3 mi/hr", "three miles an hour")),
        *(("speed", text, 3) for text in ("a league an hour", "3 m.p.h.")),
        *(("speed", text, 4 / F("1.609344")) for text in ("4 km per hour", "4 km/hr", "4kmph")),
        *(("speed", text, F(7, 2)) for text in ("3-1/2 miles", "3½ miles per hour")),
        *(("wind", text, 12) for text in ("twelve knots", "12 knots per hour", "12 nm/h")),
        *(("wind", text, 13) for text in ("force four", "Beaufort four")),
        *(
            ("pool", text, 10)
            for text in ("ex10", "!ex10", "/roll ex10", "ex 10", "ten dice", "!r 10d10")
        ),
        *(("pool", text, 10) for text in ("10d10 t7ds10", "10d10 t7 t10", "10d10>=7", "ex10t7")),
        *(("pool", text, 10) for text in ("`10d10cs>=7`", "10d10>7 db10", "10 d10s")),
        *(
            ("successes", text, 3)
            for text in (
                "three",
                "Roll: [10, 9, 6, 4, 4] = 3",
                "10 9 6 4 4 = 3",
                "🎲 **Dera7** Request: `[5d10 t7ds10]` Roll: `[10, 9, 6, 4, 4]` Result: **3**",
                "rolling 5d10>7 (10+9+6+4+4) = 3 Successes",
                "3 successes (10, 9, 6, 4, 4)",
                "5d10 (10, 9, 6, 4, 4) = 33",
            )
        ),
        ("successes", "Roll: [10] = 2", 2),
        ("successes", "[10,10]", 4),
        ("successes", "zero", 0),
        ("crew-share", "50 %", 50),
        ("pool", "6 dice", 6),
        ("pool", "6.0", 6),
        ("pool", "", 6),
        ("climate", " Open Sea ", "open-sea"),
        ("miles-per-day", "1,000", 1000),
        ("miles-per-day", "20 miles a day", 20),
        *(("anchor", text, True) for text in ("yes", "TRUE", True)),
        *(("anchor", text, False) for text in ("No", "false", None)),
    ],
)
def test_values_are_read_as_people_type_them(name, text, value, book):
    read = FIELDS[name].read(text, book)
    assert getattr(read, "miles", getattr(read, "successes", read)) == value


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        *(("distance", text, "not a") for text in ("nan", "inf", "1e9", "1_000", "1/0", "1.2.3")),
        *(("distance", text, "comma") for text in ("1,2345", "12,34,567", "0,500", "1.234,5")),
        ("current", "1,300", "comma"),
        ("distance", "0", "more than 0"),
        ("distance", "50,001", "limit is 50,000"),
        ("distance", "12 furlongs", "miles, nm, km, leagues, yards, feet or metres"),
        ("distance", "1-3 furlongs", "miles, nm, km"),
        ("pool", "70-80", "1 to 60"),
        *(
            ("distance", text, "Give the distance in miles")
            for text in ("132 hexes", "a hex", "9 squares")
        ),
        *(
            ("distance", text, "not a")
            for text in ("two fifty", "a few hundred miles", "5k", "a third")
        ),
        ("distance", "one hundred and " * 500, "too long"),
        ("speed", "30 miles a day", "a day's run"),
        ("speed", "3 m/h", "not a speed"),
        *(("rating", text, "1 to 5") for text in ("●●●●●●", "○○○○○")),
        ("rating", "●○●", "not a number"),
        *(
            ("pool", text, "“Double 9s, 8s or 7s”")
            for text in ("10d10 t7ds9", "10d10 t7 t9", "10d10 t7ds")
        ),
        *(("pool", text, "target is 7") for text in ("ex10t8", "10d10>=6", "10d10 t6ds10")),
        *(("pool", text, "Give just the number of dice") for text in ("10d10+2", "10d10 t7 e10")),
        ("successes", "3 (+1)", "the roll says 3"),
        ("distance", "1 thousand 200", "not a number"),
        ("successes", "(3)", "not a number"),
        ("speed", "90 ft", "not a speed"),
        ("wind", "9" * 5000 + " half", "too long"),
        ("pool", "10d6", "10 sides"),
        ("successes", "Roll: [10, 9, 6, 4, 4] = 4", "make 3 successes, but the roll says 4"),
        ("successes", "[10, 9, 6] + 2 = 5", "make 3 successes, but the roll says 5"),
        ("successes", "Roll: [12, 9] = 2", "faces from 1 to 10"),
        ("successes", "Roll: [10, 9] [7, 1] = 4", "one roll"),
        ("chase-hours", "11 days", "1 to 240 hours"),
        ("chase-hours", "90 minutes", "whole number of hours"),
        ("days", "2 days 3", "not a length of time"),
        ("distance", "2.050 km", "Write 2050 km if it groups thousands, or 2.05 km if"),
        *(("distance", text, "point") for text in ("~2.050km", "“2.050 km”", "ca. 2.050")),
        ("miles-per-day", "1.234", "or 1.2340 if"),
        ("distance", "Chiaroscuro to Nexsus", "Did you mean Nexus"),
        ("days", "2 moons", "hours, days, weeks or months"),
        ("successes", "1 7 11", "faces from 1 to 10"),
        ("distance", "9" * 5000, "too long"),
        ("wind", "force 13", "not a wind"),
        ("wind", "−1", "0 to 200"),
        ("pool", "6.5", "whole"),
        ("pool", "61", "1 to 60"),
        ("hazards", "4", "0 to 3"),
        ("name", "x" * 201, "limit is 200"),
        ("anchor", "maybe", "yes or no"),
        ("pool", [6], "one value"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_a_bad_value_names_its_cause(name, text, cause, book):
    with pytest.raises(InputError, match=cause):
        FIELDS[name].read(text, book)


def test_a_pasted_roll_keeps_its_faces_for_the_captains_own_doubles():
    assert sail(successes="Roll: [10, 9, 6] = 3", doubles=9) == sail(successes=4)


def test_a_key_may_hold_an_unseen_character():
    assert sail(**{"wind\u200b": 12}) == sail(wind=12)


def test_every_problem_is_reported_at_once():
    with pytest.raises(InputError) as raised:
        sail(wnd=1, pool=0, rating=9)
    assert [each.path for each in raised.value.problems] == ["wnd", "pool", "rating"]
    assert "The nearest is “wind”" in str(raised.value)


@given(st.text() | st.text("0123456789.,/ -eknmf½²٣", max_size=12))
def test_any_text_is_read_or_refused_politely(book, text):
    for field in EVERY_FIELD:
        with suppress(InputError):
            value = field.read(text, book)
            assert value is None or isinstance(field.understood(value, book), str)


@given(st.fractions(-1000, 1000, max_denominator=10**6))
def test_an_exact_number_reads_back(number):
    assert read_quantity(exact(number)) == (number, "")


@given(st.integers(1, 50_000), st.sampled_from([",", " ", "\xa0", ""]))
def test_grouping_does_not_change_a_distance(book, miles, separator):
    assert FIELDS["distance"].read(f"{miles:,}".replace(",", separator), book).miles == miles


@given(st.integers(0, 424), st.none() | st.integers(0, 9999), st.sampled_from([str, str.upper]))
def test_a_date_reads_back(book, day, year, case):
    date = calendar.Date(day, year)
    assert calendar.read_date(f" {case(calendar.show_date(date, book))} ", book) == date


def test_display_rounds_half_up_and_never_hides_a_chance():
    assert [show(F(1, 8)), show(2.5, 0), show(0.001), show(1234.0)] == [
        "0.13",
        "3",
        "0.001",
        "1,234",
    ]
    assert [show_chance(p) for p in (0, 1e-9, 0.5, 0.99999, 1)] == [
        "0%",
        "under 0.1%",
        "50%",
        "over 99.9%",
        "100%",
    ]
    assert duration(F(7, 6)) == "1 hour 10 minutes"


@pytest.mark.parametrize(
    ("name", "text", "offers"),
    [
        *(
            ("distance", text, ["400 miles", "425 miles", "450 miles"])
            for text in (
                "400-450 miles",
                "400 – 450 Miles",
                "~400—450 miles",
                "400 to 450 miles",
                "400 miles - 450 miles",
                "between 400 and 450 miles",
                "“400 or 450 miles”",
            )
        ),
        ("distance", "1,000-1,250km", ["1,000km", "1,125km", "1,250km"]),
        ("distance", "450-400", ["450", "425", "400"]),
        ("distance", "400+ miles", ["400 miles"]),
        ("distance", "40,000-70,000", ["40,000"]),
        ("distance", "500 m", ["500 miles", "500 metres"]),
        ("distance", "2.050 km", ["2050 km", "2.05 km"]),
        *((name, "1-3 knots", ["1 knot", "2 knots", "3 knots"]) for name in ("wind", "current")),
        ("current", "0.5-1", ["0.5", "0.75", "1"]),
        ("wind", "force 3-5", ["force 3", "force 4", "force 5"]),
        ("wind", "F3-F4", ["f3", "f4"]),
        ("pool", "4-7", ["4", "6", "7"]),
        ("days", "2-3 weeks", ["2 weeks", "2.5 weeks", "3 weeks"]),
        ("days", "12 hours to 2 days", ["12 hours", "2 days"]),
        ("deadline", "day 10-12", ["day 10", "day 11", "day 12"]),
        ("depart", "Calibration 1-2", ["calibration 1", "calibration 2"]),
    ],
)
def test_an_unclear_value_offers_each_reading(name, text, offers, book):
    with pytest.raises(InputError) as raised:
        FIELDS[name].read(text, book)
    [problem] = raised.value.problems
    assert list(problem.offers) == offers
    assert all(each in problem.message for each in offers)
    assert "digits" not in problem.message


def test_a_house_rule_is_no_range_either():
    with pytest.raises(InputError, match=r"is a range\. Choose 10, 15 or 20"):
        sail(house={"sea.efficiency.baseline": "10-20"})


@given(st.sampled_from("\u200b\u200c\u200d\u200e\u2060\u00ad\ufeff\u202a"), st.integers(0, 20))
def test_an_unseen_character_changes_no_value(book, unseen, at):
    for name, text in {
        "distance": "“2,050 miles”",
        "wind": "gentle breeze",
        "climate": "open sea",
        "depart": "3 Calibration",
        "pool": "",
    }.items():
        field = FIELDS[name]
        assert field.read(text[:at] + unseen + text[at:], book) == field.read(text, book)
