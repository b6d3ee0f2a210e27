"""What every page does with a request: take the reader's gestures in order, and reply."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from travelrules.browser.messages import Gesture, Reply, Request, notice, refusal
from travelrules.formats.library import VESSEL_KINDS, Library
from travelrules.forms.drafts import unflatten
from travelrules.problems import InputError
from travelrules.render.actions import Action
from travelrules.render.form import EDITOR, Saved
from travelrules.render.markup import Child
from travelrules.render.page import Page
from travelrules.rulebook.book import Rulebook

REFUSALS = {
    "save": "Not saved.",
    "keep": "Not kept.",
    "open": "That could not be opened.",
    "import": "Nothing was imported.",
    "rename": "Not renamed.",
    "undo": "Not undone.",
    "redo": "Not redone.",
}
"""By the first word of the verb."""


class Visit:
    verbs: ClassVar[Mapping[str, Callable[..., None]]] = {}
    """Each takes the visit, and its action's arguments by name."""

    def __init__(self, request: Request, standard: Rulebook) -> None:
        self.request = request
        self.library = Library(request.storage, standard)
        own = {name: text for name, text in request.texts().items() if name.startswith(EDITOR)}
        self.editor = unflatten({name[1:]: text for name, text in own.items() if "@" not in name})
        self.gesture = Gesture()
        self.reply: Reply = {}

    @property
    def page(self) -> Page:
        return Page(self.library.rules, self.request.root)

    @property
    def saved(self) -> Saved:
        return {
            kind: {each.name: each.tree for each in self.library.of_kind(kind)}
            for kind in VESSEL_KINDS
        }

    def take_gestures(self) -> None:
        for gesture in self.request.gestures:
            self.gesture, action = gesture, Action.read(gesture.action)
            try:
                if gesture.action:
                    self.act(action)
                else:
                    self.type(gesture.edits, gesture.run)
            except InputError as error:
                self.refuse(error, REFUSALS.get(action.verb.partition("-")[0], "Not done."))

    def type(self, edits: Mapping[str, str], run: str) -> None:
        """The editor has taken them in already."""

    def act(self, action: Action) -> None:
        self.verbs[action.verb](self, **action.arguments)

    def refuse(self, error: InputError, what: str) -> None:
        self.reply["notice"] = refusal(error, what)

    def say(self, text: Child, *buttons: Child) -> None:
        self.reply["notice"] = notice(text, *buttons)

    def upload_for(self, kind: str) -> bytes | None:
        """None if it belongs on another page, which the reader is then pointed to."""
        # YAML is slow to import, and most visits need none.
        from travelrules.browser.other_files import way_to_its_page

        data = self.gesture.uploaded()
        if elsewhere := way_to_its_page(data, kind, self.page):
            self.reply["notice"] = elsewhere
        return None if elsewhere else data

    def effects(self) -> Reply:
        return {**self.reply, "store": self.library.writes}
