"""The page context that markup needs, and the buttons, folds and menus that pages share."""

from collections.abc import Iterable
from typing import NamedTuple

from travelrules.render.actions import Action, do
from travelrules.render.markup import Child, Html, join, tag
from travelrules.rulebook.book import Rulebook


class Page(NamedTuple):
    book: Rulebook
    root: str
    """The relative address of the site's front page, such as `../../`."""
    rules_query: str = ""
    """The query that makes a rules page show `book`, if those are not the user's own rules."""

    def rule_link(self, name: str, text: str = "") -> Html:
        rule = self.book.rules[name]
        changed = name in self.book.changed_rules
        return tag(
            "a",
            text or (f"{rule.title} (house rule)" if changed else rule.title),
            href=f"{self.root}rules/{rule.page}/{self.rules_query}#{name}",
            class_="tr-cite",
        )


class Layout(NamedTuple):
    """A calculator's controls and picture, by where they stand around its answer."""

    lead: Child = None
    """What stands above the answer."""
    picture: Child = None
    """What stands under the answer on a phone, and beside everything else on a wide screen."""
    body: Child = None
    """What stands under the picture."""
    menu: Child = None
    """The page's own buttons and links for the menu in the header."""


class History(NamedTuple):
    """The identity and the name of the step that Undo would take back, and of Redo's."""

    undo: tuple[str, str] | None = None
    redo: tuple[str, str] | None = None


def plain_button(label: Child, style: str = "", **attributes: str | bool | None) -> Html:
    """Draws a button. Its `attributes` tell the page's script what a tap does."""
    return tag("button", label, type="button", class_=f"tr-button {style}".strip(), **attributes)


def button(
    label: str, action: Action, description: str = "", *, disabled: bool = False, style: str = ""
) -> Html:
    names = dict.fromkeys(("aria_label", "title"), description or None)
    return plain_button(label, style, data_action=str(action), **names, disabled=disabled)


def toggle(label: Child, action: Action, is_pressed: bool) -> Html:
    return plain_button(label, data_action=str(action), aria_pressed=str(is_pressed).lower())


def remove_button(label: str, action: Action, description: str = "", style: str = "") -> Html:
    """Draws a button that removes a row.

    The page pauses for longer after this tap, since the next row slides up under the finger.
    """
    return button(label, action, description, style=f"tr-removes {style}".strip())


def header_tools(ident: str, history: History, *entries: Child) -> Html:
    """Draws Undo and a menu with Redo and these `entries`, which stand in the page's header."""
    undo, redo = history
    to_undo = undo and button("Undo", do("undo", step=undo[0]), f"Undo {undo[1]}", style="tr-undo")
    to_redo = redo and button(f"Redo {redo[1]}", do("redo", step=redo[0]))
    name = f"{ident}-menu"
    opener = tag("button", type="button", popovertarget=name, aria_label="More actions")
    scheme = plain_button("Light or dark", data_switch_scheme=True)
    return join(
        tag("div", to_undo, opener, class_="tr-header-tools"),
        tag("div", to_redo, entries, scheme, id=name, popover=True, class_="tr-menu"),
    )


def file_button(label: str, action: Action) -> Html:
    picker = tag("input", type="file", data_action=str(action), class_="tr-unseen")
    return tag("label", label, picker, class_="tr-button")


def toolbar(*buttons: Child) -> Html:
    return tag("div", buttons, class_="tr-tools")


def folded(
    summary: Child, *children: Child, is_open: bool = False, style: str = "", ident: str = ""
) -> Html:
    """Draws a `<details>` fold. With an `ident`, it stays open or shut as others come and go."""
    classes = f"tr-fold {style}".strip()
    heading = tag("summary", summary)
    return tag("details", heading, children, open=is_open, class_=classes, id=ident or None)


def awaited(ident: str, meanwhile: Child = None) -> Html:
    """Draws a placeholder. Until a later reply fills it, the page dims what it has there."""
    return tag("div", meanwhile, id=ident, data_awaited=True)


def aside(text: str) -> Html:
    """Draws secondary text to follow a fold's title."""
    return tag("span", text, class_="tr-changed")


def link_button(label: str, address: str, style: str = "") -> Html:
    """Draws a link as a button. A tap waits for any pending answer, which sets its address."""
    return tag("a", label, href=address, class_=f"tr-button {style}".strip(), data_onward=label)


def copy_link_button(address: str) -> Html:
    return plain_button("Copy link", data_copy_link=address)


def labelled(label: str, ident: str, *parts: Child, style: str = "tr-wide", aim: str = "") -> Html:
    """Draws a field around the control with this `ident`, which stands for no declared input."""
    caption = tag("label", label, for_=ident)
    return tag("div", caption, parts, class_=f"tr-field {style}", data_aim=aim or None)


def menu(
    label: str, ident: str, choices: Iterable[tuple[str, Action | None]], chosen: str = ""
) -> Html:
    """Draws a select whose options are actions. It shows the first, unless another is `chosen`."""
    options = (
        tag("option", text, value=str(action or ""), selected=text == chosen)
        for text, action in choices
    )
    return labelled(label, ident, tag("select", options, id=ident, data_menu=True))
