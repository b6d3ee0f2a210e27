"""A party that rides, walks or flies is "you", and has no ship and no port."""

import json
import re

import pytest

from tests.browser.evening import SEA, table, use
from tests.browser.tab import Tab

OF_A_SHIP = re.compile(
    r"(?i).{0,30}\b(?:she|her|in port|put(?:s|ting)? in|sail on|captain)\b.{0,30}"
)
QUIET = {"events.chance.share": "0"}
PACES = ["caravan", "agata"]


def ride(book, pace):
    front = Tab(book, "trip", f"from=Chiaroscuro&to=Gem&hull={pace}")
    return table(book, **front.follow("Play it").inputs() | {"house": QUIET})


def slips(tab):
    """The offer of a hunter, who is "she", is left out."""
    return OF_A_SHIP.findall(tab.text().replace("Set her on your trail", ""))


@pytest.mark.parametrize("pace", PACES)
def test_play_the_log_and_the_planner_speak_to_a_party_by_land_or_air(book, pace):
    tab = ride(book, pace)
    tab.press("Next day")
    assert not slips(tab)
    use(tab, "Stop", "Stop here", days="2")
    assert not slips(tab)
    tab.press("Skip to the next event")
    assert not slips(tab)
    use(tab, "Divert", "Set the course, and end there", to="Paragon")
    assert not slips(tab)
    for page in "log", "voyage":
        assert not slips(tab.at(f"calculators/{page}/?{tab.address['own']}"))


@pytest.mark.parametrize(
    "asked",
    ["from=Chiaroscuro&to=Arjuf", "from=Chiaroscuro&days=30", "days=3", "from=Gem", "to=Gem"],
)
def test_the_trips_answer_speaks_to_a_caravan(book, asked):
    tab = Tab(book, "trip", f"{asked}&hull=caravan")
    said = [each.text for each in tab.document().elements if each.tag in ("p", "li", "span")]
    assert said
    assert not re.findall(r"(?i)\b(?:she|her)\b.{0,30}", " ".join(said))


def test_the_command_line_speaks_to_a_caravan(command, tmp_path):
    legs = [{"kind": "pace", "hull": "caravan", "distance": "20"}, {"kind": "stay", "days": "2"}]
    (file := tmp_path / "ride.json").write_text(json.dumps({"legs": legs, "house": QUIET}))
    for words in ["play", "--days", "3"], ["log"], ["voyage"]:
        status, *printed = command(words[0], str(file), *words[1:])
        assert status == 0
        assert not OF_A_SHIP.findall(" ".join(printed))


def test_a_ship_still_puts_in_and_lies_in_port(book):
    tab = table(book, legs=[SEA])
    tab.press("Roll the day")
    use(tab, "Put in", "Put in here", days="2")
    assert "You are in port" in tab.text()
    assert "Ship and captain" in tab.text()
