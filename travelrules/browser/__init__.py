"""The browser's way in. Text comes in as JSON, and HTML goes back in it.

A view is a function from a request to a series of replies. It keeps nothing between requests,
since one engine serves every tab, and it writes to storage only by asking the page to.
"""

import gc
import json
from collections.abc import Callable
from importlib import import_module
from time import monotonic

from travelrules.browser.messages import Replies, Reply, Request
from travelrules.calculators import CALCULATORS
from travelrules.rulebook.book import Rulebook

SLICE_SECONDS = 0.1
"""How long to work before giving a newer request its chance."""
PAGE_VIEWS = ("house", "saved", "rules")


def replies(request: Request, book: Rulebook) -> Replies:
    name = request.view if request.view in PAGE_VIEWS else "calculator"
    view: Replies = import_module(f"{__name__}.{name}_view").respond(request, book)
    return view


def merge(earlier: Reply, later: Reply) -> Reply:
    return {**earlier, **later, "parts": earlier.get("parts", {}) | later.get("parts", {})}


class Engine:
    """What the worker calls."""

    def __init__(self, rule_data: str) -> None:
        self.book = Rulebook(json.loads(rule_data))
        self.cold = self._rehearsals()

    def begin(self, request: str) -> Callable[[], tuple[str, bool]]:
        """Each call of the result works a slice, and gives its reply and whether it is the last."""
        pending = replies(Request(**json.loads(request)), self.book)

        def work() -> tuple[str, bool]:
            deadline = monotonic() + SLICE_SECONDS
            reply: Reply = {}
            for later in pending:
                reply = merge(reply, later)
                if monotonic() > deadline and "state" not in reply:
                    break
            # The bundle starts Python with it off, since imports leave little garbage.
            gc.enable()
            return json.dumps(reply), "state" in reply

        return work

    def warm_up(self) -> bool:
        """Do a little of what other pages will need. False when nothing is left."""
        return next(self.cold, None) is not None

    def _rehearsals(self) -> Replies:
        for name in CALCULATORS:
            yield from replies(Request(name, "", link=""), self.book)
