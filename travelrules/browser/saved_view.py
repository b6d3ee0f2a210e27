"""The saved things page: open, rename, delete, restore, export and import."""

import json
from typing import ClassVar

from travelrules.browser.calculator_page import read_name
from travelrules.browser.desk import Desk, game_of
from travelrules.browser.map_files import import_maps
from travelrules.browser.messages import MAPS_UNREAD, NOT_STORED, Replies, Request
from travelrules.browser.prompt_form import close_prompt, keep_prompt, write_prompt
from travelrules.browser.saved_lists import held_places, lists_html
from travelrules.browser.visit import Visit
from travelrules.calculators.map.atlas import Atlas
from travelrules.calculators.map.own_maps import places_in_creation
from travelrules.calculators.map.verbs import add_places
from travelrules.formats.exports import read_export, write_export
from travelrules.formats.kept import new_identity
from travelrules.formats.library import GAME_KINDS, VESSEL_KINDS
from travelrules.playing.commands import Rename
from travelrules.problems import Gone, InputError, quote
from travelrules.render.actions import do
from travelrules.render.form import EDITOR
from travelrules.render.markup import join, tag
from travelrules.render.page import button, file_button, fragility_note, toolbar
from travelrules.render.report import Report
from travelrules.render.report_html import answer_html
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import count

EXPORTED_KINDS = (*GAME_KINDS, *VESSEL_KINDS, "prompt")
KEEP_A_COPY = "They live in this browser only. Export them to keep a copy."
MAY_BE_ERASED = "A browser that is short of room may erase them."


class SavedThings(Visit):
    def export(self) -> None:
        library = self.library
        places = places_in_creation(library.of_kind("map"), library.rules)
        text = write_export(library, library.of_kind(*EXPORTED_KINDS), places)
        self.reply["download"] = "travelrules-saved.json", text
        if library.of_kind("map") or self.request.maps_unread:
            maps_too = button("Export maps too", do("export-maps"))
            self.say("Your maps' pictures and routes need a file of their own.", maps_too)

    def delete(self, key: str) -> None:
        if not (thing := self.library.find(key)).deleted_at:
            self.library.delete(key)
            self._hold_still(key, "listed")
            self.say(f"Deleted {thing.label}.", button("Undo", do("restore", key=key)))
            self.reply["focus"] = "restore"

    def restore(self, key: str) -> None:
        if self.library.find(key).deleted_at:
            self.say(f"Restored {self.library.restore(key).label}.")
            self._hold_still(key, "binned")

    def _hold_still(self, key: str, place: str) -> None:
        """Its row stays where it is until the page is left, so no other slides under the finger."""
        self.editor["held"] = json.dumps({key: place} | held_places(self.editor))

    def ask_erase(self, key: str, name: str) -> None:
        confirm = button("Delete it", do("erase", key=key))
        self.say(f"Delete {name} for good? This cannot be undone.", confirm)

    def erase(self, key: str) -> None:
        self.library.erase(key)

    def ask_name(self, key: str = "") -> None:
        self.editor["renaming"] = key
        self.editor.pop("name", None)
        self.reply["focus"] = f"{EDITOR}name" if key else "export"

    def rename(self, key: str) -> None:
        library = self.library
        thing, name = library.find(key), read_name(self.editor.get("name", ""), library.rules)
        if any(each.name == name and each.key != key for each in library.of_kind(thing.kind)):
            raise InputError(f"Another is already called {quote(name)}.")
        if thing.deleted_at:
            raise Gone("It has been deleted.")
        if thing.kind in VESSEL_KINDS:
            library.keep(thing.changed(thing.tree | {"name": name}, "the name")._replace(name=name))
        else:
            desk = Desk(thing, game_of(thing.kind), library)
            desk.run(Rename(name))
            desk.store()
        self.editor["renaming"] = ""
        if (renamed := library.find(key)).undo != thing.undo:
            undo = do("undo", key=key, step=renamed.undo[-1].id)
            self.say(f"Renamed to {quote(name)}.", button("Undo", undo, "Undo the name"))
            self.reply["focus"] = "undo"

    def undo(self, key: str, step: str) -> None:
        kept = self.library.find(key).undone(step)
        if kept.kind in VESSEL_KINDS:
            self.library.keep(kept._replace(name=kept.tree["name"]))
        else:
            Desk(kept, game_of(kept.kind), self.library).store()

    def import_file(self) -> None:
        """Adds to what is there, and loses nothing."""
        if (data := self.upload_for("saved")) is None:
            return
        library, about_rules = self.library, ""
        things, rules, unreadable, places = read_export(data, library.rules.standard)
        atlas = Atlas(library, {})
        atlas.step = "bringing in the places", new_identity()
        added = add_places(atlas, places) if places else 0
        if rules.changes and not library.rules.changes:
            library.keep_rules(library.own_rules.replaced_by(rules))
            about_rules = " Its house rules are now in force."
        elif rules.changes and rules.changes != library.rules.changes:
            about_rules = " You have house rules of your own, so the file's were left out."
        # A game that followed its owner's rules goes on under them here.
        theirs = {} if rules.changes == library.rules.changes else {"house": house.written(rules)}
        things = [
            each._replace(tree=theirs | each.tree) if each.kind in GAME_KINDS else each
            for each in things
        ]
        added += sum(bool(library.bring_in(each)) for each in things)
        for key, text in unreadable.items():
            if text not in library.unreadable.values():
                library.set_aside(key, text)
                added += 1
        said = f"Brought in {count(added, 'thing')}." if added else "You have all of it already."
        self.say(said + about_rules)

    verbs: ClassVar = {
        "export": export,
        "import": import_file,
        "import-maps": import_maps,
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
    library = visit.library
    library.empty_the_bin()
    visit.take_gestures()
    total = len(library.of_kind(*EXPORTED_KINDS, "map")) + bool(library.rules.changes)
    none = "Nothing could be read." if request.maps_unread else "Nothing saved yet."
    headline = f"{count(total, 'thing')} saved." if total else none
    detail = f"{NOT_STORED} Make room by deleting for good." if request.unsaved else KEEP_A_COPY
    tools = toolbar(
        button("Export all", do("export")),
        button("Export maps", do("export-maps")),
        file_button("Import a file", do("import")),
    )
    unread = tag("p", MAPS_UNREAD, class_="tr-note", role="alert") if request.maps_unread else None
    lists = lists_html(library, visit.editor, request.unsaved, visit.page)
    parts: dict[str, str] = {
        "answer": answer_html(Report([headline], [detail], {}, [])),
        "form": join(tools, tag("div", unread, fragility_note(MAY_BE_ERASED)), lists),
        "status": "",
    }
    yield {**visit.effects(), "parts": parts, "state": "ready"}
