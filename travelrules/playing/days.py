"""Commands that play days, lose time, and note which days the players have been told of."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from travelrules.journeys.calendar import LAST_DAY
from travelrules.journeys.lengths import as_recorded
from travelrules.odds import TENTHS
from travelrules.playing.commands import Change
from travelrules.playing.encounters import raced
from travelrules.playing.entries import BY_THE_TABLE, UNPLANNED, Entry, PlannedDay
from travelrules.playing.events import Outing
from travelrules.playing.log import is_stuck
from travelrules.playing.planned_days import WORDS, keeping_the_wind, with_day_planned
from travelrules.playing.progress import fold
from travelrules.playing.record import Conditions, PlayedDay, Recapped, Record
from travelrules.playing.state import PlayState
from travelrules.playing.today import Today, lost_time, today_of
from travelrules.problems import InputError
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook
from travelrules.rules.charms import always_on, charms_named
from travelrules.rules.vessel import Vessel
from travelrules.text.phrases import count, show

LABELS = ("name", "title", "id", "rest_of", "track", "origin", "destination", "rivers")
"""The fields of a leg that do not affect a day's run."""


def _conditions(number: int, switched_on: Sequence[str], state: PlayState) -> Conditions:
    """Returns the leg, house rules and Charms that a day is played under, for later corrections."""
    plan, book = state.record.plan, state.book
    leg, offered = plan.legs[number - 1], state.voyage.legs[number - 1].charms
    vessel = leg.aboard(plan.vessel)
    if vessel.hull:
        vessel = vessel._replace(rating=vessel.speed_rating(book))
    taken = {name: getattr(vessel, name) for name in leg.takes_from_the_vessel()}
    unusual = {name: value for name, value in taken.items() if value != getattr(Vessel(), name)}
    charms = (*always_on(vessel.charms), *charms_named(switched_on, offered))
    rules = tuple(house.written(book).items())
    return Conditions(leg._replace(**unusual).without(LABELS), rules, charms)


def _with_the_rivals_days(record: Record, before: PlayState) -> Record:
    return PlayState.of(record, before.book).with_the_rival(before.race) if before.race else record


def as_played(entries: Sequence[Entry], record: Record) -> list[PlayedDay]:
    """Wraps new entries as played days, with identities that no day in the record has."""
    if len(record.played) + len(entries) > LAST_DAY:
        raise InputError(f"The log is full: the limit is {show(LAST_DAY)} entries.")
    last = max((each.id for each in record.played), default=0)
    return [PlayedDay(identity, entry) for identity, entry in enumerate(entries, last + 1)]


def _holding_todays_words(record: Record, entry: PlayedDay, day: int) -> Record:
    """Attaches today's chases to the new entry, and clears the planned text that it now holds."""
    chases = tuple(each._replace(day=each.day or entry.id) for each in record.chases)
    if any(each.day == day for each in record.planned):
        leg = record.plan.legs[entry.entry.leg - 1].id
        record = with_day_planned(record, day, leg, UNPLANNED, WORDS)
    return record._replace(chases=chases)


class PlayDays(NamedTuple):
    """Plays up to `most` days, for us and the rival. With `until_news`, stops at a notable day."""

    dawn: str
    first: PlannedDay = UNPLANNED
    """What the table has decided about the first day."""
    most: int = 1
    until_news: bool = False

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        playthrough, today = state.playthrough, state.under_way()
        played, decided, days = list[Entry](), self.first, 0
        dawns: dict[int, int] = {}
        race = state.race
        while True:
            entry, *lost = today.play(book, decided)
            # Continue from the miles as they are stored, so that a reload gives the same next day.
            entry = entry._replace(miles=as_recorded(entry.miles))
            outing = Outing(today.playthrough, today.progress, entry, book)
            entries = [outing.with_its_places(), *lost]
            dusk = fold(entries, today.progress)
            if race:
                ours = state.sighting_at(today.progress), state.sighting_at(dusk)
                race, entries[-1] = raced(race, entries[-1], *ours, book)
            dawns[len(played)] = today.progress.day
            played += entries
            days, decided = days + sum(each.rows for each in entries), UNPLANNED
            tomorrow = today_of(playthrough, dusk, book)
            if not tomorrow or days >= self.most or is_stuck(playthrough, today, entry, book):
                break
            if self.until_news and (entries[-1].met or _is_news(outing, tomorrow)):
                break
            today = tomorrow

        record = record._replace(recapped=record.recapped.within(len(record.played)))
        new = as_played(played, record)
        under = {key: _conditions(*key, state) for key in {(e.leg, e.charms) for e in played}}
        for at, day in dawns.items():
            if (entry := new[at].entry).wind or entry.roll:
                new[at] = new[at]._replace(conditions=under[entry.leg, entry.charms])
            record = _holding_todays_words(record, new[at], day)
        first, last = state.day, today.progress.day
        name = f"day {first}" if first == last else f"days {first} to {last}"
        hers = race.played if race else ()
        return Change(record._replace(played=(*record.played, *new), rivals_days=hers), name)


def _is_news(day: Outing, tomorrow: Today) -> bool:
    """Says whether to stop and show the table this day or the next.

    Play stops after an event, a mishap, a new place or a leg's end, and before a gale or a planned
    day.
    """
    entry = day.entry
    has_news = entry.event or entry.flags or tomorrow.progress.leg != entry.leg or day.places_raised
    return bool(has_news or tomorrow.has_gale(day.book) or tomorrow.planned != UNPLANNED)


class LoseTime(NamedTuple):
    """Lets time pass with no miles made."""

    dawn: str
    days: Fraction
    cause: str = BY_THE_TABLE

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        progress, today, name = state.progress, state.today, f"losing {count(self.days, 'day')}"
        if not self.days:
            return Change(record, name)
        leg = min(progress.leg, len(record.plan.legs))
        entry = lost_time(leg, int(self.days * TENTHS), self.cause)
        if today and progress.after(entry).day == progress.day:
            record = record._replace(played=(*record.played, *as_played([entry], record)))
            return Change(_with_the_rivals_days(keeping_the_wind(record, today, book), state), name)
        planned = state.playthrough.planned(progress.day, leg)
        [lost] = as_played([entry._replace(note=planned.note, chase=planned.chase)], record)
        record = _holding_todays_words(record, lost, progress.day)
        record = record._replace(played=(*record.played, lost))
        return Change(_with_the_rivals_days(record, state), name)


class NoteTheRecap(NamedTuple):
    """Stores what a copied recap told, so that the next recap goes on from there."""

    told: Recapped

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        is_latest = record.recapped.entries.stop <= self.told.entries.stop <= len(record.played)
        return Change(record._replace(recapped=self.told) if is_latest else record, "")
