"""Commands that add a rival, change her, and take her away."""

from typing import NamedTuple

from travelrules.forms.inputs import Changes
from travelrules.inputs.legs import LegInputs, identified
from travelrules.inputs.presets import usual_pace
from travelrules.inputs.rival import RivalInputs
from travelrules.inputs.ships import usual_rating
from travelrules.inputs.travellers import Traveller, Values
from travelrules.inputs.ways import VESSEL
from travelrules.journeys.bearings import end_of
from travelrules.journeys.gazetteer import find_map, place_on
from travelrules.playing.commands import Change
from travelrules.playing.course import course_of
from travelrules.playing.following import course_in_whole_legs, newest_diversion
from travelrules.playing.new_legs import in_her_new_hull, new_leg
from travelrules.playing.record import Record
from travelrules.playing.state import PlayState
from travelrules.problems import Gone, InputError
from travelrules.rulebook.book import Rulebook


def _rival(record: Record) -> RivalInputs:
    if record.plan.rival is None:
        raise Gone("The rival has been removed.")
    return record.plan.rival


def _with_her(record: Record, changes: Changes) -> Change[Record]:
    rival = _rival(record).changed(changes)
    return Change(record.replanned({"rival": rival}), "the change to the rival")


class AddRival(NamedTuple):
    by_road: bool = False

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        if record.plan.rival:
            raise InputError("There is a rival already.")
        vessel = record.plan.vessel
        # Her hull is spelled out, so that it stays as her form shows it when we change ours.
        hull = {"ship": vessel.ship} if vessel.ship else {"rating": usual_rating(False, book)}
        given: Changes = {"vessel": hull}
        if self.by_road:
            given = {"legs": _ride_between_our_ends(record, book) or [new_leg("road", vessel, [])]}
        elif any(turn.is_final for turn in record.turns):
            state = PlayState.of(record, book)
            given = {"vessel": hull, "legs": _our_course(state), "follows": newest_diversion(state)}
        return Change(record.replanned({"rival": RivalInputs.salvage(given, book)}), "the rival")


def _ride_between_our_ends(record: Record, book: Rulebook) -> list[Values]:
    """None at all, unless both are on a map."""
    legs = [leg for leg in course_of(record).legs if leg.moves]
    on = find_map(record.plan.map, book)
    if not (on and legs and legs[0].track and legs[-1].track):
        return []
    start = place_on(legs[0].track[0], legs[0].origin or "", on, book)
    rider = Traveller("land", {"kind": "pace", **usual_pace(book)})
    return rider.legs_between(start, end_of(legs[-1], on, book), on, book) or []


def _our_course(state: PlayState) -> list[LegInputs]:
    """For a rival who joins after we have given up the plan."""
    return [leg.changed(dict.fromkeys(VESSEL)) for leg in course_in_whole_legs(state.sighting)]


class ChangeRival(NamedTuple):
    changes: Changes

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        return _with_her(record, self.changes)


class ChangeRivalsVessel(NamedTuple):
    changes: Changes

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        rival = _rival(record)
        vessel = rival.vessel.changed(self.changes)
        legs = in_her_new_hull(rival.legs, vessel) if "ship" in self.changes else rival.legs
        return _with_her(record, {"vessel": vessel, "legs": legs})


class ChangeRivalsLeg(NamedTuple):
    leg: str
    changes: Changes

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        legs = identified(_rival(record).legs)
        new = tuple(leg.changed(self.changes) if leg.id == self.leg else leg for leg in legs)
        return _with_her(record, {"legs": new})


class RemoveRival(NamedTuple):
    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        _rival(record)
        alone = record.replanned({"rival": None})._replace(rivals_days=())
        return Change(alone, "removing the rival", "The rival is gone.")
