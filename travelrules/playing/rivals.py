"""The commands for a rival or a hunter: adding, moving and removing her, and settling a meeting.

See the rules `voyage.rival`, `voyage.hunter` and `voyage.meeting`.
"""

from fractions import Fraction

from travelrules.journeys.hunter import days_back, miles_back
from travelrules.journeys.leg_building import on_its_route
from travelrules.journeys.leg_plan import identified
from travelrules.journeys.lengths import Length, as_recorded
from travelrules.journeys.rival_plan import RivalPlan, ride_to_our_goal
from travelrules.journeys.travellers import as_track, usual_pace
from travelrules.odds import TENTHS
from travelrules.playing.commands import Change, command
from travelrules.playing.days import lose_time, with_day_planned
from travelrules.playing.entries import BY_THE_RIVAL, BY_THE_TABLE, PlannedDay
from travelrules.playing.race import PlayedRace
from travelrules.playing.record import Record
from travelrules.playing.refits import rigged_for
from travelrules.playing.state import PlayState, todays_command
from travelrules.problems import Gone, InputError
from travelrules.rulebook.book import Rulebook
from travelrules.rules.vessel import VESSEL, Vessel
from travelrules.text.phrases import count
from travelrules.world.geography import mid_sentence


def _rival(record: Record) -> RivalPlan:
    if record.plan.rival is None:
        raise Gone("The rival has been removed.")
    return record.plan.rival


@command
def add_rival(record: Record, book: Rulebook, by_road: bool = False) -> Change[Record]:
    """Adds a rival with our destination, who takes our route or else rides by road."""
    if record.plan.rival:
        raise InputError("There is a rival or a hunter already.")
    state = PlayState.of(record, book)
    rival = _rider(state) if by_road else _sailor(state)
    return Change(record.with_rival(rival), "the rival")


def _has_left_the_plan(record: Record) -> bool:
    return any(turn.is_final for turn in record.turns)


def _sailor(state: PlayState) -> RivalPlan:
    oars = state.record.plan.vessel.ship
    # Name the rival's hull, so that it stays as its form shows it when we change ours.
    vessel = Vessel(ship=oars) if oars else Vessel(hull=state.book.rows("sea.ships")[0])
    if not _has_left_the_plan(state.record):
        return RivalPlan(vessel=vessel)
    legs = (
        on_its_route(plan, state.book)
        .without((*VESSEL, "rest_of"))
        ._replace(distance=Length(as_recorded(leg.miles)), track=as_track(leg.track))
        ._replace(origin=leg.origin, destination=leg.destination)
        for plan, leg in zip(state.record.plan.legs, state.voyage.legs, strict=False)
        if leg.miles
    )
    return RivalPlan(vessel=vessel, legs=tuple(legs))


def _rider(state: PlayState) -> RivalPlan:
    plan, pace = state.record.plan, usual_pace(state.book)
    ride = tuple(ride_to_our_goal(pace, (), plan.legs, plan.map, state.book))
    if not any(leg.track for leg in ride):
        # No road was found, so the Storyteller is asked for the rival's distance.
        return RivalPlan(legs=(pace._replace(id="1"),))
    is_her_own = _has_left_the_plan(state.record)
    return RivalPlan(legs=identified(ride)) if is_her_own else RivalPlan(pace=pace)


@command
def change_rival(record: Record, book: Rulebook, rival: RivalPlan) -> Change[Record]:
    legs = rigged_for(rival.legs, _rival(record).vessel, rival.vessel)
    return Change(record.with_rival(rival._replace(legs=legs)), "the change to the rival")


@command
def remove_rival(record: Record, book: Rulebook) -> Change[Record]:
    who = "hunter" if _rival(record).hunts else "rival"
    alone = record.with_rival(None)._replace(rivals_days=())
    return Change(alone, f"removing the {who}", f"The {who} is gone.")


def last_day_under_way(race: PlayedRace) -> int | None:
    """Returns the index of the last entry on which the rival was under way."""
    for at, entry in reversed(list(enumerate(race.played))):
        if not entry.cause and race.rival.legs[entry.leg - 1].moves:
            return at
    return None


@todays_command
def set_rivals_miles(state: PlayState, miles: Fraction) -> Change[Record]:
    """Sets the miles of the rival's last day under way, and cancels any storm of that day."""
    race = state.race_to_date()
    if race.rival.hunts:
        raise Gone("She is a hunter now. Say how far behind she is instead.")
    if not state.record.played or (at := last_day_under_way(race)) is None:
        raise InputError("She has not set out yet.")
    lost = sum(each.tenths for each in race.played[at:] if each.cause == BY_THE_TABLE)
    race = race.having_played(race.played[:at])
    race = race.played_to(race.clock + 1, state.book, PlannedDay(miles=miles))
    if lost and race.arrival is None:
        race = race.delayed(race.clock, lost)
    return Change(state.with_the_rival(race), "the rival's miles")


@todays_command
def delay_rival(state: PlayState, days: Fraction) -> Change[Record]:
    race = state.race_to_date()
    if race.is_in_by(now := state.progress.tenths) and not race.rival.hunts:
        raise InputError("She has arrived.")
    delayed = state.storing(race.delayed(now, int(days * TENTHS)))
    return Change(delayed, "her delay", f"{race.rival.name} loses {count(days, 'day')}.")


def still_hunting(state: PlayState) -> RivalPlan | None:
    """Returns the hunter for the next journey, with a start as many days behind as she is now."""
    hunter = state.record.plan.rival
    if not (hunter and hunter.hunts):
        return None
    days = 0 if state.is_found else state.hunters_days_behind
    return hunter._replace(head_start=_leaving_after(days))


def _leaving_after(days: float) -> Fraction:
    return -Fraction(round(days * TENTHS), TENTHS)


@command
def place_hunter(
    record: Record,
    book: Rulebook,
    days: Fraction | None,
    miles: Fraction | None,
    new: RivalPlan | None = None,
) -> Change[Record]:
    """Puts the hunter so many days, or else so many miles, behind us. A `new` one is added."""
    if new and record.plan.rival:
        raise InputError("There is a rival or a hunter already.")
    if not ((hunter := new or record.plan.rival) and hunter.hunts):
        raise Gone("The hunter has been removed.")
    placed = _placing(hunter, days, miles, record._replace(rivals_days=()), book)
    record = PlayState.of(placed, book).telling_if_found(PlayState.of(record, book))
    return Change(record, "the hunter" if new else "moving the hunter")


def _placing(
    hunter: RivalPlan, days: Fraction | None, miles: Fraction | None, record: Record, book: Rulebook
) -> Record:
    """Puts her on our course, or has her reach its start later if she is further back."""
    state = PlayState.of(record.with_rival(hunter._replace(head_start=None)), book)
    assert state.race is not None
    legs, mile, now = state.race.rival.legs, state.sighting.miles_run, state.progress.tenths
    if miles is not None and not any(leg.miles for leg in legs):
        raise InputError("Give a leg its distance first, or say how many days behind she is.")
    astern = float(miles or miles_back(legs, mile, float(days or 0), book))
    days_behind = days_back(legs, mile, astern, book)
    if astern >= mile:
        leaves = now / TENTHS + days_behind - days_back(legs, mile, mile, book)
        return record.with_rival(hunter._replace(head_start=_leaving_after(leaves)))
    # Starting the plan afresh keeps her head start, so it is as near to her days behind as can be.
    start = _leaving_after(min(days_behind, now / TENTHS))
    race = state.race._replace(rival=state.race.rival._replace(head_start_days=start))
    return state.storing(race.placed(mile - astern, now))


def open_meeting(state: PlayState) -> str | None:
    """Returns what is waiting to be settled: `caught`, or one of the kinds of `Meeting`."""
    race, played = state.race, state.record.played
    if not race or race.is_held(state.progress.tenths):
        return None
    # Arriving ends a race, but not a hunt.
    if not (state.today or (race.rival.hunts and played)):
        return None
    chases = (each for each in state.record.chases if played and each.day == played[-1].id)
    if any(each.against and each.ending == "caught" for each in chases):
        return "caught"
    if race.rival.hunts or not played:
        return "found" if state.is_found else None
    last, gap = played[-1].entry, state.gap
    # A rival who went by during days of lost time is long gone.
    is_near = last.rows == 1 or (gap and gap.is_in_sight(state.book))
    return last.met if is_near and last.cause != BY_THE_RIVAL else None


@todays_command
def settle_meeting(state: PlayState, how: str) -> Change[Record]:
    """Ends a meeting: `she-is-out` of the story, or `she-loses` some days, or `we-lose` them."""
    if not (open_meeting(state) and state.race):
        raise Gone("That meeting is over, perhaps in another tab.")
    rival, book, days = state.race.rival, state.book, state.book.number("voyage.meeting.days")
    record, name, said = state.record, mid_sentence(rival.name), ""
    if how == "she-is-out":
        record = remove_rival()(_noting(f"We were rid of {name}.", state), book).record
    elif how == "she-loses":
        record = _noting(f"We held up {name} for {count(days, 'day')}.", state)
        record = delay_rival(state.dawn, days)(record, book).record
    else:
        if rival.hunts:
            # She would otherwise be with us still when our days were up.
            hers = days + book.number("voyage.meeting.trail")
            record = delay_rival(state.dawn, hers)(record, book).record
            said = "You get clear of her, and she has your trail to find."
        record = lose_time(state.dawn, days, BY_THE_RIVAL)(record, book).record
        record = record.with_last_entry(record.played[-1].entry._replace(rival=rival.name))
    return Change(record, "settling the meeting", said)


def _noting(words: str, state: PlayState) -> Record:
    """Adds a sentence to today's note, or after arrival to the last day's, for the recap."""
    record = state.record
    day = state.today.planned if state.today else record.played[-1].entry
    note = f"{day.note} {words}" if day.note else words
    if not state.today:
        return record.with_last_entry(record.played[-1].entry._replace(note=note))
    return with_day_planned(record, state.day, state.leg.id, PlannedDay(note=note), ("note",))
