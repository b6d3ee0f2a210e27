"""What a page asks, and what it is told."""

import base64
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, TypedDict

from travelrules.problems import InputError
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import button

MOST_PROBLEMS_SHOWN = 3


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
    """The fields that were changed in that time."""
    actions: Sequence[str] = ()
    storage: Mapping[str, str] | None = {}
    """This site's entries in the browser's storage, or None if it is blocked."""
    blocks: Sequence[str] = ()


class Reply(TypedDict, total=False):
    parts: dict[str, str]
    """HTML, by the part of the widget or the block of the page that it fills."""
    progress: float
    state: Literal["ready", "invalid"]
    """Only the last reply has one."""
    query: str
    too_long: bool
    notice: str
    focus: str
    store: dict[str, str | None]
    download: tuple[str, str]


Replies = Iterator[Reply]


def notice(text: Child, *buttons: Child) -> str:
    return join(tag("p", text), buttons, button("Close", "dismiss"))


def refusal(error: InputError, what: str) -> str:
    problems = [str(each) for each in error.problems[:MOST_PROBLEMS_SHOWN]]
    return notice([what, [tag("span", each, class_="tr-line") for each in problems]])


def copy_link_button(address: str, *, disabled: bool = False) -> Html:
    return tag(
        "button",
        "Copy link",
        type="button",
        class_="tr-button",
        data_copy_link=address,
        disabled=disabled,
    )


def uploaded(data_url: str) -> bytes:
    return base64.b64decode(data_url.partition(",")[2])
