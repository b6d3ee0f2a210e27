"""The front page's form: from where to where, in what, over the chart."""

from typing import NamedTuple

from travelrules.calculators import vessels
from travelrules.calculators.chart import chart_svg
from travelrules.calculators.trip.inputs import (
    SET_BY_A_ROUTE,
    WHERE,
    TripInputs,
    hulls,
    kind_of_trip,
)
from travelrules.calculators.trip.reach import ports_in_reach
from travelrules.calculators.voyage.leg_form import is_steady, weather_blanks
from travelrules.calculators.voyage.picture import voyage_picture
from travelrules.forms.drafts import Draft
from travelrules.inputs.legs import LEGS
from travelrules.inputs.places import waters_of
from travelrules.inputs.presets import named_galleys, named_paces, named_ships
from travelrules.inputs.ships import USUAL_POOL, usual_rating
from travelrules.journeys.weather import USUAL_CLIMATES
from travelrules.render.form import Form
from travelrules.render.markup import Html, join, tag
from travelrules.render.page import aside, folded

RIVER_ONLY = ("current", "direction", "hazards", "twisty", "fast-water")
SET_BY_THE_PICKER = ("hull", "kind", "ship")
USUAL = {"pool": USUAL_POOL, **vessels.USUAL_VESSEL}


class Traveller(NamedTuple):
    """The part of a form that says how she travels. The map has it too."""

    form: Form
    picker: Html
    main: list[str]
    unused: list[str]

    @classmethod
    def of(cls, form: Form, has_route: bool) -> "Traveller":
        kind = kind_of_trip(form.value("kind"), form.value("hull") or "sail", form.value("ship"))
        rating = str(usual_rating(kind == "galley", form.book))
        blanks = {**USUAL, "rating": rating, **weather_blanks(form), **form.blanks}
        form = form._replace(blanks=blanks)
        taken = [name for name in LEGS[kind].fields if not (has_route and name in SET_BY_A_ROUTE)]
        unused = [
            name
            for name in form.inputs.fields
            if name not in (*WHERE, "picked")
            and not form.is_wrong(name)
            and (name in (*SET_BY_THE_PICKER, "name") or not (name in taken or form.changes(name)))
        ]
        picker = form.picker("Ship", _vessels(form, kind, has_route), _unnamed(form, kind))
        return cls(form, picker, _main_inputs(form, kind, has_route), unused)


def trip_form(form: Form) -> Html:
    found = form.read and form.read.route(form.book)
    if found and waters_of(found) == "river" and not is_steady(form):
        form = form._replace(blanks={"climate": USUAL_CLIMATES["river"]})
    form, picker, main, unused = Traveller.of(form, has_route=bool(form.text("to")))
    ports = [form.control("from", clears="distance"), form.control("to", clears="distance days")]
    others = [
        form.control("distance", clears="from to days"),
        form.control("days", clears="to distance"),
    ]
    asks_otherwise = bool(form.text("distance") or form.text("days")) or form.is_wrong("distance")
    return join(
        tag("div", _picture(form)),
        form.controls(*main, before=[ports, picker]),
        folded(
            ["A distance instead", aside("or days")],
            form.controls(before=others),
            is_open=asks_otherwise,
        ),
        form.more(*WHERE, *main, *unused),
        form.hidden(*unused),
    )


def _main_inputs(form: Form, kind: str, has_route: bool) -> list[str]:
    if kind == "pace":
        return ["speed", "hours"]
    if kind == "river":
        return ["pool", "strength"] if has_route else ["pool", "current", "direction"]
    return ["pool", "climate", "wind" if is_steady(form) else "prevailing"]


def _picture(form: Form) -> Html | None:
    trip: TripInputs | None = form.read
    book = form.book
    if trip and (found := trip.route(book)):
        return voyage_picture(trip.plan(found, book).voyage(), None, None, book)
    if trip and trip.from_ and trip.days:
        title = f"The ports within reach of {trip.from_.mid_sentence}"
        drawing = chart_svg(
            book, title=title, named=[trip.from_], highlighted=ports_in_reach(trip, book)
        )
    elif form.text("from") or form.text("to"):
        # A chart stays while a name is being typed, so that the controls under it keep still.
        ports = list(filter(None, map(form.value, ["from", "to"])))
        drawing = chart_svg(book, title="The chart", named=ports)
    else:
        return None
    return tag("div", drawing, class_="tr-picture")


def _unnamed(form: Form, kind: str) -> str:
    return "Your own ship" if kind in ("sail", "galley") else hulls(form.book)[kind]


def _vessels(form: Form, kind: str, has_route: bool) -> dict[str, Draft]:
    book = form.book
    ships = named_ships(book) | named_galleys(book) | vessels.saved_choices(form, "ship")
    boats: dict[str, Draft] = {"River boat": {}} | vessels.saved_choices(form, "boat")
    choices = (
        {name: {**ship, "hull": ship["ship"] or "sail", "ship": ""} for name, ship in ships.items()}
        | {name: {**boat, "hull": "river"} for name, boat in boats.items()}
        | {name: {**pace, "hull": "pace"} for name, pace in named_paces(book).items()}
    )
    return {
        name: _left_behind(form, kind, each, has_route) | each for name, each in choices.items()
    }


def _left_behind(form: Form, kind: str, choice: Draft, has_route: bool) -> Draft:
    """What to clear on changing to another kind of vessel: a river's current does not go to sea."""
    new_kind = kind_of_trip(None, choice["hull"], None)
    if new_kind == kind:
        return {}
    unwanted = [name for name in LEGS[kind].fields if name not in (*LEGS[new_kind].fields, *WHERE)]
    unwanted += [*RIVER_ONLY, "speed"] if kind in ("river", "pace") else ["kind"]
    cleared = {name: "" for name in unwanted if form.draft.get(name)}
    if new_kind == "river" and not has_route:
        cleared["current"] = form.book.text("ports.routes.current")
    return cleared
