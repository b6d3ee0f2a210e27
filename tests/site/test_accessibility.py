from itertools import product

import pytest

from site_overrides.steps.paths import NODE_MODULES
from tests.site.driver import (
    DESKTOP,
    PAGES,
    PHONE,
    house_rules,
    press,
    settle,
    staying_on_the_site,
    store,
    unfold,
    visit,
    wait_until,
)

AXE = (NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8")
VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]}))
  .violations.map(({id, nodes: [first]}) => [id, first.html.slice(0, 200), first.failureSummary])"""
EVERY_LOOK = list(product([PHONE, DESKTOP], ["default", "slate"]))
# A page's own text has the same colours at both widths. The theme's parts are on every page.
EACH_WIDTH_AND_SCHEME = [(PHONE, "default"), (DESKTOP, "slate")]


def assert_accessible(page, looks=EACH_WIDTH_AND_SCHEME):
    """With every fold open."""
    # What is still being worked out is dimmed until it comes.
    wait_until(page, "!document.querySelector('[data-awaited]')")
    page.evaluate(AXE)
    page.add_style_tag(content="* { transition: none !important }")
    unfold(page)
    for size, scheme in looks:
        page.set_viewport_size(size["viewport"])
        page.evaluate("(scheme) => { document.body.dataset.mdColorScheme = scheme }", scheme)
        assert page.evaluate(VIOLATIONS) == [], (size, scheme)
        # Not `innerWidth`, which on a phone grows with the page.
        assert page.evaluate("document.documentElement.scrollWidth") <= size["viewport"]["width"]


@pytest.mark.parametrize("address", [*PAGES, "404.html"])
def test_a_page_has_no_violations_and_no_request_leaves_the_site(address, page, url):
    with staying_on_the_site(page.context, url):
        page.goto(address)
        if page.locator(".tr-tool").count():
            settle(page)
            wait_until(page, "window.keyboard$")
        assert_accessible(page)


@pytest.mark.parametrize(
    ("address", "state"),
    [
        ("calculators/sail/?wind=x&pool=0", "invalid"),
        ("calculators/sail/?successes=3&dice=10+7+1+1+1+1&wind=gale", "ready"),
        ("rules/galleys/", "ready"),
        ("table/saved/", "ready"),
    ],
)
def test_errors_dice_and_house_rules_have_no_violations(address, state, page):
    store(page, {**house_rules(galley__shifts__hours=10), "ship/Gull": "{"})
    page.goto(address)
    settle(page, state)
    wait_until(page, "window.keyboard$")
    assert_accessible(page, EVERY_LOOK)


@pytest.mark.parametrize(
    ("address", "taps"),
    [
        ("calculators/play/", ["Botch", "Skip to the next event", "Divert"]),
        ("calculators/play/", ["Add a hunter", "Set her on your trail"]),
        ("calculators/chase/", ["Roll the hour"]),
        ("calculators/voyage/", ["A rival on our route", "A route between two places"]),
    ],
)
def test_games_and_their_tools_have_no_violations(address, taps, page):
    visit(page, address)
    for label in taps:
        unfold(page)
        press(page, label)
    assert_accessible(page)


@pytest.mark.parametrize("opener", ["Menu", "Search"])
def test_the_open_menu_and_search_have_no_violations(opener, page):
    page.goto("rules/dice/")
    page.get_by_role("button", name=opener).click()
    if opener == "Search":
        page.keyboard.type("botch")
        page.locator(".md-search-result__link").first.wait_for()
    page.evaluate(AXE)
    page.wait_for_function("document.getAnimations().length === 0")
    assert page.evaluate(VIOLATIONS) == []
