"""What stands under a calculator's form: ways onward, notes, charts and the working."""

from collections.abc import Iterator

from travelrules import calculators
from travelrules.browser.messages import copy_link_button
from travelrules.browser.visit import Visit
from travelrules.calculators.calculator import Answer
from travelrules.forms.drafts import conform
from travelrules.render.markup import Html, join, tag
from travelrules.render.page import Page, button, folded, toolbar
from travelrules.render.report_html import exhibits_html, notes_html, working_html

COPIED = {"markdown": "Copy for chat", "highlights": "Copy the highlights"}


def details_html(visit: Visit, answer: Answer, page: Page, query: str | None) -> Html:
    """`query` is None if the inputs are too long for a link."""
    address = query and f"{page.root}{visit.calculator.address}?{query}"
    notes, exhibits = notes_html(answer.report, page), exhibits_html(answer.report, page)
    working = working_html(answer.report, page, f"{visit.request.ident}-working")
    if not visit.request.embedded:
        return join(toolbar(_tools(visit, answer, page, address)), notes, exhibits, working)
    onward = tag("a", "Open in the calculator", href=address, data_onward=True)
    return join(
        notes,
        exhibits and folded("Show the details", exhibits),
        working,
        address and tag("p", onward, class_="tr-onward"),
    )


def _tools(visit: Visit, answer: Answer, page: Page, address: str | None) -> Iterator[Html]:
    calculator, book = visit.calculator, visit.book
    if calculator.onward and address:
        label, name, draft = calculator.onward(visit.given, book)
        other = calculators.load(name)
        href = f"{page.root}{other.address}?{other.link(conform(other.inputs, draft, book), book)}"
        yield tag("a", label, href=href, class_="tr-button tr-primary", data_onward=True)
    for name, write in calculator.formats.items():
        if name in COPIED:
            # It is in the page already, because Safari copies only in direct answer to a tap.
            text = write(answer.inputs, answer.result, book)
            yield tag("button", COPIED[name], type="button", class_="tr-button", data_copy=text)
        else:
            yield button(f"Save as {name.upper()}", f"download {name}")
    if address:
        yield copy_link_button(address)
    else:
        yield tag("p", "This is too long for a link.")
        yield button("Save as a file", "download yaml")
