"""Each risk is told once, as a chance if it is rare and as a number if there are many."""

import re

import pytest

from tests.browser.evening import table
from tests.browser.tab import Tab
from travelrules import log, voyage
from travelrules.calculators.voyage.risks import gale_cost, risk_words

SEA = {"kind": "sail", "distance": 2050}
RIVER = {"kind": "river", "distance": 300, "current": 1.3}
RAPIDS = RIVER | {"distance": 10, "hazards": 3, "twisty": True, "night": "dark", "daylight": 0}
STEADY_GALE = {"kind": "sail", "distance": 100, "wind": "force 8"}


def said(*legs):
    result = voyage(legs=list(legs))
    mishaps = risk_words(result).removeprefix("Mishaps to narrate on the way: ")
    return " ".join(filter(None, [gale_cost(result), mishaps]))


@pytest.mark.parametrize(
    ("legs", "words"),
    [
        (
            [SEA],
            "a botched roll at sea (even odds), a gale (1 in 10) and losing about 7 days to storm "
            "repairs (1 in 13).",
        ),
        ([SEA | {"pool": 14, "bonus": 1}], "a gale (1 in 14)."),
        (
            [SEA | {"pool": 2, "climate": "stormy", "distance": 6000}, RIVER | {"pool": 2}],
            "The time includes about 40 days of storm repairs. about 7 botched rolls at sea, about "
            "4 days of gale and a collision on the river (likely).",
        ),
        ([SEA | {"storms": "ignored"}], "a botched roll at sea (even odds) and a gale (1 in 10)."),
        (
            [SEA | {"distance": 150}],
            "a botched roll at sea (1 in 15), a gale (1 in 60) and losing about 7 days to storm "
            "repairs (1 in 90).",
        ),
        (
            [SEA | {"wind": 8}, RIVER | {"distance": 470}],
            "a botched roll at sea (even odds) and a collision on the river (even odds).",
        ),
        ([RIVER | {"pool": 9}], "a collision on the river (1 in 11)."),
        ([RAPIDS], "about 9 groundings and a collision on the river (1 in 4)."),
        (
            [STEADY_GALE],
            "The time includes about 7 days of storm repairs. about 3 days of gale and a botched "
            "roll at sea (1 in 12).",
        ),
        ([STEADY_GALE | {"storms": "ignored", "bonus": 1}], "a gale (expect it)."),
        ([SEA | {"wind": 8, "bonus": 1}], ""),
    ],
)
def test_the_words_for_each_risk(legs, words):
    assert said(*legs) == words


@pytest.mark.parametrize(
    "legs",
    [
        [SEA | {"distance": 500, "climate": "stormy", "pool": 4}, RIVER | {"distance": 100}],
        [SEA | {"distance": 1000}],
        [STEADY_GALE],
        [RAPIDS],
    ],
)
def test_the_chances_agree_with_many_logs(legs):
    logs = [log(legs=legs, seed=seed) for seed in range(500)]
    met = [{flag for row in each.days for flag in row.events.flags} for each in logs]
    for flag, chance in voyage(legs=legs).chances.items():
        assert sum(flag in each for each in met) / len(met) == pytest.approx(chance, abs=0.06), flag


def test_every_page_tells_them_alike(book, command):
    result = voyage(legs=[SEA])
    pages = [
        Tab(book, "trip", "distance=2050").text(),
        table(book, legs=[SEA]).text(),
        " ".join(command("voyage", file={"legs": [SEA]})[1].split()),
    ]
    for text in pages:
        assert risk_words(result) in text
        assert len(re.findall("days to storm repairs", text)) == 1
        assert "on average" not in text


def test_in_play_they_are_of_the_days_ahead(book):
    tab = table(book, legs=[SEA])
    tab.press("9 successes")
    assert "Mishaps to narrate in the days ahead: " in tab.text()
