"""What markup needs to know about the page that it is on."""

from typing import NamedTuple

from travelrules.render.markup import Child, Html, tag
from travelrules.rulebook.book import Rulebook


class Page(NamedTuple):
    book: Rulebook
    root: str
    """The relative address of the site's front page, such as `../../`."""

    def rule_link(self, name: str, text: str = "") -> Html:
        rule = self.book.rules[name]
        changed = name in self.book.changed_rules
        return tag(
            "a",
            text or rule.title + " (house rule)" * changed,
            href=f"{self.root}rules/{rule.page}/#{name}",
            class_="tr-cite",
        )


def scrolling(label: str, *children: Child) -> Html:
    """A box that a keyboard can scroll when its table is too wide."""
    return tag("div", children, class_="tr-scroll", tabindex=0, role="group", aria_label=label)


def button(
    label: str, action: str, description: str = "", *, disabled: bool = False, style: str = ""
) -> Html:
    return tag(
        "button",
        label,
        type="button",
        class_=f"tr-button {style}".strip(),
        data_action=action,
        aria_label=description or None,
        title=description or None,
        disabled=disabled,
    )


def file_button(label: str, action: str) -> Html:
    picker = tag("input", type="file", data_action=action, class_="tr-unseen")
    return tag("label", label, picker, class_="tr-button")


def toolbar(*buttons: Child) -> Html:
    return tag("div", buttons, class_="tr-tools")


def folded(summary: Child, *children: Child, is_open: bool = False, style: str = "") -> Html:
    classes = f"tr-fold {style}".strip()
    return tag("details", tag("summary", summary), children, open=is_open, class_=classes)
