"""The request that a page's script sends to Python, and the replies that it gets back."""

import base64
import json
from collections.abc import Generator, Iterator, Mapping, Sequence
from time import monotonic
from typing import Literal, NamedTuple, TypedDict, TypeVar

from travelrules.formats.store import Write
from travelrules.odds.slow import Slow
from travelrules.problems import InputError
from travelrules.render.actions import do
from travelrules.render.markup import Child, join, tag
from travelrules.render.page import button

T = TypeVar("T")

PAUSE_SECONDS = 0.02
MOST_PROBLEMS_SHOWN = 3


class Gesture(NamedTuple):
    """One thing that the user did: a button's action, or typing in one control."""

    action: str = ""
    upload: str = ""
    """The file that the action opens, as a data URL."""
    edits: Mapping[str, str] = {}
    """The typed texts, by control name. An `@` and the identity of its target may follow a name."""
    run: str = ""
    """An identity shared by consecutive keys in one control, which Undo takes back together."""
    records: Mapping[str, str] = {}
    """The records in the backup that the action opens, by key."""
    pictures: Mapping[str, Literal["", "missing", "unreadable"]] = {}
    """What is wrong with the picture of each map in that backup. Blank if the page holds it."""
    mended: int = 0
    """The number of those pictures that replace one which the store has lost."""

    def uploaded(self) -> bytes:
        return base64.b64decode(self.upload.partition(",")[2])


class Request(NamedTuple):
    """Everything that Python needs to draw one widget, since it keeps no state of its own."""

    view: str
    root: str
    example: str = ""
    embedded: bool = False
    link: str = ""
    """The query that leads this user to what the page shows."""
    opening: bool = True
    """Whether the form is still the pre-rendered one, whose fields belong to other inputs."""
    fields: Mapping[str, str] = {}
    gestures: Sequence[Gesture] = ()
    """The gestures that no reply has yet applied, in order."""
    draft: Mapping[str, str] = {}
    """The typed text that is not in force, as the last reply returned it."""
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
    """Whether reading the store failed, so that it may hold more than `records` has."""
    old: tuple[Mapping[str, str], str] | None = None
    """The entries that earlier versions stored and their checksum, if they await migration."""
    prerendered: bool = False
    """Whether the request comes from the site's build, and not from a browser."""
    blocks: Sequence[str] = ()
    """The names of the blocks on a rules page, to be drawn again under house rules."""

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
        """The id of the widget's element, which also starts every id within it."""
        return f"tr-{self.example or self.view}"

    def texts(self) -> dict[str, str]:
        """Returns the user's own texts in the form, without any pre-rendered ones."""
        typed = {key: text for each in self.gestures for key, text in each.edits.items()}
        return typed if self.opening else {**self.fields, **typed}


class Address(TypedDict):
    """The queries that lead back to what a page shows."""

    shown: str
    """The query for the address bar, which anyone can open. Blank if it is too long."""
    own: str
    """The query that brings this user back here."""
    remembered: str
    """The query that the menu should lead back to, if any."""


class Reply(TypedDict, total=False):
    """One message to the page's script. A request may get several, each with only some keys."""

    parts: dict[str, str]
    """The HTML for each part of the widget, or each block of the page, by name."""
    urgent: bool
    """Whether to send this reply at once, before doing any more work."""
    progress: float
    state: Literal["ready", "invalid"]
    """The outcome, which comes with the answer or with the reason for there being none."""
    address: Address
    notice: str
    refused: bool
    """Whether the notice reports a gesture that was refused."""
    focus: str
    store: dict[str, Write | None]
    hints: dict[str, str]
    """The hints for the page to keep, by name."""
    needs: list[str]
    """The identities of games to load. Nothing else was done, so the page asks again."""
    is_another: bool
    """Whether the answer on the page belongs to another record, and must be hidden meanwhile."""
    draft: dict[str, str]
    """Typed text that is not in force. The page keeps it, and sends it again."""
    go: str
    download: tuple[str, str]
    file_wanted: str
    """The name of a file to write from the answer. Its ending is the format."""
    picture: tuple[str, str]
    """A file's name, and HTML to draw into it."""


Replies = Iterator[Reply]


def merge(earlier: Reply, later: Reply) -> Reply:
    """Joins two replies. The later wins, but the HTML parts of both stay, as does a refusal."""
    refused: Reply = {"notice": earlier["notice"]} if earlier.get("refused") else {}
    parts = earlier.get("parts", {}) | later.get("parts", {})
    return earlier | later | refused | {"parts": parts}


def with_progress(work: Slow[T]) -> Generator[Reply, None, T]:
    """Runs slow work and returns its result, yielding a reply with its progress now and then."""
    try:
        while True:
            progress, due = next(work), monotonic() + PAUSE_SECONDS
            while monotonic() < due:
                progress = next(work)
            yield {"progress": progress}
    except StopIteration as finished:
        result: T = finished.value
        return result


def notice(text: Child, *buttons: Child) -> Reply:
    return {"notice": join(tag("p", text), buttons, button("Close", do("dismiss")))}


def refusal(error: InputError, what: str) -> Reply:
    problems = [str(each) for each in error.problems[:MOST_PROBLEMS_SHOWN]]
    lines = [tag("span", each, class_="tr-line") for each in problems]
    return notice([what, lines]) | {"refused": True}
