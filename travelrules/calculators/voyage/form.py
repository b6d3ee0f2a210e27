"""The planner's form: the vessel, a list of legs, and the dates and rival around them."""

from collections.abc import Iterator

from travelrules.calculators import vessels
from travelrules.calculators.charms import charm_list
from travelrules.calculators.place_controls import (
    by_name_alone,
    for_an_unknown_place,
    what_is_known,
)
from travelrules.calculators.voyage.gap_notes import gap_words
from travelrules.calculators.voyage.hunter_tool import hunter_controls
from travelrules.calculators.voyage.leg_form import leg_controls, leg_summary, pace_controls
from travelrules.calculators.voyage.picture import route_picture
from travelrules.calculators.voyage.ships_picture import voyage_picture
from travelrules.calculators.voyage.verbs import RouteTool
from travelrules.formats.voyages import VoyageFile
from travelrules.inputs.places import write_place
from travelrules.journeys.calendar import Date, show_date, with_usual_names
from travelrules.journeys.voyage import MOST_LEGS
from travelrules.playing.gaps import gaps_ahead
from travelrules.playing.state import PlayState
from travelrules.render.actions import Action, do
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import (
    Layout,
    aside,
    button,
    file_button,
    folded,
    link_button,
    menu,
    remove_button,
    toolbar,
)
from travelrules.story.rival_words import rival_sentence
from travelrules.world.gazetteer import find_map, place_on

OTHER_WAYS = {"sea": "By sea", "road": "By road", "stay": "A stay"}
RIVER_WAYS = {
    "river-sail": "Sail our ship",
    "river-barge": "Take a barge",
    "river-row": "Row a boat",
    "river-tow": "Take the towpath",
}
BY_ROAD = "She takes her own quickest way from your start to your goal."


def planner_form(form: Form) -> Layout:
    inputs: VoyageFile = form.read
    state, book = inputs.state, form.book
    is_begun = inputs.played or inputs.turns
    ask = button("What would get us there sooner?", do("ask-advice"), style="tr-link")
    return Layout(
        picture=voyage_picture(state, book) if is_begun else route_picture(state.record.plan, book),
        body=[
            toolbar(None if form.featured else play_button(form)),
            voyage_controls(form),
            toolbar(None if form.editor.get("advice") else ask),
            form.remember("advice"),
        ],
        menu=[
            link_button("Preview the log", form.link_to("log")),
            tag("a", "The map", href=f"{form.page.root}calculators/map/", class_="tr-button"),
            _starters(form),
            file_button("Open a file", do("open-file")),
        ],
    )


def play_button(form: Form) -> Html:
    label = "Go on playing" if form.read.played else "Play it"
    return link_button(label, form.link_to("play"), "tr-primary")


def voyage_controls(form: Form) -> Html:
    vessel, kinds = form.group("vessel"), {leg.kind for leg in form.read.plain.legs if leg.moves}
    has_a_ship = kinds != {"pace"} or vessel.is_wrong()
    dated = _with_the_tables_months(form)
    return join(
        tag("div", _legs(form, form.read.state), form.error("legs")),
        tag("div", _vessel_controls(vessel, _charms(form)) if has_a_ship else None),
        _row("Departure", dated, "depart", "No date"),
        _row("Deadline", dated, "deadline", "None"),
        _rival(form),
        _row("Name", form.with_blanks(name=form.read.state.name), "name", form.read.state.name),
    )


def _row(title: str, form: Form, name: str, if_blank: str) -> Html:
    """Draws a row that shows an input's value, and opens on its control."""
    summary = [title, aside(form.text(name) or if_blank)]
    return folded(summary, form.controls(name), is_open=form.is_wrong(name) or name in form.remarks)


def _with_the_tables_months(form: Form) -> Form:
    """Shows dates with the table's own month names. They are stored with the usual ones."""
    draft = dict(form.draft)
    for name in ("depart", "deadline"):
        if isinstance(date := form.value(name), Date):
            own = show_date(date, form.book)
            if draft[name] == with_usual_names(own, form.book):
                draft[name] = own
    return form._replace(draft=draft)


def _charms(form: Form) -> Html:
    legend = tag("legend", "Charms")
    return tag("fieldset", legend, charm_list(form), form.error("vessel.charms"), class_="tr-group")


def _vessel_controls(vessel: Form, charms: Child = None) -> Html:
    vessel = vessels.with_its_hull(vessel, is_galley=bool(vessel.value("ship")))
    last = [charms, vessels.saver(vessel, "ship")]
    return join(
        vessel.controls("pool", before=vessels.picker_for(vessel, "Ship", *vessels.SHIPS)),
        vessel.more("pool", *vessels.without_rowers(vessel), last=last, title="Ship and captain"),
    )


def _legs(form: Form, state: PlayState) -> Iterator[Html]:
    legs, begun = state.record.plan.legs, state.record.legs_begun
    done, before = state.position.leg_index if begun else 0, form.editor.get("before")
    gaps = {gap.before: gap for gap in gaps_ahead(state)}
    for number, (leg, inputs) in enumerate(zip(form.items("legs"), legs, strict=True), 1):
        if inputs.id == before:
            yield _adder(form, number - 1, str(before))
        travelled, key = state.voyage.legs[number - 1], str(inputs.id)
        if gap := gaps.get(number):
            joiner = toolbar(button("Join them", do("join", leg=key)))
            yield tag("div", gap_words(gap, state.voyage), joiner, class_="tr-note")
        stands = "" if number > begun else "done" if number <= done else "under way"
        yield folded(
            leg_summary(leg, number, travelled, stands),
            leg_controls(_if_overrun(leg, number, state), inputs, form.group("vessel")),
            None if number <= begun else _leg_tools(key, number, begun + 1, len(legs)),
            is_open=leg.is_wrong() or (len(legs) == 1 and not begun),
            style="tr-leg tr-done" if stands == "done" else "tr-leg",
            ident=f"{form.ident}-leg-{key}",
        )
    if all(leg.id != before for leg in legs):
        yield _adder(form, len(legs))
    yield form.remember("before")


def _if_overrun(leg: Form, number: int, state: PlayState) -> Form:
    """Adds a remark to a leg that is now shorter than the miles played on it, and so is over."""
    travelled = state.voyage.legs[number - 1]
    if number > state.record.legs_begun or not travelled.moves:
        return leg
    run = sum(each.miles for each in state.playthrough.played if each.leg == number)
    if (past := run - travelled.length) < 1:
        return leg
    said = f"You are {state.voyage.ruler.show(past)} past that already, so this leg is over"
    return leg._replace(remarks={**leg.remarks, f"{leg.path}.distance": said})


def _leg_tools(key: str, number: int, first: int, last: int) -> Html:
    def tool(label: str, action: Action, description: str, is_of_use: bool) -> Child:
        return button(label, action, description, style="tr-link") if is_of_use else None

    has_room = last < MOST_LEGS
    return toolbar(
        tool("Up", do("move", leg=key, by=-1), f"Move leg {number} up", number > first),
        tool("Down", do("move", leg=key, by=1), f"Move leg {number} down", number < last),
        tool("Insert", do("open-the-adder", before=key), f"Insert before leg {number}", has_room),
        tool("Duplicate", do("duplicate", leg=key), f"Duplicate leg {number}", has_room),
        remove_button("Remove", do("remove", leg=key), f"Remove leg {number}", "tr-link"),
    )


def _adder(form: Form, after: int, before: str = "") -> Html:
    """Draws the row that adds a leg after this many others, and before the one with an identity."""
    total, is_routing = len(form.read.legs), bool(form.editor.get("adding"))
    cancel = button("Cancel", do("open-the-adder"))
    body: Child
    if total >= MOST_LEGS:
        body = tag("p", f"A voyage has at most {MOST_LEGS} legs.")
    elif is_routing:
        start = {"from": _last_place(form, after)}
        tool = by_name_alone(form.tool("route", RouteTool, start))
        boxes = [tool.controls("from", "to", "via", "by"), map(form.remember, ("adding", "before"))]
        body = [
            tag("div", boxes, data_unfinished=True),
            for_an_unknown_place(tool, "from", "to", "via"),
            toolbar(button("Add the route", do("add-route")), cancel),
            what_is_known(tool, "via", "to"),
        ]
    else:
        route = do("open-the-adder", before=before, route="yes")
        body = [
            toolbar(button("A route between two places", route)),
            toolbar(button(says, do("add", way=way)) for way, says in OTHER_WAYS.items()),
            tag("span", "Or on a river:", class_="tr-hint"),
            toolbar(button(says, do("add", way=way)) for way, says in RIVER_WAYS.items()),
            toolbar(before and cancel),
        ]
    title = f"Insert before leg {after + 1}" if before else "Add a leg"
    # Its id changes with each new leg, which shuts it.
    ident = f"{form.ident}-adder-{after}-{total}"
    return folded(title, body, is_open=is_routing or bool(before), style="tr-adder", ident=ident)


def _last_place(form: Form, after: int) -> str:
    last = next((leg for leg in form.read.state.voyage.legs[:after][::-1] if leg.moves), None)
    on = find_map(form.read.map, form.book)
    if not (last and last.track and on):
        return (last and last.destination) or ""
    place = place_on(last.track[-1], last.destination or "Here", on, form.book)
    return write_place(place) if place.key or on.is_of_creation else ""


def _rival(form: Form) -> Html:
    rival, her, ident = form.group("rival"), form.read.plain.rival, f"{form.ident}-rival"
    if her is None:
        return folded(
            ["Rival or hunter", aside("None")],
            tag("span", "A rival races you to the end of the voyage.", class_="tr-hint"),
            toolbar(
                button("A rival on our route", do("add-rival")),
                button("A rival by road", do("add-rival", by="road")),
            ),
            tag("span", "A hunter follows you, wherever you turn.", class_="tr-hint"),
            hunter_controls(form, is_new=True),
            is_open=any(form.editor.get("hunter", {}).values()),
            ident=ident,
        )
    state, role = form.read.state, "hunter" if her.hunts else "rival"
    legs = [] if her.pace or her.shares_our_route else rival.items("legs")
    sails = not her.pace and (not legs or any("pool" in leg.inputs.fields for leg in legs))
    start = filter(rival.is_wrong, ["head-start", "hunts"]) if her.hunts else ["head-start"]
    her_legs = (
        folded(
            leg_summary(leg, number, travelled),
            leg_controls(leg, inputs, rival.group("vessel")),
            is_open=leg.is_wrong() or len(legs) == 1,
        )
        for number, (leg, inputs, travelled) in enumerate(
            zip(legs, her.legs, state.voyage.rival.legs, strict=False), 1
        )
    )
    whereabouts = (
        [tag("p", rival_sentence(state)), hunter_controls(form, is_new=False)]
        if her.hunts
        else None
    )
    return folded(
        [role.title(), aside(state.voyage.rival.name)],
        rival.controls("name", *start),
        _vessel_controls(rival.group("vessel")) if sails else None,
        tag("p", BY_ROAD) if her.pace and not her.hunts else None,
        pace_controls(rival.group("pace")) if her.pace else None,
        whereabouts or her_legs,
        toolbar(button(f"Remove the {role}", do("remove-rival"), style="tr-link")),
        is_open=rival.is_wrong(),
        ident=ident,
    )


def _starters(form: Form) -> Html:
    examples = form.book.data["examples"].items()
    choices: list[tuple[str, Action | None]] = [
        ("Choose…", None),
        ("A blank voyage", do("open-example", name="")),
        *(
            (f"{name} (saved)", do("open", **each))
            for name, each in form.saved.get("play", {}).items()
        ),
        *(
            (each["title"], do("open-example", name=key))
            for key, each in examples
            if each["calculator"] == "voyage"
        ),
    ]
    return menu("Open another voyage", f"{form.ident}-start", choices)
