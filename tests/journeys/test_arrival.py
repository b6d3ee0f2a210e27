from collections import defaultdict, namedtuple
from fractions import Fraction
from itertools import zip_longest
from math import ceil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from travelrules import InputError, chase, explain, log, river, sail, voyage
from travelrules.formats.voyages import VoyageFile
from travelrules.journeys import leg_odds
from travelrules.odds.slow import finish

OLD_WEATHER = {"prevailing": "astern", "storms": "ignored"}
STEMMING = {
    "kind": "sail",
    "climate": "mild",
    "current": 10,
    "direction": "upstream",
    **OLD_WEATHER,
}


def read_leg(inputs, book):
    [leg] = VoyageFile.read({"legs": [inputs]}, book).voyage().legs
    return leg


Weather = namedtuple("Weather", "chance days")


def one_leg(kind, distance, house=None, **inputs):
    return voyage(legs=[{"kind": kind, "distance": distance, **inputs}], house=house)


def brute_force(leg, book):
    """The chance of arriving by the end of each day, from every exact total. No day may be lost."""
    fresh = leg.way.weather.forecast(book).fresh
    weathers = [
        Weather(chance, leg.way.possible_days(wind, book)) for wind, chance in fresh.items()
    ]
    under_way = [{Fraction(0): weather.chance} for weather in weathers]
    arrived = [0.0]
    while arrived[-1] < 0.9999:
        arrived.append(arrived[-1])
        tomorrow = [defaultdict(float) for _ in weathers]
        for totals, weather, held in zip(under_way, weathers, tomorrow, strict=True):
            for run, share in totals.items():
                for day, chance in weather.days:
                    if run + day.run >= leg.length:
                        arrived[-1] += share * chance
                    else:
                        held[run + day.run] += share * chance / 2
        changing = defaultdict(float)
        for totals in tomorrow:
            for run, share in totals.items():
                changing[run] += share
        for totals, weather in zip(tomorrow, weathers, strict=True):
            for run, share in changing.items():
                totals[run] += share * weather.chance
        under_way = [{run: p for run, p in totals.items() if p > 1e-9} for totals in tomorrow]
    return arrived[1:]


@pytest.mark.parametrize(
    "inputs",
    [
        {
            "kind": "sail",
            "distance": "700 miles",
            "wind": 23.777,
            "multiplier": 1.37,
            "current": 1.3,
        },
        {"kind": "sail", "distance": "432 nm", "wind": 23.77777},
        {**STEMMING, "distance": 488.76, "pool": 2, "bonus": 9, "rating": 2, "multiplier": 1.5},
        {
            **STEMMING,
            "distance": 154.308,
            "current": 15.5,
            "pool": 14,
            "bonus": 3,
            "multiplier": 1.37,
        },
        {**STEMMING, "distance": 150, "climate": "open-sea"},
        {"kind": "sail", "distance": "216 nm", "wind": 23.77777, "pool": 3},
        {"kind": "sail", "distance": "500 nm", "climate": "stormy", "pool": 60, **OLD_WEATHER},
        {"kind": "sail", "distance": "1000 nm", "climate": "stormy", "rating": 2, **OLD_WEATHER},
        {"kind": "galley", "distance": "600 miles", "wind": 12.37, "ship": "bireme", "current": 3},
        {
            "kind": "river",
            "distance": 90,
            "strength": 5.37,
            "current": 3.37,
            "night": "dark",
            "pool": 4,
        },
    ],
    ids=lambda inputs: "-".join(map(str, inputs.values())),
)
def test_the_grid_agrees_with_brute_force(inputs, book):
    exact = brute_force(read_leg(inputs, book), book)
    computed = voyage(legs=[inputs]).arrived_by_day
    assert len(computed) < len(exact) * 1.2 + 2
    for ours, theirs in zip_longest(computed, exact, fillvalue=1):
        assert ours == pytest.approx(theirs, abs=0.003)


@given(st.fractions(1, 500, max_denominator=7), st.fractions(1, 90, max_denominator=7))
def test_a_fixed_pace_is_rounded_up_to_a_tenth(miles, pace):
    result = one_leg("pace", miles, miles_per_day=pace)
    assert result.median_days == ceil(miles / pace * 10) / 10


@settings(max_examples=15)
@given(st.integers(1, 2000), st.integers(1, 500), st.sampled_from(["steady", "mild", "stormy"]))
def test_further_is_never_sooner(miles, more, climate):
    near, far = (one_leg("sail", each, climate=climate) for each in (miles, miles + more))
    assert list(near.arrived_by_day) == sorted(near.arrived_by_day)
    assert near.mean_days <= far.mean_days + 0.01


@pytest.mark.parametrize(
    ("inputs", "nm_per_day"),
    [
        ({"kind": "sail", "wind": 32, "rating": 5}, 260),
        ({"kind": "sail", "wind": 40, "anchor": True}, 100),
        ({"kind": "galley", "ship": "bireme"}, 108),
        ({"kind": "galley", "ship": "bireme", "crew": "tireless"}, 204),
        ({"kind": "galley", "anchor": True}, 84),
        ({"kind": "galley", "wind": 32, "rating": 2}, 170),
    ],
)
def test_the_table_method_uses_the_right_row(inputs, nm_per_day):
    assert one_leg(distance=f"{nm_per_day * 10} nm", method="table", **inputs).mean_days == 10


@pytest.mark.parametrize(
    "inputs",
    [
        {"wind": 13},
        {"climate": "mild"},
        {"waters": "river"},
        {"current": 1},
        {"difficulty": 1},
        {"multiplier": 2},
    ],
)
def test_the_table_refuses_what_it_does_not_cover(inputs):
    with pytest.raises(InputError, match=rf"legs\.1\.{next(iter(inputs))}: .*dice method"):
        one_leg("sail", 100, method="table", **inputs)


def test_the_rule_of_thumb_stands_beside_the_dice_only_where_it_applies():
    assert one_leg("sail", 2050).table_days == 17.9
    assert one_leg("sail", 2050, wind=13).table_days is None


def test_a_short_trip_runs_the_days_speeds_in_order():
    # She rows first, at 7 knots, whatever she would average over the day.
    assert one_leg("galley", "21 nm").hours.likely == 3
    assert one_leg("sail", "16 nm", anchor=True, wind=8).hours.likely == 5
    assert explain("trip", distance="16 nm", wind=8)["answer"].startswith("About 5 hours under way")
    assert one_leg("sail", 200).hours is None


def test_a_boat_drifts_downstream_unless_the_house_moors():
    raft = {"crew_share": 0, "current": 2, "bonus": 1}
    assert one_leg("river", 48, **raft).mean_days == 2
    assert not one_leg("river", 48, house={"voyage.drift.reading": "moors"}, **raft).arrives


@pytest.mark.parametrize(
    ("leg", "cause"),
    [
        ({"kind": "sail", "wind": 0}, "becalmed"),
        ({"kind": "sail", "wind": 80, "rating": 1, "storms": "ignored"}, "hove to"),
        ({"kind": "sail", "wind": 80, "pool": 2}, "storms keep beating"),
        (
            {"kind": "sail", "waters": "river", "pool": 1, "hazards": 3, "fast-water": 3},
            "difficulty 7",
        ),
        ({"kind": "galley", "multiplier": 0}, "multiplier"),
        ({"kind": "sail", "current": 25, "direction": "upstream"}, "current"),
        ({"kind": "river", "current": 5, "direction": "upstream"}, "current"),
        ({"kind": "river", "crew-share": 0}, "nobody is rowing"),
        ({"kind": "river", "daylight": 0}, "no daylight"),
        ({"kind": "river", "pool": 1, "hazards": 3, "fast-water": 3}, "difficulty 7"),
        (
            {"kind": "river", "current": 16, "crew-share": 0, "pool": 1, "hazards": 3},
            "difficulty 7",
        ),
        ({"kind": "pace", "miles-per-day": 0}, "pace"),
    ],
)
def test_never_arriving_names_the_leg_the_cause_and_a_remedy(leg, cause):
    answer = explain(
        "voyage", legs=[{"kind": "stay", "days": 1}, {**leg, "name": "Hm", "distance": 9}]
    )
    assert answer["arrives"] is False
    assert "Leg 2 (Hm)" in answer["answer"]
    assert cause in answer["cause"]
    assert answer["remedy"] in answer["answer"]


def test_a_crawling_leg_says_why():
    leg = {"kind": "river", "distance": 20, "current": 3, "direction": "upstream"}
    assert "current of 3 mph" in explain("voyage", legs=[leg])["notes"][0]["text"]


def test_odds_stop_at_the_limit():
    never = explain("voyage", legs=[{"kind": "pace", "distance": 50_000, "miles-per-day": 1}])
    assert (never["arrives"], never["beyond_limit_chance"]) == (True, 1)
    assert never["mean_days"] is never["median_days"] is None
    maybe = voyage(
        legs=[{"kind": "stay", "days": 4226}, {"kind": "sail", "distance": 2050, "wind": 8}]
    )
    in_time = one_leg("sail", 2050, wind=8).arrived_by_day[23]
    assert maybe.beyond_limit_chance == pytest.approx(1 - in_time)
    assert (maybe.median_days, maybe.mean_days) == (4249.3, None)


def test_legs_that_surely_start_past_the_limit_are_not_computed(monkeypatch):
    computed = []
    compute = leg_odds.compute_leg
    monkeypatch.setattr(
        leg_odds, "compute_leg", lambda leg, *rest: computed.append(leg) or compute(leg, *rest)
    )
    leg = {"kind": "sail", "wind": 8, "multiplier": 0.2}
    result = voyage(legs=[leg | {"distance": 45_000 + each} for each in range(50)])
    assert [each.length for each in computed] == [45_000, 45_001]
    assert (result.arrives, result.beyond_limit_chance) == (True, 1)


ROWED = {"kind": "galley", "ship": "bireme", "crew": "tireless", "climate": "stormy"}
ROWED |= {"anchor": True, "pool": 18, "current": 0.13, "distance": 3367.7}
ROWED_FOR_YEARS = ROWED | {"multiplier": 0.01, "current": 0}
ALWAYS_HOLDS = {"voyage.weather.holds": 10}


@pytest.mark.parametrize(
    ("calculator", "inputs", "is_rough"),
    [
        ("voyage", {"legs": [ROWED], "house": {"voyage.weather.holds": 8}}, False),
        ("voyage", {"legs": [ROWED], "house": ALWAYS_HOLDS}, True),
        ("voyage", {"legs": [ROWED_FOR_YEARS]}, True),
        ("voyage", {"legs": [ROWED], "rival": {"legs": [ROWED_FOR_YEARS]}}, True),
        ("voyage", {"legs": [{"kind": "pace", "distance": 9000, "miles-per-day": 7}]}, False),
        ("trip", {"days": 30}, False),
        ("trip", {"days": 30, "house": ALWAYS_HOLDS}, True),
        ("trip", {"days": 30, "wind": 8, "house": ALWAYS_HOLDS}, False),
        ("trip", {"days": 9, "from": "Chiaroscuro", "house": ALWAYS_HOLDS}, True),
    ],
)
def test_an_answer_says_when_its_odds_are_rough(calculator, inputs, is_rough):
    answer = explain(calculator, **inputs)
    assert answer.get("rough", False) == is_rough
    assert any("odds are rough" in note["text"] for note in answer["notes"]) == is_rough


def test_an_edit_computes_only_the_leg_that_changed(monkeypatch):
    legs = [{"kind": "sail", "distance": 777}, {"kind": "river", "distance": 77}]
    voyage(legs=legs)
    computed = []
    compute = leg_odds.compute_leg
    monkeypatch.setattr(
        leg_odds, "compute_leg", lambda leg, *rest: computed.append(leg) or compute(leg, *rest)
    )
    voyage(legs=[{**legs[0], "name": "Renamed"}, {**legs[1], "distance": 78}])
    assert [leg.length for leg in computed] == [78]


def test_a_wind_that_can_stay_calm_still_finishes(book):
    leg = read_leg({"kind": "sail", "distance": 900, "climate": "mild", "pool": 30}, book)
    assert len(list(leg_odds.compute_leg(leg, None, "alone", book))) < 100
    assert finish(leg_odds.compute_leg(leg, None, "alone", book)).tenths.total == pytest.approx(1)


def test_results_cannot_be_changed():
    def mutable_parts(value):
        if isinstance(value, list | dict | set):
            yield value
        elif isinstance(value, tuple):
            yield from (part for each in value for part in mutable_parts(each))

    legs = [{"kind": "sail", "distance": 300}, {"kind": "river", "distance": 30}]
    results = voyage(legs=legs, rival={}), log(legs=legs), chase(lead=3), sail(), river()
    assert not list(mutable_parts(results))
    with pytest.raises((TypeError, ValueError), match="wnd"):
        results[0].legs[0].leg.way._replace(wnd=3)


@pytest.mark.parametrize(
    ("depart", "stay", "date"),
    [
        ("7 Ascending Water 768", 0, "7 Ascending Water 768"),
        ("7 Ascending Water 768", 12.3, "19 Ascending Water 768"),
        ("28 Descending Fire 768", 2, "1 Calibration 768"),
        ("5 Calibration 768", 1.1, "1 Ascending Air 769"),
        ("5th of Calibration", 2, "1 Ascending Air"),
    ],
)
def test_dates_run_through_calibration_and_the_new_year(depart, stay, date):
    assert voyage(depart=depart, legs=[{"kind": "stay", "days": stay}]).median_date == date


@pytest.mark.parametrize(
    ("deadline", "day", "chance"),
    [
        (3, 3, 1),
        ("day 2", 2, 0),
        ("1 Ascending Air", 3, 1),
        ("3 Calibration", 425, 1),
        ("3 weeks", 21, 1),
        ("1,000", 1000, 1),
    ],
)
def test_arriving_on_the_deadline_day_makes_it(deadline, day, chance):
    result = voyage(
        depart="4 Calibration 768", deadline=deadline, legs=[{"kind": "stay", "days": 3}]
    )
    assert (result.deadline_day, result.deadline_chance) == (day, chance)


@pytest.mark.parametrize(
    ("depart", "deadline", "cause"),
    [
        (None, "1 Calibration", "needs a departure"),
        ("2 Calibration 768", "1 Calibration 768", "before the departure"),
        ("2 Calibration", "1 Calibration 768", "a year too"),
        ("6 Calibration", None, "days 1 to 5"),
    ],
)
def test_an_impossible_date_is_refused(depart, deadline, cause):
    with pytest.raises(InputError, match=cause):
        voyage(depart=depart, deadline=deadline, legs=[{"kind": "stay", "days": 3}])
