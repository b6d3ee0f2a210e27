"""Every piece of a rules page that house rules can change, by name."""

from collections.abc import Callable

from travelrules.reference import figures, ports
from travelrules.reference.prompts import prompts_html
from travelrules.reference.screen import screen_html
from travelrules.reference.statements import compared, rule_html, rulings_html
from travelrules.render.markup import Html
from travelrules.render.page import Page

KINDS: dict[str, Callable[[str, Page], Html]] = {
    "rule": rule_html,
    "rulings": rulings_html,
    "table": lambda name, page: compared(figures.TABLES[name], page.book),
    "speed-chart": lambda model, page: figures.speed_chart(model, page.book),
    "daily-chart": lambda column, page: figures.daily_chart(column, page.book),
    "screen": lambda _, page: screen_html(page),
    "ports-chart": lambda _, page: ports.whole_chart(page.book),
    "port-distances": lambda _, page: ports.distances_html(page.book),
    "older-distances": lambda _, page: compared(ports.older_figures, page.book),
    "prompts": lambda occasion, page: prompts_html(occasion, page.book),
}


def block_html(name: str, page: Page) -> Html:
    """`name` is a kind and its subject, as in `rule sea.efficiency`."""
    kind, _, subject = name.partition(" ")
    return KINDS[kind](subject, page)
