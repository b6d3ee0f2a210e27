"""The small improvements that the planner's advice tries, and the command that applies one."""

from typing import NamedTuple

from travelrules.journeys.leg_plan import MOST_CREWS, LegPlan
from travelrules.playing.commands import Change
from travelrules.playing.record import Record
from travelrules.playing.refits import refitted
from travelrules.rulebook.book import Rulebook
from travelrules.rules.charms import with_willpower
from travelrules.rules.dice import LARGEST_POOL
from travelrules.rules.sailing import RATINGS
from travelrules.rules.vessel import Vessel

IMPROVEMENTS = {
    "crew": "Another crew of rowers",
    "dice": "Two more dice at the helm",
    "willpower": "Willpower on each day's roll",
    "night": "Going on by night (a boat needs magical sight)",
    "hull": "A ship one dot faster",
}


class Improve(NamedTuple):
    """Applies one of the `IMPROVEMENTS` to the vessel, and to each leg that overrides its value."""

    how: str

    def run(self, record: Record, book: Rulebook) -> Change[Record]:
        legs = [self._leg(leg, book) for leg in record.plan.legs]
        better = refitted(record, self._vessel(record.plan.vessel, book), legs, book)
        label = IMPROVEMENTS[self.how]
        return Change(better, "the advice", f"Done: {label[0].lower()}{label[1:]}.")

    def _vessel(self, vessel: Vessel, book: Rulebook) -> Vessel:
        match self.how:
            case "dice":
                return vessel._replace(pool=_two_more_dice(vessel.pool))
            case "willpower":
                # Willpower is stored as a Charm, so taking the advice twice does not stack it.
                charms = with_willpower(vessel.charms, book)
                on = (each._replace(always=each.always or each.is_willpower) for each in charms)
                return vessel._replace(charms=tuple(on))
            case "hull" if vessel.speed_rating(book) < RATINGS[-1]:
                return vessel._replace(hull=None, rating=vessel.speed_rating(book) + 1)
        return vessel

    def _leg(self, leg: LegPlan, book: Rulebook) -> LegPlan:
        match self.how:
            case "dice" if leg.pool:
                return leg._replace(pool=_two_more_dice(leg.pool))
            case "hull" if leg.rating:
                return leg._replace(rating=min(RATINGS[-1], leg.rating + 1))
            case "crew" if leg.kind == "river":
                crews = min(MOST_CREWS, leg.crew_count(book) + 1)
                return leg.in_its_own_boat(book)._replace(crews=crews)
            case "night":
                return (
                    leg._replace(night="magic") if leg.kind == "river" else leg.without(["anchor"])
                )
        return leg


def _two_more_dice(pool: int) -> int:
    return min(LARGEST_POOL, pool + 2)
