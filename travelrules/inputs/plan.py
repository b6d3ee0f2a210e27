"""A voyage's plan. A leg's input that is None is one that it takes from the vessel."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from travelrules.forms.fields import Text, Whole
from travelrules.forms.inputs import Group, Inputs, NoEffect
from travelrules.inputs.legs import LEGS, LegInputs, MovingLeg, SailLeg, legs_field
from travelrules.inputs.rival import RivalInputs
from travelrules.inputs.ships import USUAL_RATING, NamedVessel, Vessel
from travelrules.inputs.times import DateField, DayOrDate
from travelrules.inputs.ways import VESSEL
from travelrules.journeys.calendar import LAST_DAY, Date, day_of_date
from travelrules.journeys.legs.fixed import STAY
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.voyage import Rival, Voyage
from travelrules.problems import InputError, Problem, join_path
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import MILES, ZERO
from travelrules.text.phrases import show

LARGEST_SEED = 2**63 - 1


class Plan(Inputs):
    name = Text("Voyage name").optional()
    depart = DateField("Departure date", hint="Like 7 Ascending Water 768").optional()
    deadline = DayOrDate("Deadline", hint="A day number or a date").optional()
    vessel = Group("Vessel", NamedVessel)
    legs = legs_field(least=1)
    rival = Group("Rival", RivalInputs).optional()
    seed = Whole("Seed", 0, LARGEST_SEED, hint="Same seed, same dice").optional()
    map = Text("The map that its tracks are on, if not the chart").unoffered().optional()

    def voyage(self, route: Sequence[LegInputs] | None = None) -> Voyage:
        """`route` is the one that a rival shares, if we have since left it."""
        book, rival = self.book, None
        if her := self.rival:
            legs = _legs(her.her_legs(route or self.legs), her.vessel.vessel, book)
            rival = Rival(her.name or her.vessel.name or "The rival", legs, her.head_start or ZERO)
        distances = (leg.distance for leg in self.legs if isinstance(leg, MovingLeg))
        ruler = next((each.ruler for each in distances if each), MILES)
        day = self._deadline_day()
        deadline = day if day and 1 <= day <= LAST_DAY else None
        legs = _legs(self.legs, self.vessel.vessel, book)
        return Voyage(legs, self.name, self.depart, deadline, rival, ruler)

    def _deadline_day(self) -> int | None:
        if isinstance(self.deadline, Date):
            return self.depart and day_of_date(self.depart, self.deadline, self.book)
        return self.deadline

    @classmethod
    def unknown(cls, name: str) -> str:
        if NamedVessel.name_of(name) in NamedVessel.fields:
            return "This belongs under “vessel”, or inside a leg."
        if any(kind.name_of(name) in kind.fields for kind in LEGS.values()):
            return "This belongs inside a leg: put it under that leg's “kind”, indented the same."
        return super().unknown(name)

    def conflicts(self, book: Rulebook) -> Iterator[Problem]:
        yield from self._deadline_conflicts()
        yield from _misfits(self.legs, self.vessel.vessel, "", book)
        if rival := self.rival:
            path = "rival" if rival.has_own_route else ""
            yield from _misfits(rival.her_legs(self.legs), rival.vessel.vessel, path, book)

    def _deadline_conflicts(self) -> Iterator[Problem]:
        if not isinstance(self.deadline, Date):
            return
        day = self._deadline_day()
        if self.depart is None or day is None:
            yield Problem("A date needs a departure date. Or give a day number.", "deadline")
        elif self.deadline.year is not None and self.depart.year is None:
            yield Problem("Give the departure a year too, or leave this one out.", "deadline")
        elif day < 1:
            yield Problem("This is before the departure.", "deadline")
        elif day > LAST_DAY:
            yield Problem(f"This is too late: the limit is day {show(LAST_DAY)}.", "deadline")

    def without_effect(self, book: Rulebook, path: str = "") -> Iterator[NoEffect]:
        rival = self.rival
        for each in super().without_effect(book, path):
            if not (rival and rival.on_our_route and each.path.startswith("rival.legs")):
                yield each
        yield from _not_taken(self.vessel, self.legs, path, book)
        if rival:
            legs = rival.her_legs(self.legs)
            for each in _not_taken(rival.vessel, legs, join_path(path, "rival"), book):
                # The site spells out her usual hull, whatever way she comes to go.
                if not (each.path.endswith("rating") and str(rival.vessel.rating) == USUAL_RATING):
                    yield each


@lru_cache(maxsize=256)
def _leg(inputs: LegInputs, vessel: Vessel, book: Rulebook) -> Leg:
    return inputs.playable(vessel, book)


def _legs(inputs: Sequence[LegInputs], vessel: Vessel, book: Rulebook) -> tuple[Leg, ...]:
    return tuple(_leg(each, vessel, book) for each in inputs) or (Leg(STAY, ZERO, "No legs yet"),)


def _misfits(
    legs: Sequence[LegInputs], vessel: Vessel, path: str, book: Rulebook
) -> Iterator[Problem]:
    """Legs that are sound alone, but not with what they take from this vessel."""
    for number, each in enumerate(legs, 1):
        if isinstance(each, SailLeg) and each.method == "table" and not each.problems:
            try:
                each.leg(vessel, book)
            except InputError as error:
                yield from error.under(join_path(path, "legs", str(number)))


def _not_taken(
    vessel: NamedVessel, legs: Sequence[LegInputs], path: str, book: Rulebook
) -> Iterator[NoEffect]:
    taken = {name for leg in legs for name in leg.takes_from_vessel()}
    for name in VESSEL:
        if name not in taken and vessel.is_set(name, book):
            place = join_path(path, "vessel", name)
            yield NoEffect(place, vessel.fields[name].label, "no leg takes it")
