"""The smaller tools, each a few controls that act from today."""

from travelrules.calculators.play.buttons import primary_button, today_action
from travelrules.calculators.play.verbs import MilesTool, StayTool, TimeTool
from travelrules.calculators.vessels import ship_picker, with_usual_rating
from travelrules.forms.fields import Flag, Paragraph
from travelrules.forms.inputs import Inputs
from travelrules.inputs.legs import SailLeg
from travelrules.inputs.ships import VesselInputs
from travelrules.inputs.ways import CAPTAIN
from travelrules.inputs.wind import WindField
from travelrules.playing.events import open_threads
from travelrules.playing.planned_days import plan_for
from travelrules.playing.prompts import prompt_of
from travelrules.playing.state import PlayState
from travelrules.playing.turns import vessel_on
from travelrules.render.actions import do
from travelrules.render.form import Form
from travelrules.render.markup import Child, tag
from travelrules.render.page import button, toolbar


class TodayTool(Inputs):
    wind = WindField(label="Today's wind", hint="Blank: as the dice have it").optional()
    foul = Flag("The wind is foul")
    note = Paragraph("Today's note", hint="It goes in the players' recap").optional()


def _today(name: str, form: Form, state: PlayState) -> Form:
    planned = plan_for(state.record, state.day, state.leg.id)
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
    return [stay, primary_button(form, "Put in here", "put-in")]


def vessel_controls(form: Form, state: PlayState) -> Child:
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


def chase_controls(form: Form, state: PlayState) -> Child:
    return toolbar(
        button("We are chased", today_action(form, "start-chase", we="quarry")),
        button("We give chase", today_action(form, "start-chase", we="pursuer")),
    )


def thread_list(form: Form, state: PlayState) -> Child:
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
