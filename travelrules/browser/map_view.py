"""The map page. Its script keeps the pictures, and sends Python only points and their marks."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from travelrules import calculators
from travelrules.browser import last_traveller
from travelrules.browser.context import (
    EXPORT,
    NOT_STORED,
    STORE_UNREAD,
    Context,
    apply_gestures,
    unread_alert,
)
from travelrules.browser.messages import (
    Address,
    Gesture,
    Replies,
    Reply,
    Request,
    notice,
    with_progress,
)
from travelrules.browser.saved_vessels import saved_vessels
from travelrules.calculators.calculator import FRONT_PAGE
from travelrules.calculators.map import answer, form
from travelrules.calculators.map.commands import PutPlace
from travelrules.calculators.map.course import Stretch, voyage_of, whole_route
from travelrules.calculators.map.open_map import OpenMap, open_map, saved
from travelrules.calculators.map.plot import plot_json
from travelrules.calculators.map.ship import opening_ship, read_ship, ship_in
from travelrules.calculators.map.stage import stage_html
from travelrules.calculators.map.verbs import edit_for, spot_in
from travelrules.calculators.trip.inputs import TripInputs
from travelrules.calculators.trip.picks import BOARDING
from travelrules.calculators.vessels import Pick
from travelrules.formats import documents, links
from travelrules.formats.items import StoredItem, new_identity
from travelrules.formats.maps import MapRecord, Scale, map_tree
from travelrules.formats.store import CHART
from travelrules.forms.drafts import Draft
from travelrules.inputs.plan import PlanInputs
from travelrules.problems import Gone, InputError, Problem, quote
from travelrules.render.actions import Action, do
from travelrules.render.controls import hidden
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import Html, join, tag
from travelrules.render.page import History, button, header_tools
from travelrules.render.report import Report
from travelrules.render.report_html import answer_html, notes_html, table_html
from travelrules.rulebook.book import Rulebook
from travelrules.text.names import LONGEST_NAME
from travelrules.text.tidying import one_line
from travelrules.world.chart import chart

NOT_HERE = "That map is not in this browser. Import it in Saved things."
MAPS_QUERY = "last/calculators/map/"
"""The hint that names the map which was last open."""
CAME_FROM = "trip"
"""The link parameter in which the menu passes on the front page's query."""
TO_PLACE = "place"
"""The link parameter that holds the name of a place which another page did not know."""


class MapPage(NamedTuple):
    """The page's state: the open map, and any problems in the controls under it."""

    opened: OpenMap
    problems: Sequence[Problem] = ()


def respond(request: Request, standard: Rulebook) -> Replies:
    context = Context.of(request, standard)
    context.store.empty_the_bin()
    book = context.store.rules
    shown = _just_shown(request, book) if request.opening else None
    usual = opening_ship(shown or last_traveller.recalled(request), book) if request.opening else {}
    ship = ship_in(usual | request.texts())
    page, effects = apply_gestures(context, open_page(context, ship), apply)
    if shown or any(ship_in(each.edits) for each in request.gestures):
        effects |= last_traveller.remembering(request, BOARDING.traveller_in(ship, book))
    return draw(context, page, ship, effects)


def _just_shown(request: Request, book: Rulebook) -> Pick | None:
    """Returns the front page's traveller, if the user has come straight from a trip there."""
    query = links.read_query(links.read_query(request.link).get(CAME_FROM, ""))
    with suppress(InputError):
        if trip := calculators.load(FRONT_PAGE).linked(query):
            return BOARDING.traveller_in(documents.read_inputs(trip, book), book)
    return None


def open_page(context: Context, ship: Draft) -> tuple[MapPage, Reply]:
    """Opens the link's map or else the last one used, until the form names one."""
    request, store, editor = context
    asked = links.read_query(request.link)
    if request.opening:
        last = links.read_query(request.hints.get(MAPS_QUERY, ""))
        editor["map"] = asked.get("map") or last.get("map", "")
        editor["placing"] = one_line(asked.get(TO_PLACE, ""))[:LONGEST_NAME]
    going, placing = TripInputs.salvage(ship, store.rules).going, editor.get("placing", "")
    opened = open_map(store, editor.get("map", ""), going, placing)
    opened = opened._replace(selected_id=editor.get("selected", ""))
    if placing and not (opened.layout.is_of_creation and opened.layout.new_ends is None):
        opened = open_map(store, CHART, going, placing)
    is_missing = request.opening and asked.get("map", opened.item.id) != opened.item.id
    return MapPage(opened), notice(NOT_HERE) if is_missing and not request.unread else {}


def apply(context: Context, page: MapPage, gesture: Gesture) -> tuple[MapPage, Reply]:
    """Applies a gesture. Typing in a name's box counts as the action that the box is aimed at."""
    actions = [Action.read(gesture.action)] if gesture.action else []
    for key, text in gesture.edits.items():
        if aim := key.partition("@")[2]:
            verb, arguments = Action.read(aim)
            actions.append(do(verb, **arguments, text=text))
    effects: Reply = {}
    for action in actions:
        try:
            opened, effects = _act(context, page.opened, action, gesture.run or new_identity())
        except InputError as error:
            if not error.problems[0].path:
                raise
            problems = [*page.problems, *error.under(f"{EDITOR}scale")]
            return page._replace(problems=problems), {"focus": problems[0].path}
        page = page._replace(opened=opened)
    return page, effects


def _act(context: Context, opened: OpenMap, action: Action, step: str) -> tuple[OpenMap, Reply]:
    request, store, editor = context
    item = opened.item
    if action.arguments.get("on", item.id) != item.id and "map" not in action.arguments:
        raise Gone(STORE_UNREAD if request.unread else "That map has been deleted.")

    def switch_to(identity: str) -> OpenMap:
        editor["scale"] = {}
        return open_map(store, identity, opened.going, opened.placing)

    match action:
        case Action("select", {"stop": stop}):
            return opened._replace(selected_id=stop), {}
        case Action("stop-placing"):
            return opened._replace(placing=""), {}
        case Action("undo", {"step": last}):
            return saved(opened, item.undone(last), store), {}
        case Action("redo", {"step": last}):
            return saved(opened, item.redone(last), store), {}
        case Action("open-map", {"map": identity}):
            return switch_to(identity), {}
        case Action("new-map", {"map": identity, "name": file_name, "size": size}):
            name = (file_name.rpartition(".")[0] or file_name)[:LONGEST_NAME]
            new = StoredItem(f"map/{identity}", map_tree(MapRecord(name, spot_in(size))), name)
            saved(opened, store.told_apart(new), store)
            store.put_picture(new.key, new.key)
            return switch_to(identity), {}
        case Action("replace-picture"):
            store.put_picture(item.key, item.key)
            return opened, {}
        case Action("delete-map"):
            store.delete(item.key)
            undo = button("Undo", do("restore", map=item.id))
            return switch_to(CHART), notice(f"Deleted {quote(item.name)}.", undo)
        case Action("restore", {"map": identity}):
            return switch_to(store.restore(f"map/{identity}").id), {}
        case Action("start-scale"):
            scale = opened.layout.record.scale or Scale()
            ports = dict(zip(("first", "second"), scale.ports, strict=False))
            editor["scale"] = {"length": scale.length, **ports}
    return _edit(context, opened, action, step)


def _edit(context: Context, opened: OpenMap, action: Action, step: str) -> tuple[OpenMap, Reply]:
    """Runs the command that an action asks for, and stores the result as a step for Undo."""
    if not (edit := edit_for(opened, action, context.editor.get("scale", {}))):
        return opened, {}
    tree = map_tree(edit.command.run(opened.layout.record))
    opened = saved(opened, opened.item.changed(tree, edit.name, step), context.store)
    if edit.selects is not None:
        opened = opened._replace(selected_id=edit.selects)
    undo = button("Undo", do("undo", step=step))
    if not isinstance(edit.command, PutPlace):
        return opened, notice(edit.said, undo) if edit.said else {}
    placed = f"{quote(opened.layout.names[edit.command.at])} is on the chart. Drag it to move it."
    # A user who came to put a place on the chart has another page waiting.
    back = button("Go back", do("go-back"), style="tr-primary")
    return opened._replace(placing=""), notice(placed, back, undo)


def draw(context: Context, page: MapPage, ship: Draft, effects: Reply) -> Replies:
    """Replies with the route and its controls, and then with the distance and the days."""
    request, opened, book = context.request, page.opened, context.store.rules
    is_drawing = opened.layout.new_ends is None and not opened.placing
    stretches = opened.stretches(opened.layout.route) if is_drawing else []
    has_length = any(stretch.route.miles for stretch in stretches)
    voyage, problems = _voyage(opened, stretches, ship, book) if has_length else ("", ())
    controls = Form(
        TripInputs,
        ship,
        context.page,
        request.ident,
        context.editor,
        errors={each.path: each.message for each in [*page.problems, *problems]},
        saved=saved_vessels(context.store),
    )
    parts: dict[str, str] = {
        "lead": header_tools(request.ident, History(opened.item.next_undo, opened.item.next_redo)),
        "form": _form_html(context, opened, stretches, controls, voyage),
        "plot": plot_json(opened, stretches),
    }
    if request.prerendered:
        parts["stage"] = stage_html(chart(book), parts["plot"], request.ident)
    # The route goes first, so that slow odds do not hold up a new point.
    reply: Reply = {**effects, "parts": parts, "urgent": True}
    # The address may name a map that a reload will be able to read.
    yield reply if request.unread else {**reply, "address": _address(opened)}

    arrival: Report | str
    if isinstance(voyage, str):
        arrival = voyage
    else:
        work = calculators.load("voyage").answer(voyage.spelled(), book)
        try:
            arrival = (yield from with_progress(work)).report
        except InputError as error:
            arrival = error.problems[0].message
    report = (
        answer.route_report(opened, stretches, arrival) if has_length else answer.prompt(opened)
    )
    details = notes_html(report, context.page)
    parts = {"answer": answer_html(report), "details": details, "status": ""}
    yield {"parts": parts, "state": "ready"}


def _voyage(
    opened: OpenMap, stretches: Sequence[Stretch], ship: Draft, book: Rulebook
) -> tuple[PlanInputs | str, Sequence[Problem]]:
    """Returns the route's plan or the reason that it has none, and any problems with the ship."""
    try:
        trip = read_ship(ship, book)
    except InputError as error:
        return "For the days, check the ship below.", error.problems
    try:
        return voyage_of(
            opened.layout, whole_route(opened.layout, stretches, opened.going), trip
        ), ()
    except InputError as error:
        problem = error.problems[0]
        where = {"legs": "Each named place or change of way starts a leg. "}
        return where.get(problem.path, "") + problem.message, ()


def _form_html(
    context: Context,
    opened: OpenMap,
    stretches: Sequence[Stretch],
    controls: Form,
    voyage: PlanInputs | str,
) -> Html:
    request, layout, plan = context.request, opened.layout, ""
    if not isinstance(voyage, str):
        plan = request.root + links.new_voyage("voyage", voyage.spelled(), layout.book)
    unsaved = tag("p", NOT_STORED, " ", EXPORT, class_="tr-note", role="alert")
    alerts = [unread_alert(request), unsaved if opened.item.key in request.unsaved else None]
    table = table_html(answer.stretches_table(layout, stretches)) if len(stretches) > 1 else None
    return join(
        tag("div", alerts, None if layout.is_chart else form.PICTURE_TROUBLE),
        tag("div", form.route_controls(opened, stretches, controls, plan)),
        tag("div", table),
        form.library_controls(opened, context.store, request.ident, request.root),
        hidden(f"{EDITOR}map", opened.item.id),
        hidden(f"{EDITOR}selected", opened.selected_id),
    )


def _address(opened: OpenMap) -> Address:
    which = links.write_query({"map": opened.item.id})
    own = f"{which}&{links.write_query({TO_PLACE: opened.placing})}" if opened.placing else which
    return Address(shown="" if opened.item.id == CHART else which, own=own, remembered=which)
