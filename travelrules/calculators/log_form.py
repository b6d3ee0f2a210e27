"""The log's form: the days that the Storyteller has set, and the voyage folded away."""

from random import randrange

from travelrules.calculators import voyage_edits
from travelrules.calculators.calculator import Edit, Edited
from travelrules.calculators.voyage_form import voyage_controls
from travelrules.forms.drafts import Draft
from travelrules.journeys.legs import MOST_OVERRIDES, Override
from travelrules.render.form import Form
from travelrules.render.markup import Html, join, tag
from travelrules.render.page import button, folded, toolbar
from travelrules.rulebook.book import Rulebook


def set_day(draft: Draft, argument: str, book: Rulebook) -> Edited:
    """Open a day for editing. The argument is its number, then the input to start with."""
    day, _, first = argument.partition(" ")
    close_day(draft, "", book)
    overrides = draft["overrides"]
    days = [each.get("day", "").strip() for each in overrides]
    if day not in days:
        if len(overrides) == MOST_OVERRIDES:
            return Edited()
        overrides.append({"day": day})
        days.append(day)
    draft["editing"] = f"{days.index(day) + 1} {first}"
    return Edited(focus=f"overrides.{days.index(day) + 1}.{first or 'day'}")


def close_day(draft: Draft, _: str, book: Rulebook) -> Edited:
    """Days with nothing set are forgotten."""
    number, _, first = draft.pop("editing", "").partition(" ")
    edited = [each for n, each in enumerate(draft["overrides"], 1) if str(n) == number]
    draft["overrides"] = [
        each
        for each in draft["overrides"]
        if any(text for name, text in each.items() if name != "day")
    ]
    return Edited(
        focus=f"set-day {edited[0].get('day')} {first}" if edited and first else "set-day"
    )


def unset_day(draft: Draft, number: str, book: Rulebook) -> Edited:
    del draft["overrides"][int(number) - 1 : int(number)]
    draft.pop("editing", None)
    return Edited("That day is back to the dice.", focus="undo")


def new_seed(draft: Draft, _: str, book: Rulebook) -> Edited:
    draft["seed"] = str(randrange(1_000_000))
    return Edited("New dice rolled.")


EDITS: dict[str, Edit] = {
    **voyage_edits.EDITS,
    "set-day": set_day,
    "close-day": close_day,
    "unset-day": unset_day,
    "new-seed": new_seed,
}


def log_form(form: Form) -> Html:
    editing, _, first = form.draft.get("editing", "").partition(" ")
    chips, editors = [], []
    for number, day in enumerate(form.items("overrides"), 1):
        is_open = str(number) == editing
        if is_open or any(path.startswith(f"{day.path}.") for path in form.errors):
            editors.append(_editor(day, number, is_open, windless=is_open and first == "successes"))
        else:
            editors.append(day.hidden(*Override.fields))
        if day.value("day"):
            chips.append(
                button(f"Day {day.text('day')}", f"set-day {day.text('day')}", style="tr-small")
            )
    wrong = any(not path.startswith("overrides") for path in form.errors)
    summary = ["The voyage", tag("span", form.text("name"), class_="tr-changed")]
    return join(
        toolbar(button("Set a day's wind or roll", "set-day"), button("New dice", "new-seed")),
        toolbar(tag("span", "You have set:") if chips else None, chips),
        tag("div", editors, form.hidden("editing")),
        folded(summary, form.controls("seed"), voyage_controls(form), is_open=wrong),
    )


def _editor(day: Form, number: int, floating: bool, windless: bool) -> Html:
    """It floats, so that the day's row stays in view while it changes."""
    names = [name for name in Override.fields if name != "wind" or not windless or day.text(name)]
    return tag(
        "fieldset",
        tag("legend", "Set a day"),
        day.controls(*names),
        toolbar(
            button("Done", "close-day", style="tr-primary") if floating else None,
            button("Back to the dice", f"unset-day {number}"),
        ),
        class_="tr-group" + " tr-sheet" * floating,
    )
