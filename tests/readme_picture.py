"""Draws the README's picture from the built site: `python -m tests.readme_picture`."""

from base64 import b64encode

from site_overrides.steps.paths import PROJECT, SITE
from site_overrides.steps.preview import save_with_a_palette
from tests.harness import chromium, serving
from tests.site.driver import PHONE, visit
from tests.site.phone import play, roll_the_hour
from travelrules.calculators.trip.inputs import TripInputs
from travelrules.formats import links
from travelrules.formats.files import standard_rules

LAYOUT = """<style>
body { display: flex; gap: 18px; margin: 0; width: max-content }
img { border: 1px solid #888; border-radius: 14px; width: 360px }
</style>"""


def original_rules(page):
    page.goto("rules/original/")


def front_page(page):
    visit(page, "")


def day_with_an_event(page):
    plan = TripInputs.read({"from": "Chiaroscuro", "to": "Nexus"}, standard_rules()).plan.spelled()
    plan |= {"seed": "3", "depart": "7 Ascending Water 768"}
    visit(page, f"calculators/play/?voyage={links.pack(plan)}")
    while not page.locator(".tr-event").count():
        play(page, 4)


def chase(page):
    visit(page, "calculators/chase/")
    roll_the_hour(page, 3, 4)
    page.get_by_text("Her roll").tap()


with chromium() as browser, serving(SITE) as server:
    pictures = []
    for scene in original_rules, front_page, day_with_an_event, chase:
        page = browser.new_page(base_url=server.url, device_scale_factor=1.5, **PHONE)
        scene(page)
        page.evaluate("scrollTo(0, 0)")
        page.wait_for_timeout(1000)  # The theme's header slides back.
        pictures.append(f'<img src="data:;base64,{b64encode(page.screenshot()).decode()}">')
    page = browser.new_page(device_scale_factor=1.5)
    page.set_content(LAYOUT + "".join(pictures))
    picture = page.locator("body").screenshot(omit_background=True)
save_with_a_palette(picture, PROJECT / ".github/screens.png")
