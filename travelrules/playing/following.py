"""Reroutes a rival who is told to follow us, after we have left the route that we both shared.

If the rival has passed the point where we turned, it retraces its route until the map offers a
direct way to our course, or until it is back at that point.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from math import floor, isclose
from typing import NamedTuple

from travelrules.journeys.bearings import end_of
from travelrules.journeys.leg_building import on_its_route, playable_leg
from travelrules.journeys.leg_plan import LegPlan
from travelrules.journeys.lengths import Length
from travelrules.journeys.rival_plan import by_her_means, in_another_vessel
from travelrules.journeys.travellers import as_track
from travelrules.journeys.voyage import MOST_LEGS
from travelrules.playing.commands import Change
from travelrules.playing.entries import BY_THE_TABLE
from travelrules.playing.new_legs import traveller, with_identities
from travelrules.playing.race import PlayedRace
from travelrules.playing.record import Record
from travelrules.playing.sightings import HAIR, Sighting
from travelrules.playing.state import PlayState
from travelrules.playing.today import lost_time
from travelrules.problems import Gone, InputError
from travelrules.rulebook.book import Rulebook
from travelrules.rules.vessel import Vessel
from travelrules.world.gazetteer import place_on
from travelrules.world.geometry import Point, split_line
from travelrules.world.routes import NoRoute


def newest_diversion(state: PlayState) -> str | None:
    """Returns the identity of the last leg that a change of course added."""
    whole = state.sighting.spans
    added = (leg for turn in state.record.turns for leg in turn.added if leg in whole)
    return next(reversed(list(added)), None)


def can_follow(state: PlayState) -> bool:
    """Says whether we have made a diversion that the rival could follow and has not yet."""
    race, rival = state.race, state.record.plan.rival
    if not (race and rival and race.shares_legs and state.today):
        return False
    if race.arrival is not None and not any(turn.is_final for turn in state.record.turns):
        return False
    return newest_diversion(state) not in (None, rival.follows)


class RivalFollows(NamedTuple):
    """Gives the rival our course as it now stands."""

    dawn: str
    """The `PlayState.dawn` token of the day. The command is refused if play has moved on."""

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        if not (can_follow(state) and (rival := record.plan.rival)):
            raise Gone("She is not on another course now.")
        race, course = state.race_to_date(), course_in_whole_legs(state.sighting, book)
        behind, joins_at = _up_to_our_course(race, state, course, rival.vessel)
        hers, vessel = {leg.id: leg for leg in race.plans}, rival.vessel
        ahead = (
            by_her_means(leg, hers[leg.id]) if leg.id in hers else in_another_vessel(leg, vessel)
            for leg in course[joins_at:]
        )
        if len(legs := (*behind, *ahead)) > MOST_LEGS:
            raise InputError(f"That would give her too many legs: the limit is {MOST_LEGS}.")
        rival = rival._replace(legs=legs, on_our_route=False, follows=newest_diversion(state))
        followed = record.with_rival(rival)
        if race.arrival is not None and (waited := state.progress.tenths - race.arrival) > 0:
            # The rival had already arrived, so the wait until now is recorded as lost time.
            lost = lost_time(race.played[-1].leg + 1, waited, BY_THE_TABLE)
            race = race.having_played((*race.played, lost))
        said = f"{race.rival.name} follows."
        return Change(followed._replace(rivals_days=race.played), "the rival's new course", said)


def _up_to_our_course(
    race: PlayedRace, state: PlayState, course: Sequence[LegPlan], vessel: Vessel
) -> tuple[list[LegPlan], int]:
    """Returns the rival's legs up to where they join our course, and the index of our next leg."""
    us, her, ours = state.sighting, race.as_played, {leg.id: leg for leg in course}
    begun = list(race.plans[: race.played[-1].leg if race.played else 0])
    shared = [leg.id for leg in begun if leg.id in ours]
    joins_at = list(ours).index(shared[-1]) + 1 if shared else 0
    run, turning = her.miles_run, 0.0
    if shared:
        (start, end), (first, last) = her.spans[shared[-1]], us.spans[shared[-1]]
        turning = min(end, start + last - first)
    if run <= turning + HAIR:
        legs = [by_her_means(ours[leg.id], leg) if leg.id in ours else leg for leg in begun]
        return legs, joins_at

    on, book = state.playthrough.on, state.book
    at, last_leg = [(at, leg) for at, leg in enumerate(begun) if leg.id in her.spans][-1]
    begun[at] = _part_of(her, last_leg, her.spans[last_leg.id][0], run, book)
    goal = max(joins_at, list(ours).index(us.mark[0]))
    made_for = next((playable_leg(leg, Vessel(), book) for leg in course[goal:]), None)
    # The rival has passed the point where we turned, so retrace its legs until the map offers a
    # direct route.
    way: list[LegPlan] = []
    for at, leg in reversed(list(enumerate(begun))):
        start, end = her.spans.get(leg.id, (0, 0))
        if end <= turning + HAIR:
            continue
        back = _retraced(_part_of(her, leg, max(start, turning), min(end, run), book))
        if on and (track := back.track) and made_for and made_for.track:
            here, there = place_on(track[0], "", on, book), end_of(made_for, on, book)
            means = traveller(None, vessel, begun[: at + 1], book)
            with suppress(NoRoute):
                way, joins_at = way + means.legs_through((here, there), on, book), goal + 1
                break
        way.append(back)
    return [*begun, *with_identities(way, f"follow{len(begun)}-")], joins_at


def _retraced(leg: LegPlan) -> LegPlan:
    """Returns a leg that covers the same ground in the opposite direction."""
    back = leg._replace(name="Back the way she came", track=as_track(reversed(leg.track or ())))
    if leg.is_on_a_river and leg.current:
        back = back._replace(direction="downstream" if leg.direction == "upstream" else "upstream")
    return back._replace(origin=None, destination=None)


def course_in_whole_legs(ship: Sighting, book: Rulebook) -> list[LegPlan]:
    """Returns a ship's legs as far as each is travelled, with no stays to split them."""
    plans = {leg.id: leg for leg in ship.plans}
    return [_part_of(ship, plans[leg], *span, book) for leg, span in ship.spans.items()]


def _part_of(ship: Sighting, leg: LegPlan, start: float, end: float, book: Rulebook) -> LegPlan:
    """Returns a copy of a leg, cut to lie between two distances along a ship's route."""
    whole = playable_leg(leg, Vessel(), book)
    is_whole = isclose(end - start, whole.length, abs_tol=HAIR)
    return on_its_route(leg, book)._replace(
        distance=Length(Fraction(max(1, floor((end - start) * 100)), 100)),
        track=as_track(_track(ship, start, end)),
        origin=whole.origin,
        destination=whole.destination if is_whole else None,
    )


def _track(ship: Sighting, start: float, end: float) -> Iterator[Point]:
    """Yields the points of a ship's track between two distances along its route."""
    run = 0.0
    for leg in ship.voyage.legs:
        miles = float(leg.miles)
        first, last = max(0, start - run), min(miles, end - run)
        if leg.track and first < last:
            yield from split_line(split_line(leg.track, last / miles)[0], first / last)[1]
        run += miles
