"""The browser's entry point: it takes a request as JSON, and replies with HTML inside JSON.

Each page has a module named `*_view.py`, whose `respond` turns a request into a series of replies.
It keeps nothing between requests, since one engine serves every tab, and it writes to storage only
by asking the page's script to. `context.py` describes what the pages have in common.
"""

import gc
import json
import sys
from collections.abc import Generator, Iterator
from importlib import import_module
from time import monotonic

from travelrules.browser.context import Context
from travelrules.browser.messages import Replies, Reply, Request, merge
from travelrules.calculators import CALCULATORS, load
from travelrules.formats.store import NotLoaded
from travelrules.rulebook.book import Rulebook

SLICE_SECONDS = 0.1
"""The time to work on one request before a newer request gets its chance."""
FAULT = "The calculator could not answer this. What you entered is safe; try changing it."


def replies(request: Request, book: Rulebook) -> Replies:
    """Passes a request to the module for its page, and yields that module's replies."""
    name = request.view
    if name in CALCULATORS:
        name = "record" if load(name).view else "plain"
    try:
        if request.old:
            from travelrules.formats.old_storage import move_in

            # Once this has been stored, the page sends its own request again.
            move_in(*request.old, store := Context.of(request, book).store)
            yield {"store": store.writes}
        else:
            yield from import_module(f"{__name__}.{name}_view").respond(request, book)
    except NotLoaded as missing:
        yield {"needs": missing.identities}


class Engine:
    """The object that `scripts/worker.js` calls. It holds the standard rules."""

    def __init__(self, rule_data: str) -> None:
        self.book = Rulebook.unpacked(rule_data)

    def answer(self, request: str) -> Generator[str, None, str]:
        """Works on a request in slices. It yields each one's reply, and returns the last."""
        reply: Reply = {}
        deadline = monotonic() + SLICE_SECONDS
        try:
            for later in replies(Request.read(request), self.book):
                reply = merge(reply, later)
                if later.get("urgent") or monotonic() > deadline:
                    yield json.dumps(reply)
                    reply, deadline = {}, monotonic() + SLICE_SECONDS
        except Exception as error:
            # A bug fails this request, and not the engine that every tab shares.
            sys.excepthook(type(error), error, error.__traceback__)
            reply = merge(reply, {"parts": {"status": FAULT}, "state": "invalid"})
        if not gc.isenabled():
            # The bundle starts Python with it off. What has been imported need never be scanned.
            gc.freeze()
            gc.enable()
        return json.dumps(reply)

    def rehearse(self) -> Iterator[None]:
        """Imports and runs what the other pages need, a little at each step."""
        for name in (*CALCULATORS, "map"):
            yield from (None for _ in replies(Request(name, ""), self.book))
