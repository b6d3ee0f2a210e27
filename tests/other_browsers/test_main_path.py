"""The main path, in each browser that is not Chromium."""

import travelrules

START = "Chiaroscuro"
LINK = "calculators/sail/?successes=5"


def test_a_link_and_an_edit_give_their_answers(reader):
    reader.visit(LINK)
    assert reader.figure("knots") == 4
    reader.enter("wind", "Force 4")
    assert reader.figure("knots") == 6.5
    reader.enter("wind", "much", "invalid")
    reader.see("Out of date")


def test_calculators_share_one_engine_and_back_finds_the_inputs(reader, server):
    reader.visit("calculators/sail/")
    reader.enter("successes", "5")
    reader.press("Chase")
    assert 0 < reader.figure("caught_chance") < 1
    reader.driver.back()
    reader.settle(widget='[data-calculator="sail"]')
    assert reader.figure("knots") == 4
    reader.press("Trip")
    assert reader.driver.current_url.startswith(server.url)
    assert reader.figure("median_days") > 0
    assert reader.run("return performance.getEntriesByType('navigation')[0].name").endswith("sail/")


def test_a_route_is_played_and_the_day_survives_a_restart(reader):
    # The wind is steady, since a calm or a gale would bring a day with no keypad.
    reader.visit(f"?from={START}&to=Nexus&wind=12")
    reader.enter("to", "Thorns")
    reader.find('.tr-picture svg[aria-label*="Thorns"]')
    trip = travelrules.trip(from_=START, to="Thorns", wind=12)
    assert reader.figure("median_days") == trip.median_days
    reader.press("Play it")
    reader.settle(widget='[data-calculator="play"]')
    reader.press("9 successes")
    reader.find('[data-day="2"]')
    odds = reader.figure("median_days")
    reader.restart()
    reader.visit("")
    reader.click(f"Continue {START} to Thorns, day 2")
    reader.settle(widget='[data-calculator="play"]')
    reader.find('[data-day="2"]')
    assert reader.figure("median_days") == odds


def test_a_house_rule_survives_a_restart(reader):
    reader.visit("table/house-rules/#sea.efficiency")
    reader.enter("sea.efficiency.baseline", "20")
    reader.restart()
    reader.visit("calculators/sail/")
    reader.enter("successes", "5")
    assert reader.figure("knots") == 4.8


def test_the_calculators_and_the_search_work_offline(reader, server):
    reader.driver.get(server.url + "rules/dice/")
    reader.click("Make available offline")
    reader.see("Available offline.")
    server.down = True
    reader.visit(LINK)
    assert reader.figure("knots") == 4
    reader.press("Galley")
    assert reader.figure("mean_nm_per_day") > 0
    reader.click("Search")
    reader.find(".md-search__input").send_keys("tacked")
    reader.find('.md-search-result__link[href$="#sea.tacking"]')
