"""The log's form: the days that the Storyteller has set, and the voyage folded away."""

from random import randrange

from travelrules.calculators.editing import Edited, Editing, Verb
from travelrules.calculators.voyage import verbs as planner
from travelrules.calculators.voyage.form import voyage_controls
from travelrules.formats.snapshots import SEEDS
from travelrules.forms.inputs import Changes
from travelrules.inputs.decided import DayPlan
from travelrules.playing.planned_days import LeaveToTheDice, PlanDay, plan_for
from travelrules.playing.planning import NewDice
from travelrules.render.actions import Action, do
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import aside, button, folded, toolbar


def open_day(day: int, leg: str | None, first: str) -> Action:
    return do("set-day", which=f"{day} {leg or ''}", first=first)


def _day_and_leg(which: str) -> tuple[int, str | None]:
    day, _, leg = which.partition(" ")
    return int(day), leg or None


def set_day(editing: Editing, which: str, first: str) -> Edited:
    editing.editor.update(setting=which, opener=str(do("set-day", which=which, first=first)))
    return Edited(focus=f"{EDITOR}day.{first}")


def close_day(editing: Editing) -> Edited:
    editing.editor.pop("setting", None)
    return Edited(focus=editing.editor.pop("opener", ""))


def unset_day(editing: Editing, which: str) -> Edited:
    close_day(editing)
    return Edited(LeaveToTheDice(*_day_and_leg(which)), "undo")


def turn_page(editing: Editing, first_day: str) -> Edited:
    editing.editor["first-day"] = first_day
    return Edited()


def edit_day(editing: Editing, which: str, changes: Changes) -> Edited:
    return Edited(PlanDay(*_day_and_leg(which), changes), under=f"{EDITOR}day")


VERBS: dict[str, Verb] = {
    **planner.VERBS,
    "set-day": set_day,
    "close-day": close_day,
    "unset-day": unset_day,
    "new-seed": lambda _: Edited(NewDice(randrange(SEEDS))),
    "turn-page": turn_page,
}
EDITS: dict[str, Verb] = {**planner.EDITS, f"{EDITOR}day": edit_day}


def log_form(form: Form) -> Html:
    chips = [
        button(f"Day {day}", open_day(day, leg, "successes"), style="tr-small")
        for day, leg, plan in form.read.record.planned
        if plan.spelled().keys() - {"note", "chase"} and day >= form.read.state.progress.day
    ]
    return join(
        toolbar(button("New dice", do("new-seed"))),
        form.history,
        toolbar(tag("span", "You have set:") if chips else None, chips),
        tag("div", _editor(form), map(form.remember, ("setting", "opener", "first-day"))),
        folded(
            ["The voyage", aside(form.text("name"))],
            form.controls("seed"),
            voyage_controls(form),
            is_open=any(not path.startswith(EDITOR) for path in form.errors),
        ),
    )


def _editor(form: Form) -> Child:
    """It floats, so that the day's row stays in view while it changes."""
    if not (which := form.editor.get("setting")):
        return None
    day, leg = _day_and_leg(which)
    tool = form.tool("day", DayPlan, plan_for(form.read.record, day, leg).spelled()).aimed(which)
    return tag(
        "fieldset",
        tag("legend", f"Day {day}"),
        tool.controls("wind", "successes", "foul", "botch"),
        toolbar(
            button("Done", do("close-day"), style="tr-primary"),
            button("Back to the dice", do("unset-day", which=which)),
        ),
        class_="tr-group tr-sheet",
        id=f"{form.ident}-day-{which.replace(' ', '-')}",
    )
