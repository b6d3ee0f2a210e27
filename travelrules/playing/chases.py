"""Commands for the chases that a voyage meets."""

from typing import NamedTuple

from travelrules.inputs.chase import ChaseInputs
from travelrules.inputs.legs import SailLeg
from travelrules.inputs.ships import USUAL_GALLEY
from travelrules.inputs.ways import VESSEL
from travelrules.playing.chase_record import ChaseRecord
from travelrules.playing.commands import Change, Command, apply
from travelrules.playing.progress import fold
from travelrules.playing.record import Record
from travelrules.playing.state import PlayState
from travelrules.playing.turns import vessel_on
from travelrules.problems import Gone, InputError
from travelrules.rulebook.book import Rulebook
from travelrules.text.numerals import exact

USUAL_LEAD = "3 nm"


class StartChase(NamedTuple):
    """With our ship and the day's wind."""

    dawn: str
    we: str
    is_the_events: bool
    """It belongs to the last day played, and not to today."""
    identity: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        if day := state.last_day if self.is_the_events else None:
            number, wind = day.entry.leg, day.entry.wind
            on = fold(state.playthrough.played[: record.played.index(day)]).day
        else:
            number, wind, on = state.progress.leg, state.under_way().wind, state.day
        if wind is None:
            raise InputError("There is no wind that day to chase in.")
        leg, call = record.plan.legs[number - 1], state.voyage.legs[number - 1].way.call(wind, book)
        vessel, tacking = vessel_on(leg, record), {"difficulty": call.tacking if call else 0}
        own = leg.given if leg.value("hired") else vessel.given
        ours = {name: own.get(name) for name in (*VESSEL, "picked")}
        is_galley = leg.kind == "galley"
        ours |= {"ship": vessel.ship or USUAL_GALLEY} if is_galley else {"ship": None, "crew": None}
        setup = {
            **({"model": leg.model, "storms": leg.storms} if isinstance(leg, SailLeg) else {}),
            "quarry": tacking,
            "pursuer": tacking,
            self.we: ours | tacking,
            "name": f"the chase of day {on}",
            "lead": USUAL_LEAD,
            "wind": exact(wind.knots),
        }
        chase = ChaseRecord(
            ChaseInputs.read(setup, book), (), self.identity, self.we, day and day.id
        )
        return Change(record._replace(chases=(*record.chases, chase)), "starting the chase")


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
