"""The Storyteller's say over the rival's days."""

from fractions import Fraction
from typing import NamedTuple

from travelrules.odds import TENTHS
from travelrules.playing.commands import Change
from travelrules.playing.entries import BY_THE_TABLE, Decided
from travelrules.playing.race import PlayedRace
from travelrules.playing.record import Record
from travelrules.playing.state import PlayState
from travelrules.playing.today import lost_time
from travelrules.problems import InputError
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import count


def her_last_run(race: PlayedRace) -> int | None:
    """The place of the last entry on which she was under way."""
    for at, entry in reversed(list(enumerate(race.played))):
        if not entry.cause and race.rival.legs[entry.leg - 1].moves:
            return at
    return None


class SetRivalsMiles(NamedTuple):
    """Of her last day under way. Any storm of that day gives way to the Storyteller's word."""

    dawn: str
    miles: Fraction

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        if (at := her_last_run(race := state.race_to_date(book))) is None:
            raise InputError("She has not set out yet.")
        lost = sum(each.tenths for each in race.played[at:] if each.cause == BY_THE_TABLE)
        race = race.having_played(race.played[:at])
        race = race.played_to(race.clock + 1, book, Decided(miles=self.miles))
        if lost and race.arrival is None:
            race = _delayed(race, lost)
        return Change(state.with_the_rival(race, book), "the rival's miles")


def _delayed(race: PlayedRace, tenths: int) -> PlayedRace:
    lost = lost_time(race.position.leg_index + 1, tenths, BY_THE_TABLE)
    return race.having_played((*race.played, lost))


class DelayRival(NamedTuple):
    dawn: str
    days: Fraction

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        race, days = state.race_to_date(book), count(self.days, "day")
        if race.is_in_by(state.progress.tenths):
            raise InputError("She has arrived.")
        if race.arrival is not None:
            race = race.having_played(race.played[:-1])
        race = _delayed(race, int(self.days * TENTHS)) if self.days else race
        delayed = record._replace(rivals_days=race.played)
        return Change(delayed, "the rival's delay", f"{race.rival.name} loses {days}.")
