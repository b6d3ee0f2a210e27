"""The front page's form: from where to where, in what, over the chart."""

from typing import NamedTuple

from travelrules.calculators import vessels
from travelrules.calculators.place_controls import (
    by_name_alone,
    for_an_unknown_place,
    what_is_known,
)
from travelrules.calculators.trip.inputs import (
    LEFT_BY_ANOTHER_WAY,
    SET_BY_A_ROUTE,
    WHERE,
    TripInputs,
)
from travelrules.calculators.trip.picks import trip_picks
from travelrules.calculators.voyage.picture import route_picture
from travelrules.calculators.voyage.way_form import (
    for_a_ship,
    is_steady,
    rules_fold,
    weather_blanks,
)
from travelrules.formats import links
from travelrules.inputs.legs import LEGS
from travelrules.inputs.places import ELSEWHERE
from travelrules.inputs.ships import USUAL_POOL
from travelrules.inputs.ways import SAILING_RULES
from travelrules.journeys.weather import USUAL_CLIMATES
from travelrules.render.actions import do
from travelrules.render.form import PICKED, Form
from travelrules.render.markup import Html, tag
from travelrules.render.page import Layout, aside, button, folded, link_button, toolbar
from travelrules.render.sea_chart.drawing import Plot, chart_svg

NO_CONTROL = ("kind", "ship", "name")
"""The inputs that a link may have, but that the form has no control for."""
LEADING = ("bonus", "doubles", "rating", "multiplier", "crew", "speed", "waters")
USUAL = {"pool": USUAL_POOL, "extra": "no", "bonus": "0", "multiplier": "1", "crew": "living"}


class WayControls(NamedTuple):
    """The part of a form that says how the party travels. The map page uses it too."""

    form: Form
    picker: Html
    main: list[str]
    unused: list[str]

    @classmethod
    def of(cls, form: Form, has_route: bool) -> "WayControls":
        # Stand-ins take the place of wrong values, so that a typo moves no control.
        given = {name: text for name, text in form.draft.items() if name in TripInputs.fields}
        trip: TripInputs = form.read or TripInputs.salvage(given, form.book)
        kind = trip.leg_kind
        form = vessels.with_its_hull(form, is_galley=kind == "galley")
        blanks = {**USUAL, **weather_blanks(form), **form.blanks}
        form = (for_a_ship(form) if trip.leg.is_by_ship else form)._replace(blanks=blanks)
        if form.text("wind") and not form.text("climate") and trip.leg.is_by_ship:
            # The typed wind alone implies steady weather. Set that too, or emptying the box would
            # hide it.
            form = form._replace(draft={**form.draft, "climate": "steady"})
        main = _main_inputs(form, trip, has_route)
        idle = [*trip.unused(has_route), *(SET_BY_A_ROUTE if has_route else ())]

        def has_a_control(name: str) -> bool:
            if name in LEGS[kind].fields and (name in main or name not in idle):
                return True
            # An input that has no effect but is set needs a control to be cleared with.
            return name not in LEFT_BY_ANOTHER_WAY and bool(form.changes(name))

        unused = [
            name
            for name in form.inputs.fields
            if name not in (*WHERE, *PICKED) and not form.is_wrong(name)
            if name in NO_CONTROL or not has_a_control(name)
        ]
        offered = trip_picks(form.draft, kind, has_route, form.saved, form.book)
        return cls(form, vessels.picker(form, "Travel by", kind, offered), main, unused)


def trip_form(form: Form) -> Layout:
    found = form.read and form.read.route
    if found and all(each.direction for each in found.sections) and not is_steady(form):
        form = form._replace(blanks={"climate": USUAL_CLIMATES["river"]})
    has_route = bool(form.text("from") or form.text("to"))
    form, picker, (first, *main), unused = WayControls.of(by_name_alone(form), has_route)
    if form.featured:
        # A rules page has many examples, and a third list of places in each would weigh on it.
        form = form._replace(without_presets=["via"])
    instead = button("Give a distance", do("give-a-distance"))
    ends = [
        form.control("from", clears="distance"),
        form.control("to", clears="distance days"),
        for_an_unknown_place(form, "from", "to", otherwise=instead),
        # The table of ways sets this, so it needs a control only to be cleared with.
        form.control("hire") if not form.untouched("hire") else None,
    ]
    others = [
        form.control("distance", clears="from to via hire days"),
        form.control("days", clears="to via hire distance"),
    ]
    asks_otherwise = bool(form.text("distance") or form.text("days")) or form.is_wrong("distance")
    body = [
        None if form.featured else _onward(form),
        what_is_known(form, "from", "via", "to"),
        folded(
            ["Add a stop", aside(form.text("via"))],
            form.controls("via", after=for_an_unknown_place(form, "via")),
            is_open=bool(form.text("via")),
        ),
        folded(
            ["A distance instead", aside("or days")],
            form.controls(before=others),
            is_open=asks_otherwise,
        ),
        form.more(
            *WHERE,
            first,
            *unused,
            leading=[*main, *LEADING],
            deeper=SAILING_RULES,
            last=rules_fold(form, unused),
        ),
        form.hidden(*unused),
    ]
    planner = link_button("Your last plan", f"{form.page.root}calculators/voyage/")
    return Layout(form.controls(first, before=[ends, picker]), _picture(form), body, planner)


def _onward(form: Form) -> Html:
    """Draws the links that go on to play the trip, to plan it, and to the map."""
    root, play, plan = form.page.root, None, "calculators/voyage/"
    if form.read and form.read.is_a_voyage:
        voyage = form.read.plan.spelled()
        plan = links.new_voyage("voyage", voyage, form.book)
        play = link_button(
            "Play it", root + links.new_voyage("play", voyage, form.book), "tr-primary"
        )
    to_the_map = link_button("Map", f"{root}calculators/map/", "tr-resumes")
    return toolbar(play, link_button("Plan it", root + plan), to_the_map)


def _main_inputs(form: Form, trip: TripInputs, has_route: bool) -> list[str]:
    if trip.leg_kind == "pace":
        return ["speed", "hours", "over"]
    if trip.leg_kind == "river":
        rowers = [] if trip.leg.has_a_known_speed else ["strength"]
        return ["pool", *rowers] if has_route else ["pool", "current", "direction"]
    return ["pool", "climate", "wind" if is_steady(form) else "prevailing"]


def _picture(form: Form) -> Html:
    trip: TripInputs | None = form.read
    book, ident = form.book, f"{form.ident}-picture"
    places = [at for at in map(form.value, ["from", "to"]) if at and at.map != ELSEWHERE]
    plot, title = Plot(named=places), "The chart"
    if trip and trip.route:
        return tag("div", route_picture(trip.plan.plain, book), id=ident)
    if any(each.map for each in places) or not (form.text("from") or form.text("to")):
        return tag("div", id=ident)
    if trip and trip.from_ and trip.days and not trip.elsewhere:
        if form.result is None:
            return form.awaited(ident)
        likely = [each.place for each in form.result.likely]
        plot = plot._replace(likely=likely, lucky=[each.place for each in form.result.with_luck])
        title = f"The places in reach of {trip.from_.mid_sentence}. A table of them follows."
    # A chart stays while a name is being typed, so that the controls under it keep still.
    return tag("div", tag("div", chart_svg(plot, title, book), class_="tr-picture"), id=ident)
