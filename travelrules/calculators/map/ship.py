"""The ship and the weather whose days the map gives. Their inputs are the front page's."""

from collections.abc import Mapping

from travelrules.calculators.trip.form import WayControls
from travelrules.calculators.trip.inputs import SET_BY_A_ROUTE, WHERE, TripInputs
from travelrules.forms.drafts import Draft
from travelrules.render.form import Form
from travelrules.render.markup import Html, join
from travelrules.rulebook.book import Rulebook

SHIP_INPUTS = [name for name in TripInputs.fields if name not in (*WHERE, *SET_BY_A_ROUTE, "name")]


def ship_in(inputs: Mapping[str, object]) -> Draft:
    return {name: text for name in SHIP_INPUTS if isinstance(text := inputs.get(name), str)}


def read_ship(ship: Draft, book: Rulebook) -> TripInputs:
    """A trip needs a distance, though the route gives that here."""
    return TripInputs.read({**ship, "distance": "1"}, book)


def ship_controls(form: Form) -> Html:
    form, picker, (first, *main), unused = WayControls.of(form, has_route=True)
    title = "Weather and more" if "climate" in main else "More options"
    return join(
        form.controls(first, before=picker),
        form.more(*WHERE, first, *unused, leading=main, title=title),
        form.hidden(*unused),
    )
