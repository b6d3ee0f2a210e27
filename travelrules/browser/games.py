"""Saving a game at each change, and taking changes back."""

from collections.abc import Sequence
from random import getrandbits
from time import time

from travelrules.browser.messages import notice
from travelrules.browser.session import Session
from travelrules.calculators.editing import Edited
from travelrules.formats import undo
from travelrules.formats.library import Thing
from travelrules.forms.drafts import Draft
from travelrules.forms.inputs import Inputs
from travelrules.render.actions import do
from travelrules.render.page import button

TYPING = Edited(merges=True)
"""What a request did if it pressed no button."""


def begin(session: Session) -> None:
    """Make the draft a game, which is stored as soon as it is valid."""
    game = session.calculator.game
    assert game is not None
    # A chase that is set up the same way twice is still two chases.
    is_known = session.shows_only_games or session.draft.get("id")
    session.draft["id"] = session.identity() if is_known else f"{getrandbits(32):08x}"
    session.game = Thing(game.kind, session.draft["id"], session.stored, session.other_rules)


def keep(session: Session, inputs: Inputs, done: Sequence[Edited]) -> None:
    game, before = session.calculator.game, session.game
    if game is None or before is None:
        return
    now = before._replace(inputs=session.stored, rules=session.other_rules)
    if now == before and session.library.find(before.kind, before.name) == before:
        return
    changes = [each for each in done or [TYPING] if each.step]
    earlier: Sequence[Draft] = before.earlier
    if changes:
        name = changes[-1].step or ""
        run = f"{name}: {' '.join(session.request.edited)}" if changes[-1].merges else ""
        earlier = undo.with_step(earlier, before.inputs, now.inputs, name, run)
    title, is_over = game.standing(inputs, session.book)
    session.game = now._replace(title=title, is_over=is_over, saved_at=time(), earlier=earlier)
    session.library.keep(session.game)
    if game.after_saving:
        game.after_saving(inputs, session.library, session.book)


def step_back(session: Session, entry: str = "") -> Edited:
    """Undo the last change, or else, on a page that plays, the last thing played."""
    game, played = session.calculator.game, session.draft["played"]
    assert game is not None
    if entry and entry != str(len(played) + 1):
        return Edited(step=None)
    if session.game is None and session.starts_games:
        begin(session)
    stored = session.game
    if stored and (step := undo.next_step(stored.earlier, stored.inputs)):
        session.take(undo.undone(stored.inputs, step))
        session.game = stored._replace(earlier=stored.earlier[:-1])
        said = f"Undone: {step['name']}."
    elif played and session.starts_games:
        said = f"Undone: {game.step_back(session.editing)}."
    else:
        session.reply["notice"] = notice("There is nothing to undo.")
        return Edited(step=None)
    session.editor.clear()
    # The page keeps the stored game as it was, and its own undo puts that back.
    session.reply |= {"notice": notice(said, button("Redo", do("undo"))), "undoable": True}
    return Edited(step=None)
