"""A page that is a view of a stored record: the planner, the log, play and the chase."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from travelrules.browser import opening
from travelrules.browser.calculator_page import CalculatorPage
from travelrules.browser.desk import Desk
from travelrules.browser.details import SAVE_AS_A_FILE, details_html
from travelrules.browser.keystrokes import Keystrokes
from travelrules.browser.messages import NOT_STORED, Address, Replies, Reply, Request
from travelrules.calculators.calculator import Answer, input_name
from travelrules.calculators.editing import Editing
from travelrules.formats import documents, links
from travelrules.formats.kept import read_entry
from travelrules.formats.snapshots import Snapshot
from travelrules.forms.drafts import Draft, with_edits
from travelrules.problems import InputError, Problem, quote
from travelrules.render.actions import Action, do
from travelrules.render.controls import hidden
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import button, history_buttons, link_button, toolbar
from travelrules.render.report import Note
from travelrules.rulebook.book import Rulebook

SCRATCH = "scratch"
"""A record that is not for storing, such as a rules page's example, is kept in its own form."""
RESUMED = "resumed"
"""Marks a link that the menu filled in with what the reader last worked on."""


class RecordPage(CalculatorPage):
    desk: Desk
    source: dict[str, str]
    """The link that it was opened from, which stands for it until it is stored."""

    def __init__(self, request: Request, standard: Rulebook) -> None:
        super().__init__(request, standard)
        assert self.calculator.view is not None
        self.view = self.calculator.view
        self.keys = Keystrokes(self.view.edits, request.draft)
        self.tool_problems: list[Problem] = []
        self._shown: tuple[Any, Any] = (None, None)
        self._drop_what_the_record_shows()

    def _drop_what_the_record_shows(self) -> None:
        """Another tab may have changed it, so those tools' controls start from the record."""
        edits = self.view.edits
        self.editor = {
            name: each for name, each in self.editor.items() if EDITOR + name not in edits
        }

    def open(self, parameters: dict[str, str] | None) -> None:
        view, library, self.source = self.view, self.library, dict(parameters or {})
        is_linked = parameters is not None and not self.request.embedded
        desk = (
            opening.stored(self.source.get(links.RECORD, ""), view, library) if is_linked else None
        )
        if scratch := self.editor.pop(SCRATCH, ""):
            desk = Desk(read_entry(*json.loads(scratch)), view.game, library)
        tree = self.calculator.linked(self.source) if is_linked and not desk else None
        if not desk and tree is None:
            if self.source.pop(links.RECORD, "") and is_linked and RESUMED not in self.source:
                self.say("That is not in this browser. Open its file or its link.")
            desk = opening.latest(view, library) if is_linked else None
        if desk:
            return self._take_up(desk)
        rules = self.linked_rules(self.source, tree is not None)
        snapshot = Snapshot.read(self.start if tree is None else tree, self.book)
        self._open_snapshot(snapshot._replace(rules=rules), self.request.opening)
        if tree is None:
            # The example has no address, so that the page goes on to whatever is stored next.
            self.source = {}
        elif opening.UNSAVED in self.source:
            self.desk.store()
        return None

    def _take_up(self, desk: Desk) -> None:
        self.desk = desk
        self.follow(desk.rules)
        self.inputs()

    def _open_snapshot(self, snapshot: Snapshot, tells: bool) -> None:
        opened = opening.of_snapshot(snapshot, self.source, self.view, self.library)
        self._take_up(opened.desk)
        self.source |= opened.parameters
        if tells and opened.is_copy:
            self.say(f"This has parted from yours, so it opens as {quote(self.desk.kept.name)}.")
        elif tells and opened.is_older and links.RECORD not in self.source:
            older = self._link_to(snapshot.inputs, snapshot.rules or self.book)
            copy = button(
                "Open the older one as a copy", do("open", query=f"{older}&{opening.AS_A_COPY}")
            )
            self.say("This browser has a later version, so that is shown.", copy)

    def _link_to(self, inputs: Draft, book: Rulebook) -> str:
        packed = {self.calculator.packed_as: links.pack(inputs)}
        return links.write_query(packed | links.house_parameters(book))

    def inputs(self) -> Any:
        """What the page shows, with the options that only choose how much."""
        desk, options = self.desk, self.view.options(self.editor)
        if not (desk.part or options):
            return desk.inputs
        if self._shown[0] != (wanted := (desk.shown or self.start) | options):
            self._shown = wanted, self.calculator.inputs.salvage(wanted, self.book)
        return self._shown[1]

    @property
    def is_scratch(self) -> bool:
        desk = self.desk
        if self.request.embedded or desk.kept.key in self.library.things:
            return self.request.embedded
        return bool(self.view.game.listed_in and not desk.with_its_standing().title)

    def _editing(self, editor: Draft | None = None) -> Editing:
        return Editing({}, self.editor if editor is None else editor, self.book, self.inputs())

    def type(self, edits: Mapping[str, str], run: str) -> None:
        self.keys.take(edits, run, self.desk, self._editing)
        if self.keys.gone:
            self.refuse(self.keys.gone, "Not changed.")

    def act(self, action: Action) -> None:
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
        if edited.opens:
            self.open_link(
                f"{self._link_to(edited.opens, self.book)}&{links.SEED}={links.NEW_SEED}"
            )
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
            self.reply["go"] = self._page_of_the_whole()

    def _store_if_changed(self) -> None:
        if self.desk.kept != self.desk.opened and not self.is_scratch:
            self.desk.store()

    def effects(self) -> Reply:
        return {**super().effects(), "draft": self.keys.draft}

    def form(self) -> Form:
        inputs, typed = self.inputs(), self.keys.shown
        tools = {name[1:]: text for name, text in typed.items() if name[0] == EDITOR}
        own = {name: text for name, text in typed.items() if name[0] != EDITOR}
        draft = with_edits(self.desk.shown or self.start, own)
        unmended = [each for each in inputs.problems if not each.mended]
        form = self.form_of(inputs, draft, [*unmended, *self.keys.problems, *self.tool_problems])
        back = self.desk.part and toolbar(
            link_button("Back to the voyage", self._page_of_the_whole())
        )
        others = (
            each
            for each in self.library.of_kind(self.view.game.name)
            if each.key != self.desk.kept.key
        )
        return form._replace(
            editor=with_edits(self.editor, tools),
            history=[history_buttons(self.desk.next_undo(inputs), self.desk.kept.next_redo), back],
            saved={
                **form.saved,
                "play": {each.label: {"query": links.record_query(each.id)} for each in others},
            },
        )

    def _page_of_the_whole(self) -> str:
        kept = self.desk.kept
        return f"{self.request.root}calculators/{kept.kind}/?{links.record_query(kept.id)}"

    def faults(self, form: Form) -> Sequence[Problem]:
        problems = [*self.keys.problems, *form.read.problems] if self.view.mends else []
        return [each for each in problems if not (each.mended or each.path.startswith(EDITOR))]

    def query(self) -> str:
        shown = self.desk.shown or {}
        if self.is_scratch or not (self.source or self.desk.is_stored):
            shown = {key: value for key, value in shown.items() if key != "id"}
        return self.calculator.link(shown, self.book)

    @property
    def is_unsaved(self) -> bool:
        return self.desk.kept.key in self.request.unsaved

    def _way_back(self, query: str) -> str:
        """The query that leads this reader to it, on this page or another."""
        desk = self.desk
        if desk.is_stored and (desk.part or not self.is_unsaved):
            return links.record_query(desk.part or desk.kept.id)
        if self.is_unsaved:
            return self.as_own(f"{query}&{opening.UNSAVED}")
        return self.as_own(
            links.write_query(self.source) if self.source and not self.is_scratch else query
        )

    def address(self, query: str) -> Address | None:
        is_touched = bool(self.request.gestures)
        if self.request.embedded or not (
            self.source or self.desk.is_stored or (is_touched and self.is_scratch)
        ):
            return None
        own, shown = self._way_back(query), query if len(query) <= links.LONGEST_QUERY else ""
        remembered = own if is_touched and self.view.game.listed_in else ""
        return Address(shown=shown, own=own, remembered=remembered)

    def is_edited(self) -> bool:
        return bool(self.desk.kept.undo)

    def banners(self) -> Child:
        kept = self.desk.kept
        if self.is_scratch:
            is_touched = self.request.gestures or self.request.fields.get(EDITOR + SCRATCH)
            return (
                hidden(EDITOR + SCRATCH, json.dumps([kept.key, kept.entry()]))
                if is_touched
                else None
            )
        if self.is_unsaved:
            said = f"{NOT_STORED} This will be lost when you close the tab. "
            return tag("p", said, SAVE_AS_A_FILE, class_="tr-note", role="alert")
        if kept.deleted_at:
            restore = button("Restore it", do("restore"), style="tr-small")
            return tag("p", "This is in Recently deleted. ", restore, class_="tr-note")
        for other in self.library.of_kind(kept.kind) if kept.key not in self.library.things else ():
            if other.route == kept.route and other.title and not other.is_over:
                address = (
                    f"{self.request.root}calculators/{kept.kind}/?{links.record_query(other.id)}"
                )
                onward = link_button(f"Continue {other.title}", address, "tr-small")
                return tag(
                    "p",
                    "This is a new voyage, on a route that you have begun. ",
                    onward,
                    class_="tr-note",
                )
        return None

    def details(self, answer: Answer, form: Form, address: str | None) -> Html:
        notes = [
            Note("", "", f"{input_name(form.label_at(path), path)} is not as it was set. {message}")
            for message, path, *_ in form.read.problems
        ]
        answer = answer._replace(
            report=answer.report._replace(notes=[*answer.report.notes, *notes])
        )
        query = self._way_back("" if self.desk.is_stored and not self.is_unsaved else self.query())
        pages = self.view.onward(form.read).items()
        onward = [
            (label, links.own_address(f"calculators/{name}/", query)) for label, name in pages
        ]
        is_precious = bool(self.desk.kept.title)
        return details_html(
            self.calculator, answer, form, address, self.request.embedded, onward, is_precious
        )

    def undo(self, step: str) -> None:
        self.say(f"Undone: {self.desk.undo(step, self.inputs())}.")
        self._after_a_step()

    def redo(self, step: str) -> None:
        self.desk.kept = self.desk.kept.redone(step)
        self._after_a_step()

    def _after_a_step(self) -> None:
        self.keys.draft = {}
        self.editor = {
            name: self.editor[name] for name in self.editor.keys() & {"recap", "first-day"}
        }
        self.reply["focus"] = "undo"
        self.follow(self.desk.rules)

    def use_own_rules(self) -> None:
        desk = self.desk
        self.follow(None)
        if desk.is_stored or self.is_scratch:
            desk.kept = desk.kept.changed(desk.contents, "the change of rules")
        else:
            self.open(self.source | {"house": links.OWN_RULES})

    def restore(self) -> None:
        self.desk.kept = self.desk.opened = self.library.restore(self.desk.kept.key)

    def reset(self) -> None:
        self.keys.draft = {}
        self.open(links.read_query(self.request.link))

    def open_link(self, query: str) -> None:
        self._store_if_changed()
        self.keys.draft, self.editor = {}, {}
        parameters = links.read_query(query)
        if self.request.embedded and (tree := self.calculator.linked(parameters)):
            self.source = {}
            return self._open_snapshot(
                Snapshot.read(tree, self.book)._replace(rules=self.other_rules), False
            )
        return self.open(parameters)

    def open_file(self) -> None:
        from travelrules.formats import files

        if (data := self.upload_for(self.calculator.packed_as)) is None:
            return
        self._store_if_changed()
        with files.opened(data) as tree:
            snapshot = Snapshot.read(tree, self.book)
            self.view.game.file.salvage(snapshot.inputs, snapshot.rules or self.library.rules)
        self.say("Opened the file.")
        self.keys.draft, self.editor = {}, {}
        # A file with no identity is known by its contents, so opening it twice makes no twin.
        self.source = {} if snapshot.inputs.get("id") else {links.RECORD: snapshot.revision}
        self._open_snapshot(snapshot, tells=True)
        if self.desk.kept.deleted_at:
            self.restore()
        elif not (self.is_scratch or self.desk.is_stored):
            self.desk.store()

    def download(self, format: str) -> None:
        from travelrules.formats.exports import write_export
        from travelrules.formats.yaml_text import write_yaml

        shown = self.desk.shown or {}
        if format != "yaml":
            super().download(format)
        elif documents.fits_a_file(shown):
            text = write_yaml(documents.document_tree(shown, self.book))
            self.reply["download"] = self.file_name(format), text
        else:
            self.reply["download"] = (
                self.file_name("json"),
                write_export(self.library, [self.desk.kept]),
            )
            self.say("It is too large for a voyage file, so this is an export for Saved things.")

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
        "download": download,
    }


def respond(request: Request, standard: Rulebook) -> Replies:
    return RecordPage(request, standard).respond()
