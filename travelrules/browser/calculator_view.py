"""A calculator widget: its form, its answer and the details under it."""

from travelrules.browser.details import details_html
from travelrules.browser.messages import Replies, Reply, Request
from travelrules.browser.shelf import HOUSE_UNREADABLE
from travelrules.browser.visit import Visit
from travelrules.calculators.calculator import Answer
from travelrules.formats import links
from travelrules.problems import InputError, Problem
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import Page, button, folded
from travelrules.render.report_html import answer_html
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook


def respond(request: Request, standard: Rulebook) -> Replies:
    visit = Visit(request, standard)
    page = Page(visit.book, request.root)
    if visit.broken_link:
        status = f"{visit.broken_link} Change any input to start afresh."
        yield {
            "parts": {"form": _form(visit, page, []), "status": join(status)},
            "state": "invalid",
        }
        return

    query = visit.calculator.link(visit.draft, visit.book)
    too_long = len(query) > links.LONGEST_QUERY
    first: Reply = {**visit.effects, "store": visit.shelf.writes}
    if request.link != "" or request.edited or request.actions or visit.book.changes:
        first |= {"query": query, "too_long": too_long}
    work = visit.calculator.answer(visit.given, visit.book)
    try:
        next(work)
        # The form goes first, so that a slow answer does not hold up a new leg.
        yield {**first, "parts": {"form": _form(visit, page, [])}}
        first = {}
        while True:
            try:
                yield {"progress": next(work)}
            except StopIteration as done:
                answer: Answer = done.value
                break
    except InputError as error:
        parts: dict[str, str] = {
            "form": _form(visit, page, error.problems),
            "status": _status(visit, error),
        }
        yield {**first, "parts": parts, "state": "invalid"}
        return
    details = details_html(visit, answer, page, None if too_long else query)
    yield {
        "parts": {"answer": answer_html(answer.report), "details": details, "status": ""},
        "state": "ready",
        **visit.download(answer),
    }


def _status(visit: Visit, error: InputError) -> Html:
    problem = error.problems[0]
    *groups, name = problem.path.split(".")
    label = name.replace("-", " ")
    if len(groups) == 2:
        label = f"{groups[0].removesuffix('s')} {groups[1]}'s {label}"
    elif groups:
        label = f"the {groups[0]}'s {label}"
    target = f"#{visit.request.ident}-{problem.path}"
    link = tag("a", f"Check {label}", href=target) if name != "legs" else "Check the legs"
    return join(link, ".", tag("span", f" {problem.message}", class_="tr-unseen"))


def _form(visit: Visit, page: Page, problems: list[Problem]) -> Html:
    request, calculator = visit.request, visit.calculator
    errors = {each.path: each.message for each in problems}
    lead = list(visit.start) if request.example and request.embedded else []
    form = Form(
        calculator.inputs, visit.draft, page, request.ident, errors, visit.shelf.saved, lead
    )
    controls = calculator.form(form)
    if request.embedded and calculator.takes_file:
        controls = folded("Change the numbers", controls, is_open=bool(problems))
    edited = lead and visit.given != visit.tidied(visit.start)
    reset = button("Edited: reset the example", "reset", style="tr-small") if edited else None
    return join(tag("div", _rules_banner(visit, page)), controls, reset)


def _rules_banner(visit: Visit, page: Page) -> Child:
    if visit.linked_rules is None:
        damaged = "house" in visit.shelf.unreadable
        return tag("p", HOUSE_UNREADABLE, class_="tr-note") if damaged else None
    parameters = house.link_parameters(visit.book)
    address = page.root + house.page_address(visit.book)
    whose = (
        tag("a", "its sender's house rules", href=address) if parameters else "the standard rules"
    )
    return [
        tag("input", type="hidden", name="house", value=parameters.get("house", "")),
        tag(
            "p",
            ["This link uses ", whose, ". Your own rules are untouched. "],
            button("Use my rules", "own-rules", style="tr-small"),
            class_="tr-note",
        ),
    ]
