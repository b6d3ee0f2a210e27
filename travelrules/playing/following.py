"""A rival who is told to follow us, once we have left the route that she shared."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import floor, isclose
from typing import NamedTuple

from travelrules.inputs.legs import LegInputs, MovingLeg
from travelrules.inputs.places import write_track
from travelrules.inputs.rival import by_her_means
from travelrules.inputs.ships import Vessel, VesselInputs
from travelrules.inputs.travellers import Values
from travelrules.journeys.bearings import end_of
from travelrules.journeys.gazetteer import place_on
from travelrules.journeys.geometry import Point, split_line
from travelrules.journeys.voyage import MOST_LEGS
from travelrules.playing.commands import Change
from travelrules.playing.entries import BY_THE_TABLE
from travelrules.playing.new_legs import is_on_a_river, traveller, with_identities
from travelrules.playing.race import PlayedRace
from travelrules.playing.record import Record
from travelrules.playing.sightings import HAIR, Sighting
from travelrules.playing.state import PlayState
from travelrules.playing.today import lost_time
from travelrules.problems import Gone, InputError
from travelrules.rulebook.book import Rulebook
from travelrules.text.numerals import exact


def newest_diversion(state: PlayState) -> str | None:
    """The identity of the last leg that a change of course gave us."""
    whole = state.sighting.spans
    added = (leg for turn in state.record.turns for leg in turn.added if leg in whole)
    return next(reversed(list(added)), None)


def can_follow(state: PlayState) -> bool:
    race, rival = state.race, state.record.plan.rival
    if not (race and rival and race.shares_legs and state.today):
        return False
    if race.arrival is not None and not any(turn.is_final for turn in state.record.turns):
        return False
    return newest_diversion(state) not in (None, rival.follows)


class RivalFollows(NamedTuple):
    """She takes our course as it now stands."""

    dawn: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        if not (can_follow(state) and (rival := record.plan.rival)):
            raise Gone("She is not on another course now.")
        race, course = state.race_to_date(book), course_in_whole_legs(state.sighting)
        behind, joins_at = _up_to_our_course(race, state, course, rival.vessel)
        hers, vessel = {leg.id: leg for leg in race.inputs}, rival.vessel.vessel
        ahead = (
            by_her_means(leg, hers[leg.id]) if leg.id in hers else leg.for_another_vessel(vessel)
            for leg in course[joins_at:]
        )
        if len(legs := (*behind, *ahead)) > MOST_LEGS:
            raise InputError(f"That would give her too many legs: the limit is {MOST_LEGS}.")
        follows = {"legs": legs, "on-our-route": False, "follows": newest_diversion(state)}
        followed = record.replanned({"rival": rival.changed(follows)})
        if race.arrival is not None and (waited := state.progress.tenths - race.arrival) > 0:
            # She was in port already, and only sets out again now.
            lost = lost_time(race.played[-1].leg + 1, waited, BY_THE_TABLE)
            race = race.having_played((*race.played, lost))
        said = f"{race.rival.name} follows."
        return Change(followed._replace(rivals_days=race.played), "the rival's new course", said)


def _up_to_our_course(
    race: PlayedRace, state: PlayState, course: Sequence[LegInputs], vessel: VesselInputs
) -> tuple[list[LegInputs], int]:
    """Her legs as far as she joins our course, and how many of ours those stand for."""
    us, her, ours = state.sighting, race.as_played, {leg.id: leg for leg in course}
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
    goal = max(joins_at, list(ours).index(us.mark[0]))
    on, book = state.playthrough.on, vessel.book
    made_for = next((leg.playable(Vessel(), book) for leg in course[goal:]), None)
    # She is past the turning, so she goes back the way she came until a map shows a better one.
    way: list[Values] = []
    for at, leg in reversed(list(enumerate(begun))):
        start, end = her.spans.get(leg.id, (0, 0))
        if end <= turning + HAIR:
            continue
        back = _retraced(_part_of(her, leg, max(start, turning), min(end, run)))
        if on and (track := back.playable(Vessel(), book).track) and made_for and made_for.track:
            here, there = place_on(track[0], "", on, book), end_of(made_for, on, book)
            means = traveller(None, vessel, begun[: at + 1])
            if (found := means.legs_between(here, there, on, book)) is not None:
                way, joins_at = way + found, goal + 1
                break
        way.append({**back.given})
    return [*begun, *with_identities(way, f"follow{len(begun)}-", book)], joins_at


def _retraced(leg: LegInputs) -> LegInputs:
    """The same ground, the other way."""
    track = leg.playable(Vessel(), leg.book).track
    changes = {"name": "Back the way she came", "track": write_track(reversed(track))}
    if is_on_a_river(leg) and leg.value("current"):
        changes["direction"] = "downstream" if leg.value("direction") == "upstream" else "upstream"
    return leg.changed({**changes, "origin": None, "destination": None})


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
