"""The saved things page: open, rename, delete, restore, export and import."""

import json
from typing import cast

from travelrules.browser.choosing import take_back
from travelrules.browser.context import EXPORT, NOT_STORED, Context, apply_gestures, unread_alert
from travelrules.browser.importing import import_file
from travelrules.browser.messages import Gesture, Replies, Reply, Request, notice
from travelrules.browser.open_record import OpenRecord, relabelled, view_of
from travelrules.browser.prompt_form import close_prompt, keep_prompt, write_prompt
from travelrules.browser.saved_lists import HeldRows, lists_html
from travelrules.browser.saved_vessels import read_name
from travelrules.formats.store import GAME_KINDS, VESSEL_KINDS, Keep
from travelrules.playing.commands import rename
from travelrules.problems import Gone, InputError, quote
from travelrules.render.actions import Action, do
from travelrules.render.form import EDITOR
from travelrules.render.markup import join, tag
from travelrules.render.page import History, button, file_button, header_tools, toolbar
from travelrules.render.report import Report
from travelrules.render.report_html import answer_html
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import count

KEEP_A_COPY = "They live in this browser only. Export them to keep a copy."
MAY_BE_ERASED = (
    "A browser may erase them when it is short of room. Safari also does after 30 days of use "
    "without a visit here, and sometimes after seven. An app on the Home Screen is spared that, "
    "but it starts empty: export here, and import there."
)


def respond(request: Request, standard: Rulebook) -> Replies:
    context = Context.of(request, standard)
    context.store.empty_the_bin()
    held: HeldRows = json.loads(context.editor.get("held") or "{}")
    held, effects = apply_gestures(context, (held, {}), apply)
    yield effects | draw(context, held)


def apply(context: Context, held: HeldRows, gesture: Gesture) -> tuple[HeldRows, Reply]:
    store, editor = context.store, context.editor
    match Action.read(gesture.action):
        case Action("import", arguments):
            return held, import_file(context, gesture, cast("Keep | None", arguments.get("keep")))
        case Action("undo-import", {"changes": changes}):
            take_back(changes, store)
            return held, notice("Undone: the import.")
        case Action("delete", {"key": key}) if not (item := store.find(key)).deleted_at:
            store.delete(key)
            deleted = notice(f"Deleted {item.title}.", button("Undo", do("restore", key=key)))
            return {key: "listed", **held}, deleted | {"focus": "restore"}
        case Action("restore", {"key": key}) if store.find(key).deleted_at:
            return {key: "binned", **held}, notice(f"Restored {store.restore(key).title}.")
        case Action("ask-erase", {"key": key, "name": name}):
            confirm = button("Delete it", do("erase", key=key))
            return held, notice(f"Delete {name} for good? This cannot be undone.", confirm)
        case Action("erase", {"key": key}):
            store.erase(key)
        case Action("ask-name", arguments):
            editor["renaming"] = arguments.get("key", "")
            editor.pop("name", None)
            return held, {"focus": f"{EDITOR}name" if arguments else "export"}
        case Action("rename", {"key": key}):
            return held, _rename(context, key)
        case Action("undo", {"key": key, "step": step}):
            store.save(relabelled(store.find(key).undone(step), store))
        case Action("write-prompt", arguments):
            return held, write_prompt(context, **arguments)
        case Action("close-prompt"):
            return held, close_prompt(context)
        case Action("keep-prompt"):
            return held, keep_prompt(context)
    return held, {}


def _rename(context: Context, key: str) -> Reply:
    store = context.store
    item, name = store.find(key), read_name(context.editor.get("name", ""), store.rules)
    if any(each.name == name and each.key != key for each in store.listed(item.kind)):
        raise InputError(f"Another is already called {quote(name)}.")
    if item.deleted_at:
        raise Gone("It has been deleted.")
    if item.kind in VESSEL_KINDS:
        store.save(item.changed(item.tree | {"name": name}, "the name")._replace(name=name))
    else:
        record = OpenRecord(item, view_of(item.kind).game, store)
        record.run(rename(name))
        record.save()
    context.editor["renaming"] = ""
    if (renamed := store.find(key)).undo == item.undo:
        return {}
    undo = button("Undo", do("undo", key=key, step=renamed.undo[-1].id), "Undo the name")
    return notice(f"Renamed to {quote(name)}.", undo) | {"focus": "undo"}


def draw(context: Context, held: HeldRows) -> Reply:
    request, store = context.request, context.store
    things = store.listed(*GAME_KINDS, *VESSEL_KINDS, "prompt", "map")
    total = len(things) + bool(store.rules.changes)
    none = "Nothing could be read." if request.unread else "Nothing saved yet."
    headline = f"{count(total, 'thing')} saved." if total else none
    no_room = f"{NOT_STORED} Export now, or make room by deleting for good."
    report = Report([headline], [no_room if request.unsaved else KEEP_A_COPY], {}, [])
    tools = toolbar(EXPORT, file_button("Import a file", do("import")))
    ask = button("Ask the browser to keep my saves", do("ask-to-keep"), style="tr-small")
    warning = tag("p", MAY_BE_ERASED, " ", ask, class_="tr-storage-note")
    is_unknown = request.unread and not total
    lists = None if is_unknown else lists_html(context, held)
    notes = tag("div", unread_alert(request), warning)
    form = join(header_tools(request.ident, History()), tools, notes, lists)
    return {"parts": {"answer": answer_html(report), "form": form, "status": ""}, "state": "ready"}
