"""The event prompts keep the shape that play and the Events page rely on."""

import re

import pytest

from travelrules.formats.files import standard_rules

FEWEST = {
    "sea": 32,
    "river": 24,
    "port": 18,
    "calm": 12,
    "storm": 14,
    "wrecked": 8,
    "botch": 12,
    "collision": 8,
    "grounding": 8,
    "road": 8,
    "air": 8,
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
OCCASIONS = standard_rules().data["prompts"]
PROMPTS = [
    (occasion, key, prompt)
    for occasion, prompts in OCCASIONS.items()
    for key, prompt in prompts.items()
]


@pytest.mark.parametrize("occasion", FEWEST | OCCASIONS)
def test_each_occasion_has_enough_prompts_and_fits_a_d100(occasion):
    assert FEWEST[occasion] <= len(OCCASIONS[occasion]) <= 100


def test_no_two_prompts_share_a_key_or_a_title():
    assert len({key for _, key, _ in PROMPTS}) == len(PROMPTS)
    assert len({prompt["title"] for _, _, prompt in PROMPTS}) == len(PROMPTS)


def test_a_prompt_is_short_enough_to_run_at_once():
    for _, key, prompt in PROMPTS:
        assert re.fullmatch(r"[a-z-]{3,24}", key)
        assert set(prompt) <= {"title", "text", "roll", "lose", "chase"}, key
        assert len(prompt["title"]) <= 32, key
        assert 1 <= len(re.findall(r"[.?!](?: |$)", prompt["text"])) <= 3, key
        assert len(prompt["text"]) <= 280, key


def test_rolls_use_the_first_editions_traits():
    for roll in (prompt["roll"] for _, _, prompt in PROMPTS if "roll" in prompt):
        assert re.fullmatch(rf"({ATTRIBUTES})\+({ABILITIES}), difficulty [1-5]", roll)


def test_the_text_names_the_time_that_can_be_lost():
    for _, key, prompt in PROMPTS:
        said = re.search("|".join(DAYS_IN_WORDS), prompt["text"].lower())
        assert prompt.get("lose") == (said and DAYS_IN_WORDS[said[0]]), key


def test_chases_start_only_at_sea():
    chases = {(occasion, prompt["chase"]) for occasion, _, prompt in PROMPTS if "chase" in prompt}
    assert chases == {
        (occasion, side) for occasion in ("sea", "botch") for side in ("pursued", "pursuing")
    }
