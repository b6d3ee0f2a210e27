"""The list of vessels as the front page fills it in, where `hull` also says the kind of leg."""

from travelrules.calculators.calculator import Boarding
from travelrules.calculators.trip.inputs import (
    LEFT_BY_ANOTHER_WAY,
    SET_BY_A_ROUTE,
    WHERE,
    TripInputs,
)
from travelrules.calculators.vessels import Pick, picks
from travelrules.forms.drafts import Draft
from travelrules.inputs.legs import LEGS
from travelrules.inputs.rivers import CHANNEL
from travelrules.render.form import Saved
from travelrules.rulebook.book import Rulebook
from travelrules.rules.vessel import USUAL_GALLEY

WATER = (*SET_BY_A_ROUTE, *CHANNEL)
TRAVELLER_INPUTS = [
    each for each in TripInputs.fields if each not in (*WHERE, *SET_BY_A_ROUTE, "name")
]
"""The inputs that go with a traveller from trip to trip: the vessel, the weather and the rules."""


def trip_picks(
    draft: Draft, kind: str, has_route: bool, saved: Saved, book: Rulebook
) -> list[Pick]:
    """Returns every vessel and pace as edits to `draft`, whose own leg is of this `kind`."""
    return [_following(each, draft, kind, has_route, book) for each in picks(LEGS, saved, book)]


def _following(pick: Pick, draft: Draft, kind: str, has_route: bool, book: Rulebook) -> Pick:
    """Converts a vessel to the front page's inputs, with blanks for what it should not inherit."""
    kept = (*LEGS[pick.kind].fields, *WHERE, *LEFT_BY_ANOTHER_WAY)
    unwanted = [name for name in LEGS[kind].fields if name not in kept]
    unwanted += WATER if kind in ("river", "pace") and pick.kind != kind else ()
    inputs = {name: "" for name in unwanted if draft.get(name)} | dict(pick.inputs)
    # A page's default is left out of its inputs, so the galley page never names the usual galley.
    usual = USUAL_GALLEY if pick.kind == "galley" else pick.kind
    inputs |= {"hull": inputs.get("ship") or inputs.get("hull") or usual, "ship": "", "kind": ""}
    # With only a distance, nothing else says that a boat is on a river.
    if pick.kind == "river" and kind != "river" and not has_route:
        inputs["current"] = book.text("ports.routes.current")
    return pick._replace(inputs=inputs)


def _traveller_in(draft: Draft, book: Rulebook) -> Pick:
    trip = TripInputs.salvage(draft, book)
    texts = trip.spelled() | {"hull": trip.vessel.hull or trip.leg.hull, "ship": trip.vessel.ship}
    return Pick("", trip.leg_kind, {name: texts.get(name) or "" for name in TRAVELLER_INPUTS})


def _edits_for(traveller: Pick, draft: Draft, book: Rulebook) -> Draft:
    if traveller.kind not in LEGS:
        return {}
    taken = (*LEGS[traveller.kind].fields, *LEFT_BY_ANOTHER_WAY, "hull", "charms")
    inputs = {name: text for name, text in traveller.inputs.items() if name in taken}
    kind, has_route = TripInputs.salvage(draft, book).leg_kind, bool(draft.get("from"))
    pick = _following(traveller._replace(inputs=inputs), draft, kind, has_route, book)
    return dict.fromkeys(TRAVELLER_INPUTS, "") | dict(pick.inputs)


BOARDING = Boarding(_traveller_in, _edits_for, takes_any=True)
