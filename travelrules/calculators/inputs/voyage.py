"""A whole voyage as it is typed: its vessel, legs and rival, and whatever has been played."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from travelrules.calculators.inputs.played import EntryInputs, OverrideInputs
from travelrules.forms.fields import Text, Whole
from travelrules.forms.inputs import Group, Inputs, Many, NoEffect, Records
from travelrules.inputs.legs import LegInputs, MovingLeg, legs_field
from travelrules.inputs.ships import Vessel, VesselInputs
from travelrules.inputs.times import DateField, DayOrDate, Days
from travelrules.inputs.ways import VESSEL
from travelrules.journeys.calendar import LAST_DAY, Date, day_of_date
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.voyage import Rival, Voyage
from travelrules.playing.records import Playthrough
from travelrules.problems import InputError, Problem, join_path
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import MILES, ZERO
from travelrules.text.phrases import count, show

LARGEST_SEED = 2**63 - 1
USUAL_SEED = 1


@lru_cache(maxsize=256)
def _leg(inputs: LegInputs, vessel: Vessel, book: Rulebook) -> Leg:
    return inputs.leg(vessel, book)


def _legs(inputs: Sequence[LegInputs], vessel: Vessel, book: Rulebook) -> tuple[Leg, ...]:
    return tuple(_leg(each, vessel, book) for each in inputs)


def _misfits(
    inputs: Sequence[LegInputs], vessel: Vessel, path: str, book: Rulebook
) -> Iterator[Problem]:
    """Legs that are sound alone, but not with what they take from this vessel."""
    for number, each in enumerate(inputs, 1):
        try:
            _leg(each, vessel, book)
        except InputError as error:
            yield from error.under(join_path(path, "legs", str(number)))


class Named(Inputs):
    name = Text("Ship's name").optional()


class NamedVessel(VesselInputs, Named):
    pass


class RivalInputs(Inputs):
    name = Text("Rival's name").optional()
    head_start = Days("Head start", -LAST_DAY, LAST_DAY, hint="Days; minus if later").optional()
    vessel = Group("Her vessel", NamedVessel)
    legs = legs_field(least=0)

    def her_legs(self, ours: Sequence[LegInputs]) -> Sequence[LegInputs]:
        return self.legs or [leg.for_another_vessel(self.vessel.vessel) for leg in ours]

    def rival(self, ours: Sequence[LegInputs], book: Rulebook) -> Rival:
        legs = _legs(self.her_legs(ours), self.vessel.vessel, book)
        return Rival(self.name or self.vessel.name or "The rival", legs, self.head_start or ZERO)


class VoyageInputs(Inputs):
    name = Text("Voyage name").optional()
    depart = DateField("Departure date", hint="Like 7 Ascending Water 768").optional()
    deadline = DayOrDate("Deadline", hint="A day number or a date").optional()
    vessel = Group("Vessel", NamedVessel)
    legs = legs_field(least=1)
    rival = Group("Rival", RivalInputs).optional()
    map = Text("The map that its tracks are on, if not the chart").unoffered().optional()
    id = Text("Its identity while it is under way").unoffered().optional()
    seed = Whole("Seed", 0, LARGEST_SEED, hint="Same seed, same dice").optional()
    overrides = Many("Days you have set", [OverrideInputs], 0, LAST_DAY)
    played = Records("Days played", [EntryInputs], 0, LAST_DAY)

    def voyage(self, book: Rulebook) -> Voyage:
        distances = [leg.distance for leg in self.legs if isinstance(leg, MovingLeg)]
        return Voyage(
            _legs(self.legs, self.vessel.vessel, book),
            self.name,
            self.depart,
            self.deadline_day(book),
            self.rival.rival(self.legs, book) if self.rival else None,
            distances[0].ruler if distances else MILES,
        )

    def playthrough(self, book: Rulebook) -> Playthrough:
        return Playthrough(
            self.voyage(book),
            USUAL_SEED if self.seed is None else self.seed,
            tuple(each.override for each in self.overrides),
            tuple(each.entry for each in self.played),
        )

    def deadline_day(self, book: Rulebook) -> int | None:
        if isinstance(self.deadline, Date):
            return self.depart and day_of_date(self.depart, self.deadline, book)
        return self.deadline

    @classmethod
    def unknown(cls, name: str) -> str:
        if NamedVessel.name_of(name) in NamedVessel.fields:
            return "This belongs under “vessel”, or inside a leg."
        if any(kind.name_of(name) in kind.fields for kind in legs_field(0).kinds):
            return "This belongs inside a leg: put it under that leg's “kind”, indented the same."
        return super().unknown(name)

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        yield from self._deadline_conflicts(book)
        yield from _misfits(self.legs, self.vessel.vessel, "", book)
        if rival := self.rival:
            path = "rival" if rival.legs else ""
            yield from _misfits(rival.her_legs(self.legs), rival.vessel.vessel, path, book)
        seen = set()
        for number, each in enumerate(self.overrides, 1):
            if (each.day, each.leg) in seen:
                yield Problem(f"Day {each.day} is set twice.", f"overrides.{number}.day")
            seen.add((each.day, each.leg))
        yield from self._played_conflicts()

    def _deadline_conflicts(self, book: Rulebook) -> Iterator[Problem]:
        if not isinstance(self.deadline, Date):
            return
        day = self.deadline_day(book)
        if self.depart is None or day is None:
            yield Problem("A date needs a departure date. Or give a day number.", "deadline")
        elif self.deadline.year is not None and self.depart.year is None:
            yield Problem("Give the departure a year too, or leave this one out.", "deadline")
        elif day < 1:
            yield Problem("This is before the departure.", "deadline")
        elif day > LAST_DAY:
            yield Problem(f"This is too late: the limit is day {show(LAST_DAY)}.", "deadline")

    def _played_conflicts(self) -> Iterator[Problem]:
        leg, rows = 1, 0
        for number, each in enumerate(self.played, 1):
            if each.leg > len(self.legs):
                message = f"The voyage has only {count(len(self.legs), 'leg')}."
                yield Problem(message, f"played.{number}.leg")
            elif each.leg < leg:
                yield Problem(f"She was already on leg {leg}.", f"played.{number}.leg")
            if each.entry.rows > 1 and (rows := rows + each.entry.rows) > 2 * LAST_DAY:
                message = f"This runs far past day {show(LAST_DAY)}, the last that is followed."
                yield Problem(message, f"played.{number}.days")
                return
            leg = each.leg

    def without_effect(self, book: Rulebook, path: str = "") -> Iterator[NoEffect]:
        yield from super().without_effect(book, path)
        yield from _not_taken(self.vessel, self.legs, path, book)
        if rival := self.rival:
            legs = rival.her_legs(self.legs)
            yield from _not_taken(rival.vessel, legs, join_path(path, "rival"), book)


def _not_taken(
    vessel: NamedVessel, legs: Sequence[LegInputs], path: str, book: Rulebook
) -> Iterator[NoEffect]:
    taken = {name for leg in legs for name in leg.takes_from_vessel()}
    for name in VESSEL:
        if name not in taken and vessel.is_set(name, book):
            place = join_path(path, "vessel", name)
            yield NoEffect(place, vessel.fields[name].label, "no leg takes it")
