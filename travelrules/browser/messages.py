"""What a page asks, and what it is told."""

import base64
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, TypedDict

from travelrules.forms.drafts import Draft, unflatten
from travelrules.problems import InputError
from travelrules.render.actions import do
from travelrules.render.form import EDITOR
from travelrules.render.markup import Child, join, tag
from travelrules.render.page import button

MOST_PROBLEMS_SHOWN = 3
NOT_STORED = "Not saved: this browser's storage is full or blocked."
HOUSE_UNREADABLE = (
    "Your house rules could not be read, so the standard rules are in force. They have been kept: "
    "see Saved things."
)


class Request(NamedTuple):
    view: str
    root: str
    ident: str = ""
    example: str = ""
    embedded: bool = False
    fields: Mapping[str, str] = {}
    link: str | None = None
    """The page's query string, until a reply has replaced the pre-rendered form."""
    edited: Sequence[str] = ()
    """The fields that have changed since the last reply."""
    actions: Sequence[str] = ()
    upload: str = ""
    """The file that an action opens, as a data URL."""
    storage: Mapping[str, str] = {}
    """Those of this site's stored entries that the view needs."""
    unsaved: Sequence[str] = ()
    """The keys of entries that the browser would not store, and that only this page holds."""
    outdated: bool = False
    """Another page has changed the storage since this form was made."""
    prerendered: bool = False
    """It is the build that asks."""
    blocks: Sequence[str] = ()

    @property
    def edits(self) -> dict[str, str]:
        return {name: self.fields.get(name, "") for name in self.edited}

    def editor(self) -> Draft:
        """The state of the form itself. A pre-rendered form's belongs to other inputs."""
        texts = self.fields if self.link is None else self.edits
        own = {name.removeprefix(EDITOR): texts[name] for name in texts if name.startswith(EDITOR)}
        return unflatten(own)

    def uploaded(self) -> bytes:
        return base64.b64decode(self.upload.partition(",")[2])


class Address(TypedDict):
    shown: str
    """The query for the address bar, which anyone can open. Blank if it is too long."""
    own: str
    """The query that brings this reader back here."""
    remember: bool


class Reply(TypedDict, total=False):
    parts: dict[str, str]
    """HTML, by the part of the widget or the block of the page that it fills."""
    urgent: bool
    """Show this before doing any more."""
    progress: float
    state: Literal["ready", "invalid"]
    """Only the last reply has one."""
    address: Address
    notice: str
    focus: str
    store: dict[str, str | None]
    undoable: bool
    """The page's Undo should put back what `store` replaces."""
    needs: Sequence[str]
    """The starts of the stored keys that the next request should bring."""
    download: tuple[str, str]


Replies = Iterator[Reply]
UNDO = button("Undo", do("undo"))


def notice(text: Child, *buttons: Child) -> str:
    return join(tag("p", text), buttons, button("Close", do("dismiss")))


def refusal(error: InputError, what: str) -> str:
    problems = [str(each) for each in error.problems[:MOST_PROBLEMS_SHOWN]]
    return notice([what, [tag("span", each, class_="tr-line") for each in problems]])
