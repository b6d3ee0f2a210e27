"""A report as HTML: the answer, and the details under it."""

from collections.abc import Sequence
from itertools import starmap

from travelrules.render.actions import do
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import Page, awaited, button, toolbar
from travelrules.render.report import AWAITED, Bar, Button, Cell, Dice, Figure, Report, Step, Table


def answer_html(report: Report) -> Html:
    def said(part: str | Figure) -> str:
        if isinstance(part, str):
            return part
        return tag("strong", part.text, data_result=part.key, data_value=str(report.data[part.key]))

    names = dict.fromkeys(note.flag for note in report.notes if note.flag)
    flags = ([" ", tag("span", name, class_="tr-flag")] for name in names)
    headline = tag("p", map(said, report.headline), class_="tr-headline")
    detail = tag("p", map(said, report.detail), flags, class_="tr-detail")
    return join(headline, " ", detail, map(_dice_html, report.dice))


def notes_html(report: Report, page: Page) -> Html:
    return join(
        tag("p", text, " ", rule and page.rule_link(rule, "See the rule"), class_="tr-note")
        for rule, _, text in report.notes
    )


def exhibits_html(report: Report, page: Page) -> Html:
    def exhibit_html(exhibit: Table | Step | Button) -> Html:
        if isinstance(exhibit, Step):
            return tag("p", exhibit.text, " ", exhibit.rule and page.rule_link(exhibit.rule))
        if isinstance(exhibit, Button):
            return toolbar(button(exhibit.text, exhibit.action, exhibit.description))
        return table_html(exhibit)

    return join(map(exhibit_html, report.exhibits))


def afterthought_html(report: Report, ident: str) -> Html:
    if (table := report.afterthought) is AWAITED:
        return awaited(ident)
    return tag("div", table and table_html(table), id=ident, class_="tr-choices")


def working_html(report: Report, page: Page, ident: str) -> Html:
    steps = (tag("li", step.text, " ", page.rule_link(step.rule)) for step in report.working)
    as_json = button("Save the figures as JSON", do("download", format="json"), style="tr-link")
    return tag(
        "div", tag("b", "The working"), tag("ol", steps), as_json, id=ident, class_="tr-working"
    )


def table_html(table: Table) -> Html:
    def content(cell: Cell) -> Child:
        if isinstance(cell, Bar):
            bar = tag("span", tag("i", style=f"--length:{cell.length:.3f}"))
            return tag("span", bar, tag("span", cell.text), class_="tr-bar")
        if isinstance(cell, Button):
            return button(cell.text, cell.action, cell.description, style="tr-small")
        return cell

    def row(index: int, cells: Sequence[Cell]) -> Html:
        first, *others = map(content, cells)
        data = (
            [tag("td", cell, data_label=table.cards and heading), " "]
            for cell, heading in zip(others, table.headings[1:], strict=True)
        )
        style = "tr-marked" if index in table.marked else None
        return tag("tr", tag("th", first, scope="row"), " ", data, class_=style)

    head = tag("thead", tag("tr", ([tag("th", text, scope="col"), " "] for text in table.headings)))
    body = tag("tbody", starmap(row, enumerate(table.rows)))
    style = "tr-table tr-cards" if table.cards else "tr-table"
    html = tag("table", tag("caption", table.title), " ", head, body, class_=style)
    # A keyboard can scroll this box when the table is too wide for it.
    return tag("div", html, class_="tr-scroll", tabindex=0, role="group", aria_label=table.title)


def _dice_html(dice: Dice) -> Html:
    faces = (
        [tag("span", str(face), class_="tr-die", data_worth=min(worth, 2)), " "]
        for face, worth in dice.faces
    )
    return tag("p", tag("span", dice.title, ": "), faces, class_="tr-dice")
