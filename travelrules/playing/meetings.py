"""A meeting with the rival or the hunter, and the command that settles it (`voyage.meeting`)."""

from typing import NamedTuple

from travelrules.odds import TENTHS
from travelrules.playing.commands import Change
from travelrules.playing.days import LoseTime
from travelrules.playing.entries import BY_THE_RIVAL
from travelrules.playing.planned_days import PlanToday
from travelrules.playing.record import Record
from travelrules.playing.rivals import DelayRival, RemoveRival
from travelrules.playing.state import PlayState
from travelrules.problems import Gone
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import count
from travelrules.world.geography import mid_sentence


def open_meeting(state: PlayState) -> str | None:
    """Returns what is waiting to be settled: `caught`, or one of the kinds of `Meeting`."""
    race, played = state.race, state.record.played
    if not race or race.is_held(state.progress.tenths):
        return None
    # Arriving ends a race, but not a hunt.
    if not (state.today or (race.rival.hunts and played)):
        return None
    chases = (each for each in state.record.chases if played and each.day == played[-1].id)
    if any(each.against and each.ending == "caught" for each in chases):
        return "caught"
    if race.rival.hunts or not played:
        return "found" if state.is_found else None
    last, gap = played[-1].entry, state.gap
    # A rival who went by during days of lost time is long gone.
    is_near = last.rows == 1 or (gap and gap.is_in_sight(state.book))
    return last.met if is_near and last.cause != BY_THE_RIVAL else None


class SettleMeeting(NamedTuple):
    """Ends a meeting: the rival leaves the story, or she loses some days, or we do."""

    dawn: str
    how: str
    """`she-is-out`, `she-loses` or `we-lose`."""

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        if not (open_meeting(state) and state.race):
            raise Gone("That meeting is over, perhaps in another tab.")
        rival, days = state.race.rival, book.number("voyage.meeting.days")
        name, said = mid_sentence(rival.name), ""
        if self.how == "she-is-out":
            record = RemoveRival().run(_noting(f"We were rid of {name}.", state), book).record
        elif self.how == "she-loses":
            record = _noting(f"We held up {name} for {count(days, 'day')}.", state)
            record = DelayRival(self.dawn, days).run(record, book).record
        else:
            if rival.hunts:
                # She would otherwise be with us still when our days were up.
                hers = int((days + book.number("voyage.meeting.trail")) * TENTHS)
                record = state.storing(state.race_to_date().delayed(state.progress.tenths, hers))
                said = "You get clear of her, and she has your trail to find."
            record = LoseTime(self.dawn, days, BY_THE_RIVAL).run(record, book).record
            record = record.with_last_entry(record.played[-1].entry._replace(rival=rival.name))
        return Change(record, "settling the meeting", said)


def _noting(words: str, state: PlayState) -> Record:
    """Adds a sentence to today's note, or after arrival to the last day's, for the recap."""
    record = state.record
    if not state.today:
        last = record.played[-1].entry
        return record.with_last_entry(last._replace(note=_then(last.note, words)))
    today = state.today.planned._replace(note=_then(state.today.planned.note, words))
    return PlanToday(state.dawn, today).run(record, state.book).record


def _then(note: str | None, words: str) -> str:
    return f"{note} {words}" if note else words
