"""The saved things page: open, rename, delete, restore, export and import."""

import json
from typing import ClassVar

from travelrules.browser.calculator_page import read_name
from travelrules.browser.choosing import take_back
from travelrules.browser.desk import Desk, game_of, with_its_standing
from travelrules.browser.importing import import_file
from travelrules.browser.messages import EXPORT, NOT_STORED, Replies, Request
from travelrules.browser.prompt_form import close_prompt, keep_prompt, write_prompt
from travelrules.browser.saved_lists import held_places, lists_html
from travelrules.browser.visit import Visit
from travelrules.formats.store import GAME_KINDS, VESSEL_KINDS
from travelrules.playing.commands import Rename
from travelrules.problems import Gone, InputError, quote
from travelrules.render.actions import do
from travelrules.render.form import EDITOR
from travelrules.render.markup import join, tag
from travelrules.render.page import button, file_button, toolbar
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


class SavedThings(Visit):
    def delete(self, key: str) -> None:
        if not (thing := self.store.find(key)).deleted_at:
            self.store.delete(key)
            self._hold_still(key, "listed")
            self.say(f"Deleted {thing.label}.", button("Undo", do("restore", key=key)))
            self.reply["focus"] = "restore"

    def restore(self, key: str) -> None:
        if self.store.find(key).deleted_at:
            self.say(f"Restored {self.store.restore(key).label}.")
            self._hold_still(key, "binned")

    def _hold_still(self, key: str, place: str) -> None:
        """Its row stays where it is until the page is left, so no other slides under the finger."""
        self.editor["held"] = json.dumps({key: place} | held_places(self.editor))

    def ask_erase(self, key: str, name: str) -> None:
        confirm = button("Delete it", do("erase", key=key))
        self.say(f"Delete {name} for good? This cannot be undone.", confirm)

    def erase(self, key: str) -> None:
        self.store.erase(key)

    def ask_name(self, key: str = "") -> None:
        self.editor["renaming"] = key
        self.editor.pop("name", None)
        self.reply["focus"] = f"{EDITOR}name" if key else "export"

    def rename(self, key: str) -> None:
        store = self.store
        thing, name = store.find(key), read_name(self.editor.get("name", ""), store.rules)
        if any(each.name == name and each.key != key for each in store.listed(thing.kind)):
            raise InputError(f"Another is already called {quote(name)}.")
        if thing.deleted_at:
            raise Gone("It has been deleted.")
        if thing.kind in VESSEL_KINDS:
            store.save(thing.changed(thing.tree | {"name": name}, "the name")._replace(name=name))
        else:
            desk = Desk(thing, game_of(thing.kind), store)
            desk.run(Rename(name))
            desk.save()
        self.editor["renaming"] = ""
        if (renamed := store.find(key)).undo != thing.undo:
            undo = do("undo", key=key, step=renamed.undo[-1].id)
            self.say(f"Renamed to {quote(name)}.", button("Undo", undo, "Undo the name"))
            self.reply["focus"] = "undo"

    def undo(self, key: str, step: str) -> None:
        self.store.save(with_its_standing(self.store.find(key).undone(step), self.store))

    def undo_import(self, changes: str) -> None:
        take_back(changes, self.store)
        self.say("Undone: the import.")

    verbs: ClassVar = {
        "import": import_file,
        "undo-import": undo_import,
        "delete": delete,
        "restore": restore,
        "ask-erase": ask_erase,
        "erase": erase,
        "ask-name": ask_name,
        "rename": rename,
        "undo": undo,
        "write-prompt": write_prompt,
        "close-prompt": close_prompt,
        "keep-prompt": keep_prompt,
    }


def respond(request: Request, standard: Rulebook) -> Replies:
    visit = SavedThings(request, standard)
    store = visit.store
    store.empty_the_bin()
    visit.take_gestures()
    things = store.listed(*GAME_KINDS, *VESSEL_KINDS, "prompt", "map")
    total = len(things) + bool(store.rules.changes)
    none = "Nothing could be read." if request.unread else "Nothing saved yet."
    headline = f"{count(total, 'thing')} saved." if total else none
    detail = (
        f"{NOT_STORED} Export now, or make room by deleting for good."
        if request.unsaved
        else KEEP_A_COPY
    )
    tools = toolbar(EXPORT, file_button("Import a file", do("import")))
    ask = button("Ask the browser to keep my saves", do("ask-to-keep"), style="tr-small")
    warning = tag("p", MAY_BE_ERASED, " ", ask, class_="tr-storage-note")
    is_unknown = request.unread and not total
    lists = None if is_unknown else lists_html(store, visit.editor, request.unsaved, visit.page)
    parts: dict[str, str] = {
        "answer": answer_html(Report([headline], [detail], {}, [])),
        "form": join(tools, tag("div", visit.unread_alert(), warning), lists),
        "status": "",
    }
    yield {**visit.effects(), "parts": parts, "state": "ready"}
