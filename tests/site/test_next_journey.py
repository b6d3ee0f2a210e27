"""The arrival scene and the next journey, on a phone."""

from playwright.sync_api import expect

from tests.site.driver import double_tap, stored, visit
from tests.site.phone import (
    SEA,
    answered,
    arrive,
    box,
    button,
    follow,
    go_back,
    link_to,
    tap,
    today,
    use_tool,
    write,
)

NEXT = "Next journey from Nexus"


def arrive_at_nexus(page):
    legs = [SEA | {"distance": "Lookshy to Nexus"}]
    visit(page, link_to("play", legs=legs, seed="5", depart="7 Ascending Water"))
    use_tool(page, "Set the miles")
    write(page, "_miles.miles", "2000")
    tap(page, "Play the day")


def ask_for_a_ride_to_great_forks(page):
    tap(page, NEXT)
    write(page, "_next.to", "Great Forks")
    box(page, "_next.by").select_option(label="Horse")
    answered(page)


def test_arrival_shows_the_place_then_the_chart_then_the_one_thing_to_do(page):
    arrive_at_nexus(page)
    heading = today(page).get_by_role("heading", level=2)
    expect(heading).to_have_text("Nexus Day 1 · 7 Ascending Water")
    expect(page.locator(".tr-widget .tr-primary")).to_have_text([NEXT])
    scene = heading, page.locator(".tr-picture"), button(page, NEXT)
    tops = [each.bounding_box()["y"] for each in scene]
    assert tops == sorted(tops)
    page.get_by_text("Share the story and the chart").tap()
    expect(button(page, "Share the chart")).to_be_visible()


def test_a_double_tap_and_back_leave_this_voyage_and_one_next_journey(page):
    arrive_at_nexus(page)
    ask_for_a_ride_to_great_forks(page)
    double_tap(page, "Set out")
    expect(today(page)).to_contain_text("You leave Nexus")
    expect(today(page).get_by_role("heading", level=2)).to_be_in_viewport()
    tap(page, "Next day")

    go_back(page, "play")
    ask_for_a_ride_to_great_forks(page)
    button(page, "Set out").click()
    expect(today(page)).to_contain_text("Day 2 8 Ascending Water")
    arrive(page, "play")
    assert sum(key.startswith("play/") for key in stored(page)) == 2

    visit(page, "")
    follow(page, "Continue Nexus to Great Forks, day 2", "play")
