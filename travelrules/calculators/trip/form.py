"""The front page's form: from where to where, in what, over the chart."""

from typing import NamedTuple

from travelrules.calculators import vessels
from travelrules.calculators.place_controls import by_name_alone, for_an_unknown_place
from travelrules.calculators.trip.choices import IN_ANY_WAY, REMEMBERED, SHIPS, leaving, returning
from travelrules.calculators.trip.inputs import (
    SET_BY_A_ROUTE,
    WHERE,
    TripInputs,
    hulls,
    kind_of_trip,
)
from travelrules.calculators.voyage.picture import route_picture
from travelrules.calculators.voyage.way_form import (
    for_a_ship,
    is_steady,
    rules_fold,
    weather_blanks,
)
from travelrules.forms.drafts import Draft
from travelrules.inputs.legs import LEGS
from travelrules.inputs.presets import named_galleys, named_paces, named_ships
from travelrules.inputs.ships import USUAL_POOL, usual_rating
from travelrules.inputs.ways import SAILING_RULES
from travelrules.journeys.weather import USUAL_CLIMATES
from travelrules.render.actions import do
from travelrules.render.form import Form
from travelrules.render.markup import Html, join, tag
from travelrules.render.page import aside, button, folded
from travelrules.render.sea_chart.creation import chart_svg
from travelrules.render.sea_chart.drawing import Plot
from travelrules.text.phrases import listed

RIVER_ONLY = ("current", "direction", "hazards", "twisty", "fast-water")
SET_BY_THE_PICKER = ("hull", "kind", "ship", REMEMBERED)
LEADING = ("bonus", "doubles", "rating", "multiplier", "crew", "speed", "waters")
USUAL = {"pool": USUAL_POOL, **vessels.USUAL_VESSEL}


class WayControls(NamedTuple):
    """The part of a form that says how she travels. The map has it too."""

    form: Form
    picker: Html
    main: list[str]
    unused: list[str]

    @classmethod
    def of(cls, form: Form, has_route: bool) -> "WayControls":
        kind = kind_of_trip(form.value("kind"), form.value("hull") or "sail", form.value("ship"))
        rating = str(usual_rating(kind == "galley", form.book))
        blanks = {**USUAL, "rating": rating, **weather_blanks(form), **form.blanks}
        form = (for_a_ship(form) if kind in SHIPS else form)._replace(blanks=blanks)
        if form.text("wind") and not form.text("climate") and kind in SHIPS:
            # Only the wind makes it steady, and its box would go as it was emptied.
            form = form._replace(draft={**form.draft, "climate": "steady"})
        main = _main_inputs(form, kind, has_route)
        idle = [*_trip_in(form).unused(has_route), *(SET_BY_A_ROUTE if has_route else ())]
        taken = [name for name in LEGS[kind].fields if name in main or name not in idle]
        unused = [
            name
            for name in form.inputs.fields
            if name not in (*IN_ANY_WAY, "picked")
            and not form.is_wrong(name)
            and (name in (*SET_BY_THE_PICKER, "name") or not (name in taken or form.changes(name)))
        ]
        choices = _vessels(form, kind, has_route)
        picker = form.picker("Travel by", choices, _unnamed(form, kind), _charms(form, kind))
        return cls(form, picker, main, [*unused, "charms"])


def _trip_in(form: Form) -> TripInputs:
    """With stand-ins for what is wrong, so that a slip brings and removes no control."""
    if isinstance(form.read, TripInputs):
        return form.read
    given = {name: text for name, text in form.draft.items() if name in TripInputs.fields}
    return TripInputs.salvage(given, form.book)


def trip_form(form: Form) -> Html:
    found = form.read and form.read.route
    if found and all(each.direction for each in found.sections) and not is_steady(form):
        form = form._replace(blanks={"climate": USUAL_CLIMATES["river"]})
    has_route = bool(form.text("from") or form.text("to"))
    form, picker, main, unused = WayControls.of(by_name_alone(form, "from", "to"), has_route)
    instead = button("Give a distance", do("give-a-distance"))
    ends = [
        form.control("from", clears="distance"),
        form.control("to", clears="distance days"),
        for_an_unknown_place(form, "from", "to", otherwise=instead),
    ]
    others = [
        form.control("distance", clears="from to days"),
        form.control("days", clears="to distance"),
    ]
    asks_otherwise = bool(form.text("distance") or form.text("days")) or form.is_wrong("distance")
    return join(
        _picture(form),
        form.controls(*main, before=[ends, picker]),
        folded(
            ["A distance instead", aside("or days")],
            form.controls(before=others),
            is_open=asks_otherwise,
        ),
        form.more(
            *WHERE,
            *main,
            *unused,
            leading=LEADING,
            deeper=SAILING_RULES,
            last=rules_fold(form, unused),
        ),
        form.hidden(*unused),
    )


def _main_inputs(form: Form, kind: str, has_route: bool) -> list[str]:
    if kind == "pace":
        return ["speed", "hours", "over"]
    if kind == "river":
        return ["pool", "strength"] if has_route else ["pool", "current", "direction"]
    return ["pool", "climate", "wind" if is_steady(form) else "prevailing"]


def _picture(form: Form) -> Html:
    trip: TripInputs | None = form.read
    book, ident = form.book, f"{form.ident}-picture"
    places = [each for each in map(form.value, ["from", "to"]) if each]
    plot, title = Plot(named=places), "The chart"
    if trip and trip.route:
        return tag("div", route_picture(trip.plan, book), id=ident)
    if any(each.map for each in places) or not (form.text("from") or form.text("to")):
        return tag("div", id=ident)
    if trip and trip.from_ and trip.days:
        if form.result is None:
            return form.awaited(ident)
        likely, lucky = (
            [each.place for each in group] for group in (form.result.likely, form.result.with_luck)
        )
        plot = plot._replace(likely=likely, lucky=lucky)
        title = f"The places in reach of {trip.from_.mid_sentence}. A table of them follows."
    # A chart stays while a name is being typed, so that the controls under it keep still.
    return tag("div", tag("div", chart_svg(plot, title, book), class_="tr-picture"), id=ident)


def _charms(form: Form, kind: str) -> Html:
    """A saved ship brings them, and the planner is where they are changed."""
    if kind == "pace" or not (charms := form.value("charms")):
        return form.error("charms")
    return tag("span", f"With her Charms: {listed(each.name for each in charms)}", class_="tr-hint")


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
    if not has_route:
        choices[book.text("voyage.paces.towpath.name")]["waters"] = "river"
    remembered, recalled = leaving(form.draft, book), returning(form.draft, book)

    def with_the_rest(choice: Draft) -> Draft:
        new_kind = kind_of_trip(None, choice["hull"], None)
        if new_kind == kind:
            return (
                {"waters": ""} | choice if kind == "pace" and choice["over"] != "water" else choice
            )
        # A ship and a galley have the same captain and weather already.
        back = {} if {kind, new_kind} <= set(SHIPS) else recalled.get(new_kind, {})
        return _left_behind(form, kind, new_kind, has_route) | remembered | back | choice

    # Her Charms wait while she goes at a pace, but no other vessel takes them over.
    waiting = form.text("charms") if form.value("charms") else ""
    return {
        name: {"charms": waiting if each["hull"] == "pace" else ""} | with_the_rest(each)
        for name, each in choices.items()
    }


def _left_behind(form: Form, kind: str, new_kind: str, has_route: bool) -> Draft:
    """What to clear on changing to another kind of vessel: a river's current does not go to sea."""
    unwanted = [name for name in LEGS[kind].fields if name not in (*LEGS[new_kind].fields, *WHERE)]
    unwanted += [*RIVER_ONLY, "speed", "waters"] if kind in ("river", "pace") else ["kind"]
    cleared = {name: "" for name in unwanted if form.draft.get(name)}
    if new_kind == "river" and not has_route:
        cleared["current"] = form.book.text("ports.routes.current")
    return cleared
