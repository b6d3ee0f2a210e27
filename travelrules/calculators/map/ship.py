"""The ship and the weather whose days the map gives. Their inputs are the front page's."""

from collections.abc import Mapping

from travelrules import calculators
from travelrules.calculators.calculator import FRONT_PAGE
from travelrules.calculators.examples import examples
from travelrules.calculators.trip.form import WayControls
from travelrules.calculators.trip.inputs import WHERE, TripInputs
from travelrules.calculators.trip.picks import BOARDING, TRAVELLER_INPUTS
from travelrules.calculators.vessels import Pick
from travelrules.forms.drafts import Draft
from travelrules.render.form import Form
from travelrules.render.markup import Html, join
from travelrules.rulebook.book import Rulebook


def opening_ship(last: Pick | None, book: Rulebook) -> Draft:
    """Returns the traveller that the user last had, or else the front page's usual one."""
    usual = examples(book)[calculators.load(FRONT_PAGE).opens_with].inputs(book)
    edits = BOARDING.edits_for(last, usual, book) if last else {}
    return {name: text for name, text in (usual | edits).items() if text}


def ship_in(inputs: Mapping[str, object]) -> Draft:
    return {name: text for name in TRAVELLER_INPUTS if isinstance(text := inputs.get(name), str)}


def read_ship(ship: Draft, book: Rulebook) -> TripInputs:
    """Reads the traveller as a trip. That needs a distance, though the route gives it here."""
    return TripInputs.read({**ship, "distance": "1"}, book)


def ship_controls(form: Form) -> Html:
    form, picker, (first, *main), unused = WayControls.of(form, has_route=True)
    title = "Weather and more" if "climate" in main else "More options"
    return join(
        form.controls(first, before=picker),
        form.more(*WHERE, first, *unused, leading=main, title=title),
        form.hidden(*unused),
    )
