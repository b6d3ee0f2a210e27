"""The controls under the map. Only those that the user's current step needs are drawn."""

from collections.abc import Sequence

from travelrules.calculators.map.course import WAY_NAMES, Stretch
from travelrules.calculators.map.layout import MapLayout
from travelrules.calculators.map.open_map import OpenMap, all_maps
from travelrules.calculators.map.ship import ship_controls
from travelrules.formats.maps import CHARTED, FOUND, DrawnRoute, Stop
from travelrules.formats.scales import ScaleInputs
from travelrules.formats.store import CHART, Store
from travelrules.inputs.places import read_place, write_track
from travelrules.problems import quote
from travelrules.render.actions import Action, do
from travelrules.render.controls import fitting, hidden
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
    toggle,
    toolbar,
)
from travelrules.rules.units import PLURALS
from travelrules.text.names import LONGEST_NAME, all_told_apart
from travelrules.text.phrases import count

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


def route_controls(opened: OpenMap, stretches: Sequence[Stretch], form: Form, plan: str) -> Html:
    """Renders the controls for the route on show. `plan` is its address in the planner, if any."""
    layout, stop = opened.layout, opened.selected
    if opened.placing:
        cancel = toolbar(button("Cancel", do("stop-placing")))
        return join(cancel, hidden(f"{EDITOR}placing", opened.placing), form.hidden(*form.draft))
    if layout.new_ends is not None:
        return _scale_controls(layout, form)
    tools = [
        stop and button("New route", do("new-route")),
        plan and link_button("Plan this voyage", plan, "tr-primary"),
        _picture_button("Use your own map") if layout.is_chart and not stop else None,
        _unit_menu(layout, form.ident) if stretches else None,
    ]
    return join(
        tag("div", tools, class_="tr-tools tr-route-tools"),
        tag("div", stop and _stop_controls(layout, stop, stretches, form.ident)),
        tag("div", ship_controls(form), hidden=not stretches),
    )


def _unit_menu(layout: MapLayout, ident: str) -> Html:
    units = ((name, do("show-in", unit=unit)) for unit, name in PLURALS.items())
    return menu("Show distances in", f"{ident}-unit", units, PLURALS[layout.ruler.unit])


def _picture_button(label: str) -> Html:
    return file_button(label, do("new-map"))


def _name_box(
    label: str, text: str, action: Action, ident: str, placeholder: str = "", shown_as: str = ""
) -> Html:
    """Renders a text box for a name. Each key sends `action`, with the box's text."""
    is_taken = text.strip() and shown_as and shown_as != text.strip()
    hint = f"Another has this name, so this is {quote(shown_as)}." if is_taken else ""
    box = tag(
        "input",
        type="text",
        id=ident,
        value=text,
        maxlength=LONGEST_NAME,
        placeholder=placeholder or None,
        name=EDITOR + action.verb,
    )
    parts = [tag("label", label, for_=ident), box, tag("span", hint, class_="tr-hint")]
    return tag("div", parts, class_=fitting(text or placeholder), data_aim=str(action))


def _stop_controls(layout: MapLayout, stop: Stop, stretches: Sequence[Stretch], ident: str) -> Html:
    stretch = next((each for each in stretches if each.end == stop), None)
    at, title = write_track([stop.at]), layout.stop_name(stop)
    name = next((place.name for place in layout.record.places if place.at == stop.at), "")
    naming = do("name-place", at=at, on=layout.identity)
    is_straight = stretch is not None and stop.way != FOUND
    # On another world, it would only find the line that it takes the place of.
    can_be_found = is_straight and layout.is_of_creation
    is_last = stop.at == layout.route.stops[-1].at
    row = [
        None
        if stop.at in layout.charted
        else _name_box("Keep as a place", name, naming, f"{ident}-place", "Its name", title),
        button("Remove", do("remove", stop=stop.id), f"Remove {title}"),
        button("Split", do("split", stop=stop.id), "Split this stretch") if is_straight else None,
        button("Find the way", do("mark-way", stop=stop.id, way=FOUND)) if can_be_found else None,
        button("Draw it straight", do("straighten", stop=stop.id))
        if stretch and not is_straight
        else None,
        None if is_last else button("Return here", do("add", at=at)),
    ]
    show = layout.ruler.show
    about = stretch and f"{show(stretch.route.miles)} from {layout.stop_name(stretch.start)}"
    return tag(
        "fieldset",
        tag("legend", title, aside(about or "the start")),
        tag(
            "div",
            _way_buttons(layout, stop) if is_straight else None,
            row,
            class_="tr-tools tr-stop-tools",
        ),
        class_="tr-group",
    )


def _way_buttons(layout: MapLayout, stop: Stop) -> Html:
    ways = {CHARTED: "Charted", **WAY_NAMES} if layout.has_ground else dict(WAY_NAMES)
    # A picture's coast may differ from the chart's, so there the user may insist on the sea.
    if layout.has_ground and layout.is_chart and stop.way != "sea":
        del ways["sea"]
    buttons = (
        toggle(label, do("mark-way", stop=stop.id, way=way), way == stop.way)
        for way, label in ways.items()
    )
    return tag("div", buttons, class_="tr-ways")


def _scale_controls(layout: MapLayout, form: Form) -> Html:
    tool = form.tool("scale", ScaleInputs)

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
        form.hidden(*form.draft),
    )


def library_controls(opened: OpenMap, store: Store, ident: str, root: str) -> Html:
    """Renders the folds that list this map's routes and places, and the user's other maps."""
    layout = opened.layout
    marked = None if layout.new_ends is not None else _routes_and_places(opened, ident)
    return join(tag("div", marked), _maps(opened, store, ident, root))


def _row(label: Child, name: str, delete: Action) -> Html:
    return tag("li", tag("span", label), remove_button("Delete", delete, f"Delete {name}"))


def _route_row(opened: OpenMap, route: DrawnRoute, name: str) -> Html:
    miles = sum(each.route.miles for each in opened.stretches(route))
    title = f"{name}, {opened.layout.ruler.show(miles)}"
    opener = button(title, do("open-route", route=route.id))
    return _row(opener, title, do("delete-route", route=route.id))


def _routes_and_places(opened: OpenMap, ident: str) -> Html:
    layout = opened.layout
    (shown, *earlier), own = layout.record.routes, layout.own
    by_name = sorted(layout.names.items(), key=lambda each: each[1].casefold().removeprefix("the "))
    choices = [(name, do("add", at=write_track([at]))) for at, name in by_name]
    adder = menu("Add a point by name", f"{ident}-add", [("Choose…", None), *choices])
    title = layout.route_title(shown)
    naming = do("name-route", on=layout.identity)
    namer = _name_box("Route name", shown.name, naming, f"{ident}-route", title)
    fields = [adder if choices else None, namer if shown.stops else None]
    oldest_first = sorted(earlier, key=lambda route: route.id)
    names = all_told_apart(layout.route_title(each) or f"Route {each.id}" for each in oldest_first)
    rows = [_route_row(opened, route, names[oldest_first.index(route)]) for route in earlier]
    rows += (
        _row(name, name, do("delete-place", at=write_track([at])))
        for at, name in by_name
        if at in own
    )
    kept = {"route": len(earlier), "place": len(own)}
    counts = [count(number, what) for what, number in kept.items() if number]
    return folded(
        ["Routes and places", aside(", ".join(counts))],
        tag("div", fields, class_="tr-fields"),
        tag("ul", rows, class_="tr-things")
        if rows
        else tag("p", "Earlier routes, and the points that you name, are kept here."),
        ident=f"{ident}-routes",
    )


def _scale_words(layout: MapLayout) -> str:
    scale, measure = layout.record.scale, layout.measure
    if not (scale and measure and layout.record.size):
        return ""
    width = layout.ruler.show(layout.record.size[0] * measure.fit.miles_per_step)
    places = " and ".join(read_place(name, layout.book).mid_sentence for name in scale.ports)
    return f"Scaled by {places or scale.length}, this map is {width} wide."


def _this_map(layout: MapLayout, name: str, ident: str) -> Child:
    delete = remove_button("Delete this map", do("delete-map"))
    if layout.is_chart:
        return None if layout.identity == CHART else toolbar(delete)
    naming = do("name-map", on=layout.identity)
    rescale = button("Change the scale", do("start-scale")) if layout.new_ends is None else None
    return [
        _name_box("Map name", layout.record.name, naming, f"{ident}-name", shown_as=name),
        tag("p", _scale_words(layout), class_="tr-hint"),
        toolbar(rescale, delete),
    ]


def _maps(opened: OpenMap, store: Store, ident: str, root: str) -> Html:
    layout = opened.layout
    openers = [
        button(each.name, do("open-map", map=each.id))
        for each in all_maps(store)
        if each.id != layout.identity
    ]
    saved = tag("a", "Saved things", href=f"{root}table/saved/")
    is_damaged = any("map" in key.split("/")[:2] for key in store.unreadable)
    damaged = (
        tag("p", "A map cannot be read. It is kept: see Saved things.") if is_damaged else None
    )
    return folded(
        ["Your maps", aside(opened.item.name)],
        toolbar(openers, _picture_button("Add a picture")),
        tag("div", _this_map(layout, opened.item.name, ident)),
        tag("div", damaged),
        tag("p", "Your maps stay on this device. Export them in ", saved, ".", class_="tr-hint"),
        ident=f"{ident}-maps",
    )
