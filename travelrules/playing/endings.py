"""Commands that act on a day's event, and on any thread (chain of events) that it is part of."""

from travelrules.playing.chases import start_chase
from travelrules.playing.commands import Change, command
from travelrules.playing.days import lose_time
from travelrules.playing.events import open_threads
from travelrules.playing.prompts import SEAMANSHIP, Ending, OwnWords, prompts
from travelrules.playing.record import PlayedDay, Record
from travelrules.playing.state import PlayState, todays_command
from travelrules.problems import Gone
from travelrules.rulebook.book import Rulebook

CHASE_SIDES = {"pursued": "quarry", "pursuing": "pursuer"}


def day_of(event: str, state: PlayState) -> PlayedDay:
    """Returns the last played day, or raises `Gone` unless this event, or none, is open on it."""
    day = state.last_day
    if day is None or (day.entry.event or "") != event or day.entry.outcome:
        raise Gone("That event is over, perhaps in another tab.")
    return day


@todays_command
def end_event(state: PlayState, event: str, ending: Ending, identity: str) -> Change[Record]:
    """Records how an event ended, and loses any time or starts any chase that follows from it."""
    day, book = day_of(event, state), state.book
    record = state.record.with_entry(
        day, day.entry._replace(outcome=ending.say, sequel=ending.then)
    )
    if starts_a_chase(ending, day, record):
        start = start_chase(state.dawn, CHASE_SIDES[ending.chase], True, identity)
        record = start(record, book).record
    if all(each.entry.cause != event for each in state.latest):
        record = lose_time(state.dawn, ending.lose_days, event)(record, book).record
    return Change(record, "how it ended")


def starts_a_chase(ending: Ending, day: PlayedDay, record: Record) -> bool:
    is_chased = day.entry.chase or any(each.day == day.id for each in record.chases)
    return bool(ending.chase and day.entry.wind and not is_chased)


@todays_command
def reroll_event(state: PlayState, event: str) -> Change[Record]:
    """Replaces the last day's event with the next. A thread's step comes again on a later day."""
    if not (key := next_to_offer(day_of(event, state), state)):
        raise Gone("No other event is left to offer.")
    return choose_event(state.dawn, event, key)(state.record, state.book)


def next_to_offer(day: PlayedDay, state: PlayState) -> str | None:
    """Returns the key of the event that a reroll would bring, unless all have been offered."""
    outing, prompt, key = state.outing(day), day.entry.prompt(state.book), day.entry.event_key
    is_stroke = prompt and SEAMANSHIP in prompt.occasions
    keys = outing.in_order(SEAMANSHIP if is_stroke else outing.occasion)
    return next(iter(keys[keys.index(key) + 1 :] if key in keys else keys), None)


@todays_command
def choose_event(state: PlayState, event: str, key: str) -> Change[Record]:
    """Gives the last day the prompt with this key, in place of its open `event` if it has one."""
    day = day_of(event, state)
    if key not in prompts(state.book):
        raise Gone("That prompt has been deleted, perhaps in another tab.")
    record = state.record.with_entry(day, day.entry.with_event(key, state.book))
    return Change(record, "the other event" if event else "the event")


@todays_command
def write_event(state: PlayState, event: str, title: str, words: OwnWords) -> Change[Record]:
    """Gives the last day an event in the Storyteller's words, in place of any open `event`."""
    day = day_of(event, state)
    entry = day.entry._replace(event=title, own=words)
    return Change(state.record.with_entry(day, entry), "your event")


@todays_command
def drop_event(state: PlayState, event: str) -> Change[Record]:
    """Removes the last day's event. If it is a step of a thread, the thread is dropped too."""
    day, book = day_of(event, state), state.book
    record = state.record.with_entry(day, day.entry.with_event(None, book))
    return Change(_without_thread(record, event, book) or record, "dropping the event")


@command
def drop_thread(record: Record, book: Rulebook, sequel: str) -> Change[Record]:
    """Cancels a thread's pending sequel."""
    if not (dropped := _without_thread(record, sequel, book)):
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
