"""Where a request's draft comes from: the form, a link, a file or a stored game.

Nothing from outside ever replaces a stored game. It gives way to the game, or becomes a copy.
"""

from travelrules import calculators
from travelrules.browser.messages import Request, notice
from travelrules.browser.session import Session
from travelrules.formats import links
from travelrules.forms.drafts import Draft, as_draft, conform, unflatten, with_edits
from travelrules.problems import InputError
from travelrules.render.actions import do
from travelrules.render.form import EDITOR
from travelrules.render.page import button
from travelrules.rulebook.book import Rulebook

RESUMED = "resumed"
"""Marks a link that the menu filled in with what the reader last worked on."""


def open_session(request: Request, standard: Rulebook) -> Session:
    session = Session(request, standard)
    edits = {name: text for name, text in request.edits.items() if not name.startswith(EDITOR)}
    if request.link is not None:
        try:
            _open_link(session, links.read_query(request.link))
        except InputError as error:
            session.take(session.start)
            problem = error.problems[0]
            is_placed = problem.stray or problem.path.startswith("played")
            session.broken_link = "" if edits else str(problem) if is_placed else problem.message
        session.take(with_edits(session.draft, edits))
    elif game := session.find_game(session.editor.get("game", "")):
        session.resume(game)
        _lay_form_over_game(session, edits)
    else:
        if "house" in request.fields:
            session.follow(links.linked_rules(request.fields, standard))
        session.take(_form_draft(request) or session.start)
        # Another tab may have begun to play the same thing.
        if session.shows_only_games and (game := session.find_game(session.identity())):
            session.resume(game)
    return session


def _form_draft(request: Request) -> Draft:
    fields = request.fields.items()
    return unflatten({name: text for name, text in fields if name[0] != EDITOR and name != "house"})


def _lay_form_over_game(session: Session, edits: dict[str, str]) -> None:
    """What has been played always comes from the storage, never from a form that may be old."""
    if session.request.outdated:
        session.editor.pop("legs", None)
        session.take(with_edits(session.draft, edits))
    else:
        carried = session.editor.get("stored", "").split()
        untouched = {name: session.draft.get(name) for name in carried}
        session.take(_form_draft(session.request) | untouched)


def _open_link(session: Session, parameters: dict[str, str]) -> None:
    calculator = session.calculator
    if links.GAME in parameters:
        if game := session.find_game(parameters[links.GAME]):
            session.resume(game)
            return
        if RESUMED not in parameters:
            session.reply["notice"] = notice("That game is not here. Open its file or its link.")
    linked = None if session.request.embedded else calculator.linked(parameters)
    is_own = parameters.get("house") == links.OWN_RULES
    is_theirs = (linked is not None or "house" in parameters) and not is_own
    rules = links.linked_rules(parameters, session.book) if is_theirs else None
    if linked is not None and RESUMED in parameters:
        _open_resumed(session, linked, rules)
    elif linked is not None:
        open_inputs(session, linked, rules)
    elif calculator.game and calculator.game.resumes and session.games:
        session.resume(session.games[0])
    else:
        session.follow(rules)
        session.take(session.start)


def _open_resumed(session: Session, linked: Draft, rules: Rulebook | None) -> None:
    """The plan last worked on, as its own page would send it here. A game under way comes first."""
    calculator = session.calculator
    planner = calculators.load(calculator.packed_as) if calculator.packed_as else None
    ways = planner.onward(linked, session.book) if planner and planner.onward else []
    sent = next((way.draft for way in ways if way.calculator == calculator.name), linked)
    open_inputs(session, sent, rules)
    under_way = [each for each in session.games if not each.is_over]
    if under_way and session.shows_only_games and session.game is None:
        instead = do("open-link", query=calculator.link(session.draft, session.book))
        session.reply["notice"] = notice("You have a new plan too.", button("Play that", instead))
        session.resume(under_way[0])


def open_inputs(
    session: Session, inputs: Draft, rules: Rulebook | None, *, as_copy: bool = False
) -> None:
    _refuse_what_a_form_would_drop(session, inputs, rules or session.library.rules)
    session.game = None
    session.editor.clear()
    session.follow(rules)
    session.take(as_draft(inputs))
    if as_copy:
        session.draft["id"] = session.fingerprint()
    if session.draft.get("id") and not as_copy:
        _meet_its_stored_self(session)
    elif (as_copy or session.shows_only_games) and (game := session.find_game(session.identity())):
        session.resume(game)


def _refuse_what_a_form_would_drop(session: Session, inputs: Draft, book: Rulebook) -> None:
    """Any other wrong value goes into the form, to be mended there."""
    try:
        session.calculator.inputs.read(inputs, book)
    except InputError as error:
        if any(each.stray or each.path.startswith("played") for each in error.problems):
            raise
        try:
            conform(session.calculator.inputs, as_draft(inputs), book)
        except InputError:
            raise error from None


def _meet_its_stored_self(session: Session) -> None:
    stored = session.find_game(session.identity())
    if stored is None:
        return
    ours, theirs = session.draft["played"], stored.inputs.get("played", [])
    if session.stored == stored.inputs:
        session.resume(stored)
    elif len(ours) < len(theirs) and ours == theirs[: len(ours)]:
        query = session.calculator.link(session.draft, session.book)
        as_copy = button("Open the older one as a copy", do("open-link", query=query, copy="yes"))
        session.reply["notice"] = notice("This browser has played on from there.", as_copy)
        session.resume(stored)
    else:
        session.draft["id"] = session.fingerprint()
        if copy := session.find_game(session.identity()):
            session.resume(copy)
