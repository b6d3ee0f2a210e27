"""The controls for a new course, with the nearest places on offer."""

from collections.abc import Sequence
from itertools import starmap

from travelrules.calculators.place_controls import for_an_unknown_place, what_is_known
from travelrules.calculators.play.day_tools import primary_button, today_action
from travelrules.calculators.play.tool_inputs import DivertTool
from travelrules.calculators.voyage.tables import show_days
from travelrules.journeys.arrival import time_for
from travelrules.journeys.leg_odds import estimate_days
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.voyage import DEPARTURE
from travelrules.odds.slow import finish
from travelrules.playing.state import PlayState
from travelrules.playing.turns import TurningPoint
from travelrules.render.actions import do
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import button, toggle
from travelrules.world.geography import Place


def divert_controls(form: Form, state: PlayState) -> Child:
    tool, turning = form.tool("divert", DivertTool), TurningPoint.of(state, form.book)
    boxes = [tool.control("distance", clears=f"{tool.path}.to"), tool.control("name")]
    if turning:
        to = tool.control("to", clears=f"{tool.path}.distance")
        boxes = [to, *boxes[: 2 if tool.text("distance") else 1]]
    where = [
        turning and _nearest(turning, tool),
        tool.controls(before=boxes),
        for_an_unknown_place(tool, "to"),
        what_is_known(tool, "to"),
    ]
    can_rejoin = tool.value("to") and turning and turning.ahead
    if state.progress.leg >= len(state.voyage.legs) and not can_rejoin:
        return [where, primary_button(form, "Set the course", "divert")]
    go_on = button("Set it, then go on as planned", today_action(form, "divert", then="go-on"))
    return [where, primary_button(form, "Set the course, and end there", "divert"), " ", go_on]


def _nearest(turning: TurningPoint, tool: Form) -> Html:
    """Draws the nearest places as buttons. Their days are slow, so they follow the answer."""
    chosen, ident = tool.value("to"), f"{tool.ident}-nearest"

    def offer(place: Place, legs: Sequence[Leg]) -> Html:
        days = "…"
        if tool.result is not None:
            tenths = finish(time_for(legs, DEPARTURE, tool.book))
            days = show_days(estimate_days(tenths, tool.book).likely)
        is_chosen = bool(chosen and chosen.at == place.at)
        return toggle(
            [place.name, " ", tag("small", days)], do("steer-for", place=place.name), is_chosen
        )

    offers = tag("div", starmap(offer, turning.nearest().items()), class_="tr-nearest")
    return tool.awaited(ident, offers) if tool.result is None else tag("div", offers, id=ident)
