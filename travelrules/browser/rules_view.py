"""Redraws a rules page's sentences and tables under the user's or a link's house rules."""

from travelrules.browser.context import HOUSE_UNREADABLE, STORE_UNREAD
from travelrules.browser.messages import Replies, Request
from travelrules.calculators.examples import examples
from travelrules.formats import links
from travelrules.formats.store import Store
from travelrules.problems import InputError
from travelrules.reference.blocks import block_html
from travelrules.reference.statements import HOUSE_RULE, marked
from travelrules.render.markup import Html, join, tag
from travelrules.render.page import Page
from travelrules.rulebook.book import PLACEHOLDER, Rulebook


def respond(request: Request, standard: Rulebook) -> Replies:
    store = request.store(standard)
    page, status = _page(request, store)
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


def _page(request: Request, store: Store) -> tuple[Page, Html]:
    """Returns the page to render into, and a status line that says whose rules it shows."""
    own = Page(store.rules, request.root)
    parameters = links.read_query(request.link)
    try:
        linked = links.linked_rules(parameters, own.book) if "house" in parameters else own.book
    except InputError as error:
        return own, join(error.problems[0].message, " ", _own_status(own, store))
    if linked.changes == own.book.changes:
        return own, _own_status(own, store)
    page = Page(linked, request.root, f"?{links.write_query({'house': parameters['house']})}")
    whose = (
        tag("a", "house rules", href=request.root + links.house_page(linked))
        if linked.changes
        else "standard rules"
    )
    return page, join(
        "This page shows the ", whose, " that the answer used. ", tag("a", "Show my own", href="./")
    )


def _own_status(page: Page, store: Store) -> Html:
    if store.has_unreadable_rules:
        return join(HOUSE_UNREADABLE)
    if not page.book.changes:
        return join("This page shows the standard rules.")
    link = tag("a", "your house rules", href=f"{page.root}table/house-rules/")
    return join("This page shows ", link, ", with each change marked.")
