"""Applies gestures to a voyage or a chase, on the planner, the log, the play page and the chase.

`opening.py` opens the page's state, and `record_page.py` defines it and draws it.
"""

from collections import defaultdict
from typing import cast

from travelrules.browser import calculator_page, choosing, last_traveller, opening, record_page
from travelrules.browser.context import EXPORT, Context, apply_gestures
from travelrules.browser.messages import Gesture, Replies, Reply, Request, merge, notice, refusal
from travelrules.browser.open_record import OpenRecord, view_of
from travelrules.browser.record_page import RecordPage, TypedText, is_scratch, shown_inputs
from travelrules.calculators.games import Editing, Typing
from travelrules.calculators.vessels import vessel_in
from travelrules.formats import documents, links
from travelrules.formats.documents import Snapshot
from travelrules.formats.items import MOVED_ON
from travelrules.formats.store import Keep
from travelrules.forms.drafts import unflatten
from travelrules.forms.inputs import Changes
from travelrules.problems import Gone, InputError, Problem, join_path, quote
from travelrules.render.actions import Action, do
from travelrules.render.form import EDITOR
from travelrules.render.page import button
from travelrules.rulebook.book import Rulebook

OUTLAST_UNDO = {"recap", "first-day"}
"""The tools that Undo leaves open. Any other may be about something that has gone."""
CHOSEN = {"theirs": "Using this copy.", "mine": "Kept yours.", "both": "Kept both. This is {}."}


def respond(request: Request, standard: Rulebook) -> Replies:
    context = calculator_page.calculator_context(request, standard)
    _forget_tools_backed_by_the_record(context)
    (page, effects), broken = calculator_page.open_link_or_example(context, opening.open_page)
    page = page._replace(typed=TypedText(request.draft))
    page, effects = apply_gestures(context, (page, effects), apply)
    if not request.gestures or request.gestures[-1].action:
        # The record may have changed, so text that was refused before may now fit.
        page, retried = _type(context, page, Gesture())
        effects = merge(effects, retried)
    effects |= _handing_on(context, page.record)
    _save_if_changed(context, page.record)
    if page.record.shown is None:
        effects["go"] = record_page.page_of(context, page.record.item)
    return record_page.draw(context, page, effects | {"draft": dict(page.typed.draft)}, broken)


def apply(context: Context, page: RecordPage, gesture: Gesture) -> tuple[RecordPage, Reply]:
    if not gesture.action:
        return _type(context, page, gesture)
    record, action = page.record, Action.read(gesture.action)
    if page.is_lost or bool(page.other) != (action.verb == "choose"):
        raise Gone(MOVED_ON)
    match action:
        case Action("undo", {"step": step}):
            name = record.undo(step, shown_inputs(context, record))
            return _after_a_step(context, page, notice(f"Undone: {name}."))
        case Action("redo", {"step": step}):
            record.item = record.item.redone(step)
            return _after_a_step(context, page, {})
        case Action("own-rules") if record.is_stored or is_scratch(context, record):
            record.item = record.item.changed(record.contents, "the change of rules")
            return page, {}
        case Action("own-rules"):
            source = {**page.source, "house": links.OWN_RULES}
            reopened, effects = opening.open_page(context, source)
            return reopened._replace(typed=page.typed), effects
        case Action("restore"):
            record.put(context.store.restore(record.item.key))
            return page, {}
        case Action("reset"):
            return opening.open_page(context, links.read_query(context.request.link))
        case Action("open", {"query": query}):
            return _open_link(context, page, query)
        case Action("open-file"):
            return _open_file(context, page, gesture.uploaded())
        case Action("choose", {"keep": keep}):
            return _choose(context, page, cast("Keep", keep))
        case Action("undo-choice", {"changes": changes, "query": query}):
            return _undo_choice(context, page, changes, query)
        case Action("download", {"format": "yaml"}):
            return page, _as_a_file(context, record)
        case Action("download", {"format": format}):
            return page, {"file_wanted": _file_name(context, record, format)}
    if action.verb in calculator_page.SHARED_VERBS:
        form = record_page.form_of(context, page)
        return page, calculator_page.apply_shared(context, form, action)
    return _run_verb(context, page, action)


def _handing_on(context: Context, record: OpenRecord) -> Reply:
    """Remembers a voyage's vessel as the last traveller, once the user has changed it."""
    vessel = record.item.tree.get("vessel", {})
    if context.request.embedded or vessel == record.opened.tree.get("vessel", {}):
        return {}
    kind = "galley" if vessel.get("ship") else "sail"
    return last_traveller.remembering(context.request, vessel_in(vessel, kind))


def _forget_tools_backed_by_the_record(context: Context) -> None:
    """Drops the text of controls that are filled from the record, which another tab may change."""
    for control in view_of(context.request.view).edits:
        if control.startswith(EDITOR):
            context.editor.pop(control.removeprefix(EDITOR), None)


def _type(context: Context, page: RecordPage, gesture: Gesture) -> tuple[RecordPage, Reply]:
    """Runs the commands for some typing, and tries again any text that was refused before."""
    if page.other or page.is_lost:
        return page, {}
    record, verbs = page.record, view_of(context.request.view).edits
    # Earlier keys in the same control are undone first, so a refused "150" does not leave "15".
    record.item = record.item.before(gesture.run)
    groups: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    # The newest come first, since they may be what an older one was waiting for.
    for key, text in [*gesture.edits.items(), *page.typed.draft.items()]:
        control, _, aim = key.partition("@")
        *names, name = (each for each in control.split(".") if not each.isdecimal())
        if (group := ".".join(names)) in verbs and (group or name[0] != EDITOR):
            groups[group, aim].setdefault(name, text)
    waiting: dict[str, str] = {}
    shown: dict[str, str] = {}
    problems = []
    effects: Reply = {}

    def attempt(group: str, aim: str, changes: Changes) -> None:
        """Applies one group's changes together, or one at a time if that is refused."""
        editing = Editing(shown_inputs(context, record), context.editor)
        path = record.game.path_of(editing.read, group, aim)
        try:
            edited = verbs[group](editing, Typing(path, aim, changes))
            if edited.command is not None:
                said = record.run(edited.command, gesture.run, edited.typed)
                effects.update(_telling(context, record, said))
            held = edited.holds
        except Gone:
            raise
        except InputError as error:
            if len(changes) > 1:
                for name, text in changes.items():
                    attempt(group, aim, {name: text})
                return
            [name], held = changes, changes
            problems.append(Problem(error.problems[0].message, join_path(path, name)))
        waiting.update({f"{join_path(group, name)}@{aim}": str(held[name]) for name in held})
        shown.update({join_path(path, name): str(changes[name]) for name in changes})

    for (group, aim), changes in groups.items():
        try:
            attempt(group, aim, changes)
        except Gone as error:
            effects |= refusal(error, "Not changed.")
    return page._replace(typed=TypedText(waiting, shown, problems)), effects


def _run_verb(context: Context, page: RecordPage, action: Action) -> tuple[RecordPage, Reply]:
    """Calls one of the calculator's own verbs, and runs the command that it returns."""
    record, draft, under = page.record, page.typed.draft, ""
    tools = {key[1:].partition("@")[0]: text for key, text in draft.items() if key[0] == EDITOR}
    # The verb changes a copy, so that a refused command leaves its tool open.
    editor = context.editor | unflatten(tools)
    try:
        verb = view_of(context.request.view).verbs[action.verb]
        edited = verb(Editing(shown_inputs(context, record), editor), **action.arguments)
        under = edited.under
        said = "" if edited.command is None else record.run(edited.command)
    except InputError as error:
        problems = error.under(under)
        if not (error.problems[0].path and problems[0].path.startswith(EDITOR)):
            raise
        return page._replace(tool_problems=problems), {}
    context.editor.clear()
    context.editor.update(editor)
    _forget_tools_backed_by_the_record(context)
    page = page._replace(typed=TypedText({key: draft[key] for key in draft if key[0] != EDITOR}))
    effects: Reply = {"focus": edited.focus}
    effects |= _telling(context, record, said)
    if edited.goes_to:
        effects["go"] = context.request.root + edited.goes_to
    if edited.picture:
        effects["picture"] = _file_name(context, record, "png"), edited.picture
    if edited.opens:
        query = record_page.packed_query(context, edited.opens, record.book)
        page, opened = _open_link(context, page, f"{query}&{links.SEED}={links.NEW_SEED}")
        effects |= opened
    return page, effects


def _telling(context: Context, record: OpenRecord, said: str) -> Reply:
    """Returns a notice of what the last command had to say, if anything, with Undo beside it."""
    if not said:
        return {}
    step = record.next_undo(shown_inputs(context, record))
    return notice(said, step and button("Undo", do("undo", step=step[0]), f"Undo {step[1]}"))


def _after_a_step(context: Context, page: RecordPage, effects: Reply) -> tuple[RecordPage, Reply]:
    for name in context.editor.keys() - OUTLAST_UNDO:
        del context.editor[name]
    return page._replace(typed=TypedText()), effects | {"focus": "undo"}


def _save_if_changed(context: Context, record: OpenRecord) -> None:
    if record.item != record.opened and not is_scratch(context, record):
        record.save()


def _open_link(context: Context, page: RecordPage, query: str) -> tuple[RecordPage, Reply]:
    _save_if_changed(context, page.record)
    context.editor.clear()
    parameters = links.read_query(query)
    if context.request.embedded and (tree := context.calculator.linked(parameters)):
        page, effects = opening.open_snapshot(context, tree, page.record.book, {})
    else:
        page, effects = opening.open_page(context, parameters)
    return page, effects | {"is_another": True}


def _open_file(context: Context, page: RecordPage, data: bytes) -> tuple[RecordPage, Reply]:
    """Opens a file as if it were a link, so that a choice between two copies has an address."""
    from travelrules.browser.other_files import misplaced_file
    from travelrules.formats import files

    kind, store = context.calculator.file, context.store
    if elsewhere := misplaced_file(data, kind, context.page._replace(book=page.record.book)):
        return page, elsewhere
    with files.opened(data) as tree:
        snapshot = Snapshot.read(tree, store.rules)
        page.record.game.file.salvage(snapshot.inputs, snapshot.rules)
    # A file with no identity is known by its contents, so opening it twice makes no duplicate.
    link = {kind: links.pack(tree), "house": links.OWN_RULES, opening.KNOWN_AS: snapshot.revision}
    page, effects = _open_link(context, page, links.write_query(link))
    if page.other:
        return page, effects
    if (record := page.record).item.deleted_at:
        record.put(store.restore(record.item.key))
    elif not (is_scratch(context, record) or record.is_stored):
        record.save()
        record.put(record.item._replace(has_copy=True))
    return page, notice("Opened the file.") | effects


def _choose(context: Context, page: RecordPage, keep: Keep) -> tuple[RecordPage, Reply]:
    assert page.other is not None
    before = dict(context.store.items)
    record = choosing.choose(keep, page.other, page.record)
    changes = choosing.changes_made(context.store, before)
    undo = do("undo-choice", changes=changes, query=opening.comparing(page.source))
    said = CHOSEN[keep].format(quote(record.item.name))
    effects = notice(said, button("Undo", undo, "Undo the choice")) | {"focus": "undo-choice"}
    return page._replace(record=record, other=None), effects


def _undo_choice(
    context: Context, page: RecordPage, changes: str, query: str
) -> tuple[RecordPage, Reply]:
    """Puts the stored record back as it was, and asks again which copy to keep."""
    choosing.take_back(changes, context.store)
    page, effects = _open_link(context, page, query)
    if page.other:
        item = page.record.item
        held = tuple(each for each in item.held if each not in page.other.item.held)
        page.record.put(item._replace(held=held))
    return page, effects


def _as_a_file(context: Context, record: OpenRecord) -> Reply:
    from travelrules.formats.yaml_text import write_yaml

    _save_if_changed(context, record)
    text = write_yaml(documents.document_tree(record.document, record.book))
    if len(text.encode()) > documents.LARGEST_FILE:
        return notice("It is too large for a voyage file, but an export holds it.", EXPORT)
    if record.is_stored and not (record.part or record_page.is_unsaved(context, record)):
        record.put(record.item._replace(has_copy=True))
    return {"download": (_file_name(context, record, "yaml"), text)}


def _file_name(context: Context, record: OpenRecord, ending: str) -> str:
    return calculator_page.file_name(context, ending, record.relabelled().title)
