"""The voyage planner's form: a list of legs, and the dates around them."""

from travelrules.calculators import vessels
from travelrules.journeys.legs import KINDS, MOST_LEGS
from travelrules.render.form import Form, select_options
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import button, file_button, toolbar

MAIN_INPUTS = {
    "sail": ["distance", "climate", "wind", "pool", "rating"],
    "galley": ["distance", "climate", "wind", "pool", "ship", "crew"],
    "river": ["distance", "direction", "current", "strength", "propulsion", "crews"],
    "pace": ["distance", "miles-per-day"],
    "stay": ["days"],
}


def planner_form(form: Form) -> Html:
    return join(voyage_controls(form), form.hidden("seed", "overrides"))


def voyage_controls(form: Form) -> Html:
    legs = form.items("legs")
    adders = (
        button(
            f"+ {label}", f"add {kind}", f"Add a leg: + {label}", disabled=len(legs) >= MOST_LEGS
        )
        for kind, label in KINDS.items()
    )
    return join(
        form.controls("name", "depart", "deadline", before=_starters(form)),
        (_leg(leg, number, len(legs)) for number, leg in enumerate(legs, 1)),
        form.error("legs"),
        tag("fieldset", tag("legend", "Add a leg"), toolbar(adders), class_="tr-plain"),
        toolbar(
            button("Undo", "undo"),
            button("Save in this browser", "save voyage"),
            button("Save as a file", "download yaml"),
            file_button("Open a file", "open-file"),
        ),
    )


def _starters(form: Form) -> Html:
    examples = form.page.book.data["examples"].items()
    options = [
        ("", "Choose…"),
        ("sample", "A blank voyage"),
        *((f"open-saved {name}", f"{name} (saved)") for name in form.saved.get("voyage", {})),
        *(
            (f"sample {key}", each["title"])
            for key, each in examples
            if each["calculator"] == "voyage"
        ),
    ]
    ident = f"{form.ident}-start"
    select = tag("select", select_options(options, ""), id=ident, data_menu=True)
    return tag("div", tag("label", "Load a voyage", for_=ident), select, class_="tr-field")


def _leg(leg: Form, number: int, legs: int) -> Html:
    kind = leg.value("kind")
    main = ["name", "kind", *MAIN_INPUTS[kind]]
    unused = []
    picker: Child = None
    saver: Child = None
    if kind == "river":
        picker, saver = vessels.boat_picker(leg), vessels.boat_saver(leg)
    elif "wind" in main:
        picker, saver = vessels.ship_picker(leg), vessels.ship_saver(leg)
        if leg.value("climate") != "steady" and f"{leg.path}.wind" not in leg.errors:
            main.remove("wind")
            unused.append("wind")
    tools = toolbar(
        button("↑", f"up {number}", f"Move leg {number} up", disabled=number == 1),
        button("↓", f"down {number}", f"Move leg {number} down", disabled=number == legs),
        button(
            "Duplicate",
            f"duplicate {number}",
            f"Duplicate leg {number}",
            disabled=legs >= MOST_LEGS,
        ),
        button("Remove", f"remove {number}", f"Remove leg {number}"),
    )
    return tag(
        "fieldset",
        tag("legend", f"Leg {number}: {leg.value('name') or KINDS[kind]}"),
        leg.controls(*main, after=picker),
        leg.more(*main, *unused, extra=saver),
        leg.hidden(*unused),
        tools,
        class_="tr-group",
    )
