"""Moving between calculators, which happens within one document, and coming back."""

import re

import pytest
from playwright.sync_api import expect

from tests.site.driver import (
    NO_SHARED_WORKER,
    deploy_new_build,
    enter,
    figure,
    house_rules,
    press,
    settle,
    store,
    visit,
)

LINK = "calculators/sail/?successes=5"


def arrive(page, calculator):
    settle(page, widget=f'[data-calculator="{calculator}"]')


def move(page, tab, calculator):
    page.locator("#tr-content").get_by_role("link", name=tab, exact=True).click()
    arrive(page, calculator)


def test_one_engine_serves_every_tab_even_without_shared_workers(new_page, url):
    page = new_page(script=NO_SHARED_WORKER)
    visit(page, "")
    [engine] = page.workers
    for tab in "Map", "Play", "Trip", "Map", "Chase":
        page.locator("#tr-content").get_by_role("link", name=tab, exact=True).click()
        settle(page, widget=f'[data-view="{tab.lower()}"]')
    for tab, calculator in [("Speed", "sail"), ("River", "river")]:
        move(page, tab, calculator)
    assert page.workers == [engine]
    assert page.title() == "River speed - Travel Rules"
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    expect(page.locator('.md-nav [aria-current="page"]')).to_have_text("River speed")

    # The front page is at another depth, so these would break if they were still relative to it.
    links = page.locator("a[href], link[rel*=icon], link[rel=manifest]")
    for address in set(links.evaluate_all("(links) => links.map((link) => link.href)")):
        assert address.startswith(url)
        assert page.request.get(address).ok, address
    assert page.locator("a.md-logo").evaluate("(link) => link.href") == url


def test_back_forward_and_reload_each_find_their_inputs(page):
    visit(page, "calculators/sail/")
    enter(page, "successes", "5")
    move(page, "Galley", "galley")
    # Two quick edits leave the second waiting for its turn in the address.
    enter(page, "successes", "4")
    enter(page, "successes", "5")
    expect(page).to_have_url(re.compile("galley/.*successes=5"))
    enter(page, "pool", "7")
    enter(page, "pool", "8")
    page.go_back()
    arrive(page, "sail")
    assert figure(page, "knots") == 4
    expect(page.locator('[name="pool"]')).to_have_value("6")
    page.go_forward()
    arrive(page, "galley")
    page.reload()
    arrive(page, "galley")
    assert figure(page, "nm_per_day") == 132
    page.go_back()
    arrive(page, "sail")
    assert figure(page, "knots") == 4


def test_back_from_a_rule_finds_a_widget_that_still_works(page):
    visit(page, "calculators/galley/")
    move(page, "Sail", "sail")
    enter(page, "successes", "5")
    page.locator(".tr-tool").get_by_role("link", name="sailing rules").click()
    expect(page).to_have_url(re.compile("rules/sailing"))
    page.go_back()
    arrive(page, "sail")
    assert figure(page, "knots") == 4
    enter(page, "successes", "6")
    assert figure(page, "knots") == 4.4


def test_back_over_a_jump_keeps_the_edits_and_an_address_that_matches(page):
    visit(page, LINK)
    page.get_by_role("link", name="Details", exact=True).click()
    enter(page, "successes", "6")
    expect(page).to_have_url(re.compile("successes=6.*#"))
    page.go_back()
    expect(page).to_have_url(re.compile("successes=6[^#]*$"))
    settle(page)
    assert figure(page, "knots") == 4.4


def test_a_move_starts_at_the_top_and_back_restores_the_scrolling(page):
    visit(page, "calculators/chase/")
    page.evaluate("scrollTo(0, 200)")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="River speed").click()
    arrive(page, "river")
    expect(page.locator(".md-sidebar--primary")).to_be_hidden()
    assert page.evaluate("scrollY") == 0
    page.go_back()
    arrive(page, "chase")
    page.wait_for_function("scrollY === 200")


def test_house_rules_follow_and_the_theme_still_works(desktop):
    page = desktop
    store(page, house_rules(sea__efficiency__baseline=20))
    visit(page, "")
    page.get_by_role("link", name="Speed", exact=True).click()
    arrive(page, "sail")
    enter(page, "successes", "5")
    assert figure(page, "knots") == 4.8
    page.wait_for_function("window.keyboard$")
    press(page, "Light or dark")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.get_by_role("textbox", name="Search").fill("tacking")
    page.keyboard.press("Enter")
    expect(page.locator('[id="sea.tacking"]')).to_be_in_viewport()


@pytest.mark.parametrize("trouble", ["deploy", "missing page"])
def test_a_page_that_cannot_be_swapped_in_is_loaded_in_full(trouble, new_page, server):
    page = new_page(server.url)
    visit(page, LINK)
    if trouble == "deploy":
        deploy_new_build(server.site)
    else:
        (server.site / "calculators/chase/index.html").unlink()
    with page.expect_event("load"):
        page.get_by_role("link", name="Chase", exact=True).click()
    assert "calculators/chase/" in page.url
