"""Nothing waits to move under a finger, in each browser that is not Chromium.

WebKit overlooks some changes that a `:has()` rule depends on, and catches up at a later restyle.
"""

from tests.site.phone import link_to

MOVED_BY_A_RESTYLE = """
const all = [...document.querySelectorAll("#tr-content *:not(svg *)")];
const boxOf = (each) => JSON.stringify(each.getBoundingClientRect());
const before = all.map(boxOf);
document.head.appendChild(document.createElement("style")).textContent = "* { --restyled: 1 }";
const moved = all.filter((each, at) => boxOf(each) !== before[at]);
return moved.map((each) => each.cloneNode().outerHTML);
"""


def assert_steady(reader):
    assert reader.run(MOVED_BY_A_RESTYLE) == []


def test_a_game_and_continue_are_laid_out_as_soon_as_they_are_drawn(reader):
    reader.visit(link_to("play", seed="5"))
    assert_steady(reader)
    reader.press("9 successes")
    assert_steady(reader)
    # Without its hint, Continue is added after the first paint.
    reader.run("localStorage.clear()")
    reader.driver.get(reader.url)
    reader.find("[data-continue] a")
    assert_steady(reader)
