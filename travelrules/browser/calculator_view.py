"""A calculator widget: its form, its answer and the details under it."""

from collections.abc import Sequence

from travelrules.browser import games
from travelrules.browser.details import details_html, download_of
from travelrules.browser.messages import (
    HOUSE_UNREADABLE,
    NOT_STORED,
    Address,
    Replies,
    Reply,
    Request,
)
from travelrules.browser.opening import open_session
from travelrules.browser.session import Session
from travelrules.browser.verbs import act
from travelrules.calculators.calculator import Answer, input_name
from travelrules.formats import links
from travelrules.formats.library import SAVED_KINDS
from travelrules.forms.drafts import conform
from travelrules.forms.inputs import Inputs
from travelrules.problems import InputError, Problem
from travelrules.render.actions import Action, do
from travelrules.render.controls import hidden
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import Page, button, folded
from travelrules.render.report_html import answer_html
from travelrules.rulebook.book import Rulebook


def respond(request: Request, standard: Rulebook) -> Replies:
    session = open_session(request, standard)
    done = [act(session, Action.read(text)) for text in request.actions]
    calculator = session.calculator
    if session.broken_link and not done:
        status = join(f"{session.broken_link} Change any input to start afresh.")
        yield {
            "parts": {"form": _form_html(session, _form(session)), "status": status},
            "state": "invalid",
        }
        return
    try:
        inputs = calculator.inputs.read(session.given(), session.book)
    except InputError as error:
        yield _refused(session, error)
        return
    games.keep(session, inputs, done)
    form = _form(session, inputs)
    # The form goes first, so that slow odds do not hold up a new leg or a played day.
    yield {**_effects(session), "parts": {"form": _form_html(session, form)}, "urgent": bool(done)}
    query = calculator.link(session.draft, session.book)
    yield _address(session, query)
    work = calculator.answer_to(inputs, session.book)
    try:
        while True:
            yield {"progress": next(work)}
    except StopIteration as finished:
        answer: Answer = finished.value
    except InputError as error:
        session.reply, session.library.writes = {}, {}
        yield _refused(session, error)
        return
    parts = {
        "answer": answer_html(answer.report),
        "details": details_html(session, answer, form, query),
    }
    yield {"parts": {**parts, "status": ""}, "state": "ready", **download_of(session, answer)}


def _refused(session: Session, error: InputError) -> Reply:
    form = _form(session, problems=error.problems)
    parts: dict[str, str] = {
        "form": _form_html(session, form),
        "status": _status(form, error.problems[0]),
    }
    address = _address(session, session.calculator.link(session.draft, session.book))
    return {**_effects(session), **address, "parts": parts, "state": "invalid"}


def _effects(session: Session) -> Reply:
    needs = list(session.calculator.storage)
    if game := session.game:
        needs = [game.key if each == f"{game.kind}/" else each for each in needs]
    return {**session.reply, "store": session.library.writes, "needs": needs}


def _is_unsaved(session: Session) -> bool:
    return bool(session.game and session.game.key in session.request.unsaved)


def _address(session: Session, query: str) -> Reply:
    request = session.request
    touched = bool(request.edited or request.actions)
    if not (request.link != "" or touched or session.game or session.book.changes):
        return {}
    own = query
    if session.game and not _is_unsaved(session):
        own = links.game_query(session.game.name)
    elif session.other_rules is None:
        # Coming back to one's own inputs should follow one's own rules, even if they have changed.
        own = links.write_query(links.read_query(query) | {"house": links.OWN_RULES})
    shown = query if len(query) <= links.LONGEST_QUERY else ""
    return {"address": Address(shown=shown, own=own, remember=touched)}


def _status(form: Form, problem: Problem) -> Html:
    text = f"Check {input_name(form.label_at(problem.path), problem.path)}"
    has_control = problem.path != "legs" and not problem.path.startswith("played")
    link = tag("a", text, href=f"#{form.ident}-{problem.path}") if has_control else text
    return join(link, ".", tag("span", f" {problem.message}", class_="tr-unseen"))


def _form(session: Session, inputs: Inputs | None = None, problems: Sequence[Problem] = ()) -> Form:
    request, book = session.request, session.book
    rules_query = (
        links.write_query({"house": links.pack_rules(book)}) if session.other_rules else ""
    )
    idle = inputs.without_effect(book) if inputs else ()
    return Form(
        session.calculator.inputs,
        session.draft,
        Page(book, request.root, rules_query and f"?{rules_query}"),
        request.ident,
        session.editor,
        errors={each.path: each.message for each in [*problems, *session.tool_problems]},
        remarks={each.path: f"No effect: {each.reason}" for each in idle},
        saved={
            kind: {each.name: each.inputs for each in session.library.of_kind(kind)}
            for kind in SAVED_KINDS
        },
        read=inputs,
        is_stored=session.game is not None,
        featured=list(session.start) if request.example and request.embedded else (),
    )


def _form_html(session: Session, form: Form) -> Html:
    calculator, book = session.calculator, session.book
    controls = calculator.form(form)
    if session.request.embedded and calculator.takes_file:
        # A long form would outweigh the rules page, so it comes once its fold is opened.
        shown = tag("p", "Loading…") if session.request.prerendered else controls
        controls = folded("Change the numbers", shown, is_open=bool(form.errors))
    reset = None
    if form.featured and session.stored != calculator.stored(
        conform(form.inputs, session.start, book), book
    ):
        reset = button("Edited: reset the example", do("reset"), style="tr-small")
    game = form.remember("game", session.game.name) if session.game else None
    banners = [_unsaved_banner(session), _rules_banner(session, form.page), game]
    return join(tag("div", banners), controls, reset)


def _unsaved_banner(session: Session) -> Child:
    if not _is_unsaved(session):
        return None
    as_file = button("Save as a file", do("download", format="yaml"), style="tr-small")
    said = f"{NOT_STORED} This game will be lost when you close the page. "
    return tag("p", said, as_file, class_="tr-note", role="alert")


def _rules_banner(session: Session, page: Page) -> Child:
    if session.other_rules is None:
        damaged = "house" in session.library.unreadable
        return tag("p", HOUSE_UNREADABLE, class_="tr-note") if damaged else None
    whose: Child = "the standard rules"
    if session.book.changes:
        whose = tag("a", "house rules of its own", href=page.root + links.house_page(session.book))
    use_mine = button("Use my rules", do("own-rules"), style="tr-small")
    said = ["This uses ", whose, ". Your own rules are untouched. ", use_mine]
    field = hidden("house", links.pack_rules(session.book))
    return field if session.request.embedded else [field, tag("p", said, class_="tr-note")]
