"""The commands that change the past: correcting a day, shortening repairs, and taking back."""

from fractions import Fraction

from travelrules.journeys.leg_building import playable_leg
from travelrules.journeys.leg_plan import number_of
from travelrules.journeys.lengths import LONGEST_LEG_MILES, as_recorded
from travelrules.playing.commands import Change, command
from travelrules.playing.days import (
    WORDS,
    as_played,
    by_day_alone,
    keeping_todays_plan,
    with_day_planned,
)
from travelrules.playing.entries import BY_A_CHASE, BY_STORM, BY_THE_RIVAL, Entry, PlannedDay
from travelrules.playing.events import Outing
from travelrules.playing.record import Record
from travelrules.playing.state import PlayState, todays_command
from travelrules.playing.today import Today, day_on
from travelrules.problems import Gone, InputError, Problem
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import ZERO
from travelrules.rules.vessel import Vessel
from travelrules.world.geography import mid_sentence

NOT_AS_PLAYED = "That day's miles do not follow from today's plan and rules. Correct them too."
FIGURES = ("wind", "roll", "endurance", "rowing_hours", "flags", "limit")
"""What follows from a day's wind and roll, besides its miles and length."""


@command
def correct_day(
    record: Record, book: Rulebook, identity: int, now: Entry, follows_the_roll: bool = False
) -> Change[Record]:
    """Changes one played day's figures, and any days lost to its storm roll (`voyage.told`).

    `now` has the day's new wind, roll, miles, length, outcome and note, and the rest is derived.
    With `follows_the_roll`, the miles are worked out afresh even if the table had set them.
    """
    at, state = record.index_of_day(identity), PlayState.of(record, book)
    day, later = record.played[at], record.played[at + 1 :]
    storm = old_storm = later[:1] if later and later[0].entry.cause == BY_STORM else ()
    was, later = day.entry, later[len(storm) :]
    entry = was._replace(miles=as_recorded(now.miles), tenths=now.tenths)
    if follows_the_roll or (now.wind, now.roll) != (was.wind, was.roll):
        again, *lost = _played_again(state, at, now, follows_the_roll)
        if storm and lost:
            lost = [storm[0].entry._replace(tenths=lost[0].tenths)]
        storm = tuple(as_played(lost, record))
        # The day keeps its length if later days exist, so that their numbers do not change.
        entry = again._replace(tenths=now.tenths) if later or now.tenths != was.tenths else again
    entry = entry._replace(outcome=now.outcome, note=now.note)
    if old_storm and not storm:
        entry = _with_what_was_told(entry, old_storm[0].entry)
    played = (*record.played[:at], day._replace(entry=entry), *storm, *later)
    gone = {each.id for each in record.played} - {each.id for each in played}
    chases = tuple(
        each._replace(day=day.id) if each.day in gone else each for each in record.chases
    )
    recapped = record.recapped.shifted(at, len(played) - len(record.played))
    after, said = record._replace(played=played, chases=chases, recapped=recapped), ""
    if entry.miles != was.miles and state.voyage.legs[was.leg - 1].moves:
        after, said = _repositioned(after, at, state, bool(later))
    if state.is_hunted:
        after = PlayState.of(_keeping_her_place(after, state), book).telling_if_found(state)
    number = state.steps[at].day
    said = f"Day {number} is {'unchanged' if after == record else 'corrected'}. {said}"
    return Change(keeping_todays_plan(after, state, book), f"correcting day {number}", said.strip())


def _keeping_her_place(record: Record, before: PlayState) -> Record:
    """Moves the rival's clock to match a change in ours, and keeps her place and any delay."""
    state, then = PlayState.of(record, before.book), before.progress.tenths
    race, now = before.race, state.progress.tenths
    if not (race and (her := race.sighting(then))) or now == then:
        return record
    return state.storing(race.placed(her.miles_run, now).delayed(now, race.wait(then)))


def _with_what_was_told(entry: Entry, gone: Entry) -> Entry:
    """Copies any meeting and note onto a day from a lost-time entry that is being removed."""
    note = " ".join(filter(None, [entry.note, gone.note])) or None
    return entry._replace(met=gone.met or entry.met, rival=gone.rival or entry.rival, note=note)


def _repositioned(
    record: Record, at: int, before: PlayState, has_later: bool
) -> tuple[Record, str]:
    """Moves the ship by an entry's corrected miles, if it may move, and says which was done."""
    was, entry = before.record.played[at].entry, record.played[at].entry
    leg, ruler = before.voyage.legs[was.leg - 1], before.voyage.ruler
    if record.has_turned_from(was.leg) or (has_later and before.progress.leg > was.leg):
        has_stopped = not all(each.moves for each in before.voyage.legs[was.leg :][:1])
        since = "made a stop" if has_stopped else "changed course"
        since = since if leg.is_cut_short else "made landfall"
        said = f"You have {since} since, so you stay where you are."
        return record.with_entry(record.played[at], _moving(entry, was.run)), said
    room = max(ZERO, leg.length - before.steps[-1].leg_miles + was.run)
    entry = _moving(entry, min(entry.miles, as_recorded(room)))
    record, gain = record.with_entry(record.played[at], entry), entry.run - was.run
    # The last day under way now ends somewhere else, and passes whatever lies between.
    at = max(n for n, each in enumerate(record.played) if each.entry.run or n == at)
    state, last = PlayState.of(record, before.book), record.played[at].entry
    last = last._replace(passed=last.passed if has_later else (), ended=None, landfall=False)
    day = Outing(state.playthrough, state.steps[at], last, state.book)
    last = day.with_its_places(max(gain, ZERO) if has_later else ZERO)
    said = f"That puts you {ruler.show(abs(gain))} {'further on' if gain > 0 else 'back'}."
    if last.landfall:
        end = mid_sentence(leg.destination or "the end of the leg")
        said = f"That brings you to {end}, and no further."
    return record.with_entry(record.played[at], last), said


def _moving(entry: Entry, run: Fraction) -> Entry:
    return entry._replace(moved=None if run == entry.miles else run)


def _played_again(state: PlayState, at: int, now: Entry, follows_the_roll: bool) -> list[Entry]:
    """Plays a day again with its new wind or roll, under the conditions of the time."""
    _, old, conditions = state.record.played[at]
    then, book = _as_it_was(state, at)

    def decided(entry: Entry) -> PlannedDay:
        knots, foul = entry.wind or (None, False)
        return PlannedDay(0, None, knots, foul, entry.roll, old.endurance)

    is_set = "miles" in old.overridden or (now.miles, now.tenths) != (old.miles, old.tenths)
    miles = now.miles if is_set and not follows_the_roll else None
    is_unknown = not (is_set or follows_the_roll or conditions)
    if is_unknown and as_recorded(then.play(book, decided(old))[0].miles) != old.miles:
        raise InputError(Problem(NOT_AS_PLAYED, "miles"))
    first, *lost = then.play(book, decided(now)._replace(miles=miles))
    by_table = {
        "miles": miles is not None and (miles != old.miles or "miles" in old.overridden),
        "roll": now.roll != old.roll or "roll" in old.overridden,
        "wind": first.wind != old.wind or "wind" in old.overridden,
    }
    entry = old._replace(
        miles=as_recorded(first.miles if miles is None else miles),
        tenths=first.tenths,
        overridden=tuple(name for name in by_table if by_table[name]),
        **{name: getattr(first, name) for name in FIGURES},
    )
    return [entry, *lost]


def _as_it_was(state: PlayState, at: int) -> tuple[Today, Rulebook]:
    """Returns a played day as it stood at dawn, and its rulebook.

    Both use the ship and house rules of the time, if those were stored with the day.
    """
    playthrough, book = state.playthrough, state.book
    _, entry, conditions = state.record.played[at]
    leg = playthrough.voyage.legs[entry.leg - 1]
    progress = state.steps[at].on_leg(entry.leg)
    if conditions:
        book = state.rules_on(at)
        way = playable_leg(conditions.leg, Vessel(), book).way
        leg = leg._replace(way=way.charmed(conditions.charms, book))
    # A leg that was later abandoned midway must not cap the day's run at its shortened length.
    length = Fraction(2 * LONGEST_LEG_MILES) if leg.is_cut_short else leg.length
    leg = leg._replace(length=max(length, progress.leg_miles + entry.miles))
    return day_on(leg, playthrough._replace(planned_days=()), progress, book), book


@command
def take_back(record: Record, book: Rulebook) -> Change[Record]:
    """Takes back the last change of course, or else the last day.

    Undo falls back on this command when its history is empty.
    """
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
    if entry.cause == BY_THE_RIVAL and state.is_hunted:
        hers = hers[:-1]  # She lost those days with us.
    return Change(state.record._replace(rivals_days=hers), f"day {day}")


def repairs_of(state: PlayState) -> Entry | None:
    """Returns the time that the last day's storm roll cost, if no other has passed since."""
    lost = [each.entry for each in state.latest[1:]]
    return lost[0] if [each.cause for each in lost] == [BY_STORM] else None


@todays_command
def shorten_repairs(before: PlayState, tenths: int) -> Change[Record]:
    """Cuts the time that the last day's storm roll cost, and the rival's days to match."""
    record, book = before.record, before.book
    if not ((lost := repairs_of(before)) and 0 < tenths < lost.tenths):
        raise Gone("The repairs have changed, perhaps in another tab.")
    record = record.with_last_entry(lost._replace(tenths=tenths))
    record = keeping_todays_plan(record, before, book)
    race, gap = before.race, before.gap
    is_near = lost.met or (gap and gap.is_in_sight(book))
    if race and is_near and race.is_held(before.progress.tenths):
        # The meeting has been settled, so it stands.
        record = _keeping_her_place(record, before)
    elif race:
        state = PlayState.of(record, book)
        # A hunter who is with us ends on an entry in which she waits out the whole repairs.
        race = race.having_played(race.played[:-1] if before.is_found else race.played)
        record = state.with_the_rival(race.having_played(race.begun_by(state.progress.tenths)))
    return Change(record, "shortening the repairs")
