"""What is half written, or switched on for the next roll, waits for the reader."""

import pytest
from playwright.sync_api import expect

from tests.site.driver import settle, unfold, visit
from tests.site.phone import answered, button, link_to, tap, touch

STORY = "A bell rings under the water, and the cook knows the tune."


def reloaded(page):
    page.reload()
    return page


def come_back_to(page):
    visit(page, "calculators/sail/")
    page.go_back()
    return page


def in_another_tab(page):
    """Like a restart, it has none of the first tab's own memory."""
    other = page.context.new_page()
    other.goto(page.url)
    return other


each_return = pytest.mark.parametrize("returned", [reloaded, come_back_to, in_another_tab])


@each_return
def test_a_half_written_prompt_is_kept_until_it_is_finished(returned, page):
    visit(page, "table/saved/")
    tap(page, "Write a prompt")
    page.get_by_label("Title").fill("The bell")
    page.get_by_label("What happens").fill(STORY)
    page = returned(page)
    expect(page.get_by_label("What happens")).to_have_value(STORY, timeout=60_000)
    answered(page)
    tap(page, "Keep the prompt")
    settle(reloaded(page))
    expect(page.locator(".tr-widget")).to_contain_text("The bell")
    expect(button(page, "Write a prompt")).to_be_visible()


@each_return
def test_a_half_written_charm_is_kept(returned, page):
    visit(page, "calculators/play/")
    tap(page, "3 successes")
    unfold(page)
    tap(page, "Charms")
    tap(page, "+ Charm")
    page.locator('[name="_charm.name"]').fill("Wind, come")
    page = returned(page)
    expect(page.locator('[name="_charm.name"]')).to_have_value("Wind, come", timeout=60_000)
    expect(button(page, "Keep the Charm")).to_be_visible()


@each_return
def test_a_chip_stays_on_until_its_day_is_played(returned, page):
    visit(page, "calculators/play/")
    tap(page, "3 successes")
    touch(page.locator(".tr-chip"))
    answered(page)
    page = returned(page)
    expect(page.get_by_label("Willpower")).to_be_checked(timeout=60_000)
    answered(page)
    tap(page, "2 successes")
    expect(page.locator(".tr-widget")).to_contain_text("2 successes, with Willpower")
    settle(reloaded(page))
    answered(page)
    expect(page.get_by_label("Willpower")).not_to_be_checked()


def test_the_planner_unfolds_a_half_written_charm(page):
    visit(page, "calculators/voyage/")
    unfold(page)
    tap(page, "+ Charm")
    page.locator('[name="_charm.name"]').fill("Wind, come")
    expect(reloaded(page).locator('[name="_charm.name"]')).to_be_visible(timeout=60_000)


@each_return
@pytest.mark.parametrize("view", ["play", "voyage"])
def test_a_half_written_hunter_is_kept_until_she_is_added(view, returned, page):
    visit(page, f"calculators/{view}/")
    unfold(page)
    if view == "play":
        tap(page, "Add a hunter")
    page.get_by_label("Hunter's name").fill("Peleps Deled")
    page.get_by_label("She travels by").select_option(label="Horse")
    page.get_by_label("Days behind").fill("3")
    page = returned(page)
    expect(page.get_by_label("Hunter's name")).to_have_value("Peleps Deled", timeout=60_000)
    expect(page.get_by_label("She travels by")).to_have_value("horse")
    answered(page)
    tap(page, "Set her on your trail")
    settle(reloaded(page))
    expect(page.locator(".tr-widget")).to_contain_text("Peleps Deled is about three days behind")
    expect(page.get_by_label("Hunter's name")).to_have_count(0)


@each_return
def test_a_half_planned_next_journey_is_kept(returned, page):
    legs = [{"kind": "sail", "distance": "Chiaroscuro to Yane", "wind": "13"}]
    visit(page, link_to("play", legs=legs, played=[{"leg": "1", "miles": "430"}]))
    tap(page, "3 successes")
    tap(page, "Next journey from Yane")
    page.get_by_label("Days here first").fill("a week")
    page = returned(page)
    expect(page.get_by_label("Days here first")).to_have_value("a week", timeout=60_000)


@each_return
def test_a_half_typed_route_is_kept(returned, page):
    visit(page, "calculators/voyage/")
    unfold(page)
    tap(page, "A route between two places")
    page.locator('[name="_route.to"]').fill("Mishaka")
    page = returned(page)
    expect(page.locator('[name="_route.to"]')).to_have_value("Mishaka", timeout=60_000)
