"""What every page does with a request: take the reader's gestures in order, and reply."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from travelrules.browser.messages import STORE_UNREAD, Gesture, Reply, Request, notice, refusal
from travelrules.formats.store import VESSEL_KINDS
from travelrules.forms.drafts import Draft, with_edits
from travelrules.problems import InputError
from travelrules.render.actions import Action
from travelrules.render.form import EDITOR, Saved
from travelrules.render.markup import Child, tag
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
        self.store = request.store(standard)
        self.editor: Draft = {}
        self._edit({} if request.opening else request.fields)
        self.gesture = Gesture()
        self.reply: Reply = {}
        self._refusal: tuple[InputError, str] | None = None

    def _edit(self, texts: Mapping[str, str]) -> None:
        own = {name[1:]: texts[name] for name in texts if name[0] == EDITOR and "@" not in name}
        self.editor |= with_edits(self.editor, own)

    @property
    def page(self) -> Page:
        return Page(self.store.rules, self.request.root)

    @property
    def saved(self) -> Saved:
        return {
            kind: {each.name: each.tree for each in self.store.of_kind(kind)}
            for kind in VESSEL_KINDS
        }

    def take_gestures(self) -> None:
        for gesture in self.request.gestures:
            self.gesture, action = gesture, Action.read(gesture.action)
            try:
                if gesture.action:
                    self.act(action)
                else:
                    self._edit(gesture.edits)
                    self.type(gesture.edits, gesture.run)
            except InputError as error:
                self.refuse(error, REFUSALS.get(action.verb.partition("-")[0], "Not done."))

    def type(self, edits: Mapping[str, str], run: str) -> None:
        """The editor has taken them in already."""

    def act(self, action: Action) -> None:
        self.verbs[action.verb](self, **action.arguments)

    def refuse(self, error: InputError, what: str) -> None:
        """The first refusal is told, whatever later gestures have to say."""
        self._refusal = self._refusal or (error, what)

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

    def unread_alert(self) -> Child:
        return (
            tag("p", STORE_UNREAD, class_="tr-note", role="alert") if self.request.unread else None
        )

    def effects(self) -> Reply:
        if self._refusal:
            self.reply["notice"] = refusal(*self._refusal)
            self.reply["refused"] = True
        return {**self.reply, "store": self.store.writes}
