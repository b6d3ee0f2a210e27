"""A rules page's sentences and tables, made again under the reader's house rules."""

from travelrules.browser.messages import Replies, Request
from travelrules.browser.shelf import HOUSE_UNREADABLE, Shelf
from travelrules.reference.blocks import block_html
from travelrules.render.markup import join, tag
from travelrules.render.page import Page
from travelrules.rulebook.book import Rulebook


def respond(request: Request, standard: Rulebook) -> Replies:
    shelf = Shelf(request.storage, standard)
    page = Page(shelf.rules, request.root)
    parts: dict[str, str] = {}
    for done, name in enumerate(request.blocks):
        parts[name] = block_html(name, page)
        yield {"progress": done / len(request.blocks)}
    link = tag("a", "your house rules", href=f"{request.root}table/house-rules/")
    if "house" in shelf.unreadable:
        status = join(HOUSE_UNREADABLE)
    elif shelf.rules.changes:
        status = join("This page shows ", link, ", with each change marked.")
    else:
        status = join("This page shows the standard rules.")
    yield {"parts": {**parts, "status": status}, "state": "ready"}
