"""What a page asks, and what it is told."""

import base64
import json
from collections.abc import Generator, Iterator, Mapping, Sequence
from time import monotonic
from typing import Literal, NamedTuple, TypedDict, TypeVar

from travelrules.formats.store import Store, Write
from travelrules.odds.slow import Slow
from travelrules.problems import InputError
from travelrules.render.actions import do
from travelrules.render.markup import Child, join, tag
from travelrules.render.page import button
from travelrules.rulebook.book import Rulebook

T = TypeVar("T")

PAUSE_SECONDS = 0.02
MOST_PROBLEMS_SHOWN = 3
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


class Gesture(NamedTuple):
    """A press, or some typing."""

    action: str = ""
    upload: str = ""
    """The file that the action opens, as a data URL."""
    edits: Mapping[str, str] = {}
    """Texts by control. A name is followed by `@` and the control's aim, if it has one."""
    run: str = ""
    """The same for as long as the typing stays in one control."""
    records: Mapping[str, str] = {}
    """The records in the backup that the action opens, by key."""
    pictures: Mapping[str, Literal["", "missing", "unreadable"]] = {}
    """What is wrong with the picture of each map in that backup. Blank if the page holds it."""
    mended: int = 0
    """How many of those pictures the store has lost."""

    def uploaded(self) -> bytes:
        return base64.b64decode(self.upload.partition(",")[2])


class Request(NamedTuple):
    view: str
    root: str
    example: str = ""
    embedded: bool = False
    link: str = ""
    """The query that leads this reader to what the page shows."""
    opening: bool = True
    """No reply has yet replaced the pre-rendered form, whose fields belong to other inputs."""
    fields: Mapping[str, str] = {}
    gestures: Sequence[Gesture] = ()
    """Those that no reply has taken in, in order."""
    draft: Mapping[str, str] = {}
    """As the last reply left it."""
    records: Mapping[str, str] = {}
    """The stored entries that the view needs, by key."""
    looked_up: Sequence[str] | None = None
    """The identities of the games that `records` was searched for. None if it has every game."""
    summaries: Sequence[Mapping[str, object]] = ()
    """The summaries of the latest games, or on Saved things of all of them."""
    hints: Mapping[str, str] = {}
    """Conveniences that the page keeps outside the store, such as a calculator's last inputs."""
    unsaved: Sequence[str] = ()
    """The keys of entries that the browser would not store, and that only this page holds."""
    unread: bool = False
    """The browser would not read the store, so there may be more than `records` has."""
    old: tuple[Mapping[str, str], str] | None = None
    """What earlier versions stored, and its signature, if it has yet to be moved."""
    prerendered: bool = False
    """It is the build that asks."""
    blocks: Sequence[str] = ()

    @classmethod
    def read(cls, text: str) -> "Request":
        given = json.loads(text)
        # The page has notes of its own on them, such as the words on a button.
        gestures = [
            Gesture(**{name: each[name] for name in Gesture._fields if name in each})
            for each in given.get("gestures", ())
        ]
        return cls(**given | {"gestures": gestures})

    @property
    def ident(self) -> str:
        """The widget's element has this id, and the ids within it start with it."""
        return f"tr-{self.example or self.view}"

    def store(self, standard: Rulebook) -> Store:
        return Store(self.records, standard, self.summaries, self.looked_up)

    def texts(self) -> dict[str, str]:
        """What the form holds, as far as it is the reader's."""
        typed = {key: text for each in self.gestures for key, text in each.edits.items()}
        return typed if self.opening else {**self.fields, **typed}


class Address(TypedDict):
    shown: str
    """The query for the address bar, which anyone can open. Blank if it is too long."""
    own: str
    """The query that brings this reader back here."""
    remembered: str
    """The query that the menu should lead back to, if any."""


class Reply(TypedDict, total=False):
    parts: dict[str, str]
    """HTML, by the part of the widget or the block of the page that it fills."""
    urgent: bool
    """Show this before doing any more."""
    progress: float
    state: Literal["ready", "invalid"]
    """Only the reply with the answer has one, or that with the reason for there being none."""
    more: bool
    """It has a state, and yet is not the last. Any that follow have this too, false in the last."""
    address: Address
    notice: str
    refused: bool
    """The notice tells of a gesture that was not made."""
    focus: str
    store: dict[str, Write | None]
    needs: list[str]
    """The identities of games to load. Nothing else was done, so the page asks again."""
    is_another: bool
    """The answer on the page belongs to something else, and must not be shown meanwhile."""
    draft: dict[str, str]
    """Typed text that is not in force. The page keeps it, and sends it again."""
    go: str
    download: tuple[str, str]
    picture: tuple[str, str]
    """A file's name, and HTML to draw into it."""


Replies = Iterator[Reply]


def merge(earlier: Reply, later: Reply) -> Reply:
    return {**earlier, **later, "parts": earlier.get("parts", {}) | later.get("parts", {})}


def is_last(reply: Reply) -> bool:
    return not reply.get("more", "state" not in reply)


def with_progress(work: Slow[T], has_answered: bool = False) -> Generator[Reply, None, T]:
    """Does the work, with a reply every so often."""
    try:
        while True:
            progress, due = next(work), monotonic() + PAUSE_SECONDS
            while monotonic() < due:
                progress = next(work)
            yield {"more": True} if has_answered else {"progress": progress}
    except StopIteration as finished:
        result: T = finished.value
        return result


def notice(text: Child, *buttons: Child) -> Reply:
    return {"notice": join(tag("p", text), buttons, button("Close", do("dismiss")))}


def refusal(error: InputError, what: str) -> Reply:
    problems = [str(each) for each in error.problems[:MOST_PROBLEMS_SHOWN]]
    lines = [tag("span", each, class_="tr-line") for each in problems]
    return notice([what, lines]) | {"refused": True}


def combine(earlier: Reply, later: Reply) -> Reply:
    """Joins the effects of two gestures. The later wins, except that a refusal's notice stays."""
    return earlier | later | ({"notice": earlier["notice"]} if earlier.get("refused") else {})
