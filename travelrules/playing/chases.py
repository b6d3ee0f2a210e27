"""Commands that start and play the chases within a voyage."""

from typing import NamedTuple

from travelrules.journeys.chase_setup import ChaseSetup, Contender
from travelrules.journeys.leg_plan import LegPlan
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.lengths import Length
from travelrules.playing.chase_record import ChaseRecord
from travelrules.playing.commands import Change, Command, apply
from travelrules.playing.race import Gap
from travelrules.playing.record import Record
from travelrules.playing.sightings import Sighting
from travelrules.playing.state import PlayState
from travelrules.problems import Gone, InputError
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import Ruler
from travelrules.rules.vessel import Vessel
from travelrules.rules.wind import Wind

USUAL_LEAD_NM = 3


class StartChase(NamedTuple):
    """Adds a chase in the day's wind, between our ship and the rival's or an ordinary one."""

    dawn: str
    we: str
    is_the_events: bool
    """Whether the last played day's event started the chase. If not, the chase belongs to today."""
    identity: str
    is_the_rival: bool = False

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        if day := state.last_day if self.is_the_events else None:
            number, wind, on = day.entry.leg, day.entry.wind, state.outing(day).dawn.day
        else:
            number, wind, on = state.progress.leg, state.under_way().wind, state.day
        if wind is None:
            raise InputError("There is no wind that day to chase in.")
        leg, travelled = record.plan.legs[number - 1], state.voyage.legs[number - 1]
        ours = _contender(leg, travelled, record.plan.vessel, wind, book)
        theirs, gap, against = Contender(difficulty=ours.difficulty), None, None
        if self.is_the_rival:
            if not ((her := rival_afloat(state)) and state.race and (rival := record.plan.rival)):
                raise Gone("The rival is not under sail.")
            at, against = her.position.leg_index, state.race.rival.name
            theirs = _contender(her.plans[at], her.voyage.legs[at], rival.vessel, wind, book)
            gap = state.race.gap(state.sighting)
        quarry, pursuer = (ours, theirs) if self.we == "quarry" else (theirs, ours)
        setup = ChaseSetup(quarry, pursuer, _lead(gap, book), wind.knots, leg.model, leg.storms)
        setup = setup._replace(name=f"the chase of day {on}")
        chase = ChaseRecord(setup, (), self.identity, self.we, day and day.id, against=against)
        return Change(record._replace(chases=(*record.chases, chase)), "starting the chase")


def rival_afloat(state: PlayState) -> Sighting | None:
    """Returns the rival's position if the rival is on a ship's leg and has not arrived."""
    her = state.race and state.race.sighting(state.progress.tenths)
    is_afloat = her and not her.has_arrived and her.plans[her.position.leg_index].is_by_ship
    return her if is_afloat else None


def _lead(gap: Gap | None, book: Rulebook) -> Length:
    """Returns the gap in whole nautical miles, or the usual lead if it is 0 or out of sight."""
    ruler = Ruler.of("nm", book)
    nm = round(abs(gap.miles) / ruler.miles_in_one) if gap else 0
    nm = nm if 0 < nm <= book.number("chase.ending.sight") else USUAL_LEAD_NM
    return Length(nm * ruler.miles_in_one, ruler)


def _contender(leg: LegPlan, built: Leg, vessel: Vessel, wind: Wind, book: Rulebook) -> Contender:
    call = built.way.call(wind, book)
    return Contender(leg.aboard(vessel)._replace(name=None), call.tacking if call else 0)


class InChase(NamedTuple):
    """Runs a chase's command on one of the voyage's chases."""

    chase: str
    command: Command[ChaseRecord]

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        for at, each in enumerate(record.chases):
            if each.id == self.chase:
                chase, name, said = apply(each, self.command, book)
                chases = (*record.chases[:at], chase, *record.chases[at + 1 :])
                return Change(record._replace(chases=chases), name, said)
        raise Gone("That chase has been undone.")
