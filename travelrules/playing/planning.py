"""Commands that change the plan: its dates, its dice, its vessel and its legs."""

from collections.abc import Sequence
from typing import NamedTuple

from travelrules.forms.inputs import Changes
from travelrules.inputs.legs import LegInputs, MovingLeg
from travelrules.journeys.routes import Route
from travelrules.playing.commands import Change
from travelrules.playing.new_legs import (
    Values,
    in_her_new_hull,
    legs_of_route,
    new_leg,
    with_identities,
)
from travelrules.playing.record import Record
from travelrules.problems import InputError, Problem
from travelrules.rulebook.book import Rulebook
from travelrules.text.phrases import count

BEGUN = "She has begun that leg, so it keeps its place."


class ChangePlan(NamedTuple):
    changes: Changes

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        return Change(record.replanned(self.changes), record.plan.words_for(self.changes))


class NewDice(NamedTuple):
    seed: int

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        said = "New dice for the days to come." if record.played else "New dice rolled."
        return Change(record.replanned({"seed": self.seed}), "the new dice", said)


class ChangeVessel(NamedTuple):
    changes: Changes

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        vessel, legs = record.plan.vessel.changed(self.changes), record.plan.legs
        if "ship" in self.changes:
            at = max(0, record.legs_begun - 1)
            legs = (*legs[:at], *in_her_new_hull(legs[at:], vessel))
        return Change(record.replanned({"vessel": vessel, "legs": legs}), "the ship and captain")


class ChangeLeg(NamedTuple):
    """A leg that she broke off and took up again is changed in all its parts."""

    leg: str
    changes: Changes

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        at, legs = record.place_of(self.leg), list(record.plan.legs)
        whole = legs[at].rest_of or self.leg
        for place, leg in enumerate(legs):
            if whole in (leg.id, leg.rest_of):
                legs[place] = leg.changed(self.changes)
                if place < record.legs_begun and not _can_stand_for(legs[place], leg):
                    message = "She has begun this leg. Divert her, or add another after it."
                    raise InputError(Problem(message, "kind"))
        return Change(record.with_legs(legs), f"the change to leg {at + 1}")


def _can_stand_for(new: LegInputs, old: LegInputs) -> bool:
    moves_alike = isinstance(new, MovingLeg) == isinstance(old, MovingLeg)
    return not old.is_finished or (new.is_finished and moves_alike)


def place_before(leg: str, record: Record) -> int:
    """With no leg, it is at the end."""
    return _movable_place(leg, record) if leg else len(record.plan.legs)


def _movable_place(leg: str, record: Record) -> int:
    if (at := record.place_of(leg)) < record.legs_begun:
        raise InputError(BEGUN)
    return at


def _inserted(record: Record, at: int, new: Sequence[Values], identity: str) -> Record:
    legs, added = record.plan.legs, with_identities(new, identity, record.plan.book)
    return record.with_legs([*legs[:at], *added, *legs[at:]])


class AddLeg(NamedTuple):
    way: str
    before: str
    identity: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        at = place_before(self.before, record)
        leg = new_leg(self.way, record.plan.vessel, record.plan.legs[:at])
        return Change(_inserted(record, at, [leg], self.identity), f"adding leg {at + 1}")


class AddRoute(NamedTuple):
    route: Route
    before: str
    identity: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        plan, at = record.plan, place_before(self.before, record)
        if len(plan.legs) == 1 and not (plan.legs[0].is_finished or plan.legs[0].name):
            record, at = record.with_legs(plan.legs[: record.legs_begun]), record.legs_begun
        legs = legs_of_route(self.route, plan.vessel, plan.legs[:at])
        goal = self.route.end.mid_sentence
        if plan.map:
            # Its other legs are drawn on a picture, where the chart's miles mean nothing.
            legs = [leg | {"track": None} for leg in legs]
            legs[-1]["destination"] = goal
        said = f"Added {count(len(legs), 'leg')}, to {goal}."
        return Change(_inserted(record, at, legs, self.identity), "the route", said)


class DuplicateLeg(NamedTuple):
    leg: str
    identity: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        at = _movable_place(self.leg, record)
        longer = _inserted(record, at + 1, [dict(record.plan.legs[at].given)], self.identity)
        return Change(longer, f"duplicating leg {at + 1}", f"Leg {at + 1} duplicated.")


class RemoveLeg(NamedTuple):
    leg: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        at, legs = _movable_place(self.leg, record), record.plan.legs
        shorter = record.with_legs([*legs[:at], *legs[at + 1 :]])
        return Change(shorter, f"removing leg {at + 1}", f"Leg {at + 1} removed.")


class MoveLeg(NamedTuple):
    leg: str
    by: int

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        start, legs = _movable_place(self.leg, record), list(record.plan.legs)
        if not record.legs_begun <= (end := start + self.by) < len(legs):
            raise InputError("That leg can go no further.")
        legs.insert(end, legs.pop(start))
        said = f"Leg {start + 1} is now leg {end + 1}."
        return Change(record.with_legs(legs), f"moving leg {start + 1}", said)
