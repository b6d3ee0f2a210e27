"""Text for a chat: how it will look, and buttons that copy it a message at a time."""

import re

from travelrules.render.actions import Action
from travelrules.render.markup import Html, join, tag
from travelrules.render.page import copy_button
from travelrules.render.report_text import chat_messages


def chat_preview(text: str) -> Html:
    """Bold type is all that our own words use, and `markdown` has escaped any other."""

    def line(marked: str) -> Html:
        parts = (re.sub(r"\\(.)", r"\1", each) for each in re.split(r"(?<!\\)\*\*", marked))
        return tag("p", (tag("b", each) if at % 2 else each for at, each in enumerate(parts)))

    return join(map(line, filter(None, text.splitlines())))


def chat_buttons(label: str, text: str, then: Action | None = None) -> Html:
    messages = chat_messages(text)
    if len(messages) == 1:
        return copy_button(label, messages[0], then)
    whose = tag("span", f"{label}: ", class_="tr-unseen")
    parts = (
        copy_button(join(whose, f"Part {number}"), each, then)
        for number, each in enumerate(messages, 1)
    )
    return tag(
        "div", tag("span", f"{label}:"), parts, class_="tr-tools", role="group", aria_label=label
    )
