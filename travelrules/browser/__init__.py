"""The browser's way in. Text comes in as JSON, and HTML goes back in it.

A view is a function from a request to a series of replies. It keeps nothing between requests,
since one engine serves every tab, and it writes to storage only by asking the page to.
"""

import json
from collections.abc import Callable
from importlib import import_module
from time import monotonic

from travelrules.browser.messages import Replies, Reply, Request
from travelrules.rulebook import Rulebook

SLICE_SECONDS = 0.1
"""How long to work before giving a newer request its chance."""
PAGE_VIEWS = ("house", "saved", "rules")


def replies(request: Request, book: Rulebook) -> Replies:
    name = request.view if request.view in PAGE_VIEWS else "calculator"
    view: Replies = import_module(f"{__name__}.{name}_view").respond(request, book)
    return view


def merge(earlier: Reply, later: Reply) -> Reply:
    return {**earlier, **later, "parts": earlier.get("parts", {}) | later.get("parts", {})}


def start(rule_data: str) -> Callable[[str], Callable[[], tuple[str, bool]]]:
    """Return a function that begins a request. Each call of its result does a slice of the work,
    and gives the reply so far and whether that is the last.
    """
    book = Rulebook(json.loads(rule_data))

    def begin(request: str) -> Callable[[], tuple[str, bool]]:
        pending = replies(Request(**json.loads(request)), book)

        def work() -> tuple[str, bool]:
            deadline = monotonic() + SLICE_SECONDS
            reply: Reply = {}
            for later in pending:
                reply = merge(reply, later)
                if monotonic() > deadline and "state" not in reply:
                    break
            return json.dumps(reply), "state" in reply

        return work

    return begin
