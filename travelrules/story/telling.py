"""Decides what a recap has to tell: everything that the last one did not, and nothing twice."""

import re
from collections.abc import Sequence
from zlib import crc32

from travelrules.playing.record import Recapped
from travelrules.playing.state import PlayState
from travelrules.story.beats import Beat, Stage, stages_and_beats, todays_beats

SENTENCES = re.compile(r".+?(?:[.!?]\s+|$)", re.DOTALL)


def untold(state: PlayState) -> Recapped:
    """Returns what is new since the last recap, or else that recap again."""
    last, played = state.record.recapped, len(state.record.played)
    start, stop = last.entries.start, last.entries.stop
    if stop < played or (
        stop == played and last.said and not {*checksums_at(state, stop)} <= {*last.said}
    ):
        return Recapped(range(stop, played), last.said)
    is_undone = start >= played and stop > played
    return Recapped(range(played)) if is_undone else Recapped(range(start, played), last.heard)


def checksums_at(state: PlayState, stop: int) -> tuple[str, ...]:
    """Returns the checksums that a recap leaves if it stops after so many entries.

    The first is of no words, so that only a recap from an older version leaves none.
    """
    stages, beats = _with_today(state, range(_last_day(state, stop), stop))
    sums = (each for beat in beats for each in _by_checksum(beat, stages, state))
    return "0", *sums


def news(state: PlayState, told: Recapped) -> tuple[list[Stage], list[Beat]]:
    """Returns a recap's stages and beats. A beat at -1 is a late one, of a day already told."""
    start, heard = told.entries.start, told.heard
    back = start - _last_day(state, start) if heard else 0
    stages, beats = _with_today(state, range(start - back, told.entries.stop))
    fresh = []
    for beat in beats:
        sentences = _by_checksum(beat, stages, state) if heard else {"": beat.words}
        if words := "".join(text for key, text in sentences.items() if key not in heard).rstrip():
            lead = ": " if beat.day and next(iter(sentences)) in heard else ""
            is_whole = sentences.keys().isdisjoint(heard)
            words = beat.words if is_whole else lead + words
            fresh.append(beat._replace(at=max(-1, beat.at - back), words=words))
    return stages[back:], fresh


def _last_day(state: PlayState, stop: int) -> int:
    """Returns the index of the last entry before `stop` that is not lost time."""
    played = state.playthrough.played
    return next((at for at in reversed(range(stop)) if "lost" not in played[at].flags), 0)


def _with_today(state: PlayState, entries: range) -> tuple[list[Stage], list[Beat]]:
    stages, beats = stages_and_beats(state, entries, state.book)
    if entries.stop >= len(state.record.played):
        beats += todays_beats(state, len(stages))
    return stages, beats


def _by_checksum(beat: Beat, stages: Sequence[Stage], state: PlayState) -> dict[str, str]:
    """Returns a beat's sentences, each under a checksum of its words and its day."""
    day = stages[beat.at].day if beat.at < len(stages) else state.day
    return {
        f"{crc32(ascii((day, each.strip())).encode()):x}": each
        for each in SENTENCES.findall(beat.words)
    }
