"""The ship whose days the map gives. Her inputs are the front page's."""

from collections.abc import Mapping

from travelrules.calculators.trip.form import vessel_picker, with_usual_values
from travelrules.calculators.trip.inputs import TripInputs, kind_of_trip
from travelrules.calculators.vessels import SAVED_INPUTS
from travelrules.forms.drafts import Draft
from travelrules.render.form import Form
from travelrules.render.markup import Html, join
from travelrules.render.page import aside, folded
from travelrules.rulebook.book import Rulebook

PACE = ("speed", "hours", "miles-per-day")
SHIP_INPUTS = list(
    dict.fromkeys(["hull", "kind", "picked", *SAVED_INPUTS["ship"], *SAVED_INPUTS["boat"], *PACE])
)
SHOWN = {
    "sail": ("pool", "rating", "bonus", "multiplier", "extra"),
    "galley": ("pool", "rating", "bonus", "multiplier", "crew", "extra"),
    "river": ("pool", "strength", "propulsion", "crew-share", "endurance", "bonus", "extra"),
    "pace": PACE,
}
"""For each kind of vessel. The first is in view, and the rest are folded away."""


def ship_in(inputs: Mapping[str, object]) -> Draft:
    return {name: text for name in SHIP_INPUTS if isinstance(text := inputs.get(name, ""), str)}


def read_ship(ship: Draft, book: Rulebook) -> TripInputs:
    """A trip needs a distance, though only its vessel is wanted here."""
    return TripInputs.read({**ship, "distance": "1"}, book)


def ship_controls(form: Form) -> Html:
    kind = kind_of_trip(form.value("kind"), form.value("hull") or "sail", form.value("ship"))
    form = with_usual_values(form, kind)
    first, *rest = SHOWN[kind]
    rest += [name for name in SHIP_INPUTS if name not in SHOWN[kind] and form.is_wrong(name)]
    changed = form.changes(*(name for name in rest if name not in ("rating", "hours")))
    return join(
        form.controls(first, before=vessel_picker(form, kind, has_route=True)),
        folded(
            ["More about the ship", aside(changed)],
            form.controls(*rest),
            is_open=form.is_wrong(*rest),
            ident=f"{form.ident}-more",
        ),
        form.hidden(*(name for name in SHIP_INPUTS if name not in (first, *rest))),
    )
