import csv
import io
from statistics import fmean

import pytest

from travelrules import InputError, explain, log, voyage

LEGS = [
    {"kind": "sail", "distance": 900, "climate": "stormy", "pool": 4},
    {"kind": "stay", "days": 1.5},
    {"kind": "river", "distance": 100, "current": 2, "night": "anima", "pool": 4},
]


def test_many_logs_agree_with_the_odds():
    odds = voyage(legs=LEGS)
    logs = [log(legs=LEGS, seed=seed) for seed in range(1000)]
    times = [each.total_days for each in logs]
    assert fmean(times) == pytest.approx(odds.mean_days, abs=0.8)
    for day, chance in enumerate(odds.arrived_by_day, 1):
        assert fmean(time <= day for time in times) == pytest.approx(chance, abs=0.05)
    flags = [flag for each in logs for row in each.days for flag in row.events.flags]
    seen = [flags.count(flag) / len(logs) for flag in ("botch", "collision", "aground", "gale")]
    lost, damaged = (flags.count(flag) / len(logs) for flag in ("lost", "damaged"))
    assert [*seen, lost + damaged, damaged] == pytest.approx(list(odds.risks), rel=0.15)


def test_the_rows_add_up():
    rows = log(legs=LEGS, seed=3).days
    assert sum(row.miles for row in rows) == 1000
    assert rows[-1].miles_left == 0
    assert log(legs=LEGS, seed=3).days == rows != log(legs=LEGS, seed=4).days


def test_setting_a_day_leaves_earlier_days_and_later_dice_alone():
    legs = [{"kind": "sail", "distance": 2050, "climate": "mild"}]
    before = log(legs=legs).days
    after = log(legs=legs, overrides=[{"day": 6, "wind": "storm", "successes": 7}]).days
    assert after[:5] == before[:5]
    assert (after[5].events.wind.knots, after[5].events.roll.successes) == (51, 7)
    assert after[5].events.flags == ("gale",)
    assert after[6].events.roll == before[6].events.roll


def test_a_set_wind_may_hold_in_a_climate_but_not_in_a_steady_wind():
    def day_2(climate, seed):
        legs = [{"kind": "sail", "distance": 900, "climate": climate}]
        return (
            log(legs=legs, seed=seed, overrides=[{"day": 1, "wind": 51, "successes": 9}])
            .days[1]
            .events.wind.knots
        )

    assert fmean(day_2("mild", seed) == 51 for seed in range(200)) == pytest.approx(0.5, abs=0.1)
    assert {day_2("steady", seed) for seed in range(10)} == {8}


def test_an_override_applies_to_every_row_that_starts_on_its_day():
    legs = [{"kind": "sail", "distance": 5, "wind": 8}, {"kind": "river", "distance": 50}]
    rows = log(legs=legs, overrides=[{"day": 1, "botch": True}]).days
    assert [(row.day, row.events.flags) for row in rows[:2]] == [
        (1, ("botch",)),
        (1, ("collision",)),
    ]
    assert rows[2].day == 2


def test_an_override_that_names_a_leg_leaves_the_other_alone():
    legs = [{"kind": "sail", "distance": 5, "wind": 8}, {"kind": "river", "distance": 50}]
    rows = log(legs=legs, overrides=[{"day": 1, "leg": 2, "botch": True}]).days
    assert rows[0] == log(legs=legs).days[0]
    assert rows[1].events.flags == ("collision",)


def test_a_missed_storm_roll_has_a_row_for_each_day_lost_and_then_fresh_weather():
    overrides = [{"day": 1, "wind": "gale", "successes": 2}]
    for seed in range(20):
        rows = log(
            legs=[{"kind": "sail", "distance": 900, "climate": "mild"}],
            seed=seed,
            overrides=overrides,
        ).days
        assert [row.events.flags for row in rows[:7]] == [("gale", "damaged"), *[("lost",)] * 6]
        assert [row.day for row in rows[:8]] == list(range(1, 9))
        assert not any(row.miles for row in rows[:7])
        assert rows[7].events.wind.knots < 30


def test_each_leg_closes_with_its_arrival_and_the_last_is_the_headlines(command):
    for seed in range(1, 6):
        file = {"legs": LEGS, "seed": seed, "depart": "1 Ascending Air"}
        answer = explain("log", **file)
        assert [each["leg"] for each in answer["arrivals"]] == [1, 2, 3]
        last = answer["arrivals"][-1]
        assert last["day"] == answer["arrival_day"]
        assert f"You arrive on day {last['day']}, {last['date']}" in answer["answer"]
        text = command("log", "--format=markdown", file=file)[1]
        assert text.endswith(f"- Arrives on day {last['day']}, {last['date']}.\n")


def test_a_becalmed_log_stops_unless_the_storyteller_sends_wind():
    legs = [{"kind": "sail", "distance": 20, "wind": 0}]
    assert log(legs=legs).total_days is None
    assert log(legs=legs, overrides=[{"day": 3, "wind": 30}]).total_days == 2.1


def test_an_override_that_does_nothing_is_pointed_out():
    answer = explain("log", legs=LEGS, overrides=[{"day": 400, "wind": 30}])
    assert "day 400 has no effect" in answer["notes"][-1]["text"]


@pytest.mark.parametrize(
    ("overrides", "cause"),
    [
        ([{"day": 1}, {"day": 1}], "set twice"),
        ([{"day": 1, "botch": True, "successes": 2}], "no successes"),
        ([{"day": 1, "wind": "storm"}], "dice method"),
    ],
)
def test_an_impossible_override_is_refused(overrides, cause):
    with pytest.raises(InputError, match=rf"overrides\.\d.*{cause}"):
        log(legs=[{"kind": "sail", "distance": 500, "method": "table"}], overrides=overrides)


def test_names_stay_text_in_markdown_csv_and_the_terminal(command):
    name = '=1+1,"x" *[a](http://b)* <i>|\n@everyone\x1b[2J'
    file = {"name": name, "legs": [{"kind": "sail", "distance": 5, "wind": 8, "name": name}]}
    [row] = csv.DictReader(io.StringIO(command("log", "--format", "csv", file=file)[1]))
    assert row["leg_name"] == '\'=1+1,"x" *[a](http://b)* <i>| @everyone[2J'
    markdown = command("log", "--format", "markdown", file=file)[1]
    assert r"\*\[a\](http:" in markdown
    assert not any(live in markdown for live in ("<i>", "@everyone", "http://"))
    assert "\x1b" not in command("log", file=file)[1]
