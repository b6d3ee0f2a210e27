import re

import pytest
from playwright.sync_api import expect

from tests.site.driver import (
    copied,
    double_tap,
    enter,
    figure,
    figures,
    named,
    press,
    reach,
    saved_file,
    settle,
    try_other_numbers,
    unfold,
    visit,
)
from travelrules import sail
from travelrules.formats import links


def test_a_typed_roll_gives_a_speed_and_a_link_that_reproduces_it(page):
    visit(page, "calculators/sail/?utm_source=chat&fbclid=1")
    enter(page, "successes", "5")
    enter(page, "wind", "Force 4")
    assert figure(page, "knots") == 6.5
    expect(page.locator("#tr-sail-wind-note")).to_have_text("13 knots, force 4, moderate breeze")
    expect(page).to_have_url(re.compile(r"successes=5.*wind=Force\+4"))
    other = page.context.new_page()
    visit(other, page.url)
    assert figure(other, "knots") == 6.5


def test_roll_shows_dice_that_give_the_successes(page):
    visit(page, "calculators/sail/?pool=9")
    press(page, "Roll the dice")
    faces = list(map(int, page.locator(".tr-die").all_inner_texts()))
    assert len(faces) == 9
    assert page.locator('[name="successes"]').input_value() == str(
        sum((f >= 7) + (f == 10) for f in faces)
    )
    press(page, "Show the odds")
    expect(page.get_by_role("table")).to_contain_text("The odds on 9 dice")


def test_lists_fill_in_the_inputs(page):
    visit(page, "calculators/sail/?successes=9")
    page.get_by_label("Ship", exact=True).select_option(label="Fast Courier")
    page.get_by_label("Wind presets").select_option(label="Force 12: hurricane")
    settle(page)
    assert figure(page, "knots") == 15
    page.get_by_label("Ship", exact=True).select_option(label="Small Coaster")
    settle(page)
    expect(page.get_by_label("Ship", exact=True).locator(":checked")).to_have_text("Small Coaster")


def test_bad_input_is_explained_beside_its_field_and_loses_nothing(page):
    visit(page, "calculators/river/")
    enter(page, "strength", "7")
    enter(page, "current", "1,300", "invalid")
    expect(page.locator('[name="current"]')).to_have_accessible_description(re.compile("comma"))
    expect(page.get_by_text("Out of date")).to_be_visible()
    expect(page.locator('[data-part="status"][role="status"]')).to_contain_text("comma")
    expect(page).to_have_url(re.compile("current=1%2C300"))
    page.reload()
    settle(page, "invalid")
    enter(page, "current", "1,3")
    assert page.locator('[name="strength"]').input_value() == "7"


def test_a_problem_in_a_folded_input_unfolds_it(page):
    page.goto("calculators/sail/?model=7")
    settle(page, "invalid")
    expect(page.get_by_text("Use 1 or 2").last).to_be_visible()


def test_the_answer_stays_in_view_while_the_inputs_change(page):
    for address, last_input in [
        ("sail", "rating"),
        ("river", "current"),
        ("chase", "pursuer.pool"),
    ]:
        visit(page, f"calculators/{address}/")
        page.set_viewport_size({"width": 360, "height": 480})
        reach(page.locator(f'[name="{last_input}"]'))
        enter(page, last_input, "4")
        expect(page.locator('[data-part="answer"]')).to_be_in_viewport(ratio=1)
        expect(page.locator(f'[name="{last_input}"]')).to_be_in_viewport()


def test_the_working_is_one_tap_away_and_links_to_its_rules(page):
    visit(page, "calculators/galley/")
    page.get_by_role("link", name="Details").click()
    page.get_by_role("link", name="Oars or sail").click()
    expect(page.locator('[id="galley.faster"]')).to_be_in_viewport()


def test_an_example_can_be_edited_in_place(page):
    page.goto("rules/sailing/")
    example = try_other_numbers(page, "dera-breeze")
    example.get_by_label("Successes rolled").fill("6")
    expect(example.locator('[data-result="knots"]')).to_have_attribute("data-value", "4.4")
    assert "?" not in page.url
    example.get_by_role("link", name="Open in the calculator").click()
    settle(page)
    assert figure(page, "knots") == 4.4


def test_the_front_page_carries_into_the_planner_and_the_log(page):
    visit(page, "")
    assert (figure(page, "route_miles"), figure(page, "median_days")) == (3300, 46.1)
    page.get_by_text("A distance instead").click()
    enter(page, "distance", "2050")
    assert figure(page, "median_days") == 18.6
    expect(page.locator('[name="from"]')).to_have_value("")
    page.get_by_label("Travel by").select_option(label="Fast Courier")
    settle(page)
    days = figure(page, "median_days")
    plan_it = page.get_by_role("link", name="Plan it")
    # New dice could bring a storm that costs day 3, which then has no wind to set.
    plan_it.evaluate("(link) => { link.href = link.href.replace('seed=new', 'seed=5') }")
    plan_it.click()
    settle(page, widget='[data-calculator="voyage"]')
    assert figure(page, "median_days") == days < 18.6

    press(page, "A stay")
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.type("3")
    settle(page)
    enter(page, "deadline", "18")
    assert figure(page, "median_days") == days + 3
    assert 0 < figure(page, "deadline_chance") < 1

    reach(named(page, "link", "Preview the log")).click()
    settle(page, widget='[data-calculator="log"]')
    unfold(page)
    before = figures(page)["days"][:2]
    press(page, "Day 3: set the wind or roll")
    page.keyboard.type("storm")
    settle(page)
    press(page, "Done")
    expect(page.get_by_role("button", name="Day 3: set")).to_be_focused()
    assert re.search(r"Day 3 · storm.*\*\*gale\*\*", copied(page, "Copy the highlights"))
    assert figures(page)["days"][:2] == before


def test_a_port_is_picked_from_a_list(page):
    visit(page, "?distance=500")
    page.get_by_label("From presets").select_option(label="Chiaroscuro")
    page.get_by_label("To presets").select_option(label="Arjuf")
    settle(page)
    assert figure(page, "route_miles") == 1790
    expect(page.get_by_role("img", name="The route")).to_be_in_viewport()


def leg_kinds(page):
    return [each.input_value() for each in page.locator('[name$=".kind"]').all()]


def test_legs_fold_and_can_be_duplicated_moved_removed_and_brought_back(page):
    visit(page, "calculators/voyage/")
    days = figure(page, "median_days")
    expect(page.locator('[name="legs.1.distance"]')).to_be_hidden()
    unfold(page)
    press(page, "Duplicate leg 2")
    press(page, "Move leg 4 up")
    press(page, "Remove leg 1")
    assert leg_kinds(page) == ["stay", "river", "stay"]
    enter(page, "legs.1.days", "9")
    for _ in range(4):
        press(page, re.compile("^Undo"))
    assert leg_kinds(page) == ["sail", "stay", "river"]
    assert figure(page, "median_days") == days


def test_a_double_tap_removes_one_leg(page):
    visit(
        page,
        f"calculators/voyage/?voyage={links.pack({'legs': [{'kind': 'stay', 'days': '1'}] * 3})}",
    )
    unfold(page)
    double_tap(page, "Remove leg 1")
    assert figure(page, "median_days") == 2


def test_a_voyage_goes_through_a_file_and_the_command_line(page, command):
    visit(page, "calculators/voyage/")
    unfold(page)
    enter(page, "legs.2.days", "10")
    file = saved_file(page, "Save as a file")
    assert command("voyage", file)[1].startswith("About 54 days")
    reach(page.get_by_label("Open another voyage")).select_option(label="A blank voyage")
    settle(page, "invalid")
    page.get_by_label("Open a file").set_input_files(file)
    page.get_by_text("Opened the file").wait_for()
    settle(page)
    assert figure(page, "median_days") == 54


def test_a_reload_just_after_typing_keeps_the_last_characters(page):
    visit(page, "calculators/sail/")
    page.locator('[name="wind"]').fill("")
    page.keyboard.type("force 11")
    page.reload()
    settle(page)
    expect(page.locator('[name="wind"]')).to_have_value("force 11")


def test_an_edited_example_keeps_its_edits_on_back(page):
    page.goto("rules/sailing/")
    example = '[data-example="dera-breeze"]'
    try_other_numbers(page, "dera-breeze").get_by_label("Successes rolled").fill("6")
    settle(page, widget=example)
    page.goto("rules/dice/")
    page.go_back()
    settle(page, widget=example)
    assert figure(page, "knots") == 4.4


def test_names_stay_text(page):
    name = '<img src=x onerror="throw 1">&amp;'
    legs = [{"kind": "stay", "days": "1", "name": name}] * 2
    for view in ("voyage", "log"):
        visit(page, f"calculators/{view}/?voyage={links.pack({'name': name, 'legs': legs})}")
        unfold(page)
        expect(page.get_by_role("table").last).to_contain_text(name)
        assert page.locator('[name="name"]').input_value() == name
        assert page.locator("article img").count() == 0


def test_a_damaged_link_shows_no_answer(page):
    page.goto("calculators/voyage/?voyage=" + links.pack({"legs": []})[:-4])
    settle(page, "invalid")
    expect(page.get_by_text("damaged or cut short")).to_be_visible()
    expect(page.locator(".tr-headline")).to_be_hidden()


def test_a_slow_voyage_shows_progress_and_gives_way_to_a_newer_edit(page):
    leg = {"kind": "sail", "climate": "stormy", "current": "1.3", "multiplier": "1.37"}
    legs = [leg | {"distance": str(50_000 - n)} for n in range(50)]
    # The page makes the edit as the bar appears, since a test could look too late to see it.
    page.add_init_script("""new MutationObserver((_, observer) => {
      const bar = document.querySelector(".tr-status progress");
      if (bar?.parentElement.textContent !== "Working" || !bar.value) return;
      observer.disconnect();
      window.shown = {visible: bar.checkVisibility(), unfinished: bar.value < 1};
      const list = document.getElementById("tr-voyage-start");
      list.value = "open-example?name=galley-and-road";
      list.dispatchEvent(new Event("input", {bubbles: true}));
    }).observe(document, {subtree: true, childList: true, attributeFilter: ["value"]})""")
    visit(page, f"calculators/voyage/?voyage={links.pack({'legs': legs})}")
    assert page.evaluate("window.shown") == {"visible": True, "unfinished": True}
    assert figure(page, "median_days") == 16.1


def test_only_the_newest_of_many_edits_is_shown_and_the_address_keeps_up(page):
    visit(page, "calculators/sail/?successes=0&model=1")
    count_updates = """() => {
      const replace = history.replaceState.bind(history);
      window.updates = [];
      history.replaceState = (...all) => { updates.push(performance.now()); replace(...all) };
    }"""
    page.evaluate(count_updates)
    for wind in range(40):
        page.locator('[name="wind"]').fill(str(wind))
    settle(page)
    assert figure(page, "knots") == 9.75
    expect(page).to_have_url(re.compile("wind=39"))
    # Safari allows 100 in 30 seconds.
    assert page.evaluate("updates.slice(1).every((at, n) => at - updates[n] >= 300)")


def test_the_themes_shortcuts_stop_at_the_widget(page):
    visit(page, "calculators/sail/?h=wind&q=")
    page.locator(".md-header").hover()
    page.wait_for_function("window.keyboard$")
    page.get_by_role("button", name="Roll the dice").focus()
    for key in "npsf/.,":
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Roll the dice")).to_be_focused()
    assert "calculators/sail/" in page.url


def test_numbers_are_typed_into_text_boxes(page):
    visit(page, "calculators/river/")
    unfold(page)
    assert page.locator('input[type="number"]').count() == 0
    expect(page.locator('[name="current"]')).to_have_attribute("inputmode", "decimal")


def test_the_tabs_lead_back_to_a_calculator_as_it_was_left(page):
    visit(page, "calculators/sail/")
    enter(page, "successes", "5")
    page.get_by_role("link", name="River", exact=True).click()
    settle(page, widget='[data-calculator="river"]')
    page.get_by_role("link", name="Sail", exact=True).click()
    settle(page, widget='[data-calculator="sail"]')
    assert figure(page, "knots") == 4


def test_the_last_traveller_follows_and_the_example_is_never_shown_for_her(page):
    visit(page, "")
    page.get_by_label("Travel by").select_option(label="Fast Courier")
    enter(page, "pool", "9")
    page.goto(page.url.partition("?")[0] + "calculators/sail/", wait_until="domcontentloaded")
    assert not page.locator('.tr-widget[data-state="ready"]:not([data-live])').count()
    settle(page)
    expect(page.get_by_label("Ship", exact=True).locator("option:checked")).to_have_text(
        "Fast Courier"
    )
    assert figure(page, "mean_knots") == pytest.approx(float(sail(rating=5, pool=9).mean))


def test_a_ship_that_is_typed_on_a_speeds_page_is_the_last_traveller(page):
    visit(page, "")
    page.get_by_label("Travel by").select_option(label="Fast Courier")
    settle(page)
    visit(page, "calculators/sail/")
    enter(page, "rating", "2")
    for address in ("", "calculators/sail/"):
        visit(page, address)
        expect(page.locator('[name="rating"]')).to_have_value("2")
