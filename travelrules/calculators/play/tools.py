"""What else the Storyteller can do today: the list of tools, and the smaller ones in it."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from travelrules.calculators.charms import charm_list
from travelrules.calculators.games import Edited, Typing
from travelrules.calculators.play import course, events, rival, rolling
from travelrules.calculators.play.actions import Playing, closing, today_button
from travelrules.calculators.vessels import SHIPS, picker_for, with_its_hull
from travelrules.calculators.voyage.hunter_tool import hunter_controls
from travelrules.formats.items import new_identity
from travelrules.formats.played import PlannedDayInputs
from travelrules.forms.fields import Paragraph, Text
from travelrules.forms.inputs import Inputs
from travelrules.inputs.distances import TypedMiles
from travelrules.inputs.ships import NamedVessel
from travelrules.inputs.times import Tenths
from travelrules.inputs.wind import WindField
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.lengths import LONGEST_LEG_MILES
from travelrules.odds import TENTHS
from travelrules.playing import days, turns
from travelrules.playing.entries import PlannedDay
from travelrules.playing.events import open_threads
from travelrules.playing.record import Record
from travelrules.playing.refits import refit
from travelrules.playing.state import PlayState
from travelrules.render.actions import do
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import button, folded, toolbar
from travelrules.rules.vessel import CAPTAIN


class TodayTool(PlannedDayInputs):
    wind_knots = (
        WindField(label="Today's wind", hint="Blank: as the dice have it").named("wind").optional()
    )
    note = Paragraph("Today's note", hint="It goes in the players' recap").optional()


class MilesTool(Inputs):
    miles = TypedMiles(
        "Miles today", 0, LONGEST_LEG_MILES, units=("miles",), hint="In place of the roll"
    )


class TimeTool(Inputs):
    tenths = Tenths("Days", 0, LAST_DAY, hint="Like 3, half a day or 6 hours").named("days")


class StayTool(TimeTool):
    name = Text("Where").optional()


class Tool(NamedTuple):
    """One of the play page's tools. One is open at a time."""

    label: str
    is_offered: object
    draw: Callable[[], Child]
    first: str = ""
    """The control that gets the focus when the tool opens."""


def _tools(form: Form, state: PlayState) -> dict[str, Tool]:
    """Returns every tool by its name, in the order in which they are offered."""
    today, stop, hunted = state.under_way(), stop_verb(state), state.is_hunted
    legs_left = state.record.plan.legs[state.progress.leg - 1 :]
    has_a_captain = any(leg.moves and leg.kind != "pace" for leg in legs_left)
    can_set_the_event = state.last_day and not state.last_day.entry.outcome
    threads = open_threads(state.progress.events)

    def planning(name: str, *controls: str) -> Child:
        planned = TodayTool.showing(today.planned, form.book).spelled()
        return form.tool(name, TodayTool, planned).aimed(state.dawn).controls(*controls)

    def asking(name: str, inputs: type[Inputs], label: str, verb: str) -> Child:
        controls = form.tool(name, inputs).controls(*inputs.fields)
        return [controls, today_button(form, label, verb, "tr-primary")]

    return {
        "wind": Tool("Set the wind", today.wind, lambda: planning("wind", "wind", "foul"), "wind"),
        "miles": Tool(
            "Set the miles",
            today.leg.moves,
            lambda: asking("miles", MilesTool, "Play the day", "set-miles"),
            "miles",
        ),
        "time": Tool(
            "Lose time",
            True,
            lambda: asking("time", TimeTool, "Lose the time", "lose-time"),
            "days",
        ),
        "note": Tool("Write a note", True, lambda: planning("note", "note"), "note"),
        "event": Tool(
            "Choose or write an event", can_set_the_event, lambda: events.controls(form, state)
        ),
        "stay": Tool(
            stop, True, lambda: asking("stay", StayTool, f"{stop} here", "put-in"), "days"
        ),
        "divert": Tool("Divert", True, lambda: course.divert_controls(form, state), "distance"),
        "vessel": Tool("Ship and captain", has_a_captain, lambda: _vessel_controls(form, state)),
        "charms": Tool("Charms", True, lambda: charm_list(form)),
        "rival": Tool(
            "The hunter" if hunted else "The rival", state.race, lambda: rival.controls(form, state)
        ),
        "hunter": Tool(
            "Add a hunter", not state.race, lambda: hunter_controls(form, is_new=True), "name"
        ),
        "threads": Tool("Follow-ups", threads, lambda: events.thread_list(form, state)),
        "chase": Tool("Chase from today", today.wind, lambda: rival.chase_controls(form, state)),
    }


def tools_fold(form: Form, state: PlayState) -> Html:
    """Draws the fold that holds the tool that is open, or else a button for each."""
    offered = {name: tool for name, tool in _tools(form, state).items() if tool.is_offered}
    if tool := offered.get(form.editor.get("tool", "")):
        contents = [tag("legend", tool.label), tool.draw(), button("Close", do("open-tool"))]
        body = tag("fieldset", contents, form.remember("tool"), class_="tr-group tr-open-tool")
    else:
        body = toolbar(
            button(each.label, do("open-tool", name=name, first=each.first))
            for name, each in offered.items()
        )
    title = "Change today, or the course"
    return folded(title, body, is_open=bool(tool), ident=f"{form.ident}-tools")


def stop_verb(state: PlayState) -> str:
    return "Put in" if state.voyage.is_afloat(state.progress.leg - 1) else "Stop"


def _todays_vessel(state: PlayState) -> NamedVessel:
    """Returns the inputs that show the vessel as today's leg has it."""
    return NamedVessel.showing(state.vessel, state.book)


def _vessel_controls(form: Form, state: PlayState) -> Child:
    tool = form.tool("vessel", NamedVessel, _todays_vessel(state).spelled())
    tool = with_its_hull(tool, bool(tool.value("ship"))).aimed(state.dawn)
    said = tag("p", "These hold from today on. Days already played stay as they are.")
    if not any(leg.is_by_ship for leg in state.record.plan.legs[state.progress.leg - 1 :]):
        return [said, tool.controls(*CAPTAIN)]
    names = ["pool", "bonus", "doubles", "multiplier", "rating", "ship", "crew", "extra"]
    return [said, tool.controls(*names, before=picker_for(tool, "Ship", *SHIPS))]


def open_tool(editing: Playing, name: str = "", first: str = "") -> Edited[Record]:
    closing(editing)
    editing.editor["tool"] = name
    if name == "divert" and turns.TurningPoint.of(editing.read.state):
        return Edited(focus="steer-for")  # A keyboard would cover the nearest places.
    return Edited(focus=first and f"{EDITOR}{name}.{first}")


def set_miles(editing: Playing, dawn: str) -> Edited[Record]:
    return rolling.play(editing, dawn, PlannedDay(miles=editing.take("miles", MilesTool).miles))


def lose_time(editing: Playing, dawn: str) -> Edited[Record]:
    lost = Fraction(editing.take("time", TimeTool).tenths, TENTHS)
    return closing(editing, days.lose_time(dawn, lost))


def put_in(editing: Playing, dawn: str) -> Edited[Record]:
    tool = editing.take("stay", StayTool)
    command = turns.put_in(dawn, Fraction(tool.tenths, TENTHS), tool.name, new_identity())
    return closing(editing, command)


def put_in_here(editing: Playing, dawn: str, place: str) -> Edited[Record]:
    return closing(editing, turns.put_in(dawn, Fraction(1), place, new_identity()))


def edit_today(editing: Playing, typing: Typing) -> Edited[Record]:
    planned = editing.read.state.at(typing.aim).under_way().planned
    typed = TodayTool.showing(planned, editing.book).changed(typing.changes)
    return Edited(days.plan_today(typing.aim, typed.plain))


def edit_vessel(editing: Playing, typing: Typing) -> Edited[Record]:
    typed = _todays_vessel(editing.read.state).changed(typing.changes)
    return Edited(refit(typing.aim, typed.plain))
