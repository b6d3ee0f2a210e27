"""The players learn of a place of the table's own only by going there."""

import pytest

from tests.browser.evening import run, table, use
from tests.browser.tab import Tab
from tests.browser.test_map import MapTab
from tests.browser.test_own_places import name

COASTING = {"kind": "sail", "distance": "Chiaroscuro to Kirighast", "wind": "13"}
LAIR = "Secret lair"


def keep_the_lair(tab, at):
    chart = MapTab(tab.book, tab.storage)
    name(chart, at, LAIR)
    tab.storage |= chart.stored
    tab.send()


def for_the_players(tab):
    """Returns each text and picture that can be given to them."""
    tab.press("Share the chart")
    log = tab.follow("Preview the whole log").document().elements
    copied = [each.attributes.get("data-copy") for each in (*tab.document().elements, *log)]
    return [tab.picture, *filter(None, copied)]


def gives_it_away(tab):
    return any(LAIR in each for each in for_the_players(tab))


@pytest.mark.parametrize("is_kept_first", [False, True])
def test_only_the_storyteller_hears_of_one_that_is_passed(is_kept_first, book):
    tab = table(book, legs=[COASTING])
    run(tab, *([] if is_kept_first else [100, 100]))
    keep_the_lair(tab, (1080, -2040))
    run(tab, *([100, 100] if is_kept_first else []))
    assert f"Passing {LAIR}" in tab.text("form")
    assert not gives_it_away(tab)


def test_one_that_she_puts_in_at_is_told_and_marked(book):
    tab = table(book, legs=[COASTING])
    keep_the_lair(tab, (1080, -2040))
    run(tab, 250)
    tab.press("Put in here", "Next day")
    assert f"We stayed 1 day at {LAIR}." in tab.copied("Copy the recap")
    assert f"{LAIR}</text>" in for_the_players(tab)[0]


def test_a_turn_that_is_made_on_top_of_one_does_not_take_its_name(book):
    tab = table(book, legs=[COASTING | {"distance": "200", "track": "0 -1500, 200 -1500"}])
    keep_the_lair(tab, (100, -1500))
    run(tab, 100)
    use(tab, "Divert", "Set the course, and end there", to="Arjuf")
    run(tab, 50)
    assert not gives_it_away(tab)


def test_one_on_another_world_is_as_secret(book):
    isles = MapTab(book)
    isles.add_picture(length="100 km")
    isles.tap((0, 0), (600, 0))
    for at, text in [((0, 0), "Home"), ((600, 0), "Mill"), ((300, 20), LAIR)]:
        name(isles, at, text)
    tab = Tab(book, "trip", "from=Home&to=Mill", isles.stored).follow("Play it")
    run(tab, "140 km")
    assert LAIR in tab.text("form")
    assert not gives_it_away(tab)
    assert "left us 140 km east of Home." in tab.copied("Copy the recap")
