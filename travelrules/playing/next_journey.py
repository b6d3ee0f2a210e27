"""Makes the voyage that follows one which has arrived (`voyage.next_journey`)."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from travelrules.journeys.calendar import date_on
from travelrules.journeys.leg_plan import LegKind, LegPlan, identified
from travelrules.journeys.lengths import Length
from travelrules.journeys.plan import Plan
from travelrules.playing.events import open_threads
from travelrules.playing.new_legs import not_hired, traveller
from travelrules.playing.progress import PastEvent
from travelrules.playing.record import Record
from travelrules.playing.rivals import still_hunting
from travelrules.playing.state import PlayState
from travelrules.playing.turns import TurningPoint
from travelrules.problems import InputError, Problem
from travelrules.rules.vessel import CAPTAIN, USUAL_GALLEY, VESSEL, Vessel
from travelrules.text.names import LONGEST_NAME
from travelrules.world.geography import Place


class NextCourse(NamedTuple):
    """What the Storyteller has chosen for the next journey."""

    to: Place | None
    distance: Length | None
    """How far to go, if there is no place to steer for."""
    bound_for: str | None
    by: str | None
    """A published ship or galley, or else a means of travel as `traveller` takes it."""
    days_in_port: Fraction


def next_journey(state: PlayState, chosen: NextCourse) -> Record:
    """Returns a new record, with no seed, that starts where and when this voyage ended."""
    plan, book, today = state.record.plan, state.book, state.progress.day
    vessel, by = _vessel_for(chosen.by, state)
    stay = [LegPlan("stay", days=chosen.days_in_port)] if chosen.days_in_port else []
    legs = identified(leg._replace(id=None) for leg in [*stay, *_course(state, chosen, by, vessel)])
    depart = plan.depart and date_on(plan.depart, today, book)
    earlier = (
        each._replace(day=each.day - today + 1) for each in _leading_on(state.progress.events)
    )
    onward = Plan(legs, vessel, depart=depart, rival=still_hunting(state), map=plan.map)
    record = Record(onward, follows=state.name, earlier=tuple(earlier))
    # Otherwise each journey of a named ship would be called after the ship.
    return record.named(PlayState.of(record, book).voyage.name or "") if vessel.name else record


def journeys_end(state: PlayState) -> str | None:
    """Returns the name of the place where the voyage ends, if it has one."""
    return next((leg.destination for leg in reversed(state.voyage.legs) if leg.moves), None)


def _vessel_for(by: str | None, state: PlayState) -> tuple[Vessel, str | None]:
    """Returns the party's ship from now on, and the means of travel as `traveller` takes it.

    The ship is kept on a journey that does not use it, so that a later one can.
    """
    plan, book = state.record.plan, state.book
    vessel = plan.vessel
    if sailed := [leg for leg in not_hired(plan.legs) if leg.is_by_ship]:
        vessel = sailed[-1].with_its_own(vessel)
        if sailed[-1].kind == "galley":
            vessel = vessel._replace(ship=vessel.ship or USUAL_GALLEY)
    if by in book.rows("sea.ships"):
        return Vessel(hull=by).taking(vessel, [*CAPTAIN, "charms"]), "ship"
    if by in book.rows("galley.oars"):
        return Vessel(ship=by).taking(vessel, [*CAPTAIN, "charms"]), "ship"
    return vessel, by


def _course(state: PlayState, chosen: NextCourse, by: str | None, vessel: Vessel) -> list[LegPlan]:
    book, here = state.book, journeys_end(state)
    # The ship's figures are now the vessel's alone, so an earlier leg lends only its settings.
    kind: LegKind = "galley" if vessel.ship else "sail"
    before = [
        leg.without(VESSEL)._replace(kind=kind) if leg.is_by_ship else leg
        for leg in state.record.plan.legs
    ]
    who = traveller(by, vessel, before, book)
    if chosen.to and (turning := TurningPoint.of(state, book)):
        who = who if by else who._replace(vessel_at=turning.traveller.vessel_at)
        start = turning.here._replace(name=here or turning.here.name)
        return turning._replace(here=start, traveller=who).course(chosen.to)
    if chosen.distance is None:
        raise InputError(Problem("Enter the distance from here.", "distance"))
    leg = who.leg
    if leg.kind == "river":
        leg = leg._replace(current=book.number("ports.routes.current"))
    title = chosen.bound_for and f"To {chosen.bound_for}"[:LONGEST_NAME]
    return [
        leg._replace(
            distance=chosen.distance, title=title, origin=here, destination=chosen.bound_for
        )
    ]


def _leading_on(events: Sequence[PastEvent]) -> list[PastEvent]:
    """Returns every step so far of each open thread, so that its first is not drawn again."""
    wanted, steps = set(open_threads(events)), []
    for each in reversed(events):
        if each.sequel in wanted:
            wanted = wanted - {each.sequel} | {each.event}
            steps.append(each)
    return steps[::-1]
