"""Changing the plan from today on: a stay, a new course, or another ship, captain or Charm."""

from collections.abc import Sequence
from fractions import Fraction

from travelrules.calculators.editing import Edited, Editing, Verb
from travelrules.calculators.inputs.distances import Distance, write_length
from travelrules.calculators.inputs.places import PortField, write_track
from travelrules.calculators.inputs.ships import VesselInputs
from travelrules.calculators.inputs.ways import VESSEL
from travelrules.calculators.play.days import TimeTool, close_tools, on_the_day, today_in
from travelrules.calculators.play.state import PlayState
from travelrules.calculators.voyage.legs import (
    follow_the_vessel,
    legs_of_route,
    new_leg,
    replace_legs,
)
from travelrules.calculators.voyage.picture import ship_at
from travelrules.calculators.voyage.under_way import set_for_day
from travelrules.forms.drafts import Draft
from travelrules.forms.fields import Text
from travelrules.forms.inputs import Inputs
from travelrules.journeys.chart import Point
from travelrules.journeys.routes import route_from, split_line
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


def _split_today(draft: Draft, state: PlayState, today: Today) -> tuple[list[Draft], list[Draft]]:
    """The legs that are behind her and those ahead, with today's leg cut in two where she is."""
    at, leg = state.progress.leg - 1, today.leg
    before, hers, after = draft["legs"][:at], draft["legs"][at], draft["legs"][at + 1 :]
    covered = leg.length - today.left
    if not state.progress.leg_rows:
        return before, [hers, *after]
    rest = dict(hers)
    if not leg.moves:
        hers["days"], rest["days"] = exact(covered), exact(today.left)
    elif not covered:
        # Days have passed on it with no miles made, and a leg must have some length.
        spent = Fraction(state.progress.tenths - (0, *state.progress.leg_ends)[-1], TENTHS)
        hers.clear()
        hers.update(kind="stay", name=leg.title, days=exact(spent))
    else:
        ruler = state.playthrough.voyage.ruler
        hers["distance"], rest["distance"] = (
            write_length(each, ruler) for each in (covered, today.left)
        )
        hers["name"] = rest["name"] = hers.get("name") or (leg.title if leg.track else "")
        if leg.track:
            hers["track"], rest["track"] = map(
                write_track, split_line(leg.track, float(covered / leg.length))
            )
    return [*before, hers], [rest, *after]


def _change_course(
    editing: Editing, state: PlayState, legs: Sequence[Draft], today_leg: int
) -> None:
    draft = editing.draft
    replace_legs(draft, legs)
    # Today's wind and note stay today's, whichever leg she spends it on.
    if today := state.today:
        planned = today.planned
        set_for_day(draft, today.progress.day, today.progress.leg, note="", chase="")
        words = {"note": planned.note or "", "chase": planned.chase or ""}
        set_for_day(draft, today.progress.day, today_leg, **words)
    close_tools(editing)


def _keep_rivals_course(draft: Draft) -> None:
    """She follows our legs unless she has her own, but she does not turn aside when we do."""
    if "rival" in draft and not draft["rival"]["legs"]:
        draft["rival"]["legs"] = [
            {name: text for name, text in leg.items() if name not in VESSEL}
            for leg in draft["legs"]
        ]


def _keep_todays_wind(editing: Editing, today: Today) -> None:
    """The table has seen it, and another leg or another pool would roll it afresh."""
    now = PlayState.read(editing.draft, editing.book).today
    if today.wind and now and now.wind and now.wind != today.wind:
        wind, foul = exact(today.wind.knots), "yes" if today.wind.foul else ""
        set_for_day(editing.draft, now.progress.day, now.progress.leg, wind=wind, foul=foul)


@on_the_day
def put_in(editing: Editing, state: PlayState) -> Edited:
    tool = editing.take("stay", StayTool)
    _keep_rivals_course(editing.draft)
    behind, ahead = _split_today(editing.draft, state, today_in(state))
    stay = {"kind": "stay", "days": exact(tool.days), "name": tool.name or "In port"}
    _change_course(editing, state, [*behind, stay, *ahead], len(behind) + 1)
    return Edited(f"She puts in for {count(tool.days, 'day')}.", step="putting in")


@on_the_day
def divert(editing: Editing, state: PlayState, then: str = "end") -> Edited:
    """The rest of today's leg gives way to the new course. So do later legs, unless she goes on."""
    draft, _, book = editing
    tool, today = editing.take("divert", DivertTool), state.today
    _keep_rivals_course(draft)
    behind, ahead = _split_today(draft, state, today) if today else (draft["legs"], [])
    moving = ahead[0] if today and today.leg.moves else None
    course = _new_course(tool, state, draft, [*behind, *ahead[:1]], moving, book)
    later = ahead[1:] if then == "go-on" else []
    _change_course(editing, state, [*behind, *course, *later], len(behind) + 1)
    if today:
        _keep_todays_wind(editing, today)
    return Edited("She is on her new course.", step="the new course")


def _new_course(
    tool: DivertTool,
    state: PlayState,
    draft: Draft,
    before: Sequence[Draft],
    moving: Draft | None,
    book: Rulebook,
) -> list[Draft]:
    if tool.to and (here := place_on_chart(state)):
        found = route_from(here, tool.to, book)
        if found is None or not found.stretches:
            cause = (
                "She is there already." if found else "No water joins that port to where she is."
            )
            raise InputError(Problem(cause, f"{EDITOR}divert.to"))
        return legs_of_route(found, draft, before, book)
    if tool.distance is None:
        raise InputError(Problem("Enter the distance from here.", f"{EDITOR}divert.distance"))
    like = moving or new_leg("sea", draft, before, book)
    name = f"To {tool.name}" if tool.name else "The new course"
    return [like | {"distance": str(tool.given["distance"]), "name": name, "track": ""}]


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
        _keep_todays_wind(editing, today)
    except InputError as error:
        problem = error.problems[0]
        raise InputError(Problem(problem.message, f"{EDITOR}vessel.multiplier")) from None
    return Edited(step="the change of ship or captain", merges=True)


VERBS: dict[str, Verb] = {"put-in": put_in, "divert": divert, "refit": refit}
