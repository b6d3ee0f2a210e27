"""Every piece of a rules page that house rules can change, by name."""

from collections.abc import Callable

from travelrules.reference import figures, ports, statements
from travelrules.reference.prompts import prompts_html, region_html, threads_html
from travelrules.reference.screen import screen_html
from travelrules.reference.statements import HOUSE_RULE, compared
from travelrules.render.markup import Html, join, tag
from travelrules.render.page import Page
from travelrules.rulebook.book import Rulebook


def _badged(build: Callable[[str, Rulebook], Html]) -> Callable[[str, Page], Html]:
    """Flags a block as a whole if house rules change it, in place of marking each figure."""

    def block(subject: str, page: Page) -> Html:
        html, book = build(subject, page.book), page.book
        is_changed = book.changes and html != build(subject, book.standard)
        # Its place is always there, so that open folds after it stay open when it comes.
        return join(tag("div", HOUSE_RULE if is_changed else None), html)

    return block


KINDS: dict[str, Callable[[str, Page], Html]] = {
    "rule": statements.rule_html,
    "statement": lambda name, page: statements.statement_html(page.book.rules[name], page.book),
    "text": lambda name, page: statements.paragraphs_html(page.book.rules[name], page.book),
    "rulings": statements.rulings_html,
    "rulings-on": statements.rulings_on_html,
    "table": lambda name, page: compared(figures.TABLES[name], page.book),
    "speed-chart": _badged(figures.speed_chart),
    "daily-chart": _badged(figures.daily_chart),
    "screen": lambda _, page: screen_html(page),
    "ports-chart": lambda _, page: ports.whole_chart(page.book),
    "port-look-up": lambda _, page: ports.look_up_html(page),
    "port-distances": _badged(lambda _, book: ports.distances_html(book)),
    "older-distances": lambda _, page: compared(ports.older_figures, page.book),
    "prompts": lambda occasion, page: prompts_html(occasion, page.book),
    "region": lambda region, page: region_html(region, page.book),
    "threads": lambda _, page: threads_html(page.book),
}


def block_html(name: str, page: Page) -> Html:
    """Draws a block. Its `name` is a kind and its subject, as in `rule sea.efficiency`."""
    kind, _, subject = name.partition(" ")
    return KINDS[kind](subject, page)
