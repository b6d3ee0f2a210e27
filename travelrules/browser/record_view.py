"""What gestures do to a stored record, on the planner, the log, play and the chase."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from travelrules.browser import choosing, opening
from travelrules.browser.calculator_page import CalculatorPage
from travelrules.browser.details import details_html
from travelrules.browser.keystrokes import Keystrokes
from travelrules.browser.messages import EXPORT, Replies, Reply, Request
from travelrules.browser.record_page import RecordPage
from travelrules.calculators.calculator import Answer, input_name
from travelrules.calculators.editing import Editing
from travelrules.formats import documents, links
from travelrules.formats.copies import Keep
from travelrules.formats.items import MOVED_ON
from travelrules.formats.snapshots import Snapshot
from travelrules.forms.drafts import Draft, with_edits
from travelrules.problems import Gone, InputError, Problem, quote
from travelrules.render.actions import Action, do
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import Child, Html
from travelrules.render.page import button, history_buttons, link_button, toolbar
from travelrules.render.report import Note
from travelrules.rulebook.book import Rulebook

OUTLAST_UNDO = {"recap", "first-day"}
"""These choose which days to show. Any other tool may be about something that has gone."""
LAST_EXPORT = "last/exported"
"""The hint that holds when everything was last exported."""
CHOSEN = {
    "theirs": "Using this copy.",
    "mine": "Kept yours.",
    "both": "Kept both. This is {}.",
}


class RecordView(RecordPage):
    def __init__(self, request: Request, standard: Rulebook) -> None:
        super().__init__(request, standard)
        self.keys = Keystrokes(self.view.edits, request.draft)
        self.tool_problems: list[Problem] = []
        self._drop_what_the_record_shows()

    def _drop_what_the_record_shows(self) -> None:
        """Another tab may have changed it, so those tools' controls start from the record."""
        edits = self.view.edits
        self.editor = {
            name: each for name, each in self.editor.items() if EDITOR + name not in edits
        }

    def _editing(self, editor: Draft | None = None) -> Editing:
        return Editing({}, self.editor if editor is None else editor, self.book, self.inputs())

    def type(self, edits: Mapping[str, str], run: str) -> None:
        if self.other or self.is_lost:
            return
        self.keys.take(edits, run, self.desk, self._editing)
        if self.keys.gone:
            self.refuse(self.keys.gone, "Not changed.")

    def act(self, action: Action) -> None:
        if self.is_lost or bool(self.other) != (action.verb == "choose"):
            raise Gone(MOVED_ON)
        if action.verb in self.verbs:
            return super().act(action)
        editor, under = self.editor | self.keys.of_the_tools(), ""
        try:
            edited = self.calculator.verbs[action.verb](self._editing(editor), **action.arguments)
            under = edited.under
            said = "" if edited.command is None else self.desk.run(edited.command)
        except InputError as error:
            problems = error.under(under)
            if not (error.problems[0].path and problems[0].path.startswith(EDITOR)):
                raise
            self.tool_problems = problems
            return None
        self.editor = editor
        self._drop_what_the_record_shows()
        self.keys.forget_the_tools()
        self.reply["focus"] = edited.focus
        if said:
            self.say(said, self._undo_button())
        if edited.goes_to:
            self.reply["go"] = self.request.root + edited.goes_to
        if edited.picture:
            self.reply["picture"] = self.file_name("png"), edited.picture
        if edited.opens:
            self.open_link(f"{self.link_to(edited.opens, self.book)}&{links.SEED}={links.NEW_SEED}")
        return None

    def _undo_button(self) -> Child:
        step = self.desk.next_undo(self.inputs())
        return step and button("Undo", do("undo", step=step[0]), f"Undo {step[1]}")

    def take_gestures(self) -> None:
        super().take_gestures()
        if self.gesture.action or not self.request.gestures:
            self.type({}, "")
        self._store_if_changed()
        if self.desk.shown is None:
            self.reply["go"] = self.page_of(self.desk.item)

    def _store_if_changed(self) -> None:
        if self.desk.item != self.desk.opened and not self.is_scratch:
            self.desk.save()

    def effects(self) -> Reply:
        return {**super().effects(), "draft": self.keys.draft}

    def form(self) -> Form:
        inputs, typed = self.inputs(), self.keys.shown
        if options := self.view.options(self.editor):
            inputs = self.calculator.inputs.copy_of(inputs, options)
        tools = {name[1:]: text for name, text in typed.items() if name[0] == EDITOR}
        own = {name: text for name, text in typed.items() if name[0] != EDITOR}
        draft = with_edits(self.desk.shown or self.start, own)
        unmended = [each for each in inputs.problems if not each.mended]
        form = self.form_of(inputs, draft, [*unmended, *self.keys.problems, *self.tool_problems])
        item = self.desk.item
        back = self.desk.part and toolbar(link_button("Back to the voyage", self.page_of(item)))
        others = {
            each.label: {"query": links.record_query(each.id)}
            for each in self.store.listed(self.view.game.name)
            if each.key != item.key
        }
        return form._replace(
            editor=with_edits(self.editor, tools),
            history=[history_buttons(self.desk.next_undo(inputs), item.next_redo), back],
            saved={**form.saved, self.view.game.name: others},
        )

    def faults(self, form: Form) -> Sequence[Problem]:
        problems = [*self.keys.problems, *form.read.problems] if self.view.mends else []
        return [each for each in problems if not (each.mended or each.path.startswith(EDITOR))]

    def details(self, answer: Answer, form: Form, address: str | None) -> Html:
        notes = [
            Note("", "", f"{input_name(form.label_at(path), path)} is not as it was set. {message}")
            for message, path, *_ in form.read.problems
        ]
        report = answer.report._replace(notes=[*answer.report.notes, *notes])
        answer = answer._replace(report=report)
        query = self.way_back("" if self.desk.is_stored and not self.is_unsaved else self.query())
        pages = self.view.onward(form.read).items()
        onward = [
            (label, links.own_address(f"calculators/{name}/", query)) for label, name in pages
        ]
        item, exported_at = self.desk.item, float(self.request.hints.get(LAST_EXPORT) or 0)
        is_unexported = bool(item.title) and not item.has_copy and item.saved_at > exported_at
        return details_html(
            self.calculator,
            answer,
            form,
            address,
            self.request.embedded,
            onward,
            is_precious=bool(item.title),
            is_unexported=is_unexported and not self.is_unsaved,
        )

    def undo(self, step: str) -> None:
        self.say(f"Undone: {self.desk.undo(step, self.inputs())}.")
        self._after_a_step()

    def redo(self, step: str) -> None:
        self.desk.item = self.desk.item.redone(step)
        self._after_a_step()

    def _after_a_step(self) -> None:
        self.keys.draft = {}
        self.editor = {name: self.editor[name] for name in self.editor.keys() & OUTLAST_UNDO}
        self.reply["focus"] = "undo"
        self.follow(self.desk.rules)

    def use_own_rules(self) -> None:
        desk = self.desk
        self.follow(None)
        if desk.is_stored or self.is_scratch:
            desk.item = desk.item.changed(desk.contents, "the change of rules")
        else:
            self.open(self.source | {"house": links.OWN_RULES})

    def restore(self) -> None:
        self.desk.item = self.desk.opened = self.store.restore(self.desk.item.key)

    def reset(self) -> None:
        self.keys.draft = {}
        self.open(links.read_query(self.request.link))

    def open_link(self, query: str) -> None:
        self._store_if_changed()
        self.keys.draft, self.editor = {}, {}
        parameters = links.read_query(query)
        if self.request.embedded and (tree := self.calculator.linked(parameters)):
            self.source = {}
            self.open_tree(tree, self.other_rules)
        else:
            self.open(parameters)
        self.reply["is_another"] = True

    def open_file(self) -> None:
        """Opens it as a link, so that a choice between two copies has an address."""
        from travelrules.formats import files

        if (data := self.upload_for(self.calculator.packed_as)) is None:
            return
        with files.opened(data) as tree:
            snapshot = Snapshot.read(tree, self.store.rules)
            self.view.game.file.salvage(snapshot.inputs, snapshot.rules)
        link = {self.calculator.packed_as: links.pack(tree), "house": links.OWN_RULES}
        self.say("Opened the file.")
        # A file with no identity is known by its contents, so opening it twice makes no twin.
        self.open_link(links.write_query(link | {opening.KNOWN_AS: snapshot.revision}))
        if self.other:
            del self.reply["notice"]
        elif self.desk.item.deleted_at:
            self.restore()
        elif not (self.is_scratch or self.desk.is_stored):
            self.desk.save()
            self._note_the_copy()

    def choose(self, keep: Keep) -> None:
        assert self.other is not None
        before = dict(self.store.items)
        self.take_up(choosing.choose(keep, self.other, self.desk))
        changes = choosing.changes_made(self.store, before)
        undo = do("undo-choice", changes=changes, query=self.comparing())
        self.say(
            CHOSEN[keep].format(quote(self.desk.item.name)), button("Undo", undo, "Undo the choice")
        )
        self.other, self.reply["focus"] = None, "undo-choice"

    def undo_choice(self, changes: str, query: str) -> None:
        """Puts the stored record back, and asks again."""
        choosing.take_back(changes, self.store)
        self.open_link(query)
        if self.other:
            item, asked = self.desk.item, self.other.item.held
            held = tuple(each for each in item.held if each not in asked)
            self.desk.item = self.desk.opened = self.store.put(item._replace(held=held))

    def download(self, format: str) -> None:
        from travelrules.formats.yaml_text import write_yaml

        if format != "yaml":
            super().download(format)
            return
        self._store_if_changed()
        text = write_yaml(documents.document_tree(self.desk.document, self.book))
        if len(text.encode()) > documents.LARGEST_FILE:
            self.say("It is too large for a voyage file, but an export holds it.", EXPORT)
            return
        self.reply["download"] = self.file_name(format), text
        if self.desk.is_stored and not (self.desk.part or self.is_unsaved):
            self._note_the_copy()

    def _note_the_copy(self) -> None:
        self.desk.item = self.desk.opened = self.store.put(self.desk.item._replace(has_copy=True))

    def file_name(self, ending: str, title: str = "") -> str:
        return super().file_name(ending, self.desk.with_its_standing().label)

    verbs: ClassVar = {
        **CalculatorPage.verbs,
        "undo": undo,
        "redo": redo,
        "own-rules": use_own_rules,
        "restore": restore,
        "reset": reset,
        "open": open_link,
        "open-file": open_file,
        "choose": choose,
        "undo-choice": undo_choice,
        "download": download,
    }


def respond(request: Request, standard: Rulebook) -> Replies:
    return RecordView(request, standard).respond()
