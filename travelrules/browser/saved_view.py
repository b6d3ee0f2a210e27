"""The saved things page: open, rename, delete, export and import."""

from collections.abc import Callable

from travelrules import calculators
from travelrules.browser.messages import NOT_STORED, UNDO, Replies, Reply, Request, notice, refusal
from travelrules.browser.saved_lists import lists_html
from travelrules.browser.verbs import read_name
from travelrules.formats.exports import read_export, write_export
from travelrules.formats.library import GAME_KINDS, Library, Thing
from travelrules.problems import InputError, quote
from travelrules.render.actions import Action, do
from travelrules.render.form import EDITOR
from travelrules.render.markup import join, tag
from travelrules.render.page import Page, button, file_button, toolbar
from travelrules.render.report import Report
from travelrules.render.report_html import answer_html
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import count


class SavedThings:
    """One request to the page."""

    def __init__(self, request: Request, standard: Rulebook) -> None:
        self.request = request
        self.library = Library(request.storage, standard)
        self.editor = request.editor()
        self.reply: Reply = {}

    def export(self) -> None:
        self.reply["download"] = "travelrules-saved.json", write_export(self.library)

    def delete(self, key: str, name: str) -> None:
        if key in self.library.stored and key not in self.library.writes:
            self.library.discard(key)
            self._say(f"Deleted {name}.")

    def ask_name(self, key: str = "") -> None:
        self.editor = {"renaming": key}
        self.reply["focus"] = f"{EDITOR}name" if key else "export"

    def rename(self, key: str) -> None:
        library = self.library
        name = read_name(self.editor.get("name", ""), library.rules)
        thing = library.things.get(key)
        if thing and thing.kind in GAME_KINDS:
            library.keep(_retitled(thing, name, library.rules))
            self._say(f"Renamed to {quote(name)}.")
        elif thing and name != thing.name:
            if library.find(thing.kind, name):
                raise InputError(f"Another {thing.kind} is saved as {quote(name)}.")
            library.keep(thing.renamed(name))
            library.discard(key)
            self._say(f"Renamed to {quote(name)}.")
        self.editor = {}

    def import_file(self) -> None:
        """Adds to what is there, and replaces nothing."""
        from travelrules.browser.other_files import way_to_its_page  # It imports YAML, slowly.

        library, data = self.library, self.request.uploaded()
        if elsewhere := way_to_its_page(data, "saved", Page(library.rules, self.request.root)):
            self.reply["notice"] = elsewhere
            return
        things, rules, unreadable = read_export(data, library.rules.standard)
        about_rules = ""
        if rules.changes and not library.rules.changes:
            library.keep_rules(rules)
            about_rules = " Its house rules are now in force."
        elif rules.changes and rules.changes != library.rules.changes:
            about_rules = " You have house rules of your own, so the file's were left out."
        before = len(library.things) + len(library.unreadable)
        for thing in things:
            self._bring_in(thing, rules)
        for key, text in unreadable.items():
            if library.unreadable.get(key) != text:
                library.set_aside(key, text)
        added = len(library.things) + len(library.unreadable) - before
        self._say(f"Brought in {count(added, 'new thing')}.{about_rules}")

    def _bring_in(self, thing: Thing, rules: Rulebook) -> None:
        # A game that followed its owner's rules goes on under them here.
        if (
            thing.kind in GAME_KINDS
            and not thing.rules
            and rules.changes != self.library.rules.changes
        ):
            thing = thing._replace(rules=rules)
        name = self.library.free_name(thing)
        if not self.library.find(thing.kind, name):
            self.library.keep(thing if name == thing.name else thing.renamed(name))

    def _say(self, text: str) -> None:
        self.reply |= {"notice": notice(text, UNDO), "undoable": True, "focus": "undo"}


def _retitled(game: Thing, name: str, own_rules: Rulebook) -> Thing:
    calculator, book = calculators.load(game.kind), game.rules or own_rules
    assert calculator.game is not None
    inputs = game.inputs | {"name": name}
    title, _ = calculator.game.standing(calculator.inputs.read(inputs, book), book)
    return game._replace(inputs=inputs, title=title)


VERBS: dict[str, tuple[Callable[..., None], str]] = {
    "export": (SavedThings.export, ""),
    "delete": (SavedThings.delete, ""),
    "ask-name": (SavedThings.ask_name, ""),
    "rename": (SavedThings.rename, "Not renamed."),
    "import": (SavedThings.import_file, "Nothing was imported."),
}
"""Each with what to say if it is refused."""


def respond(request: Request, standard: Rulebook) -> Replies:
    visit = SavedThings(request, standard)
    for verb, arguments in map(Action.read, request.actions):
        handle, if_refused = VERBS[verb]
        try:
            handle(visit, **arguments)
        except InputError as error:
            visit.reply["notice"] = refusal(error, if_refused)

    library = visit.library
    total = len(library.things) + bool(library.rules.changes)
    headline = f"{count(total, 'thing')} saved." if total else "No ships or voyages are saved yet."
    detail = (
        NOT_STORED
        if request.unsaved
        else "They live in this browser only. Export them to keep a copy."
    )
    tools = toolbar(
        button("Export all", do("export")),
        # The page's script writes this file, since pictures never come to Python.
        tag("button", "Export maps", type="button", class_="tr-button", data_export_maps=True),
        file_button("Import a file", do("import")),
        button("Undo", do("undo")),
    )
    parts: dict[str, str] = {
        "answer": answer_html(Report([headline], [detail], {}, [])),
        "form": join(tools, lists_html(library, visit.editor, Page(library.rules, request.root))),
        "status": "",
    }
    yield {**visit.reply, "parts": parts, "store": library.writes, "state": "ready"}
