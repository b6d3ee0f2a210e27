"""The screen that a game opens on, drawn ahead so that the page can show it before Python is up."""

from collections.abc import Callable

from travelrules.browser.messages import Replies, Reply, Request, Screen, merge
from travelrules.browser.record_page import RecordPage
from travelrules.formats import links
from travelrules.formats.library import GAME_KINDS, KINDS

PARTS = ("form", "answer", "details")


def is_wanted(page: RecordPage) -> bool:
    """Continue and Saved things lead to a stored game once it has been played."""
    game = page.desk.kept
    is_here = page.desk.is_stored and not (page.is_unsaved or game.deleted_at)
    return bool(game.title and is_here and not page.request.embedded)


def drawn_ahead(page: RecordPage, respond: Callable[[Request], Replies]) -> Replies:
    """Afresh, since the page on show may be another view, or have a tool open."""
    game, asked = page.desk.kept, page.request
    storage = {key: text for key, text in {**asked.storage, **page.library.writes}.items() if text}
    link = links.record_query(game.id)
    whole: Reply = {}
    for reply in respond(
        Request(game.kind, asked.root, f"tr-{game.kind}", link=link, storage=storage)
    ):
        whole = merge(whole, reply)
        # The reader has the answer, and the next tap should not wait for this.
        yield {"more": True, "urgent": True}
    last: Reply = {"more": False}
    if whole["state"] == "ready":
        last["screen"] = Screen(
            of=game.key,
            rests_on=[game.key, *(kind for kind in KINDS if kind not in GAME_KINDS)],
            parts={name: whole["parts"][name] for name in PARTS},
        )
    yield last
