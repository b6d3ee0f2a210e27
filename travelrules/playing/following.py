"""A rival who is told to follow us, once we have left the route that she shared."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import dropwhile
from math import floor, isclose
from typing import NamedTuple

from travelrules.inputs.legs import LegInputs, MovingLeg
from travelrules.inputs.places import write_track
from travelrules.inputs.rival import by_her_means
from travelrules.inputs.ships import Vessel
from travelrules.journeys.geometry import Point, split_line
from travelrules.journeys.voyage import MOST_LEGS
from travelrules.playing.commands import Change
from travelrules.playing.race import Race
from travelrules.playing.record import Record
from travelrules.playing.sightings import HAIR, Sighting
from travelrules.playing.state import PlayState
from travelrules.problems import Gone, InputError
from travelrules.rulebook.book import Rulebook
from travelrules.text.numerals import exact

OTHER_WAY = {"upstream": "downstream", "downstream": "upstream"}


def can_follow(state: PlayState) -> bool:
    race, us = state.race, state.sighting
    if not (race and race.shares_legs and state.today and race.arrival is None):
        return False
    her = race.as_played
    is_on_our_course = us.lead_over(her.mark) is not None
    return not (_end_alike(us, her, us) or (is_on_our_course and _end_alike(us, her, her)))


def _end_alike(us: Sighting, her: Sighting, one: Sighting) -> bool:
    """From the leg that `one` is on."""
    leg = one.mark[0]
    ours, hers = (
        list(dropwhile(lambda each: each[0] != leg, ship.spans.items())) for ship in (us, her)
    )
    return len(ours) == len(hers) and all(
        a == b and isclose(end - start, last - first, abs_tol=HAIR)
        for (a, (start, end)), (b, (first, last)) in zip(ours, hers, strict=True)
    )


class RivalFollows(NamedTuple):
    """She takes our course as it now stands. If she is past the turning, she goes back to it."""

    dawn: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        if not (can_follow(state) and (rival := record.plan.rival)):
            raise Gone("She is not on another course now.")
        race, course = state.race_to_date(book), course_in_whole_legs(state.sighting)
        behind, joins_at = _up_to_our_course(race, state.sighting, course)
        hers, vessel = {leg.id: leg for leg in race.inputs}, rival.vessel.vessel
        ahead = (
            by_her_means(leg, hers[leg.id]) if leg.id in hers else leg.for_another_vessel(vessel)
            for leg in course[joins_at:]
        )
        if len(legs := (*behind, *ahead)) > MOST_LEGS:
            raise InputError(f"That would give her too many legs: the limit is {MOST_LEGS}.")
        rival = rival.changed({"legs": legs, "on-our-route": False, "follows": True})
        followed = record.replanned({"rival": rival})._replace(rivals_days=race.played)
        return Change(followed, "the rival's new course", f"{race.rival.name} follows.")


def _up_to_our_course(
    race: Race, us: Sighting, course: Sequence[LegInputs]
) -> tuple[list[LegInputs], int]:
    """Her legs as far as she has begun them, and how many of ours those account for."""
    her, ours = race.as_played, {leg.id: leg for leg in course}
    begun = list(race.inputs[: race.played[-1].leg if race.played else 0])
    shared = [leg.id for leg in begun if leg.id in ours]
    joins_at = list(ours).index(shared[-1]) + 1 if shared else 0
    run, turning = her.miles_run, 0.0
    if shared:
        (start, end), (first, last) = her.spans[shared[-1]], us.spans[shared[-1]]
        turning = min(end, start + last - first)
    if run <= turning + HAIR:
        legs = [by_her_means(ours[leg.id], leg) if leg.id in ours else leg for leg in begun]
        return legs, joins_at
    at, last_leg = [(at, leg) for at, leg in enumerate(begun) if leg.id in her.spans][-1]
    begun[at] = _part_of(her, last_leg, her.spans[last_leg.id][0], run)
    about = {
        "id": f"back{len(begun)}",
        "name": "Back to the turning",
        "origin": None,
        "direction": OTHER_WAY.get(str(begun[at].spelled().get("direction", "downstream"))),
        "track": write_track(list(_track(her, turning, run))[::-1]),
    }
    return [*begun, _part_of(her, last_leg, turning, run).changed(about)], joins_at


def course_in_whole_legs(ship: Sighting) -> list[LegInputs]:
    """As she travels them, with no stays."""
    inputs = {leg.id: leg for leg in ship.inputs}
    return [_part_of(ship, inputs[leg], *span) for leg, span in ship.spans.items()]


def _part_of(ship: Sighting, leg: LegInputs, start: float, end: float) -> LegInputs:
    """A leg like this one, between these miles of her route."""
    assert isinstance(leg, MovingLeg)
    whole = leg.playable(Vessel(), leg.book)
    is_whole = isclose(end - start, whole.length, abs_tol=HAIR)
    changes = {
        "distance": exact(Fraction(max(1, floor((end - start) * 100)), 100)),
        "track": write_track(_track(ship, start, end)),
        "origin": whole.origin,
        "destination": whole.destination if is_whole else None,
    }
    return leg.changed(leg.ground(leg.book) | changes)


def _track(ship: Sighting, start: float, end: float) -> Iterator[Point]:
    """Between these miles of her route."""
    run = 0.0
    for leg in ship.voyage.legs:
        miles = float(leg.miles)
        first, last = max(0, start - run), min(miles, end - run)
        if leg.track and first < last:
            yield from split_line(split_line(leg.track, last / miles)[0], first / last)[1]
        run += miles
