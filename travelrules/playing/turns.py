"""Finds a new course from where the ship is now, and has the commands to put in and divert."""

from collections.abc import Sequence
from fractions import Fraction
from math import dist
from typing import NamedTuple

from travelrules.journeys.bearings import end_of
from travelrules.journeys.leg_building import build_leg, on_its_route
from travelrules.journeys.leg_plan import PLACING, LegPlan
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.lengths import Length
from travelrules.journeys.reach import mean_days
from travelrules.journeys.travellers import Traveller
from travelrules.playing.commands import Change
from travelrules.playing.new_legs import new_leg, not_hired, traveller, with_identities
from travelrules.playing.planned_days import by_day_alone, keeping_the_wind
from travelrules.playing.record import Record, Turn
from travelrules.playing.state import PlayState
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook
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
        if not (last and last.track):
            return None
        return end_of(last, self.on, self.book)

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
        courses = [
            (each, legs) for each in places[:PLACES_WEIGHED] if (legs := self._travelled(each))
        ]
        courses.sort(key=lambda each: mean_days(each[1], self.book))
        return dict(courses[:PLACES_OFFERED])

    def _travelled(self, place: Place) -> list[Leg]:
        """Returns the built legs to a place, or none if that course cannot be set."""
        vessel = self.state.record.plan.vessel
        try:
            return [build_leg(each, vessel, self.book) for each in self.course(place)]
        except InputError:
            return []


def as_before(state: PlayState) -> LegPlan:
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
        rival = " The rival holds her own." if her and not her.hunts else ""
        return Change(turned, "the new course", f"You are on your new course.{rival}")

    def _course(self, state: PlayState, book: Rulebook) -> list[LegPlan]:
        if self.to and (turning := TurningPoint.of(state, book)):
            return turning.course(self.to, self.goes_on)
        if self.distance is None:
            raise InputError(Problem("Enter the distance from here.", "distance"))
        title = f"To {self.bound_for}"[:LONGEST_NAME] if self.bound_for else "The new course"
        leg = as_before(state)
        return [leg._replace(distance=self.distance, title=title, destination=self.bound_for)]


def afresh(record: Record, seed: int) -> Record:
    """Returns the record as it was planned before any turn, with a new seed and nothing played."""
    rival = record.plan.rival
    if rival and rival.pace:
        rival = rival._replace(legs=())
    return Record(record.plan._replace(legs=record.legs_as_planned, seed=seed, rival=rival))
