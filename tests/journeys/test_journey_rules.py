"""One test for each journey rule that the cases leave open."""

from fractions import Fraction as F

import pytest

import travelrules
from travelrules import InputError, explain, log, trip, voyage

NM = F("1.15")


def day(leg, vessel=None, house=None, **decided):
    legs = [{"kind": "sail", "distance": 5000, **leg}]
    return log(legs=legs, vessel=vessel, house=house, overrides=[{"day": 1, **decided}]).days[0]


def notes(calculator, **inputs):
    return " ".join(note["text"] for note in explain(calculator, **inputs)["notes"])


@pytest.mark.parametrize(
    ("leg", "knots"),
    [
        ({}, F("3.6")),
        ({"rating": 5}, F("5.4")),
        ({"difficulty": 5}, F("2.4")),
        ({"model": 1}, F("5.4")),
        ({"kind": "galley", "crew": "tireless"}, 10),
    ],
)
def test_in_a_foul_wind_she_beats(leg, knots):
    assert day(leg, wind=12, foul=True, successes=4).miles == knots * 24 * NM


def test_a_foul_near_gale_leaves_her_hove_to_but_a_current_still_carries_her():
    assert day({"model": 1}, wind="force 7", foul=True, successes=9).miles == 0
    assert day({"current": 2}, wind="force 7", foul=True, successes=9).miles == 48


def test_the_storm_roll_counts_the_bonus_and_not_the_rating():
    assert "damaged" in day({"rating": 5}, wind="gale", successes=3).events.flags
    assert day({"bonus": 1}, wind="gale", successes=3).events.flags == ("gale",)
    assert day({"storms": "ignored"}, wind="gale", successes=0).miles > 0


def test_a_storm_with_a_botch_is_her_worst_day():
    assert day({"current": 2}, wind="storm", botch=True).miles == 0


def test_dera_passes_both_of_her_storms():
    assert day({"model": 1}, wind=40, successes=6).events.flags == ("gale",)
    assert day({"rating": 5}, wind=80, successes=9).events.flags == ("gale",)


def test_a_hurricane_is_no_longer_the_quickest_way():
    usual, stormy, hurricane = (
        trip(distance=2780, **weather).days.likely
        for weather in ({}, {"climate": "stormy"}, {"wind": 80})
    )
    assert usual < stormy
    assert hurricane is None


def test_the_published_daily_runs():
    def nm_a_day(**inputs):
        return 30_000 / trip(distance="30,000 nm", **inputs).mean_days

    great = {"pool": 14, "bonus": 1}
    runs = [
        nm_a_day(),
        nm_a_day(climate="stormy"),
        nm_a_day(**great),
        nm_a_day(climate="stormy", **great),
    ]
    assert runs == pytest.approx([96, 87, 138, 152], abs=1.2)


def test_a_ship_on_a_river_anchors_and_pays_the_pilots_penalty():
    river = {"waters": "river", "current": 2, "hazards": 2}
    assert day(river, wind=8, successes=5).miles == (4 * NM + 2) * 12
    assert day(river, wind=8, successes=1).miles == (F("2.4") * NM + 2) * 12 * F("0.6")
    assert day(river | {"hazards": 3, "twisty": True}, wind=8, botch=True).events.flags == (
        "collision",
        "aground",
    )


def test_a_leg_takes_the_vessel_unless_it_gives_its_own_even_the_usual_value():
    vessel = {"pool": 12, "extra": True, "rating": 5, "ship": "bireme"}
    own = {"pool": 6, "extra": False, "rating": 3}
    leg = {"kind": "sail", "distance": 500}
    assert voyage(vessel=vessel, legs=[leg | own]).days == voyage(legs=[leg]).days
    galley = leg | {"kind": "galley"}
    assert voyage(vessel=vessel, legs=[galley]).days == voyage(legs=[galley | vessel]).days


def test_the_table_refuses_a_multiplier_that_comes_from_the_vessel():
    with pytest.raises(InputError, match=r"legs\.1\.multiplier: .*dice method"):
        voyage(vessel={"multiplier": 2}, legs=[{"kind": "sail", "distance": 9, "method": "table"}])


def test_the_front_page_gives_one_answer_in_whole_days():
    answer = explain("trip", distance=2050)
    assert answer["answer"] == "About 19 days. Usually 14 to 25."
    assert answer["likely_days"] == 18.6
    assert answer["table_days"] == 17.9


def test_spare_days_are_counted_from_the_unlucky_time():
    legs = [{"kind": "sail", "distance": 2050, "wind": 8}]
    assert [voyage(legs=legs, deadline=day).spare_days for day in (30, 25, 20)] == [5, 0, -5]


def test_a_tie_with_a_rival_is_not_first():
    legs = [{"kind": "stay", "days": 3}]
    starts = [0, -0.05, -0.1, 0.05]
    chances = [voyage(legs=legs, rival={"head-start": each}).first_chance for each in starts]
    assert chances == [0, 1, 1, 0]


def test_a_rival_on_our_legs_does_not_take_our_ship():
    legs = [{"kind": "sail", "distance": 900, "pool": 20, "rating": 5}]
    usual = voyage(legs=[{"kind": "sail", "distance": 900}])
    assert voyage(legs=legs, rival={}).race.days == usual.days


def test_the_changes_that_help_most_have_the_gains_they_claim():
    plan = {
        "deadline": 40,
        "legs": [{"kind": "river", "distance": 400, "current": 1.3, "direction": "upstream"}],
    }
    advice = explain("voyage", advice=True, **plan)["advice"]
    assert advice[0]["change"] == "crew"
    assert len(advice) <= 3
    better = voyage(deadline=40, legs=[plan["legs"][0] | {"crews": 2}])
    assert advice[0]["days_sooner"] == pytest.approx(voyage(**plan).mean_days - better.mean_days)
    assert advice[0]["deadline_chance"] == better.deadline_chance


def test_two_ports_typed_as_a_distance_are_a_route():
    assert explain("trip", distance="Chiaroscuro to Nexus") == explain(
        "trip", from_="chiaroscuro", to="NEXUS"
    )


@pytest.mark.parametrize(
    "inputs", [{}, {"from_": "Nexus"}, {"to": "Nexus"}, {"distance": 5, "days": 5}]
)
def test_a_trip_asks_one_whole_question(inputs):
    with pytest.raises(InputError, match=r"^(from|to|distance|days): "):
        trip(**inputs)


def test_a_distance_is_answered_in_its_own_unit():
    answer = explain(
        "voyage", legs=[{"kind": "pace", "distance": "300 km", "miles-per-day": "30 km"}]
    )
    assert "300 km (186 miles)" in answer["working"][0]["text"]
    assert "averages 30 km" in answer["working"][0]["text"]


@pytest.mark.parametrize(
    ("calculator", "inputs", "label"),
    [
        ("river", {"direction": "upstream"}, "Heading"),
        ("river", {"speed": 2, "strength": 9}, "Rowers' strength"),
        ("sail", {"successes": 3, "pool": 9}, "Wits + Sail"),
        ("trip", {"distance": 9, "wind": 8, "climate": "mild"}, "Steady wind"),
        ("trip", {"distance": 9, "hull": "river", "rating": 5}, "Speed rating"),
        ("trip", {"distance": 9, "hazards": 2}, "Hazards"),
        ("trip", {"from_": "Nexus", "to": "Lookshy", "current": 9}, "Current"),
        (
            "voyage",
            {"legs": [{"kind": "sail", "distance": 9, "method": "table", "pool": 9}]},
            "Wits + Sail” (leg 1)",
        ),
        (
            "voyage",
            {"legs": [{"kind": "river", "distance": 9}], "vessel": {"rating": 5}},
            "Speed rating” (vessel)",
        ),
        (
            "log",
            {"legs": [{"kind": "stay", "days": 1}], "overrides": [{"day": 1}]},
            "Day” (set day 1)",
        ),
        (
            "chase",
            {"lead": 1, "model": 1, "quarry": {"difficulty": 3}},
            "Tacking difficulty” (quarry)",
        ),
    ],
)
def test_an_input_with_no_effect_says_so(calculator, inputs, label):
    said = notes(calculator, **inputs)
    assert f"“{label}" in said
    assert said.count("has no effect, as") == 1


def test_inputs_that_are_left_alone_say_nothing():
    assert not notes("trip", from_="Chiaroscuro", to="Nexus", rating=3, pool=6, hazards=1)


def test_two_ports_as_a_legs_distance_give_its_water_too():
    for kind, hull in [("sail", "sail"), ("river", "river")]:
        leg = {"kind": kind, "distance": "Nexus to Great Forks"}
        by_route = travelrules.trip(from_="Nexus", to="Great Forks", hull=hull)
        assert travelrules.voyage(legs=[leg]).days == by_route.days


@pytest.mark.parametrize(
    ("kind", "ports", "cause"),
    [
        ("sail", "Chiaroscuro to Nexus", "several legs: “Chiaroscuro to Lookshy”"),
        ("river", "Chiaroscuro to Arjuf", "by sea, where this leg cannot go"),
    ],
)
def test_two_ports_that_are_not_one_leg_apart_are_refused(kind, ports, cause):
    with pytest.raises(travelrules.InputError, match=cause):
        travelrules.voyage(legs=[{"kind": kind, "distance": ports}])


@pytest.mark.parametrize(
    ("ours", "her_vessel", "hers"),
    [
        ("sail", {"ship": "bireme"}, "galley"),
        ("galley", {"rating": 3}, "sail"),
        ("galley", {"pool": 9}, "galley"),
    ],
)
def test_a_rival_on_our_legs_has_the_oars_of_her_own_vessel(ours, her_vessel, hers):
    leg = {"distance": 500, "wind": 2}
    race = travelrules.voyage(legs=[leg | {"kind": ours}], rival={"vessel": her_vessel}).race
    assert race.days == travelrules.voyage(legs=[leg | {"kind": hers}], vessel=her_vessel).days


def test_a_rival_whose_start_brings_her_back_inside_the_limit_is_refused():
    slow = {"kind": "pace", "distance": 4500, "miles-per-day": 1}
    with pytest.raises(travelrules.InputError, match="the limit is 4,250 days"):
        travelrules.voyage(
            legs=[{"kind": "stay", "days": 1000}], rival={"head-start": 4000, "legs": [slow]}
        )


def test_a_pace_that_ends_within_a_day_is_told_in_hours():
    answer = travelrules.explain("trip", hull="pace", distance=330, speed=100, hours=10)
    assert answer["median_hours"] == 3.3


def test_advice_finds_what_would_make_a_stalled_voyage_arrive():
    legs = [{"kind": "river", "distance": 100, "daylight": 0}]
    [best] = travelrules.explain("voyage", legs=legs, advice=True)["advice"]
    assert (best["change"], best["days_sooner"]) == ("night", None)


def test_the_ports_in_reach_follow_their_routes_currents():
    boat = {"from_": "Nexus", "days": 30, "hull": "river"}
    against = travelrules.trip(**boat, current=4, direction="upstream")
    assert against.reach == travelrules.trip(**boat).reach
    assert "Lookshy" in [each.place.name for each in against.reach]


def test_a_note_planned_for_a_day_that_a_storm_takes_is_in_the_log():
    overrides = [{"day": 1, "wind": 40, "successes": 3}, {"day": 2, "note": "The hermit"}]
    log = travelrules.log(legs=[{"kind": "sail", "distance": 500}], overrides=overrides)
    assert (log.days[1].events.flags, log.days[1].events.note) == (("lost",), "The hermit")
