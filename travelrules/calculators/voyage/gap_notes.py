"""The words for a gap between two legs of a plan."""

from math import dist

from travelrules.journeys.voyage import Voyage
from travelrules.playing.gaps import LegGap, gaps_ahead
from travelrules.playing.state import PlayState
from travelrules.render.report import Note


def gap_words(gap: LegGap, voyage: Voyage) -> str:
    after, before, start, end, _ = gap
    far = voyage.ruler.show(dist(start.at, end.at))
    if start.name and end.name:
        ends = f"Leg {after} ends at {start.mid_sentence}"
        return f"{ends}, but leg {before} starts at {end.mid_sentence}, {far} away."
    return f"Leg {before} starts {far} from where leg {after} ends."


def gap_notes(state: PlayState) -> list[Note]:
    said = (gap_words(gap, state.voyage) for gap in gaps_ahead(state))
    return [Note("", "Legs do not join", f"{each} The days leave that out.") for each in said]
