"""The time that a missed storm roll has just cost, and the command that shortens it."""

from typing import NamedTuple

from travelrules.playing.commands import Change
from travelrules.playing.entries import BY_STORM, Entry
from travelrules.playing.hunts import keeping_her_place
from travelrules.playing.planned_days import keeping_todays_plan
from travelrules.playing.record import Record
from travelrules.playing.state import PlayState
from travelrules.problems import Gone
from travelrules.rulebook.book import Rulebook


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
        record = record.with_last_entry(lost._replace(tenths=self.tenths))
        record = keeping_todays_plan(record, before, book)
        race, gap = before.race, before.gap
        is_near = lost.met or (gap and gap.is_in_sight(book))
        if race and is_near and race.is_held(before.progress.tenths):
            # The meeting has been settled, so it stands.
            record = keeping_her_place(record, before)
        elif race:
            state = PlayState.of(record, book)
            # A hunter who is with us ends on an entry in which she waits out the whole repairs.
            race = race.having_played(race.played[:-1] if before.is_found else race.played)
            record = state.with_the_rival(race.having_played(race.begun_by(state.progress.tenths)))
        return Change(record, "shortening the repairs")
