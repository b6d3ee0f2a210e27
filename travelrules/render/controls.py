"""One field as a labelled control, showing its text exactly as it was typed."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import quote_plus, urlencode

from travelrules.forms.fields import Choice, Field, Flag, Paragraph
from travelrules.problems import InputError
from travelrules.render.markup import Html, join, tag
from travelrules.render.page import plain_button, toolbar
from travelrules.rulebook.book import Rulebook

YES_OR_NO = {"yes": "Yes", "no": "No"}
FITS_A_ROW, FITS_HALF_A_ROW, FITS_BESIDE_PRESETS = 32, 14, 11
"""How many characters fit in a control on a phone."""
FITS_SET_SMALL = 1.55
"""How many times as many characters fit when the text is set small."""

_quoted = lru_cache(maxsize=256)(quote_plus)
"""Several boxes on a page offer the same long list of places."""


class Look(NamedTuple):
    """The messages and options that a control is drawn with."""

    error: str = ""
    remark: str = ""
    """A note to show in place of the field's hint."""
    blank: str = ""
    """The value that a blank control stands for, if it is not the field's default."""
    clears: str = ""
    """The names of controls that typing in this one empties, with spaces between."""
    aim: str = ""
    """The identity of what the control edits, which is sent with each edit."""
    has_presets: bool = True
    """Whether to show the field's presets, if it has any."""


@lru_cache(maxsize=4096)
def read_or_none(field: Field[Any], text: str | None, book: Rulebook) -> Any:
    try:
        return field.read(text, book)
    except InputError:
        return None


@lru_cache(maxsize=4096)
def control(
    field: Field[Any], name: str, text: str | None, form: str, look: Look, book: Rulebook
) -> Html:
    """Draws one field's control. It is cached, since an edit leaves all the others unchanged."""
    ident = f"{form}-{name}"
    value = read_or_none(field, text, book)
    understood = "" if value is None else field.understood(value, book)
    note = look.error or look.remark or understood or field.hint
    if note == text:
        note = ""
    shared: dict[str, str | None] = {
        "id": ident,
        "name": name,
        "aria_describedby": f"{ident}-note" if note else None,
        "aria_invalid": "true" if look.error else None,
    }
    under = tag("span", note, id=f"{ident}-note", class_="tr-error" if look.error else "tr-hint")
    label = tag("label", field.label, for_=ident)
    if isinstance(field, Flag) and field.required:
        box = tag("input", type="checkbox", value="yes", checked=bool(value), **shared)
        parts, style = [box, label, under], "tr-field tr-check"
    else:
        entry = _entry(field, text, value, look.blank or book.fill(field.usual), shared, book)
        if presets := look.has_presets and field.presets:
            entry = _with_presets(entry, field, name, text, presets(book))
        offers = _offers(field, name, text, book) if look.error else Html()
        parts = [label, entry, under, offers]
        half = FITS_BESIDE_PRESETS if presets else FITS_HALF_A_ROW
        style = fitting(text or look.blank, None if field.wide or offers else half)
    return tag(
        "div", parts, class_=style, data_clears=look.clears or None, data_aim=look.aim or None
    )


def fitting(text: str, fits_half: int | None = None) -> str:
    """Returns the CSS classes that fit this text in a field: first smaller, and then wider."""
    if fits_half and len(text) <= fits_half * FITS_SET_SMALL:
        return "tr-field tr-snug" if len(text) > fits_half else "tr-field"
    return "tr-field tr-wide tr-snug" if len(text) > FITS_A_ROW else "tr-field tr-wide"


def _offers(field: Field[Any], name: str, text: str | None, book: Rulebook) -> Html:
    """Draws a button for each thing that an ambiguous text may mean."""
    _, problems = field.salvage(text, book)
    buttons = [
        plain_button(each, "tr-small", value=urlencode({name: each}), data_fill=True)
        for problem in problems
        for each in problem.offers
    ]
    return toolbar(buttons) if buttons else Html()


def _entry(
    field: Field[Any],
    text: str | None,
    value: Any,
    blank: str,
    shared: Mapping[str, str | None],
    book: Rulebook,
) -> Html:
    if isinstance(field, Choice | Flag):
        options = dict(field.options(book) if isinstance(field, Choice) else YES_OR_NO)
        chosen = {True: "yes", False: "no"}.get(value, value) or text or ""
        if not field.required:
            options = _with_blank(options, blank, chosen)
        options.setdefault(chosen, chosen)
        return tag("select", select_options(options.items(), chosen), **shared)
    if isinstance(field, Paragraph):
        return tag("textarea", text, rows=2, maxlength=field.longest, **shared)
    return tag(
        "input",
        type="text",
        # A default that follows the rules stays blank, so that a house rule can still change it.
        value=text if text is not None else "" if "{" in field.default else field.default,
        placeholder=blank or book.fill(field.default) or None,
        inputmode=field.keyboard,
        **shared,
    )


def _with_presets(
    box: Html, field: Field[Any], name: str, text: str | None, presets: Mapping[str, str]
) -> Html:
    key = quote_plus(name)
    options = [
        (f"{key}={_quoted(field.with_preset(text or '', each))}", says)
        for each, says in presets.items()
    ]
    listed = select_options([("", "Choose…"), *options], urlencode({name: text or ""}))
    picker = tag("select", listed, data_fill=True, aria_label=f"{field.label} presets")
    return tag("div", box, picker, class_="tr-row")


def _with_blank(options: dict[str, str], blank: str, chosen: str) -> dict[str, str]:
    """Adds a blank option. It replaces the option that it stands for, so none appears twice."""
    if blank not in options:
        return {"": f"({blank})", **options}
    if chosen == blank:
        return options
    return {"" if value == blank else value: label for value, label in options.items()}


def select_options(options: Iterable[tuple[str, str]], chosen: str) -> Html:
    return join(
        tag("option", label, value=value, selected=value == chosen) for value, label in options
    )


def hidden(name: str, text: str) -> Html:
    return tag("input", type="hidden", name=name, value=text)


def pressable(kind: str, name: str, value: str, label: str, is_pressed: bool) -> Html:
    """Draws a `checkbox` as a chip, or a `radio` button as a key."""
    box = tag("input", type=kind, name=name, value=value, checked=is_pressed)
    return tag("label", box, label, class_="tr-button" if kind == "radio" else "tr-button tr-chip")
