"""The Storyteller's screen: each rule's brief, formula and table, on two sides of a sheet."""

from collections.abc import Iterator

from travelrules.reference import figures
from travelrules.reference.statements import compared, formula_html, prose, rule_table_html
from travelrules.render.markup import Html, join, tag
from travelrules.render.page import Page

SIDES = [
    {
        "sailing": "Sailing",
        "galleys": "Galleys",
        "daily-distances": "Daily distances",
        "chases": "Chases",
        "dice": "Dice",
    },
    {"rivers": "Rivers", "voyages": "Voyages"},
]
WORKED_TABLES = {
    "sea.efficiency": figures.winds_and_caps,
    "river.speed": figures.boat_speeds,
    "voyage.weather": figures.climate_rolls,
}


def screen_html(page: Page) -> Html:
    book = page.book

    def entries(page_name: str) -> Iterator[Html]:
        for rule in book.rules.values():
            if rule.page == page_name and rule.brief is not None:
                title = tag("b", page.rule_link(rule.name, rule.title), ". ")
                worked = WORKED_TABLES.get(rule.name)
                yield tag(
                    "div",
                    tag("p", title, prose(rule.brief, rule, book)),
                    formula_html(rule, book),
                    tag("div", rule_table_html(rule, book), class_="tr-own-table"),
                    worked and compared(worked, book),
                    class_="tr-entry",
                )

    return join(
        tag(
            "div",
            ([tag("h2", title), entries(name)] for name, title in side.items()),
            class_="tr-side",
        )
        for side in SIDES
    )
