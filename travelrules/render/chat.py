"""Buttons that copy text for a chat, a message at a time."""

from travelrules.render.markup import Html, tag
from travelrules.render.page import copy_button
from travelrules.render.report_text import chat_messages


def chat_buttons(label: str, text: str) -> Html:
    messages = chat_messages(text)
    if len(messages) == 1:
        return copy_button(label, messages[0])
    parts = (copy_button(f"Part {number}", each) for number, each in enumerate(messages, 1))
    return tag(
        "div", tag("span", f"{label}:"), parts, class_="tr-tools", role="group", aria_label=label
    )
