"""The map page. Its script keeps the pictures, and sends only spots and what is marked on them."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from travelrules import calculators
from travelrules.browser.map_ship import MAPS_QUERY, MapShip
from travelrules.browser.messages import (
    EXPORT,
    NOT_STORED,
    STORE_UNREAD,
    Address,
    Replies,
    Reply,
    Request,
    with_progress,
)
from travelrules.browser.visit import Visit
from travelrules.calculators.map import answer, form
from travelrules.calculators.map.atlas import Atlas
from travelrules.calculators.map.coast import offer_of_the_coast
from travelrules.calculators.map.course import Stretch, voyage_of, whole_route
from travelrules.calculators.map.plot import plot_json
from travelrules.calculators.map.ship import read_ship
from travelrules.calculators.map.stage import stage_html
from travelrules.calculators.map.verbs import VERBS
from travelrules.calculators.trip.inputs import TripInputs
from travelrules.formats import links
from travelrules.formats.items import new_identity
from travelrules.formats.store import CHART
from travelrules.inputs.plan import Plan
from travelrules.journeys.chart import chart
from travelrules.problems import Gone, InputError, Problem, quote
from travelrules.render.actions import Action, do
from travelrules.render.controls import hidden
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import join, tag
from travelrules.render.page import button, history_buttons
from travelrules.render.report import Report
from travelrules.render.report_html import answer_html, notes_html, table_html
from travelrules.rulebook.book import Rulebook
from travelrules.text.names import LONGEST_NAME
from travelrules.text.tidying import one_line

NOT_HERE = "That map is not in this browser. Import it in Saved things."
TO_PLACE = "place"
"""In a link: the name of a place that another page did not know."""


class MapPage(Visit):
    def __init__(self, request: Request, standard: Rulebook) -> None:
        super().__init__(request, standard)
        self.store.empty_the_bin()
        asked = links.read_query(request.link)
        last = request.hints.get(MAPS_QUERY, "")
        if request.opening:
            self.editor["map"] = asked.get("map") or links.read_query(last).get("map", "")
            self.editor["placing"] = one_line(asked.get(TO_PLACE, ""))[:LONGEST_NAME]
        self.ship = MapShip(request, last, self.page.book)
        going = TripInputs.salvage(self.ship.draft, self.page.book).going
        self.atlas = Atlas(self.store, self.editor, going)
        sheet = self.atlas.sheet
        if self.atlas.placing and not (sheet.is_of_creation and sheet.new_ends is None):
            self.atlas.open(CHART)
        self.problems: list[Problem] = []
        is_missing = asked.get("map", self.atlas.item.id) != self.atlas.item.id
        if request.opening and is_missing and not request.unread:
            self.say(NOT_HERE)

    def type(self, edits: Mapping[str, str], run: str) -> None:
        for key, text in edits.items():
            if aim := key.partition("@")[2]:
                verb, arguments = Action.read(aim)
                self.act(do(verb, **arguments, text=text), run)

    def act(self, action: Action, run: str = "") -> None:
        atlas, arguments = self.atlas, dict(action.arguments)
        aimed_at = arguments.pop("on", atlas.item.id)
        if aimed_at != atlas.item.id and "map" not in arguments:
            raise Gone(STORE_UNREAD if self.request.unread else "That map has been deleted.")
        if action.verb in self.verbs:
            return super().act(Action(action.verb, arguments))
        verb, name = VERBS[action.verb]
        atlas.step, atlas.said = (name, run or new_identity()), arguments.pop("said", "")
        # Whoever came to put a place on the chart has another page waiting.
        is_an_errand = bool(atlas.placing or atlas.said)
        try:
            verb(atlas, **arguments)
        except InputError as error:
            if not error.problems[0].path:
                raise
            self.problems += error.under(f"{EDITOR}scale")
            self.reply["focus"] = self.problems[0].path
        if action.verb == "new-map":
            self.store.put_picture(atlas.item.key, atlas.item.key)
        undo = button("Undo", do("undo", step=atlas.step[1]))
        if atlas.said and is_an_errand:
            offer = offer_of_the_coast(atlas.sheet, atlas.selected, said="It is on the coast.")
            back = button("Go back", do("go-back"), style="tr-primary")
            self.say([atlas.said, " ", offer], back, undo)
        elif atlas.said:
            self.say(atlas.said, undo)
        return None

    def undo(self, step: str) -> None:
        self.atlas.keep(self.atlas.item.undone(step))

    def redo(self, step: str) -> None:
        self.atlas.keep(self.atlas.item.redone(step))

    def delete_map(self) -> None:
        item = self.atlas.item
        self.store.delete(item.key)
        self.atlas.open(CHART)
        self.say(f"Deleted {quote(item.name)}.", button("Undo", do("restore", map=item.id)))

    def replace_picture(self) -> None:
        self.store.put_picture(self.atlas.item.key, self.atlas.item.key)

    def restore(self, map: str) -> None:
        self.atlas.open(self.store.restore(f"map/{map}").id)

    verbs: ClassVar = {
        "undo": undo,
        "redo": redo,
        "delete-map": delete_map,
        "restore": restore,
        "replace-picture": replace_picture,
    }

    def voyage(self, stretches: Sequence[Stretch]) -> Plan | str:
        """Its plan, or why there is none."""
        book = self.page.book
        try:
            trip = read_ship(self.ship.draft, book)
        except InputError as error:
            self.problems += error.problems
            return "For the days, check the ship below."
        try:
            return voyage_of(self.atlas.sheet, whole_route(self.atlas.sheet, stretches), trip)
        except InputError as error:
            problem = error.problems[0]
            where = {"legs": "Each named place or change of way starts a leg. "}
            return where.get(problem.path, "") + problem.message

    def parts(self, stretches: Sequence[Stretch], voyage: Plan | str) -> dict[str, str]:
        atlas, ident, book = self.atlas, self.request.ident, self.page.book
        plan = ""
        if not isinstance(voyage, str):
            plan = self.page.root + links.new_voyage("voyage", voyage.spelled(), book)
        controls = Form(
            TripInputs,
            self.ship.draft,
            self.page,
            ident,
            atlas.editor,
            errors={each.path: each.message for each in self.problems},
            saved=self.saved,
            history=history_buttons(atlas.item.next_undo, atlas.item.next_redo),
        )
        unsaved = tag("p", NOT_STORED, " ", EXPORT, class_="tr-note", role="alert")
        alerts = [self.unread_alert(), unsaved if atlas.item.key in self.request.unsaved else None]
        table = (
            table_html(answer.stretches_table(atlas.sheet, stretches))
            if len(stretches) > 1
            else None
        )
        html = join(
            tag("div", alerts, None if atlas.sheet.is_chart else form.PICTURE_TROUBLE),
            tag("div", form.route_controls(atlas, stretches, controls, plan)),
            tag("div", table),
            form.library_controls(atlas, ident, self.page.root),
            hidden(f"{EDITOR}map", atlas.item.id),
            hidden(f"{EDITOR}selected", atlas.selected_id),
        )
        return {"form": html, "plot": plot_json(atlas, stretches)}

    def address(self) -> Address:
        which = {"map": self.atlas.sheet.identity}
        own, remembered = (links.write_query(which | each) for each in self.ship.parameters())
        own += f"&{links.write_query({TO_PLACE: self.atlas.placing})}" if self.atlas.placing else ""
        shown = "" if which["map"] == CHART else links.write_query(which)
        return Address(shown=shown, own=own, remembered=remembered)


def respond(request: Request, standard: Rulebook) -> Replies:
    visit = MapPage(request, standard)
    visit.take_gestures()
    sheet, book = visit.atlas.sheet, visit.page.book
    is_drawing = sheet.new_ends is None and not visit.atlas.placing
    stretches = visit.atlas.stretches(sheet.route) if is_drawing else []
    has_length = any(stretch.route.miles for stretch in stretches)
    voyage = visit.voyage(stretches) if has_length else ""
    parts = visit.parts(stretches, voyage)
    if request.prerendered:
        parts["stage"] = stage_html(chart(book), parts["plot"], request.ident)
    # The route goes first, so that slow odds do not hold up a new point.
    reply: Reply = {**visit.effects(), "parts": parts, "urgent": True}
    # The address may name a map that a reload will be able to read.
    yield reply if request.unread else {**reply, "address": visit.address()}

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
        answer.route_report(visit.atlas, stretches, arrival)
        if has_length
        else answer.prompt(visit.atlas)
    )
    parts = {"answer": answer_html(report), "details": notes_html(report, visit.page), "status": ""}
    yield {"parts": parts, "state": "ready"}
