"""The commands that change the past: correcting a day, and taking the last one back."""

from fractions import Fraction
from typing import NamedTuple

from travelrules.forms.fields import Text
from travelrules.forms.inputs import Changes
from travelrules.inputs.decided import DecidedInputs
from travelrules.inputs.distances import LONGEST_LEG_MILES, Miles, as_recorded
from travelrules.inputs.legs import make_leg
from travelrules.inputs.ships import Vessel
from travelrules.inputs.times import DaysInTenths
from travelrules.journeys.calendar import LAST_DAY
from travelrules.odds import TENTHS
from travelrules.playing.commands import Change
from travelrules.playing.days import as_played
from travelrules.playing.entries import BY_STORM, Decided, Entry
from travelrules.playing.events import MISHAP_OCCASIONS
from travelrules.playing.planned_days import by_day_alone, keeping_todays_plan, with_plan_for
from travelrules.playing.record import Record, legs_up_to
from travelrules.playing.state import PlayState
from travelrules.playing.today import Today, day_on
from travelrules.problems import InputError, Problem
from travelrules.rulebook import house
from travelrules.rulebook.book import Rulebook
from travelrules.text.numerals import exact

NOT_AS_PLAYED = "That day's miles do not follow from today's ship and rules. Correct them too."


class Correction(DecidedInputs):
    miles = Miles("Miles", 0, LONGEST_LEG_MILES, units=("miles",), hint="Follows the roll if left")
    days = DaysInTenths("Days", 0, LAST_DAY, "1")
    outcome = Text("How the event ended").optional()

    @classmethod
    def of(cls, entry: Entry, book: Rulebook) -> "Correction":
        wind, roll = entry.wind, entry.roll
        given = {
            "wind": wind and exact(wind.knots),
            "foul": wind and wind.foul,
            "successes": roll and roll.successes,
            "botch": roll and roll.botch,
            "note": entry.note,
            "outcome": entry.outcome,
            "miles": exact(entry.miles),
            "days": exact(Fraction(entry.tenths, TENTHS)),
        }
        return cls.salvage(given, book)


class CorrectDay(NamedTuple):
    """No other day changes, though the days that a storm cost come and go with its roll."""

    day: int
    changes: Changes

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        at, state = record.place_of_day(self.day), PlayState.of(record, book)
        day, later = record.played[at], record.played[at + 1 :]
        was = Correction.of(day.entry, book)
        now = was.changed(self.changes)
        entry = day.entry._replace(miles=as_recorded(now.miles), tenths=int(now.days * TENTHS))
        lost = []
        if (now.wind, now.foul, now.roll) != (was.wind, was.foul, was.roll):
            again, *lost = _played_again(state, at, was, now, book)
            if later and later[0].entry.cause == BY_STORM:
                lost, later = _in_place_of(later[0].entry, lost), later[1:]
            # The days after it have their numbers, so it lasts as long as it did.
            entry = again._replace(tenths=entry.tenths) if later or now.days != was.days else again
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


def _played_again(
    state: PlayState, at: int, was: Correction, now: Correction, book: Rulebook
) -> list[Entry]:
    _, old, conditions = state.record.played[at]
    then, book = _as_it_was(state, at, book)
    decided = Decided(was.wind, was.foul, old.roll, old.endurance, chase=old.chase)
    if "miles" in old.overridden or (now.miles, now.days) != (was.miles, was.days):
        decided = decided._replace(miles=now.miles)
    elif conditions is None and as_recorded(then.play(book, decided)[0].miles) != old.miles:
        raise InputError(Problem(NOT_AS_PLAYED, "miles"))
    wind, roll = was.wind if now.wind is None else now.wind, now.roll or old.roll
    decided = decided._replace(wind_knots=wind, foul=now.foul)
    first, *lost = then.play(book, decided if roll == was.roll else decided._replace(roll=roll))
    is_changed = {"miles": now.miles != was.miles, "roll": roll != was.roll and roll != old.roll}
    is_changed["wind"] = first.wind != old.wind
    same_mishaps = MISHAP_OCCASIONS.keys() & first.flags == MISHAP_OCCASIONS.keys() & old.flags
    entry = first._replace(
        miles=as_recorded(first.miles if decided.miles is None else decided.miles),
        overridden=tuple(name for name in is_changed if is_changed[name] or name in old.overridden),
        event=old.event if same_mishaps else first.event,
        charms=old.charms,
        met=old.met,
    )
    return [entry, *lost]


def _as_it_was(state: PlayState, at: int, book: Rulebook) -> tuple[Today, Rulebook]:
    """That day's dawn, with the ship and the rules of the time if they were kept."""
    record, playthrough = state.record, state.playthrough
    _, entry, conditions = record.played[at]
    leg = playthrough.voyage.legs[entry.leg - 1]
    progress = state.steps[at].on_leg(entry.leg)
    if conditions:
        book = house.apply(dict(conditions.house), book)
        way = make_leg(dict(conditions.leg), book).playable(Vessel(), book).way
        leg = leg._replace(way=way.charmed(conditions.charms, book))
    # A leg that she left midway had no end in sight that day.
    length = Fraction(2 * LONGEST_LEG_MILES) if leg.is_cut_short else leg.length
    if any(turn.after == record.plan.legs[entry.leg - 1].id for turn in record.turns):
        length = max(length, record.plan.voyage().legs[entry.leg - 1].length)
    leg = leg._replace(length=max(length, progress.leg_miles + entry.miles))
    return day_on(leg, playthrough._replace(overrides=()), progress, book), book


class TakeBack(NamedTuple):
    """Undo for a voyage with no history left: her last turn, or else her last day."""

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        legs, played, before = record.plan.legs, record.played, PlayState.of(record, book)
        if record.turns and legs_up_to(record.turns[-1].after, legs) >= record.last_leg_played:
            *earlier, turn = record.turns
            record = by_day_alone(record, before.day)
            unmade = record._replace(turns=tuple(earlier)).with_legs(turn.unmade(legs))
            return Change(unmade, "the change of course")
        kept = max(0, len(played) - (2 if played[-1].entry.cause == BY_STORM else 1))
        day, entry = before.steps[kept].day, played[kept].entry
        # What was written of the day is kept for its replay.
        words = {"note": entry.note, "chase": entry.chase}
        if words := {name: text for name, text in words.items() if text and not entry.cause}:
            record = with_plan_for(record, day, legs[entry.leg - 1].id, words)
        gone = {each.id for each in played[kept:]}
        chases = tuple(
            each._replace(day=None) if each.day in gone else each for each in record.chases
        )
        state = PlayState.of(record._replace(played=played[:kept], chases=chases), book)
        hers = state.race.begun_by(state.progress.tenths) if state.race and kept else ()
        return Change(state.record._replace(rivals_days=hers), f"day {day}")
