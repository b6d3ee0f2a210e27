"""What stands under a calculator's form: ways onward, notes, charts and the working."""

import json
from collections.abc import Iterator

from travelrules.browser.messages import Reply
from travelrules.browser.session import Session
from travelrules.browser.verbs import file_name
from travelrules.calculators.calculator import Answer, Onward, Tools
from travelrules.formats import links
from travelrules.render.actions import do
from travelrules.render.chat import chat_buttons
from travelrules.render.form import Form
from travelrules.render.markup import Html, join, tag
from travelrules.render.page import button, copy_link_button, folded, link_button, toolbar
from travelrules.render.report_html import exhibits_html, notes_html, working_html
from travelrules.render.report_text import report_data

KEEP_A_COPY = (
    "End the evening with a copy. This browser may erase a site's saves: Safari does after a week "
    "without a visit, and the Home Screen app starts empty."
)


def details_html(session: Session, answer: Answer, form: Form, query: str) -> Html:
    calculator, page = session.calculator, form.page
    address = (
        f"{page.root}{calculator.address}?{query}" if len(query) <= links.LONGEST_QUERY else None
    )
    notes, exhibits = notes_html(answer.report, page), exhibits_html(answer.report, page)
    working = working_html(answer.report, page, f"{form.ident}-working")
    if session.request.embedded:
        onward = tag("a", "Open in the calculator", href=address, data_onward="open")
        return join(
            notes,
            exhibits and folded("Show the details", exhibits),
            working,
            address and tag("p", onward, class_="tr-onward"),
        )
    ways = calculator.onward(session.stored, session.book) if calculator.onward else []
    links_onward = [
        link_button(
            way.label, _address_of(way, session), "" if index or calculator.tools else "tr-primary"
        )
        for index, way in enumerate(ways)
    ]
    if calculator.tools:
        tools = calculator.tools(Tools(form, links_onward, _keepsake(session, address)))
        return join(notes, tools, exhibits and folded("The odds from here", exhibits), working)
    if session.game and session.starts_games:
        return join(_keepsake(session, address), notes, exhibits, working)
    sharing = list(_ways_to_share(session, address))
    if formats := list(_formats(session, answer)):
        tools = [toolbar(links_onward), folded("Copy or save it", toolbar(formats, sharing))]
    else:
        tools = [toolbar(links_onward, sharing)]
    return join(tools, notes, exhibits, working)


def _address_of(way: Onward, session: Session) -> str:
    """Without loading the other calculator, which would hold up a page's first answer."""
    if session.game and session.game.key not in session.request.unsaved:
        query = links.game_query(session.game.name)
    else:
        packed = {"voyage": links.pack(way.draft)}
        query = links.write_query(packed | links.house_parameters(session.book))
    return session.request.root + links.own_address(f"calculators/{way.calculator}/", query)


def _formats(session: Session, answer: Answer) -> Iterator[Html]:
    for name, (write, copy_label, on_page) in session.calculator.formats.items():
        if copy_label:
            yield chat_buttons(copy_label, write(answer.inputs, answer.result, session.book))
        elif on_page:
            yield button(f"Save as {name.upper()}", do("download", format=name))


def _ways_to_share(
    session: Session, address: str | None, always_file: bool = False
) -> Iterator[Html]:
    if always_file or not address:
        yield button("Save as a file", do("download", format="yaml"))
    yield copy_link_button(address) if address else tag("p", "This is too long for a link.")


def _keepsake(session: Session, address: str | None) -> Html:
    """The page shows the warning unless the browser has promised to keep its storage."""
    warning = tag("p", KEEP_A_COPY, class_="tr-if-fragile") if session.draft["played"] else None
    return tag(
        "div",
        warning,
        toolbar(_ways_to_share(session, address, always_file=True)),
        class_="tr-keepsake",
    )


def download_of(session: Session, answer: Answer) -> Reply:
    wanted = session.wanted_format
    if wanted == "json":
        text = json.dumps(report_data(answer.report), indent=2)
    elif chosen := session.calculator.formats.get(wanted):
        # The mark tells a spreadsheet that the text is UTF-8.
        text = "\N{BYTE ORDER MARK}" + chosen.write(answer.inputs, answer.result, session.book)
    else:
        return {}
    return {"download": (file_name(session, wanted), text)}
