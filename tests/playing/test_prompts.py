"""The event prompts keep the shape that play and the Events page rely on."""

import re
from collections import Counter

import pytest

from travelrules.formats.files import standard_rules
from travelrules.reference.prompts import VESSELS, WATERS
from travelrules.world.chart import chart

FEWEST_UNTIED = {
    "sea": 20,
    "river": 15,
    "port": 10,
    "calm": 8,
    "storm": 8,
    "wrecked": 6,
    "botch": 8,
    "collision": 6,
    "grounding": 6,
    "road": 9,
    "air": 6,
    "seamanship": 12,
    "threads": 18,
}
ATTRIBUTES = (
    "Strength|Dexterity|Stamina|Charisma|Manipulation|Appearance|Perception|Intelligence|Wits"
)
ABILITIES = (
    "Archery|Brawl|Martial Arts|Melee|Thrown|Endurance|Performance|Presence|Resistance|Survival|"
    "Craft|Investigation|Lore|Medicine|Occult|Athletics|Awareness|Dodge|Larceny|Stealth|"
    "Bureaucracy|Linguistics|Ride|Sail|Socialize"
)
DAYS_IN_WORDS = {
    "a few hours": "0.2",
    "half a day": "0.5",
    "a day": "1",
    "two days": "2",
    "three days": "3",
}
BOOK = standard_rules()
TIES = {
    "regions": chart(BOOK).regions,
    "seasons": [*BOOK.text("voyage.calendar.seasons").split(", "), "Calibration"],
    "vessels": [*VESSELS, *BOOK.rows("voyage.paces")],
    "waters": WATERS,
    "terrains": BOOK.rows("ports.terrain"),
}
OCCASIONS = BOOK.data["prompts"]()
PROMPTS = [
    (occasion, key, prompt)
    for occasion, prompts in OCCASIONS.items()
    for key, prompt in prompts.items()
]


@pytest.mark.parametrize("occasion", FEWEST_UNTIED | OCCASIONS)
def test_each_occasion_has_enough_prompts_for_anywhere_and_fits_a_d100(occasion):
    untied = [each for each in OCCASIONS[occasion].values() if not each.keys() & TIES.keys()]
    assert FEWEST_UNTIED[occasion] <= len(untied) <= len(OCCASIONS[occasion]) <= 100


@pytest.mark.parametrize("tie", TIES)
def test_ties_name_what_exists_and_all_of_it(tie):
    assert {name for _, _, prompt in PROMPTS for name in prompt.get(tie, ())} == set(TIES[tie])


@pytest.mark.parametrize("region", TIES["regions"])
def test_each_region_has_its_own_at_sea_and_in_flight(region):
    own = Counter(file for file, _, each in PROMPTS if each.get("regions") == [region])
    assert own["sea"] >= 5 and own["air"] and own["port"]


def choice_for(occasion, tie, fact):
    """The prompts that can come wherever that one fact holds."""
    return [
        key
        for key, each in OCCASIONS[occasion].items()
        if each.keys() & TIES.keys() <= {tie} and fact in each.get(tie, [fact])
    ]


@pytest.mark.parametrize("terrain", TIES["terrains"])
def test_each_terrain_has_enough_for_a_long_ride(terrain):
    assert len(choice_for("road", "terrains", terrain)) >= (25 if terrain == "desert" else 15)


def test_open_water_has_enough_for_a_long_crossing():
    assert len(choice_for("sea", "waters", "open")) >= 30


def test_there_are_six_threads_of_three_or_four_prompts():
    steps = OCCASIONS["threads"]

    def reached(key):
        sequels = [each["then"] for each in steps[key]["endings"] if "then" in each]
        assert all("after" in steps[each] for each in sequels)
        return {key}.union(*map(reached, sequels))

    threads = [reached(key) for key, each in steps.items() if "after" not in each]
    assert len(threads) == 6 and {len(each) for each in threads} <= {3, 4}
    assert set().union(*threads) == set(steps)


def test_no_two_prompts_share_a_key_or_a_title():
    assert len({key for _, key, _ in PROMPTS}) == len(PROMPTS)
    assert len({prompt["title"] for _, _, prompt in PROMPTS}) == len(PROMPTS)


def test_a_prompt_is_short_enough_to_run_at_once():
    for _, key, prompt in PROMPTS:
        assert re.fullmatch(r"[a-z-]{3,24}", key)
        assert set(prompt) <= {"title", "text", "roll", "endings", "where", "after", *TIES}, key
        assert [len(each["say"]) <= 30 for each in prompt["endings"]] == [True, True], key
        assert all(set(each) <= {"say", "lose", "chase", "then"} for each in prompt["endings"])
        assert len(prompt["title"]) <= 32, key
        assert 1 <= len(re.findall(r"[.?!](?: |$)", prompt["text"])) <= 3, key
        assert len(prompt["text"]) <= 280, key


def test_rolls_use_the_first_editions_traits():
    for roll in (prompt["roll"] for _, _, prompt in PROMPTS if "roll" in prompt):
        assert re.fullmatch(rf"({ATTRIBUTES})\+({ABILITIES}), difficulty [1-5]", roll)


def test_the_text_names_the_time_that_can_be_lost():
    for _, key, prompt in PROMPTS:
        said = re.search("|".join(DAYS_IN_WORDS), prompt["text"].lower())
        costs = [each["lose"] for each in prompt["endings"] if "lose" in each]
        assert costs == ([DAYS_IN_WORDS[said[0]]] if said else []), key


def test_chases_start_only_at_sea():
    for file, key, prompt in PROMPTS:
        if sides := {each["chase"] for each in prompt["endings"] if "chase" in each}:
            assert sides <= {"pursued", "pursuing"}, key
            assert file in ("sea", "calm", "storm", "botch") or prompt["where"] == ["sea"], key
