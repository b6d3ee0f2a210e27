"""Text for a chat: how it will look, and buttons that copy it a message at a time."""

import re

from travelrules.render.actions import Action
from travelrules.render.markup import Html, join, tag
from travelrules.render.page import plain_button
from travelrules.render.report_text import chat_messages


def chat_preview(text: str) -> Html:
    """Draws Markdown as a chat will. Our words use only bold, and `markdown` escapes the rest."""

    def line(marked: str) -> Html:
        parts = (re.sub(r"\\(.)", r"\1", each) for each in re.split(r"(?<!\\)\*\*", marked))
        return tag("p", (tag("b", each) if at % 2 else each for at, each in enumerate(parts)))

    return join(map(line, filter(None, text.splitlines())))


def chat_buttons(label: str, text: str, then: Action | None = None) -> Html:
    """Draws buttons that hold their text, since Safari copies only in direct answer to a tap."""
    messages, after = chat_messages(text), then and str(then)
    if len(messages) == 1:
        return plain_button(label, data_copy=messages[0], data_then=after)
    whose = tag("span", f"{label}: ", class_="tr-unseen")
    parts = (
        plain_button([whose, f"Part {number}"], data_copy=each, data_then=after)
        for number, each in enumerate(messages, 1)
    )
    return tag(
        "div", tag("span", f"{label}:"), parts, class_="tr-tools", role="group", aria_label=label
    )
