"""The browser's entry point: it takes a request as JSON, and replies with HTML inside JSON.

Each page has a module named `*_view.py`, whose `respond` turns a request into a series of replies.
It keeps nothing between requests, since one engine serves every tab, and it writes to storage only
by asking the page's script to. `context.py` describes what the pages have in common.
"""

import gc
import json
import sys
from collections.abc import Callable
from importlib import import_module
from time import monotonic

from travelrules.browser.messages import Replies, Reply, Request, is_last, merge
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
            yield _moved_in(request, book)
        else:
            yield from import_module(f"{__name__}.{name}_view").respond(request, book)
    except NotLoaded as missing:
        yield {"needs": missing.identities, "more": False}


def _moved_in(request: Request, book: Rulebook) -> Reply:
    """Migrates what earlier versions stored. The page then sends its own request again."""
    from travelrules.formats.old_storage import move_in

    assert request.old is not None
    move_in(*request.old, store := request.store(book))
    return {"store": store.writes, "more": False}


class Engine:
    """The object that `scripts/worker.js` calls. It holds the standard rules."""

    def __init__(self, rule_data: str) -> None:
        self.book = Rulebook.unpacked(rule_data)
        self.cold = self._rehearsals()

    def begin(self, request: str) -> Callable[[], tuple[str, bool]]:
        """Starts a request, and returns a function that does one slice of its work.

        That function returns a reply as JSON, and whether the reply is the last.
        """
        pending = self._contained(request)

        def work() -> tuple[str, bool]:
            deadline = monotonic() + SLICE_SECONDS
            reply: Reply = {}
            for later in pending:
                reply = merge(reply, later)
                if not is_last(reply) and (later.get("urgent") or monotonic() > deadline):
                    break
            # The bundle starts Python with it off, since imports leave little garbage.
            gc.enable()
            return json.dumps(reply), is_last(reply)

        return work

    def _contained(self, request: str) -> Replies:
        """Yields a request's replies. A bug fails that request, and not the shared engine."""
        try:
            yield from replies(Request.read(request), self.book)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            yield {"parts": {"status": FAULT}, "state": "invalid", "more": False}

    def warm_up(self) -> bool:
        """Imports and runs a little of what other pages need. Returns False when it is done."""
        return next(self.cold, None) is not None

    def _rehearsals(self) -> Replies:
        for name in (*CALCULATORS, "map"):
            yield from replies(Request(name, ""), self.book)
