"""Playing a voyage from Python and the command line."""

import json
from collections import Counter

import pytest

from travelrules import InputError, explain, log, play, voyage
from travelrules.formats.documents import LARGEST_FILE

PLAN = {
    "depart": "7 Ascending Water 768",
    "legs": [
        {"kind": "sail", "distance": "1500 km", "climate": "stormy", "pool": 4},
        {"kind": "stay", "days": 1.25},
        {"kind": "stay", "days": 0},
        {"kind": "river", "distance": 52, "strength": 5, "current": 1, "night": "dark", "pool": 3},
        {
            "kind": "galley",
            "distance": 90,
            "waters": "river",
            "current": 1.3,
            "direction": "upstream",
        },
        {"kind": "pace", "distance": 100, "miles-per-day": "100/3"},
    ],
    "overrides": [{"day": 2, "wind": "gale", "foul": True}],
}
SEA = {"legs": [{"kind": "sail", "distance": 5000}]}


def rows(**inputs):
    return [
        {k: pytest.approx(v, abs=1e-3) if "miles" in k else v for k, v in row.items()}
        for row in explain("log", **inputs)["days"]
    ]


@pytest.mark.parametrize("seed", range(8))
def test_playing_to_the_end_untouched_gives_the_log(seed):
    played = play(days=4250, seed=seed, **PLAN)
    assert explain("log", **played)["days"] == rows(seed=seed, **PLAN)
    assert voyage(**played).days.unlucky == log(seed=seed, **PLAN).total_days
    assert play(**played) == played


def test_a_day_at_a_time_through_files_is_the_same_as_all_at_once(command):
    text = json.dumps(PLAN)
    while "The voyage is over" not in text:
        status, text, _ = command("play", file=text)
        assert status == 0
    at_once = json.loads(command("play", "--days", "1,000", "--json", file=PLAN)[1])
    assert json.loads(command("play", "--json", file=text)[1]) == at_once


def test_the_command_takes_the_tables_dice_and_never_writes_to_its_file(command, tmp_path):
    flags = ["--wind", "12", "--foul", "--successes", "1 7 5 9 10", "--note", "Gulls: #1", "--json"]
    [entry] = json.loads(command("play", *flags, file=SEA)[1])["played"]
    assert (
        entry.items()
        >= {
            "leg": 1,
            "miles": 99.36,
            "wind": 12,
            "foul": True,
            "successes": 4,
            "note": "Gulls: #1",
        }.items()
    )
    assert json.loads((tmp_path / "input.yaml").read_text()) == SEA


def test_miles_that_are_set_need_no_dice_and_may_end_the_leg():
    played = play(miles=400, wind="hurricane", legs=[{"kind": "sail", "distance": 100}])
    [entry] = played["played"]
    assert (entry["miles"], entry["days"], "successes" in entry) == (100, 0.3, False)


def test_a_flag_that_the_day_cannot_use_is_refused():
    with pytest.raises(
        InputError, match=r"successes: Day 1 is on Leg 1 \(Stay\), which has no use"
    ):
        play(successes=3, legs=[{"kind": "stay", "days": 2}])


def test_the_days_that_a_storm_costs_are_recorded_with_it():
    played = play(wind="gale", successes=2, **SEA)
    assert [(each["miles"], each.get("days", 1)) for each in played["played"]] == [(0, 1), (0, 6)]
    assert voyage(**played).mean_days == pytest.approx(7 + voyage(**SEA).mean_days)


def test_no_change_to_the_plan_seed_or_rules_changes_a_played_day():
    played = play(days=9, **SEA)
    changed = played | {
        "seed": 9,
        "vessel": {"multiplier": 2, "pool": 20},
        "house": {"sea.storm.from_force": 0},
    }
    count = len(played["played"])
    assert [row.events for row in log(**changed).days[:count]] == [
        row.events for row in log(**played).days[:count]
    ]


def test_an_entry_of_several_days_has_a_row_for_each():
    days = log(played=[{"leg": 1, "miles": 250, "days": 2.5, "note": "Fog"}], **SEA).days
    assert [(row.day, row.miles, row.miles_left, row.events.note) for row in days[:3]] == [
        (1, 100, 4900, "Fog"),
        (2, 100, 4800, None),
        (3, 50, 4750, None),
    ]
    assert days[3].day == 3


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ("- {leg: 3, miles: 5}", "line 3, played.1.leg: The voyage has only 2 legs"),
        (
            "- {leg: 2, miles: 5}\n- {leg: 1, miles: 5}",
            "line 4, played.2.leg: An earlier day was already on leg 2",
        ),
        ("- {leg: 1}", "line 3, played.1.miles: Enter the miles"),
        ("- {leg: 1, miles: -5}", "line 3, played.1.miles: This must be from 0"),
        ("- {leg: 1, miles: 5, days: 0.25}", "line 3, played.1.days: Time is counted in tenths"),
        ("- {leg: 1, miles: 5, nose: x}", "The nearest is “note”"),
        (f"- {{leg: 1, miles: 5, note: {'x' * 501}}}", "limit is 500 characters"),
        ("- {leg: 1, miles: 5}\n" * 4251, "limit is 4,250"),
        ("- {leg: 1, miles: 0, days: 4000}\n" * 3, "line 5, played.3.days: This runs far past"),
    ],
    ids=range(9),
)
def test_a_bad_entry_is_refused_with_its_line(entries, message, command):
    legs = "legs: [{kind: sail, distance: 50}, {kind: sail, distance: 50}]"
    status, out, err = command("play", file=f"{legs}\nplayed:\n{entries}")
    assert (status, out) == (2, "")
    assert message in err


def test_in_a_record_a_point_is_a_decimal_point():
    assert float(log(played=[{"leg": 1, "miles": "140.125"}], **SEA).days[0].miles) == 140.125


def test_every_mishap_brings_an_event_and_only_those_come_again(book):
    legs = [{"kind": "sail", "distance": 50_000, "pool": 3, "climate": "stormy"}]
    days = [row.events for row in log(legs=legs).days if "lost" not in row.events.flags]
    prompts = book.data["prompts"]()
    assert all(each.event in prompts["wrecked"] for each in days if "damaged" in each.flags)
    assert all(each.event in prompts["botch"] for each in days if each.flags == ("botch",))
    met = Counter(each.event for each in days)
    for occasion, comes_again in [("sea", False), ("storm", False), ("botch", True)]:
        assert (max(met[key] for key in prompts[occasion]) > 1) == comes_again
    botches = [each.event for each in days if each.event in prompts["botch"]]
    assert len(set(botches[:8])) == 8


def test_a_house_rule_changes_how_often_events_come_and_no_figure():
    usual, every_day = (log(house={"events.chance.share": share}, **SEA) for share in (20, 100))
    assert all(row.events.event for row in every_day.days[:12] if "lost" not in row.events.flags)
    assert [row.miles for row in usual.days] == [row.miles for row in every_day.days]


def test_the_list_of_days_has_played_days_only_and_no_dice(command):
    played = play(note="We saw @everyone", seed=4242, **PLAN)
    played = play(days=3, **played)
    recap = command("log", "--format=days", file=played)[1]
    last = log(**played).days[sum(bool(row.entry_number) for row in log(**played).days) - 1].day
    assert "- Day 1 · 7 Ascending Water 768" in recap and "We saw @\u200beveryone" in recap
    assert f"Day {last} " in recap and f"Day {last + 1} " not in recap
    assert not any(word in recap for word in ("4242", "seed", "success", "botch", "Arrives"))
    assert "Day 1 " not in command("log", "--format=days", "--first-day=2", file=played)[1]


@pytest.mark.parametrize("switch", [["--foul"], ["--foul", "yes"]])
def test_a_switch_may_come_before_the_file(switch, command):
    status, out, _ = command("play", *switch, file={"legs": [{"kind": "sail", "distance": 900}]})
    assert (status, "foul: yes" in out) == (0, True)


def test_a_wrong_flag_is_not_blamed_on_the_file(command):
    plan = {"legs": [{"kind": "sail", "distance": 900}]}
    status, _, error = command("log", "--first-day", 5, "--last-day", 2, file=plan)
    assert (status, "input.yaml" in error) == (2, False)


def test_the_longest_play_prints_a_file_that_can_be_read_again(command):
    leg = {"kind": "river", "distance": 50_000, "pool": 60, "current": 0.1, "direction": "upstream"}
    _, out, _ = command("play", "--days", 4250, file={"legs": [leg]})
    assert 500_000 < len(out.encode()) < LARGEST_FILE
