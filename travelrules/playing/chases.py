"""Commands for the chases that a voyage meets."""

from typing import NamedTuple

from travelrules.inputs.chase import ChaseInputs
from travelrules.inputs.legs import LegInputs, SailLeg
from travelrules.inputs.ships import USUAL_GALLEY, NamedVessel
from travelrules.inputs.travellers import Values
from travelrules.inputs.ways import VESSEL
from travelrules.journeys.legs.leg import Leg
from travelrules.playing.chase_record import ChaseRecord
from travelrules.playing.commands import Change, Command, apply
from travelrules.playing.race import Gap
from travelrules.playing.record import Record
from travelrules.playing.sightings import Sighting
from travelrules.playing.state import PlayState
from travelrules.playing.turns import vessel_on
from travelrules.problems import Gone, InputError
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import miles_in
from travelrules.rules.wind import Wind
from travelrules.text.numerals import exact

USUAL_LEAD = "3 nm"


class StartChase(NamedTuple):
    """With our ship and the day's wind, and if she is the other, the rival's ship."""

    dawn: str
    we: str
    is_the_events: bool
    """It belongs to the last day played, and not to today."""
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
        ours = _runner(leg, travelled, record.plan.vessel, wind)
        theirs, lead, against = {"difficulty": ours["difficulty"]}, USUAL_LEAD, None
        if self.is_the_rival:
            if not ((her := rival_afloat(state)) and state.race and record.plan.rival):
                raise Gone("The rival is not under sail.")
            at, against = her.position.leg_index, state.race.rival.name
            theirs = _runner(her.inputs[at], her.voyage.legs[at], record.plan.rival.vessel, wind)
            lead = _lead(state.race.gap(state.sighting), book)
        setup: Values = {
            **({"model": leg.model, "storms": leg.storms} if isinstance(leg, SailLeg) else {}),
            "quarry": theirs,
            "pursuer": theirs,
            self.we: ours,
            "name": f"the chase of day {on}",
            "lead": lead,
            "wind": exact(wind.knots),
        }
        read = ChaseInputs.read(setup, book)
        chase = ChaseRecord(read, (), self.identity, self.we, day and day.id, against=against)
        return Change(record._replace(chases=(*record.chases, chase)), "starting the chase")


def rival_afloat(state: PlayState) -> Sighting | None:
    """Where she is, if that is aboard a ship under way."""
    her = state.race and state.race.sighting(state.progress.tenths)
    is_afloat = (
        her and not her.has_arrived and isinstance(her.inputs[her.position.leg_index], SailLeg)
    )
    return her if is_afloat else None


def _lead(gap: Gap | None, book: Rulebook) -> str:
    """Two ships that have crossed, or lie side by side, start as any others do."""
    nm = round(abs(gap.miles) / miles_in("nm", book)) if gap else 0
    return f"{nm} nm" if 0 < nm <= book.number("chase.ending.sight") else USUAL_LEAD


def _runner(leg: LegInputs, travelled: Leg, aboard: NamedVessel, wind: Wind) -> Values:
    vessel, call = vessel_on(leg, aboard), travelled.way.call(wind, leg.book)
    own = leg.given if leg.value("hired") else vessel.spelled()
    runner: Values = {name: own.get(name) for name in (*VESSEL, "picked", "charms")}
    is_galley = leg.kind == "galley"
    runner |= {"ship": vessel.ship or USUAL_GALLEY} if is_galley else {"ship": None, "crew": None}
    return runner | {"difficulty": call.tacking if call else 0}


class InChase(NamedTuple):
    """A chase's own command, for one of the voyage's."""

    chase: str
    command: Command[ChaseRecord]

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        for at, each in enumerate(record.chases):
            if each.id == self.chase:
                chase, name, said = apply(each, self.command, book)
                chases = (*record.chases[:at], chase, *record.chases[at + 1 :])
                return Change(record._replace(chases=chases), name, said)
        raise Gone("That chase has been undone.")
