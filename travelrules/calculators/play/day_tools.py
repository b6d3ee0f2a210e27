"""The controls of the smaller tools, which act from today, and the buttons that they share."""

from travelrules.calculators.play.tool_inputs import (
    MilesTool,
    StayTool,
    TimeTool,
    TodayTool,
)
from travelrules.calculators.play.verbs import todays_vessel
from travelrules.calculators.vessels import SHIPS, picker_for, with_its_hull
from travelrules.inputs.ships import NamedVessel
from travelrules.playing.events import open_threads
from travelrules.playing.prompts import prompt_of
from travelrules.playing.state import PlayState
from travelrules.render.actions import Action, do
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, tag
from travelrules.render.page import button
from travelrules.rules.vessel import CAPTAIN


def _today(name: str, form: Form, state: PlayState) -> Form:
    planned = TodayTool.showing(state.under_way().planned, form.book)
    return form.tool(name, TodayTool, planned.spelled()).aimed(state.dawn)


def wind_controls(form: Form, state: PlayState) -> Child:
    return _today("wind", form, state).controls("wind", "foul")


def note_controls(form: Form, state: PlayState) -> Child:
    return _today("note", form, state).controls("note")


def miles_controls(form: Form, state: PlayState) -> Child:
    run = form.tool("miles", MilesTool).controls("miles")
    return [run, primary_button(form, "Play the day", "set-miles")]


def time_controls(form: Form, state: PlayState) -> Child:
    days = form.tool("time", TimeTool).controls("days")
    return [days, primary_button(form, "Lose the time", "lose-time")]


def stay_controls(form: Form, state: PlayState) -> Child:
    stay = form.tool("stay", StayTool).controls("days", "name")
    return [stay, primary_button(form, f"{stop_verb(state)} here", "put-in")]


def stop_verb(state: PlayState) -> str:
    return "Put in" if state.voyage.is_afloat(state.progress.leg - 1) else "Stop"


def vessel_controls(form: Form, state: PlayState) -> Child:
    tool = form.tool("vessel", NamedVessel, todays_vessel(form.read).spelled())
    tool = with_its_hull(tool, bool(tool.value("ship"))).aimed(state.dawn)
    said = tag("p", "These hold from today on. Days already played stay as they are.")
    legs_left = state.record.plan.legs[state.progress.leg - 1 :]
    if not any(leg.is_by_ship for leg in legs_left):
        return [said, tool.controls(*CAPTAIN)]
    names = ["pool", "bonus", "doubles", "multiplier", "rating", "ship", "crew", "extra"]
    return [said, tool.controls(*names, before=picker_for(tool, "Ship", *SHIPS))]


def thread_list(form: Form, state: PlayState) -> Child:
    rows = (
        tag(
            "li",
            tag(
                "span",
                tag("b", title := prompt_of(cause.event, form.book).title),
                f", day {cause.day}"
                if cause not in state.record.earlier
                else ", an earlier journey",
            ),
            button("Drop", do("drop-thread", sequel=sequel), f"Drop {title}", style="tr-small"),
        )
        for sequel, cause in open_threads(state.progress.events).items()
    )
    return [tag("p", "Something will come of these."), tag("ul", rows, class_="tr-things")]


def today_action(form: Form, verb: str, **arguments: str | int) -> Action:
    """Returns a button's action, with today's `dawn` token so that a stale tap is refused."""
    return do(verb, dawn=form.read.state.dawn, **arguments)


def primary_button(form: Form, label: str, verb: str) -> Html:
    return button(label, today_action(form, verb), style="tr-primary")
