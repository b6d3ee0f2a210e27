"""A report as HTML: the answer, and the details under it."""

from travelrules.render.actions import do
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import Page, awaited, button, scrolling, toolbar
from travelrules.render.report import (
    AWAITED,
    Bar,
    Button,
    Cell,
    Changed,
    Dice,
    Report,
    Sentence,
    Step,
    Table,
)


def answer_html(report: Report) -> Html:
    def sentence(parts: Sentence) -> Child:
        return [
            part
            if isinstance(part, str)
            else tag(
                "strong", part.text, data_result=part.key, data_value=str(report.data[part.key])
            )
            for part in parts
        ]

    flags = dict.fromkeys(note.flag for note in report.notes if note.flag)
    return join(
        tag("p", sentence(report.headline), class_="tr-headline"),
        " ",
        tag(
            "p",
            sentence(report.detail),
            ([" ", tag("span", flag, class_="tr-flag")] for flag in flags),
            class_="tr-detail",
        ),
        map(_dice_html, report.dice),
    )


def notes_html(report: Report, page: Page) -> Html:
    return join(
        tag(
            "p",
            note.text,
            " ",
            note.rule and page.rule_link(note.rule, "See the rule"),
            class_="tr-note",
        )
        for note in report.notes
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
    if report.afterthought is AWAITED:
        return awaited(ident)
    return tag(
        "div",
        report.afterthought and table_html(report.afterthought),
        id=ident,
        class_="tr-choices",
    )


def working_html(report: Report, page: Page, ident: str) -> Html:
    steps = (tag("li", step.text, " ", page.rule_link(step.rule)) for step in report.working)
    as_json = button("Save the figures as JSON", do("download", format="json"), style="tr-link")
    return tag(
        "div", tag("b", "The working"), tag("ol", steps), as_json, id=ident, class_="tr-working"
    )


def changed_html(change: Changed) -> Html:
    was = tag("small", f" (standard: {change.standard or 'none'})")
    return tag("mark", change.text, was, class_="tr-house")


def table_html(table: Table) -> Html:
    def content(cell: Cell) -> Child:
        if isinstance(cell, Bar):
            bar = tag("span", tag("i", style=f"--length:{cell.length:.3f}"))
            return tag("span", bar, tag("span", cell.text), class_="tr-bar")
        if isinstance(cell, Button):
            return button(cell.text, cell.action, cell.description, style="tr-small")
        return changed_html(cell) if isinstance(cell, Changed) else cell

    labels = [heading if table.cards else None for heading in table.headings[1:]]
    rows = (
        tag(
            "tr",
            [tag("th", content(first), scope="row"), " "],
            (
                [tag("td", content(cell), data_label=label), " "]
                for cell, label in zip(cells, labels, strict=True)
            ),
            class_="tr-marked" if index in table.marked else None,
        )
        for index, (first, *cells) in enumerate(table.rows)
    )
    head = tag("thead", tag("tr", ([tag("th", text, scope="col"), " "] for text in table.headings)))
    style = "tr-table tr-cards" if table.cards else "tr-table"
    return scrolling(
        table.title,
        tag("table", tag("caption", table.title), " ", head, tag("tbody", rows), class_=style),
    )


def _dice_html(dice: Dice) -> Html:
    faces = (
        [tag("span", str(face), class_="tr-die", data_worth=min(worth, 2)), " "]
        for face, worth in dice.faces
    )
    return tag("p", tag("span", dice.title, ": "), faces, class_="tr-dice")
