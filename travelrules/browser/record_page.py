"""The state of a page that shows a voyage or a chase, and the functions that draw it."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from travelrules.browser import calculator_page, choosing
from travelrules.browser.calculator_page import Screen, example_inputs
from travelrules.browser.context import NOT_STORED, Context, unread_alert
from travelrules.browser.messages import Address, Replies, Reply
from travelrules.browser.open_record import AnyFile, OpenRecord, read_inputs, view_of
from travelrules.calculators.calculator import input_name
from travelrules.formats import links
from travelrules.formats.items import ItemSummary, StoredItem
from travelrules.forms.drafts import Draft, with_edits, without
from travelrules.forms.inputs import Inputs
from travelrules.problems import Problem
from travelrules.render.actions import do
from travelrules.render.controls import hidden
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import Child, tag
from travelrules.render.page import History, button, link_button
from travelrules.render.report import Note
from travelrules.rulebook.book import Rulebook

SCRATCH = "scratch"
"""The hidden control that holds a record which is not stored, such as a rules page's example."""
LAST_EXPORT = "last/exported"
"""The hint that holds when everything was last exported."""
DAMAGED = "This cannot be read. It is damaged, or from a newer version, and has not been changed."


class TypedText(NamedTuple):
    """The text in a record's form that differs from the record itself."""

    draft: Mapping[str, str] = {}
    """Text that is not in force, by `group.name@aim`, which stays valid if its leg is moved."""
    shown: Mapping[str, str] = {}
    """Text that controls show in place of the record's own, by the controls' names."""
    problems: Sequence[Problem] = ()


class RecordPage(NamedTuple):
    """The state of the planner, the log, the play page or the chase page."""

    record: OpenRecord
    source: Mapping[str, str]
    """The parameters of the link that was opened, which stand for the record until it is stored."""
    other: OpenRecord | None = None
    """The link's copy, while the user has yet to choose between that and the stored one."""
    is_lost: bool = False
    """Whether the link names an unreadable record. No other may then be shown in its place."""
    typed: TypedText = TypedText()
    tool_problems: Sequence[Problem] = ()
    """Problems in the controls of a tool whose button was pressed."""


def shown_inputs(context: Context, record: OpenRecord) -> AnyFile:
    """Reads the record, or the part of it that the page shows."""
    if not record.part:
        return record.inputs
    return read_inputs(record.game, _shown_tree(context, record), record.book)


def _shown_tree(context: Context, record: OpenRecord) -> Draft:
    return record.shown or example_inputs(context, record.book)


def is_scratch(context: Context, record: OpenRecord) -> bool:
    """Whether the record stays out of the store: an embedded example, or an unplayed chase."""
    if context.request.embedded or record.item.key in context.store.items:
        return context.request.embedded
    return bool(record.game.listed_in and not record.relabelled().is_played)


def is_unsaved(context: Context, record: OpenRecord) -> bool:
    """Whether the browser has refused to store the record."""
    return record.item.key in context.request.unsaved


def packed_query(context: Context, document: Draft, book: Rulebook) -> str:
    return links.packed_query(context.calculator.file, document, book)


def page_of(context: Context, item: StoredItem | ItemSummary) -> str:
    return f"{context.request.root}calculators/{item.kind}/?{links.record_query(item.id)}"


def draw(context: Context, page: RecordPage, effects: Reply, broken: Problem | None) -> Replies:
    """Replies with the record, or else with a question or a warning in its place."""
    if page.other:
        html = choosing.question_html(page.other, page.record)
        shown = _if_it_fits(packed_query(context, page.other.document, page.other.book))
        own = links.write_query(page.source)
        effects = effects | {"address": Address(shown=shown, own=own, remembered="")}
    elif page.is_lost:
        html = tag("div", unread_alert(context.request) or tag("p", DAMAGED), class_="tr-question")
    else:
        yield from calculator_page.draw(context, _screen_of(context, page), effects, broken)
        return
    parts = {"lead": html, "picture": "", "form": "", "answer": "", "details": "", "status": ""}
    yield {**effects, "parts": {**parts}, "state": "ready"}


def _screen_of(context: Context, page: RecordPage) -> Screen:
    request, record, form = context.request, page.record, form_of(context, page)
    scratch, has_link = is_scratch(context, record), bool(page.source or record.is_stored)
    if has_link and not scratch:
        query = packed_query(context, record.document, record.book)
    else:
        query = context.calculator.link(without(record.shown or {}, "id"), record.book)
    own, address = _own_query(context, page, query), None
    if not request.embedded and (has_link or (request.gestures and scratch)):
        remembered = own if request.gestures and record.game.listed_in else ""
        address = Address(shown=_if_it_fits(query), own=own, remembered=remembered)
    view, item = view_of(request.view), record.item
    problems = [*page.typed.problems, *form.read.problems] if view.mends else []
    is_copied = item.has_copy or item.saved_at <= float(request.hints.get(LAST_EXPORT) or 0)
    return Screen(
        form._replace(
            link_to=lambda name: request.root + links.own_address(f"calculators/{name}/", own)
        ),
        [each for each in problems if not (each.mended or each.path.startswith(EDITOR))],
        query,
        address,
        is_edited=bool(item.undo),
        banner=_scratch_control(context, item) if scratch else _banner(context, record),
        notes=[
            Note("", "", f"{input_name(form.label_at(path), path)} is not as it was set. {message}")
            for message, path, *_ in form.read.problems
        ],
        history=History(record.next_undo(shown_inputs(context, record)), item.next_redo),
        needs_a_copy=item.is_played and not (is_copied or is_unsaved(context, record)),
    )


def _if_it_fits(query: str) -> str:
    return query if len(query) <= links.LONGEST_QUERY else ""


def _own_query(context: Context, page: RecordPage, query: str) -> str:
    """Returns the query that leads this user back to the record, on this page or another."""
    record = page.record
    if record.is_stored and (record.part or not is_unsaved(context, record)):
        return links.record_query(record.part or record.item.id)
    if is_unsaved(context, record):
        query = f"{query}&{links.UNSAVED}"
    elif page.source and not is_scratch(context, record):
        query = links.write_query(page.source)
    return calculator_page.own_query(context, record.book, query)


def form_of(context: Context, page: RecordPage) -> Form:
    """Builds the record's form, with any text that is not in force laid over it."""
    record, item, typed = page.record, page.record.item, page.typed.shown
    shown = shown_inputs(context, record)
    inputs: Inputs = shown
    if options := view_of(context.request.view).options(context.editor):
        inputs = context.calculator.inputs.copy_of(inputs, options)
    tools = {name[1:]: text for name, text in typed.items() if name[0] == EDITOR}
    own = {name: text for name, text in typed.items() if name[0] != EDITOR}
    draft = with_edits(_shown_tree(context, record), own)
    unmended = [each for each in inputs.problems if not each.mended]
    problems = [*unmended, *page.typed.problems, *page.tool_problems]
    form = calculator_page.form_of(context, record.book, inputs, draft, problems)
    others = {
        each.title: {"query": links.record_query(each.id)}
        for each in context.store.listed(record.game.name)
        if each.key != item.key
    }
    return form._replace(
        editor=with_edits(context.editor, tools),
        back=page_of(context, item) if record.part else "",
        saved={**form.saved, record.game.name: others},
    )


def _scratch_control(context: Context, item: StoredItem) -> Child:
    if context.request.gestures or context.request.fields.get(EDITOR + SCRATCH):
        return hidden(EDITOR + SCRATCH, json.dumps([item.key, item.entry()]))
    return None


def _banner(context: Context, record: OpenRecord) -> Child:
    item, store = record.item, context.store
    if is_unsaved(context, record):
        said = f"{NOT_STORED} This will be lost when this page is closed. "
        return tag("p", said, calculator_page.SAVE_AS_A_FILE, class_="tr-note", role="alert")
    if item.deleted_at:
        restore = button("Restore it", do("restore"), style="tr-small")
        return tag("p", "This is in Recently deleted. ", restore, class_="tr-note")
    for other in store.listed(item.kind) if item.key not in store.items else ():
        if other.route == item.route and other.is_under_way:
            onward = link_button(f"Continue {other.title}", page_of(context, other), "tr-small")
            said = "This is a new voyage. Your earlier one on this route is still saved. "
            return tag("p", said, onward, class_="tr-note")
    return None
