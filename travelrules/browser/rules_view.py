"""Redraws a rules page's sentences and tables under the user's or a link's house rules."""

from travelrules.browser.context import HOUSE_UNREADABLE, STORE_UNREAD, Context
from travelrules.browser.messages import Replies, Request
from travelrules.calculators.examples import examples
from travelrules.formats import links
from travelrules.problems import InputError
from travelrules.reference.blocks import block_html
from travelrules.reference.statements import HOUSE_RULE, marked
from travelrules.render.markup import Html, join, tag
from travelrules.render.page import Page
from travelrules.rulebook.book import PLACEHOLDER, Rulebook


def respond(request: Request, standard: Rulebook) -> Replies:
    context = Context.of(request, standard)
    page, status = _page(context)
    status = join(STORE_UNREAD) if request.unread else status
    parts: dict[str, str] = {}
    for done, name in enumerate(request.blocks):
        parts[name] = page_block(name, page)
        yield {"progress": done / len(request.blocks)}
    yield {"parts": {**parts, "status": status}, "state": "ready"}


def page_block(name: str, page: Page) -> Html:
    """Renders a block by name: an example's story, like `story dera-gale`, or a reference block."""
    kind, _, subject = name.partition(" ")
    if kind != "story":
        return block_html(name, page)
    example = examples(page.book)[subject]
    ours, standard = (example.values(each) for each in (page.book, page.book.standard))
    story = (
        marked(ours[part], standard[part]) if index % 2 else part
        for index, part in enumerate(PLACEHOLDER.split(example.story))
    )
    return tag("p", [HOUSE_RULE, " "] if ours != standard else None, story)


def _page(context: Context) -> tuple[Page, Html]:
    """Returns the page to render into, and a status line that says whose rules it shows."""
    own, parameters = context.page, links.read_query(context.request.link)
    try:
        linked = links.linked_rules(parameters, own.book) if "house" in parameters else own.book
    except InputError as error:
        return own, join(error.problems[0].message, " ", _own_status(context))
    if context.are_own_rules(linked):
        return own, _own_status(context)
    offered = tag("a", "house rules", href=own.root + links.house_page(linked))
    said = ["This page shows the ", offered if linked.changes else "standard rules"]
    show_own = tag("a", "Show my own", href="./")
    return context.page_under(linked), join(said, " that the answer used. ", show_own)


def _own_status(context: Context) -> Html:
    if context.store.has_unreadable_rules:
        return join(HOUSE_UNREADABLE)
    if not context.store.rules.changes:
        return join("This page shows the standard rules.")
    link = tag("a", "your house rules", href=f"{context.request.root}table/house-rules/")
    return join("This page shows ", link, ", with each change marked.")
