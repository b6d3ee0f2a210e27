"""A chase as the user set it up: two vessels, a wind and a lead."""

from fractions import Fraction
from typing import NamedTuple

from travelrules.journeys.chase import Chase, Runner, usual_sight_nm
from travelrules.journeys.lengths import Length
from travelrules.rulebook.book import Rulebook
from travelrules.rules.charms import switchable
from travelrules.rules.units import miles_in
from travelrules.rules.vessel import Vessel


class Contender(NamedTuple):
    """One side of a chase."""

    vessel: Vessel = Vessel()
    difficulty: int = 0


class ChaseSetup(NamedTuple):
    quarry: Contender
    pursuer: Contender
    lead: Length | None
    """The quarry's lead, or None until it has been typed."""
    wind: Fraction
    model: str = "2"
    storms: str = "rolled"
    sight: Length | None = None
    hours: int | None = None
    name: str | None = None

    def chase(self, book: Rulebook) -> Chase:
        """Builds the chase to be run, with the rules' figures for whatever was left blank."""
        assert self.lead is not None
        quarry, pursuer = (
            Runner(
                vessel.sailing(difficulty, self.model, False, book), switchable(vessel.charms, book)
            )
            for vessel, difficulty in (self.quarry, self.pursuer)
        )
        nm = miles_in("nm", book)
        lead = self.lead.miles / nm
        sight = self.sight.miles / nm if self.sight else usual_sight_nm(lead, book)
        hours = self.hours or book.whole("chase.ending.hours")
        return Chase(quarry, pursuer, lead, sight, hours, self.wind, self.storms == "rolled")
