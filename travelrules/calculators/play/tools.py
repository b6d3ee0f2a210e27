"""What else the Storyteller can do today. One tool is open at a time."""

from collections.abc import Callable, Sequence
from itertools import starmap
from typing import NamedTuple

from travelrules.calculators.charms import charm_list
from travelrules.calculators.place_controls import for_an_unknown_place
from travelrules.calculators.play.story import gap_words
from travelrules.calculators.play.verbs import (
    DelayTool,
    DivertTool,
    HerMilesTool,
    MilesTool,
    StayTool,
    TimeTool,
)
from travelrules.calculators.vessels import ship_picker, with_usual_rating
from travelrules.calculators.voyage.tables import show_days
from travelrules.forms.fields import Flag, Paragraph
from travelrules.forms.inputs import Inputs
from travelrules.inputs.legs import SailLeg
from travelrules.inputs.ships import VesselInputs
from travelrules.inputs.ways import CAPTAIN
from travelrules.inputs.wind import WindField
from travelrules.journeys.arrival import follow_legs
from travelrules.journeys.geography import Place
from travelrules.journeys.leg_odds import estimate_days
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.voyage import DEPARTURE
from travelrules.odds.slow import finish
from travelrules.playing.diversions import TurningPoint
from travelrules.playing.events import open_threads
from travelrules.playing.following import can_follow
from travelrules.playing.planned_days import plan_for
from travelrules.playing.prompts import prompt_of
from travelrules.playing.rivals_days import her_last_run
from travelrules.playing.state import PlayState
from travelrules.playing.turns import vessel_on
from travelrules.render.actions import Action, do
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import awaited, button, folded, toggle, toolbar


class TodayTool(Inputs):
    wind = WindField(label="Today's wind", hint="Blank: as the dice have it").optional()
    foul = Flag("The wind is foul")
    note = Paragraph("Today's note", hint="It goes in the players' recap").optional()


def today_action(form: Form, verb: str, **arguments: str | int) -> Action:
    return do(verb, dawn=form.read.state.dawn, **arguments)


def _primary(form: Form, label: str, verb: str) -> Html:
    return button(label, today_action(form, verb), style="tr-primary")


def _today(name: str, form: Form, state: PlayState) -> Form:
    planned = plan_for(state.record, state.day, state.leg.id)
    return form.tool(name, TodayTool, planned.spelled()).aimed(state.dawn)


def _wind(form: Form, state: PlayState) -> Child:
    return _today("wind", form, state).controls("wind", "foul")


def _note(form: Form, state: PlayState) -> Child:
    return _today("note", form, state).controls("note")


def _miles(form: Form, state: PlayState) -> Child:
    run = form.tool("miles", MilesTool).controls("miles")
    return [run, _primary(form, "Play the day", "set-miles")]


def _time(form: Form, state: PlayState) -> Child:
    days = form.tool("time", TimeTool).controls("days")
    return [days, _primary(form, "Lose the time", "lose-time")]


def _stay(form: Form, state: PlayState) -> Child:
    stay = form.tool("stay", StayTool).controls("days", "name")
    return [stay, _primary(form, "Put in here", "put-in")]


def _divert(form: Form, state: PlayState) -> Child:
    tool, turning = form.tool("divert", DivertTool), TurningPoint.of(state, form.book)
    boxes = [tool.control("distance", clears=f"{tool.path}.to"), tool.control("name")]
    if turning:
        to = tool.control("to", clears=f"{tool.path}.distance")
        boxes = [to, *boxes[: 2 if tool.text("distance") else 1]]
    where = [
        turning and _nearest(turning, tool),
        tool.controls(before=boxes),
        for_an_unknown_place(tool, "to"),
    ]
    can_rejoin = tool.value("to") and turning and turning.ahead
    if state.progress.leg >= len(state.voyage.legs) and not can_rejoin:
        return [where, _primary(form, "Set the course", "divert")]
    go_on = button("Set it, then go on as planned", today_action(form, "divert", then="go-on"))
    return [where, _primary(form, "Set the course, and end there", "divert"), " ", go_on]


def _nearest(turning: TurningPoint, tool: Form) -> Html:
    """Their days take some working out, so they come after the answer."""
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

    offers = tag("div", starmap(offer, turning.nearest().items()), class_="tr-nearest")
    return awaited(ident, offers) if tool.result is None else tag("div", offers, id=ident)


def _vessel(form: Form, state: PlayState) -> Child:
    tool = form.tool(
        "vessel", VesselInputs, vessel_on(state.leg, state.record.plan.vessel).spelled()
    )
    tool = with_usual_rating(tool, bool(tool.value("ship"))).aimed(state.dawn)
    said = tag("p", "These hold from today on. Days already played stay as they are.")
    legs_left = state.record.plan.legs[state.progress.leg - 1 :]
    if not any(isinstance(leg, SailLeg) for leg in legs_left):
        return [said, tool.controls(*CAPTAIN)]
    names = ["pool", "bonus", "doubles", "multiplier", "rating", "ship", "crew", "extra"]
    return [said, tool.controls(*names, before=ship_picker(tool))]


def _chase(form: Form, state: PlayState) -> Child:
    return toolbar(
        button("We are chased", today_action(form, "start-chase", we="quarry")),
        button("We give chase", today_action(form, "start-chase", we="pursuer")),
    )


def _rival(form: Form, state: PlayState) -> Child:
    race, ruler = state.race_to_date(form.book), state.voyage.ruler
    gap = gap_words(state._replace(race=race))
    parts: list[Child] = [tag("p", f"{race.rival.name} is {gap}.")]
    if can_follow(state):
        parts.append(toolbar(button("She follows our course", today_action(form, "she-follows"))))
    if (at := her_last_run(race)) is not None:
        run = form.tool("hers", HerMilesTool)._replace(
            blanks={"miles": ruler.show(race.played[at].miles)}
        )
        parts.append(
            _beside(
                run.control("miles"), button("Set her miles", today_action(form, "set-her-miles"))
            )
        )
    if not race.is_in_by(state.progress.tenths):
        days = form.tool("delay", DelayTool).control("days")
        parts.append(_beside(days, button("Delay her", today_action(form, "delay-her"))))
    return parts


def _beside(control: Html, act: Html) -> Html:
    return tag("div", control, act, class_="tr-fields tr-beside")


def _threads(form: Form, state: PlayState) -> Child:
    rows = (
        tag(
            "li",
            tag(
                "span",
                tag("b", title := prompt_of(cause.event, form.book).title),
                f", day {cause.day}",
            ),
            button("Drop", do("drop-thread", sequel=sequel), f"Drop {title}", style="tr-small"),
        )
        for sequel, cause in open_threads(state.progress.events).items()
    )
    return [tag("p", "Something will come of these."), tag("ul", rows, class_="tr-things")]


class Tool(NamedTuple):
    label: str
    first: str
    """The control that takes the keyboard."""
    html: Callable[[Form, PlayState], Child]
    fits: Callable[[PlayState], object] = lambda state: state.today


TOOLS = {
    "wind": Tool("Set the wind", "wind", _wind, lambda state: state.today and state.today.wind),
    "miles": Tool(
        "Set the miles", "miles", _miles, lambda state: state.today and state.today.leg.moves
    ),
    "time": Tool("Lose time", "days", _time),
    "note": Tool("Write a note", "note", _note),
    "stay": Tool("Put in", "days", _stay),
    "divert": Tool("Divert", "distance", _divert, lambda state: state.record.plan.legs),
    "vessel": Tool("Ship and captain", "", _vessel),
    "charms": Tool("Charms", "", lambda form, state: charm_list(form)),
    "rival": Tool("The rival", "", _rival, lambda state: state.today and state.race),
    "threads": Tool("Threads", "", _threads, lambda state: open_threads(state.progress.events)),
    "chase": Tool("Chase from today", "", _chase, lambda state: state.today and state.today.wind),
}


def tools_html(form: Form, state: PlayState) -> Html:
    fitting = {name: tool for name, tool in TOOLS.items() if tool.fits(state)}
    name = form.editor.get("tool", "")
    if name not in fitting:
        body: Child = toolbar(
            button(tool.label, do("open-tool", name=each, first=tool.first))
            for each, tool in fitting.items()
        )
    else:
        close = button("Close", do("open-tool"))
        contents = [tag("legend", fitting[name].label), fitting[name].html(form, state), " ", close]
        body = tag("fieldset", contents, form.remember("tool"), class_="tr-group tr-open-tool")
    title = "Change today, or the course" if state.today else "Go on from here"
    return folded(title, body, is_open=name in fitting, ident=f"{form.ident}-tools")
