"""A phone that turns dark in the evening takes the site with it, unless the reader has chosen."""

from playwright.sync_api import expect

from tests.site.driver import reach, visit, wait_until


def assert_opens_in(page, system, scheme):
    page.emulate_media(color_scheme=system)
    page.goto("rules/dice/")
    wait_until(page, "window.keyboard$")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", scheme, timeout=2000)


def switch(page):
    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("button", name="Light or dark").tap()


def test_the_scheme_follows_the_phone_from_one_visit_to_the_next(page):
    assert_opens_in(page, "light", "default")
    assert_opens_in(page, "dark", "slate")
    assert_opens_in(page, "light", "default")


def test_a_choice_against_the_phone_stands_until_it_is_switched_back(page):
    assert_opens_in(page, "light", "default")
    switch(page)
    for system in ("light", "dark", "light"):
        assert_opens_in(page, system, "slate")
    switch(page)
    assert_opens_in(page, "light", "default")
    assert_opens_in(page, "dark", "slate")


def test_a_calculators_switch_works_before_the_themes_script_has_come(new_page, server):
    [script] = server.site.glob("assets/javascripts/bundle.*.js")
    server.faults[script.name] = "held"
    page = new_page(server.url)
    visit(page, "")
    for scheme in "slate", "default", "slate":
        reach(page.locator(".tr-menu").get_by_text("Light or dark")).tap()
        assert page.locator("body").get_attribute("data-md-color-scheme") == scheme
    server.faults.clear()
    wait_until(page, "window.keyboard$")
    assert_opens_in(page, "light", "slate")


def test_a_scheme_that_only_the_theme_stored_counts_as_chosen_if_it_is_not_the_phones(page):
    assert_opens_in(page, "dark", "slate")
    page.evaluate("__md_set('__palette', {index: 1, color: {scheme: 'slate'}})")
    assert_opens_in(page, "light", "slate")
