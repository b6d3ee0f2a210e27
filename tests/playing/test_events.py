"""Which prompts a day can bring, and how often."""

import pytest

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
