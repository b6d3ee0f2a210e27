"""What else the Storyteller can do today. One tool is open at a time."""

from collections.abc import Callable
from random import randrange
from typing import NamedTuple

from travelrules import calculators
from travelrules.calculators.editing import Edited, Editing, Verb
from travelrules.calculators.play.course import (
    DivertTool,
    StayTool,
    place_on_chart,
    port_ahead,
    vessel_today,
)
from travelrules.calculators.play.days import MilesTool, NoteTool, TimeTool, WindTool, close_tools
from travelrules.calculators.play.state import PlayState
from travelrules.calculators.vessels import ship_picker, with_usual_rating
from travelrules.calculators.voyage.legs import SHIP_KINDS, kind_of
from travelrules.inputs.ships import USUAL_GALLEY, VesselInputs
from travelrules.inputs.ways import CAPTAIN, VESSEL
from travelrules.playing.progress import fold
from travelrules.render.actions import Action, do
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import button, folded, link_button, toolbar
from travelrules.rules.wind import Wind
from travelrules.text.numerals import exact

CHASE_LEAD = "3 nm"


def today_action(form: Form, verb: str, **arguments: str | int) -> Action:
    return do(verb, entry=len(form.draft["played"]) + 1, **arguments)


def open_tool(editing: Editing, name: str = "") -> Edited:
    close_tools(editing)
    editing.editor["tool"] = name
    first = TOOLS[name].first if name else ""
    return Edited(focus=f"{EDITOR}{name}.{first}" if first else "")


def _primary(form: Form, label: str, verb: str) -> Html:
    return button(label, today_action(form, verb), style="tr-primary")


def _wind(form: Form, state: PlayState) -> Child:
    planned = state.today.planned if state.today else None
    knots = "" if planned is None or planned.wind_knots is None else exact(planned.wind_knots)
    tool = form.tool(
        "wind", WindTool, {"wind": knots, "foul": "yes" if planned and planned.foul else ""}
    )
    return tool.controls("wind", "foul", on_input=today_action(form, "set-wind"))


def _miles(form: Form, state: PlayState) -> Child:
    return [
        form.tool("miles", MilesTool).controls("miles"),
        _primary(form, "Play the day", "set-miles"),
    ]


def _time(form: Form, state: PlayState) -> Child:
    return [
        form.tool("time", TimeTool).controls("days"),
        _primary(form, "Lose the time", "lose-time"),
    ]


def _note(form: Form, state: PlayState) -> Child:
    note = state.today.planned.note if state.today else None
    tool = form.tool("note", NoteTool, {"note": note or ""})
    return tool.controls("note", on_input=today_action(form, "write-note"))


def _stay(form: Form, state: PlayState) -> Child:
    return [
        form.tool("stay", StayTool).controls("days", "name"),
        _primary(form, "Put in here", "put-in"),
    ]


def _divert(form: Form, state: PlayState) -> Child:
    tool = form.tool("divert", DivertTool)
    where = [tool.control("distance", clears=f"{tool.path}.to")]
    if place_on_chart(state):
        where.append(tool.control("to", clears=f"{tool.path}.distance"))
    can_rejoin = tool.value("to") and port_ahead(state, form.book)
    if state.progress.leg >= len(form.draft["legs"]) and not can_rejoin:
        return [tool.controls("name", before=where), _primary(form, "Set the course", "divert")]
    go_on = button("Set it, then go on as planned", today_action(form, "divert", then="go-on"))
    return [
        tool.controls("name", before=where),
        _primary(form, "Set the course, and end there", "divert"),
        " ",
        go_on,
    ]


def _vessel(form: Form, state: PlayState) -> Child:
    tool = form.tool("vessel", VesselInputs, vessel_today(form.draft, state.progress.leg))
    tool, action = with_usual_rating(tool, bool(tool.value("ship"))), today_action(form, "refit")
    said = tag("p", "These hold from today on. Days already played stay as they are.")
    legs_left = form.draft["legs"][state.progress.leg - 1 :]
    if not any(kind_of(leg, form.book) in SHIP_KINDS for leg in legs_left):
        others = [name for name in VESSEL if name not in CAPTAIN]
        return [said, tool.controls(*CAPTAIN, on_input=action), tool.hidden(*others)]
    names = ["pool", "bonus", "multiplier", "rating", "ship", "crew", "extra"]
    return [said, tool.controls(*names, before=ship_picker(tool, action), on_input=action)]


def _chase(form: Form, state: PlayState) -> Child:
    wind, entry = state.today and state.today.wind, len(form.draft["played"]) + 1
    return wind and toolbar(
        chase_link(form, state, "We are chased", "quarry", wind, entry),
        chase_link(form, state, "We give chase", "pursuer", wind, entry),
    )


def chase_link(form: Form, state: PlayState, label: str, we: str, wind: Wind, entry: int) -> Html:
    """To a chase with our ship and this wind, which writes its outcome into that entry."""
    played, book = state.playthrough.played, form.book
    number = played[entry - 1].leg if entry <= len(played) else state.progress.leg
    leg, vessel = form.draft["legs"][number - 1], vessel_today(form.draft, number)
    ours = {name: vessel[name] for name in (*VESSEL, "picked") if name in vessel}
    if kind_of(leg, book) == "galley":
        ours["ship"] = ours.get("ship") or USUAL_GALLEY
    else:
        ours |= {"ship": "", "crew": ""}
    call = state.playthrough.voyage.legs[number - 1].way.call(wind, book)
    tacking = {"difficulty": str(call.tacking if call else 0)}
    draft = {
        **{name: leg[name] for name in ("model", "storms") if name in leg},
        "quarry": tacking,
        "pursuer": tacking,
        we: ours | tacking,
        "name": f"the chase of day {fold(played[: entry - 1]).day}",
        "lead": CHASE_LEAD,
        "wind": exact(wind.knots),
        "we": we,
        "of-voyage": form.draft.get("id", ""),
        "of-entry": str(entry),
    }
    chase = calculators.load("chase")
    return link_button(label, f"{form.page.root}{chase.address}?{chase.link(draft, form.book)}")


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
    "divert": Tool("Divert", "distance", _divert, lambda state: True),
    "vessel": Tool("Ship and captain", "", _vessel),
    "chase": Tool("Chase from today", "", _chase, lambda state: state.today and state.today.wind),
}


def tools_html(form: Form, state: PlayState) -> Html:
    fitting = {name: tool for name, tool in TOOLS.items() if tool.fits(state)}
    name = form.editor.get("tool", "")
    if name not in fitting:
        buttons = (button(tool.label, do("open-tool", name=each)) for each, tool in fitting.items())
        body: Child = toolbar(buttons)
    else:
        close = button("Close", do("open-tool"))
        contents = [tag("legend", fitting[name].label), fitting[name].html(form, state), " ", close]
        body = tag("fieldset", contents, form.remember("tool"), class_="tr-group tr-open-tool")
    title = "Change today, or the course" if state.today else "Go on from here"
    return folded(title, body, is_open=name in fitting, ident=f"{form.ident}-tools")


def start_afresh(editing: Editing) -> Edited:
    """The same plan as another voyage, with other dice. The one that was being played is kept."""
    draft = editing.draft
    draft.update(
        id=f"{randrange(16**8):08x}", seed=str(randrange(1_000_000)), played=[], overrides=[]
    )
    close_tools(editing)
    return Edited()


VERBS: dict[str, Verb] = {"open-tool": open_tool, "start-afresh": start_afresh}
