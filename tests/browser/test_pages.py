"""Reading, searching and printing."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from site_overrides.paths import SITE
from tests.browser.driver import DESKTOP, NO_SHARED_WORKER, PAGES, settle, visit


def printed(page, paper="A4"):
    return [sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]


@pytest.mark.parametrize(
    ("query", "anchor"),
    [
        ("tacking", "sea.tacking"),
        ("Wits+Sail", "sea.efficiency"),
        ("zombie", "galley.tireless"),
        ("upstream", "river.current"),
    ],
)
def test_search_finds_the_rule_even_from_a_calculator(query, anchor, page):
    page.set_viewport_size(DESKTOP["viewport"])
    page.goto("calculators/sail/")
    page.get_by_role("textbox", name="Search").click()
    page.keyboard.type(query)
    expect(page.locator(f'.md-search-result a[href$="#{anchor}"]')).to_be_attached()


def test_forms_stay_out_of_the_search_index():
    index = (SITE / "search/search_index.json").read_text("utf-8")
    assert "Lintha" in index
    assert "Out of date" not in index


def test_every_rule_has_its_anchor_and_origin_without_javascript(new_page, book):
    page = new_page(java_script_enabled=False)
    for name in dict.fromkeys(rule.page for rule in book.rules.values()):
        page.goto(f"rules/{name}/")
        for rule in (rule for rule in book.rules.values() if rule.page == name):
            origin = page.locator(f'[id="{rule.name}"] + [data-block] [data-origin]')
            assert origin.get_attribute("data-origin") == rule.origin
    page.goto("rules/sailing/")
    expect(page.locator('[name="wind"]').first).to_be_disabled()
    text = " ".join(" ".join(printed(page)).split())
    assert "She makes 4 knots" in text
    assert "50% of 8 knots = 4 knots" in text


def test_no_request_leaves_the_site(new_page, url):
    # Playwright does not see a shared worker's requests.
    page = new_page(script=NO_SHARED_WORKER)
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    for address in PAGES:
        page.goto(address)
    visit(page, "calculators/voyage/")
    assert any(each.endswith(".wasm") for each in requests)
    assert [
        each
        for each in requests
        if not each.removeprefix("blob:").startswith(url.removesuffix("travelrules/"))
    ] == []


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_screen_fits_two_sides(paper, page):
    page.goto("table/screen/")
    front, back = printed(page, paper)
    assert "hurricane" in front
    assert "Calibration" in back


@pytest.mark.parametrize(
    ("address", "wanted"),
    [
        ("sail", "Her top speed"),
        ("voyage", "Leg by leg"),
        ("log", "Day 40"),
        ("chase", "Out of sight"),
    ],
)
def test_an_answer_prints_with_its_working_and_no_buttons(address, wanted, page):
    visit(page, f"calculators/{address}/")
    text = " ".join(" ".join(printed(page)).split())
    assert wanted in text
    assert "Copy link" not in text


def test_a_calculator_works_by_keyboard_alone(page):
    visit(page, "calculators/sail/")
    for _ in range(20):
        page.keyboard.press("Tab")
        assert page.evaluate("document.activeElement.checkVisibility({visibilityProperty: true})")
        if page.evaluate("document.activeElement.name") == "successes":
            break
    page.keyboard.type("5")
    settle(page)
    expect(page.locator('[aria-live="polite"]')).to_contain_text("She makes 4 knots")
    expect(page.locator('[name="successes"]')).to_have_css("outline-style", "solid")
    page.locator('.md-header [for="__drawer"]').press("Enter")
    expect(page.get_by_role("link", name="Voyage planner")).to_be_in_viewport()
