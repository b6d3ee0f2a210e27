"""The time that a missed storm roll has just cost, and the command that shortens it."""

from typing import NamedTuple

from travelrules.playing.commands import Change
from travelrules.playing.entries import BY_STORM, Entry
from travelrules.playing.planned_days import keeping_todays_plan
from travelrules.playing.record import Record
from travelrules.playing.state import PlayState
from travelrules.problems import Gone
from travelrules.rulebook.book import Rulebook

SHORTENING = "shortening the repairs"


def repairs_of(state: PlayState) -> Entry | None:
    """Returns the time that the last day's storm roll cost, if no other has passed since."""
    lost = [each.entry for each in state.latest[1:]]
    return lost[0] if [each.cause for each in lost] == [BY_STORM] else None


class ShortenRepairs(NamedTuple):
    """Cuts the time that the last day's storm roll cost, and the rival's days to match."""

    dawn: str
    tenths: int

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        before = PlayState.of(record, book).at(self.dawn)
        if not ((lost := repairs_of(before)) and 0 < self.tenths < lost.tenths):
            raise Gone("The repairs have changed, perhaps in another tab.")
        lost = lost._replace(tenths=self.tenths)
        state = PlayState.of(keeping_todays_plan(_ending_on(lost, record), before, book), book)
        if not (race := before.race):
            return Change(state.record, SHORTENING)
        now = state.progress.tenths
        if before.is_found and not lost.met:
            # A hunter who was with us before the storm stays where she is.
            return Change(state.storing(race.placed(race.as_played.miles_run, now)), SHORTENING)
        # A hunter who came up during the repairs ends on an entry in which she waits for us.
        race = race.having_played(race.played[:-1] if before.is_found else race.played)
        race = race.having_played(race.begun_by(now))
        race, met = race.through(state.sighting_at(state.steps[-3]), state.sighting, book)
        return Change(_ending_on(race.told_on(lost, met), state.storing(race)), SHORTENING)


def _ending_on(entry: Entry, record: Record) -> Record:
    *earlier, last = record.played
    return record._replace(played=(*earlier, last._replace(entry=entry)))
