"""Commands that play days, and lose time."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from travelrules.inputs.charms import charms_named
from travelrules.inputs.distances import as_recorded
from travelrules.journeys.calendar import LAST_DAY
from travelrules.odds import TENTHS
from travelrules.playing.commands import Change
from travelrules.playing.entries import BY_THE_TABLE, UNDECIDED, Decided, Entry
from travelrules.playing.events import Outing
from travelrules.playing.log import is_stuck
from travelrules.playing.planned_days import keeping_the_wind, with_plan_for
from travelrules.playing.progress import fold
from travelrules.playing.record import Conditions, PlayedDay, Record
from travelrules.playing.state import PlayState
from travelrules.playing.today import Today, lost_time, today_of
from travelrules.problems import InputError
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook
from travelrules.rules.charms import always_on
from travelrules.text.phrases import count, show

LABELS = ("name", "id", "rest-of", "track", "origin", "destination", "rivers", "picked")
"""The inputs of a leg that have no part in a day's run."""


def _conditions(number: int, switched_on: Sequence[str], state: PlayState) -> Conditions:
    plan, own = state.record.plan, state.voyage.legs[number - 1]
    leg, vessel = plan.legs[number - 1], plan.vessel.spelled()
    texts = leg.spelled() | {
        name: vessel[name] for name in leg.takes_from_vessel() if name in vessel
    }
    inputs = tuple(each for each in texts.items() if each[0] not in LABELS)
    always = () if own.is_hired else always_on(plan.vessel.vessel.charms)
    charms = (*always, *charms_named(switched_on, own.charms))
    return Conditions(inputs, tuple(house.written(plan.book).items()), charms)


def _with_the_rivals_days(record: Record, book: Rulebook) -> Record:
    state = PlayState.of(record, book) if record.plan.rival else None
    return state.with_the_rival(state.race, book) if state and state.race else record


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
        race, met = state.race, any(each.entry.met for each in record.played[-1:])
        while True:
            entry, *lost = today.play(book, decided)
            # The next day follows from what is written down, as it would after a restart.
            entries = [entry._replace(miles=as_recorded(entry.miles)), *lost]
            dusk, had_met = fold(entries, today.progress), met
            if race:
                race = race.played_to(dusk.tenths, book)
                met = race.meets(state.sighting_at(today.progress), state.sighting_at(dusk), book)
                entries[-1] = entries[-1]._replace(met=met)
            dawns[len(played)] = today.progress.day
            played += entries
            days, decided = days + sum(each.rows for each in entries), UNDECIDED
            tomorrow = today_of(playthrough, dusk, book)
            if not tomorrow or days >= self.most or is_stuck(playthrough, today, entry, book):
                break
            meets = met and not had_met
            outing = Outing(today.playthrough, today.progress, entries[0], book)
            if self.until_news and (meets or _is_news(outing, tomorrow)):
                break
            today = tomorrow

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
    """The table should roll its own dice in a gale, and see any day that it has planned."""
    entry = day.entry
    has_news = entry.event or entry.flags or tomorrow.progress.leg != entry.leg or day.places_raised
    return bool(has_news or tomorrow.has_gale(day.book) or tomorrow.planned != UNDECIDED)


class LoseTime(NamedTuple):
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
            return Change(_with_the_rivals_days(keeping_the_wind(record, today, book), book), name)
        planned = state.playthrough.planned(progress.day, leg)
        [lost] = as_played([entry._replace(note=planned.note, chase=planned.chase)], record)
        record = _holding_todays_words(record, lost, progress.day)
        record = record._replace(played=(*record.played, lost))
        return Change(_with_the_rivals_days(record, book), name)
