"""A rule as HTML: its sentences, formula, table and reason, with house rules marked."""

import re
from collections.abc import Callable, Sequence

from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import Page, folded
from travelrules.render.report import Table
from travelrules.render.report_html import table_html
from travelrules.rulebook.book import Rule, Rulebook
from travelrules.text.phrases import show, span, with_unit

ORIGINS = {"source": "Original rule", "ruling": "Our ruling", "addition": "Our addition"}
NUMBER_WORDS = dict(enumerate(["One", "Two", "Three", "Four", "Five", "Six"], 1))
HOUSE_RULE = tag("span", "House rule", class_="tr-flag")


def marked(now: str, standard: str) -> str:
    """Returns a value, marked and with the standard beside it if a house rule has changed it."""
    if now == standard:
        return now
    return tag("mark", now, tag("small", f" (standard: {standard or 'none'})"), class_="tr-house")


def prose(text: str, rule: Rule, book: Rulebook) -> Html:
    """Draws a rule's text, filling in each `{value}` and setting `*emphasis*`."""

    def value(placeholder: str) -> Child:
        name, _, unit = placeholder.removeprefix("{").partition("}")
        key = name if name in book else f"{rule.name}.{name}"
        options = rule.values.get(name, {}).get("options", {})
        now, standard = (
            options.get(each.text(key), each.text(key)) + unit for each in (book, book.standard)
        )
        return marked(now, standard)

    def words(run: str) -> Child:
        parts = re.split(r"\*(.+?)\*", run)
        return (tag("em", part) if index % 2 else part for index, part in enumerate(parts))

    parts = re.split(r"(\{[\w.-]+\}%?)", text.strip())
    return join(value(part) if index % 2 else words(part) for index, part in enumerate(parts))


def compared(build: Callable[[Rulebook], Table], book: Rulebook) -> Html:
    """Draws a table, with each cell marked that differs from the standard rules' table."""
    table = build(book)
    standard = build(book.standard) if book.changes else table
    rows = [
        [marked(str(now), str(was)) for now, was in zip(*pair, strict=True)]
        for pair in zip(table.rows, standard.rows, strict=True)
    ]
    return table_html(table._replace(rows=rows))


def cell_text(rule: Rule, row: str, column: str, book: Rulebook) -> str:
    spec = rule.table["columns"][column]
    key = f"{rule.name}.{row}.{column}"
    if spec.get("kind") == "text":
        return book.text(key)
    if spec.get("kind") == "band":
        following = f"{rule.name}.{int(row) + 1}.{column}"
        if following not in book:
            return f"{book.text(key)}+"
        return span(book.whole(key), book.whole(following) - 1)
    return with_unit(show(book.number(key), 6), spec.get("unit", ""))


def data_table(rule: Rule, book: Rulebook) -> Table:
    columns = rule.table["columns"]
    key, wind = rule.table.get("key"), book.rules["sea.wind"]

    def line(row: str) -> list[str]:
        cells = [cell_text(rule, row, name, book) for name in columns]
        first, *others = [row, *cells] if key else cells
        if rule.table.get("winds"):
            name, knots = (cell_text(wind, row, each, book) for each in ("name", "from"))
            first = f"{row}: {name}, {knots} knots"
        return [f"{first} (ours)" if row in rule.table.get("ours", ()) else first, *others]

    labels = [spec["label"] for spec in columns.values()]
    grid: list[Sequence[str]] = [[key, *labels] if key else labels, *map(line, rule.table["rows"])]
    headings, *rows = list(zip(*grid, strict=True)) if rule.table.get("across") else grid
    return Table(rule.title, headings, rows)


def formula_html(rule: Rule, book: Rulebook) -> Child:
    lines = [tag("span", prose(line, rule, book)) for line in rule.formula.splitlines()]
    return lines and tag("p", lines, class_="tr-formula")


def rule_table_html(rule: Rule, book: Rulebook) -> Child:
    return compared(lambda each: data_table(rule, each), book) if rule.table else None


def starred_title(rule: Rule) -> str:
    """Returns a rule's title, with a star if it can be switched to another reading."""
    return rule.title + " ★" * any("options" in spec for spec in rule.values.values())


def paragraphs_html(rule: Rule, book: Rulebook) -> Html:
    return join(tag("p", prose(paragraph, rule, book)) for paragraph in rule.text.split("\n\n"))


def statement_html(rule: Rule, book: Rulebook) -> Html:
    return join(
        paragraphs_html(rule, book),
        formula_html(rule, book),
        rule_table_html(rule, book),
        rule.reason
        and tag("p", tag("b", "Why: "), prose(rule.reason, rule, book), class_="tr-why"),
    )


def rule_html(name: str, page: Page) -> Html:
    """Draws a rule's statement, under its origin and a link to its house rules."""
    book = page.book
    rule = book.rules[name]
    origins = f"{page.root}rules/rulings/#origins"
    origin = tag("a", ORIGINS[rule.origin], href=origins, data_origin=rule.origin)
    changed = HOUSE_RULE if name in book.changed_rules else None
    change = next(rule.settings(), None) and tag(
        "a",
        "Change the rule",
        href=f"{page.root}table/house-rules/#{name}",
        aria_label=f"Change the rule: {rule.title}",
        class_="tr-change",
    )
    line = tag("p", origin, changed, change, class_="tr-origins", data_search_exclude=True)
    return join(line, statement_html(rule, book))


def rulings_html(page_name: str, page: Page) -> Html:
    """Draws a fold for each rule of a page that we had to give a reason for."""
    return join(
        folded(
            starred_title(rule),
            statement_html(rule, page.book),
            tag("p", page.rule_link(rule.name, "See it in its place")),
            style="tr-ruling",
        )
        for rule in page.book.rules.values()
        if rule.page == page_name and rule.reason
    )


def rulings_on_html(names: str, page: Page) -> Html:
    """Draws one fold with our rulings and errata on these rules of the source, if there are any."""
    rulings = [rule for rule in page.book.rules.values() if rule.touches in names.split()]
    entries = [
        [
            tag("p", tag("b", page.rule_link(rule.name, starred_title(rule)))),
            statement_html(rule, page.book),
        ]
        for rule in rulings
    ]
    number = len(rulings)
    summary = f"{NUMBER_WORDS.get(number, number)} ruling{'s' * (number > 1)} of ours on this"
    return folded(summary, entries, style="tr-aside") if rulings else Html()
