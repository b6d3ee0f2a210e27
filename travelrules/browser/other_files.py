"""Finds the right page for a file that was opened on the wrong one.

It needs YAML, which is slow to import, so pages import it only when a file is opened.
"""

import re

from travelrules import calculators
from travelrules.browser.messages import Reply, notice
from travelrules.formats import documents, files, links
from travelrules.problems import InputError
from travelrules.render.markup import tag
from travelrules.render.page import Page

EXPORT_STARTS = [
    rb"PK\x03\x04",
    rb'[^{]{0,9}{\s*("version": ?\d+,\s*)?"saved"',
    rb'{"format":"travelrules maps"',
]
PAGE_NAMES = {
    "voyage": "the planner",
    "play": "the play page",
    "chase": "the chase page",
    "house": "the house rules page",
    "saved": "Saved things",
}


def misplaced_file(data: bytes, wanted: str, page: Page) -> Reply:
    """Returns a notice that links to the file's page, unless its kind is `wanted` or unknown."""
    try:
        kind, goal, address = _destination(data, page)
    except InputError:
        return {}
    if kind == wanted:
        return {}
    opens = "Take it to" if goal == "saved" else "Open it in"
    link = tag("a", f"{opens} {PAGE_NAMES[goal]}", href=page.root + address, class_="tr-button")
    return notice(f"This file holds {files.KINDS[kind]}.", link)


def _destination(data: bytes, page: Page) -> tuple[str, str, str]:
    """Returns the file's kind, and the name and the address of the page that opens it."""
    # An export may be far larger than any other file, and need not be text.
    if any(re.match(start, data) for start in EXPORT_STARTS):
        return "saved", "saved", "table/saved/"
    with files.opened(data) as tree:
        kind = files.kind_of(tree)
        if kind == "house":
            return kind, kind, links.house_page(documents.read_rules(tree, page.book))
        inputs, rules, *_ = documents.Snapshot.read(tree, page.book)
    goal = "play" if kind == "voyage" and inputs.get("played") else kind
    query = links.packed_query(kind, inputs, rules)
    return kind, goal, links.own_address(calculators.load(goal).address, query)
