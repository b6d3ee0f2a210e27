"""Choosing where to go: a new course from here, or the next journey after an arrival."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import starmap
from random import randrange

from travelrules.calculators.games import Edited
from travelrules.calculators.place_controls import for_an_unknown_place, what_is_known
from travelrules.calculators.play.actions import Playing, closing, today_button
from travelrules.calculators.voyage.tables import show_days
from travelrules.formats.documents import SEEDS, revision_of
from travelrules.formats.items import MOVED_ON, new_identity
from travelrules.formats.links import new_voyage
from travelrules.forms.fields import Choice, Text
from travelrules.forms.inputs import Inputs
from travelrules.inputs.distances import Distance
from travelrules.inputs.hulls import galley_names, means_of_travel, ship_names
from travelrules.inputs.places import PlaceField
from travelrules.inputs.times import Tenths
from travelrules.journeys.arrival import follow_legs
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.leg_odds import estimate_days
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.voyage import DEPARTURE
from travelrules.odds import TENTHS
from travelrules.odds.slow import finish
from travelrules.playing import turns
from travelrules.playing.record import Record
from travelrules.playing.state import PlayState
from travelrules.playing.turns import TurningPoint, journeys_end
from travelrules.problems import Gone, InputError, Problem
from travelrules.render.actions import do
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import button, toggle, toolbar
from travelrules.rulebook.book import Rulebook
from travelrules.world.geography import Place, mid_sentence


class DivertTool(Inputs):
    to = PlaceField("To").optional()
    distance = Distance("Distance from here", hint="Miles, nm or km").optional()
    name = Text("Bound for").optional()

    @property
    def goal(self) -> turns.Goal:
        return turns.Goal(self.to, self.distance, self.name)


def _means(book: Rulebook) -> dict[str, str]:
    return means_of_travel(book) | ship_names(book) | galley_names(book)


class NextTool(DivertTool):
    by = Choice("By", _means).optional()
    tenths = (
        Tenths("Days here first", 0, LAST_DAY, hint="Like 3, or a week").named("days").optional()
    )


def _where_to(tool: Form, is_charted: bool, *others: str) -> Child:
    """Draws the boxes for a place or a distance, of which typing in one empties the other."""
    boxes = [tool.control("to", clears=f"{tool.path}.distance")] if is_charted else []
    # The next journey asks for a distance only when the map has no such place, or no way to it.
    if not (is_charted and others) or tool.is_wrong("to") or tool.text("distance"):
        boxes.append(tool.control("distance", clears=f"{tool.path}.to"))
    if not is_charted or tool.text("distance"):
        boxes.append(tool.control("name"))
    controls = tool.controls(*others, before=boxes)
    return [controls, for_an_unknown_place(tool, "to"), what_is_known(tool, "to")]


def divert_controls(form: Form, state: PlayState) -> Child:
    tool, turning = form.tool("divert", DivertTool), TurningPoint.of(state)
    boxes = [turning and _nearest(turning, tool), _where_to(tool, bool(turning))]
    where = tag("div", boxes, form.remember("tool"), data_unfinished=True)
    can_rejoin = tool.value("to") and turning and turning.ahead
    if state.progress.leg >= len(state.voyage.legs) and not can_rejoin:
        return [where, today_button(form, "Set the course", "divert", "tr-primary")]
    end = today_button(form, "Set the course, and end there", "divert", "tr-primary")
    return [where, end, today_button(form, "Set it, then go on as planned", "divert", then="go-on")]


def _nearest(turning: TurningPoint, tool: Form) -> Html:
    """Draws the nearest places as buttons. Their days are slow, so they follow the answer."""
    chosen, ident = tool.value("to"), f"{tool.ident}-nearest"

    def offer(place: Place, legs: Sequence[Leg]) -> Html:
        days = "…"
        if tool.result is not None:
            _, tenths = finish(follow_legs(legs, DEPARTURE, tool.book))
            days = show_days(estimate_days(tenths, tool.book).likely)
        is_chosen = bool(chosen and chosen.at == place.at)
        return toggle(
            [place.name, " ", tag("small", days)], do("steer-for", place=place.name), is_chosen
        )

    offers = tag("div", starmap(offer, turning.nearest().items()), class_="tr-fields tr-nearest")
    return tool.awaited(ident, offers) if tool.result is None else tag("div", offers, id=ident)


def next_journey_controls(form: Form, state: PlayState) -> Html:
    """Draws the button for the next journey, or its controls once that has been pressed."""
    end, is_charted = journeys_end(state), bool(TurningPoint.of(state))
    label = f"Next journey from {mid_sentence(end)}" if end else "Next journey"
    if form.editor.get("tool") != "next":
        opens = do("open-tool", name="next", first="to" if is_charted else "distance")
        return toolbar(button(label, opens, style="tr-primary"))
    contents = [
        tag("legend", label),
        _where_to(form.tool("next", NextTool), is_charted, "by", "days"),
        today_button(form, "Set out", "next-journey", "tr-primary"),
        button("Close", do("open-tool")),
        form.remember("tool"),
    ]
    return tag("fieldset", contents, class_="tr-group tr-open-tool", data_unfinished=True)


def steer_for(editing: Playing, place: str) -> Edited[Record]:
    editing.editor["divert"] = {"to": place}
    return Edited()


def divert(editing: Playing, dawn: str, then: str = "end") -> Edited[Record]:
    tool = editing.take("divert", DivertTool)
    if not (tool.to or tool.distance):
        raise InputError(
            Problem("Enter the distance from here, or choose a place.", f"{EDITOR}divert.distance")
        )
    command = turns.divert(dawn, tool.goal, then == "go-on", new_identity())
    return closing(editing, command, "divert")


def start_the_next(editing: Playing, dawn: str) -> Edited[Record]:
    """Goes to the next journey's own address, which stores it, so that Back leads to this one."""
    state, tool = editing.read.state.at(dawn), editing.take("next", NextTool)
    if not state.has_arrived:
        raise Gone(MOVED_ON)
    if not (tool.to or tool.distance) and TurningPoint.of(state):
        raise InputError(Problem("Say where you are bound.", f"{EDITOR}next.to"))
    days = Fraction(tool.tenths or 0, TENTHS)
    try:
        tree = editing.read.tree_of(turns.next_journey(state, tool.goal, tool.by, days))
    except InputError as error:
        raise InputError(*error.under(f"{EDITOR}next")) from None
    # The same answers at the same arrival give the same identity, so asking twice makes no copy.
    identity = revision_of(tree | {"after": [state.record.plan.seed, dawn]})
    return closing(editing)._replace(goes_to=new_voyage("play", tree, editing.book, identity))


def start_afresh(editing: Playing) -> Edited[Record]:
    """Opens the plan as another voyage, so that the one that was being played is kept."""
    return Edited(opens=editing.read.tree_of(turns.afresh(editing.read.record, randrange(SEEDS))))
