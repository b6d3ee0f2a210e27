"""The context that a page's functions share, and the loop that applies a request's gestures.

Each page is three functions: one opens its state from the request, one applies a gesture to that
state, and one draws it. Opening and applying return the state with a `Reply` that holds their
other effects, such as a notice or where the focus should go.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from travelrules import calculators
from travelrules.browser.messages import Gesture, Reply, Request, merge, refusal
from travelrules.calculators.calculator import Calculator
from travelrules.formats import links
from travelrules.formats.store import Store
from travelrules.forms.drafts import Draft, with_edits
from travelrules.forms.inputs import Inputs
from travelrules.problems import InputError
from travelrules.render.actions import Action, do
from travelrules.render.form import EDITOR
from travelrules.render.markup import Child, tag
from travelrules.render.page import Page, button
from travelrules.rulebook.book import Rulebook

S = TypeVar("S")

NOT_STORED = "Not saved: this browser's storage is full or blocked."
STORE_UNREAD = (
    "This browser would not read your saved things, so any that you have are not in use. They "
    "have not been changed. Reload the page to try again."
)
EXPORT = button("Export everything", do("export"))
HOUSE_UNREADABLE = (
    "Your house rules could not be read, so the standard rules are in force. They have been kept: "
    "see Saved things."
)
REFUSALS = {
    "save": "Not saved.",
    "keep": "Not kept.",
    "open": "That could not be opened.",
    "import": "Nothing was imported.",
    "rename": "Not renamed.",
    "undo": "Not undone.",
    "redo": "Not redone.",
}
"""The opening words of a refusal, by the first word of the refused verb."""


class Context(NamedTuple):
    """One request, with the store and the editor state, which its gestures change in place."""

    request: Request
    store: Store
    editor: Draft
    """The state of the interface, such as which tool is open. It holds no calculator inputs."""

    @classmethod
    def of(cls, request: Request, standard: Rulebook) -> "Context":
        editor = _with_typing({}, {} if request.opening else request.fields)
        store = Store(request.records, standard, request.summaries, request.looked_up)
        return cls(request, store, editor)

    @property
    def calculator(self) -> Calculator[Inputs, object]:
        return calculators.load(self.request.view)

    @property
    def page(self) -> Page:
        """The page to render into, under the user's own rules."""
        return Page(self.store.rules, self.request.root)

    def are_own_rules(self, book: Rulebook) -> bool:
        return book.changes == self.store.rules.changes

    def page_under(self, book: Rulebook) -> Page:
        """Returns the page to render into under any rules, which its links to rules pages carry."""
        if self.are_own_rules(book):
            return Page(book, self.request.root)
        query = links.write_query({"house": links.pack_rules(book)})
        return Page(book, self.request.root, f"?{query}")


def _with_typing(editor: Draft, texts: Mapping[str, str]) -> Draft:
    own = {name[1:]: texts[name] for name in texts if name[0] == EDITOR and "@" not in name}
    return with_edits(editor, own)


def apply_gestures(
    context: Context,
    opened: tuple[S, Reply],
    apply: Callable[[Context, S, Gesture], tuple[S, Reply]],
) -> tuple[S, Reply]:
    """Applies the request's gestures in order. One that raises `InputError` becomes a refusal."""
    state, reply = opened
    for gesture in context.request.gestures:
        context.editor.update(_with_typing(context.editor, gesture.edits))
        try:
            state, effects = apply(context, state, gesture)
        except InputError as error:
            verb = Action.read(gesture.action).verb.partition("-")[0]
            effects = refusal(error, REFUSALS.get(verb, "Not done."))
        reply = merge(reply, effects)
    return state, reply | {"store": context.store.writes}


def unread_alert(request: Request) -> Child:
    return tag("p", STORE_UNREAD, class_="tr-note", role="alert") if request.unread else None
