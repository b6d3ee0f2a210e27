"""Draws the one list of vessels that every page picks from: ships, boats, and paces such as riding.

An entry of the list fills in every input of a vessel, with blanks for those that it lacks, so
nothing of the last vessel stays behind (`voyage.vessel`).
"""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import urlencode

from travelrules.forms.drafts import Draft, flatten
from travelrules.forms.inputs import Many
from travelrules.inputs.charms import CharmsAsText
from travelrules.inputs.hulls import (
    BOAT_FIGURES,
    PACE_FIGURES,
    SHIP_FIGURES,
    HullInputs,
    boat_names,
    figures_of,
    galley_names,
    pace_names,
    ship_names,
)
from travelrules.journeys.leg_plan import ROWING_BOAT
from travelrules.problems import join_path
from travelrules.render.actions import do
from travelrules.render.controls import hidden, read_or_none
from travelrules.render.form import EDITOR, PICKED, Form, Saved, name_box
from travelrules.render.markup import Html, tag
from travelrules.render.page import button, labelled
from travelrules.render.report import Step
from travelrules.rulebook.book import Rulebook
from travelrules.rules.charms import always_on, describe_charm
from travelrules.rules.vessel import CAPTAIN, VESSEL, Vessel
from travelrules.text.phrases import listed

SHIPS = ("sail", "galley")
BOAT = ("hull", "propulsion", "strength", "crew-share", "endurance", *BOAT_FIGURES)
SAVED_INPUTS = {"ship": ("hull", *VESSEL, "charms"), "boat": (*CAPTAIN, *BOAT, "charms")}
FIGURES = tuple(dict.fromkeys(("hull", "crew", *SHIP_FIGURES, *BOAT, *PACE_FIGURES)))
"""The inputs that tell one published vessel from another, and from the user's own."""
VESSEL_INPUTS = tuple(dict.fromkeys((*VESSEL, *FIGURES, "charms")))
NOUNS = {"sail": "ship", "galley": "ship", "river": "boat", "pace": "pace"}
"""The word for a vessel, by the kind of leg that it travels."""

CHARMS = CharmsAsText()
FITS_HALF_A_ROW = 19
"""The longest entry that fits beside another control on a phone, in characters."""

_query = lru_cache(maxsize=256)(urlencode)
"""Each entry of the list is the same from one edit to the next."""


class Pick(NamedTuple):
    """An entry in the list of vessels."""

    label: str
    kind: str
    """The kind of leg that the vessel travels."""
    inputs: Mapping[str, str]
    is_saved: bool = False


def picks(kinds: Collection[str], saved: Saved, book: Rulebook) -> list[Pick]:
    """Returns the published and the saved vessels that travel these kinds of leg."""
    every = [
        *(Pick(name, "sail", {"hull": row}) for row, name in ship_names(book).items()),
        *(Pick(name, "galley", {"ship": row}) for row, name in galley_names(book).items()),
        *(saved_pick("ship", *each) for each in sorted(saved.get("ship", {}).items())),
        *(Pick(name, "river", {"hull": row}) for row, name in boat_names(book).items()),
        Pick(ROWING_BOAT, "river", {}),
        *(saved_pick("boat", *each) for each in sorted(saved.get("boat", {}).items())),
        *(Pick(name, "pace", {"hull": row}) for row, name in pace_names(book).items()),
    ]
    return [each for each in every if each.kind in kinds]


def saved_pick(kind: str, name: str, tree: Draft) -> Pick:
    inputs = {key: as_one_text(tree[key]) for key in SAVED_INPUTS[kind] if key in tree}
    travels = "river" if kind == "boat" else "galley" if inputs.get("ship") else "sail"
    return Pick(f"{name} (saved)", travels, inputs, is_saved=True)


def vessel_in(draft: Draft, kind: str) -> Pick:
    """Returns the vessel in some inputs, as a pick that travels this kind of leg."""
    return Pick("", kind, {key: as_one_text(draft[key]) for key in VESSEL_INPUTS if draft.get(key)})


def as_one_text(value: object) -> str:
    """Returns an input as a control can hold it, which for a list of Charms is JSON."""
    return value if isinstance(value, str) else json.dumps(value)


def with_its_hull(form: Form, is_galley: bool = False) -> Form:
    """Shows a published vessel's figures in the blank boxes, until one of them is edited."""
    book, inputs = form.book, form.inputs
    if issubclass(inputs, HullInputs):
        form = form._replace(
            draft=form.draft | inputs.made_own(form.value("hull"), form.draft, book)
        )
        form = form.with_blanks(**figures_of(form.value("hull"), book))
    usual = Vessel(ship="galley" if is_galley else None).speed_rating(book)
    return form._replace(blanks={"rating": str(usual), **form.blanks})


def vessel_value(form: Form, name: str, given: object) -> Any:
    """Returns an input's parsed value, with a blank and the default both as None."""
    if name == "charms":
        return read_or_none(CHARMS, as_one_text(given or ""), form.book)
    value = read_or_none(form.inputs.fields[name], given, form.book)
    return None if name in VESSEL and value == getattr(Vessel(), name) else value


def holds(form: Form, pick: Pick, names: Iterable[str]) -> bool:
    """Says whether a form has the same values as an entry of the list, for the named inputs."""
    return all(
        vessel_value(form, name, pick.inputs.get(name))
        == vessel_value(form, name, form.draft.get(name))
        for name in form.inputs.fields.keys() & names
    )


def current_pick(form: Form, offered: Sequence[Pick]) -> Pick | None:
    """Returns the saved vessel that a form holds, or else the published one with its figures."""
    fitting = (
        each for each in offered if holds(form, each, VESSEL_INPUTS if each.is_saved else FIGURES)
    )
    return max(fitting, key=lambda each: each.is_saved, default=None)


def filled_by(pick: Pick, kept: Collection[str]) -> Draft:
    """Returns the texts that picking a vessel fills in. A published one leaves those `kept`."""
    cleared = (name for name in VESSEL_INPUTS if pick.is_saved or name not in kept)
    return dict.fromkeys(cleared, "") | dict(pick.inputs)


def _typed_captain(form: Form, offered: Sequence[Pick]) -> list[str]:
    """Returns the captain's inputs, but for those that came with a saved vessel that is aboard."""
    but_the_captain = [name for name in VESSEL_INPUTS if name not in CAPTAIN]
    aboard = [each for each in offered if each.is_saved and holds(form, each, but_the_captain)]
    return [name for name in CAPTAIN if not any(holds(form, each, [name]) for each in aboard)]


def picker(form: Form, label: str, kind: str, offered: Sequence[Pick]) -> Html:
    """Draws the list of vessels, for a form whose own vessel travels this `kind` of leg."""
    fields, current = form.inputs.fields, current_pick(form, offered)
    typed = _typed_captain(form, offered)
    is_ordinary = kind == "sail" and not any(form.draft.get(name) for name in SHIP_FIGURES)
    unnamed = "An ordinary ship" if is_ordinary else f"Your own {NOUNS[kind]}"
    options = [] if current else [tag("option", unnamed, value="", selected=True)]
    for each in offered:
        texts = {name: text for name, text in filled_by(each, typed).items() if name in fields}
        value = _query(tuple(flatten(texts, form.path)))
        options.append(tag("option", each.label, value=value, selected=each == current))
    ident = f"{form.ident}-{join_path(form.path, 'picker')}"
    # A page that stores nothing keeps every input in a control, if only a hidden one.
    kept = (
        hidden(join_path(form.path, name), as_one_text(form.draft.get(name, "")))
        for name in PICKED
        if name in fields and not isinstance(fields[name], Many)
    )
    select = tag("select", options, id=ident, data_fill=True)
    under = _charms_aboard(form), form.error("hull"), kept
    style = "tr-wide" if max(len(each.label) for each in offered) > FITS_HALF_A_ROW else "tr-picker"
    return labelled(label, ident, select, under, style=style, aim=form.aim)


def _charms_aboard(form: Form) -> Html:
    """Names the vessel's Charms, so that none is ever in force unseen."""
    if not (charms := vessel_value(form, "charms", form.draft.get("charms"))):
        return form.error("charms")
    said = f"With Charms: {listed(each.name for each in charms)}"
    if isinstance(form.inputs.fields["charms"], CharmsAsText) and always_on(charms) != charms:
        said += ". Only those that are always on count here"
    return tag("span", said, class_="tr-hint")


def picker_for(form: Form, label: str, *kinds: str) -> Html:
    """Draws the list of the vessels that travel these kinds of leg."""
    return picker(form, label, kinds[0], picks(kinds, form.saved, form.book))


def without_rowers(ship: Form) -> list[str]:
    """Returns the galley-only inputs to hide, if this ship is not a galley."""
    return [] if ship.value("ship") else ship.untouched("crew")


def saver(form: Form, kind: str) -> Html:
    """Draws a name box and a button that save a form's `ship` or `boat` in the browser."""
    key, action = name_box(form.path), do("save", kind=kind, path=form.path)
    ident = f"{form.ident}-{EDITOR}{key}"
    box = tag(
        "input",
        type="text",
        id=ident,
        name=EDITOR + key,
        value=form.editor.get(key, ""),
        placeholder="Name",
        data_enter=str(action),
    )
    label = "Save this ship and captain" if kind == "ship" else "Save this boat and crew"
    row = tag("div", box, button("Save", action), class_="tr-row")
    return labelled(label, ident, row, style="tr-saver")


def vessel_steps(vessel: Vessel, book: Rulebook) -> Iterator[Step]:
    """Yields the steps that say what a vessel takes from the rules and from its Charms."""
    yield from vessel.published_figures(book)
    for charm in always_on(vessel.charms):
        yield Step("dice.charms", f"{charm.name}: {describe_charm(charm)}.")
