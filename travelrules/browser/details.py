"""What stands under a calculator's form: ways onward and out, notes, charts and the working."""

from collections.abc import Iterator, Sequence

from travelrules.calculators.calculator import Answer, Calculator
from travelrules.calculators.games import Tools
from travelrules.formats import links
from travelrules.forms.inputs import Inputs
from travelrules.render.actions import do
from travelrules.render.form import Form
from travelrules.render.markup import Html, join, tag
from travelrules.render.page import (
    button,
    copy_link_button,
    folded,
    link_button,
    toolbar,
)
from travelrules.render.report_html import (
    afterthought_html,
    exhibits_html,
    notes_html,
    working_html,
)

SAVE_AS_A_FILE = button("Save as a file", do("download", format="yaml"))


def details_html(
    calculator: Calculator[Inputs, object],
    form: Form,
    is_embedded: bool,
    answer: Answer,
    address: str | None,
    onward: Sequence[tuple[str, str]] = (),
    is_played: bool = False,
    needs_a_copy: bool = False,
) -> Html:
    """Lays out the details. `onward` has the label and the address of each link to another page.

    A game that `is_played` offers a file first, with a reminder if it `needs_a_copy`.
    """
    page, view = form.page, calculator.view
    notes, exhibits = notes_html(answer.report, page), exhibits_html(answer.report, page)
    working = working_html(answer.report, page, f"{form.ident}-working")
    if is_embedded:
        link = tag("a", "Open in the calculator", href=address, data_onward="open")
        more = exhibits and folded("Show the details", exhibits)
        return join(notes, more, working, address and tag("p", link, class_="tr-onward"))
    if calculator.onward:
        ways = calculator.onward(answer.inputs)
        onward = [
            (way.label, links.new_voyage(way.calculator, way.plan, page.book)) for way in ways
        ]
        shared = (each for way, (_, each) in zip(ways, onward, strict=True) if way.is_shared)
        address = next((page.root + each for each in shared), address)
    buttons = [
        link_button(label, page.root + each, "" if index or (view and view.tools) else "tr-primary")
        for index, (label, each) in enumerate(onward)
    ]
    sharing = copy_link_button(address) if address else tag("p", "This is too long for a link.")
    why = tag("a", "Keep a copy", href=f"{page.root}table/saved/")
    reminder = tag("p", "This play is only in this browser. ", why, ".", class_="tr-reminder")
    keepsake = tag(
        "div",
        reminder if needs_a_copy else None,
        toolbar(SAVE_AS_A_FILE, sharing),
        class_="tr-keepsake",
    )
    if view and view.tools:
        picture, *tools = view.tools(Tools(form, buttons, keepsake))
        odds = exhibits and folded("The odds from here", exhibits)
        return join(tag("div", notes, picture), tag("div", tools, odds, working))
    if is_played and not onward:
        return join(keepsake, notes, exhibits, working)
    sharing = join(None if address else SAVE_AS_A_FILE, sharing)
    if formats := list(_formats(calculator, answer, form)):
        tools = [toolbar(buttons), folded("Copy or save it", toolbar(formats, sharing))]
    else:
        tools = [toolbar(buttons, sharing)]
    afterthought = afterthought_html(answer.report, f"{form.ident}-afterthought")
    return join(tools, tag("div", notes), afterthought, exhibits, working)


def _formats(calculator: Calculator[Inputs, object], answer: Answer, form: Form) -> Iterator[Html]:
    for name, (write, copy_label, on_page) in calculator.formats.items():
        if copy_label:
            # Only the log has any, and the other pages start sooner without this.
            from travelrules.render.chat import chat_buttons

            yield chat_buttons(copy_label, write(answer.inputs, answer.result, form.book))
        elif on_page:
            yield button(f"Save as {name.upper()}", do("download", format=name))
