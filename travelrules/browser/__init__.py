"""The browser's way in. Text comes in as JSON, and HTML goes back in it.

A view is a function from a request to a series of replies. It keeps nothing between requests,
since one engine serves every tab, and it writes to storage only by asking the page to.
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
"""How long to work before giving a newer request its chance."""
FAULT = "The calculator could not answer this. What you entered is safe; try changing it."


def replies(request: Request, book: Rulebook) -> Replies:
    """A page that is no calculator has a module of its own, named for its view."""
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
    """Moves old storage into the store. The page asks its own question afterwards."""
    from travelrules.formats.old_storage import move_in

    assert request.old is not None
    move_in(*request.old, store := request.store(book))
    return {"store": store.writes, "more": False}


class Engine:
    """What the worker calls."""

    def __init__(self, rule_data: str) -> None:
        self.book = Rulebook.unpacked(rule_data)
        self.cold = self._rehearsals()

    def begin(self, request: str) -> Callable[[], tuple[str, bool]]:
        """Each call of the result works a slice, and gives its reply and whether it is the last."""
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
        """A bug fails its own request, and not the engine that every tab shares."""
        try:
            yield from replies(Request.read(request), self.book)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            yield {"parts": {"status": FAULT}, "state": "invalid", "more": False}

    def warm_up(self) -> bool:
        """Do a little of what other pages will need. False when nothing is left."""
        return next(self.cold, None) is not None

    def _rehearsals(self) -> Replies:
        for name in (*CALCULATORS, "map"):
            yield from replies(Request(name, ""), self.book)
