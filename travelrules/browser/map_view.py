"""The map page. Its script keeps the pictures, and sends Python only points and their marks."""

from contextlib import suppress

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
from travelrules.calculators.examples import examples
from travelrules.calculators.map import answer, course
from travelrules.calculators.map.edits import edit_for, spot_in
from travelrules.calculators.map.form import map_controls
from travelrules.calculators.map.open_map import OpenMap, open_map, saved
from travelrules.calculators.map.plot import plot_json
from travelrules.calculators.trip.inputs import TripInputs
from travelrules.calculators.trip.picks import BOARDING, TRAVELLER_INPUTS
from travelrules.calculators.vessels import Pick
from travelrules.formats import documents, links
from travelrules.formats.items import StoredItem, new_identity
from travelrules.formats.maps import MapRecord, map_tree
from travelrules.formats.store import CHART
from travelrules.forms.drafts import Draft
from travelrules.problems import Gone, InputError, Problem, quote
from travelrules.render.actions import Action, do
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import Html, join, tag
from travelrules.render.page import History, button, header_tools
from travelrules.render.report_html import answer_html, notes_html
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


def respond(request: Request, standard: Rulebook) -> Replies:
    context = Context.of(request, standard)
    context.store.empty_the_bin()
    book, texts, shown = context.store.rules, dict(request.texts()), None
    if request.opening:
        shown = _just_shown(request, book)
        texts = _starting_with(shown or last_traveller.recalled(request), book) | texts
    ship = {name: texts[name] for name in TRAVELLER_INPUTS if name in texts}
    opened, effects = apply_gestures(context, open_page(context, ship), apply)
    if shown or any(name in ship for each in request.gestures for name in each.edits):
        effects |= last_traveller.remembering(request, BOARDING.traveller_in(ship, book))
    return draw(context, opened, ship, effects)


def _starting_with(last: Pick | None, book: Rulebook) -> Draft:
    """Returns the traveller that the user last had, or else the front page's usual one."""
    usual = examples(book)[calculators.load(FRONT_PAGE).opens_with].inputs(book)
    edits = BOARDING.edits_for(last, usual, book) if last else {}
    return {name: text for name, text in (usual | edits).items() if text}


def _just_shown(request: Request, book: Rulebook) -> Pick | None:
    """Returns the front page's traveller, if the user has come straight from a trip there."""
    query = links.read_query(links.read_query(request.link).get(CAME_FROM, ""))
    with suppress(InputError):
        if trip := calculators.load(FRONT_PAGE).linked(query):
            return BOARDING.traveller_in(documents.read_inputs(trip, book), book)
    return None


def open_page(context: Context, ship: Draft) -> tuple[OpenMap, Reply]:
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
    return opened, notice(NOT_HERE) if is_missing and not request.unread else {}


def apply(context: Context, opened: OpenMap, gesture: Gesture) -> tuple[OpenMap, Reply]:
    """Applies a gesture. Typing in a name's box counts as the action that the box is aimed at."""
    actions = [Action.read(gesture.action)] if gesture.action else []
    for key, text in gesture.edits.items():
        if aim := key.partition("@")[2]:
            verb, arguments = Action.read(aim)
            actions.append(do(verb, **arguments, text=text))
    effects: Reply = {}
    for action in actions:
        try:
            opened, effects = _act(context, opened, action, gesture.run or new_identity())
        except InputError as error:
            if not error.problems[0].path:
                raise
            problems = tuple(error.under(f"{EDITOR}scale"))
            return opened._replace(scale_problems=problems), {"focus": problems[0].path}
    return opened, effects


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
    return _edit(context, opened, action, step)


def _edit(context: Context, opened: OpenMap, action: Action, step: str) -> tuple[OpenMap, Reply]:
    """Makes the edit that an action asks for, and stores it as a step for Undo."""
    if not (edit := edit_for(opened, action, context.editor.get("scale", {}))):
        return opened, {}
    changed = opened.item.changed(map_tree(edit.record), edit.name, step)
    opened = saved(opened, changed, context.store)
    if edit.selects is not None:
        opened = opened._replace(selected_id=edit.selects)
    undo = button("Undo", do("undo", step=step))
    if not (opened.placing and action.verb == "add"):
        return opened, notice(edit.said, undo) if edit.said else {}
    name = opened.layout.stop_name(opened.layout.route.stops[0])
    placed = f"{quote(name)} is on the chart. Drag it to move it."
    # A user who came to put a place on the chart has another page waiting.
    back = button("Go back", do("go-back"), style="tr-primary")
    return opened._replace(placing=""), notice(placed, back, undo)


def draw(context: Context, opened: OpenMap, ship: Draft, effects: Reply) -> Replies:
    """Replies with the route and its controls, and then with the distance and the days."""
    (request, store, editor), layout = context, opened.layout
    stretches = course.stretches_of(opened, layout.route) if opened.is_routing else []
    found, voyage, plan, problems = course.whole_route(opened, stretches), None, "", list[Problem]()
    if found.miles:
        try:
            voyage = course.voyage_of(layout, found, ship)
            plan = request.root + links.new_voyage("voyage", voyage, store.rules)
        except InputError as error:
            problems += error.problems
    errors = {each.path: each.message for each in [*opened.scale_problems, *problems]}
    form = Form(
        TripInputs, ship, context.page, request.ident, editor, errors, saved=saved_vessels(store)
    )
    parts: dict[str, str] = {
        "lead": _lead(request, opened.item),
        "form": map_controls(opened, stretches, form, plan, store),
        "plot": plot_json(opened, stretches),
    }
    if request.prerendered:
        # Only the site's build draws the chart, and the page opens sooner without its module.
        from travelrules.calculators.map.stage import stage_html

        parts["stage"] = stage_html(chart(store.rules), parts["plot"], request.ident)
    # The route goes first, so that slow odds do not hold up a new point.
    reply: Reply = {**effects, "parts": parts, "urgent": True}
    # The address may name a map that a reload will be able to read.
    yield reply if request.unread else {**reply, "address": _address(opened)}

    report = answer.without_days(problems[0]) if problems else answer.prompt(opened)
    if voyage:
        work = calculators.load("voyage").answer(voyage, store.rules)
        try:
            report = (yield from with_progress(work)).report
        except InputError as error:
            report = answer.without_days(error.problems[0])
    if found.miles:
        report = answer.route_report(layout, stretches, found, report)
    details = notes_html(report, context.page)
    parts = {"answer": answer_html(report), "details": details, "status": ""}
    yield {"parts": parts, "state": "ready"}


def _lead(request: Request, item: StoredItem) -> Html:
    """Draws the header's Undo and menu, and any warning about the store."""
    pages = {"How to use the map": "table/maps/", "Saved things": "table/saved/"}
    entries = (
        tag("a", says, href=request.root + at, class_="tr-button") for says, at in pages.items()
    )
    unsaved = tag("p", NOT_STORED, " ", EXPORT, class_="tr-note", role="alert")
    return join(
        header_tools(request.ident, History(item.next_undo, item.next_redo), entries),
        unread_alert(request),
        unsaved if item.key in request.unsaved else None,
    )


def _address(opened: OpenMap) -> Address:
    which = links.write_query({"map": opened.item.id})
    own = f"{which}&{links.write_query({TO_PLACE: opened.placing})}" if opened.placing else which
    return Address(shown="" if opened.item.id == CHART else which, own=own, remembered=which)
