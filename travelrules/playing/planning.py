"""Commands that change the plan: its dates, its dice, its vessel and its legs."""

from collections.abc import Sequence
from typing import NamedTuple

from travelrules.forms.inputs import Changes
from travelrules.inputs.legs import LegInputs, MovingLeg
from travelrules.inputs.travellers import Values, no_way_between, route_between
from travelrules.journeys.gazetteer import find_map
from travelrules.journeys.geography import Place
from travelrules.playing.commands import Change
from travelrules.playing.new_legs import in_her_new_hull, new_leg, traveller, with_identities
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
    start: Place
    end: Place
    by: str | None
    """As `traveller` takes it."""
    before: str
    identity: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        plan, at = record.plan, place_before(self.before, record)
        if len(plan.legs) == 1 and not (plan.legs[0].is_finished or plan.legs[0].name):
            record, at = record.with_legs(plan.legs[: record.legs_begun]), record.legs_begun
        who = traveller(self.by, plan.vessel, plan.legs[:at])
        try:
            found = route_between(self.start, self.end, who.going, book)
            if found is None:
                raise InputError(no_way_between(self.start, self.end))
        except InputError as error:
            raise InputError(*error.under("to")) from None
        if not (plan.map or any(leg.track for leg in plan.voyage().legs)):
            record = record.replanned({"map": found.on.identity})
        on = find_map(record.plan.map, book)
        is_drawn = on is not None and on.lines == found.on.lines
        legs = who.legs_along(found._replace(on=on) if on and is_drawn else found, book)
        # On a map of some other world than its own, its points would mean nothing.
        legs = legs if is_drawn else [leg | {"track": None} for leg in legs]
        said = f"Added {count(len(legs), 'leg')}, to {self.end.mid_sentence}."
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
