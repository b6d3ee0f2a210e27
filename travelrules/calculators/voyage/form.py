"""The planner's form: the vessel, a list of legs, and the dates and rival around them."""

from collections.abc import Iterator

from travelrules.calculators import vessels
from travelrules.calculators.inputs.voyage import VoyageInputs
from travelrules.calculators.voyage.leg_form import leg_controls, leg_summary
from travelrules.calculators.voyage.picture import port_at, voyage_picture
from travelrules.calculators.voyage.verbs import RouteTool, leg_keys, played_legs
from travelrules.journeys.voyage import MOST_LEGS
from travelrules.playing.progress import position_of
from travelrules.render.actions import Action, do
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import aside, button, file_button, folded, menu, toolbar

ADDERS = {
    "+ Route": do("ask", about="route"),
    "+ Sea": do("add", way="sea"),
    "+ River": do("ask", about="river"),
    "+ Road": do("add", way="road"),
    "+ Stay": do("add", way="stay"),
}
RIVER_WAYS = {"Sail our ship": "river-sail", "Row a boat": "river-row", "Tow her": "river-tow"}


def planner_form(form: Form) -> Html:
    picture = None
    if inputs := form.read:
        playthrough = inputs.playthrough(form.book)
        position = position_of(playthrough) if playthrough.played else None
        picture = voyage_picture(playthrough.voyage, position, inputs.map, form.book)
    return join(
        # The last picture stays while an input is wrong, so that the controls keep still.
        tag("div", picture, data_unchanged=not inputs),
        voyage_controls(form),
        form.carried("map", "id", "seed", "overrides", "played"),
        form.hidden("advice"),
    )


def voyage_controls(form: Form) -> Html:
    vessel = form.group("vessel")
    return join(
        vessel_controls(vessel, on_pick=do("refit")),
        tag("div", _legs(form), class_="tr-legs"),
        form.error("legs"),
        tag("div", [form.error("played"), *_played_errors(form)]),
        form.controls("depart", "deadline"),
        _rival(form),
        _keeping(form),
    )


def _keeping(form: Form) -> Html:
    return folded(
        ["Save or open", aside(form.text("name"))],
        form.controls("name", after=_starters(form)),
        toolbar(
            None if form.is_stored else button("Save in this browser", do("save", kind="voyage")),
            button("Save as a file", do("download", format="yaml")),
            file_button("Open a file", do("open-file")),
        ),
        is_open=form.is_wrong("name"),
        ident=f"{form.ident}-keeping",
    )


def _played_errors(form: Form) -> Iterator[Html]:
    for path, message in form.errors.items():
        if path.startswith("played."):
            yield tag("p", f"Played entry {path.split('.')[1]}: {message}", class_="tr-error")


def vessel_controls(vessel: Form, on_pick: Action | None = None) -> Html:
    vessel = vessels.with_usual_rating(vessel, is_galley=bool(vessel.value("ship")))
    oars = tag("div", vessel.control("ship", on_input=on_pick), class_="tr-fields")
    saver = vessels.ship_saver(vessel)
    return join(
        vessel.controls("pool", before=vessels.ship_picker(vessel, on_pick)),
        vessel.more("pool", "ship", last=[oars, saver], title="Ship and captain"),
    )


def _legs(form: Form) -> Iterator[Html]:
    legs, keys = form.items("legs"), leg_keys(form.draft, form.editor)
    begun, done = played_legs(form.draft), _legs_done(form)
    before = form.editor.get("before")
    for number, (leg, key) in enumerate(zip(legs, keys, strict=True), 1):
        if key == before:
            yield _adder(form, number - 1)
        state = "done" if number <= done else "under way" if number <= begun else ""
        yield folded(
            leg_summary(leg, number, state),
            leg_controls(leg, form.group("vessel")),
            None if number <= begun else _leg_tools(key, number, begun + 1, len(legs)),
            is_open=leg.is_wrong() or (len(legs) == 1 and not begun),
            style="tr-leg tr-done" if state == "done" else "tr-leg",
            ident=f"{form.ident}-leg-{key}",
        )
    if before not in keys:
        yield _adder(form, len(legs))
    yield join(
        form.remember("legs", " ".join(keys)), form.remember("before"), form.remember("adding")
    )


def _legs_done(form: Form) -> int:
    inputs: VoyageInputs | None = form.read
    return position_of(inputs.playthrough(form.book)).leg_index if inputs and inputs.played else 0


def _leg_tools(key: str, number: int, first: int, last: int) -> Html:
    full = last >= MOST_LEGS
    return toolbar(
        button("↑", do("move", leg=key, by=-1), f"Move leg {number} up", disabled=number == first),
        button("↓", do("move", leg=key, by=1), f"Move leg {number} down", disabled=number == last),
        button(
            "Insert", do("insert-before", leg=key), f"Insert before leg {number}", disabled=full
        ),
        button("Duplicate", do("duplicate", leg=key), f"Duplicate leg {number}", disabled=full),
        button("Remove", do("remove", leg=key), f"Remove leg {number}"),
    )


def _adder(form: Form, after: int) -> Html:
    total, adding = len(form.draft["legs"]), form.editor.get("adding")
    cancel = button("Cancel", do("ask", about=""))
    body: Child
    if adding == "river":
        legend = "On the river, do you sail, row or tow?"
        body = toolbar(
            (button(says, do("add", way=way)) for says, way in RIVER_WAYS.items()), cancel
        )
    elif adding == "route":
        legend = "Add a route"
        ports = form.tool("route", RouteTool, {"from": _last_port(form, after)})
        add = button("Add the route", do("add-route"), style="tr-primary")
        body = [ports.controls("from", "to"), toolbar(add, cancel)]
    else:
        legend = "Add a leg" if after == total else f"Insert before leg {after + 1}"
        adders = (
            button(says, action, disabled=total >= MOST_LEGS) for says, action in ADDERS.items()
        )
        body = toolbar(adders, None if after == total else cancel)
    undo = button("Undo", do("step-back" if form.is_stored else "undo"), style="tr-aside")
    parts = [tag("legend", legend), undo, body]
    return tag("fieldset", parts, class_="tr-adder", id=f"{form.ident}-adder")


def _last_port(form: Form, after: int) -> str:
    legs = form.read.voyage(form.book).legs[:after] if form.read else ()
    tracks = [leg.track for leg in legs if leg.moves]
    port = port_at(tracks[-1][-1], form.book) if tracks and tracks[-1] else None
    return port.name if port else ""


def _rival(form: Form) -> Html:
    title, ident = "Do we get there first?", f"{form.ident}-rival"
    if "rival" not in form.draft:
        starts = [
            button("A rival on our route", do("add-rival")),
            button("A rival by road", do("add-rival", by="road")),
        ]
        return folded(title, toolbar(starts), ident=ident)
    rival = form.group("rival")
    vessel, legs = rival.group("vessel"), rival.items("legs")
    sails = any("pool" in leg.inputs.fields for leg in legs) or not legs
    her_legs = (
        folded(
            leg_summary(leg, n, ""),
            leg_controls(leg, vessel),
            is_open=leg.is_wrong() or len(legs) == 1,
        )
        for n, leg in enumerate(legs, 1)
    )
    return folded(
        [title, aside(rival.text("name") or "A rival")],
        rival.controls("name", "head-start"),
        vessel_controls(vessel, do("refit-rival"))
        if sails
        else vessel.hidden(*vessel.inputs.fields),
        her_legs,
        toolbar(button("Remove the rival", do("remove-rival"))),
        is_open=rival.is_wrong(),
        ident=ident,
    )


def _starters(form: Form) -> Html:
    saved = form.saved.get("voyage", {})
    examples = form.book.data["examples"].items()
    choices: list[tuple[str, Action | None]] = [
        ("Choose…", None),
        ("A blank voyage", do("open-example", name="")),
        *((f"{name} (saved)", do("open-saved", name=name)) for name in saved),
        *(
            (each["title"], do("open-example", name=key))
            for key, each in examples
            if each["calculator"] == "voyage"
        ),
    ]
    return menu("Load a voyage", f"{form.ident}-start", choices)
