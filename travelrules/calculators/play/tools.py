"""What else the Storyteller can do today. One tool is open at a time."""

from collections.abc import Callable
from typing import NamedTuple

from travelrules.calculators.charms import charm_list
from travelrules.calculators.play.day_tools import (
    miles_controls,
    note_controls,
    stay_controls,
    stop_verb,
    thread_list,
    time_controls,
    vessel_controls,
    wind_controls,
)
from travelrules.calculators.play.divert_tool import divert_controls
from travelrules.calculators.play.event_card import can_set_the_event, event_controls
from travelrules.calculators.play.rival_tools import chase_controls, rival_controls
from travelrules.calculators.voyage.hunter_tool import hunter_controls
from travelrules.playing.events import open_threads
from travelrules.playing.state import PlayState
from travelrules.render.actions import do
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import button, folded, toolbar


def _has_wind(state: PlayState) -> object:
    return state.today and state.today.wind


def _moves(state: PlayState) -> object:
    return state.today and state.today.leg.moves


def _has_a_captain(state: PlayState) -> object:
    ahead = state.record.plan.legs[state.progress.leg - 1 :]
    return any(leg.moves and leg.kind != "pace" for leg in ahead)


class Tool(NamedTuple):
    """One of the play page's tools: its label, its controls, and when it is offered."""

    label: str
    first: str
    """The control that gets the focus when the tool opens."""
    html: Callable[[Form, PlayState], Child]
    fits: Callable[[PlayState], object] = lambda state: state.today


TOOLS = {
    "wind": Tool("Set the wind", "wind", wind_controls, _has_wind),
    "miles": Tool("Set the miles", "miles", miles_controls, _moves),
    "time": Tool("Lose time", "days", time_controls),
    "note": Tool("Write a note", "note", note_controls),
    "event": Tool("Choose or write an event", "", event_controls, can_set_the_event),
    "stay": Tool("Put in", "days", stay_controls),
    "divert": Tool("Divert", "distance", divert_controls),
    "vessel": Tool("Ship and captain", "", vessel_controls, _has_a_captain),
    "charms": Tool("Charms", "", lambda form, state: charm_list(form)),
    "rival": Tool(
        "The rival", "", rival_controls, lambda state: state.race and not state.is_hunted
    ),
    "hunt": Tool("The hunter", "", rival_controls, lambda state: state.is_hunted),
    "hunter": Tool(
        "Add a hunter",
        "name",
        lambda form, state: hunter_controls(form, is_new=True),
        lambda state: not state.race,
    ),
    "threads": Tool("Threads", "", thread_list, lambda state: open_threads(state.progress.events)),
    "chase": Tool("Chase from today", "", chase_controls, _has_wind),
}


def tools_html(form: Form, state: PlayState) -> Html:
    fitting = {name: tool for name, tool in TOOLS.items() if tool.fits(state)}
    fitting["stay"] = TOOLS["stay"]._replace(label=stop_verb(state))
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
    return folded(
        "Change today, or the course", body, is_open=name in fitting, ident=f"{form.ident}-tools"
    )
