"""The commands that change the past: correcting a day, and taking the last one back."""

from fractions import Fraction
from typing import NamedTuple

from travelrules.journeys.leg_building import playable_leg
from travelrules.journeys.leg_plan import number_of
from travelrules.journeys.lengths import LONGEST_LEG_MILES, as_recorded
from travelrules.playing.commands import Change
from travelrules.playing.days import as_played
from travelrules.playing.entries import BY_A_CHASE, BY_STORM, Entry, PlannedDay
from travelrules.playing.events import MISHAP_OCCASIONS
from travelrules.playing.planned_days import (
    WORDS,
    by_day_alone,
    keeping_todays_plan,
    with_day_planned,
)
from travelrules.playing.record import Record
from travelrules.playing.state import PlayState
from travelrules.playing.today import Today, day_on
from travelrules.problems import InputError, Problem
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook
from travelrules.rules.vessel import Vessel

NOT_AS_PLAYED = "That day's miles do not follow from today's ship and rules. Correct them too."


class CorrectDay(NamedTuple):
    """Changes one played day. Other days stay as they are, except any lost to its storm roll."""

    day: int
    corrected: Entry
    """The day with its new wind, roll, miles, length, outcome and note. The rest is derived."""

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        at, state = record.index_of_day(self.day), PlayState.of(record, book)
        day, later = record.played[at], record.played[at + 1 :]
        was, now = day.entry, self.corrected
        entry = was._replace(miles=as_recorded(now.miles), tenths=now.tenths)
        lost = []
        if (now.wind, now.roll) != (was.wind, was.roll):
            again, *lost = _played_again(state, at, now)
            if later and later[0].entry.cause == BY_STORM:
                lost, later = _in_place_of(later[0].entry, lost), later[1:]
            # The day keeps its length if later days exist, so that their numbers do not change.
            entry = (
                again._replace(tenths=entry.tenths) if later or now.tenths != was.tenths else again
            )
        if entry.event == day.entry.event:
            entry = entry._replace(outcome=now.outcome, sequel=day.entry.sequel)
        corrected = [day._replace(entry=entry._replace(note=now.note)), *as_played(lost, record)]
        played = (*record.played[:at], *corrected, *later)
        gone = {each.id for each in record.played} - {each.id for each in played}
        chases = tuple(
            each._replace(day=day.id) if each.day in gone else each for each in record.chases
        )
        number = state.steps[at].day
        said = f"Day {number} is corrected."
        if entry.leg < record.legs_begun and entry.miles < day.entry.miles and not record.turns:
            said += " She has gone on from that leg, so it stays finished."
        after = record._replace(played=played, chases=chases)
        after = keeping_todays_plan(after, state, book)
        return Change(after, f"correcting day {number}", said)


def _in_place_of(old: Entry, lost: list[Entry]) -> list[Entry]:
    return [each._replace(note=old.note) for each in lost]


def _played_again(state: PlayState, at: int, now: Entry) -> list[Entry]:
    """Plays a day again with its new wind or roll, under the conditions of the time."""
    _, old, conditions = state.record.played[at]
    then, book = _as_it_was(state, at)

    def decided(entry: Entry) -> PlannedDay:
        knots, foul = entry.wind or (None, False)
        return PlannedDay(0, None, knots, foul, entry.roll, old.endurance, chase=old.chase)

    miles = None
    if "miles" in old.overridden or (now.miles, now.tenths) != (old.miles, old.tenths):
        miles = now.miles
    elif conditions is None and as_recorded(then.play(book, decided(old))[0].miles) != old.miles:
        raise InputError(Problem(NOT_AS_PLAYED, "miles"))
    first, *lost = then.play(book, decided(now)._replace(miles=miles))
    is_changed = {"miles": now.miles != old.miles, "roll": now.roll != old.roll}
    is_changed["wind"] = first.wind != old.wind
    same_mishaps = MISHAP_OCCASIONS.keys() & first.flags == MISHAP_OCCASIONS.keys() & old.flags
    entry = first._replace(
        miles=as_recorded(first.miles if miles is None else miles),
        overridden=tuple(name for name in is_changed if is_changed[name] or name in old.overridden),
        event=old.event if same_mishaps else first.event,
        own=old.own if same_mishaps else first.own,
        charms=old.charms,
        met=old.met,
    )
    return [entry, *lost]


def _as_it_was(state: PlayState, at: int) -> tuple[Today, Rulebook]:
    """Returns a played day as it stood at dawn, and its rulebook.

    Both use the ship and house rules of the time, if those were stored with the day.
    """
    record, playthrough, book = state.record, state.playthrough, state.book
    _, entry, conditions = record.played[at]
    leg = playthrough.voyage.legs[entry.leg - 1]
    progress = state.steps[at].on_leg(entry.leg)
    if conditions:
        book = house.apply(dict(conditions.house), book)
        way = playable_leg(conditions.leg, Vessel(), book).way
        leg = leg._replace(way=way.charmed(conditions.charms, book))
    # A leg that was later abandoned midway must not cap the day's run at its shortened length.
    length = Fraction(2 * LONGEST_LEG_MILES) if leg.is_cut_short else leg.length
    if any(turn.after == record.plan.legs[entry.leg - 1].id for turn in record.turns):
        length = max(length, record.plan.voyage(state.book).legs[entry.leg - 1].length)
    leg = leg._replace(length=max(length, progress.leg_miles + entry.miles))
    return day_on(leg, playthrough._replace(planned_days=()), progress, book), book


class TakeBack(NamedTuple):
    """Takes back the last change of course, or else the last day.

    Undo falls back on this command when its history is empty.
    """

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        legs, played, before = record.plan.legs, record.played, PlayState.of(record, book)
        if record.turns and number_of(record.turns[-1].after, legs) >= record.last_leg_played:
            *earlier, turn = record.turns
            record = by_day_alone(record, before.day)
            unmade = record._replace(turns=tuple(earlier)).with_legs(turn.unmade(legs))
            return Change(unmade, "the change of course")
        kept = max(0, len(played) - (2 if played[-1].entry.cause == BY_STORM else 1))
        day, entry = before.steps[kept].day, played[kept].entry
        # Keep the day's note and chase text for when it is played again.
        if (entry.note or entry.chase) and not entry.cause:
            words = PlannedDay(note=entry.note, chase=entry.chase)
            record = with_day_planned(record, day, legs[entry.leg - 1].id, words, WORDS)
        gone = {each.id for each in played[kept:]}
        chases = tuple(
            each.as_todays(entry.cause == BY_A_CHASE) if each.day in gone else each
            for each in record.chases
        )
        state = PlayState.of(record._replace(played=played[:kept], chases=chases), book)
        hers = state.race.begun_by(state.progress.tenths) if state.race and kept else ()
        return Change(state.record._replace(rivals_days=hers), f"day {day}")
