"""The page of a calculator that stores nothing. Its inputs are in its form and in its link."""

from collections.abc import Mapping
from typing import NamedTuple

from travelrules.browser import calculator_page, last_traveller
from travelrules.browser.calculator_page import Screen, example_inputs
from travelrules.browser.context import Context, apply_gestures
from travelrules.browser.messages import Address, Gesture, Replies, Reply, Request, notice
from travelrules.calculators.vessels import VESSEL_INPUTS, as_one_text
from travelrules.formats import documents, links
from travelrules.forms.drafts import Draft, without
from travelrules.render.actions import Action, do
from travelrules.render.form import EDITOR
from travelrules.render.page import button
from travelrules.rulebook.book import Rulebook


class PlainPage(NamedTuple):
    """The page's state: its inputs as they were typed, and the rules that they are read under."""

    draft: Draft
    book: Rulebook


def respond(request: Request, standard: Rulebook) -> Replies:
    context = calculator_page.calculator_context(request, standard)
    page, broken = calculator_page.open_link_or_example(context, open_page)
    page, effects = apply_gestures(context, (page, {}), apply)
    effects |= _handing_on(context, page)
    return calculator_page.draw(context, screen_of(context, page), effects, broken)


def open_page(context: Context, parameters: Mapping[str, str] | None) -> PlainPage:
    """Opens the link's inputs or else the example, until the form has inputs of its own."""
    request, calculator = context.request, context.calculator
    linked = None if request.embedded else calculator.linked(parameters or {})
    book = calculator_page.rules_of_link(context, parameters or {}, linked is not None)
    draft = example_inputs(context, book) if linked is None else documents.read_inputs(linked, book)
    # This raises if the link holds something that no form could show.
    calculator.inputs.salvage(draft, book)
    if not request.opening:
        return PlainPage(_inputs_among(request.fields), book)
    # A link, Back and a reload each have a traveller of their own, but the menu's link has not.
    is_asked_for = linked is not None and links.RESUMED not in (parameters or {})
    traveller = None if is_asked_for or request.embedded else last_traveller.recalled(request)
    if traveller and calculator.boarding:
        edits = calculator.boarding.edits_for(traveller, draft, book)
        draft = without(draft | edits, *(name for name in edits if not edits[name]))
    return PlainPage(draft, book)


def _handing_on(context: Context, page: PlainPage) -> Reply:
    """Remembers the page's traveller, if the user has chosen it or has worked with it."""
    request, boarding = context.request, context.calculator.boarding
    if request.embedded or not (boarding and request.gestures):
        return {}
    # A page for one kind of vessel may be showing its own usual one, which nobody chose.
    is_chosen = any(each.edits.keys() & VESSEL_INPUTS for each in request.gestures)
    if not (is_chosen or boarding.takes_any):
        return {}
    return last_traveller.remembering(request, boarding.traveller_in(page.draft, page.book))


def _inputs_among(texts: Mapping[str, str]) -> Draft:
    return {name: text for name, text in texts.items() if not name.startswith(EDITOR)}


def apply(context: Context, page: PlainPage, gesture: Gesture) -> tuple[PlainPage, Reply]:
    match action := Action.read(gesture.action):
        case Action(""):
            return page._replace(draft=page.draft | _inputs_among(gesture.edits)), {}
        case Action("reset"):
            draft = example_inputs(context, page.book)
            return page._replace(draft=draft), {"focus": next(iter(draft))}
        case Action("fill", {"texts": texts}):
            return page._replace(draft=page.draft | links.read_query(texts)), {}
        case Action("own-rules"):
            return page._replace(book=context.store.rules), {}
        case Action("download", {"format": format}):
            return page, {"file_wanted": calculator_page.file_name(context, format)}
    if action.verb in calculator_page.SHARED_VERBS:
        return page, calculator_page.apply_shared(context, screen_of(context, page).form, action)
    verb = context.calculator.verbs[action.verb]
    changes, focus, said = verb(page.draft, page.book, **action.arguments)
    effects: Reply = {"focus": focus}
    if said:
        before = {name: as_one_text(page.draft.get(name, "")) for name in changes}
        effects |= notice(said, button("Undo", do("fill", texts=links.write_query(before))))
    return page._replace(draft=page.draft | changes), effects


def screen_of(context: Context, page: PlainPage) -> Screen:
    request, calculator, book = context.request, context.calculator, page.book
    inputs = calculator.inputs.salvage(page.draft, book)
    form = calculator_page.form_of(context, book, inputs, page.draft, inputs.problems)
    query, address = calculator.link(inputs.spelled(), book), None
    own, warning = query, ""
    if "maps" in book.data:
        # Most users have no maps, and the speed pages start sooner without the chart's modules.
        from travelrules.calculators.place_controls import own_map_warning, without_own_points

        own = calculator.link(without_own_points(inputs.spelled(), book), book)
        warning = own_map_warning(inputs)
    if not request.embedded and (request.link or request.gestures or book.changes):
        own = calculator_page.own_query(context, book, own)
        address = Address(shown=query, own=own, remembered=own if request.gestures else "")
    example = request.embedded and calculator.inputs.salvage(example_inputs(context, book), book)
    return Screen(
        form._replace(read=None) if inputs.problems else form,
        inputs.problems,
        query,
        address,
        is_edited=bool(example and inputs.spelled() != example.spelled()),
        link_warning=warning,
    )
