"""The screen that a game opens on, drawn ahead so that the page can show it before Python is up."""

from travelrules.browser.messages import Replies, Reply, Screen, merge
from travelrules.browser.record_page import RecordPage
from travelrules.formats.library import GAME_KINDS, KINDS

PARTS = ("form", "answer", "details")


def drawn_ahead(page: RecordPage) -> Replies:
    whole: Reply = {}
    for reply in page.respond():
        whole = merge(whole, reply)
        # Nobody is waiting for this, so it gives way to a tap at every chance.
        yield {"urgent": True}
    game = page.desk.kept
    last: Reply = {"more": False}
    if whole["state"] == "ready" and page.desk.is_stored and not page.is_unsaved:
        last["screen"] = Screen(
            of=game.key,
            rests_on=[game.key, *(kind for kind in KINDS if kind not in GAME_KINDS)],
            parts={name: whole["parts"][name] for name in PARTS},
        )
    yield last
