"""Which prompts a day can bring, and how often."""

import pytest

from travelrules import log
from travelrules.playing.events import _surroundings
from travelrules.playing.prompts import Prompt, Scene
from travelrules.reference.prompts import _cell
from travelrules.world.chart import chart
from travelrules.world.geography import THE_CHART


@pytest.mark.parametrize(
    ("place", "miles_north", "found"),
    [
        ("chiaroscuro", 50, ("coast", "")),
        ("chiaroscuro", 300, ("open", "")),
        ("gem", 0, ("coast", "desert")),
        ("nexus", 150, ("coast", "grassland")),
    ],
)
def test_the_chart_gives_a_spot_its_waters_and_terrain(place, miles_north, found, book):
    east, north = chart(book).places[place].at
    assert _surroundings((east, north + miles_north), THE_CHART, book) == found
    assert _surroundings(None, THE_CHART, book) == ("", "")


def test_a_prompt_keeps_to_its_waters_and_terrains_and_the_page_says_so(book):
    prompt = Prompt("Dunes", waters=("coast",), terrains=("desert", "snow"))
    scenes = [("coast", "snow"), ("open", "snow"), ("coast", "forest"), ("", "")]
    fits = [prompt.fits(Scene("road", "", "", "", *each)) for each in scenes]
    assert fits == [True, False, False, False]
    assert "Only: Near a coast · Only: Desert or Snow" in _cell(prompt, book)


@pytest.mark.parametrize(("over", "share"), [("land", 0.1), ("water", 0.2), ("air", 0.2)])
def test_one_day_in_five_brings_an_event_and_by_land_one_in_ten(over, share):
    leg = {"kind": "pace", "distance": 200, "miles-per-day": 10, "over": over}
    days = [row.events for seed in range(100) for row in log(legs=[leg], seed=seed).days]
    assert sum(bool(each.event) for each in days) / len(days) == pytest.approx(share, abs=0.025)


@pytest.mark.parametrize(("successes", "is_fine"), [(5, False), (6, True)])
def test_spare_successes_in_a_middling_roll_are_no_fine_seamanship(successes, is_fine):
    leg = {"kind": "sail", "distance": 900, "wind": 30, "rating": 3}
    entry = log(legs=[leg], overrides=[{"day": 1, "successes": successes}]).days[0].events
    assert entry.limit and str(entry.event).startswith("fine-") == is_fine
