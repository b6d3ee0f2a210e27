"""Decides what a recap has to tell: everything that the last one did not, and nothing twice.

A recap starts at the entry where the last one stopped. That one's last day, and today, may since
have gained an ending or a note, so it stored what it said of those two.
"""

from travelrules.playing.record import Recapped
from travelrules.playing.state import PlayState
from travelrules.story.beats import Beat, Stage, stages_and_beats, written_words


def untold(state: PlayState) -> Recapped:
    """Returns what is new since the last recap, or else that recap again."""
    last, played = state.record.recapped, len(state.record.played)
    start, stop = last.entries.start, last.entries.stop
    new = Recapped(range(stop, played), last.said)
    if stop < played or (stop == played and last.said and news(state, new)[1]):
        return new
    is_undone = start >= played and stop > played
    return Recapped(range(played)) if is_undone else Recapped(range(start, played), last.heard)


def as_copied(state: PlayState, entries: range) -> Recapped:
    """Returns what is to be stored once the recap of these entries has been copied."""
    new, stop = untold(state), min(entries.stop, len(state.record.played))
    stages, beats = stages_and_beats(state, range(state.last_day_before(stop), stop))
    # The first line is always there, so that only a recap from an older version says nothing.
    said = f"Up to entry {stop}.", *(_line(each, stages, state) for each in beats)
    return Recapped(entries, new.heard if entries.start == new.entries.start else (), said)


def news(state: PlayState, told: Recapped) -> tuple[list[Stage], list[Beat]]:
    """Returns a recap's stages and beats. A beat at -1 is a late one, of a day already told."""
    start = told.entries.start
    back = start - state.last_day_before(start) if told.heard else 0
    stages, beats = stages_and_beats(state, range(start - back, told.entries.stop))
    fresh = []
    for beat in beats:
        if (line := _line(beat, stages, state)) in told.heard:
            continue
        begun = next((each for each in told.heard if line.startswith(f"{each} ")), None)
        words = written_words(line.removeprefix(f"{begun} ")) if begun else beat.words
        fresh.append(beat._replace(at=max(-1, beat.at - back), words=words))
    return stages[back:], fresh


def _line(beat: Beat, stages: list[Stage], state: PlayState) -> str:
    """Returns a beat as it is stored, under the day of its entry."""
    day = stages[beat.at].day if beat.at < len(stages) else state.day
    return f"Day {day}: {beat.words.lstrip(':, ')}"
