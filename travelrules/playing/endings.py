"""Commands that act on a day's event, and on any thread (chain of events) that it is part of."""

from typing import NamedTuple

from travelrules.playing.chases import StartChase
from travelrules.playing.commands import Change
from travelrules.playing.days import LoseTime
from travelrules.playing.events import open_threads
from travelrules.playing.prompts import SEAMANSHIP, Ending, OwnWords, prompts
from travelrules.playing.record import PlayedDay, Record
from travelrules.playing.state import PlayState
from travelrules.problems import Gone
from travelrules.rulebook.book import Rulebook

CHASE_SIDES = {"pursued": "quarry", "pursuing": "pursuer"}


def day_of(event: str, state: PlayState) -> PlayedDay:
    """Returns the last played day, or raises `Gone` unless this event, or none, is open on it."""
    day = state.last_day
    if day is None or (day.entry.event or "") != event or day.entry.outcome:
        raise Gone("That event is over, perhaps in another tab.")
    return day


class EndEvent(NamedTuple):
    """Records how an event ended, and loses any time or starts any chase that follows from it."""

    dawn: str
    event: str
    ending: Ending
    identity: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        day, (say, lose_days, chase, then) = day_of(self.event, state), self.ending
        record = record.with_entry(day, day.entry._replace(outcome=say, sequel=then))
        if self.starts_a_chase(state):
            start = StartChase(self.dawn, CHASE_SIDES[chase], True, self.identity)
            record = start.run(record, book).record
        if all(each.entry.cause != self.event for each in state.latest):
            record = LoseTime(self.dawn, lose_days, self.event).run(record, book).record
        return Change(record, "how it ended")

    def starts_a_chase(self, state: PlayState) -> bool:
        day = day_of(self.event, state)
        is_chased = day.entry.chase or any(each.day == day.id for each in state.record.chases)
        return bool(self.ending.chase and day.entry.wind and not is_chased)


class RerollEvent(NamedTuple):
    """Replaces the last day's event with the next. A thread's step comes again on a later day."""

    dawn: str
    event: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        if not (key := next_to_offer(day_of(self.event, state), state)):
            raise Gone("No other event is left to offer.")
        return ChooseEvent(self.dawn, self.event, key).run(record, book)


def next_to_offer(day: PlayedDay, state: PlayState) -> str | None:
    """Returns the key of the event that a reroll would bring, unless all have been offered."""
    outing, prompt, key = state.outing(day), day.entry.prompt(state.book), day.entry.event_key
    is_stroke = prompt and SEAMANSHIP in prompt.occasions
    keys = outing.in_order(SEAMANSHIP if is_stroke else outing.occasion)
    return next(iter(keys[keys.index(key) + 1 :] if key in keys else keys), None)


class ChooseEvent(NamedTuple):
    """Gives the last day the prompt with this key, in place of its open `event` if it has one."""

    dawn: str
    event: str
    key: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        day = day_of(self.event, PlayState.of(record, book).at(self.dawn))
        if self.key not in prompts(book):
            raise Gone("That prompt has been deleted, perhaps in another tab.")
        entry = day.entry.with_event(self.key, book)
        return Change(
            record.with_entry(day, entry), "the other event" if self.event else "the event"
        )


class WriteEvent(NamedTuple):
    """Gives the last day an event in the Storyteller's words, in place of any open `event`."""

    dawn: str
    event: str
    title: str
    words: OwnWords

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        day = day_of(self.event, PlayState.of(record, book).at(self.dawn))
        entry = day.entry._replace(event=self.title, own=self.words)
        return Change(record.with_entry(day, entry), "your event")


class DropEvent(NamedTuple):
    """Removes the last day's event. If it is a step of a thread, the thread is dropped too."""

    dawn: str
    event: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        day = day_of(self.event, PlayState.of(record, book).at(self.dawn))
        record = record.with_entry(day, day.entry.with_event(None, book))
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
            return record.with_entry(day, day.entry._replace(sequel=None))
    earlier = (at._replace(sequel=None) if at.sequel == sequel else at for at in record.earlier)
    return record._replace(earlier=tuple(earlier))
