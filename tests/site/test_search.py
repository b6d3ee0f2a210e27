import json

import pytest
from playwright.sync_api import expect

from site_overrides.steps.paths import SITE
from tests.site.driver import DESKTOP


def results(page, query):
    page.get_by_role("textbox", name="Search").fill(query)
    page.wait_for_function("document.querySelector('.md-search-result__meta').textContent")
    links = page.locator(".md-search-result__link")
    links.first.wait_for()
    return links.evaluate_all("(links) => links.map((link) => link.href)")


@pytest.fixture
def desktop(desktop):
    desktop.goto("calculators/sail/")
    return desktop


def test_the_rule_comes_first_however_its_word_is_bent(desktop):
    wanted = {
        "tacking": "sea.tacking",
        "tacked": "sea.tacking",
        "tacki": "sea.tacking",
        "takcing": "sea.tacking",
        "upstream": "river.current",
        "what is a botch?": "dice.botch",
        "poling": "river.speed",
    }
    assert {query: results(desktop, query)[0].partition("#")[2] for query in wanted} == wanted


def test_related_rules_are_in_the_first_ten(desktop):
    for query, anchors in {
        "botched": {"dice.botch", "sea.botch"},
        "Wits+Sail": {"sea.efficiency"},
        "zombie": {"galley.tireless"},
    }.items():
        assert anchors <= {each.partition("#")[2] for each in results(desktop, query)[:10]}


def test_the_manual_comes_after_the_rules_but_can_be_found(desktop):
    in_manual = ["/manual/" in each for each in results(desktop, "deadline")]
    assert in_manual == sorted(in_manual)
    assert set(in_manual) == {False, True}
    assert "/manual/command-line/" in results(desktop, "command line")[0]


def test_a_query_stays_text_and_may_match_nothing(desktop):
    desktop.get_by_role("textbox", name="Search").fill("<qzxw> (*")
    expect(desktop.get_by_text("Nothing matches")).to_be_visible()


def test_the_index_parts_table_cells_and_leaves_forms_out():
    docs = json.loads((SITE / "search/search_index.json").read_bytes())["docs"]
    text = {each["location"]: each["text"] for each in docs}
    assert " Fast Courier " in text["rules/sailing/#sea.ships"]
    assert not any("Out of date" in each for each in text.values())


@pytest.mark.parametrize("scrolled", [0, 600])
def test_on_a_phone_a_result_on_this_page_is_scrolled_to(scrolled, page):
    page.clock.install()
    page.goto("rules/sailing/")
    page.evaluate("(y) => scrollTo(0, y)", scrolled)
    page.get_by_role("button", name="Search").click()
    page.keyboard.type("tacking")
    expect(page.locator("body")).to_have_attribute("data-md-scrolllock", "")
    page.locator('.md-search-result__link[href$="#sea.tacking"]').click()
    # The theme lets go of the page a moment later.
    page.clock.run_for(1000)
    expect(page.locator('[id="sea.tacking"]')).to_be_in_viewport(ratio=1)
    expect(page.locator(".md-search")).to_be_hidden()


def test_a_failed_index_is_reported_and_tried_again(new_page, server):
    server.faults["search_index.json"] = "missing"
    page = new_page(server.url, **DESKTOP)
    page.goto("rules/dice/?q=botch")
    expect(page.get_by_text("Search did not load")).to_be_visible()
    server.faults.clear()
    assert results(page, "tacking")
