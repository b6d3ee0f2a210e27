"""Describes where the ship is, in the words that play and the recap share."""

from typing import NamedTuple

from travelrules.journeys.bearings import Fix, fix_of
from travelrules.playing.progress import Progress
from travelrules.playing.state import PlayState
from travelrules.rulebook.book import Rulebook
from travelrules.world.geography import mid_sentence

ALONGSIDE_MILES = 2


class Whereabouts(NamedTuple):
    """A position in words, with the fix on a nearby place that they are based on, if any."""

    words: str
    """A phrase such as `60 miles north of Yane` or `40 miles before Nexus on the Yanaze`."""
    fix: Fix | None = None


def whereabouts(
    state: PlayState, progress: Progress, book: Rulebook, for_players: bool = False
) -> Whereabouts:
    voyage = state.voyage
    position = progress.position(voyage.legs)
    at = min(position.leg_index, len(voyage.legs) - 1)
    if not (leg := voyage.legs[at]).moves:
        place = place_of_stay(state, at)
        return Whereabouts(f"at {mid_sentence(place)}" if place else "in port")
    if not (fix := fix_of(voyage, position, state.playthrough.on, book, for_players)):
        run = state.sighting_at(progress).miles_run
        return Whereabouts(f"{voyage.ruler.show(run)} out" if run else "at the start")
    if fix.miles < ALONGSIDE_MILES:
        return Whereabouts(f"at {fix.place.mid_sentence}", fix)
    river = f" on {mid_sentence(leg.rivers[0])}" if len(leg.rivers) == 1 else ""
    miles = voyage.ruler.show(round(fix.miles))
    return Whereabouts(f"{miles} {fix.side} {fix.place.mid_sentence}{river}", fix)


def place_of_stay(state: PlayState, index: int) -> str | None:
    """Returns the place that the ship put in at, or else where the leg before the stay ended."""
    voyage = state.voyage
    before = next((leg for leg in voyage.legs[index::-1] if leg.moves), None)
    if before and before.is_cut_short:
        return state.record.plan.legs[index].name
    return (
        before.destination
        if before
        else next((leg.origin for leg in voyage.legs if leg.moves), None)
    )
