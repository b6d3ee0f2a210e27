"""Renders a widget's HTML at build time, with the same Python that updates it in the browser."""

from functools import reduce

from travelrules import calculators
from travelrules.browser import replies
from travelrules.browser.last_traveller import LAST_TRAVELLER
from travelrules.browser.map_view import MAPS_QUERY
from travelrules.browser.messages import Request, merge
from travelrules.browser.record_page import LAST_EXPORT
from travelrules.calculators.calculator import FRONT_PAGE
from travelrules.formats.own_rules import EDITS
from travelrules.render.markup import Html, tag
from travelrules.render.page import folded
from travelrules.rulebook.book import Rulebook

VESSELS = "ship/ boat/"
EVERY_KIND = f"{VESSELS} prompt/ map/"
KINDS = {"saved": EVERY_KIND, "map": f"{VESSELS} map/", FRONT_PAGE: f"{VESSELS} map/", "house": ""}
"""The prefixes of the store keys that each page loads, besides the house rules and any game."""
HINTS = f"{LAST_TRAVELLER} {LAST_EXPORT} {MAPS_QUERY}"


def widget_html(request: Request, book: Rulebook) -> Html:
    """Returns a widget with its first answer already drawn. Fails the build if it has none."""
    reply = reduce(merge, replies(request._replace(prerendered=True), book))
    if reply["state"] != "ready":
        raise ValueError(
            f"{request.ident} does not start with an answer: {reply['parts']['status']}"
        )
    parts = {name: Html(html) for name, html in reply["parts"].items()}
    calculator = calculators.load(request.view) if request.view in calculators.CALCULATORS else None
    ident, view = request.ident, calculator and not request.embedded and calculator.view
    name = "example" if request.embedded else request.view
    has_details = calculator and not request.embedded
    to_details = tag("a", "Details", href=f"#{ident}-details", class_="tr-jump")
    body = [
        tag("div", parts.get("picture"), parts.get("stage"), data_part="picture"),
        _controls("form", parts),
        tag("noscript", tag("p", "Changing the numbers needs JavaScript.")),
        tag("div", parts.get("details"), data_part="details"),
    ]
    # Not a div: the search plugin stops excluding at the first closing tag of the same name.
    return tag(
        "section",
        None if request.embedded else _controls("lead", parts),
        tag(
            "div",
            tag("div", parts["answer"], data_part="answer", aria_live="polite", aria_atomic="true"),
            tag(
                "div",
                calculator and tag("b", "Out of date. ", class_="tr-stale"),
                tag("span", data_part="status", role="status"),
                to_details if has_details else None,
                class_="tr-status",
            ),
            class_="tr-answer",
        ),
        folded("Try other numbers", body, style="tr-try") if request.embedded else body,
        tag("div", data_part="notice", role="status"),
        id=ident,
        class_="tr-widget",
        data_view=request.view,
        data_calculator=calculator and calculator.name,
        data_example=request.example or None,
        data_embedded=request.embedded,
        data_packed=bool(calculator and not calculator.lists_inputs),
        data_kinds=EVERY_KIND if view else KINDS.get(name, VESSELS),
        data_index="latest" if view else "all" if name == "saved" else None,
        data_hints=None if request.embedded else HINTS,
        data_boards=bool(calculator and calculator.boarding and not request.embedded),
        data_resumes=bool(view and not view.game.listed_in),
        data_inbox=EDITS if request.view == "house" else None,
        data_state="ready",
        data_search_exclude=True,
    )


def _controls(name: str, parts: dict[str, Html]) -> Html:
    """Wraps a part that has controls. They stay off until a script can mark the answer as stale."""
    fieldset = tag("fieldset", parts.get(name), data_part=name, disabled=True)
    return tag("form", fieldset, autocomplete="off")
