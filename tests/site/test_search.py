import json

import pytest
from playwright.sync_api import expect

from site_overrides.steps.paths import SITE
from tests.site.driver import DESKTOP, PHONE

WATCH_THE_WIDTH = """(function watch() {
  window.widest = Math.max(window.widest ?? 0, document.documentElement.scrollWidth);
  requestAnimationFrame(watch);
})()"""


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


def test_a_storytellers_own_word_finds_the_rule_or_the_page(desktop):
    wanted = {
        "food": "#ports.stores",
        "rations": "#ports.stores",
        "airship": "#voyage.paces",
        "camel": "#voyage.paces",
        "canoe": "#river.speed",
        "shipwreck": "#voyage.storm",
        "export": "/table/saved/",
        "homebrew": "/table/house-rules/",
        "discord": "/calculators/log/",
    }
    first = {query: results(desktop, query)[0] for query in wanted}
    assert {query: first[query][-len(end) :] for query, end in wanted.items()} == wanted
    for query in ("message", "link", "file"):
        assert "/manual/" not in results(desktop, query)[0]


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


def test_every_page_is_found_by_its_name_in_the_menu(desktop):
    links = desktop.locator(".md-nav--primary .md-nav__item > a:not([href*='#'])")
    pages = dict(links.evaluate_all("(all) => all.map((a) => [a.textContent.trim(), a.href])"))
    assert len(pages) > 30
    pages["GM screen"] = pages["cheat sheet"] = pages["Storyteller's screen"]
    assert [name for name in pages if pages[name] not in results(desktop, name)[:3]] == []


def test_a_query_stays_text_and_may_match_nothing(desktop):
    desktop.get_by_role("textbox", name="Search").fill("<qzxw> (*")
    expect(desktop.get_by_text("Nothing matches")).to_be_visible()


def test_the_index_parts_table_cells_and_leaves_forms_out():
    docs = json.loads((SITE / "search/search_index.json").read_bytes())["docs"]
    text = {each["location"]: each["text"] for each in docs}
    assert " Fast Courier " in text["rules/sailing/#sea.ships"]
    assert "invent no damage" in text["rules/sailing/#sea.botch"]
    assert sum("invent no damage" in each for each in text.values()) == 1
    assert not any("Out of date" in each for each in text.values())


@pytest.mark.parametrize("scrolled", [0, 600])
def test_on_a_phone_a_result_on_this_page_is_scrolled_to(scrolled, page):
    page.goto("rules/sailing/")
    page.evaluate("(y) => scrollTo(0, y)", scrolled)
    page.evaluate(WATCH_THE_WIDTH)
    page.get_by_role("button", name="Search").tap()
    page.keyboard.type("tacking")
    expect(page.locator("body")).to_have_attribute("data-md-scrolllock", "")
    page.locator('.md-search-result__link[href$="#sea.tacking"]').tap()
    expect(page.locator(".md-search")).to_be_hidden()
    page.wait_for_function("document.getAnimations().length === 0")
    assert page.evaluate("widest") == PHONE["viewport"]["width"]
    expect(page.locator('[id="sea.tacking"]')).to_be_in_viewport(ratio=1)


def test_on_a_phone_the_menu_leads_to_a_heading_on_this_page(page):
    page.goto("rules/sailing/")
    page.evaluate(WATCH_THE_WIDTH)
    page.get_by_role("button", name="Menu").tap()
    page.locator(".tr-menu-contents").get_by_role("link", name="Model 2").first.tap()
    expect(page.locator("#model-2")).to_be_in_viewport(ratio=1)
    assert page.evaluate("widest") == PHONE["viewport"]["width"]


def test_a_failed_index_is_reported_and_tried_again(new_page, server):
    server.faults["search_index.json"] = "missing"
    page = new_page(server.url, **DESKTOP)
    page.goto("rules/dice/?q=botch")
    expect(page.get_by_text("Search did not load")).to_be_visible()
    server.faults.clear()
    assert results(page, "tacking")
