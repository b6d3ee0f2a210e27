"""The log's form: the days that the Storyteller has set, and the voyage folded away."""

from random import randrange

from travelrules.calculators.editing import Edited, Editing, Verb
from travelrules.calculators.inputs.played import PLACE, sets_anything
from travelrules.calculators.voyage import verbs as planner
from travelrules.calculators.voyage.form import voyage_controls
from travelrules.forms.drafts import Draft
from travelrules.journeys.calendar import LAST_DAY
from travelrules.render.actions import Action, do
from travelrules.render.form import Form
from travelrules.render.markup import Html, join, tag
from travelrules.render.page import aside, button, folded, toolbar

DAYS_ON_A_PAGE = 100


def _place(override: Draft) -> str:
    """A day is set once for each leg, so this tells one override from another."""
    return " ".join(override.get(name, "").strip() for name in PLACE)


def open_day(day: int | str, leg: int | str, first: str) -> Action:
    return do("set-day", day=day, leg=leg, first=first)


def set_day(editing: Editing, day: str, leg: str, first: str) -> Edited:
    close_day(editing)
    overrides = editing.draft["overrides"]
    places = list(map(_place, overrides))
    # One that names no leg already covers this row.
    place = next((each for each in (f"{day} {leg}", f"{day} ") if each in places), f"{day} {leg}")
    if place not in places:
        if len(overrides) == LAST_DAY:
            return Edited()
        overrides.append({"day": day, "leg": leg})
        places.append(place)
    editing.editor.update(setting=place, opener=str(open_day(day, leg, first)))
    return Edited(focus=f"overrides.{places.index(place) + 1}.{first}", merges=True)


def close_day(editing: Editing) -> Edited:
    """Days with nothing set are forgotten."""
    editing.editor.pop("setting", None)
    editing.draft["overrides"] = list(filter(sets_anything, editing.draft["overrides"]))
    return Edited(focus=editing.editor.pop("opener", ""), merges=True)


def unset_day(editing: Editing, place: str) -> Edited:
    draft = editing.draft
    draft["overrides"] = [each for each in draft["overrides"] if _place(each) != place]
    close_day(editing)
    return Edited("That day is back to the dice.", focus="undo")


def new_seed(editing: Editing) -> Edited:
    editing.draft["seed"] = str(randrange(1_000_000))
    return Edited(
        "New dice for the days to come." if editing.draft["played"] else "New dice rolled."
    )


def turn_page(editing: Editing, first_day: str) -> Edited:
    editing.draft["first-day"] = first_day
    return Edited()


def one_page(draft: Draft) -> None:
    """Thousands of rows would stall a phone at every key."""
    first = draft.get("first-day", "")
    last = (int(first) if first.isdecimal() and len(first) < 5 else 1) + DAYS_ON_A_PAGE - 1
    draft["last-day"] = str(min(LAST_DAY, last))


VERBS: dict[str, Verb] = {
    **planner.VERBS,
    "set-day": set_day,
    "close-day": close_day,
    "unset-day": unset_day,
    "new-seed": new_seed,
    "turn-page": turn_page,
}


def log_form(form: Form) -> Html:
    chips, editors = [], []
    for day in form.items("overrides"):
        is_open = _place(day.draft) == form.editor.get("setting")
        if is_open or day.is_wrong():
            editors.append(_editor(day, is_open))
        else:
            editors.append(day.hidden(*day.inputs.fields))
        if day.value("day") and day.changes("wind", "foul", "successes", "botch"):
            action = open_day(day.text("day"), day.text("leg"), "successes")
            chips.append(button(f"Day {day.text('day')}", action, style="tr-small"))
    wrong = any(not path.startswith("overrides") for path in form.errors)
    return join(
        toolbar(button("New dice", do("new-seed"))),
        toolbar(tag("span", "You have set:") if chips else None, chips),
        tag("div", editors, form.remember("setting"), form.remember("opener")),
        folded(
            ["The voyage", aside(form.text("name"))],
            form.controls("seed"),
            voyage_controls(form),
            is_open=wrong,
        ),
        form.carried("map", "id", "played"),
        form.hidden("first-day"),
    )


def _editor(day: Form, is_floating: bool) -> Html:
    """It floats, so that the day's row stays in view while it changes. Its day is not editable."""
    fixed = [name for name in PLACE if not day.is_wrong(name)]
    names = [
        name for name in ("day", "leg", "wind", "successes", "foul", "botch") if name not in fixed
    ]
    return tag(
        "fieldset",
        tag("legend", f"Day {day.text('day')}"),
        day.controls(*names, *(["note"] if day.is_wrong("note") else [])),
        day.hidden(*fixed, "chase", *([] if day.is_wrong("note") else ["note"])),
        toolbar(
            button("Done", do("close-day"), style="tr-primary") if is_floating else None,
            button("Back to the dice", do("unset-day", place=_place(day.draft))),
        ),
        class_="tr-group tr-sheet" if is_floating else "tr-group",
        id=f"{day.ident}-day-{_place(day.draft).replace(' ', '-')}",
    )
