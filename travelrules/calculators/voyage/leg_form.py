"""One leg in the planner: its one-line summary, and its controls."""

from contextlib import suppress

from travelrules.calculators import vessels
from travelrules.calculators.voyage.way_form import (
    for_a_ship,
    is_steady,
    rules_fold,
    waters_of,
    weather_blanks,
)
from travelrules.forms.drafts import those_set
from travelrules.inputs.legs import idle_on_its_route
from travelrules.inputs.ways import ANOTHER_VESSEL, SAILING_RULES
from travelrules.journeys.leg_building import on_its_route, section_of
from travelrules.journeys.leg_plan import LegPlan
from travelrules.journeys.legs.leg import Leg
from travelrules.problems import InputError
from travelrules.render.actions import do
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import aside, button, toolbar
from travelrules.rulebook.book import Rulebook
from travelrules.rules.vessel import CAPTAIN, USUAL_GALLEY, VESSEL
from travelrules.text.numerals import exact
from travelrules.text.phrases import count

BY_SHIP = {"sail": "Under sail", "galley": "By galley"}
BOAT = ("speed", "crews", "propulsion", "crew-share", "endurance", "pilot-bonus")
LEADING = ("kind", "miles-per-day", "over", "waters", "wild")
"""The inputs that show or hide others. They go first, or they would move and lose the focus."""


def leg_summary(leg: Form, number: int, travelled: Leg, state: str = "") -> Child:
    kind, is_part = leg.value("kind"), travelled.is_cut_short or leg.value("rest-of")
    if kind == "stay":
        days = travelled.length if is_part else leg.value("days")
        length = "" if days is None else count(days, "day")
    else:
        distance = leg.value("distance")
        miles = distance and (travelled.length if is_part or distance.ends else distance.miles)
        length = distance.ruler.show(miles) if distance else ""
    name = travelled.title
    if kind in BY_SHIP and not (leg.value("name") or leg.value("title") or travelled.track):
        waters = travelled.way.setting if travelled.moves else leg.value("waters")
        name = BY_SHIP[kind] + (" on a river" if waters == "river" else " at sea")
    if is_part:
        name += ", in part" if travelled.is_cut_short else ", the rest"
    title = tag("span", f"{number}. {name}")
    return [title, aside(", ".join(filter(None, [length, _whose(leg), state])))]


def _whose(leg: Form) -> str:
    own = {name for name in ANOTHER_VESSEL if name in leg.inputs.fields and leg.changes(name)}
    if "hired" in own:
        return "hired"
    return "another ship" if own - set(CAPTAIN) else "another captain" if own else ""


def leg_controls(leg: Form, plan: LegPlan, vessel: Form) -> Html:
    """Draws a leg's controls. `plan` is the leg in force, which a typo in the form leaves alone."""
    leg, kind = _on_its_route(leg.aimed(plan.id), plan), leg.value("kind")
    # The default kind is the vessel's, so the summary flags a galley among sailing ships, which a
    # leg's name could hide. The other kinds are obvious.
    hull = "galley" if vessel.value("ship") else "sail"
    leg = leg.with_blanks(kind=hull if kind in ("sail", "galley") else kind)
    unused = leg.untouched(*_unused(plan, leg.book))
    main = [name for name in _main_inputs(leg) if name not in unused]
    deeper, folds = _deeper(leg, vessel, unused)
    picker: Child = None
    if kind == "river":
        leg = vessels.with_its_hull(leg)
        picker = vessels.picker_for(leg, "Boat", "river")
    elif kind == "pace":
        leg = vessels.with_its_hull(leg)
        picker = vessels.picker_for(leg, "Pace", "pace")
        unused += leg.untouched("hired")
    first, rest = map(leg.control, main[:2]), main[2:]
    return join(
        leg.controls(*rest, before=[first, picker]),
        leg.more(*main, *unused, leading=LEADING, deeper=deeper, last=folds),
    )


def pace_controls(pace: Form) -> Html:
    """Draws the controls of a rival or a hunter who goes at a pace."""
    pace = vessels.with_its_hull(pace)
    picker = vessels.picker_for(pace, "Pace", "pace")
    return join(pace.controls("speed", "hours", before=picker), pace.more("speed", "hours"))


def _unused(plan: LegPlan, book: Rulebook) -> list[str]:
    """Returns the inputs that would have no effect on a leg, even an incomplete one."""
    try:
        return [name for names, _ in idle_on_its_route(plan, book) for name in names]
    except InputError:
        return []


def _on_its_route(leg: Form, plan: LegPlan) -> Form:
    """Sets what a leg's blank inputs stand for, which two places as its distance may decide."""
    with suppress(InputError):
        if section := section_of(plan, leg.book):
            routed = on_its_route(plan, leg.book)
            chosen = {"waters": routed.waters} | those_set(direction=section.direction)
            chosen = {name: text for name, text in chosen.items() if name in leg.inputs.fields}
            leg = leg._replace(draft={**chosen, **leg.draft}).with_blanks(**chosen)
            if routed.current != plan.current:
                remarks = {f"{leg.path}.current": "The river's own", **leg.remarks}
                leg = leg._replace(draft={"current": "", **leg.draft}, remarks=remarks)
                leg = leg.with_blanks(current=exact(routed.current))
    if "climate" not in leg.inputs.fields:
        return leg
    return for_a_ship(leg).with_blanks(**weather_blanks(leg))


def _main_inputs(leg: Form) -> list[str]:
    match leg.value("kind"):
        case "stay":
            return ["days", "name"]
        case "pace":
            return ["distance", "name", "speed", "hours"]
        case "river":
            return ["distance", "name", "current", "direction", "strength"]
    stream = ["current", "direction"] if waters_of(leg) == "river" else []
    return ["distance", "name", *stream, "climate", "wind" if is_steady(leg) else "prevailing"]


def _deeper(leg: Form, vessel: Form, unused: list[str]) -> tuple[list[str], Child]:
    """Returns the inputs that few legs set, and the folds that hold them."""
    if "pool" not in leg.inputs.fields:
        return [], None
    own = [name for name in ANOTHER_VESSEL if name in leg.inputs.fields and name not in unused]
    if leg.value("kind") == "river":
        boat = [name for name in BOAT if name not in unused]
        fold = leg.fold("The boat and its rowers", boat, vessels.saver(leg, "boat"))
        return [*boat, *own], [fold, _another_vessel(leg, vessel, own, "Another captain")]
    another = _another_vessel(leg, vessel, own, "Another ship or captain")
    return [*own, *SAILING_RULES], [another, rules_fold(leg, unused)]


def _another_vessel(leg: Form, vessel: Form, names: list[str], title: str) -> Html:
    """Draws a leg's overrides of the vessel. A blank box shows the value that the leg inherits."""
    vessel = vessel._replace(draft={}) if leg.value("hired") else vessel
    blanks = {name: vessel.text(name) for name in VESSEL}
    blanks["ship"] = blanks["ship"] or USUAL_GALLEY
    usual = vessels.with_its_hull(vessel._replace(blanks={}), leg.value("kind") == "galley").blanks
    blanks["rating"] = blanks["rating"] or usual["rating"]
    whose = "rival" if leg.path.startswith("rival") else "voyage"
    what = "captain" if leg.value("kind") == "river" else "ship and captain"
    action = do("use-the-vessel", leg=leg.aim, whose=whose, kind=leg.blanks["kind"])
    back = button(f"Use the {whose}'s {what}", action)
    is_set = bool(leg.changes(*names))
    return leg.with_blanks(**blanks).fold(title, names, toolbar(back) if is_set else None, is_set)
