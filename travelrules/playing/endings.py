"""Commands that act on a day's event, and on any thread (chain of events) that it is part of."""

from random import Random
from typing import NamedTuple

from travelrules.playing.chases import StartChase
from travelrules.playing.commands import Change
from travelrules.playing.days import LoseTime
from travelrules.playing.entries import Entry
from travelrules.playing.events import open_threads
from travelrules.playing.prompts import SEAMANSHIP, Ending, prompt_of
from travelrules.playing.record import PlayedDay, Record
from travelrules.playing.state import PlayState
from travelrules.problems import Gone
from travelrules.rulebook.book import Rulebook

CHASE_SIDES = {"pursued": "quarry", "pursuing": "pursuer"}


def _day_of(event: str, state: PlayState) -> PlayedDay:
    """Returns the last played day, or raises `Gone` unless this event is still open on it."""
    day = state.last_day
    if day is None or day.entry.event != event or day.entry.outcome:
        raise Gone("That event is over, perhaps in another tab.")
    return day


def _with_entry(record: Record, day: PlayedDay, entry: Entry) -> Record:
    played = (each._replace(entry=entry) if each.id == day.id else each for each in record.played)
    return record._replace(played=tuple(played))


class EndEvent(NamedTuple):
    """Records how an event ended, and loses any time or starts any chase that follows from it."""

    dawn: str
    event: str
    ending: Ending
    identity: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        day, (say, lose_days, chase, then) = _day_of(self.event, state), self.ending
        record = _with_entry(record, day, day.entry._replace(outcome=say, sequel=then))
        if self.starts_a_chase(state):
            start = StartChase(self.dawn, CHASE_SIDES[chase], True, self.identity)
            record = start.run(record, book).record
        if all(each.entry.cause != self.event for each in state.latest):
            record = LoseTime(self.dawn, lose_days, self.event).run(record, book).record
        return Change(record, "how it ended")

    def starts_a_chase(self, state: PlayState) -> bool:
        day = _day_of(self.event, state)
        is_chased = day.entry.chase or any(each.day == day.id for each in state.record.chases)
        return bool(self.ending.chase and day.entry.wind and not is_chased)


class RerollEvent(NamedTuple):
    """Replaces the last day's event with another. A thread's step comes again on a later day."""

    dawn: str
    event: str
    luck: int

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        day = _day_of(self.event, state)
        outing = state.outing(day)
        is_stroke = SEAMANSHIP in prompt_of(self.event, book).occasions
        occasion = SEAMANSHIP if is_stroke else outing.occasion
        other = outing.draw(occasion, [self.event], Random(self.luck).random)
        return Change(_with_entry(record, day, day.entry._replace(event=other)), "the other event")


class DropEvent(NamedTuple):
    """Removes the last day's event. If it is a step of a thread, the thread is dropped too."""

    dawn: str
    event: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        day = _day_of(self.event, PlayState.of(record, book).at(self.dawn))
        record = _with_entry(record, day, day.entry._replace(event=None))
        return Change(_without_thread(record, self.event, book) or record, "dropping the event")


class DropThread(NamedTuple):
    """Cancels a thread's pending sequel."""

    sequel: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        if not (dropped := _without_thread(record, self.sequel, book)):
            raise Gone("That thread has moved on, perhaps in another tab.")
        return Change(dropped, "dropping the thread", "Nothing more will come of it.")


def _without_thread(record: Record, sequel: str, book: Rulebook) -> Record | None:
    """Returns the record with this sequel cancelled, or None if the sequel is not pending."""
    if sequel not in open_threads(PlayState.of(record, book).progress.events):
        return None
    for day in reversed(record.played):
        if day.entry.sequel == sequel:
            return _with_entry(record, day, day.entry._replace(sequel=None))
    earlier = (at._replace(sequel=None) if at.sequel == sequel else at for at in record.earlier)
    return record._replace(earlier=tuple(earlier))
