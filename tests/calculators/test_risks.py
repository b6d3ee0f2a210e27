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
    return " ".join(filter(None, [gale_cost(result), risk_words(result)]))


@pytest.mark.parametrize(
    ("legs", "words"),
    [
        (
            [SEA],
            "One chance in 13 of losing about 7 days to a gale. There is an even chance of a botch "
            "at sea.",
        ),
        (
            [SEA, RIVER | {"distance": 1500}],
            "One chance in 13 of losing about 7 days to a gale. Expect about 2 collisions on the "
            "river. There is an even chance of a botch at sea.",
        ),
        ([SEA | {"pool": 14, "bonus": 1}], "There is one chance in 14 of a gale."),
        (
            [SEA | {"pool": 9, "climate": "stormy", "distance": 600}],
            "One chance in 6 of losing about 7 days to a gale. There is one chance in 25 of a "
            "botch at sea.",
        ),
        (
            [SEA | {"pool": 2, "climate": "stormy", "distance": 6000}, RIVER | {"pool": 2}],
            "The likely time includes about 40 days of storm repairs. Expect about 7 botches at"
            " sea and about 4 days of gale. You will probably have a collision on the river.",
        ),
        (
            [SEA | {"storms": "ignored"}],
            "There is an even chance of a botch at sea and one chance in 10 of a gale.",
        ),
        (
            [SEA | {"distance": 150}],
            "There is one chance in 15 of a botch at sea and one chance in 60 of a gale. A gale "
            "that gets the better of you costs about 7 days.",
        ),
        (
            [SEA | {"wind": 8}, RIVER | {"distance": 470}],
            "There is an even chance each of a botch at sea and a collision on the river.",
        ),
        ([RIVER | {"pool": 9}], "There is one chance in 11 of a collision on the river."),
        (
            [RAPIDS],
            "Expect about 9 groundings. There is one chance in 4 of a collision on the river.",
        ),
        (
            [STEADY_GALE],
            "The likely time includes about 7 days of storm repairs. Expect about 3 days of "
            "gale. There is one chance in 12 of a botch at sea.",
        ),
        ([STEADY_GALE | {"storms": "ignored", "bonus": 1}], "Expect a gale."),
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
        assert len(re.findall("days to a gale", text)) == 1
        assert "on average" not in text


def test_in_play_they_are_of_the_days_ahead(book):
    tab = table(book, legs=[SEA])
    tab.press("9 successes")
    assert "In the days ahead, there is" in tab.text()
