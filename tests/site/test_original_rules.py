"""The original rules, and the folds that keep every rules page short."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.site.driver import DESKTOP, PAGES, PHONE, figure, settle, try_other_numbers, unfold
from tests.site.test_pages import printed
from travelrules.calculators.examples import examples

ORIGINAL = "rules/original/"
RULES_PAGES = [each for each in PAGES if each.startswith("rules/")]
IN_THE_SOURCES_ORDER = """
sea.efficiency sea.cap_model_1 sea.top_speed sea.tacking sea.cap_model_2 galley.oars daily.sail
daily.galley galley.no_rowing galley.tireless river.light river.background river.speed
river.endurance river.racing river.current river.difficulty river.penalty"""
SMALL_TARGETS = """() => [...document.querySelectorAll("summary, .tr-origins a, .tr-contents a")]
  .filter((each) => each.checkVisibility() && each.getBoundingClientRect().height < 44)
  .map((each) => each.textContent)"""


def attributes(page, name, selector=""):
    script = "(all, name) => all.map((each) => each.getAttribute(name))"
    return page.locator(selector or f"[{name}]").evaluate_all(script, name)


def test_it_has_every_rule_and_example_of_the_source_and_none_of_ours(page, book):
    page.goto(ORIGINAL)
    blocks = [each.split() for each in attributes(page, "data-block")]
    shown = [name for kind, name, *_ in blocks if kind in ("statement", "text")]
    assert sorted(shown) == sorted(
        name for name, rule in book.rules.items() if rule.origin == "source"
    )
    in_order = IN_THE_SOURCES_ORDER.split()
    assert [name for name in shown if name in in_order] == in_order
    assert set(attributes(page, "data-example")) == {
        name for name, example in examples(book).items() if example.origin == "source"
    }
    expect(page.get_by_role("link", name="JPCardier").first).to_be_in_viewport()


def test_every_ruling_is_folded_beside_the_rule_that_it_touches(page, book):
    page.goto(ORIGINAL)
    cited = attributes(page, "href", ".tr-aside:not([open]) a")
    assert sorted(each.partition("#")[2] for each in cited) == sorted(
        name for name, rule in book.rules.items() if rule.origin == "ruling"
    )
    page.get_by_text("Two rulings of ours on this").first.tap()
    expect(page.get_by_role("link", name="A botch at sea")).to_be_visible()
    expect(page.get_by_text("One erratum of ours on this")).to_have_count(2)


def test_it_is_at_most_twelve_screens_of_a_phone(page):
    page.goto(ORIGINAL)
    expect(page.get_by_role("button", name="Make available offline")).to_be_visible()
    assert PHONE["viewport"] == {"width": 360, "height": 740}
    assert page.evaluate("document.documentElement.scrollHeight") <= 12 * 740


def test_it_prints_with_its_answers_and_nothing_to_tap(page):
    page.goto(ORIGINAL)
    sheets = printed(page)
    text = " ".join(" ".join(sheets).split())
    assert len(sheets) <= 6
    assert "She makes 4 knots" in text
    assert not re.search("Try other numbers|rulings? of ours", text)


def test_another_rules_page_prints_its_rulings_and_folds_them_again(page):
    page.goto("rules/sailing/")
    assert "invent no damage" in " ".join(" ".join(printed(page)).split())
    expect(page.locator("details[open]:visible")).to_have_count(0)


@pytest.mark.parametrize("address", [ORIGINAL, "table/screen/"])
def test_a_dark_page_prints_on_white(address, new_page):
    page = new_page(color_scheme="dark")
    page.goto(address)
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    sheet = PdfReader(io.BytesIO(page.pdf(print_background=True))).pages[0]
    fill, backgrounds = [1], []
    for operands, operator in sheet.get_contents().operations:
        if operator == b"rg":
            fill = operands
        elif operator == b"re" and min(map(abs, operands[2:])) > 300:
            backgrounds.append(min(fill))
    assert set(backgrounds) == {1}


@pytest.mark.parametrize("address", RULES_PAGES)
def test_a_page_starts_folded_and_suits_a_thumb_and_large_text(address, page):
    page.goto(address)
    expect(page.locator("details[open]:visible, .tr-widget input:visible")).to_have_count(0)
    assert page.evaluate(SMALL_TARGETS) == []
    unfold(page)
    page.evaluate("""document.documentElement.style.fontSize =
      2 * parseFloat(getComputedStyle(document.documentElement).fontSize) + "px" """)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_link_opens_a_ruling_or_an_example(page):
    page.goto("rules/sailing/#sea.botch")
    expect(page.get_by_text("we invent no damage")).to_be_in_viewport()
    page.evaluate("location.hash = 'example.dera-gale'")
    expect(page.locator('[data-example="dera-gale"] [name="wind"]')).to_be_in_viewport()
    # A long form is only fetched once its fold is open.
    page.goto("rules/chases/#example.a-race")
    expect(page.locator('[data-example="a-race"] input:visible').first).to_be_visible()


def test_search_opens_a_ruling(new_page):
    page = new_page(**DESKTOP)
    page.goto("rules/sailing/?q=invent+damage")
    page.locator(".md-search-result__link").first.click()
    expect(page.locator(".tr-ruling[open] h3")).to_have_text("A botch at sea")


def test_an_example_of_the_original_rules_is_live(page):
    page.goto(ORIGINAL)
    example = try_other_numbers(page, "dera-breeze")
    example.get_by_label("Successes rolled").fill("6")
    settle(page, widget='[data-example="dera-breeze"]')
    assert figure(page, "knots") == 4.4
