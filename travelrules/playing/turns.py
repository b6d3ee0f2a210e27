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
from travelrules.playing.state import PlayState
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook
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
    book: Rulebook

    @classmethod
    def of(cls, state: PlayState, book: Rulebook) -> "TurningPoint | None":
        """Returns today's position, or None if the leg has no track or its map is missing."""
        plan, on, spot = state.record.plan, state.playthrough.on, state.sighting.spot
        if not (on and spot):
            return None
        # If every leg so far was hired, the next one that is not tells how the party travels.
        so_far, ahead = plan.legs[: state.progress.leg], plan.legs[state.progress.leg :]
        legs = not_hired(so_far) or not_hired(ahead)[:1]
        on = on._replace(ruler=state.voyage.ruler)
        who = traveller(None, plan.vessel, legs, book)
        moved = [leg for leg in state.voyage.legs[: state.progress.leg] if leg.moves]
        own = [leg for leg in moved if leg.track and not leg.is_hired]
        if own and moved[-1].is_hired:
            who = who._replace(vessel_at=on.fit.point(own[-1].track[-1]))
        return cls(state, on, place_on(spot, "", on, book), who, book)

    @property
    def ahead(self) -> Place | None:
        """The place where today's leg ends, and so where any later leg starts."""
        legs = self.state.voyage.legs[: self.state.progress.leg]
        last = next((leg for leg in reversed(legs) if leg.moves), None)
        return end_of(last, self.on, self.book) if last and last.track else None

    def course(self, end: Place, rejoins: bool = False) -> list[LegPlan]:
        """Returns the legs to `end`. With `rejoins`, adds those from there to today's leg's end."""
        if end.map != ("" if self.on.is_of_creation else self.on.identity):
            raise InputError(Problem("That is not on this voyage's map.", "to"))
        if dist(self.here.at, end.at) < self.on.fit.miles_per_step:
            raise InputError(Problem("You are there already.", "to"))
        stops = [self.here, end, *([self.ahead] if rejoins and self.ahead else [])]
        try:
            return self.traveller.legs_through(stops, self.on, self.book)
        except InputError as error:
            raise InputError(*error.under("to")) from None

    def nearest(self) -> dict[Place, list[Leg]]:
        """Returns the places that are quickest to reach, in order, each with its course."""
        places = sorted(places_on(self.on, self.book), key=lambda each: dist(each.at, self.here.at))
        vessel, courses = self.state.record.plan.vessel, dict[Place, list[Leg]]()
        for place in places[:PLACES_WEIGHED]:
            with suppress(InputError):  # There may be no way to it.
                courses[place] = [build_leg(each, vessel, self.book) for each in self.course(place)]
        quickest = sorted(courses, key=lambda place: mean_days(courses[place], self.book))
        return {place: courses[place] for place in quickest[:PLACES_OFFERED]}


def _bound_for(name: str | None, distance: Length | None, leg: LegPlan) -> LegPlan:
    """Gives a leg the distance and any name of a goal that is on no map."""
    if distance is None:
        raise InputError(Problem("Enter the distance from here.", "distance"))
    title = name and f"To {name}"[:LONGEST_NAME]
    return leg._replace(distance=distance, title=title, destination=name)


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


class PutIn(NamedTuple):
    """Adds a stay from today, after which today's leg is resumed."""

    dawn: str
    days: Fraction
    where: str | None
    identity: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        is_afloat = state.voyage.is_afloat(state.under_way().progress.leg - 1)
        verb, name = ("put in", "putting in") if is_afloat else ("stop", "the stop")
        legs, leg = [LegPlan("stay", self.identity, name=self.where, days=self.days)], state.leg
        if _is_midway(state):
            legs.append(leg._replace(id=f"{self.identity}1", rest_of=leg.rest_of or leg.id))
        said = f"You {verb} for {count(self.days, 'day')}."
        return Change(_turned(state, legs, 0), name, said)


class Divert(NamedTuple):
    """Replaces the rest of today's leg with a new course, and later legs unless it `goes_on`."""

    dawn: str
    to: Place | None
    distance: Length | None
    """How far to go, if there is no place to steer for."""
    bound_for: str | None
    goes_on: bool
    identity: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        today = state.under_way()
        legs = with_identities(self._course(state, book), self.identity)
        giving_up = int(not _is_midway(state)) if self.goes_on else None
        turned = keeping_the_wind(_turned(state, legs, giving_up), today, book)
        her = record.plan.rival
        rival = " The rival keeps to her old one." if her and not her.hunts else ""
        return Change(turned, "the new course", f"You are on your new course.{rival}")

    def _course(self, state: PlayState, book: Rulebook) -> list[LegPlan]:
        if self.to and (turning := TurningPoint.of(state, book)):
            return turning.course(self.to, self.goes_on)
        leg = _bound_for(self.bound_for, self.distance, _as_before(state))
        return [leg._replace(title=leg.title or "The new course")]


def afresh(record: Record, seed: int) -> Record:
    """Returns the record as it was planned before any turn, with a new seed and nothing played."""
    rival = record.plan.rival
    if rival and rival.pace:
        rival = rival._replace(legs=())
    return Record(record.plan._replace(legs=record.legs_as_planned, seed=seed, rival=rival))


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
    leg = _bound_for(chosen.bound_for, chosen.distance, who.leg._replace(origin=here))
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
