"""The planner's form: the vessel, a list of legs, and the dates and rival around them."""

from collections.abc import Iterator

from travelrules.calculators import vessels
from travelrules.calculators.charms import charm_list
from travelrules.calculators.place_controls import (
    by_name_alone,
    for_an_unknown_place,
    what_is_known,
)
from travelrules.calculators.voyage.game import play_label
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

ADDERS = {
    "+ Route": do("ask", about="route"),
    "+ Sea": do("add", way="sea"),
    "+ River": do("ask", about="river"),
    "+ Road": do("add", way="road"),
    "+ Stay": do("add", way="stay"),
}
BY_ROAD = "She takes her own quickest way from your start to your goal."
RIVER_WAYS = {
    "Sail our ship": "river-sail",
    "Take a barge": "river-barge",
    "Row a boat": "river-row",
    "Take the towpath": "river-tow",
}


def planner_form(form: Form) -> Layout:
    inputs: VoyageFile = form.read
    state, book = inputs.state, form.book
    is_begun = inputs.played or inputs.turns
    picture = voyage_picture(state, book) if is_begun else route_picture(state.record.plan, book)
    play = toolbar(link_button(play_label(inputs), form.link_to("play"), "tr-primary"))
    return Layout(
        picture=picture,
        body=[None if form.featured else play, voyage_controls(form), form.remember("advice")],
        menu=link_button("Preview the log", form.link_to("log")),
    )


def voyage_controls(form: Form) -> Html:
    vessel, kinds = form.group("vessel"), {leg.kind for leg in form.read.plain.legs if leg.moves}
    return join(
        vessel_controls(vessel, _charms(form)) if kinds != {"pace"} or vessel.is_wrong() else None,
        tag("div", _legs(form, form.read.state)),
        form.error("legs"),
        _with_the_tables_months(form).controls("depart", "deadline"),
        _rival(form),
        _keeping(form),
    )


def _with_the_tables_months(form: Form) -> Form:
    """Shows dates with the table's own month names. They are stored with the usual ones."""
    draft = dict(form.draft)
    for name in ("depart", "deadline"):
        if isinstance(date := form.value(name), Date):
            own = show_date(date, form.book)
            if draft[name] == with_usual_names(own, form.book):
                draft[name] = own
    return form._replace(draft=draft)


def _keeping(form: Form) -> Html:
    form = form._replace(blanks={"name": form.read.state.name})
    return folded(
        ["Name, file or another voyage", aside(form.text("name"))],
        form.controls("name", after=_starters(form)),
        toolbar(file_button("Open a file", do("open-file"))),
        is_open=form.is_wrong("name"),
        ident=f"{form.ident}-keeping",
    )


def _charms(form: Form) -> Html:
    legend = tag("legend", "Charms")
    return tag("fieldset", legend, charm_list(form), form.error("vessel.charms"), class_="tr-group")


def vessel_controls(vessel: Form, charms: Child = None) -> Html:
    vessel = vessels.with_its_hull(vessel, is_galley=bool(vessel.value("ship")))
    last = [charms, vessels.ship_saver(vessel)]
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
            yield _adder(form, number - 1)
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
    yield join(form.remember("before"), form.remember("adding"))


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
    full = last >= MOST_LEGS
    arrows = [
        button("↑", do("move", leg=key, by=-1), f"Move leg {number} up", disabled=number == first),
        button("↓", do("move", leg=key, by=1), f"Move leg {number} down", disabled=number == last),
    ]
    return toolbar(
        arrows if first < last else None,
        button(
            "Insert", do("insert-before", leg=key), f"Insert before leg {number}", disabled=full
        ),
        button("Duplicate", do("duplicate", leg=key), f"Duplicate leg {number}", disabled=full),
        remove_button("Remove", do("remove", leg=key), f"Remove leg {number}"),
    )


def _adder(form: Form, after: int) -> Html:
    total, adding = len(form.read.legs), form.editor.get("adding")
    cancel = button("Cancel", do("ask", about=""))
    body: Child
    if adding == "river":
        legend = "How do you go on the river?"
        body = toolbar(
            (button(says, do("add", way=way)) for says, way in RIVER_WAYS.items()), cancel
        )
    elif adding == "route":
        legend = "Add a route"
        tool = by_name_alone(
            form.tool("route", RouteTool, {"from": _last_place(form, after)}), "from"
        )
        add = button("Add the route", do("add-route"), style="tr-primary")
        unknown = for_an_unknown_place(tool, "from", "to", "via")
        body = [
            tool.controls("from", "to", "via", "by"),
            unknown,
            toolbar(add, cancel),
            what_is_known(tool, "via", "to"),
        ]
    else:
        legend = "Add a leg" if after == total else f"Insert before leg {after + 1}"
        adders = (
            button(says, action, disabled=total >= MOST_LEGS) for says, action in ADDERS.items()
        )
        body = toolbar(adders, None if after == total else cancel)
    parts = [tag("legend", legend), body]
    return tag("fieldset", parts, class_="tr-adder", id=f"{form.ident}-adder")


def _last_place(form: Form, after: int) -> str:
    last = next((leg for leg in form.read.state.voyage.legs[:after][::-1] if leg.moves), None)
    on = find_map(form.read.map, form.book)
    if not (last and last.track and on):
        return (last and last.destination) or ""
    place = place_on(last.track[-1], last.destination or "Here", on, form.book)
    return write_place(place) if place.key or on.is_of_creation else ""


def _rival(form: Form) -> Html:
    title, ident = "A rival or a hunter", f"{form.ident}-rival"
    if (her := form.read.plain.rival) is None:
        starts = [
            button("A rival on our route", do("add-rival")),
            button("A rival by road", do("add-rival", by="road")),
        ]
        hunter = [tag("legend", "Or a hunter behind you"), hunter_controls(form, is_new=True)]
        return folded(
            title,
            toolbar(starts),
            tag("fieldset", hunter, class_="tr-group"),
            is_open=any(form.editor.get("hunter", {}).values()),
            ident=ident,
        )
    rival = form.group("rival")
    if her.hunts:
        return _hunter(form, rival, ident)
    vessel, legs = (
        rival.group("vessel"),
        [] if her.pace or her.shares_our_route else rival.items("legs"),
    )
    sails = any("pool" in leg.inputs.fields for leg in legs) or her.shares_our_route
    her_legs = (
        folded(
            leg_summary(leg, number, travelled),
            leg_controls(leg, inputs, vessel),
            is_open=leg.is_wrong() or len(legs) == 1,
        )
        for number, (leg, inputs, travelled) in enumerate(
            zip(legs, her.legs, form.read.state.voyage.rival.legs, strict=False), 1
        )
    )
    return folded(
        [title, aside(rival.text("name") or "A rival")],
        rival.controls("name", "head-start"),
        vessel_controls(vessel) if sails else None,
        [tag("p", BY_ROAD), pace_controls(rival.group("pace"))] if her.pace else None,
        her_legs,
        toolbar(button("Remove the rival", do("remove-rival"))),
        is_open=rival.is_wrong(),
        ident=ident,
    )


def _hunter(form: Form, hunter: Form, ident: str) -> Html:
    is_a_ship = form.read.plain.rival.pace is None
    return folded(
        ["The hunter", aside(hunter.text("name"))],
        hunter.controls("name", *filter(hunter.is_wrong, ["head-start", "hunts"])),
        vessel_controls(hunter.group("vessel"))
        if is_a_ship
        else pace_controls(hunter.group("pace")),
        tag("p", rival_sentence(form.read.state)),
        hunter_controls(form, is_new=False),
        toolbar(button("Remove the hunter", do("remove-rival"))),
        is_open=hunter.is_wrong(),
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
    return menu("Load a voyage", f"{form.ident}-start", choices)
