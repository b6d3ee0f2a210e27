"""The log's form: the days that the Storyteller has set, and the voyage folded away."""

from random import randrange

from travelrules.calculators.games import Edited, Editing, Typing, TypingVerb, Verb
from travelrules.calculators.voyage import verbs as planner
from travelrules.calculators.voyage.form import play_button, voyage_controls
from travelrules.formats.documents import SEEDS
from travelrules.formats.played import PlannedDayInputs
from travelrules.formats.voyages import VoyageFile
from travelrules.playing.days import leave_to_the_dice, plan_day
from travelrules.playing.entries import plan_for
from travelrules.playing.planning import new_dice
from travelrules.playing.record import Record
from travelrules.render.actions import Action, do
from travelrules.render.form import EDITOR, Form
from travelrules.render.markup import Child, join, tag
from travelrules.render.page import Layout, aside, button, folded, link_button, toolbar


def open_day(day: int, leg: str | None, first: str) -> Action:
    return do("set-day", which=f"{day} {leg or ''}", first=first)


def _day_and_leg(which: str) -> tuple[int, str | None]:
    day, _, leg = which.partition(" ")
    return int(day), leg or None


def set_day(editing: Editing[VoyageFile], which: str, first: str) -> Edited[Record]:
    editing.editor.update(setting=which, opener=str(do("set-day", which=which, first=first)))
    return Edited(focus=f"{EDITOR}day.{first}")


def close_day(editing: Editing[VoyageFile]) -> Edited[Record]:
    editing.editor.pop("setting", None)
    return Edited(focus=editing.editor.pop("opener", ""))


def unset_day(editing: Editing[VoyageFile], which: str) -> Edited[Record]:
    close_day(editing)
    return Edited(leave_to_the_dice(*_day_and_leg(which)), "undo")


def turn_page(editing: Editing[VoyageFile], first_day: str) -> Edited[Record]:
    editing.editor["first-day"] = first_day
    return Edited()


def _as_set(file: VoyageFile, which: str) -> PlannedDayInputs:
    return PlannedDayInputs.showing(plan_for(file.record.planned, *_day_and_leg(which)), file.book)


def edit_day(editing: Editing[VoyageFile], typing: Typing) -> Edited[Record]:
    typed = _as_set(editing.read, typing.aim).changed(typing.changes)
    return Edited(plan_day(*_day_and_leg(typing.aim), typed.plain))


def new_seed(editing: Editing[VoyageFile]) -> Edited[Record]:
    return Edited(new_dice(randrange(SEEDS)))


VERBS: dict[str, Verb[VoyageFile, Record]] = {
    **planner.VERBS,
    "set-day": set_day,
    "close-day": close_day,
    "unset-day": unset_day,
    "new-seed": new_seed,
    "turn-page": turn_page,
}
EDITS: dict[str, TypingVerb[VoyageFile, Record]] = {**planner.EDITS, f"{EDITOR}day": edit_day}


def log_form(form: Form) -> Layout:
    chips = [
        button(f"Day {each.day}", open_day(each.day, each.leg, "successes"), style="tr-link")
        for each in form.read.record.planned
        if (each.sets_wind or each.roll) and each.day >= form.read.state.progress.day
    ]
    hint = "You have set:" if chips else "Tap a day to set its wind or its roll."
    body = join(
        toolbar(play_button(form), button("Roll it all again", do("new-seed"))),
        toolbar(tag("span", hint, class_="tr-hint"), chips),
        folded(
            ["The plan", aside(form.read.state.name)],
            voyage_controls(form),
            form.controls("seed"),
            is_open=any(not path.startswith(EDITOR) for path in form.errors),
        ),
        tag("div", _editor(form), map(form.remember, ("setting", "opener", "first-day"))),
    )
    return Layout(body=body, menu=link_button("Open the planner", form.link_to("voyage")))


def _editor(form: Form) -> Child:
    """Draws the open day's controls. They float, so that its row stays in view as it changes."""
    if not (which := form.editor.get("setting")):
        return None
    day, _ = _day_and_leg(which)
    tool = form.tool("day", PlannedDayInputs, _as_set(form.read, which).spelled()).aimed(which)
    return tag(
        "fieldset",
        tag("legend", f"Day {day}"),
        tool.controls("wind", "successes", "foul", "botch"),
        toolbar(
            button("Done", do("close-day"), style="tr-primary"),
            button("Leave it to the dice", do("unset-day", which=which)),
        ),
        class_="tr-group tr-sheet",
        id=f"{form.ident}-day-{which.replace(' ', '-')}",
    )
