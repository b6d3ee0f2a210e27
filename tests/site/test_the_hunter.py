"""A hunter on a phone, from the day that she is added to the chase that ends her hunt."""

from tests.site.driver import visit
from tests.site.phone import button, follow, link_to, play, tap, today, use_tool, words, write


def test_she_finds_us_and_catches_us_and_one_tap_settles_it(page):
    legs = [{"kind": "sail", "distance": "Lookshy to Chiaroscuro", "wind": "5"}]
    visit(page, link_to("play", legs=legs, house={"events.chance.share": "0"}))
    play(page, 3, 3)
    use_tool(page, "Add a hunter")
    write(page, "_hunter.name", "The Wyld Hunt")
    write(page, "_hunter.miles", "40")
    tap(page, "Set her on your trail")
    assert "The Wyld Hunt is 40 miles behind." in words(page)
    play(page, 3)
    assert today(page).inner_text().count("The Wyld Hunt") == 1
    assert "found you" not in page.locator(".tr-answer").inner_text()
    follow(page, "She chases us", "chase")
    while button(page, "Roll the hour").count():
        tap(page, "Roll the hour")
    follow(page, "Back to the voyage", "play")
    page.reload()
    tap(page, "She is out of the story")
    assert "We were caught" in words(page) and "We were rid of the Wyld Hunt." in words(page)
