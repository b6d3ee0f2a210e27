"""The functions that every calculator's page shares: reading its link, and drawing its screen.

`plain_view.py` and `record_view.py` each describe their page as a `Screen`, and `draw` turns that
into replies: the form first, then the answer and the details under it.
"""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from travelrules import calculators
from travelrules.browser import saved_vessels
from travelrules.browser.context import Context, unread_alert
from travelrules.browser.messages import (
    HOUSE_UNREADABLE,
    Address,
    Replies,
    Reply,
    Request,
    with_progress,
)
from travelrules.calculators.calculator import Answer, Calculator, input_name
from travelrules.calculators.examples import examples
from travelrules.calculators.keypad import EVERY_KEY
from travelrules.formats import links
from travelrules.forms.drafts import Draft
from travelrules.forms.inputs import Inputs
from travelrules.problems import InputError, Problem
from travelrules.render.actions import Action, do
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import Page, button, folded
from travelrules.render.report import AWAITED
from travelrules.render.report_html import answer_html
from travelrules.rulebook.book import Rulebook

P = TypeVar("P")

SHARED_VERBS = ("save", "put-back", "more-keys")
"""The verbs that `apply_shared` handles."""


class Download(NamedTuple):
    """A file that the user has asked for, which can only be written once there is an answer."""

    format: str
    file_name: str


class Screen(NamedTuple):
    """Everything that `draw` needs to know about a calculator's page."""

    form: Form
    faults: Sequence[Problem]
    """The problems that prevent an answer."""
    query: str
    """The query of a link that anyone can open."""
    address: Address | None
    details: Callable[[Answer, str | None], Html]
    """Renders the details, given the answer and the link to share, if that is short enough."""
    is_edited: bool
    """Whether an embedded example has been changed, so that it can be reset."""
    download: Download | None
    banner: Child = None


def calculator_of(context: Context) -> Calculator[Inputs, object]:
    return calculators.load(context.request.view)


def calculator_context(request: Request, book: Rulebook) -> Context:
    """Returns a context whose rulebook includes the user's own maps and prompts."""

    def stored(start: str) -> tuple[tuple[str, str], ...]:
        return tuple(each for each in request.records.items() if each[0].startswith(start))

    # Most users have no maps or prompts, and start sooner without their modules.
    if maps := stored("map/"):
        from travelrules.calculators.map.own_maps import with_stored_maps

        book = with_stored_maps(book, maps)
    if prompts := stored("prompt/"):
        from travelrules.formats.own_prompts import with_own_prompts

        book = with_own_prompts(book, prompts)
    return Context.of(request, book)


def open_link_or_example(
    context: Context, open_page: Callable[[Context, Mapping[str, str] | None], P]
) -> tuple[P, Problem | None]:
    """Opens the request's link, or the example if the link is broken.

    The link's problem is returned too, unless the user has since started afresh with a gesture.
    """
    try:
        return open_page(context, links.read_query(context.request.link)), None
    except InputError as error:
        return open_page(context, None), None if context.request.gestures else error.problems[0]


def example_inputs(context: Context, book: Rulebook) -> Draft:
    example = context.request.example or calculator_of(context).opens_with
    return examples(book)[example].inputs(book) if example else {}


def rules_of_link(context: Context, parameters: Mapping[str, str], has_inputs: bool) -> Rulebook:
    """Returns the rules that a link asks for. One with neither inputs nor rules gets the user's."""
    is_own = parameters.get("house", "" if has_inputs else links.OWN_RULES) == links.OWN_RULES
    return context.store.rules if is_own else links.linked_rules(parameters, context.store.rules)


def _are_own_rules(context: Context, book: Rulebook) -> bool:
    return book.changes == context.store.rules.changes


def own_query(context: Context, book: Rulebook, query: str) -> str:
    """Marks a query that is under the user's own rules, so that it follows them if they change."""
    own = {"house": links.OWN_RULES} if _are_own_rules(context, book) else {}
    return links.write_query(links.read_query(query) | own)


def file_name(context: Context, ending: str, title: str = "") -> str:
    words = re.findall(r"\w+", title.lower())
    return f"{'-'.join(words)[:60] or context.request.view}.{ending}"


def apply_shared(context: Context, form: Form, action: Action) -> Reply:
    """Applies one of the `SHARED_VERBS`, which leave the calculator's inputs alone."""
    if action.verb == "save":
        return saved_vessels.save(context.store, form, **action.arguments)
    if action.verb == "put-back":
        return saved_vessels.put_back(context.store, **action.arguments)
    context.editor[EVERY_KEY] = "yes"
    return {}


def form_of(
    context: Context, book: Rulebook, inputs: Inputs, draft: Draft, problems: Sequence[Problem]
) -> Form:
    """Builds a form that shows `draft`, with remarks on inputs that are idle or were corrected."""
    request = context.request
    is_sound = all(each.mended for each in inputs.problems)
    idle = inputs.without_effect(book) if is_sound else ()
    remarks = {each.path: f"No effect: {each.reason}" for each in idle}
    remarks |= {each.path: f"Not as set. {each.message}" for each in inputs.problems if each.mended}
    page = Page(book, request.root)
    if not _are_own_rules(context, book):
        page = page._replace(rules_query=f"?{links.write_query({'house': links.pack_rules(book)})}")
    example = request.embedded and request.example
    return Form(
        calculator_of(context).inputs,
        draft,
        page,
        request.ident,
        context.editor,
        errors={each.path: each.message for each in problems},
        remarks=remarks,
        saved=saved_vessels.saved_vessels(context.store),
        read=inputs,
        featured=list(examples(book)[example].given) if example else (),
    )


def draw(context: Context, screen: Screen, effects: Reply, broken: Problem | None) -> Replies:
    """Replies with the form and then the answer. `broken` is what was wrong with the link."""
    calculator, form = calculator_of(context), screen.form
    if screen.address and not broken:
        effects = effects | {"address": screen.address}
    # The form goes first, so that slow odds do not hold up a new leg or a played day.
    is_pressed = any(each.action for each in context.request.gestures)
    awaited: list[str] = []
    form_html = _form_html(context, screen, form._replace(on_awaited=awaited.append))
    yield {**effects, "parts": {"form": form_html}, "urgent": is_pressed}
    if broken:
        said = broken.message if broken.path in (calculator.packed_as, "house") else broken
        status = join(f"{said} Change any input to start afresh.")
        yield {"parts": {"status": status}, "state": "invalid"}
        return
    try:
        if screen.faults:
            raise InputError(*screen.faults)
        yield from _answer(context, screen, form_awaits=bool(awaited))
    except InputError as error:
        errors = {each.path: each.message for each in error.problems} | dict(form.errors)
        parts = {"status": _status(form, error.problems[0])}
        if errors != form.errors:
            parts["form"] = _form_html(context, screen, form._replace(errors=errors))
        yield {"parts": {**parts}, "state": "invalid", "more": False}


def _answer(context: Context, screen: Screen, form_awaits: bool) -> Replies:
    """Replies with the answer, and again with any slower part of it that the page awaits."""
    calculator, form = calculator_of(context), screen.form
    answer = yield from with_progress(calculator.answer_to(form.read, form.book))
    address = f"{context.request.root}{calculator.address}?{screen.query}"
    link = address if len(screen.query) <= links.LONGEST_QUERY else None
    details = screen.details(answer, link)
    parts = {"answer": answer_html(answer.report), "details": details, "status": ""}
    reply: Reply = {"parts": parts, "state": "ready"}
    details_await = answer.report.afterthought is AWAITED and not context.request.embedded
    if form_awaits or details_await:
        yield {**reply, "more": True, "urgent": True}
        work = calculator.completed(answer, form.book)
        answer = yield from with_progress(work, has_answered=True)
        parts = {"details": screen.details(answer, link)} if details_await else {}
        if form_awaits:
            parts["form"] = _form_html(context, screen, form._replace(result=answer.result))
        reply = {"parts": parts, "more": False}
    if screen.download and screen.download.format in ("json", *calculator.formats):
        text = _file_text(calculator, answer, screen.download.format, form.book)
        reply["download"] = screen.download.file_name, text
    yield reply


def _file_text(
    calculator: Calculator[Inputs, object], answer: Answer, format: str, book: Rulebook
) -> str:
    if format == "json":
        from travelrules.render.report_text import report_data

        return json.dumps(report_data(answer.report), indent=2)
    text = calculator.formats[format].write(answer.inputs, answer.result, book)
    # The mark tells a spreadsheet that the text is UTF-8.
    return f"\N{BYTE ORDER MARK}{text}"


def _form_html(context: Context, screen: Screen, form: Form) -> Html:
    request, calculator = context.request, calculator_of(context)
    controls = calculator.form(form)
    if request.embedded and calculator.file:
        # A long form would outweigh the rules page, so it comes once its fold is opened.
        shown = tag("p", "Loading…") if request.prerendered else controls
        controls = folded("Change the numbers", shown, is_open=bool(form.errors))
    reset = button("Edited: reset the example", do("reset"), style="tr-small")
    unread = None if request.embedded else unread_alert(request)
    banners = tag("div", unread, screen.banner, _rules_banner(context, form.book))
    return join(banners, controls, reset if form.featured and screen.is_edited else None)


def _rules_banner(context: Context, book: Rulebook) -> Child:
    if _are_own_rules(context, book) or context.request.embedded:
        damaged = context.store.has_unreadable_rules
        return tag("p", HOUSE_UNREADABLE, class_="tr-note") if damaged else None
    whose: Child = "the standard rules"
    if book.changes:
        address = context.request.root + links.house_page(book)
        whose = tag("a", "house rules of its own", href=address)
    use_mine = button("Use my rules", do("own-rules"), style="tr-small")
    said = ["This uses ", whose, ". Your own rules are untouched. ", use_mine]
    return tag("p", said, class_="tr-note")


def _status(form: Form, problem: Problem) -> Html:
    text = f"Check {input_name(form.label_at(problem.path), problem.path)}"
    link = tag("a", text, href=f"#{form.ident}-{problem.path}") if problem.path != "legs" else text
    return join(link, ".", tag("span", f" {problem.message}", class_="tr-unseen"))
