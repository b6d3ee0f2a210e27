"""The functions that every calculator's page shares: reading its link, and drawing its screen.

`plain_view.py` and `record_view.py` each describe their page as a `Screen`, and `draw` turns that
into replies: the form first, then the answer and the details under it.
"""

import json
import re
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from travelrules.browser import saved_vessels
from travelrules.browser.context import HOUSE_UNREADABLE, Context, unread_alert
from travelrules.browser.messages import Address, Replies, Reply, Request, with_progress
from travelrules.calculators.calculator import Answer, input_name
from travelrules.calculators.examples import examples
from travelrules.calculators.keypad import EVERY_KEY
from travelrules.formats import links
from travelrules.forms.drafts import Draft
from travelrules.forms.inputs import Inputs
from travelrules.problems import InputError, Problem
from travelrules.render.actions import Action, do
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import History, button, copy_link_button, folded, header_tools, toolbar
from travelrules.render.report import AWAITED, Note
from travelrules.render.report_html import (
    afterthought_html,
    answer_html,
    exhibits_html,
    notes_html,
    working_html,
)
from travelrules.rulebook.book import Rulebook

P = TypeVar("P")

SAVE_AS_A_FILE = button("Save as a file", do("download", format="yaml"))
SHARED_VERBS = ("save", "put-back", "more-keys")
"""The verbs that `apply_shared` handles."""


class Screen(NamedTuple):
    """Everything that `draw` needs to know about a calculator's page."""

    form: Form
    faults: Sequence[Problem]
    """The problems that prevent an answer."""
    query: str
    """The query of a link that anyone can open."""
    address: Address | None
    is_edited: bool
    """Whether an embedded example has been changed, so that it can be reset."""
    banner: Child = None
    notes: Sequence[Note] = ()
    """Notes to show after the answer's own."""
    history: History = History()
    needs_a_copy: bool = False
    """Whether no file or backup holds the game as it has been played."""
    link_warning: str = ""
    """Why a link with `query` may not open for someone else."""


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
    example = context.request.example or context.calculator.opens_with
    return examples(book)[example].inputs(book) if example else {}


def rules_of_link(context: Context, parameters: Mapping[str, str], has_inputs: bool) -> Rulebook:
    """Returns the rules that a link asks for. One with neither inputs nor rules gets the user's."""
    is_own = parameters.get("house", "" if has_inputs else links.OWN_RULES) == links.OWN_RULES
    return context.store.rules if is_own else links.linked_rules(parameters, context.store.rules)


def own_query(context: Context, book: Rulebook, query: str) -> str:
    """Marks a query that is under the user's own rules, so that it follows them if they change."""
    own = {"house": links.OWN_RULES} if context.are_own_rules(book) else {}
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
    # The play page has no control for the plan, so it has nowhere to put a remark.
    view = context.calculator.view
    idle = inputs.without_effect(book) if is_sound and not (view and view.plays) else ()
    remarks = {each.path: f"No effect: {each.reason}" for each in idle}
    remarks |= {each.path: f"Not as set. {each.message}" for each in inputs.problems if each.mended}
    example = request.embedded and request.example
    return Form(
        context.calculator.inputs,
        draft,
        context.page_under(book),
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
    calculator, form = context.calculator, screen.form
    if screen.address and not broken:
        effects = effects | {"address": screen.address}
    # The form goes first, so that slow odds do not hold up a new leg or a played day.
    is_pressed = any(each.action for each in context.request.gestures)
    awaited: list[str] = []
    parts = _form_parts(context, screen, form._replace(on_awaited=awaited.append))
    yield {**effects, "parts": parts, "urgent": is_pressed}
    if broken:
        said = broken.message if broken.path in (calculator.file, "house") else broken
        status = join(f"{said} Change any input to start afresh.")
        yield {"parts": {"status": status}, "state": "invalid"}
        return
    try:
        if screen.faults:
            raise InputError(*screen.faults)
        answer = yield from _answer(context, screen, form_awaits=bool(awaited))
        if name := effects.get("file_wanted"):
            yield {"download": (name, _file_text(context, answer, name, form.book))}
    except InputError as error:
        errors = {each.path: each.message for each in error.problems} | dict(form.errors)
        parts = {"status": _status(form, error.problems[0])}
        if errors != form.errors:
            parts |= _form_parts(context, screen, form._replace(errors=errors))
        yield {"parts": {**parts}, "state": "invalid"}


def _answer(context: Context, screen: Screen, form_awaits: bool) -> Generator[Reply, None, Answer]:
    """Replies with the answer, and again with any slower part of it that the page awaits."""
    calculator, form = context.calculator, screen.form
    answer = yield from with_progress(calculator.answer_to(form.read, form.book))
    details_await = answer.report.afterthought is AWAITED and not context.request.embedded
    parts = _answer_parts(context, screen, answer) | {"status": ""}
    yield {"parts": parts, "state": "ready", "urgent": form_awaits or details_await}
    if details_await:
        answer = yield from with_progress(calculator.completed(answer, form.book))
        yield {"parts": _answer_parts(context, screen, answer)}
    if form_awaits:
        yield {"parts": _form_parts(context, screen, form._replace(result=answer.result))}
    return answer


def _answer_parts(context: Context, screen: Screen, answer: Answer) -> dict[str, str]:
    return {"answer": answer_html(answer.report), "details": _details_html(context, screen, answer)}


def _file_text(context: Context, answer: Answer, name: str, book: Rulebook) -> str:
    if (format := name.rpartition(".")[2]) == "json":
        from travelrules.render.report_text import report_data

        return json.dumps(report_data(answer.report), indent=2)
    text = context.calculator.formats[format].write(answer.inputs, answer.result, book)
    # The mark tells a spreadsheet that the text is UTF-8.
    return f"\N{BYTE ORDER MARK}{text}"


def _form_parts(context: Context, screen: Screen, form: Form) -> dict[str, str]:
    """Draws the parts of the widget that do not wait for the answer."""
    request, calculator = context.request, context.calculator
    lead, picture, body, menu = calculator.form(form)
    unread = None if request.embedded else unread_alert(request)
    banners = tag("div", unread, screen.banner, _rules_banner(context, form.book))
    if not request.embedded:
        tools = header_tools(form.ident, screen.history, menu, _sharing(context, screen))
        return {"lead": join(tools, banners, lead), "picture": join(picture), "form": join(body)}
    # A long form would outweigh a rules page, so it comes once the example's fold is opened.
    is_put_off = request.prerendered and calculator.file
    controls = tag("p", "Loading…") if is_put_off else join(picture, lead, body)
    reset = button("Edited: reset the example", do("reset"), style="tr-small")
    return {"form": join(banners, controls, reset if form.featured and screen.is_edited else None)}


def _link(context: Context, screen: Screen) -> str | None:
    """Returns the address that shows what the page shows, unless it would be too long."""
    address = f"{context.request.root}{context.calculator.address}?{screen.query}"
    return address if len(screen.query) <= links.LONGEST_QUERY else None


def _sharing(context: Context, screen: Screen) -> Iterator[Html]:
    """Yields the entries that every calculator's menu ends with."""
    calculator, root, inputs = context.calculator, context.request.root, screen.form.read
    shared = calculator.shared_link(inputs) if inputs else ""
    address = root + shared if shared else _link(context, screen)
    yield copy_link_button(address) if address else tag("p", "This is too long for a link.")
    if screen.link_warning and not shared:
        yield tag("p", screen.link_warning)
    if calculator.file:
        yield SAVE_AS_A_FILE
    yield tag("a", "Saved things", href=f"{root}table/saved/", class_="tr-button")


def _rules_banner(context: Context, book: Rulebook) -> Child:
    if context.are_own_rules(book) or context.request.embedded:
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


def _details_html(context: Context, screen: Screen, answer: Answer) -> Html:
    """Lays out what stands under the form: the notes, and the tables and the working in a fold."""
    calculator, form, page = context.calculator, screen.form, screen.form.page
    report = answer.report._replace(notes=[*answer.report.notes, *screen.notes])
    notes, exhibits = tag("div", notes_html(report, page)), exhibits_html(report, page)
    working, fold = working_html(report, page, f"{form.ident}-working"), f"{form.ident}-details"
    if context.request.embedded:
        address = _link(context, screen)
        link = tag("a", "Open in the calculator", href=address, data_onward="open")
        onward = address and tag("p", link, class_="tr-onward")
        return join(notes, folded("Details", exhibits, working, ident=fold), onward)
    formats = list(_formats(context, answer, form.book))
    shown, hidden = (None, exhibits) if calculator.folds_exhibits else (exhibits, None)
    said = "This play is only in this browser. To keep a copy, save it as a file from the ⋮ menu."
    reminder = tag("p", said, class_="tr-reminder")
    return join(
        notes,
        afterthought_html(report, f"{form.ident}-afterthought"),
        folded("Copy or save it", toolbar(formats), style="tr-screen-only") if formats else None,
        shown,
        folded("Details", hidden, working, ident=fold),
        reminder if screen.needs_a_copy else None,
    )


def _formats(context: Context, answer: Answer, book: Rulebook) -> Iterator[Html]:
    for name, (write, copy_label, on_page) in context.calculator.formats.items():
        if copy_label:
            # Only the log has any, and the other pages start sooner without this.
            from travelrules.render.chat import chat_buttons

            yield chat_buttons(copy_label, write(answer.inputs, answer.result, book))
        elif on_page:
            yield button(f"Save as {name.upper()}", do("download", format=name))
