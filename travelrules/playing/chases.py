"""Commands that start, play and drop the chases within a voyage. See `voyage.chase`."""

from fractions import Fraction
from math import ceil

from travelrules.journeys.chase import ChaseSetup, Contender
from travelrules.journeys.leg_plan import LegPlan
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.lengths import Length
from travelrules.odds import TENTHS
from travelrules.playing.chase_record import ChaseRecord
from travelrules.playing.commands import Change, Command, apply, command
from travelrules.playing.days import lose_time
from travelrules.playing.entries import BY_A_CHASE
from travelrules.playing.race import Gap, Sighting
from travelrules.playing.record import Record
from travelrules.playing.state import PlayState, todays_command
from travelrules.problems import Gone, InputError
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import HOURS_IN_A_DAY, Ruler
from travelrules.rules.vessel import Vessel
from travelrules.rules.wind import Wind

USUAL_LEAD_NM = 3


@todays_command
def start_chase(
    state: PlayState, we: str, is_the_events: bool, identity: str, is_the_rival: bool = False
) -> Change[Record]:
    """Adds a chase in the day's wind, between our ship and the rival's or an ordinary one.

    The chase belongs to today, unless the last played day's event started it.
    """
    record, book = state.record, state.book
    if day := state.last_day if is_the_events else None:
        number, wind, on = day.entry.leg, day.entry.wind, state.outing(day).dawn.day
    else:
        number, wind, on = state.progress.leg, state.under_way().wind, state.day
    if is_the_rival and state.chase_with_her:
        raise InputError("A chase with her has been started. Go on with it, or drop it.")
    if wind is None:
        raise InputError("There is no wind that day to chase in.")
    leg, travelled = record.plan.legs[number - 1], state.voyage.legs[number - 1]
    ours = _contender(leg, travelled, record.plan.vessel, wind, book)
    theirs, gap, against = Contender(difficulty=ours.difficulty), None, None
    if is_the_rival:
        if not ((her := rival_afloat(state)) and state.race and (rival := record.plan.rival)):
            raise Gone("The rival is not under sail.")
        at, against = her.position.leg_index, state.race.rival.name
        theirs = _contender(state.race.plans[at], her.voyage.legs[at], rival.vessel, wind, book)
        gap = state.race_to_date().gap(state.sighting)
    quarry, pursuer = (ours, theirs) if we == "quarry" else (theirs, ours)
    setup = ChaseSetup(quarry, pursuer, _lead(gap, book), wind.knots, leg.model, leg.storms)
    setup = setup._replace(name=f"the chase of day {on}")
    chase = ChaseRecord(setup, (), identity, we, day and day.id, against=against)
    return Change(record._replace(chases=(*record.chases, chase)), "starting the chase")


def rival_afloat(state: PlayState) -> Sighting | None:
    """Returns the rival's position if the rival is on a ship's leg and has not arrived."""
    race = state.race and state.race_to_date()
    if not (race and (her := race.sighting(state.progress.tenths))) or her.has_arrived:
        return None
    return her if race.plans[her.position.leg_index].is_by_ship else None


def _lead(gap: Gap | None, book: Rulebook) -> Length:
    """Returns the gap in whole nautical miles, or the usual lead if it is 0 or out of sight."""
    ruler = Ruler.of("nm", book)
    nm = round(abs(gap.miles) / ruler.miles_in_one) if gap else 0
    nm = nm if 0 < nm <= book.number("chase.ending.sight") else USUAL_LEAD_NM
    return Length(nm * ruler.miles_in_one, ruler)


def _contender(leg: LegPlan, built: Leg, vessel: Vessel, wind: Wind, book: Rulebook) -> Contender:
    call = built.way.call(wind, book)
    return Contender(leg.aboard(vessel)._replace(name=None), call.tacking if call else 0)


def _chase(identity: str, record: Record) -> ChaseRecord:
    for each in record.chases:
        if each.id == identity:
            return each
    raise Gone("That chase has been dropped or undone.")


def _with_chase(record: Record, chase: ChaseRecord) -> Record:
    chases = (chase if each.id == chase.id else each for each in record.chases)
    return record._replace(chases=tuple(chases))


@command
def drop_chase(record: Record, book: Rulebook, chase: str) -> Change[Record]:
    """Removes a chase that is not over. It has changed nothing in the voyage."""
    if _chase(chase, record).outcome(book):
        raise Gone("That chase is over, perhaps in another tab.")
    others = tuple(each for each in record.chases if each.id != chase)
    return Change(record._replace(chases=others), "dropping the chase", "The chase is dropped.")


@command
def in_chase(
    record: Record, book: Rulebook, identity: str, inner: Command[ChaseRecord]
) -> Change[Record]:
    """Runs a chase's command on one of the voyage's chases, and applies its ending to the voyage.

    An ending may be changed, as by going on into the night, until the voyage has moved on.
    """
    before = _chase(identity, record)
    chase, name, said = apply(before, inner, book)
    record, outcome = _with_chase(record, chase), before.outcome(book)
    if (chase.hours, chase.outcome(book)) != (before.hours, outcome):
        if outcome and not _has_the_last_entry(before, record):
            raise InputError("The voyage has gone on since this chase ended, so it stands.")
        record = _after_the_chase(record, chase, book) if chase.ending else record
    return Change(record, name, said)


def _has_the_last_entry(chase: ChaseRecord, record: Record) -> bool:
    """Says whether the voyage's last entry is the time that this chase took."""
    return any(
        (each.id, each.entry.cause) == (chase.day, BY_A_CHASE) for each in record.played[-1:]
    )


def _after_the_chase(record: Record, chase: ChaseRecord, book: Rulebook) -> Record:
    """Lets a finished chase's hours pass, and leaves the rival at its last gap."""
    state, tenths = PlayState.of(record, book), ceil(len(chase.hours) * TENTHS / HOURS_IN_A_DAY)
    if not _has_the_last_entry(chase, record):
        record = lose_time(state.dawn, Fraction(tenths, TENTHS), BY_A_CHASE)(record, book).record
    last = record.played[-1]
    is_with_her = state.race and chase.against
    entry = last.entry._replace(met=None, rival=None) if is_with_her else last.entry
    record = record.with_last_entry(entry._replace(tenths=tenths))
    after = PlayState.of(_with_chase(record, chase._replace(day=last.id)), book)
    if not is_with_her:
        return after.record
    race, astern, now = state.race_to_date(), chase.miles_astern(book), after.progress.tenths
    hunts = race.rival.hunts
    race = race.beside(state.sighting, abs(astern) if hunts else astern, now)
    if hunts and chase.we == "quarry" and chase.ending != "caught":
        race = race.delayed(now, int(book.number("voyage.meeting.trail") * TENTHS))
    return after.storing(race)
