"""Two tabs that write together, in each browser that is not Chromium."""

from tests.site.phone import TAP_AT_EACH, link_to

TAPS = 20
LEGS = "return document.querySelectorAll('details.tr-leg').length"


def test_neither_overwrites_the_other(reader):
    reader.visit(link_to("voyage"))
    reader.unfold()
    reader.enter("name", "Jade run")
    # A window, since a tab that is behind another has its timers slowed.
    reader.driver.switch_to.new_window("window")
    reader.visit("calculators/voyage/")
    start = reader.run("return Date.now() + 2000")
    for window in reader.driver.window_handles:
        reader.driver.switch_to.window(window)
        reader.run(f"({TAP_AT_EACH})(...arguments)", "A stay", start, TAPS)
    for window in reader.driver.window_handles:
        reader.driver.switch_to.window(window)
        reader.until(lambda: reader.run("return window.hasTapped"), "the last tap")
    reader.visit("calculators/voyage/")
    assert reader.run(LEGS) == 1 + 2 * TAPS
