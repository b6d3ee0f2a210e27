"""The map page. Its script keeps the pictures, and sends only spots and what is marked on them."""

import json
from collections.abc import Sequence
from zlib import crc32

from travelrules import calculators
from travelrules.browser.messages import UNDO, Address, Replies, Reply, Request, notice, refusal
from travelrules.calculators.map import answer, form
from travelrules.calculators.map.atlas import Atlas
from travelrules.calculators.map.course import Span, spans_of, voyage_draft
from travelrules.calculators.map.plot import plot_json
from travelrules.calculators.map.sheet import CHART
from travelrules.calculators.map.ship import read_ship, ship_in
from travelrules.calculators.map.stage import stage_html
from travelrules.calculators.map.verbs import VERBS
from travelrules.calculators.trip.inputs import TripInputs
from travelrules.formats import links
from travelrules.formats.library import SAVED_KINDS, Library
from travelrules.formats.maps import PREFIX
from travelrules.forms.drafts import Draft, conform, unflatten
from travelrules.journeys.chart import chart
from travelrules.problems import InputError, Problem
from travelrules.render.actions import Action
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import join, tag
from travelrules.render.page import Page
from travelrules.render.report import Report
from travelrules.render.report_html import answer_html, notes_html, table_html
from travelrules.rulebook.book import Rulebook

NOT_HERE = "That map is not in this browser. Import it under “Your maps”."
NOT_STORED = (
    "Not saved: this browser's storage is full or blocked. Export your maps to keep these changes."
)


class MapPage:
    """One request to the page."""

    def __init__(self, request: Request, standard: Rulebook) -> None:
        self.request = request
        maps = {key: text for key, text in request.storage.items() if key.startswith(PREFIX)}
        others = {key: text for key, text in request.storage.items() if key not in maps}
        self.library = Library(others, standard)
        self.page = Page(self.library.rules, request.root)
        own = {name: text for name, text in request.fields.items() if name.startswith(EDITOR)}
        editor = unflatten({name.removeprefix(EDITOR): text for name, text in own.items()})
        self.atlas = Atlas(maps, editor, self.page.book)
        self.front_ship = _linked_ship(editor.get("front", ""))
        self.ship = self._ship()
        self.problems: list[Problem] = []
        self.reply: Reply = {}
        if request.link is not None and editor.get("map") not in (None, "", *self.atlas.records):
            self.reply["notice"] = notice(NOT_HERE)

    @property
    def front_mark(self) -> str:
        return f"{crc32(json.dumps(self.front_ship).encode()):08x}"

    def _ship(self) -> Draft:
        """The one last chosen here, unless the front page's has changed since."""
        link = self.request.link
        if link is None:
            return ship_in(self.request.fields)
        is_newer = links.read_query(link).get("front") == self.front_mark
        return ship_in((_linked_ship(link) if is_newer else self.front_ship) | self.request.edits)

    def act(self, action: Action) -> None:
        arguments = dict(action.arguments)
        aimed_at = arguments.pop("on", self.atlas.sheet.identity)
        if aimed_at != self.atlas.sheet.identity and "map" not in arguments:
            # Another tab has deleted its map, and its spots mean nothing on this one.
            return
        try:
            VERBS[action.verb](self.atlas, **arguments)
        except InputError as error:
            if error.problems[0].path:
                self.problems += error.under(f"{EDITOR}scale")
                self.reply["focus"] = self.problems[0].path
            else:
                self.reply["notice"] = refusal(error, "")
        if self.atlas.said:
            self.reply["notice"] = notice(self.atlas.said, UNDO)

    def voyage(self, spans: Sequence[Span]) -> Draft | str:
        """The planner's inputs, or why there are none."""
        book, planner = self.page.book, calculators.load("voyage")
        try:
            trip = read_ship(self.ship, book)
        except InputError as error:
            self.problems += error.problems
            return "For the days, check the ship below."
        try:
            draft = conform(planner.inputs, voyage_draft(self.atlas.sheet, spans, trip), book)
            planner.inputs.read(planner.stored(draft, book), book)
        except InputError as error:
            problem = error.problems[0]
            where = {"legs": "Each named place or change of way starts a leg. "}
            return where.get(problem.path, "") + problem.message
        return draft

    def parts(self, spans: Sequence[Span], voyage: Draft | str) -> dict[str, str]:
        atlas, ident, book = self.atlas, self.request.ident, self.page.book
        plan = ""
        if not isinstance(voyage, str):
            planner = calculators.load("voyage")
            plan = self.page.root + links.own_address(planner.address, planner.link(voyage, book))
        controls = Form(
            TripInputs,
            self.ship,
            self.page,
            ident,
            atlas.editor,
            errors={each.path: each.message for each in self.problems},
            saved={
                kind: {each.name: each.inputs for each in self.library.of_kind(kind)}
                for kind in SAVED_KINDS
            },
        )
        unsaved = tag("p", NOT_STORED, class_="tr-note", role="alert")
        by_road = self.ship.get("hull") != "pace" and answer.road_remark(atlas.sheet, spans)
        html = join(
            tag("div", unsaved if self.request.unsaved else None),
            tag("div", form.route_controls(atlas, spans, controls, plan)),
            tag(
                "div",
                table_html(answer.stretches_table(atlas.sheet, spans)) if len(spans) > 1 else None,
                tag("p", by_road, class_="tr-hint") if by_road else None,
            ),
            form.library_controls(atlas, ident),
        )
        return {"form": html, "plot": plot_json(atlas, spans)}

    def address(self) -> Address:
        sheet = self.atlas.sheet
        shown = {} if sheet.identity == CHART else {"map": sheet.identity}
        ship = links.flat_parameters({name: text for name, text in self.ship.items() if text})
        own = links.write_query({"map": sheet.identity, "front": self.front_mark, **ship})
        return Address(shown=links.write_query(shown), own=own, remember=True)


def _linked_ship(query: str) -> Draft:
    try:
        return ship_in(calculators.load("trip").linked(links.read_query(query)) or {})
    except InputError:
        return ship_in({})


def respond(request: Request, standard: Rulebook) -> Replies:
    visit = MapPage(request, standard)
    for text in request.actions:
        visit.act(Action.read(text))
    sheet, book = visit.atlas.sheet, visit.page.book
    spans = spans_of(sheet, sheet.route) if sheet.new_ends is None else []
    has_length = any(span.miles for span in spans)
    voyage = visit.voyage(spans) if has_length else ""
    parts = visit.parts(spans, voyage)
    if not request.fields:
        # Only the build sends no fields. The stage is never replaced.
        parts["stage"] = stage_html(chart(book), parts["plot"], request.ident)
    # The route goes first, so that slow odds do not hold up a new point.
    first: Reply = {"parts": parts, "store": visit.atlas.writes, "address": visit.address()}
    yield {**visit.reply, **first, "urgent": True}

    arrival: Report | str
    if isinstance(voyage, str):
        arrival = voyage
    else:
        planner = calculators.load("voyage")
        work = planner.answer(planner.stored(voyage, book), book)
        try:
            while True:
                yield {"progress": next(work)}
        except StopIteration as finished:
            arrival = finished.value.report
        except InputError as error:
            arrival = error.problems[0].message
    report = answer.route_report(sheet, spans, arrival) if has_length else answer.prompt(sheet)
    parts = {"answer": answer_html(report), "details": notes_html(report, visit.page), "status": ""}
    yield {"parts": parts, "state": "ready"}
