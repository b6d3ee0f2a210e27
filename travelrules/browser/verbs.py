"""The buttons that every calculator has, and the way from an action to its verb."""

import re
from collections.abc import Callable

from travelrules.browser import games
from travelrules.browser.messages import UNDO, notice, refusal
from travelrules.browser.opening import open_inputs
from travelrules.browser.session import Session
from travelrules.calculators.editing import Edited
from travelrules.calculators.examples import examples
from travelrules.calculators.keypad import EVERY_KEY
from travelrules.calculators.vessels import plain_vessel, saved_vessel
from travelrules.formats import documents, links
from travelrules.formats.library import Thing
from travelrules.forms.drafts import conform
from travelrules.forms.fields import Text
from travelrules.problems import InputError, quote
from travelrules.render.actions import Action, do
from travelrules.render.form import EDITOR, Form, name_box
from travelrules.render.page import Page, button
from travelrules.rulebook.book import Rulebook

NO_STEP = Edited(step=None)


def act(session: Session, action: Action) -> Edited:
    verb, arguments = action
    game = session.calculator.game
    try:
        if verb in VERBS:
            edited = VERBS[verb](session, **arguments)
        else:
            if game and verb in game.started_by and session.starts_games and not session.game:
                games.begin(session)
            # On a copy, so that a verb that is refused half way changes nothing.
            copy = conform(session.calculator.inputs, session.draft, session.book)
            editing = session.editing._replace(draft=copy)
            edited = session.calculator.verbs[verb](editing, **arguments)
            session.take(editing.draft)
    except InputError as error:
        session.tool_problems += [each for each in error.problems if each.path.startswith(EDITOR)]
        if not session.tool_problems:
            what = {"save": "Not saved.", "open": "That could not be opened."}
            session.reply["notice"] = refusal(error, what.get(verb.partition("-")[0], "Not done."))
        return NO_STEP
    if session.game and session.draft.get("id") != session.game.name:
        # The verb has set out on another game.
        session.game = None
        if session.draft.get("id"):
            games.begin(session)
    if edited.notice:
        undo = button("Undo", do("step-back")) if session.game and edited.step else UNDO
        session.reply["notice"] = notice(edited.notice, undo)
    if edited.focus:
        session.reply["focus"] = edited.focus
    return edited


def reset(session: Session) -> Edited:
    session.take(session.start)
    return Edited(focus=next(iter(session.start)))


def use_own_rules(session: Session) -> Edited:
    session.follow(None)
    return NO_STEP


def more_keys(session: Session) -> Edited:
    session.editor[EVERY_KEY] = "yes"
    return NO_STEP


def read_name(text: str, book: Rulebook) -> str:
    if not text.strip():
        raise InputError("Give it a name first.")
    return Text("Name").parse(text, book)


def save(session: Session, kind: str, path: str = "", replace: str = "") -> Edited:
    is_voyage = kind == "voyage"
    typed = session.draft.get("name", "") if is_voyage else session.editor.get(name_box(path), "")
    if not typed.strip():
        session.reply["focus"] = "name" if is_voyage else EDITOR + name_box(path)
    name = read_name(typed, session.book)
    if is_voyage:
        thing = Thing(kind, name, session.stored, session.book)
    else:
        form = Form(session.calculator.inputs, session.draft, Page(session.book, ""))
        thing = Thing(kind, name, saved_vessel(kind, form.part_at(path)))
    other = session.library.find(kind, name)
    if other and not is_voyage:
        other = other._replace(inputs=plain_vessel(kind, other.inputs))
    if other and not other.same_as(thing) and not replace:
        question = f"A different {kind} is already saved as {quote(name)}."
        again = button("Replace it", do("save", kind=kind, path=path, replace="yes"))
        session.reply["notice"] = notice(question, again)
    else:
        session.library.keep(thing)
        session.reply["undoable"] = True
        session.reply["notice"] = notice(f"Saved {quote(name)} in this browser.", replace and UNDO)
    return NO_STEP


def open_example(session: Session, name: str) -> Edited:
    if not name:
        open_inputs(session, {"legs": [{"kind": "sail"}]}, None)
        return Edited("Started a blank voyage.", focus="legs.1.distance", step=None)
    example = examples(session.book)[name]
    open_inputs(session, example.inputs(session.book), None)
    return Edited(f"Opened {quote(example.title)}.", step=None)


def open_saved(session: Session, name: str) -> Edited:
    if (thing := session.library.find("voyage", name)) is None:
        raise InputError(f"{quote(name)} is no longer saved.")
    open_inputs(session, thing.inputs | {"name": name}, thing.rules)
    return Edited(f"Opened {quote(name)}.", step=None)


def open_link(session: Session, query: str, copy: str = "") -> Edited:
    parameters = links.read_query(query)
    rules = links.linked_rules(parameters, session.book)
    open_inputs(session, session.calculator.linked(parameters) or {}, rules, as_copy=bool(copy))
    return NO_STEP


def open_file(session: Session) -> Edited:
    # YAML is slow to import, and most visits need none.
    from travelrules.browser.other_files import way_to_its_page
    from travelrules.formats import files

    data, page = session.request.uploaded(), Page(session.book, session.request.root)
    if elsewhere := way_to_its_page(data, session.calculator.packed_as, page):
        session.reply["notice"] = elsewhere
        return NO_STEP
    with files.opened(data) as tree:
        open_inputs(session, *documents.read_document(tree, session.book))
    if session.starts_games and session.draft["played"] and not session.game:
        games.begin(session)
    # It may have given way to a stored game, and said so.
    return NO_STEP if "notice" in session.reply else Edited("Opened the file.", step=None)


def download(session: Session, format: str) -> Edited:
    """Anything but the inputs themselves waits for the answer."""
    if format == "yaml":
        from travelrules.formats.yaml_text import write_yaml

        text = write_yaml(documents.document_tree(session.stored, session.book))
        session.reply["download"] = file_name(session, format), text
    else:
        session.wanted_format = format
    return NO_STEP


def file_name(session: Session, ending: str) -> str:
    title = session.game.title if session.game else session.draft.get("name", "")
    words = re.findall(r"\w+", title.lower())
    return f"{'-'.join(words)[:60] or session.calculator.name}.{ending}"


VERBS: dict[str, Callable[..., Edited]] = {
    "reset": reset,
    "own-rules": use_own_rules,
    "save": save,
    "open-example": open_example,
    "open-saved": open_saved,
    "open-link": open_link,
    "open-file": open_file,
    "download": download,
    "more-keys": more_keys,
    "step-back": games.step_back,
}
