"""How far along its route a ship is, measured so that two ships' routes can be compared."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from travelrules.journeys.leg_plan import LegPlan
from travelrules.journeys.voyage import Position, Voyage
from travelrules.world.geometry import Point

HAIR = 0.02
"""The tolerance, in miles, for comparing two measures of one leg."""
Mark = tuple[str | None, float]
"""A point on a route: a leg's identity, and the miles from that leg's start."""


class Sighting(NamedTuple):
    """Where a ship is at some moment."""

    voyage: Voyage
    plans: Sequence[LegPlan]
    """The plan of each of the voyage's legs. Two ships share a leg if its identity is the same."""
    position: Position

    @property
    def has_arrived(self) -> bool:
        return self.position.leg_index >= len(self.voyage.legs)

    @property
    def spot(self) -> Point | None:
        return self.voyage.ship_at(self.position)

    @property
    def miles_run(self) -> float:
        legs, index = self.voyage.legs, self.position.leg_index
        on_this = self.position.covered if not self.has_arrived and legs[index].moves else 0
        return float(sum(leg.miles for leg in legs[:index]) + on_this)

    @property
    def miles_left(self) -> float:
        return float(sum(leg.miles for leg in self.voyage.legs)) - self.miles_run

    @property
    def spans(self) -> dict[str | None, tuple[float, float]]:
        """The miles along the route at which each leg starts and ends. A split leg counts once."""
        spans: dict[str | None, tuple[float, float]] = {}
        run = 0.0
        for plans, leg in zip(self.plans, self.voyage.legs, strict=False):
            if leg.miles:
                whole, end = plans.rest_of or plans.id, run + float(leg.miles)
                spans[whole], run = (spans.get(whole, (run,))[0], end), end
        return spans

    @property
    def mark(self) -> Mark:
        """The ship's position as a `Mark`. Between two legs, it is on the later one."""
        run, spans = self.miles_run, self.spans
        ahead = (leg for leg, (_, end) in spans.items() if run < end - HAIR)
        leg = next(ahead, next(reversed(spans), None))
        return leg, run - spans.get(leg, (0,))[0]

    def leg_at(self, mile: float) -> tuple[int, Fraction]:
        """Returns the number of the leg at a distance along the route, and the miles into it."""
        left, found = Fraction(max(0, round(mile * 100)), 100), (1, Fraction(0))
        for number, leg in enumerate(self.voyage.legs, 1):
            if left and leg.miles:
                found = number, min(left, leg.miles)
                left -= found[1]
        return found

    def lead_over(self, mark: Mark) -> float | None:
        """Returns the miles by which the ship is past a mark. None if the mark is off its route."""
        start, end = self.spans.get(mark[0], (0, -1))
        return self.miles_run - start - mark[1] if start + mark[1] <= end + HAIR else None
