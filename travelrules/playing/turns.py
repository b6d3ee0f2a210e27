"""Sets a new course from where the ship is: by putting in, diverting, or making the next journey.

See the rule `voyage.next_journey`.
"""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from math import dist
from typing import NamedTuple

from travelrules.journeys.bearings import end_of
from travelrules.journeys.calendar import date_on
from travelrules.journeys.leg_building import build_leg, on_its_route
from travelrules.journeys.leg_plan import PLACING, LegKind, LegPlan, identified
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.lengths import Length
from travelrules.journeys.plan import Plan
from travelrules.journeys.reach import mean_days
from travelrules.journeys.travellers import Traveller
from travelrules.playing.commands import Change
from travelrules.playing.days import by_day_alone, keeping_the_wind
from travelrules.playing.events import open_threads
from travelrules.playing.new_legs import new_leg, not_hired, traveller, with_identities
from travelrules.playing.progress import PastEvent
from travelrules.playing.record import Record, Turn
from travelrules.playing.rivals import still_hunting
from travelrules.playing.state import PlayState, todays_command
from travelrules.problems import InputError, Problem
from travelrules.rules.vessel import CAPTAIN, USUAL_GALLEY, VESSEL, Vessel
from travelrules.text.names import LONGEST_NAME
from travelrules.text.phrases import count
from travelrules.world.gazetteer import place_on, places_on
from travelrules.world.geography import Map, Place

PLACES_OFFERED = 4
PLACES_WEIGHED = 10
"""How many of the nearest places, as the crow flies, are timed to find the quickest."""


class TurningPoint(NamedTuple):
    """The start of a diversion: the ship's position on a map, and its means of travel."""

    state: PlayState
    on: Map
    here: Place
    traveller: Traveller

    @classmethod
    def of(cls, state: PlayState) -> "TurningPoint | None":
        """Returns today's position, or None if the leg has no track or its map is missing."""
        plan, on, spot = state.record.plan, state.playthrough.on, state.sighting.spot
        if not (on and spot):
            return None
        # If every leg so far was hired, the next one that is not tells how the party travels.
        so_far, ahead = plan.legs[: state.progress.leg], plan.legs[state.progress.leg :]
        legs = not_hired(so_far) or not_hired(ahead)[:1]
        on = on._replace(ruler=state.voyage.ruler)
        who = traveller(None, plan.vessel, legs, state.book)
        moved = [leg for leg in state.voyage.legs[: state.progress.leg] if leg.moves]
        own = [leg for leg in moved if leg.track and not leg.is_hired]
        if own and moved[-1].is_hired:
            who = who._replace(vessel_at=on.fit.point(own[-1].track[-1]))
        return cls(state, on, place_on(spot, "", on, state.book), who)

    @property
    def ahead(self) -> Place | None:
        """The place where today's leg ends, and so where any later leg starts."""
        legs = self.state.voyage.legs[: self.state.progress.leg]
        last = next((leg for leg in reversed(legs) if leg.moves), None)
        return end_of(last, self.on, self.state.book) if last and last.track else None

    def course(self, end: Place, rejoins: bool = False) -> list[LegPlan]:
        """Returns the legs to `end`. With `rejoins`, adds those from there to today's leg's end."""
        if end.map != ("" if self.on.is_of_creation else self.on.identity):
            raise InputError(Problem("That is not on this voyage's map.", "to"))
        if dist(self.here.at, end.at) < self.on.fit.miles_per_step:
            raise InputError(Problem("You are there already.", "to"))
        stops = [self.here, end, *([self.ahead] if rejoins and self.ahead else [])]
        try:
            return self.traveller.legs_through(stops, self.on, self.state.book)
        except InputError as error:
            raise InputError(*error.under("to")) from None

    def nearest(self) -> dict[Place, list[Leg]]:
        """Returns the places that are quickest to reach, in order, each with its course."""
        vessel, book = self.state.record.plan.vessel, self.state.book
        courses = dict[Place, list[Leg]]()
        places = sorted(places_on(self.on, book), key=lambda each: dist(each.at, self.here.at))
        for place in places[:PLACES_WEIGHED]:
            with suppress(InputError):  # There may be no way to it.
                courses[place] = [build_leg(each, vessel, book) for each in self.course(place)]
        quickest = sorted(courses, key=lambda place: mean_days(courses[place], book))
        return {place: courses[place] for place in quickest[:PLACES_OFFERED]}


class Goal(NamedTuple):
    """Where a new course is bound: a place on the map, or else a distance and perhaps a name."""

    place: Place | None
    distance: Length | None = None
    name: str | None = None

    def off_the_map(self, leg: LegPlan) -> LegPlan:
        """Gives a leg this goal's distance and any name."""
        if self.distance is None:
            raise InputError(Problem("Enter the distance from here.", "distance"))
        title = self.name and f"To {self.name}"[:LONGEST_NAME]
        return leg._replace(distance=self.distance, title=title, destination=self.name)


def _as_before(state: PlayState) -> LegPlan:
    """Returns a leg that travels as the last one did, for a diversion given only as a distance."""
    plan, book = state.record.plan, state.book
    moving = [leg for leg in plan.legs[: state.progress.leg] if leg.moves and leg.is_complete]
    if not moving:
        return new_leg("sea", plan.vessel, [], book)
    return on_its_route(moving[-1], book).without(PLACING)


def _is_midway(state: PlayState) -> bool:
    return bool(state.progress.leg_rows)


def _turned(state: PlayState, new: Sequence[LegPlan], giving_up: int | None) -> Record:
    """Inserts `new` as the next legs, in place of `giving_up` unbegun legs, or of all if None."""
    record, midway = state.record, _is_midway(state)
    legs = record.plan.legs
    at = state.progress.leg - 1 + midway
    rejoins = len(legs) if giving_up is None else at + giving_up
    after, added = legs[at - 1].id if at else None, tuple(leg.id for leg in new)
    turn = Turn(after, midway, added, legs[at:rejoins], is_final=giving_up is None)
    record = by_day_alone(record, state.progress.day)._replace(turns=(*record.turns, turn))
    return record.with_legs([*legs[:at], *new, *legs[rejoins:]])


@todays_command
def put_in(state: PlayState, days: Fraction, where: str | None, identity: str) -> Change[Record]:
    """Adds a stay from today, after which today's leg is resumed."""
    is_afloat = state.voyage.is_afloat(state.under_way().progress.leg - 1)
    verb, name = ("put in", "putting in") if is_afloat else ("stop", "the stop")
    legs, leg = [LegPlan("stay", identity, name=where, days=days)], state.leg
    if _is_midway(state):
        legs.append(leg._replace(id=f"{identity}1", rest_of=leg.rest_of or leg.id))
    said = f"You {verb} for {count(days, 'day')}."
    return Change(_turned(state, legs, 0), name, said)


@todays_command
def divert(state: PlayState, goal: Goal, goes_on: bool, identity: str) -> Change[Record]:
    """Replaces the rest of today's leg with a new course, and later legs unless it `goes_on`."""
    today = state.under_way()
    if goal.place and (turning := TurningPoint.of(state)):
        legs = turning.course(goal.place, goes_on)
    else:
        leg = goal.off_the_map(_as_before(state))
        legs = [leg._replace(title=leg.title or "The new course")]
    giving_up = int(not _is_midway(state)) if goes_on else None
    turned = _turned(state, with_identities(legs, identity), giving_up)
    rival = " The rival keeps to her old one." if state.race and not state.is_hunted else ""
    said = f"You are on your new course.{rival}"
    return Change(keeping_the_wind(turned, today, state.book), "the new course", said)


def afresh(record: Record, seed: int) -> Record:
    """Returns the record as it was planned before any turn, with a new seed and nothing played."""
    rival = record.plan.rival
    if rival and rival.pace:
        rival = rival._replace(legs=())
    return Record(record.plan._replace(legs=record.legs_as_planned, seed=seed, rival=rival))


def next_journey(state: PlayState, goal: Goal, by: str | None, days_in_port: Fraction) -> Record:
    """Returns a new record, with no seed, that starts where and when this voyage ended.

    It goes `by` a published ship or galley, or else a means of travel as `traveller` takes it.
    """
    plan, book, today = state.record.plan, state.book, state.progress.day
    vessel, by = _vessel_for(by, state)
    stay = [LegPlan("stay", days=days_in_port)] if days_in_port else []
    legs = identified(leg._replace(id=None) for leg in [*stay, *_course(state, goal, by, vessel)])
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


def _course(state: PlayState, goal: Goal, by: str | None, vessel: Vessel) -> list[LegPlan]:
    book, here = state.book, journeys_end(state)
    # The ship's figures are now the vessel's alone, so an earlier leg lends only its settings.
    kind: LegKind = "galley" if vessel.ship else "sail"
    before = [
        leg.without(VESSEL)._replace(kind=kind) if leg.is_by_ship else leg
        for leg in state.record.plan.legs
    ]
    who = traveller(by, vessel, before, book)
    if goal.place and (turning := TurningPoint.of(state)):
        who = who if by else who._replace(vessel_at=turning.traveller.vessel_at)
        start = turning.here._replace(name=here or turning.here.name)
        return turning._replace(here=start, traveller=who).course(goal.place)
    leg = goal.off_the_map(who.leg._replace(origin=here))
    if leg.kind == "river":
        leg = leg._replace(current=book.number("ports.routes.current"))
    return [leg]


def _leading_on(events: Sequence[PastEvent]) -> list[PastEvent]:
    """Returns every step so far of each open thread, so that its first is not drawn again."""
    wanted, steps = set(open_threads(events)), []
    for each in reversed(events):
        if each.sequel in wanted:
            wanted = wanted - {each.sequel} | {each.event}
            steps.append(each)
    return steps[::-1]
