"""Commands that change her course or her ship from today on."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from travelrules.forms.inputs import Changes
from travelrules.inputs.legs import LegInputs
from travelrules.inputs.ships import NamedVessel
from travelrules.inputs.travellers import Values
from travelrules.inputs.ways import VESSEL
from travelrules.journeys.geography import Place
from travelrules.playing.commands import Change
from travelrules.playing.diversions import TurningPoint, as_before
from travelrules.playing.new_legs import in_her_new_hull, with_identities
from travelrules.playing.planned_days import by_day_alone, keeping_the_wind
from travelrules.playing.record import Record, Turn
from travelrules.playing.state import PlayState
from travelrules.problems import InputError
from travelrules.rulebook.book import Rulebook
from travelrules.text.names import LONGEST_NAME
from travelrules.text.numerals import exact
from travelrules.text.phrases import count

IN_PORT = "In port"


def _is_midway(state: PlayState) -> bool:
    return bool(state.today and state.progress.leg_rows)


def _turned(state: PlayState, new: Sequence[LegInputs], giving_up: int | None) -> Record:
    """`new` comes next, in place of so many of the legs that she has not begun, or of them all."""
    record, midway = state.record, _is_midway(state)
    legs = record.plan.legs
    at = min(state.progress.leg - 1 + midway, len(legs))
    rejoins = len(legs) if giving_up is None else at + giving_up
    after, added = legs[at - 1].id if at else None, tuple(leg.id for leg in new)
    turn = Turn(after, midway, added, legs[at:rejoins], is_final=giving_up is None)
    record = by_day_alone(record, state.progress.day)._replace(turns=(*record.turns, turn))
    return record.with_legs([*legs[:at], *new, *legs[rejoins:]])


class PutIn(NamedTuple):
    dawn: str
    days: Fraction
    where: str | None
    identity: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        state.under_way()
        stay: Values = {"kind": "stay", "days": exact(self.days), "name": self.where or IN_PORT}
        legs, leg = with_identities([stay], self.identity, book), state.leg
        if _is_midway(state):
            rest = {"id": f"{self.identity}1", "rest-of": leg.rest_of or leg.id}
            legs.append(leg.copy_of(leg, rest))
        said = f"She puts in for {count(self.days, 'day')}."
        return Change(_turned(state, legs, 0), "putting in", said)


class Divert(NamedTuple):
    """The rest of today's leg gives way to the new course. So do later legs, unless she goes on."""

    dawn: str
    to: Place | None
    distance: str | None
    """As it was typed, if she is bound for no place."""
    bound_for: str | None
    goes_on: bool
    identity: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        legs = with_identities(self._course(state, book), self.identity, book)
        if problems := [each._replace(path="distance") for leg in legs for each in leg.problems]:
            raise InputError(*problems)
        giving_up = int(not _is_midway(state)) if self.goes_on else None
        turned = keeping_the_wind(_turned(state, legs, giving_up), state.today, book)
        rival = " The rival holds her own, unless told to follow." if record.plan.rival else ""
        return Change(turned, "the new course", f"She is on her new course.{rival}")

    def _course(self, state: PlayState, book: Rulebook) -> list[Values]:
        if self.to and (turning := TurningPoint.of(state, book)):
            return turning.course(self.to, self.goes_on)
        name = f"To {self.bound_for}"[:LONGEST_NAME] if self.bound_for else "The new course"
        return [
            as_before(state)
            | {"distance": self.distance, "name": name, "destination": self.bound_for}
        ]


def vessel_on(leg: LegInputs, vessel: NamedVessel) -> NamedVessel:
    """The voyage's vessel, with whatever that leg has of its own."""
    own = {name: leg.given[name] for name in VESSEL if leg.given.get(name)}
    return NamedVessel.salvage({**vessel.given, **own}, leg.book)


class Refit(NamedTuple):
    dawn: str
    changes: Changes

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        state = PlayState.of(record, book).at(self.dawn)
        at, hers = state.under_way().progress.leg - 1, state.leg
        vessel, legs = record.plan.vessel.changed(self.changes), record.plan.legs

        def own(leg: LegInputs, name: str) -> object:
            return leg.value(name) if name in leg.fields else None

        # A later leg with the same value was the same ship. One with another was not.
        ahead = tuple(
            leg.changed({name: None for name in self.changes if own(leg, name) == own(hers, name)})
            for leg in legs[at:]
        )
        ahead = in_her_new_hull(ahead, vessel) if "ship" in self.changes else ahead
        refitted = record.replanned({"vessel": vessel, "legs": (*legs[:at], *ahead)})
        return Change(keeping_the_wind(refitted, state.today, book), "the ship and captain")


def afresh(record: Record, seed: int) -> Record:
    """The plan as it was before she turned aside, with other dice and nothing played."""
    plan = record.with_legs(record.legs_as_planned).plan.changed({"seed": seed})
    if plan.rival and plan.rival.follows:
        plan = plan.changed({"rival": plan.rival.changed({"follows": None, "on-our-route": True})})
    return Record(plan)
