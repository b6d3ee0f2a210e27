"""The controls that add a hunter or move her, which the planner and play share."""

from travelrules.calculators.games import Edited, Editing
from travelrules.formats.voyages import VoyageFile
from travelrules.forms.fields import Choice, Text
from travelrules.forms.inputs import Inputs
from travelrules.inputs.distances import TypedMiles
from travelrules.inputs.hulls import galley_names, pace_names, ship_names
from travelrules.inputs.times import Days
from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.leg_plan import LegPlan
from travelrules.journeys.lengths import LONGEST_LEG_MILES
from travelrules.journeys.rival_plan import RivalPlan
from travelrules.playing import rivals
from travelrules.playing.record import Record
from travelrules.problems import InputError, Problem
from travelrules.render.actions import do
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import Child, tag
from travelrules.render.page import button, toolbar
from travelrules.rulebook.book import Rulebook
from travelrules.rules.vessel import USUAL_GALLEY, Vessel


def _vessels(book: Rulebook) -> dict[str, str]:
    # The usual galley is the blank choice, so that an untouched form has nothing to keep.
    names = galley_names(book) | ship_names(book) | pace_names(book)
    return {"": names.pop(USUAL_GALLEY)} | names


class HunterTool(Inputs):
    name = Text("Hunter's name").optional()
    by = Choice("She travels by", _vessels).optional()
    days = Days("Days behind", 0, LAST_DAY).optional()
    miles = TypedMiles("Or miles behind", 0, LONGEST_LEG_MILES, units=("miles",)).optional()

    @property
    def hunter(self) -> RivalPlan:
        hunter, by = RivalPlan(self.name, hunts=True), self.by or USUAL_GALLEY
        if by in pace_names(self.book):
            return hunter._replace(pace=LegPlan("pace", hull=by))
        is_a_galley = by in galley_names(self.book)
        return hunter._replace(vessel=Vessel(ship=by) if is_a_galley else Vessel(hull=by))


def hunter_controls(form: Form, is_new: bool) -> Child:
    """Draws the form for a new hunter, or just the boxes that move the one that there is."""
    tool = form.tool("hunter", HunterTool).with_blanks(name="The hunter")
    days = tool.control("days", clears=f"{tool.path}.miles")
    behind = tool.controls(after=[days, tool.control("miles", clears=f"{tool.path}.days")])
    if not is_new:
        return [behind, toolbar(button("Move her that far behind", do("place-hunter")))]
    add = button("Set her on your trail", do("place-hunter", new="yes"), style="tr-primary")
    boxes = [tool.controls("name", "by"), behind, form.remember("tool")]
    return [tag("div", boxes, data_unfinished=True), toolbar(add)]


def place_hunter(editing: Editing[VoyageFile], new: str = "") -> Edited[Record]:
    tool = editing.take("hunter", HunterTool)
    if (tool.days is None) == (tool.miles is None):
        message = "Enter the days or the miles that she is behind you."
        raise InputError(Problem(message, f"{EDITOR}hunter.days"))
    for name in ("hunter", "tool"):
        editing.editor.pop(name, None)
    return Edited(rivals.place_hunter(tool.days, tool.miles, tool.hunter if new else None), "undo")


HUNTER_VERBS = {"place-hunter": place_hunter}
