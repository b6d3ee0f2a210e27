"""Converts between a page's inputs and the traveller: the vessel or pace that was last chosen."""

from collections.abc import Callable
from typing import NamedTuple

from travelrules.calculators.vessels import VESSEL_INPUTS, Pick, as_one_text
from travelrules.forms.drafts import Draft
from travelrules.forms.inputs import Inputs
from travelrules.rulebook.book import Rulebook


class Boarding(NamedTuple):
    """The functions with which one page takes up a traveller, and passes its own on."""

    traveller_in: Callable[[Draft, Rulebook], Pick]
    edits_for: Callable[[Pick, Draft, Rulebook], Draft]
    """Returns the edits that put a traveller in the page's inputs, or none if it does not fit."""
    takes_any: bool = False
    """Whether the page takes every kind, so that even an unchanged traveller is remembered."""


def vessel_in(draft: Draft, kind: str) -> Pick:
    """Returns the vessel in some inputs, as a pick that travels this kind of leg."""
    return Pick("", kind, {key: as_one_text(draft[key]) for key in VESSEL_INPUTS if draft.get(key)})


def boarding_for(kind: str, inputs: type[Inputs]) -> Boarding:
    """Returns the `Boarding` of a calculator that has just one kind of vessel."""

    def edits_for(traveller: Pick, draft: Draft, book: Rulebook) -> Draft:
        names = inputs.fields.keys() & VESSEL_INPUTS if traveller.kind == kind else ()
        return {name: traveller.inputs.get(name, "") for name in names}

    return Boarding(
        lambda draft, book: vessel_in(inputs.salvage(draft, book).spelled(), kind), edits_for
    )
