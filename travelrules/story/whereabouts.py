"""Describes where the ship is, for the Storyteller and for the players."""

from typing import NamedTuple

from travelrules.journeys.bearings import Fix, fix_of
from travelrules.playing.places import as_told
from travelrules.playing.progress import Progress
from travelrules.playing.state import PlayState
from travelrules.rulebook.book import Rulebook
from travelrules.world.geography import mid_sentence


class Whereabouts(NamedTuple):
    """A position in words, with the fix on a nearby place that they are based on, if any."""

    words: str
    """A phrase such as `60 miles north of Yane` or `40 miles before Nexus on the Yanaze`."""
    fix: Fix | None = None


def whereabouts(state: PlayState, progress: Progress, book: Rulebook) -> Whereabouts:
    """Says where the ship is, for the Storyteller, who may be told of the table's own places."""
    voyage = state.voyage
    position = progress.position(voyage.legs)
    at = min(position.leg_index, len(voyage.legs) - 1)
    if not (leg := voyage.legs[at]).moves:
        return Whereabouts(_at_a_halt(state, at))
    if fix := fix_of(voyage, position, state.playthrough.on, book):
        return Whereabouts(fix.words(leg, voyage.ruler), fix)
    return Whereabouts(_miles_out(state, progress))


def where_left(state: PlayState, entries: int) -> str:
    """Says where the ship was after so many entries, as the players were told."""
    for at in reversed(range(entries)):
        entry = as_told(state, at)
        leg = state.voyage.legs[entry.leg - 1]
        if not leg.moves and place_of_stay(state, entry.leg - 1):
            return _at_a_halt(state, entry.leg - 1)
        if entry.ended or entry.run:
            return entry.ended or _miles_out(state, state.steps[entries])
    origin = next((leg.origin for leg in state.voyage.legs if leg.moves), None)
    return f"at {mid_sentence(origin or 'the start')}"


def _at_a_halt(state: PlayState, index: int) -> str:
    place = place_of_stay(state, index)
    return f"at {mid_sentence(place)}" if place else state.voyage.halt(index)


def _miles_out(state: PlayState, progress: Progress) -> str:
    run = state.sighting_at(progress).miles_run
    return f"{state.voyage.ruler.show(run)} out" if run else "at the start"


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
