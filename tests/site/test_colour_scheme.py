"""A phone that turns dark in the evening takes the site with it, unless the reader has chosen."""

from playwright.sync_api import expect

from tests.site.driver import wait_until


def assert_opens_in(page, system, scheme):
    page.emulate_media(color_scheme=system)
    page.goto("rules/dice/")
    wait_until(page, "window.keyboard$")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", scheme, timeout=2000)


def test_the_scheme_follows_the_phone_from_one_visit_to_the_next(page):
    assert_opens_in(page, "light", "default")
    assert_opens_in(page, "dark", "slate")
    assert_opens_in(page, "light", "default")


def test_a_choice_against_the_phone_stands_until_it_is_switched_back(page):
    assert_opens_in(page, "light", "default")
    page.get_by_title("Switch to dark").tap()
    for system in ("light", "dark", "light"):
        assert_opens_in(page, system, "slate")
    page.get_by_title("Switch to light").tap()
    assert_opens_in(page, "light", "default")
    assert_opens_in(page, "dark", "slate")


def test_the_switch_works_before_the_themes_script_has_come(new_page, server):
    [script] = server.site.glob("assets/javascripts/bundle.*.js")
    server.faults[script.name] = "held"
    page = new_page(server.url)
    page.goto("", wait_until="domcontentloaded")
    for switch, scheme in ("dark", "slate"), ("light", "default"), ("dark", "slate"):
        page.get_by_title(f"Switch to {switch}").tap()
        assert page.locator("body").get_attribute("data-md-color-scheme") == scheme
    server.faults.clear()
    wait_until(page, "window.keyboard$")
    expect(page.get_by_title("Switch to light")).to_be_visible()
    assert_opens_in(page, "light", "slate")


def test_a_scheme_that_only_the_theme_stored_counts_as_chosen_if_it_is_not_the_phones(page):
    assert_opens_in(page, "dark", "slate")
    page.evaluate("__md_set('__palette_is_chosen', null)")
    assert_opens_in(page, "light", "slate")
