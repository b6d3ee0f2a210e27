"""The Storyteller's screen: each rule's brief, formula and table, on two sides of a sheet."""

from itertools import starmap

from travelrules.reference import figures
from travelrules.reference.statements import compared, formula_html, prose, rule_table_html
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import Page
from travelrules.rulebook.book import Rule

# The front has all that a day at sea needs.
SIDES = [
    {
        "sailing": "Sailing",
        "galleys": "Galleys",
        "daily-distances": "Daily distances",
        "voyages": "Voyages",
        "storms": "Foul winds and storms",
    },
    {
        "rivers": "Rivers",
        "vessels": "Vessels and paces",
        "ports": "Routes",
        "events": "Events",
        "chases": "Chases",
        "dates": "Dates",
        "dice": "Dice",
    },
]
SECTIONS = {"voyage.river_day": "rivers", "voyage.drift": "rivers", "voyage.calendar": "dates"}
"""Rules that stand apart from the rest of their page."""
WORKED_TABLES = {
    "sea.efficiency": figures.winds_and_caps,
    "river.speed": figures.boat_speeds,
    "voyage.weather": figures.climate_rolls,
}


def screen_html(page: Page) -> Html:
    def section(name: str, title: str) -> Html:
        rules = page.book.rules.values()
        here = (rule for rule in rules if SECTIONS.get(rule.name, rule.page) == name)
        return join(tag("h2", title), (_entry(rule, page) for rule in here))

    author = tag("a", "JPCardier's", href=f"{page.root}rules/original/")
    credit = tag("p", author, " travel rules for Exalted. “Ours” marks our rulings and additions.")
    front, back = (starmap(section, side.items()) for side in SIDES)
    return join(tag("div", credit, front, class_="tr-side"), tag("div", back, class_="tr-side"))


def _entry(rule: Rule, page: Page) -> Child:
    book = page.book
    if rule.brief is None:
        return None
    worked = WORKED_TABLES.get(rule.name)
    ours = None if rule.origin == "source" else tag("i", " (ours)", class_="tr-ours")
    title = tag("b", page.rule_link(rule.name, rule.title), ours, ". ")
    return tag(
        "div",
        tag("p", title, prose(rule.brief, rule, book)),
        formula_html(rule, book),
        tag("div", rule_table_html(rule, book), class_="tr-own-table"),
        worked and compared(worked, book),
        class_="tr-entry",
    )
