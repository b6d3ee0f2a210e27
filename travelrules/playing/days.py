"""Commands that play days, lose time, and act on the event that a day brought."""

from collections.abc import Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from travelrules.forms.fields import Paragraph
from travelrules.inputs.distances import as_recorded
from travelrules.inputs.legs import LegInputs
from travelrules.journeys.calendar import LAST_DAY
from travelrules.odds import TENTHS
from travelrules.playing.commands import Change
from travelrules.playing.entries import BY_THE_TABLE, UNDECIDED, Decided, Entry
from travelrules.playing.events import draw_event, occasion_of, prompt_of
from travelrules.playing.log import is_stuck
from travelrules.playing.planned_days import keeping_the_wind, with_plan_for
from travelrules.playing.progress import fold
from travelrules.playing.record import Conditions, PlayedDay, Record
from travelrules.playing.state import PlayState
from travelrules.playing.today import Today, lost_time, today_of
from travelrules.problems import Gone, InputError
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import count, show

LABELS = ("name", "id", "rest-of", "track", "origin", "destination", "rivers", "picked")
"""The inputs of a leg that have no part in a day's run."""


def _conditions(leg: LegInputs, record: Record, book: Rulebook) -> Conditions:
    vessel = record.plan.vessel.spelled()
    texts = leg.spelled() | {
        name: vessel[name] for name in leg.takes_from_vessel() if name in vessel
    }
    inputs = tuple(each for each in texts.items() if each[0] not in LABELS)
    return Conditions(inputs, tuple(house.written(book).items()))


def as_played(entries: Sequence[Entry], record: Record) -> list[PlayedDay]:
    """With identities that the record has yet to use."""
    if len(record.played) + len(entries) > LAST_DAY:
        raise InputError(f"The log is full: the limit is {show(LAST_DAY)} entries.")
    last = max((each.id for each in record.played), default=0)
    return [PlayedDay(identity, entry) for identity, entry in enumerate(entries, last + 1)]


def _holding_todays_words(record: Record, entry: PlayedDay, day: int) -> Record:
    """Today's note and chases pass to the entry that plays the day."""
    chases = tuple(each._replace(day=each.day or entry.id) for each in record.chases)
    if any(each.day == day for each in record.planned):
        leg = record.plan.legs[entry.entry.leg - 1].id
        record = with_plan_for(record, day, leg, {"note": None, "chase": None})
    return record._replace(chases=chases)


class PlayDays(NamedTuple):
    dawn: str
    first: Decided = UNDECIDED
    """What the table has decided of the first day."""
    most: int = 1
    until_news: bool = False

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        playthrough, today = state.playthrough, state.under_way()
        played, decided, days = list[Entry](), self.first, 0
        dawns: dict[int, int] = {}
        while True:
            entry, *lost = today.play(book, decided)
            # The next day follows from what is written down, as it would after a restart.
            entries = [entry._replace(miles=as_recorded(entry.miles)), *lost]
            dawns[len(played)] = today.progress.day
            played += entries
            days, decided = days + sum(each.rows for each in entries), UNDECIDED
            tomorrow = today_of(playthrough, fold(entries, today.progress), book)
            if not tomorrow or days >= self.most or is_stuck(playthrough, today, entry, book):
                break
            if self.until_news and _is_news(entry, tomorrow, book):
                break
            today = tomorrow

        new, legs = as_played(played, record), record.plan.legs
        under = {leg: _conditions(legs[leg - 1], record, book) for leg in {e.leg for e in played}}
        for at, day in dawns.items():
            entry = new[at].entry
            new[at] = new[at]._replace(
                conditions=under[entry.leg] if entry.wind or entry.roll else None
            )
            record = _holding_todays_words(record, new[at], day)
        first, last = state.day, today.progress.day
        name = f"day {first}" if first == last else f"days {first} to {last}"
        return Change(record._replace(played=(*record.played, *new)), name)


def _is_news(entry: Entry, tomorrow: Today, book: Rulebook) -> bool:
    """The table should roll its own dice in a gale, and see any day that it has planned."""
    has_news = entry.event or entry.flags or tomorrow.progress.leg != entry.leg
    return bool(has_news or tomorrow.has_gale(book) or tomorrow.planned != UNDECIDED)


class LoseTime(NamedTuple):
    dawn: str
    days: Fraction
    cause: str = BY_THE_TABLE
    why: str | None = None

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        progress, today, name = state.progress, state.today, f"losing {count(self.days, 'day')}"
        if not self.days:
            return Change(record, name)
        leg = min(progress.leg, len(record.plan.legs))
        entry = lost_time(leg, int(self.days * TENTHS), self.cause)._replace(note=self.why)
        if today and progress.after(entry).day == progress.day:
            record = record._replace(played=(*record.played, *as_played([entry], record)))
            return Change(keeping_the_wind(record, today, book), name)
        planned = state.playthrough.planned(progress.day, leg)
        note = " ".join(filter(None, [self.why, planned.note]))
        # The event is told with its own day, so it is the part to go without.
        note = note if len(note) <= Paragraph.longest else planned.note or ""
        [lost] = as_played([entry._replace(note=note or None, chase=planned.chase)], record)
        record = _holding_todays_words(record, lost, progress.day)
        return Change(record._replace(played=(*record.played, lost)), name)


def event_is_paid_for(day: PlayedDay, record: Record) -> bool:
    later = record.played[record.played.index(day) + 1 :]
    return any(each.entry.cause == day.entry.event for each in later)


def _day_of_the_event(state: PlayState) -> tuple[PlayedDay, str]:
    if (day := state.last_day) is None or day.entry.event is None:
        raise Gone("That event has been dropped.")
    return day, day.entry.event


def _with_event(record: Record, day: PlayedDay, event: str | None) -> Record:
    changed = day._replace(entry=day.entry._replace(event=event))
    return record._replace(played=tuple(changed if each is day else each for each in record.played))


class LoseTimeToEvent(NamedTuple):
    dawn: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        _, event = _day_of_the_event(PlayState.of(record, book).at(self.dawn))
        prompt = prompt_of(event, book)
        lose = LoseTime(self.dawn, prompt.lose_days or Fraction(0), event, prompt.title)
        return lose.run(record, book)


class RerollEvent(NamedTuple):
    dawn: str
    luck: int

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        day, event = _day_of_the_event(state)
        occasion = occasion_of(day.entry, state.voyage.legs[day.entry.leg - 1].way.setting, book)
        # Counting today's twice keeps it from coming straight back once all have been met.
        met = [*state.progress.events, event]
        other = draw_event(occasion, met, Random(self.luck).random, book)
        return Change(_with_event(record, day, other), "the other event")


class DropEvent(NamedTuple):
    dawn: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        day, _ = _day_of_the_event(PlayState.of(record, book).at(self.dawn))
        return Change(_with_event(record, day, None), "dropping the event")
