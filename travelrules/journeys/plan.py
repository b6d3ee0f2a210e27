"""A voyage as the user planned it: its vessel, legs, dates and rival."""

from collections.abc import Sequence
from typing import NamedTuple

from travelrules.journeys.calendar import LAST_DAY, Date, day_of_date
from travelrules.journeys.leg_building import playable_leg
from travelrules.journeys.leg_plan import LegPlan
from travelrules.journeys.legs.fixed import STAY
from travelrules.journeys.legs.leg import Leg
from travelrules.journeys.rival_plan import RivalPlan
from travelrules.journeys.voyage import Rival, Voyage
from travelrules.rulebook.book import Rulebook
from travelrules.rules.units import MILES, ZERO
from travelrules.rules.vessel import Vessel


class Plan(NamedTuple):
    legs: tuple[LegPlan, ...]
    vessel: Vessel = Vessel()
    name: str | None = None
    depart: Date | None = None
    deadline: int | Date | None = None
    rival: RivalPlan | None = None
    seed: int | None = None
    map: str | None = None
    """The identity of the user's map that the tracks are on, if they are not on the chart."""

    def voyage(self, book: Rulebook, course: tuple[LegPlan, ...] = ()) -> Voyage:
        """Builds the voyage to be travelled. The rival's legs follow from `course`, if given."""
        rival = None
        if plan := self.rival:
            legs = _built(plan.route(course or self.legs, self.map, book), plan.vessel, book)
            name = plan.name or plan.vessel.name or ("The hunter" if plan.hunts else "The rival")
            rival = Rival(name, legs, plan.head_start or ZERO, plan.hunts)
        ruler = next((leg.distance.ruler for leg in self.legs if leg.moves and leg.distance), MILES)
        day = self.deadline_day(book)
        deadline = day if day and 1 <= day <= LAST_DAY else None
        legs = _built(self.legs, self.vessel, book)
        return Voyage(legs, self.name, self.depart, deadline, rival, ruler)

    def deadline_day(self, book: Rulebook) -> int | None:
        if isinstance(self.deadline, Date):
            return self.depart and day_of_date(self.depart, self.deadline, book)
        return self.deadline


def _built(legs: Sequence[LegPlan], vessel: Vessel, book: Rulebook) -> tuple[Leg, ...]:
    built = tuple(playable_leg(each, vessel, book) for each in legs)
    return built or (Leg(STAY, ZERO, "No legs yet"),)
