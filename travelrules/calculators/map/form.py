"""The controls beside the map. Only those that the user's current step needs are drawn."""

from collections.abc import Sequence
from itertools import accumulate

from travelrules.calculators.map.course import Stretch, stretches_of, way_of
from travelrules.calculators.map.layout import MapLayout
from travelrules.calculators.map.open_map import OpenMap, all_maps
from travelrules.calculators.trip.form import WayControls
from travelrules.calculators.trip.inputs import WHERE
from travelrules.formats.maps import CHARTED, FOUND, Scale, Stop
from travelrules.formats.scales import ScaleInputs
from travelrules.formats.store import CHART, Store
from travelrules.forms.fields import Text
from travelrules.inputs.places import read_place, write_track
from travelrules.problems import quote
from travelrules.render.actions import Action, do
from travelrules.render.controls import Look, control, hidden
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import (
    aside,
    button,
    file_button,
    folded,
    link_button,
    menu,
    remove_button,
    toolbar,
)
from travelrules.render.report import Button, Cell, Table
from travelrules.render.report_html import table_html
from travelrules.rules.units import PLURALS
from travelrules.text.names import all_told_apart
from travelrules.text.phrases import count
from travelrules.world.sections import Route

PICTURE_TROUBLE = tag(
    "div",
    tag("p", "This map's picture could not be read. Its scale, places and routes are safe."),
    toolbar(
        button("Try again", do("reload-picture")),
        file_button("Choose the picture again", do("replace-picture")),
    ),
    class_="tr-note tr-if-no-picture",
)
"""The warning for a picture that cannot be read. Only the page's script knows when to show it."""
NAME_FIELDS = {
    "name-place": Text("Name this place").optional(),
    "name-route": Text("Route name").optional(),
    "name-map": Text("Map name").optional(),
}
WAYS = {
    FOUND: "By the quickest route",
    CHARTED: "Straight, over sea or land",
    "sea": "Straight, by sea",
    "upstream": "Straight upriver",
    "downstream": "Straight downriver",
    "road": "Straight, by road",
}
RIVER_WAYS = {"upstream": "upriver", "downstream": "downriver"}


def map_controls(
    opened: OpenMap, stretches: Sequence[Stretch], form: Form, plan: str, store: Store
) -> Html:
    """Draws every control. `form` has the traveller, and `plan` is any address in the planner."""
    layout, stop, step = opened.layout, opened.selected, Html()
    if opened.placing:
        step = toolbar(button("Cancel", do("stop-placing")))
    elif layout.new_ends is not None:
        step = _scale_controls(layout, form)
    elif stop:
        onward = plan and link_button("Plan this voyage", plan, "tr-primary")
        step = join(
            toolbar(onward, button("New route", do("new-route"))),
            _stop_controls(layout, stop, stretches, form),
        )
    state = {"map": opened.item.id, "selected": opened.selected_id, "placing": opened.placing}
    return join(
        tag("div", None if layout.is_chart else PICTURE_TROUBLE, step),
        tag("div", _traveller(form) if opened.is_routing else form.hidden(*form.draft)),
        tag("div", _distances(layout, stretches, form) if stretches else None),
        tag("div", _routes_and_places(opened, form) if layout.new_ends is None else None),
        _maps(opened, store, form),
        (hidden(EDITOR + name, text) for name, text in state.items()),
    )


def _traveller(form: Form) -> Html:
    """Draws the front page's controls for the vessel and the weather."""
    form, picker, (first, *main), unused = WayControls.of(form, has_route=True)
    title = "Weather and more" if "climate" in main else "More options"
    return join(
        form.controls(first, before=picker),
        form.more(*WHERE, first, *unused, leading=main, title=title),
        form.hidden(*unused),
    )


def _name_box(form: Form, action: Action, text: str, blank: str = "", shown_as: str = "") -> Html:
    """Draws a text box for a name. Each key sends `action`, with the box's text."""
    is_taken = text.strip() and shown_as and shown_as != text.strip()
    remark = f"Another has this name, so this is {quote(shown_as)}." if is_taken else ""
    look = Look(remark=remark, blank=blank, aim=str(action))
    box = control(NAME_FIELDS[action.verb], EDITOR + action.verb, text, form.ident, look, form.book)
    return form.controls(before=box)


def _stop_controls(layout: MapLayout, stop: Stop, stretches: Sequence[Stretch], form: Form) -> Html:
    stretch = next((each for each in stretches if each.end == stop), None)
    at, title = write_track([stop.at]), layout.stop_name(stop)
    name = next((place.name for place in layout.record.places if place.at == stop.at), "")
    naming = do("name-place", at=at, on=layout.identity)
    tools = [remove_button("Remove", do("remove", stop=stop.id), f"Remove {title}", "tr-link")]
    if stretch and stop.way != FOUND:
        tools.append(button("Add a point halfway", do("split", stop=stop.id), style="tr-link"))
    if stop.at != layout.route.stops[-1].at:
        tools.append(button("Return here", do("add", at=at), style="tr-link"))
    show = layout.ruler.show
    about = stretch and f"{show(stretch.route.miles)} from {layout.stop_name(stretch.start)}"
    return tag(
        "fieldset",
        tag("legend", title, " ", aside(about or "the start")),
        form.controls(before=stretch and _way_menu(layout, stop, form.ident)),
        None if stop.at in layout.charted else _name_box(form, naming, name, shown_as=title),
        toolbar(tools),
        class_="tr-group",
    )


def _way_menu(layout: MapLayout, stop: Stop, ident: str) -> Html:
    is_offered = {
        # On another world, the router would only find the line that it takes the place of.
        FOUND: layout.is_of_creation,
        CHARTED: layout.has_ground,
        # A picture's coast may differ from the chart's, so there the user may insist on the sea.
        "sea": not (layout.has_ground and layout.is_chart),
    }
    chosen = "sea" if stop.way == CHARTED and not layout.has_ground else stop.way
    choices = (
        (words, do("mark-way", stop=stop.id, way=way))
        for way, words in WAYS.items()
        if is_offered.get(way, True) or way == chosen
    )
    return menu("How you get here", f"{ident}-way", choices, WAYS[chosen])


def _scale_controls(layout: MapLayout, form: Form) -> Html:
    scale = layout.record.scale or Scale()
    ports = dict(zip(("first", "second"), scale.ports, strict=False))
    tool = form.tool("scale", ScaleInputs, {"length": scale.length, **ports})

    def way(by: str, label: str, *names: str) -> Html:
        action = do("set-scale", by=by)
        setter = toolbar(button(label, action, style="tr-primary"))
        return tag("div", tool.controls(*names), setter, data_enter=str(action))

    ways = [
        way("length", "Set the scale", "length"),
        folded(
            "A and B are places in Creation",
            way("ports", "Tie it to our chart", "first", "second"),
            is_open=bool(tool.text("first")) or tool.is_wrong("first", "second"),
        ),
    ]
    return join(
        tag("div", ways, hidden=len(layout.new_ends or ()) < 2),
        toolbar(layout.measure and button("Keep the old scale", do("keep-scale"))),
    )


def _ways_of(route: Route) -> str:
    ways = dict.fromkeys(map(way_of, route.sections))
    return ", ".join(RIVER_WAYS.get(way, way) for way in ways)


def _distances(layout: MapLayout, stretches: Sequence[Stretch], form: Form) -> Html:
    """Draws the fold that has the unit, and a table of the stretches if there are several."""
    show, unit = layout.ruler.show, PLURALS[layout.ruler.unit]
    units = ((name, do("show-in", unit=each)) for each, name in PLURALS.items())
    totals = accumulate(each.route.miles for each in stretches)
    rows: list[list[Cell]] = [
        [
            Button(layout.stop_name(end), do("select", stop=end.id)),
            f"{show(route.miles)}: {_ways_of(route)}",
            show(total),
        ]
        for (_, end, route, _), total in zip(stretches, totals, strict=True)
    ]
    title = f"From {layout.stop_name(stretches[0].start)}"
    table = table_html(Table(title, ["To", "Stretch", "Total"], rows))
    return folded(
        ["Distances", aside(f"In {unit}")],
        form.controls(before=menu("Show distances in", f"{form.ident}-unit", units, unit)),
        tag("div", table, class_="tr-choices") if len(rows) > 1 else None,
    )


def _row(label: Child, name: str, delete: Action) -> Html:
    return tag("li", tag("span", label), remove_button("Delete", delete, f"Delete {name}"))


def _routes_and_places(opened: OpenMap, form: Form) -> Html:
    layout, rows = opened.layout, list[Html]()
    shown, *earlier = layout.record.routes
    oldest_first = sorted(earlier, key=lambda route: route.id)
    names = all_told_apart(layout.route_title(each) or f"Route {each.id}" for each in oldest_first)
    for route in earlier:
        miles = sum(each.route.miles for each in stretches_of(opened, route))
        title = f"{names[oldest_first.index(route)]}, {layout.ruler.show(miles)}"
        opener = button(title, do("open-route", route=route.id), style="tr-link")
        rows.append(_row(opener, title, do("delete-route", route=route.id)))
    by_name = sorted(layout.names.items(), key=lambda each: each[1].casefold().removeprefix("the "))
    own = ((write_track([at]), name) for at, name in by_name if at in layout.own)
    rows += (_row(name, name, do("delete-place", at=at)) for at, name in own)
    choices = [(name, do("add", at=write_track([at]))) for at, name in by_name]
    adder = menu("Add a point by name", f"{form.ident}-add", [("Choose…", None), *choices])
    naming = do("name-route", on=layout.identity)
    kept = {"route": len(earlier), "place": len(layout.own)}
    counts = [count(number, what) for what, number in kept.items() if number]
    return folded(
        ["Routes and places", aside(", ".join(counts))],
        form.controls(before=adder) if choices else None,
        _name_box(form, naming, shown.name, layout.route_title(shown)) if shown.stops else None,
        tag("ul", rows, class_="tr-things")
        if rows
        else tag("p", "Earlier routes, and the points that you name, are kept here."),
        ident=f"{form.ident}-routes",
    )


def _scale_words(layout: MapLayout) -> str:
    scale, size = layout.record.scale, layout.record.size
    if not (scale and size and layout.measure):
        return ""
    width = layout.ruler.show(size[0] * layout.fit.miles_per_step)
    places = " and ".join(read_place(name, layout.book).mid_sentence for name in scale.ports)
    return f"Scaled by {places or scale.length}, this map is {width} wide."


def _this_map(layout: MapLayout, name: str, form: Form) -> Child:
    delete = remove_button("Delete this map", do("delete-map"))
    if layout.is_chart:
        return None if layout.identity == CHART else toolbar(delete)
    rescale = button("Change the scale", do("start-scale")) if layout.new_ends is None else None
    return [
        _name_box(form, do("name-map", on=layout.identity), layout.record.name, shown_as=name),
        tag("p", _scale_words(layout), class_="tr-hint"),
        toolbar(rescale, delete),
    ]


def _maps(opened: OpenMap, store: Store, form: Form) -> Html:
    others = (each for each in all_maps(store) if each.id != opened.item.id)
    openers = [button(each.name, do("open-map", map=each.id)) for each in others]
    saved = tag("a", "Saved things", href=f"{form.page.root}table/saved/")
    is_damaged = any("map" in key.split("/")[:2] for key in store.unreadable)
    damaged = "A map cannot be read, and has been left as it is. " if is_damaged else None
    kept = ["Your maps stay on this device. Export them in ", saved, "."]
    return folded(
        ["Your maps", aside(opened.item.name)],
        toolbar(openers, file_button("Add a picture of a map", do("new-map"))),
        tag("div", _this_map(opened.layout, opened.item.name, form)),
        tag("p", damaged, kept, class_="tr-hint"),
        ident=f"{form.ident}-maps",
    )
