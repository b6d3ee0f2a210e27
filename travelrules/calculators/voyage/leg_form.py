"""One leg in the planner: the line that it folds to, and its controls."""

from travelrules.calculators import vessels
from travelrules.calculators.voyage.way_form import (
    for_a_ship,
    is_steady,
    rules_fold,
    waters_of,
    weather_blanks,
)
from travelrules.inputs.legs import KINDS, LegInputs
from travelrules.inputs.presets import named_paces
from travelrules.inputs.ships import USUAL_GALLEY, usual_rating
from travelrules.inputs.ways import ANOTHER_VESSEL, CAPTAIN, SAILING_RULES, VESSEL
from travelrules.journeys.legs.leg import Leg
from travelrules.render.actions import do
from travelrules.render.form import Form
from travelrules.render.markup import Child, Html, join, tag
from travelrules.render.page import aside, button, toolbar
from travelrules.text.phrases import count

UNNAMED = KINDS | {"sail": "Under sail", "galley": "By galley", "river": "By river boat"}
BOAT = ("speed", "propulsion", "crew-share", "endurance")
LEADING = ("kind", "miles-per-day", "over", "waters")
"""Each brings or removes other controls, and would lose the focus if one came before it."""


def leg_summary(leg: Form, number: int, travelled: Leg, state: str = "") -> Child:
    kind, is_part = leg.value("kind"), travelled.is_cut_short or leg.value("rest-of")
    if kind == "stay":
        days = travelled.length if is_part else leg.value("days")
        length = "" if days is None else count(days, "day")
    else:
        distance = leg.value("distance")
        miles = distance and (travelled.length if is_part or distance.ends else distance.miles)
        length = distance.ruler.show(miles) if distance else ""
    name = leg.value("name") or UNNAMED[kind]
    if kind in ("sail", "galley") and not leg.value("name"):
        waters = travelled.way.setting if travelled.moves else leg.value("waters")
        name += " on a river" if waters == "river" else " at sea"
    if is_part:
        name += ", in part" if travelled.is_cut_short else ", the rest"
    title = tag("span", f"{number}. {name}")
    return [title, aside(", ".join(filter(None, [length, _whose(leg), state])))]


def _whose(leg: Form) -> str:
    own = {name for name in ANOTHER_VESSEL if name in leg.inputs.fields and leg.changes(name)}
    if "hired" in own:
        return "hired"
    return "another ship" if own - set(CAPTAIN) else "another captain" if own else ""


def leg_controls(leg: Form, inputs: LegInputs, vessel: Form) -> Html:
    """`inputs` are what is in force, which a slip in the form leaves as it was."""
    leg, kind = _on_its_route(leg.aimed(inputs.id), inputs), leg.value("kind")
    # A name can hide a galley among sailing ships, and the other kinds are plain to see.
    hull = "galley" if vessel.value("ship") else "sail"
    leg = leg.with_blanks(kind=hull if kind in ("sail", "galley") else kind)
    unused = leg.untouched(*inputs.unused())
    main = [name for name in _main_inputs(leg) if name not in unused]
    deeper, folds = _deeper(leg, vessel, unused)
    picker: Child = None
    if kind == "river":
        picker = vessels.boat_picker(leg)
    elif kind == "pace":
        picker = leg.picker("Pace", named_paces(leg.book), "Your own pace")
        unused += leg.untouched("hired")
    first, rest = map(leg.control, main[:2]), main[2:]
    return join(
        leg.controls(*rest, before=[first, picker]),
        leg.more(*main, *unused, leading=LEADING, deeper=deeper, last=folds),
    )


def _on_its_route(leg: Form, inputs: LegInputs) -> Form:
    """With what its blanks stand for, which two places as its distance have a say in."""
    ground = {name: str(text) for name, text in inputs.set_by_its_route().items()}
    chosen = {name: ground[name] for name in ground.keys() & {"waters", "direction"}}
    leg = leg._replace(draft={**chosen, **leg.draft}).with_blanks(**chosen)
    if "current" in ground:
        remarks = {f"{leg.path}.current": "The river's own", **leg.remarks}
        leg = leg._replace(draft={"current": "", **leg.draft}, remarks=remarks)
        leg = leg.with_blanks(current=ground["current"])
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
            return ["distance", "name", "current", "direction", "strength", "crews"]
    stream = ["current", "direction"] if waters_of(leg) == "river" else []
    return ["distance", "name", *stream, "climate", "wind" if is_steady(leg) else "prevailing"]


def _deeper(leg: Form, vessel: Form, unused: list[str]) -> tuple[list[str], Child]:
    """The inputs that few legs set, and the folds that hold them."""
    if "pool" not in leg.inputs.fields:
        return [], None
    own = [name for name in ANOTHER_VESSEL if name in leg.inputs.fields and name not in unused]
    if leg.value("kind") == "river":
        boat = [name for name in BOAT if name not in unused]
        fold = leg.fold("The boat and her rowers", boat, vessels.boat_saver(leg))
        return [*boat, *own], [fold, _another_vessel(leg, vessel, own, "Another captain")]
    another = _another_vessel(leg, vessel, own, "Another ship or captain")
    return [*own, *SAILING_RULES], [another, rules_fold(leg, unused)]


def _another_vessel(leg: Form, vessel: Form, names: list[str], title: str) -> Html:
    """Its boxes show what the leg takes while they are blank."""
    vessel = vessel._replace(draft={}) if leg.value("hired") else vessel
    blanks = {name: vessel.text(name) for name in VESSEL}
    blanks["ship"] = blanks["ship"] or USUAL_GALLEY
    blanks["rating"] = blanks["rating"] or str(
        usual_rating(leg.value("kind") == "galley", leg.book)
    )
    whose = "rival" if leg.path.startswith("rival") else "voyage"
    what = "captain" if leg.value("kind") == "river" else "ship and captain"
    action = do("use-the-vessel", leg=leg.aim, whose=whose, kind=leg.blanks["kind"])
    back = button(f"Use the {whose}'s {what}", action)
    is_set = bool(leg.changes(*names))
    return leg.with_blanks(**blanks).fold(title, names, toolbar(back) if is_set else None, is_set)
