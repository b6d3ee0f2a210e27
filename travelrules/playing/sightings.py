"""How far along her route a ship is, in terms that another ship's route can share."""

from collections.abc import Sequence
from typing import NamedTuple

from travelrules.journeys.geometry import Point
from travelrules.journeys.leg_plan import LegPlan
from travelrules.journeys.voyage import Position, Voyage

HAIR = 0.02
"""Miles by which two measures of one leg may differ."""
Mark = tuple[str | None, float]
"""A leg's identity, and so many miles from its start."""


class Sighting(NamedTuple):
    """Where a ship is at some moment."""

    voyage: Voyage
    plans: Sequence[LegPlan]
    """One for each of the voyage's legs. Two ships share those with the same identity."""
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
        """The miles of her route at which each leg starts and ends, however often she put in."""
        spans: dict[str | None, tuple[float, float]] = {}
        run = 0.0
        for plans, leg in zip(self.plans, self.voyage.legs, strict=False):
            if leg.miles:
                whole, end = plans.rest_of or plans.id, run + float(leg.miles)
                spans[whole], run = (spans.get(whole, (run,))[0], end), end
        return spans

    @property
    def mark(self) -> Mark:
        """Between two legs, she is on the later."""
        run, spans = self.miles_run, self.spans
        ahead = (leg for leg, (_, end) in spans.items() if run < end - HAIR)
        leg = next(ahead, next(reversed(spans), None))
        return leg, run - spans.get(leg, (0,))[0]

    def lead_over(self, mark: Mark) -> float | None:
        """Along her own route. None if that does not go by the mark."""
        start, end = self.spans.get(mark[0], (0, -1))
        return self.miles_run - start - mark[1] if start + mark[1] <= end + HAIR else None
