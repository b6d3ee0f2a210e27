"""Changing the plan from today on: a stay, a new course, or another ship, captain or Charm."""

from collections.abc import Sequence
from fractions import Fraction

from travelrules.calculators.editing import Edited, Editing, Verb
from travelrules.calculators.play.days import TimeTool, close_tools, on_the_day, today_in
from travelrules.calculators.play.state import PlayState, keep_todays_wind
from travelrules.calculators.voyage.legs import (
    SHIP_KINDS,
    follow_the_vessel,
    kind_of,
    legs_of_route,
    new_leg,
    replace_legs,
    with_route_spelled_out,
)
from travelrules.calculators.voyage.picture import port_at, ship_at
from travelrules.calculators.voyage.under_way import keep_plans_by_day
from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Text
from travelrules.forms.inputs import Inputs
from travelrules.inputs.distances import Distance, write_length
from travelrules.inputs.places import (
    NO_BOATS_AT_SEA,
    PortField,
    route_legs,
    waters_of,
    write_track,
)
from travelrules.inputs.ships import VesselInputs
from travelrules.inputs.ways import VESSEL
from travelrules.journeys.chart import Point, Port
from travelrules.journeys.routes import Route, route, route_from, split_line
from travelrules.odds import TENTHS
from travelrules.playing.today import Today
from travelrules.problems import InputError, Problem
from travelrules.render.form import EDITOR
from travelrules.rulebook.book import Rulebook
from travelrules.text.numerals import exact
from travelrules.text.phrases import count


class StayTool(TimeTool):
    name = Text("Where").optional()


class DivertTool(Inputs):
    distance = Distance("Distance from here", hint="Miles, nm or km").optional()
    to = PortField("Or a port").optional()
    name = Text("Bound for").optional()


def place_on_chart(state: PlayState) -> Point | None:
    legs = state.playthrough.voyage.legs
    return None if state.inputs.map else ship_at(legs, state.progress.position(legs))


def port_ahead(state: PlayState, book: Rulebook) -> Port | None:
    """Where today's leg was to leave her, and where any later leg starts."""
    legs = state.playthrough.voyage.legs[: state.progress.leg]
    track = next((leg.track for leg in reversed(legs) if leg.moves), ())
    return port_at(track[-1], book) if track and state.today else None


def _split_today(draft: Draft, state: PlayState, book: Rulebook) -> tuple[list[Draft], list[Draft]]:
    """The legs that are behind her and those ahead, with today's leg cut in two where she is."""
    legs, at = draft["legs"], state.progress.leg - 1
    if state.today is None or not state.progress.leg_rows:
        return legs[:at], legs[at:]
    done, rest = _halves(legs[at], state, state.today, book)
    # In place, so that `replace_legs` knows it for the leg that was begun.
    legs[at].clear()
    legs[at].update(done)
    return legs[: at + 1], [rest, *legs[at + 1 :]]


def _halves(whole: Draft, state: PlayState, today: Today, book: Rulebook) -> tuple[Draft, Draft]:
    leg, progress = today.leg, state.progress
    covered = leg.length - today.left
    if not leg.moves:
        return whole | {"days": exact(covered)}, whole | {"days": exact(today.left)}
    if not covered:
        # Days have passed on it with no miles made, and a leg must have some length.
        spent = Fraction(progress.tenths - (0, *progress.leg_ends)[-1], TENTHS)
        return {"kind": "stay", "name": leg.title, "days": exact(spent)}, dict(whole)
    whole = with_route_spelled_out(whole, book)
    ruler = state.playthrough.voyage.ruler
    done, rest = (whole | {"distance": write_length(each, ruler)} for each in (covered, today.left))
    if leg.track:
        lines = split_line(leg.track, float(covered / leg.length))
        done["track"], rest["track"] = map(write_track, lines)
    return done | {"cut-short": "yes"}, rest


def _change_course(editing: Editing, state: PlayState, legs: Sequence[Draft]) -> None:
    keep_plans_by_day(editing.draft, state.progress.day, editing.book)
    replace_legs(editing.draft, legs)
    close_tools(editing)


@on_the_day
def put_in(editing: Editing, state: PlayState) -> Edited:
    tool = editing.take("stay", StayTool)
    behind, ahead = _split_today(editing.draft, state, editing.book)
    stay = {"kind": "stay", "days": exact(tool.days), "name": tool.name or "In port"}
    _change_course(editing, state, [*behind, stay, *ahead])
    return Edited(f"She puts in for {count(tool.days, 'day')}.", step="putting in")


@on_the_day
def divert(editing: Editing, state: PlayState, then: str = "end") -> Edited:
    """The rest of today's leg gives way to the new course. So do later legs, unless she goes on."""
    draft, _, book = editing
    tool = editing.take("divert", DivertTool)
    rejoin = port_ahead(state, book) if then == "go-on" else None
    course = _new_course(tool, rejoin, state, draft, book)
    behind, ahead = _split_today(draft, state, book)
    later = ahead[1:] if then == "go-on" else []
    _change_course(editing, state, [*behind, *course, *later])
    if state.today:
        keep_todays_wind(draft, state.today, book)
    rival = " The rival holds her own." if "rival" in draft else ""
    return Edited(f"She is on her new course.{rival}", step="the new course")


def _new_course(
    tool: DivertTool, rejoin: Port | None, state: PlayState, draft: Draft, book: Rulebook
) -> list[Draft]:
    """She goes on as she last travelled: in her ship, in a boat, or by road."""
    so_far = draft["legs"][: state.progress.leg]
    moving = [leg for leg in so_far if kind_of(leg, book) != "stay"]
    like = with_route_spelled_out(moving[-1], book) if moving else new_leg("sea", draft, [], book)
    like = like | {"cut-short": ""}
    if tool.to and (here := place_on_chart(state)):
        try:
            legs = _route_like(like, route_from(here, tool.to, book), draft, so_far, book)
            if rejoin and rejoin != tool.to:
                legs += _route_like(like, route(tool.to, rejoin, book), draft, so_far, book)
            return legs
        except InputError as error:
            raise InputError(*error.under(f"{EDITOR}divert.to")) from None
    if tool.distance is None:
        raise InputError(Problem("Enter the distance from here.", f"{EDITOR}divert.distance"))
    name = f"To {tool.name}" if tool.name else "The new course"
    return [like | {"distance": str(tool.given["distance"]), "name": name, "track": ""}]


def _route_like(
    like: Draft, found: Route | None, draft: Draft, so_far: Sequence[Draft], book: Rulebook
) -> list[Draft]:
    if found is None:
        raise InputError("No water joins that port to where she is.")
    if not found.stretches:
        raise InputError("She is there already.")
    kind = kind_of(like, book)
    if kind == "pace" or (kind == "river" and waters_of(found) == "river"):
        return [like | leg for leg in route_legs(found, kind, book)]
    if kind == "river" and not any(kind_of(leg, book) in SHIP_KINDS for leg in so_far):
        raise InputError(NO_BOATS_AT_SEA)
    return legs_of_route(found, draft, so_far, book)


def vessel_today(draft: Draft, leg_number: int) -> Draft:
    """The voyage's vessel, with whatever today's leg has of its own."""
    leg = draft["legs"][min(leg_number, len(draft["legs"])) - 1]
    return {**draft["vessel"], **{name: leg[name] for name in VESSEL if leg.get(name)}}


@on_the_day
def refit(editing: Editing, state: PlayState) -> Edited:
    draft, _, book = editing
    today, tool = today_in(state), editing.take("vessel", VesselInputs)
    number = state.progress.leg
    old = {name: text for name, text in vessel_today(draft, number).items() if name != "name"}
    was = VesselInputs.read(old, book)
    hers = dict(draft["legs"][number - 1])
    for name in VESSEL:
        if tool.value(name) != was.value(name):
            draft["vessel"][name] = str(tool.given.get(name) or "")
            # A later leg with the same value was the same ship. One with another was not.
            for leg in draft["legs"][number - 1 :]:
                if leg.get(name) == hers.get(name):
                    leg.pop(name, None)
    draft["vessel"]["picked"] = tool.picked or ""
    if tool.ship != was.ship:
        follow_the_vessel(draft, number, book)
    try:
        keep_todays_wind(draft, today, book)
    except InputError as error:
        problem = error.problems[0]
        raise InputError(Problem(problem.message, f"{EDITOR}vessel.multiplier")) from None
    return Edited(step="the change of ship or captain", merges=True)


VERBS: dict[str, Verb] = {"put-in": put_in, "divert": divert, "refit": refit}
